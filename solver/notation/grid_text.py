"""Read a position from text, in whichever form it is written.

The forms are a CGP line (cgp.py), typed or printed rows (rows.py) and a spreadsheet's cells (sheets.py). A *pair* is a
tile of two letters, such as the Spanish CH, which a grid writes in brackets.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from solver.board.game import Game
from solver.board.grid import EMPTY, Grid, empty_grid, read_cell, square_name
from solver.board.premiums import SIZES
from solver.errors import InputError, counted, quoted
from solver.notation.cgp import Cgp, read_cgp
from solver.notation.declared import Declared, choose_game, foreign_tile, read_declared
from solver.notation.decoding import UNREADABLE
from solver.notation.placing import Rows, place_board, placement_warnings
from solver.notation.rows import dashed_rows, is_column_letters, is_mostly_empty, printed_rows, typed_rows
from solver.notation.sheets import read_sheet, sheet_cells
from solver.tiles.games import GAMES
from solver.tiles.letters import BLANK
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_letters

_MAX_CHARACTERS = 20_000
# A line of a few full stops may be only an ellipsis.
_LONGEST_ELLIPSIS = 3
_PLAIN_ROW = re.compile("[.A-Za-z]+")


class NoGridError(InputError):
    """The text is something else altogether, and not a grid with a fault."""


class WrittenPosition(NamedTuple):
    """A position as a text gives it, before it is checked against a game."""

    grid: Grid | None
    """None for the empty board, of any size."""
    rack: str = ""
    """The rack of a CGP line, as it is written."""
    declared: Declared = Declared()
    warnings: Sequence[str] = ()
    """About what it declares, and how it was read."""

    def grid_for(self, game: Game) -> Grid:
        """Return the grid to play this game on. Raise an InputError if it is of another size than the game's board."""
        if not self.grid or self.grid.size == game.size:
            return self.grid or empty_grid(game.size)
        size = self.grid.size
        other_game = game_of_size(self.grid.size, game.lexicon.tiling)
        if game.size != len(game.rules.premiums):
            advice = f"Give a layout of {size} rows, or none."
        elif other_game in game.lexicon.tiling.plain_sets:
            advice = choose_game(other_game)
        else:
            advice = "It has no tiles in this language."
        label = GAMES[other_game].label
        message = f"That grid has {size} rows, as in {label}, but this board has {game.size}. {advice}"
        raise InputError("grid", message, "mismatch")

    def rack_for(self, game: Game) -> str:
        """Return the rack as tiles. Raise an InputError if this game can have no such rack."""
        try:
            return read_letters(
                self.rack, "grid", game.tile_set.rack_size, game.lexicon.tiling, symbols=BLANK, loose=True
            )
        except InputError as error:
            raise InputError("grid", f"The line’s rack is {quoted(self.rack)}. {error.message}", error.code) from None


def game_of_size(size: int, tiling: Tiling) -> str:
    """Return the name of a game whose board has this size: one that the language has, if there is any."""
    return next(name for name in (*tiling.plain_sets, *GAMES) if len(GAMES[name].premiums) == size)


def _pair_advice(pair: str) -> str:
    return f"If {pair.upper()} is one tile, write it as [{pair.upper()}]."


def split_pair_warnings(grid: Grid, tiling: Tiling) -> list[str]:
    """Return a warning for each two-letter tile that seems to be written on two squares."""
    warnings = []
    for pair in tiling.pairs:
        for down in (False, True):
            for number, line in enumerate(grid.lines(down)):
                if (place := line.find(tiling.code_letters(pair))) >= 0:
                    square = place * grid.size + number if down else number * grid.size + place
                    at = square_name(square, down, grid.size)
                    warnings.append(f"{pair.upper()} at {at} is on two squares. {_pair_advice(pair)}")
    return warnings


def _read_row(number: int, row: list[str], tiling: Tiling, size: int) -> list[tuple[str, bool]]:
    """Return each square's letter, and whether it is written small. Raise an InputError for a wrong tile or length."""
    cells = []
    for written in row:
        if UNREADABLE in written:
            message = f"Row {number} has a character that is not UTF-8. Save the file again as UTF-8."
            raise InputError("grid", message, "wrong_encoding")
        if not (cell := read_cell(written, tiling)):
            message = f"Row {number} has {quoted(written)}, which is no tile. Use a letter, or . for an empty square."
            foreign = foreign_tile(written, tiling)
            raise InputError("grid", f"Row {number}: {foreign}." if foreign else message, "not_a_letter")
        cells.append(cell)
    if len(cells) != size:
        letters = "".join(letter for letter, _ in cells)
        split = [pair for pair in tiling.pairs if len(cells) > size and tiling.code_letters(pair) in letters]
        advice = _pair_advice(split[0]) if split else f"Give it {size}, with . for an empty one."
        raise InputError("grid", f"Row {number} has {counted(len(cells), 'square')}. {advice}", "mismatch")
    return cells


