"""`endgame`: the best play to the end, once the bag is empty."""

from typing import Any

from solver.api.moves import WithParts, described
from solver.api.operation import Context, Operation, Reply
from solver.endgame.solving import solve_endgame
from solver.options import options_of


def answer(context: Context, *, parts: WithParts = False, **asked: Any) -> Reply:
    endgame = solve_endgame(context.lexicon, english=context.english, searches=context.endgames, **asked)
    line = []
    for (position, placed), move in zip(endgame.turns, endgame.line, strict=True):
        turn = described(position, placed, parts) if placed else move._asdict()
        # The line itself says what a turn is worth.
        del turn["equity"]
        line.append(turn | ({"offensive": True} if placed and position.is_offensive(placed) else {}))
    reply = endgame.unpacked_fields() | {"line": line, "steps": endgame.steps, "warnings": endgame.warnings}
    return reply | ({"off": endgame.off} if endgame.off else {})


OPERATION = Operation(answer, options_of(solve_endgame) | options_of(answer))
