"""The tiles on a board, and how a grid and its squares are written."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from math import isqrt
from string import ascii_uppercase
from typing import NamedTuple

from solver.errors import InputError, counted, quoted
from solver.tiles.letters import is_letter
from solver.tiles.tiling import Tiling

EMPTY = "."
COLUMNS = ascii_uppercase
_MAX_TYPED = 5_000
_PLAIN_ROW = re.compile("[.A-Za-z]+")
_CELL = re.compile(r"\[\w\w?\]|\S")
# As other programs print a board: a line of column letters, and rows with a number or bars around them.
_FRAME = re.compile(r"[\s|+=-]*(?:A +B +C(?: +[D-Z])+)?[\s|+=]*")
_ROW_LABEL = re.compile(r"^\s*\d{0,2}[\s|:]*|[\s|]*\d{0,2}\s*$")
_ALSO_EMPTY = str.maketrans({"_": EMPTY, "·": EMPTY, "…": EMPTY * 3, "|": " ", ",": " ", "\ufeff": ""})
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


def read_cells(text: str, tiling: Tiling) -> list[tuple[str, bool]]:
    """Each square's code, and whether it is written small. Raises a ValueError that holds what is no tile."""
    cells = []
    for cell in _CELL.findall(unicodedata.normalize("NFC", text)):
        face = cell.strip("[]")
        letter = tiling.code(tiling.fold(face))
        if cell != EMPTY and not (len(letter) == 1 and all(map(is_letter, face))):
            raise ValueError(cell)
        cells.append((letter, face.islower()))
    return cells


def _read_row(number: int, row: str, tiling: Tiling, size: int) -> list[tuple[str, bool]]:
    try:
        cells = read_cells(_ROW_LABEL.sub("", row).translate(_ALSO_EMPTY), tiling)
    except ValueError as error:
        message = f"Row {number} has {quoted(error.args[0])}, which is no tile. Use a letter, or . for an empty square."
        raise InputError("grid", message, "not_a_letter") from None
    if len(cells) != size:
        message = f"Row {number} has {counted(len(cells), 'square')}. Give it {size}, with . for an empty one."
        raise InputError("grid", message, "mismatch")
    return cells


def read_grid(grid: str | Sequence[str], tiling: Tiling, size: int) -> Grid:
    """From its rows, or one text that has them. A grid with no capitals has no blanks."""
    text = grid if isinstance(grid, str) else "\n".join(grid)
    if len(text) > _MAX_TYPED:
        raise InputError("grid", f"That is too long for a grid. Give {size} rows of {size} squares.", "over_limit")
    rows = text.replace("\ufeff", "").splitlines()
    if list(map(len, rows)) == [size] * size and not tiling.is_coded and all(map(_PLAIN_ROW.fullmatch, rows)):
        written = "".join(rows)
        letters, small = written.lower(), [found.start() for found in re.finditer("[a-z]", written)]
    else:
        if not (rows := [row for row in rows if not _FRAME.fullmatch(row)]):
            return empty_grid(size)
        cells = [cell for number, row in enumerate(rows[:size], 1) for cell in _read_row(number, row, tiling, size)]
        if len(rows) != size:
            wrong = f"Row {len(rows) + 1} is missing" if len(rows) < size else f"Row {size + 1} is one too many"
            raise InputError("grid", f"{wrong}. A grid has {size} rows.", "mismatch")
        letters, small = (
            "".join(letter for letter, _ in cells),
            [at for at, (_, is_small) in enumerate(cells) if is_small],
        )
    return Grid(letters, frozenset(small if len(small) + letters.count(EMPTY) < size**2 else ()))