def _check_numbers(numbers: Sequence[int], size: int) -> None:
    """Raise an InputError if the rows' own numbers show that one is missing or out of place."""
    if not numbers:
        return
    # Some people count from 0, or from the bottom.
    counting = list(range(min(numbers), min(numbers) + size))
    if list(numbers) in (counting, counting[::-1]):
        return
    if missing := [number for number in range(1, size + 1) if number not in numbers]:
        raise InputError("grid", f"Row {missing[0]} is missing. A grid of this width has {size} rows.", "mismatch")
    for place, number in enumerate(numbers[:size], 1):
        if number != place:
            raise InputError(
                "grid", f"Row {number} is where row {place} should be. Give each once, in order.", "mismatch"
            )


def _grid_of(rows: Rows, tiling: Tiling, size: int, numbers: Sequence[int] = ()) -> Grid:
    """Return the grid that has these squares. It is of another board's size if most of its rows are."""
    size = next((other for other in SIZES if 2 * sum(len(row) == other for row in rows) > len(rows)), size)
    _check_numbers(numbers, size)
    cells = [cell for number, row in enumerate(rows[:size], 1) for cell in _read_row(number, row, tiling, size)]
    if len(rows) != size:
        wrong = f"Row {len(rows) + 1} is missing" if len(rows) < size else f"Row {size + 1} is one too many"
        message = f"{wrong}. A grid of this width has {size} rows, and this one has {len(rows)}."
        raise InputError("grid", message, "mismatch")
    small = frozenset(square for square, (_, is_small) in enumerate(cells) if is_small)
    return Grid("".join(letter for letter, _ in cells), small)


def _is_plain(lines: list[str], tiling: Tiling, size: int) -> bool:
    """Return whether the lines are a board's squares and nothing else, as the page sends them with every key."""
    if tiling.is_coded or list(map(len, lines)) != [size] * size:
        return False
    return all(map(_PLAIN_ROW.fullmatch, lines)) and not any(map(is_column_letters, (lines[0], lines[-1])))


def _read_lines(lines: list[str], tiling: Tiling, size: int) -> tuple[Grid, list[str]]:
    """Return the grid in whichever form the lines have, and any warnings about how it was read."""
    if _is_plain(lines, tiling, size):
        written = "".join(lines)
        return Grid(written.lower(), frozenset([found.start() for found in re.finditer("[a-z]", written)])), []
    typed = typed_rows(lines, size)
    try:
        return _grid_of(typed.rows, tiling, size, typed.numbers), []
    except InputError:
        if printed := printed_rows(lines):
            return _grid_of(printed.rows, tiling, size, printed.numbers), []
        # Where the empty squares are written out, the commas are only spacing and the fault is a real one.
        if sum(map(is_mostly_empty, typed.rows)) <= size // 2 and (cells := sheet_cells(lines)):
            sheet = read_sheet(cells, size)
            placement = place_board(sheet, size)
            return _grid_of(sheet.board(placement), tiling, size), placement_warnings(sheet, placement)
        if any(len(row) > _LONGEST_ELLIPSIS and is_mostly_empty(row) for row in typed.rows):
            raise
    if dashed := dashed_rows(lines, size):
        return _grid_of(dashed.rows, tiling, size, dashed.numbers), []
    message = f"That has no rows of squares. Give {size} rows of {size}, with . for an empty square, or a CGP line."
    raise NoGridError("grid", message, "mismatch")


def _cgp_position(cgp: Cgp, tiling: Tiling, size: int) -> WrittenPosition:
    """Return a CGP line's position. Raise an InputError if it is in another language, or its rows are wrong."""
    declared = read_declared(cgp.declarations, tiling, "grid")
    for cell in dict.fromkeys([*(cell for row in cgp.rows for cell in row), *cgp.rack]):
        if foreign := foreign_tile(cell, tiling):
            raise InputError("grid", f"{foreign}.", "mismatch")
    return WrittenPosition(_grid_of(cgp.rows, tiling, size), cgp.rack, declared, declared.warnings)


def read_grid(grid: str | Sequence[str], tiling: Tiling, size: int, as_written: bool = False) -> WrittenPosition:
    """Return the position in some rows, or in one text that has them. Raise an InputError if it is not clear.

    It is expected to be of `size`, but may be of another board's. A grid with no capitals has no blanks,
    unless it is taken `as_written` or is a CGP line.
    """
    text = grid if isinstance(grid, str) else "\n".join(grid)
    if len(text) > _MAX_CHARACTERS:
        raise NoGridError("grid", f"That is too long for a grid. Give {size} rows of {size} squares.", "over_limit")
    text = unicodedata.normalize("NFC", text.replace("\ufeff", ""))
    if not text.strip(" \r\n"):
        return WrittenPosition(None)
    if "/" in text and (cgp := read_cgp(text)):
        return _cgp_position(cgp, tiling, size)
    parsed, warnings = _read_lines(text.splitlines(), tiling, size)
    has_capitals = len(parsed.blanks) + parsed.letters.count(EMPTY) < len(parsed.letters)
    return WrittenPosition(parsed if has_capitals or as_written else Grid(parsed.letters), warnings=warnings)
