"""Writes the answers of `phrase` and `jumble` as JSON.

An answer's parts are its words one by one, so that a page can draw and pin them with no rules of its own.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Protocol

from solver.interface import Reply, without_empty
from solver.options import Switch
from solver.phrases.answers import Answer
from solver.phrases.marks import Punctuation
from solver.phrases.rules import TypedWord, read_typed_words
from solver.phrases.shape import read_shape
from solver.tiles.tiling import Tiling

WithParts = Annotated[bool, Switch("take answers and typed clues apart, for a page to draw", json_only=True)]


class AnyAnswer(Protocol):
    """What is common to a phrase's `Answer` and a Jumble's `NearAnswer`."""

    @property
    def words(self) -> Sequence[str]: ...
    @property
    def text(self) -> str: ...
    @property
    def printed(self) -> str: ...
    @property
    def meant(self) -> str: ...
    @property
    def marks(self) -> Punctuation: ...
    def unpacked_fields(self) -> Reply: ...


def marks_at(marks: Punctuation, place: int) -> Reply:
    """Return the punctuation `before` and `after` the word at a place, for each side that has any."""
    return {side: text for side, text in zip(("before", "after"), marks.around(place), strict=True) if text}


def spelled(words: Sequence[str], tiling: Tiling) -> list[str]:
    """Return plain words as loose tiles are typed, so that a page can put each tile in its square."""
    return [word if "[" in word else tiling.typed(tiling.code(word)) for word in words]


def _parts(answer: AnyAnswer, printed: set[int], pins: Sequence[TypedWord], tiling: Tiling) -> list[Reply]:
    """Return a part for each word of the answer's text. `printed` holds the places of the words that were given."""
    parts: list[Reply] = []
    # Only a near answer has an open word: the one that its leftover letters stand in for.
    open_word = getattr(answer, "open", None)
    words = enumerate(answer.words)
    unmatched = list(pins)
    for place, shown in enumerate(answer.text.split(" ")):
        part = {"kind": "printed" if place in printed else "word", "text": shown} | marks_at(answer.marks, place)
        parts.append(part)
        if place in printed:
            continue
        number, word = next(words)
        if number == open_word and not answer.meant:
            part |= {"kind": "leftover", "text": word}
        elif pin := next((pin for pin in unmatched if tiling.plain(pin.word) == word), None):
            unmatched.remove(pin)
            part["pinned_as"] = pin.typed
    return parts


def _answer_reply(answer: AnyAnswer) -> Reply:
    """Return an answer's fields, less those that say nothing."""
    reply = answer.unpacked_fields()
    if not reply["clues"]:
        del reply["clues"]
    printed = answer.printed if answer.printed != answer.text else ""
    return reply | without_empty({"printed": printed, "meant": answer.meant})


def answer_replies(answers: Sequence[AnyAnswer], search: dict[str, Any], parts: bool, tiling: Tiling) -> list[Reply]:
    """Return the answers as JSON, and with `parts` taken apart too. `search` is the options that gave them."""
    replies = list(map(_answer_reply, answers))
    if parts and answers:
        shape = read_shape(search.get("lengths", ()), tiling)
        printed = {place for place, _ in shape.printed} if shape else set()
        pins = read_typed_words(search.get("include", ()), "include", tiling)
        for reply, answer in zip(replies, answers, strict=True):
            reply["parts"] = _parts(answer, printed, pins, tiling)
            reply["spelled"] = spelled(answer.words, tiling)
            reply["guess"] = not isinstance(answer, Answer) or answer.is_guess
    return replies
