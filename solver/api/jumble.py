"""`jumble`: a whole puzzle."""

from typing import Any

from solver.api.operation import Context, Operation, Reply
from solver.api.parts import WithParts, add_parts
from solver.jumble.clues import Clue
from solver.jumble.puzzle import Jumble, solve_jumble
from solver.jumble.scramble import read_scramble
from solver.options import options_of
from solver.phrases.shape import Shape, plain


def _errors(puzzle: Jumble) -> list[Reply]:
    numbers = {clue.error: number for number, clue in enumerate(puzzle.clues) if clue.error}
    return [error.as_dict() | ({"clue": numbers[error]} if error in numbers else {}) for error in puzzle.errors]


def _add_typed(clues: list[Reply], given: list[Clue], keep_accents: bool) -> None:
    """Say which circles were typed after each scramble, so that a page can move them out of its field."""
    for reply, clue in zip(clues, given, strict=True):
        if reply["letters"] and (scramble := read_scramble(clue.letters, keep_accents)).circles:
            reply["typed"] = {"scramble": scramble.text, "circles": scramble.circles}


def _outline(shape: Shape | None) -> list[int | str]:
    if not shape:
        return []
    outline: list[int | str] = [len(slot) for slot in shape.slots]
    for place, word in shape.printed:
        outline.insert(place, word)
    return outline


def answer(context: Context, *, parts: WithParts = False, **search: Any) -> Reply:
    keep_accents = context.lexicon.keep_accents
    puzzle = solve_jumble(context.lexicon, english=context.english, searches=context.searches, **search)
    outline = _outline(puzzle.shape)
    reply: Reply = {
        "clues": [{"words": clue.words, "letters": clue.letters, "circles": clue.circles} for clue in puzzle.clues],
        "shape": [plain(part) if isinstance(part, str) else part for part in outline],
        "outline": outline,
        "hidden": puzzle.hidden,
    }
    if parts:
        _add_typed(reply["clues"], search["clues"], keep_accents)
    if errors := _errors(puzzle):
        return {"error": errors[0], "errors": errors} | reply
    answers = [found._asdict() for found in puzzle.answers]
    near = [found._asdict() for found in puzzle.near]
    if parts and (answers or near):
        add_parts(answers + near, search, keep_accents)
    progress = {"complete": puzzle.complete, "more": puzzle.more, "found": puzzle.found}
    return reply | {"answers": answers, "near": near} | progress


OPERATION = Operation(answer, options_of(solve_jumble) | options_of(answer))
