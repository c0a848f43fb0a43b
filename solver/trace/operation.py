"""The JSON operation `trace`, which lists the words of a letter grid."""

from dataclasses import asdict
from typing import Any

from solver.interface import Context, Operation, Reply
from solver.options import options_of
from solver.trace.tracing import trace_words


def answer(context: Context, **puzzle: Any) -> Reply:
    """Return the first words with their paths, and how many there are."""
    return asdict(trace_words(context.lexicon, english=context.english, **puzzle))


OPERATION = Operation(answer, options_of(trace_words))
