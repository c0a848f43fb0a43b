"""This finds the *chains* of words that use up a box's letters.

Each word begins with the last letter of the one before. A set of the box's letters is an integer, with a bit for each.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

ANYWHERE = ""
"""Stands for the last letter when no word has been played, so that any word may come next."""


class Chains:
    """The chains that some words can make. They come in the order of the words, so give the likeliest first."""

    def __init__(self, words: Sequence[str], letters: Iterable[str]) -> None:
        self._bits = {letter: 1 << place for place, letter in enumerate(letters)}
        self._starting: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
        """By first letter, the words, each with its set of letters."""
        self._having: defaultdict[str, dict[int, int]] = defaultdict(lambda: dict.fromkeys(self._bits.values(), 0))
        """By first letter and then by a letter's bit, a mask of those of the words that have that letter."""
        self._usable = 0
        for word in words:
            used = self.letters_in(word)
            self._usable |= used
            for start in (ANYWHERE, word[0]):
                place = 1 << len(self._starting[start])
                self._starting[start].append((word, used))
                having = self._having[start]
                for letter in set(word):
                    having[self._bits[letter]] |= place
        self._can_finish = cache(self._can_finish_uncached)

    def letters_in(self, text: str) -> int:
        """Return the set of a text's letters."""
        return sum(map(self._bits.__getitem__, set(text)))

    def _last_words(self, last: str, needed: int) -> int:
        """Return a mask of the words that may follow a letter and have all the needed ones. Its first is bit 0."""
        having = self._having[last]
        mask = (1 << len(self._starting[last])) - 1
        while needed and mask:
            lowest = needed & -needed
            mask &= having[lowest]
            needed ^= lowest
        return mask

    def _can_finish_uncached(self, last: str, needed: int, count: int) -> bool:
        """Return whether `count` words can follow a letter and use the needed ones, without finishing any sooner."""
        if not needed or needed & ~self._usable:
            return False
        if count == 1:
            return bool(self._last_words(last, needed))
        return any(self._can_finish(word[-1], needed & ~used, count - 1) for word, used in self._starting[last])

    def finishing(self, last: str, needed: int, count: int) -> Iterator[list[str]]:
        """Yield each chain of `count` words that follows a letter, and whose last word uses the last needed letter."""
        if not self._can_finish(last, needed, count):
            return
        words = self._starting[last]
        if count == 1:
            mask = self._last_words(last, needed)
            while mask:
                word, _ = words[(mask & -mask).bit_length() - 1]
                yield [word]
                mask &= mask - 1
            return
        for word, used in words:
            if self._can_finish(word[-1], needed & ~used, count - 1):
                yield from ([word, *rest] for rest in self.finishing(word[-1], needed & ~used, count - 1))
