"""A `Lexicon` is a word list that is ready to search, with a shelf for each length of word.

Text is *folded* once it is in lower case and has lost the accents that make no other tile. It is *coded* once each tile
is one character, as solver/tiles/tiling.py describes. Shelves hold coded words.
"""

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

_EMPTY: Mapping[str, str] = MappingProxyType({})
# Coding many words in one call is quick, and a limit saves holding a second copy of the whole list.
_WORDS_CODED_AT_ONCE = 50_000


def distinct(words: list[str]) -> list[str]:
    """Return the words sorted and without repeats. A list that is so already, as most are, is not copied."""
    if all(map(lt, words, islice(words, 1, None))):
        return words
    return sorted(dict.fromkeys(words))


def _coded(words: Iterable[str], tiling: Tiling) -> Iterator[str]:
    """Yield each folded word in the tiling's codes."""
    remaining = iter(words)
    while chunk := list(islice(remaining, _WORDS_CODED_AT_ONCE)):
        yield from tiling.code("\n".join(chunk)).split("\n")


def _shelved(words: Iterable[str], tiling: Tiling) -> dict[int, str]:
    """Return the text of each shelf by its length, the longest first. A text has sorted words, one a line."""
    by_length: defaultdict[int, list[str]] = defaultdict(list)
    for word in _coded(words, tiling) if tiling.is_coded else words:
        by_length[len(word)].append(word)
    by_length.pop(0, None)
    return {length: "\n".join(distinct(by_length.pop(length))) for length in sorted(by_length, reverse=True)}


def _by_folded_word(texts: Mapping[str, str], tiling: Tiling) -> dict[str, str]:
    """Return the texts by folded word. Those of words that fold alike are joined with semicolons."""
    merged: dict[str, str] = {}
    for word, text in texts.items():
        folded = tiling.fold(word)
        merged[folded] = "; ".join(filter(None, [merged.get(folded), text]))
    return merged


def _definitions_in_subset(_subset: Shelf, definitions: str, mask: int) -> str:
    """Return the lines of a shelf's definitions that belong to the subset with this mask. Pass it to `Shelf.kept`."""
    return definitions and masks.lines_of(definitions, mask)


def _definitions_with_gaps(widened: Shelf, definitions: str, added: frozenset[str]) -> str:
    """Return a shelf's definitions with an empty line for each added word. Pass it to `Shelf.kept`."""
    lines = iter(definitions.split("\n"))
    return "\n".join("" if word in added else next(lines, "") for word in widened.all_words())


