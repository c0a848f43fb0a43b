"""What people say after what, from data/trigrams.bin: CMU Sphinx's model of English, pruned.

The file is packed as arrays.py describes, and its tables as tables.py does. Words are numbered as in commonness.json;
after them come one number for all unlisted words and one for the edge of the phrase. In order:

    header      the format, and how many numbers there are
    back-offs   for each word, the step for any word after it that the next table lacks
    pairs       a table, by first word and second, of the step from the second's own probability
    back-offs   for each of those pairs, the step for any word after it that the next table lacks
    triples     a table, by pair and third word, of the step from that word's probability after the second alone

A *step* is the logarithm of a ratio of probabilities, stored in half nats above `LEVEL_OF_CHANCE`.
"""

from solver.english.arrays import check_format, unpack
from solver.english.commonness import Commonness
from solver.english.tables import Table

FORMAT = 1
LEVEL_STEPS = 2
LEVEL_OF_CHANCE = 64
_NATS = [(level - LEVEL_OF_CHANCE) / LEVEL_STEPS for level in range(256)]


class Trigrams:
    """Words are given by their numbers."""

    def __init__(self, content: bytes, commonness: Commonness) -> None:
        arrays = unpack(content)
        check_format("trigrams.bin", tuple(next(arrays)), (FORMAT, commonness.edge + 1))
        self._after_word, self._pairs = next(arrays), Table(arrays)
        self._after_pair, self._triples = next(arrays), Table(arrays)

    def pair(self, first: int, second: int) -> float:
        """How much likelier the second is after the first than anywhere, in nats."""
        pair = self._pairs.entry(first, second)
        return _NATS[self._after_word[first] if pair is None else self._pairs.levels[pair]]

    def triple(self, first: int, second: int, third: int) -> float:
        """How much likelier the third is after both than after the second alone."""
        pair = self._pairs.entry(first, second)
        if pair is None:
            return 0.0
        triple = self._triples.entry(pair, third)
        return _NATS[self._after_pair[pair] if triple is None else self._triples.levels[triple]]
