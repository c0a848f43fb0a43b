"""The JSON operation `jumble`, which solves a whole puzzle: its clues, and then its final answer."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any

from solver.errors import InputError
from solver.interface import Context, Operation, Reply
from solver.jumble.clues import Clue
from solver.jumble.puzzle import Jumble, solve_jumble
from solver.jumble.scramble import read_scramble
from solver.options import Numbers, options_of
from solver.phrases.replies import WithParts, answer_replies, marks_at, spelled
from solver.phrases.search import LatestSearch
from solver.phrases.shape import Shape, plain, read_shape
from solver.tiles.tiling import Tiling

Requote = Annotated[
    Sequence[int], Numbers("words of the shape, from 0, to put in quotation marks or take out of them", json_only=True)
]


def _errors(puzzle: Jumble) -> list[Reply]:
    """Return the puzzle's errors. One that is about a clue has that clue's number, from 0."""
    numbers = {clue.error: number for number, clue in enumerate(puzzle.clues) if clue.error}
    return [error.as_dict() | ({"clue": numbers[error]} if error in numbers else {}) for error in puzzle.errors]


def _add_typed(clues: list[Reply], given: list[Clue], tiling: Tiling) -> None:
    """Say which circles were typed after each scramble, so that a page can move them out of its field."""
    for reply, clue in zip(clues, given, strict=True):
        reply["spelled"] = spelled(reply["words"], tiling)
        if reply["letters"] and (scramble := read_scramble(clue.letters, tiling)).circles:
            reply["typed"] = {"scramble": scramble.text, "circles": scramble.circles}


def _requoted(search: dict[str, Any], numbers: Sequence[int], tiling: Tiling) -> dict[str, Any]:
    """Return the search with quotation marks put around these words of its shape, or taken off them.

    A shape that cannot be read is left for `solve_jumble` to report.
    """
    with suppress(InputError):
        if numbers and (shape := read_shape(search.get("lengths", ()), tiling)):
            return search | {"lengths": shape.requoted(numbers).typed}
    return search


def _drawn_shape(shape: Shape) -> Reply:
    """Return the punctuation of each word of a shape, and the shape as it would be typed."""
    places = range(len(shape.outline))
    marks = [marks_at(shape.marks, place) | {"quoted": place in shape.marks.quoted} for place in places]
    return {"marks": marks, "typed_shape": shape.typed}


def answer(context: Context, *, parts: WithParts = False, requote: Requote = (), **search: Any) -> Reply:
    """Return the solved clues, with either the final answers or the errors that stand in their way."""
    tiling = context.lexicon.tiling
    search = _requoted(search, requote, tiling)
    searches = context.kept(LatestSearch)
    puzzle = solve_jumble(context.lexicon, english=context.english, searches=searches, **search)
    outline = puzzle.shape.outline if puzzle.shape else []
    reply: Reply = {
        "clues": [{"words": clue.words, "letters": clue.letters, "circles": clue.circles} for clue in puzzle.clues],
        "shape": [plain(part) if isinstance(part, str) else part for part in outline],
        "outline": outline,
        "hidden": puzzle.hidden,
    }
    if parts:
        _add_typed(reply["clues"], search["clues"], tiling)
        if puzzle.shape:
            reply |= _drawn_shape(puzzle.shape)
    if errors := _errors(puzzle):
        return {"error": errors[0], "errors": errors} | reply
    answers = answer_replies(puzzle.answers, search, parts, tiling)
    near = answer_replies(puzzle.near, search, parts, tiling)
    progress = {"complete": puzzle.complete, "more": puzzle.more, "found": puzzle.found}
    return reply | {"answers": answers, "near": near} | progress


OPERATION = Operation(answer, options_of(solve_jumble) | options_of(answer))
