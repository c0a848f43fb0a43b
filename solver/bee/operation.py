"""The JSON operation `bee`, which lists the words of a Spelling Bee."""

from typing import Any

from solver.bee.hive import solve_bee
from solver.interface import Context, Operation, Reply
from solver.options import options_of


def answer(context: Context, **puzzle: Any) -> Reply:
    """Return the hive's words, with their totals and the hints."""
    bee = solve_bee(context.lexicon, english=context.english, **puzzle)
    words = [word._asdict() for word in bee.words]
    return bee.unpacked_fields() | {"words": words, "hints": bee.hints._asdict(), "hidden": bee.hidden}


OPERATION = Operation(answer, options_of(solve_bee))
