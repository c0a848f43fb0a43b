"""This measures how near a clue is to every sense and every term, by vectors from a sentence encoder.

Of each number of a vector, only the sign is kept. Eight signs make a byte, and the file has one array of the first
bytes of all the senses' vectors, then of their second bytes and so on; then the same for the terms. Last comes the size
of each number of each term's vector, from 0 to `SIZES` - 1, as a clue's vector is the sum of its terms'.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import hypot
from typing import NamedTuple

from solver.crossword.lanes import added

DIMENSIONS = 128
SIZES = 2
_BYTES = DIMENSIONS // 8
# Each byte of a vector adds at most this, so that their sum fits in a byte too.
_MOST_PER_BYTE = 255 // _BYTES


class Closeness(NamedTuple):
    """How near one clue is to each sense and each term, as a byte for each."""

    senses: bytes
    """With one more at the end, for a word that has no sense."""
    terms: bytes
    """With one more at the start, for a word that has no term."""
    deviations: list[float]
    """For each value of a byte, how many standard deviations nearer it is than chance would make it."""


def _sums(numbers: Sequence[float]) -> list[float]:
    """Return, for each value of a byte, the sum of the numbers whose bits it has."""
    sums = [0.0]
    for number in numbers:
        sums += [before + number for before in sums]
    return sums


def _looked_up(columns: Sequence[bytes], tables: Sequence[bytes]) -> bytes:
    """Return the sum of the columns, each translated by its own table."""
    return added(map(bytes.translate, columns, tables), len(columns[0]))


class Nearness:
    """The stored vectors of the senses and the terms. It takes its arrays from the iterator that it is given."""

    def __init__(self, arrays: Iterator[Sequence[int]], term_count: int) -> None:
        self._senses = [bytes(next(arrays)) for _ in range(_BYTES)]
        self._terms = [bytes(next(arrays)) for _ in range(_BYTES)]
        self._sizes = next(arrays)
        self._term_count = term_count

    def _vector(self, term: int) -> list[float]:
        """Return a term's vector, rebuilt from its signs and sizes."""
        signs = [1 if column[term] >> bit & 1 else -1 for column in self._terms for bit in range(8)]
        sizes = self._sizes[term * DIMENSIONS : (term + 1) * DIMENSIONS]
        return [sign * (size + 0.5) for sign, size in zip(signs, sizes, strict=True)]

    def to(self, terms: Iterable[tuple[int, float]]) -> Closeness:
        """Return how near each sense and term is to a clue, which is given as its terms, each with its share of it.

        Nearness counts only as far as the terms that have vectors make up the clue.
        """
        vector = [0.0] * DIMENSIONS
        known = 0.0
        for term, weight in terms:
            if term < len(self._terms[0]):
                vector = [so_far + weight * number for so_far, number in zip(vector, self._vector(term), strict=True)]
                known += weight
        if not (length := hypot(*vector)):
            return Closeness(bytes(len(self._senses[0]) + 1), bytes(self._term_count + 1), [0.0] * 256)
        sums = [_sums(vector[start : start + 8]) for start in range(0, DIMENSIONS, 8)]
        lows = list(map(min, sums))
        step = max(max(table) - low for table, low in zip(sums, lows, strict=True)) / _MOST_PER_BYTE
        tables = [
            bytes([int((total - low) / step + 0.5) for total in table]) for table, low in zip(sums, lows, strict=True)
        ]
        # A number counts for the product where its bit is set, and against it where it is not.
        lowest_product = 2 * sum(lows) - sum(vector)
        deviations = [known * (lowest_product + 2 * step * value) / length for value in range(256)]
        neutral = bytes([min(range(256), key=lambda value: abs(deviations[value]))])
        near_terms = (neutral + _looked_up(self._terms, tables)).ljust(self._term_count + 1, neutral)
        return Closeness(_looked_up(self._senses, tables) + neutral, near_terms, deviations)
