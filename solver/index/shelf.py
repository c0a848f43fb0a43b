"""The index of the words of one length. Each part is built when a search first needs it."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property, reduce
from operator import or_
from typing import Any, TypeVar

from solver.index import masks
from solver.memo import Memo

Kept = TypeVar("Kept")

_A_TO_Z = "abcdefghijklmnopqrstuvwxyz"


class Shelf:
    """Sorted words of one length, kept as one string: a fifth of the memory of a list of them."""

    def __init__(self, length: int, text: str = "") -> None:
        """`text` has one word a line."""
        self.length = length
        self.size = (len(text) + 1) // (length + 1) if text else 0
        self.everything = (1 << self.size) - 1
        self.text = text
        self.places = Memo(self._find_places)
        """By letter and then by position, the words that have it there."""
        self.copies = Memo(self._count_copies)
        """By letter, the words that have it at least once, at least twice, and so on."""
        self._kept: dict[Hashable, Any] = {}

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
        text, length, stride = self.text, self.length, self.length + 1
        starts = range(0, self.size * stride, stride)
        place = bisect_left(starts, word, key=lambda start: text[start : start + length])
        return place if place < self.size and text[place * stride : place * stride + length] == word else None

    def mask_of(self, words: Iterable[str]) -> int:
        """For a few words, which the shelf need not have."""
        return masks.of_places((place for place in map(self.place_of, words) if place is not None), self.size)

    def kept(self, make: Callable[..., Kept], *arguments: Hashable) -> Kept:
        """What `make(shelf, *arguments)` gives. It is worked out once, and goes when the shelf does."""
        key = make, arguments
        if key not in self._kept:
            self._kept[key] = make(self, *arguments)
        result: Kept = self._kept[key]
        return result

    def all_words(self) -> list[str]:
        return self.text.split("\n") if self.size else []

    def words_at(self, places: Iterable[int]) -> list[str]:
        text, length, stride = self.text, self.length, self.length + 1
        return [text[(start := place * stride) : start + length] for place in places]

    def words(self, mask: int, most: int | None = None) -> list[str]:
        """The first `most` words of a mask, in alphabetical order."""
        return self.words_at(masks.members(mask, self.size, most))

    @cached_property
    def alphabet(self) -> frozenset[str]:
        # Searching for each of a–z, and taking them out in one pass, leaves few letters to look at one by one.
        others = self.text.encode().translate(None, f"{_A_TO_Z}\n".encode()).decode()
        return frozenset(letter for letter in _A_TO_Z if letter in self.text).union(others)

    @cached_property
    def _code_planes(self) -> list[list[tuple[int, int]]]:
        """For each position, (bit, mask) for every bit in which the letters' code points differ.

        Five such masks tell a–z apart, against 26 made a letter at a time, and any alphabet fits.
        """
        codes = [ord(letter) for letter in self.alphabet]
        differing = reduce(or_, (code ^ codes[0] for code in codes), 0)
        bits = [bit for bit in range(differing.bit_length()) if differing >> bit & 1]
        planes = []
        for position in range(self.length):
            column = self.text[position :: self.length + 1].encode("utf-32-le")
            code_bytes = {byte: column[byte::4] for byte in {bit // 8 for bit in bits}}
            planes.append([(bit, masks.plane(code_bytes[bit // 8], bit % 8)) for bit in bits])
        return planes

    def _find_places(self, letter: str) -> list[int]:
        if letter not in self.alphabet:
            return [0] * self.length
        return [self._with_code(ord(letter), planes) for planes in self._code_planes]

    def _with_code(self, code: int, planes: list[tuple[int, int]]) -> int:
        """The words whose letter, at the position that the planes are of, agrees with this code point in every bit."""
        mask = self.everything
        for bit, having_bit in planes:
            if code & (1 << bit):
                mask &= having_bit
            else:
                # Takes those words out. `& ~having_bit` would too, but a negative integer is slower.
                mask ^= mask & having_bit
        return mask

    def _count_copies(self, letter: str) -> list[int]:
        copies: list[int] = []
        for here in self.places[letter]:
            # A word that has the letter here moves up one count, as a carry moves up a sum.
            for count, before in enumerate(copies):
                copies[count] = before | here
                here &= before
            if here:
                copies.append(here)
        return copies

    def with_copies(self, letter: str, least: int) -> int:
        """The words that have at least this many of a letter, which must be 1 or more."""
        copies = self.copies[letter]
        return copies[least - 1] if least <= len(copies) else 0

    def tiles_used(self, letters: Iterable[tuple[str, int]]) -> list[int]:
        """For each tile held, the words that would use it. `letters` has how many there are of each."""
        used: list[int] = []
        for letter, count in letters:
            used += self.copies[letter][:count]
        return used

    def spelled_by(self, letters: Mapping[str, int], blanks: int = 0) -> int:
        """The words that these tiles spell.

        Counting the tiles that a word uses takes one mask per tile held; counting those that it
        lacks would take one per letter of the alphabet and more.
        """
        if blanks >= self.length:
            return self.everything
        used = masks.add_up([self.tiles_used(letters.items())])
        return masks.at_least(used, self.length - blanks, self.everything)
