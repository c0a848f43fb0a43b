"""`wordle`: the likely answers, and what to guess next."""

from typing import Any

from solver.api.operation import Context, Operation, Reply
from solver.options import options_of
from solver.wordle.advice import solve_wordle


def _rounded(chance: float) -> float:
    return float(f"{chance:.4g}")


def answer(context: Context, **game: Any) -> Reply:
    wordle = solve_wordle(context.lexicon, english=context.english, **game)
    return {
        "total": wordle.total,
        "likely": wordle.likely,
        "answers": [{"word": word, "chance": _rounded(chance)} for word, chance in wordle.answers],
        "next": [
            {"word": word, "left": round(left, 2), "chance": _rounded(chance)} for word, left, chance in wordle.next
        ],
        "hidden": wordle.hidden,
        **({"conflict": wordle.conflict._asdict()} if wordle.conflict else {}),
    }


OPERATION = Operation(answer, options_of(solve_wordle))
