"""A grid is the tiles that are on a board. This file also reads and writes its tiles and the names of its squares.

A tile's *code* is the one character that stands for it, even if it has two letters, as Spanish CH does.
"""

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
"""Matches one square as it is written: a character, or a tile in brackets such as `[CH]`."""
_ACROSS_NAME = re.compile(r"(?P<row>\d\d?)(?P<column>[A-Z])")
_DOWN_NAME = re.compile(r"(?P<column>[A-Z])(?P<row>\d\d?)")
_TOO_LONG_FOR_A_NAME = 10
"""Text of this length is no square's name, even with spaces around it."""


class Tile(NamedTuple):
    """A tile on a square. The `letter` of a blank is the one that it stands for."""

    square: int
    """Squares are numbered from 0, row by row."""
    letter: str
    is_blank: bool


class Grid(NamedTuple):
    """The tiles on a square board."""

    letters: str
    """For each square, the code of its tile or `EMPTY`."""
    blanks: frozenset[int] = frozenset()
    """The squares whose tiles are blanks."""

    @property
    def size(self) -> int:
        """How many squares each side has."""
        return isqrt(len(self.letters))

    def lines(self, down: bool) -> list[str]:
        """Return the letters of each row, or with `down` of each column."""
        letters = self.letters
        size = self.size
        return [letters[n::size] if down else letters[n * size : (n + 1) * size] for n in range(size)]

    def with_tiles(self, tiles: Iterable[Tile]) -> "Grid":
        """Return a new grid that has these tiles too."""
        letters = list(self.letters)
        blanks = set(self.blanks)
        for square, letter, is_blank in tiles:
            letters[square] = letter
            if is_blank:
                blanks.add(square)
        return Grid("".join(letters), frozenset(blanks))

    def word_through(self, square: int, down: bool) -> range:
        """Return the squares of the unbroken run of tiles, across or down, that the tile on a square is in."""
        size = self.size
        row, column = divmod(square, size)
        place = row if down else column
        step = size if down else 1
        line = self.letters[square - place * step :: step][:size]
        first = line.rfind(EMPTY, 0, place) + 1
        end = (line + EMPTY).index(EMPTY, place)
        return range(square + (first - place) * step, square + (end - place) * step, step)

    def written(self, squares: Iterable[int], tiling: Tiling) -> str:
        """Return the text of some squares, with a capital for a tile and a small letter for a blank."""
        return "".join([written_tile(self.letters[square], square in self.blanks, tiling) for square in squares])

    def rows(self, tiling: Tiling) -> list[str]:
        """Return the text of each row, as `written` gives it."""
        size = self.size
        return [self.written(range(start, start + size), tiling) for start in range(0, size**2, size)]


def empty_grid(size: int) -> Grid:
    """Return a grid of `size` by `size` squares that has no tiles."""
    return Grid(EMPTY * size**2)


def written_tile(letter: str, is_blank: bool, tiling: Tiling) -> str:
    """Return the text of one tile: a capital, or a small letter for a blank."""
    return tiling.typed(letter) if is_blank else tiling.capital_tiles[letter]


@cache
def square_name(square: int, down: bool, size: int) -> str:
    """Return the name of the square on which a word starts: `8D` if it reads across, and `D8` if it reads down."""
    row, column = divmod(square, size)
    return f"{COLUMNS[column]}{row + 1}" if down else f"{row + 1}{COLUMNS[column]}"


def read_square(text: str, size: int) -> tuple[int, bool] | None:
    """Return the square that a name such as `8D` means and whether it reads down, or None if there is no such one."""
    if len(text) >= _TOO_LONG_FOR_A_NAME:
        return None
    name = text.strip().upper()
    down = _DOWN_NAME.fullmatch(name)
    parts = down or _ACROSS_NAME.fullmatch(name)
    if not parts:
        return None
    row, column = int(parts["row"]) - 1, COLUMNS.index(parts["column"])
    if not (0 <= row < size and column < size):
        return None
    return row * size + column, bool(down)


def read_cell(cell: str, tiling: Tiling) -> tuple[str, bool] | None:
    """Return the code of a written square and whether it is a small letter, or None unless it is a tile or empty."""
    face = cell.strip("[]")
    letter = tiling.code(tiling.fold(face))
    if cell == EMPTY or (len(letter) == 1 and all(map(is_letter, face))):
        return letter, face.islower()
    return None
