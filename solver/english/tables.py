"""This packs and reads sparse tables of small numbers, or *levels*, such as how well each word follows another.

A table is three arrays, packed as arrays.py describes:

sizes       how many entries each row has
gaps        each row's columns, as differences between their numbers
levels      a byte for each entry
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from solver.memo import Memo


def table_arrays(levels: Mapping[tuple[int, int], int], rows: int) -> list[list[int]]:
    """Return the three arrays of a table that has this many rows, and these levels by (row, column)."""
    sizes = [0] * rows
    gaps = []
    before = 0
    for row, column in sorted(levels):
        gaps.append(column - before if sizes[row] else column)
        sizes[row] += 1
        before = column
    return [sizes, gaps, [levels[entry] for entry in sorted(levels)]]


class Table:
    """A sparse table, made from a file's next three arrays. A row is unpacked when it is first asked for."""

    def __init__(self, arrays: Iterator[Sequence[int]]) -> None:
        starts = self._starts = array("I", accumulate(next(arrays), initial=0))
        gaps = next(arrays)
        self.levels = next(arrays)
        self._columns = Memo[int, Sequence[int]](
            lambda row: array("I", accumulate(gaps[starts[row] : starts[row + 1]]))
        )

    def columns(self, row: int) -> Sequence[int]:
        """Return the columns in which a row has an entry, in order."""
        return self._columns[row]

    def entry(self, row: int, column: int) -> int | None:
        """Return the index in `levels` of the entry at a row and a column, or None if there is none."""
        columns = self._columns[row]
        place = bisect_left(columns, column)
        return self._starts[row] + place if place < len(columns) and columns[place] == column else None
