"""The tiles on a board, and how its squares are written."""

import re
from collections.abc import Iterable
from functools import cache
from math import isqrt
from string import ascii_uppercase
from typing import NamedTuple

from solver.tiles.letters import is_letter
from solver.tiles.tiling import Tiling

EMPTY = "."
COLUMNS = ascii_uppercase
CELL = re.compile(r"\[\w\w?\]|\S")
"""One square as it is written."""
_SQUARE = re.compile(r"(?P<across>\d\d?)([A-Z])|([A-Z])(?P<down>\d\d?)")


class Tile(NamedTuple):
    square: int
    """From 0, row by row."""
    letter: str
    is_blank: bool


class Grid(NamedTuple):
    letters: str
    """Each square's tile, as its code."""
    blanks: frozenset[int] = frozenset()

    @property
    def size(self) -> int:
        return isqrt(len(self.letters))

    def lines(self, down: bool) -> list[str]:
        letters, size = self.letters, self.size
        return [letters[n::size] if down else letters[n * size : (n + 1) * size] for n in range(size)]

    def with_tiles(self, tiles: Iterable[Tile]) -> "Grid":
        letters, blanks = list(self.letters), set(self.blanks)
        for square, letter, is_blank in tiles:
            letters[square] = letter
            blanks |= {square} if is_blank else set()
        return Grid("".join(letters), frozenset(blanks))

    def word_through(self, square: int, down: bool) -> range:
        """The squares of the unbroken run of tiles that this one is in."""
        size = self.size
        row, column = divmod(square, size)
        place, step = (row, size) if down else (column, 1)
        line = self.letters[square - place * step :: step][:size]
        first, end = line.rfind(EMPTY, 0, place) + 1, (line + EMPTY).index(EMPTY, place)
        return range(square + (first - place) * step, square + (end - place) * step, step)

    def written(self, squares: Iterable[int], tiling: Tiling) -> str:
        """A capital is a tile, and a small letter a blank."""
        return "".join([written_tile(self.letters[square], square in self.blanks, tiling) for square in squares])

    def rows(self, tiling: Tiling) -> list[str]:
        size = self.size
        return [self.written(range(start, start + size), tiling) for start in range(0, size**2, size)]


def empty_grid(size: int) -> Grid:
    return Grid(EMPTY * size**2)


def written_tile(letter: str, is_blank: bool, tiling: Tiling) -> str:
    return tiling.typed(letter) if is_blank else tiling.capital_tiles[letter]


@cache
def square_name(square: int, down: bool, size: int) -> str:
    """`8D` reads across, and `D8` down."""
    row, column = divmod(square, size)
    return f"{COLUMNS[column]}{row + 1}" if down else f"{row + 1}{COLUMNS[column]}"


def read_square(text: str, size: int) -> tuple[int, bool] | None:
    """The square, and whether it is written as reading down."""
    named = _SQUARE.fullmatch(text.strip().upper()) if len(text) < 10 else None
    row = int(named["across"] or named["down"]) if named else 0
    if not named or not 1 <= row <= size or (column := COLUMNS.index(named[2] or named[3])) >= size:
        return None
    return (row - 1) * size + column, bool(named["down"])


def read_cell(cell: str, tiling: Tiling) -> tuple[str, bool] | None:
    """A square's code and whether it is written small, or nothing if it is neither a tile nor empty."""
    face = cell.strip("[]")
    letter = tiling.code(tiling.fold(face))
    return (letter, face.islower()) if cell == EMPTY or (len(letter) == 1 and all(map(is_letter, face))) else None
