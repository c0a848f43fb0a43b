"""`endgame`: the best play to the end, once the bag is empty."""

from typing import Annotated, Any

from solver.api.moves import WithParts, described
from solver.api.operation import Context, Operation, Reply
from solver.endgame.solving import solve_endgame
from solver.options import Count, checked, options_of

Slice = Annotated[
    int | None,
    Count("about how many steps this request may take; repeat it while it is `unfinished`", least=1, json_only=True),
]


@checked
def answer(context: Context, *, slice: Slice = None, parts: WithParts = False, **asked: Any) -> Reply:
    """Return the best line that has been found, or the last changes to the scores of a game that is over."""
    context.endgames.begin_request(slice)
    endgame = solve_endgame(context.lexicon, english=context.english, searches=context.endgames, **asked)
    line = []
    for (position, placed), move in zip(endgame.turns, endgame.line, strict=True):
        turn = described(position, placed, parts) if placed else move._asdict()
        # The line itself says what a turn is worth.
        del turn["equity"]
        line.append(turn | ({"offensive": True} if placed and position.is_offensive(placed) else {}))
    reply = endgame.unpacked_fields() | {"line": line, "steps": endgame.steps, "warnings": endgame.warnings}
    reply |= endgame.chosen
    if endgame.leftovers:
        reply |= {"over": True, "leftovers": endgame.leftovers}
    if context.endgames.is_unfinished:
        reply["unfinished"] = True
    return reply | ({"off": endgame.off} if endgame.off else {})


OPERATION = Operation(answer, options_of(solve_endgame) | options_of(answer))
