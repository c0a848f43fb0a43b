"""A word list, shelved by length."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from heapq import merge
from itertools import islice, repeat
from operator import lt
from types import MappingProxyType
from typing import Any

from solver.index import masks
from solver.index.shelf import Shelf
from solver.memo import Memo
from solver.tiles.letters import FOREIGN_ACCENTS
from solver.tiles.tiling import LIGATURES, Tiling, tiling_of

_NOTHING: Mapping[str, str] = MappingProxyType({})
_CHUNK = 50_000


def distinct(words: list[str]) -> list[str]:
    """Sorted and without repeats. Most lists are so already, which is quick to find out."""
    if all(map(lt, words, islice(words, 1, None))):
        return words
    return sorted(dict.fromkeys(words))


def _coded(words: Iterable[str], tiling: Tiling) -> Iterator[str]:
    remaining = iter(words)
    while chunk := list(islice(remaining, _CHUNK)):
        yield from tiling.code("\n".join(chunk)).split("\n")


def _shelved(words: Iterable[str], tiling: Tiling) -> dict[int, str]:
    """By length and longest first, the words in order, one a line."""
    by_length: defaultdict[int, list[str]] = defaultdict(list)
    for word in _coded(words, tiling) if tiling.is_coded else words:
        by_length[len(word)].append(word)
    by_length.pop(0, None)
    return {length: "\n".join(distinct(by_length.pop(length))) for length in sorted(by_length, reverse=True)}


def _by_folded_word(texts: Mapping[str, str], tiling: Tiling) -> dict[str, str]:
    merged: dict[str, str] = {}
    for word, text in texts.items():
        folded = tiling.fold(word)
        merged[folded] = "; ".join(filter(None, [merged.get(folded), text]))
    return merged


def _definitions_in_subset(_subset: Shelf, definitions: str, mask: int) -> str:
    """Return the lines of a shelf's definitions that belong to the subset with this mask. Pass it to `Shelf.kept`."""
    return definitions and masks.lines_of(definitions, mask)


class Lexicon:
    """The words that searches draw on.

    They must be folded (see `read_word_list`), and may come in any order and more than once. `keep_accents` and
    `language` say how they were folded, so that racks are read the same way. `definitions` and `texts` are by word:
    the list's own meaning of it, and how it is written if it is a phrase.
    """

    def __init__(
        self,
        words: Iterable[str],
        keep_accents: bool = False,
        language: str | None = None,
        *,
        definitions: Mapping[str, str] = _NOTHING,
        texts: Mapping[str, str] = _NOTHING,
    ) -> None:
        tiling = tiling_of(language, keep_accents)
        shelved = _shelved(words, tiling)
        if not keep_accents and any(FOREIGN_ACCENTS.search(text) for text in shelved.values() if not text.isascii()):
            # Earlier releases folded only Latin accents. Racks now lose the others too, and would not find such words.
            shelved = _shelved(tiling.fold(tiling.decode("\n".join(shelved.values()))).split("\n"), tiling)
            definitions, texts = _by_folded_word(definitions, tiling), _by_folded_word(texts, tiling)
        defined = {
            length: "\n".join(map(definitions.get, tiling.decode(text).split("\n"), repeat("")))
            for length, text in shelved.items()
            if definitions
        }
        self.restore(keep_accents, tiling.language, shelved, defined, {tiling.code(w): t for w, t in texts.items()})

    def restore(
        self,
        keep_accents: bool,
        language: str | None,
        shelved: dict[int, str],
        defined: dict[int, str],
        texts: dict[str, str],
    ) -> None:
        """Become the lexicon whose `contents` these are."""
        self.keep_accents, self.language = keep_accents, language
        self.shelves = {length: Shelf(length, text) for length, text in shelved.items()}
        """Longest first. Their words are in the codes of `tiling`."""
        self.definitions = defined
        """By length, a line for each word of that shelf."""
        self.texts = texts
        whole = "".join(ligature for ligature in LIGATURES if any(ligature in text for text in shelved.values()))
        self.tiling = tiling_of(language, keep_accents, whole)
        # Each stays the same shelf, so that what is kept on it is not worked out again.
        self._empty_shelves = Memo(Shelf)

    @property
    def contents(self) -> tuple[Any, ...]:
        """All that it holds, as plain values that are quick to save and load."""
        shelved = {length: shelf.text for length, shelf in self.shelves.items()}
        return self.keep_accents, self.language, shelved, self.definitions, self.texts

    def keeping(self, kept: Mapping[int, int]) -> "Lexicon":
        """With only the words of a mask, on the shelf of each length that has one.

        The other shelves are shared and the new ones are remembered, so what has been indexed stays so.
        """
        narrowed = copy(self)
        narrowed.shelves, narrowed.definitions = dict(self.shelves), dict(self.definitions)
        for length, mask in kept.items():
            subset = narrowed.shelves[length] = self.shelves[length].subset(mask)
            if self.definitions:
                definitions = self.definitions.get(length, "")
                narrowed.definitions[length] = subset.kept(_definitions_in_subset, definitions, mask)
            if not mask:
                del narrowed.shelves[length]
                narrowed.definitions.pop(length, None)
        return narrowed

    def __len__(self) -> int:
        return sum(map(len, self.shelves.values()))

    def __contains__(self, word: str) -> bool:
        return self.holds(self.tiling.code(word.replace("ς", "σ")))

    def __iter__(self) -> Iterator[str]:
        words = merge(*(shelf.all_words() for shelf in self.shelves.values()))
        return map(self.tiling.decode, words) if self.tiling.is_coded else iter(words)

    def shelf(self, length: int) -> Shelf:
        return self.shelves.get(length) or self._empty_shelves[length]

    @property
    def alphabet(self) -> frozenset[str]:
        codes = frozenset().union(*(shelf.alphabet for shelf in self.shelves.values()))
        return frozenset(map(self.tiling.decode, codes))

    def holds(self, coded: str) -> bool:
        return coded in self.shelf(len(coded))

    def coded_anagrams(self, coded: str) -> list[str]:
        shelf = self.shelf(len(coded))
        return shelf.words(shelf.spelled_by(Counter(coded)))

    def anagrams(self, letters: str) -> list[str]:
        """The words that use exactly these letters, in alphabetical order."""
        return self.tiling.plain_each(self.coded_anagrams(self.tiling.code(letters.replace("ς", "σ"))))
