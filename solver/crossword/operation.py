"""The JSON operation `crossword`, which lists the answers that fit a pattern, ordered by a clue."""

from typing import Any

from solver.crossword.answers import solve_crossword
from solver.interface import Context, Operation, Reply
from solver.options import options_of


def answer(context: Context, **question: Any) -> Reply:
    """Return the best answers, and how many fit in all."""
    crossword = solve_crossword(context.lexicon, english=context.english, **question)
    answers = [candidate._asdict() for candidate in crossword.answers]
    reply: Reply = {"total": crossword.total, "answers": answers, "hidden": crossword.hidden}
    if crossword.matching is not None:
        reply["matching"] = crossword.matching
    return reply


OPERATION = Operation(answer, options_of(solve_crossword))
