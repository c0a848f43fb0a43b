"""A word list, shelved by length."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import islice
from operator import lt

from solver.index.shelf import Shelf
from solver.memo import Memo


def distinct(words: list[str]) -> list[str]:
    """Sorted and without repeats. Most lists are so already, which is quick to find out."""
    if all(map(lt, words, islice(words, 1, None))):
        return words
    return sorted(dict.fromkeys(words))


class Lexicon:
    """The words that searches draw on.

    They must be folded (see `read_word_list`), and may come in any order and more than once.
    `keep_accents` says how they were folded, so that racks are read the same way.
    """

    def __init__(self, words: Iterable[str], keep_accents: bool = False) -> None:
        by_length: defaultdict[int, list[str]] = defaultdict(list)
        for word in words:
            by_length[len(word)].append(word)
        by_length.pop(0, None)
        self.keep_accents = keep_accents
        self.shelves = {
            length: Shelf(length, "\n".join(distinct(by_length.pop(length))))
            for length in sorted(by_length, reverse=True)
        }
        """Longest first."""
        # Each stays the same shelf, so that what is kept on it is not worked out again.
        self._empty_shelves = Memo(Shelf)

    def __len__(self) -> int:
        return sum(map(len, self.shelves.values()))

    def __contains__(self, word: str) -> bool:
        return word in self.shelf(len(word))

    def __iter__(self) -> Iterator[str]:
        return iter(merge(*(shelf.all_words() for shelf in self.shelves.values())))

    def shelf(self, length: int) -> Shelf:
        return self.shelves.get(length) or self._empty_shelves[length]

    @property
    def alphabet(self) -> frozenset[str]:
        return frozenset().union(*(shelf.alphabet for shelf in self.shelves.values()))

    def anagrams(self, letters: str) -> list[str]:
        """The words that use exactly these letters, in alphabetical order."""
        shelf = self.shelf(len(letters))
        return shelf.words(shelf.spelled_by(Counter(letters)))
