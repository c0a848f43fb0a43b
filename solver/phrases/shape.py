"""An answer's *shape* is its words' lengths, any letters known, and the words and punctuation printed beforehand.

This reads a shape such as `2 THE "4-4"`, and fits words into it. A *slot* is one word to find. Its *number* counts only
the slots, and its *place* counts the printed words too.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY
from typing import Any

from solver.errors import InputError, counted, quoted
from solver.phrases.candidates import fits_slot
from solver.phrases.marks import NO_MARKS, QUOTE, Punctuation, read_marks, with_plain_marks
from solver.record import Record
from solver.tiles.letters import BLANK, MAX_WORD
from solver.tiles.tiling import PLAIN, Tiling
from solver.tiles.typed import is_ignored, read_letters

MAX_ANSWER_WORDS = 8
_MAX_TYPED = 200
# Signs that are printed in place of a word, and the word that each is read as.
_SIGNS = {"&": "and", "@": "at", "%": "percent", "$": "dollar"}
# A letter, and then letters or the vowel signs that `\w` leaves out.
_LETTERS = r"[^\W\d_](?:[^\W\d_]|(?![\d।॥])[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u109f\u1780-\u17d3])*"
# A length such as 5 or 4'1, a printed word such as it's or goin', or a sign. Other punctuation parts words.
_PART = re.compile(rf"'?\d+(?:'\d+)*'?|'?{_LETTERS}(?:'{_LETTERS})*'?|[{''.join(_SIGNS)}]")


def plain(printed: str) -> str:
    """Return a printed word without its apostrophes."""
    return printed.replace("'", "")


class Shape(Record):
    """The outline of an answer. It unpacks as `slots, printed`, and `marks` is reached by name."""

    slots: tuple[str, ...]
    """The words to find: a `?` for each letter that is not known."""
    printed: tuple[tuple[int, str], ...] = ()
    """Each printed word or sign, in lower case and with its apostrophes, and its place among all the words."""
    _: KW_ONLY
    marks: Punctuation = NO_MARKS

    def _asdict(self) -> dict[str, Any]:
        """Return every field by name. Unlike other records' later fields, `marks` was released as always there."""
        return self.unpacked_fields() | {"marks": self.marks}

    @property
    def size(self) -> int:
        """How many letters the slots hold in all."""
        return sum(map(len, self.slots))

    @property
    def places(self) -> list[int]:
        """Each slot's place among all the words."""
        printed = dict(self.printed)
        return [place for place in range(len(self.slots) + len(printed)) if place not in printed]

    @property
    def outline(self) -> list[int | str]:
        """The slots' lengths, with the printed words between them."""
        outline: list[int | str] = [len(slot) for slot in self.slots]
        for place, word in self.printed:
            outline.insert(place, word)
        return outline

    @property
    def quoted_runs(self) -> list[range]:
        """The slot numbers of each run of slots in quotation marks, which is a pun."""
        runs: list[range] = []
        places = self.places
        for number, place in enumerate(places):
            if place in self.marks.quoted:
                continues_run = runs and runs[-1].stop == number and places[number - 1] == place - 1
                start = runs.pop().start if continues_run else number
                runs.append(range(start, number + 1))
        return runs

    @property
    def typed(self) -> str:
        """The shape as text that `read_shape` takes."""
        lengths = dict(self.marks.apostrophes)
        parts = [lengths.get(place, str(part).upper()) for place, part in enumerate(self.outline)]
        return self.marks.printed(parts, QUOTE * 2)

    def requoted(self, numbers: Sequence[int]) -> "Shape":
        """Return the shape with each of these slots put in quotation marks, or taken out if it is in them."""
        quoted = self.marks.quoted
        places = self.places
        for number in numbers:
            quoted ^= {places[number]} if 0 <= number < len(places) else set()
        return self._replace(marks=self.marks._replace(quoted=quoted))

    def filled(self, words: Sequence[str]) -> tuple[str, ...]:
        """Return the whole answer as plain words: these, with the printed ones between them."""
        whole = list(words)
        for place, word in self.printed:
            whole.insert(place, _SIGNS.get(word) or plain(word))
        return tuple(whole)

    def not_printed(self, words: Sequence[str], tiling: Tiling) -> tuple[str, ...]:
        """Return these words, less one copy of each that is printed."""
        left = list(words)
        for word in map(tiling.code, self.filled(())):
            if word in left:
                left.remove(word)
        return tuple(left)

    def knowing(self, known: Sequence[str], tiling: Tiling) -> "Shape":
        """Return the shape with letters put in. `known` has a pattern such as `r?m` for each slot.

        Raises InputError if there are more patterns than slots, or if one is unreadable or longer than its slot.
        """
        if len(known) > len(self.slots):
            message = f"The answer has {counted(len(self.slots), 'word')}, not {len(known)}. Give one pattern a word."
            raise InputError("known", message, "mismatch")
        slots = list(self.slots)
        for place, text in enumerate(known):
            length = len(slots[place])
            if len(text) == length:
                # It has a character for each square, so passing over a hyphen would shift the letters after it.
                text = "".join(BLANK if is_ignored(char) else char for char in text)
            pattern = read_letters(text, "known", MAX_WORD, tiling, symbols=BLANK, loose=True)
            if len(pattern) > length:
                message = f"{quoted(text)} is longer than word {place + 1} of the answer. Shorten it."
                raise InputError("known", message, "mismatch")
            slots[place] = pattern.ljust(length, BLANK)
        return self._replace(slots=tuple(slots))