class Lexicon:
    """An indexed list of the words that searches draw on.

    The words must be folded (see `read_word_list`), and may come in any order and more than once. `keep_accents` and
    `language` say how they were folded, so that racks are read the same way. `definitions` and `texts` are by word:
    the list's own meaning of it, and how it is written if it is a phrase. An unknown language raises `InputError`.
    """

    def __init__(
        self,
        words: Iterable[str],
        keep_accents: bool = False,
        language: str | None = None,
        *,
        definitions: Mapping[str, str] = _EMPTY,
        texts: Mapping[str, str] = _EMPTY,
    ) -> None:
        tiling = tiling_of(language, keep_accents)
        shelved = _shelved(words, tiling)
        if not keep_accents and any(FOREIGN_ACCENTS.search(text) for text in shelved.values() if not text.isascii()):
            # Earlier releases folded only Latin accents. Racks now lose the others too, and would not find such words.
            shelved = _shelved(tiling.fold(tiling.decode("\n".join(shelved.values()))).split("\n"), tiling)
            definitions = _by_folded_word(definitions, tiling)
            texts = _by_folded_word(texts, tiling)
        defined = {
            length: "\n".join(map(definitions.get, tiling.decode(text).split("\n"), repeat("")))
            for length, text in shelved.items()
            if definitions
        }
        coded_texts = {tiling.code(word): text for word, text in texts.items()}
        self.restore(keep_accents, tiling.language, shelved, defined, coded_texts)

    def restore(
        self,
        keep_accents: bool,
        language: str | None,
        shelved: dict[int, str],
        defined: dict[int, str],
        texts: dict[str, str],
    ) -> None:
        """Set every attribute from the values that another lexicon's `contents` gave."""
        self.keep_accents = keep_accents
        self.language = language
        self.shelves = {length: Shelf(length, text) for length, text in shelved.items()}
        """The shelves by length, the longest first. Their words are in the codes of `tiling`."""
        self.definitions = defined
        """The list's own definitions: by length, a text with a line for each word of that shelf."""
        self.texts = texts
        """How each phrase is written, by its coded letters."""
        whole = "".join(ligature for ligature in LIGATURES if any(ligature in text for text in shelved.values()))
        self.tiling = tiling_of(language, keep_accents, whole)
        # Each stays the same shelf, so that what is kept on it is not worked out again.
        self._empty_shelves = Memo(Shelf)

    @property
    def contents(self) -> tuple[Any, ...]:
        """The arguments for `restore`: all that it holds, as plain values that are quick to save and load."""
        shelved = {length: shelf.text for length, shelf in self.shelves.items()}
        return self.keep_accents, self.language, shelved, self.definitions, self.texts

    def keeping(self, kept: Mapping[int, int]) -> "Lexicon":
        """Return a narrower lexicon. `kept` has, by length, the mask of the words that stay on that shelf.

        A shelf whose length is not in `kept` stays whole. Those are shared and the new ones are remembered, so what has
        been indexed stays so.
        """
        narrowed = copy(self)
        narrowed.shelves = dict(self.shelves)
        narrowed.definitions = dict(self.definitions)
        for length, mask in kept.items():
            subset = narrowed.shelves[length] = self.shelves[length].subset(mask)
            if self.definitions:
                definitions = self.definitions.get(length, "")
                narrowed.definitions[length] = subset.kept(_definitions_in_subset, definitions, mask)
            if not mask:
                del narrowed.shelves[length]
                narrowed.definitions.pop(length, None)
        return narrowed

    def adding(self, added: Mapping[int, frozenset[str]]) -> "Lexicon":
        """Return a wider lexicon. `added` has, by length, coded words that this one lacks.

        As in `keeping`, the other shelves are shared and the new ones are remembered.
        """
        widened = copy(self)
        shelves = dict(self.shelves)
        widened.definitions = dict(self.definitions)
        for length, words in added.items():
            shelf = shelves[length] = self.shelf(length).with_words(words)
            if self.definitions:
                definitions = self.definitions.get(length, "")
                widened.definitions[length] = shelf.kept(_definitions_with_gaps, definitions, words)
        widened.shelves = {length: shelves[length] for length in sorted(shelves, reverse=True)}
        return widened

    def __len__(self) -> int:
        return sum(map(len, self.shelves.values()))

    def __contains__(self, word: str) -> bool:
        """Return whether the list has a word, which must be folded but not coded."""
        return self.holds(self.tiling.code(word.replace("ς", "σ")))

    def __iter__(self) -> Iterator[str]:
        """Iterate over the folded words in alphabetical order."""
        words = merge(*(shelf.all_words() for shelf in self.shelves.values()))
        return map(self.tiling.decode, words) if self.tiling.is_coded else iter(words)

    def shelf(self, length: int) -> Shelf:
        """Return the shelf of the words with this many tiles, which is empty if there are none."""
        return self.shelves.get(length) or self._empty_shelves[length]

    @property
    def alphabet(self) -> frozenset[str]:
        """The tiles that its words use, as plain text."""
        codes = frozenset().union(*(shelf.alphabet for shelf in self.shelves.values()))
        return frozenset(map(self.tiling.decode, codes))

    def holds(self, coded: str) -> bool:
        """Return whether the list has a word that is already coded."""
        return coded in self.shelf(len(coded))

    def coded_anagrams(self, coded: str) -> list[str]:
        """Return the words that use exactly these tiles, in order. Both the tiles and the words are coded."""
        shelf = self.shelf(len(coded))
        return shelf.words(shelf.spelled_by(Counter(coded)))

    def anagrams(self, letters: str) -> list[str]:
        """Return the words that use exactly these folded letters, in alphabetical order."""
        return self.tiling.plain_each(self.coded_anagrams(self.tiling.code(letters.replace("ς", "σ"))))
