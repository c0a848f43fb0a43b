"""The JSON operation `endgame`, which finds the best play to the end of a game once the bag is empty.

A long search may be asked for in slices. The context keeps it, and the same request again carries it on.
"""

from typing import Any

from solver.endgame.searches import Endgames
from solver.endgame.solving import Endgame, solve_endgame
from solver.interface import Context, Operation, Reply, without_empty
from solver.moves.operation import Slice, WithParts, move_reply
from solver.options import checked, options_of


def _line(endgame: Endgame, parts: bool) -> list[Reply]:
    """Return the turns of the best line. A pass has no tiles placed."""
    line = []
    for (position, placed), move in zip(endgame.turns, endgame.line, strict=True):
        turn = move_reply(position, placed, parts) if placed else move._asdict()
        # The line itself says what a turn is worth.
        del turn["equity"]
        if placed and position.is_offensive(placed):
            turn["offensive"] = True
        line.append(turn)
    return line


@checked
def answer(context: Context, *, slice: Slice = None, parts: WithParts = False, **search: Any) -> Reply:
    """Return the best line that has been found, or the last changes to the scores of a game that is over."""
    searches = context.kept(Endgames)
    searches.begin_request(slice)
    endgame = solve_endgame(context.lexicon, english=context.english, searches=searches, **search)
    reply = endgame.unpacked_fields()
    reply |= {"line": _line(endgame, parts), "steps": endgame.steps, "warnings": endgame.warnings}
    reply |= endgame.chosen
    if endgame.leftovers:
        reply |= {"over": True, "leftovers": endgame.leftovers}
    return reply | without_empty({"unfinished": searches.is_unfinished, "off": endgame.off})


OPERATION = Operation(answer, options_of(solve_endgame) | options_of(answer))
