"""Sparse tables of small numbers, such as how well each word follows another. A table is three packed arrays:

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
    """The arrays for a table that has these levels, by row and column."""
    sizes, gaps = [0] * rows, []
    before = 0
    for row, column in sorted(levels):
        gaps.append(column - before if sizes[row] else column)
        sizes[row] += 1
        before = column
    return [sizes, gaps, [levels[entry] for entry in sorted(levels)]]


class Table:
    """A row is unpacked when it is first asked for."""

    def __init__(self, arrays: Iterator[Sequence[int]]) -> None:
        starts = self._starts = array("I", accumulate(next(arrays), initial=0))
        gaps, self.levels = next(arrays), next(arrays)
        self._columns = Memo[int, Sequence[int]](
            lambda row: array("I", accumulate(gaps[starts[row] : starts[row + 1]]))
        )

    def columns(self, row: int) -> Sequence[int]:
        return self._columns[row]

    def entry(self, row: int, column: int) -> int | None:
        """Its place in `levels`, if the table has it."""
        columns = self._columns[row]
        place = bisect_left(columns, column)
        return self._starts[row] + place if place < len(columns) and columns[place] == column else None
