"""This reads data/trigrams.bin, which says how likely a word is after others. It is CMU Sphinx's model, pruned.

The file is packed as arrays.py describes, and its tables as tables.py does. Words are numbered as in commonness.json;
after them come one number for all unlisted words and one for the edge of the phrase. In order:

    header      the format, and how many numbers there are
    back-offs   for each word, the step for any word after it that the next table lacks
    pairs       a table, by first word and second, of the step from the second's own probability
    back-offs   for each of those pairs, the step for any word after it that the next table lacks
    triples     a table, by pair and third word, of the step from that word's probability after the second alone

A *step* is the logarithm of a ratio of probabilities, stored in half nats above `LEVEL_OF_CHANCE`.
"""

from collections.abc import Sequence

from solver.english.arrays import check_format, unpack
from solver.english.commonness import Commonness
from solver.english.tables import Table

FORMAT = 1
LEVEL_STEPS = 2
LEVEL_OF_CHANCE = 64
# By level, the step that it stands for. A nat is the unit of a natural logarithm.
_NATS = [(level - LEVEL_OF_CHANCE) / LEVEL_STEPS for level in range(256)]


class Trigrams:
    """Scores runs of two or three words, which are given by their numbers in `Commonness`."""

    def __init__(self, content: bytes, commonness: Commonness) -> None:
        arrays = unpack(content)
        check_format("trigrams.bin", tuple(next(arrays)), (FORMAT, commonness.edge + 1))
        self._word_back_offs = next(arrays)
        self._pairs = Table(arrays)
        self._pair_back_offs = next(arrays)
        self._triples = Table(arrays)

    def pair(self, first: int, second: int) -> float:
        """Return how much likelier the second word is after the first than anywhere, in nats."""
        pair = self._pairs.entry(first, second)
        return _NATS[self._word_back_offs[first] if pair is None else self._pairs.levels[pair]]

    def following(self, first: int) -> Sequence[int]:
        """Return the words that the model has seen after this one."""
        return self._pairs.columns(first)

    def triple(self, first: int, second: int, third: int) -> float:
        """Return how much likelier the third word is after both than after the second alone, in nats."""
        pair = self._pairs.entry(first, second)
        if pair is None:
            return 0.0
        triple = self._triples.entry(pair, third)
        return _NATS[self._pair_back_offs[pair] if triple is None else self._triples.levels[triple]]
