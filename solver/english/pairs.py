"""This reads data/pairs.bin, which says how well two words go together in WordNet's phrases and examples.

The file is packed as arrays.py describes, and its tables as tables.py does. Words are numbered as in trigrams.bin.
In order:

    header      the format, and how many numbers there are
    kinds       each word's grammatical kind
    bases       for each word, 1 + the number of its base form, or 0 if it is its own
    grammar     the lift of each kind before each kind, a square
    then three tables of lifts: of neighbours, of neighbours' bases, and of bases with one word between

A *lift* is how many times likelier than by chance a pair is, stored as a level on a logarithmic scale.
"""

from math import exp, isqrt, log

from solver.english.arrays import check_format, unpack
from solver.english.commonness import Commonness
from solver.english.tables import Table

FORMAT = 2
LEVEL_STEPS = 3
LEVEL_OF_CHANCE = 24
# The weight of each kind of evidence. The first is for any pair at all, so that none is impossible.
_ANYTHING = 0.03
_GRAMMAR = 0.6
_NEIGHBOURS = 0.3
_BASES = 0.1
_ONE_APART = 0.3
# By level, the lift that it stands for.
_LIFTS = [exp((level - LEVEL_OF_CHANCE) / LEVEL_STEPS) for level in range(256)]


def _lift(table: Table, first: int, second: int) -> float:
    """Return a pair's lift in a table, which is 0 if the table lacks it."""
    entry = table.entry(first, second)
    return 0.0 if entry is None else _LIFTS[table.levels[entry]]


class Pairs:
    """Scores pairs of words, which are given by their numbers in `Commonness`."""

    def __init__(self, content: bytes, commonness: Commonness) -> None:
        arrays = unpack(content)
        check_format("pairs.bin", tuple(next(arrays)), (FORMAT, commonness.edge + 1))
        self._kinds = next(arrays)
        self._bases = next(arrays)
        self._grammar = next(arrays)
        self._kind_count = isqrt(len(self._grammar))
        self._neighbours = Table(arrays)
        self._base_neighbours = Table(arrays)
        self._one_apart = Table(arrays)

    def _base(self, word: int) -> int:
        """Return the number of a word's base form, which may be the word itself."""
        return (self._bases[word] or word + 1) - 1

    def is_inflected(self, word: int) -> bool:
        """Return whether a word is a form of another, as took is of take."""
        return bool(self._bases[word])

    def neighbours(self, first: int, second: int) -> float:
        """Return the logarithm of the lift of one word straight after another, from all the evidence."""
        grammar = _LIFTS[self._grammar[self._kinds[first] * self._kind_count + self._kinds[second]]]
        neighbours = _lift(self._neighbours, first, second)
        # "Took off" speaks for "takes off", but only as far as grammar allows the new forms.
        bases = _lift(self._base_neighbours, self._base(first), self._base(second)) * min(grammar, 1)
        return log(_ANYTHING + _GRAMMAR * grammar + _NEIGHBOURS * neighbours + _BASES * bases)

    def one_apart(self, first: int, third: int) -> float:
        """Return the logarithm of the lift of two words with one between them. It is never below 0."""
        return log(1 + _ONE_APART * _lift(self._one_apart, self._base(first), self._base(third)))
