"""Answers as JSON, and taken apart so that a page can draw their words and pin them with no rules of its own."""

from collections.abc import Sequence
from typing import Annotated, Any

from solver.api.operation import Reply
from solver.jumble.near import NearAnswer
from solver.options import Switch
from solver.phrases.answers import Answer
from solver.phrases.marks import Marks
from solver.phrases.rules import TypedWord, read_typed_words
from solver.phrases.shape import read_shape
from solver.tiles.tiling import Tiling

WithParts = Annotated[bool, Switch("take answers and typed clues apart, for a page to draw", json_only=True)]


def marks_at(marks: Marks, place: int) -> Reply:
    return {side: text for side, text in zip(("before", "after"), marks.around(place), strict=True) if text}


def spelled(words: Sequence[str], tiling: Tiling) -> list[str]:
    """Plain words as loose tiles are typed, so that a page can put each tile in its square."""
    return [word if "[" in word else tiling.typed(tiling.code(word)) for word in words]


def _parts(answer: Answer | NearAnswer, printed: set[int], pins: Sequence[TypedWord], tiling: Tiling) -> list[Reply]:
    parts: list[Reply] = []
    words = enumerate(answer.words)
    unmatched = list(pins)
    for place, shown in enumerate(answer.text.split(" ")):
        part = {"kind": "printed" if place in printed else "word", "text": shown} | marks_at(answer.marks, place)
        parts.append(part)
        if place in printed:
            continue
        number, word = next(words)
        if isinstance(answer, NearAnswer) and number == answer.open and not answer.meant:
            part |= {"kind": "leftover", "text": word}
        elif pin := next((pin for pin in unmatched if tiling.plain(pin.word) == word), None):
            unmatched.remove(pin)
            part["pinned_as"] = pin.typed
    return parts


def as_replies(
    answers: Sequence[Answer | NearAnswer], search: dict[str, Any], parts: bool, tiling: Tiling
) -> list[Reply]:
    """`search` is the options that gave these answers."""
    replies = []
    for answer in answers:
        more = {"printed": answer.printed if answer.printed != answer.text else "", "meant": answer.meant}
        replies.append(
            {
                name: value
                for name, value in (answer.unpacked_fields() | more).items()
                if value or name not in (*more, "clues")
            }
        )
    if parts and answers:
        shape = read_shape(search.get("lengths", ()), tiling)
        printed = {place for place, _ in shape.printed} if shape else set()
        pins = read_typed_words(search.get("include", ()), "include", tiling)
        for reply, answer in zip(replies, answers, strict=True):
            reply["parts"] = _parts(answer, printed, pins, tiling)
            reply["spelled"] = spelled(answer.words, tiling)
            reply["guess"] = isinstance(answer, NearAnswer) or answer.is_guess
    return replies
