"""The JSON operation `hint`, which gives the steps by which a word is hinted at."""

from dataclasses import asdict
from typing import Any

from solver.hints.steps import hints_for
from solver.interface import Context, Operation, Reply
from solver.options import options_of


def answer(context: Context, **question: Any) -> Reply:
    """Return every step, so that a page need not ask again at each press."""
    return {"steps": list(map(asdict, hints_for(context.lexicon, english=context.english, **question)))}


OPERATION = Operation(answer, options_of(hints_for))
