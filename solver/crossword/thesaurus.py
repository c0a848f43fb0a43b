"""This reads what words mean, and what is near what, from data/definitions/clues.bin. english/arrays.py unpacks it.

A *sense* is a set of synonyms. A *term* is a word with all its forms, and the commonest terms have vectors. A *row* is
one sense of one word, name or phrase. The arrays, in order:

    header      the format; the number of senses and of terms; the longest word's length; the first description
    words       for each length from 1: the first letters of its words, names and phrases, then their second and so on
    terms       for each of those, 1 + its term's number, or 0
    tiers       for each of those, how often grids use it, from 1 to `TOP_TIER`, or 0 if it has no description
    counts      how many rows each has
    senses      for each row, its sense
    kinds       for each row, the place of its `SenseKind` in `KINDS`
    defining    a table (english/tables.py), by term, of the senses that have it in their definition or in a synonym
    linked      a table, by sense, of its neighbours: what it is a kind or a part of, and the like
    then the arrays that descriptions.py describes
    then the vectors of the senses and of the terms, as nearness.py describes
"""

from array import array
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, product
from typing import NamedTuple

from solver.crossword.descriptions import Descriptions
from solver.crossword.nearness import Nearness
from solver.english.arrays import check_format, unpack
from solver.english.tables import Table
from solver.index.shelf import Shelf

FILE = "definitions/clues.bin"
FORMAT = 2
ANY_PART = "any"
"""The part of speech of a name, a phrase or the like, which need not agree with the clue."""
PARTS = ("noun", "verb", "adj", "adv", ANY_PART)
INFLECTIONS = ("", "s", "ed", "ing", "er")
RANKS = 6
"""How many ranks a dictionary's senses have. The two below stand in a rank's place for the other senses."""
DESCRIBED = RANKS
SAID = RANKS + 1
"""For a phrase of two common words, whose one sense is just what it says."""
TOP_TIER = 3


class SenseKind(NamedTuple):
    """How a word has a sense: as what part of speech, with what ending, and how usually."""

    part: str
    inflection: str
    rank: int
    """From 0 for the word's usual sense, or `DESCRIBED` or `SAID`."""


KINDS = [SenseKind(*traits) for traits in product(PARTS, INFLECTIONS, range(SAID + 1))]


class ThesaurusEntry(NamedTuple):
    """What the thesaurus has for one word: the number of its term, if it has one, and its rows."""

    term: int | None
    rows: list[tuple[int, SenseKind]]
    """Each sense, and how the word has it."""


def _shelf(length: int, letters: bytes) -> Shelf:
    """Return a shelf of the words whose letters are stored by position: all the first letters, then the second."""
    size = len(letters) // length
    text = bytearray(b"\n" * size * (length + 1))
    for place in range(length):
        text[place :: length + 1] = letters[place * size : (place + 1) * size]
    return Shelf(length, text[:-1].decode())


class Thesaurus:
    """The file's arrays, under the names above. Words are numbered by length, and then by place."""

    def __init__(self, content: bytes) -> None:
        arrays = unpack(content)
        found, self.sense_count, term_count, longest, first_description = next(arrays)
        check_format(FILE, found, FORMAT)
        self._shelves = [Shelf(0), *(_shelf(length + 1, bytes(next(arrays))) for length in range(longest))]
        self._firsts = list(accumulate(map(len, self._shelves), initial=0))
        self.terms, self.tiers, self.counts, self.senses, self.kinds = (next(arrays) for _ in range(5))
        self.starts = array("I", accumulate(self.counts, initial=0))
        """By a word's number, its first row."""
        self.defining = Table(arrays)
        self.linked = Table(arrays)
        self.descriptions = Descriptions(arrays, first_description)
        self.nearness = Nearness(arrays, term_count)

    def of_length(self, length: int) -> tuple[Sequence[str], int]:
        """Return the words of one length, and the number of the first."""
        return (self._shelves[length].all_words(), self._firsts[length]) if length < len(self._shelves) else ([], 0)

    def entry(self, letters: str) -> ThesaurusEntry:
        """Return the entry for a word, or for a phrase run together. It is empty if the thesaurus lacks the word."""
        place = self._shelves[len(letters)].place_of(letters) if len(letters) < len(self._shelves) else None
        if place is None:
            return ThesaurusEntry(None, [])
        word = self._firsts[len(letters)] + place
        rows = range(self.starts[word], self.starts[word + 1])
        term = self.terms[word] - 1 if self.terms[word] else None
        return ThesaurusEntry(term, [(self.senses[row], KINDS[self.kinds[row]]) for row in rows])


@cache
def thesaurus_from(read: Callable[[str], bytes]) -> Thesaurus:
    """Return the thesaurus, loading it on first use with `read`, which gives a data file's bytes."""
    return Thesaurus(read(FILE))
