"""This reads the names and phrases that crosswords use from data/names.txt, which has one a line, as it is written."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from solver.index.shelf import Shelf

_PUNCTUATION = str.maketrans("", "", " .'-")


class WithNames(NamedTuple):
    """A shelf to which names have been added."""

    shelf: Shelf
    """A list's words of one length, and the names whose letters run to that length."""
    texts: dict[str, str]
    """How each name is written, unless its letters are a word of the list."""


class Names:
    """The names and phrases, by how many letters they have. `lengths` are the lengths that there are."""

    def __init__(self, content: bytes) -> None:
        text = content.decode()
        self._texts: defaultdict[int, dict[str, str]] = defaultdict(dict)
        for letters, written in zip(text.translate(_PUNCTUATION).lower().split(), text.splitlines(), strict=True):
            self._texts[len(letters)][letters] = written
        self.lengths = frozenset(self._texts)

    def _join(self, shelf: Shelf) -> WithNames:
        """Return a new shelf that has a shelf's words and the names of that length."""
        words = shelf.all_words()
        listed = set(words)
        texts = {letters: text for letters, text in self._texts[shelf.length].items() if letters not in listed}
        return WithNames(Shelf(shelf.length, "\n".join(sorted([*words, *texts]))), texts)

    def written(self, length: int) -> Mapping[str, str]:
        """Return how each name or phrase of so many letters is written, even if a list has those letters as a word."""
        return self._texts.get(length, {})

    def added_to(self, shelf: Shelf) -> WithNames:
        """Return a shelf with the names of its length added. It is made once for each shelf."""
        return shelf.kept(self._join)
