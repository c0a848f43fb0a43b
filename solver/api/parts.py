"""An answer taken apart, so that a page can draw its words and pin them with no rules of its own."""

from collections.abc import Sequence
from typing import Annotated, Any

from solver.api.operation import Reply
from solver.options import Switch
from solver.phrases.rules import TypedWord, read_typed_words
from solver.phrases.shape import read_shape

WithParts = Annotated[bool, Switch("take answers and typed clues apart, for a page to draw", json_only=True)]


def _parts(answer: Reply, printed: set[int], pins: Sequence[TypedWord]) -> list[Reply]:
    parts: list[Reply] = []
    words = enumerate(answer["words"])
    unmatched = list(pins)
    for place, shown in enumerate(answer["text"].split(" ")):
        if place in printed:
            parts.append({"kind": "printed", "text": shown})
            continue
        number, word = next(words)
        if number == answer.get("open"):
            parts.append({"kind": "leftover", "text": word})
        elif pin := next((pin for pin in unmatched if pin.word == word), None):
            unmatched.remove(pin)
            parts.append({"kind": "word", "text": shown, "pinned_as": pin.typed})
        else:
            parts.append({"kind": "word", "text": shown})
    return parts


def add_parts(answers: Sequence[Reply], search: dict[str, Any], keep_accents: bool) -> None:
    """`search` is the options that gave these answers."""
    shape = read_shape(search.get("lengths", ()), keep_accents)
    printed = {place for place, _ in shape.printed} if shape else set()
    pins = read_typed_words(search.get("include", ()), "include", keep_accents)
    for answer in answers:
        answer["parts"] = _parts(answer, printed, pins)
