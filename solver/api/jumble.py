"""`jumble`: a whole puzzle."""

from typing import Any

from solver.api.operation import Context, Operation, Reply
from solver.jumble.puzzle import Jumble, solve_jumble
from solver.options import options_of
from solver.phrases.shape import Shape


def _errors(puzzle: Jumble) -> list[Reply]:
    numbers = {clue.error: number for number, clue in enumerate(puzzle.clues) if clue.error}
    return [error.as_dict() | ({"clue": numbers[error]} if error in numbers else {}) for error in puzzle.errors]


def _shape(shape: Shape | None) -> list[int | str]:
    if not shape:
        return []
    parts: list[int | str] = [len(slot) for slot in shape.slots]
    for place, word in shape.printed:
        parts.insert(place, word)
    return parts


def answer(context: Context, **search: Any) -> Reply:
    puzzle = solve_jumble(context.lexicon, english=context.english, searches=context.searches, **search)
    reply: Reply = {
        "clues": [{"words": clue.words, "letters": clue.letters} for clue in puzzle.clues],
        "shape": _shape(puzzle.shape),
    }
    if errors := _errors(puzzle):
        return {"error": errors[0], "errors": errors} | reply
    return reply | {
        "answers": [found._asdict() for found in puzzle.answers],
        "near": [found._asdict() for found in puzzle.near],
        "complete": puzzle.complete,
        "more": puzzle.more,
        "found": puzzle.found,
    }


OPERATION = Operation(answer, options_of(solve_jumble) | options_of(answer))
