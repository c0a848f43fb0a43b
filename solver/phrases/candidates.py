"""The words that a phrase search may use are indexed here by the letters that they take.

A *mask* is a set of these words as an integer, with the first word in the highest bit. *Packed* letters are an integer
with a byte for each letter's count. A word's *promise* says how soon to try it, and lower is sooner.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import repeat
from math import log

from solver.index import masks
from solver.tiles.letters import BLANK

# Letter counts share one integer, so that taking a word's letters is one subtraction.
_BITS_PER_LETTER = 8
_COUNT_MASK = (1 << _BITS_PER_LETTER) - 1
# For each limit up to the longest word, a table that turns a count into the digit 1 if it is within the limit, or 0.
_AT_MOST = [b"1" * (most + 1) + b"0" * (255 - most) for most in range(65)]
# A word's promise is its cost less this share of the information in its letters, so that a word
# that uses up many or awkward letters is tried before a cheap one that leaves them for later.
_LETTER_SHARE = 0.6


class Candidates:
    """The words for one search, in order of promise. `pool` has the most copies of each letter that a goal has."""

    def __init__(self, costs: Mapping[str, float], pool: Counter[str]) -> None:
        text = "".join(costs)
        supply = {letter: text.count(letter) for letter in sorted(pool)}
        self.prices = {letter: _LETTER_SHARE * log((len(text) + 2) / (n + 1)) for letter, n in supply.items()}
        ranked = sorted((cost - sum(map(self.prices.__getitem__, word)), word) for word, cost in costs.items())
        self.words = [word for _, word in ranked]
        self.promise = [promise for promise, _ in ranked]
        self.size = len(self.words)
        self.everything = (1 << self.size) - 1

        # The scarcest letter gets the highest bits, where `with_scarcest` finds it at once.
        self._letters = sorted(supply, key=supply.__getitem__, reverse=True)
        self._units = {letter: 1 << _BITS_PER_LETTER * place for place, letter in enumerate(self._letters)}
        self.packed = [self.pack(word) for word in self.words]
        self.by_letters: defaultdict[int, list[int]] = defaultdict(list)
        for place, packed in enumerate(self.packed):
            self.by_letters[packed].append(place)

        self._limits: dict[str, tuple[int, list[int]]] = {}
        """By letter: its shift in packed letters, and for each count the mask of the words with no more copies."""
        for place, letter in enumerate(self._letters):
            counts = bytes(map(str.count, self.words, repeat(letter)))
            at_most = [int(counts.translate(_AT_MOST[most]) or b"0", 2) for most in range(pool[letter] + 1)]
            self._limits[letter] = _BITS_PER_LETTER * place, at_most
        self._having = [self.everything ^ at_most[0] for _, at_most in self._limits.values()]

    def pack(self, letters: str) -> int:
        """Return the counts of these letters as one integer."""
        return sum(map(self._units.__getitem__, letters))

    def unpack(self, packed: int) -> str:
        """Return packed letters as text, in alphabetical order."""
        return "".join(sorted(letter * (packed >> shift & _COUNT_MASK) for letter, (shift, _) in self._limits.items()))

    def fitting(self, packed: int, within: int, changed: Iterable[str] | None = None) -> int:
        """Return the mask of the words of `within` that the letters spell. If given, only `changed` are checked."""
        limits = self._limits
        for letter in limits if changed is None else changed:
            shift, at_most = limits[letter]
            within &= at_most[packed >> shift & _COUNT_MASK]
        return within

    def with_scarcest(self, packed: int) -> int:
        """Return the mask of the words that have the scarcest of these letters."""
        return self._having[(packed.bit_length() - 1) // _BITS_PER_LETTER]

    def matching(self, slot: str) -> int:
        """Return the mask of the words that fit a slot."""
        flags = bytes(map(len(slot).__eq__, map(len, self.words)))
        if slot.strip(BLANK):
            flags = bytes(flag and fits_slot(word, slot) for flag, word in zip(flags, self.words, strict=True))
        return masks.plane(flags)


def fits_slot(word: str, slot: str) -> bool:
    """Return whether a word has a slot's length, and its known letters in their places."""
    return len(word) == len(slot) and all(known in (BLANK, letter) for letter, known in zip(word, slot, strict=True))
