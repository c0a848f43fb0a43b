"""The JSON operation `boxed`, which solves a Letter Boxed."""

from dataclasses import asdict
from typing import Any

from solver.boxed.solving import solve_boxed
from solver.interface import Context, Operation, Reply
from solver.options import options_of


def answer(context: Context, **puzzle: Any) -> Reply:
    """Return the best solutions, and how many were found."""
    return asdict(solve_boxed(context.lexicon, english=context.english, **puzzle))


OPERATION = Operation(answer, options_of(solve_boxed))