def arranger(slots: tuple[str, ...], order: list[int]) -> Callable[[tuple[str, ...]], tuple[str, ...]]:
    """Return a function that takes a word for each slot number in `order`, and gives all the slots with them in."""
    sources = [order.index(n) if n in order else len(order) + n for n in range(len(slots))]
    return lambda chosen: tuple(map((chosen + slots).__getitem__, sources))


def placements(slots: tuple[str, ...], words: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """Yield each way to write pinned words into slots. A slot that is already spelled out can be one of them."""

    def place(unplaced: Sequence[str], taken: dict[int, str]) -> Iterator[tuple[str, ...]]:
        if not unplaced:
            yield tuple(taken.get(number, slot) for number, slot in enumerate(slots))
            return
        word = unplaced[0]
        # Copies of a word go in from left to right, or each way would come once per order of them.
        first = max((number + 1 for number, other in taken.items() if other == word), default=0)
        for number in range(first, len(slots)):
            if number not in taken and fits_slot(word, slots[number]):
                yield from place(unplaced[1:], taken | {number: word})

    return place(words, {})


def _printed(part: str, tiling: Tiling) -> str:
    """Return a printed word without any single quotation marks around it. Raises InputError if it is no word."""
    if part not in _SIGNS:
        # Only to refuse what is no word, such as ½.
        read_letters(part, "lengths", MAX_WORD, tiling)
    is_quoted = part.startswith("'") and part.endswith("'")
    return part[1:-1] if is_quoted else part


def read_shape(lengths: str | Sequence[int | str], tiling: Tiling = PLAIN) -> Shape | None:
    """Return the shape for `5 7`, `5,7`, `"4-4" 3`, `2 THE 4 3` or a list of such parts, or None if it is empty.

    Raises InputError if a length is out of range, if there are too many, or if there is text but no length.
    """
    text = lengths if isinstance(lengths, str) else ",".join(map(str, lengths))
    if len(text) > _MAX_TYPED:
        raise InputError(
            "lengths", f"That is too long. The limit is {MAX_ANSWER_WORDS} answer words, so shorten it.", "over_limit"
        )
    # A hyphen parts words, as in 3-4, unless it stands where only a minus sign could.
    if re.search(r"(?:^|[,(])\s*-\d", text):
        raise InputError("lengths", "A word's length must be 1 or more.", "out_of_range")
    slots: list[str] = []
    printed = []
    folded = with_plain_marks(tiling.fold(text))
    parts = list(_PART.finditer(folded))
    for place, part in enumerate(match[0] for match in parts):
        if not part.lstrip("'")[0].isdecimal():
            printed.append((place, _printed(part, tiling)))
        elif 0 < (length := sum(map(int, re.findall(r"\d+", part)))) <= MAX_WORD:
            slots.append(BLANK * length)
        else:
            raise InputError("lengths", f"A word's length must be from 1 to {MAX_WORD}, not {part}.", "out_of_range")
    if len(slots) > MAX_ANSWER_WORDS:
        raise InputError(
            "lengths",
            f"That is {len(slots)} answer words. The limit is {MAX_ANSWER_WORDS}, so leave some out.",
            "over_limit",
        )
    if not slots and (printed or folded.strip('()[]", \t')):
        raise InputError("lengths", "Give each word's length as a number, such as 5 7.", "bad_syntax")
    return Shape(tuple(slots), tuple(printed), marks=read_marks(folded, parts)) if slots else None
