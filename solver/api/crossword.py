"""`crossword`: the answers that fit a pattern, ordered by a clue."""

from typing import Any

from solver.api.operation import Context, Operation, Reply
from solver.crossword.answers import solve_crossword
from solver.options import options_of


def answer(context: Context, **question: Any) -> Reply:
    crossword = solve_crossword(context.lexicon, english=context.english, **question)
    answers = [one._asdict() for one in crossword.answers]
    return {"total": crossword.total, "answers": answers, "hidden": crossword.hidden}


OPERATION = Operation(answer, options_of(solve_crossword))
