"""A `Shelf` indexes the words of one length. Each part of the index is built when a search first needs it.

A word's *place* is its index on the shelf. A *mask* is a set of the shelf's words, with a bit for each (see masks.py).
"""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property, partial, reduce
from operator import or_
from typing import Any, TypeVar

from solver.index import masks
from solver.memo import Memo

Kept = TypeVar("Kept")

_A_TO_Z = "abcdefghijklmnopqrstuvwxyz"
# Enough for each usage, with and without one game's refused or accepted words.
_VARIANTS_KEPT = 4


class _LetterIndex:
    """Works out which of a shelf's words have a letter at each position.

    It does not refer to the shelf. A shelf is then in no cycle, and is freed as soon as it is dropped.
    """

    def __init__(self, text: str, length: int, everything: int) -> None:
        self._text = text
        self._length = length
        self._everything = everything

    @cached_property
    def alphabet(self) -> frozenset[str]:
        """The letters that the words use."""
        # Searching for each of a–z, and taking them out in one pass, leaves few letters to look at one by one.
        others = self._text.encode().translate(None, f"{_A_TO_Z}\n".encode()).decode()
        return frozenset(letter for letter in _A_TO_Z if letter in self._text).union(others)

    @cached_property
    def _code_planes(self) -> list[list[tuple[int, int]]]:
        """For each position, (bit, mask) for every bit in which the letters' code points differ.

        Five such masks tell a–z apart, against 26 made a letter at a time, and any alphabet fits.
        """
        codes = [ord(letter) for letter in self.alphabet]
        differing = reduce(or_, (code ^ codes[0] for code in codes), 0)
        bits = [bit for bit in range(differing.bit_length()) if differing >> bit & 1]
        planes = []
        for position in range(self._length):
            # UTF-32 gives every letter four bytes, so a slice picks the same byte out of each.
            column = self._text[position :: self._length + 1].encode("utf-32-le")
            code_bytes = {byte: column[byte::4] for byte in {bit // 8 for bit in bits}}
            planes.append([(bit, masks.plane(code_bytes[bit // 8], bit % 8)) for bit in bits])
        return planes

    def find_places(self, letter: str) -> list[int]:
        """Return, for each position, the mask of the words that have the letter there."""
        if letter not in self.alphabet:
            return [0] * self._length
        return [self._with_code(ord(letter), planes) for planes in self._code_planes]

    def _with_code(self, code: int, planes: list[tuple[int, int]]) -> int:
        """Return the mask of the words that have this code point at the position that the planes describe."""
        mask = self._everything
        for bit, having_bit in planes:
            if code & (1 << bit):
                mask &= having_bit
            else:
                # Takes those words out. `& ~having_bit` would too, but a negative integer is slower.
                mask ^= mask & having_bit
        return mask


def _count_copies(places: Mapping[str, list[int]], letter: str) -> list[int]:
    """Return the masks of the words that have a letter at least once, at least twice, and so on."""
    copies: list[int] = []
    for here in places[letter]:
        # A word that has the letter here moves up one count, as a carry moves up a sum.
        for count, before in enumerate(copies):
            copies[count] = before | here
            here &= before
        if here:
            copies.append(here)
    return copies


class Shelf:
    """Sorted words of one length, kept as one string: a fifth of the memory of a list of them."""

    def __init__(self, length: int, text: str = "") -> None:
        """`text` has one word a line."""
        self.length = length
        self.size = (len(text) + 1) // (length + 1) if text else 0
        self.everything = (1 << self.size) - 1
        """The mask of all its words."""
        self.text = text
        self._letter_index = _LetterIndex(text, length, self.everything)
        self.places = Memo(self._letter_index.find_places)
        """By letter and then by position in the word, the mask of the words that have it there."""
        self.copies = Memo(partial(_count_copies, self.places))
        """By letter, the masks of the words that have it at least once, at least twice, and so on."""
        self._kept: dict[Hashable, Any] = {}
        self._variants: dict[int | frozenset[str], Shelf] = {}
        """The shelves that were made from this one, by the mask of the words that stay or by the words added."""

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, place: int) -> str:
        if not 0 <= place < self.size:
            raise IndexError(place)
        start = place * (self.length + 1)
        return self.text[start : start + self.length]

    def __contains__(self, word: str) -> bool:
        return self.place_of(word) is not None

    def place_of(self, word: str) -> int | None:
        """Return a word's index on the shelf, or None if it is not there."""
        text = self.text
        length = self.length
        stride = length + 1
        starts = range(0, self.size * stride, stride)
        place = bisect_left(starts, word, key=lambda start: text[start : start + length])
        return place if place < self.size and text[place * stride : place * stride + length] == word else None

    def mask_of(self, words: Iterable[str]) -> int:
        """Return the mask of those of these words that the shelf has. Each takes a search, so it suits a few."""
        return masks.of_places((place for place in map(self.place_of, words) if place is not None), self.size)

    def kept(self, make: Callable[..., Kept], *arguments: Hashable) -> Kept:
        """Return `make(shelf, *arguments)`, which is worked out once and then kept with the shelf.

        The arguments are kept too, so they must not be something that each request can vary without limit.
        """
        key = make, arguments
        if key not in self._kept:
            self._kept[key] = make(self, *arguments)
        result: Kept = self._kept[key]
        return result

    def all_words(self) -> list[str]:
        """Return a new list of every word, in alphabetical order."""
        return self.text.split("\n") if self.size else []

    def words_at(self, places: Iterable[int]) -> list[str]:
        """Return the words at these places, in the order given."""
        text = self.text
        length = self.length
        stride = length + 1
        return [text[(start := place * stride) : start + length] for place in places]

    def words(self, mask: int, most: int | None = None) -> list[str]:
        """Return the first `most` words of a mask, or all of them, in alphabetical order."""
        return self.words_at(masks.members(mask, self.size, most))

    @cached_property
    def alphabet(self) -> frozenset[str]:
        """The letters that its words use."""
        return self._letter_index.alphabet

    def subset(self, mask: int) -> "Shelf":
        """Return a shelf of only the words of a mask."""
        return self._variant(mask, lambda: masks.lines_of(self.text, mask))

    def with_words(self, words: frozenset[str]) -> "Shelf":
        """Return a shelf that has these words too. They must be of its length, and not on it already."""
        return self._variant(words, lambda: "\n".join(sorted([*self.all_words(), *words])))

    def _variant(self, key: int | frozenset[str], make_text: Callable[[], str]) -> "Shelf":
        """Return a shelf that is made from this one. The latest few are remembered, with all that is kept on them."""
        variant = self._variants.get(key)
        if variant is None:
            if len(self._variants) >= _VARIANTS_KEPT:
                self._drop_variants()
            variant = self._variants[key] = Shelf(self.length, make_text())
        return variant

    def _drop_variants(self) -> None:
        """Forget the shelves that were made from this one. One that a caller still holds goes on working."""
        for variant in self._variants.values():
            # What is kept on a shelf often refers back to it. Left so, dozens of dropped shelves would wait for
            # Python's next full collection, and a browser never gives that memory back.
            variant._kept.clear()
            variant._drop_variants()
        self._variants.clear()

    def with_copies(self, letter: str, minimum: int) -> int:
        """Return the mask of the words that have a letter `minimum` times or more. `minimum` must be at least 1."""
        copies = self.copies[letter]
        return copies[minimum - 1] if minimum <= len(copies) else 0

    def tiles_used(self, letters: Iterable[tuple[str, int]]) -> list[int]:
        """Return, for each tile held, the mask of the words that would use it. `letters` has (letter, count) pairs."""
        used: list[int] = []
        for letter, count in letters:
            used += self.copies[letter][:count]
        return used

    def spelled_by(self, letters: Mapping[str, int], blanks: int = 0) -> int:
        """Return the mask of the words that some or all of these tiles spell. `letters` has each letter's count.

        Counting the tiles that a word uses takes one mask per tile held; counting those that it
        lacks would take one per letter of the alphabet and more.
        """
        if blanks >= self.length:
            return self.everything
        used = masks.add_up([self.tiles_used(letters.items())])
        return masks.at_least(used, self.length - blanks, self.everything)
