"""Read the cells of a grid that a spreadsheet has saved or copied, where an empty square is an empty cell.

This module takes away what surrounds the board: column letters, titles, row numbers and remarks. `placing.py` then
finds the board in what is left.
"""

import csv
import re

from solver.board.grid import COLUMNS, EMPTY
from solver.board.premiums import SIZES
from solver.errors import InputError
from solver.notation.placing import Axis, Rows, Sheet

_FEWEST_COLUMNS = SIZES[0] // 2 + 1
"""Enough to reach the centre of the smallest board."""
_LONGEST_TILE = 2
_LEAST_SHARE_SHORT = 0.75
"""More than this share of a board's cells are no longer than a tile. A table of words has fewer."""
_NO_TILE = re.compile(r"[._·*★-]?|[DTQ234][LW]S?")
_NUMBER = re.compile(r"([0-9][0-9]?)(?:\.0*)?")
_COLUMN_NAMES = list(COLUMNS), [str(number) for number in range(1, len(COLUMNS) + 1)]


def _cells_in(line: str, delimiter: str) -> list[str]:
    """Return a line's cells. Each line is read alone, so that a stray quote cannot swallow the rest."""
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]


def sheet_cells(lines: list[str]) -> Rows:
    """Return each line's cells, or no rows unless the text is a sheet of mostly short cells."""
    delimiter = max("\t;,", key="".join(lines).count)
    rows = [_cells_in(line, delimiter) for line in lines]
    if max(map(len, rows), default=0) < _FEWEST_COLUMNS:
        return []
    cells = [cell for row in rows if len(row) > 1 for cell in row]
    short = sum(len(cell) <= _LONGEST_TILE or bool(_NO_TILE.fullmatch(cell)) for cell in cells)
    return rows if short > _LEAST_SHARE_SHORT * len(cells) else []


def _is_text(cell: str) -> bool:
    """Return whether a cell holds words, and not a tile, a premium's label or a row's number."""
    return len(cell.strip("[]")) > _LONGEST_TILE and not _NO_TILE.fullmatch(cell) and not _NUMBER.fullmatch(cell)


def _is_letter(cell: str) -> bool:
    """Return whether a cell holds just one letter."""
    return len(cell) == 1 and cell.isalpha()


def _named_columns(row: list[str]) -> range | None:
    """Return the columns that a row names as A, B, C… or as 1, 2, 3…, or None if it is no such heading."""
    cells = [cell.upper() for cell in row]
    for names in _COLUMN_NAMES:
        if names[0] not in cells:
            continue
        first = cells.index(names[0])
        end = first
        for cell, name in zip(cells[first:], names, strict=False):
            if cell != name:
                break
            end += 1
        if end - first >= _FEWEST_COLUMNS:
            return range(first, end)
    return None


def _below_heading(rows: Rows) -> tuple[Rows, range | None]:
    """Return the rows below the column letters and the columns that those name; or all the rows and None."""
    for place, row in enumerate(rows):
        if columns := _named_columns(row):
            return rows[place + 1 :], columns
    return rows, None


def _is_title(row: list[str]) -> bool:
    """Return whether a row begins with words and has no tile."""
    return bool(row) and _is_text(row[0]) and not any(map(_is_letter, row))


def _without_titles(rows: Rows) -> Rows:
    """Return the rows between the last title above the tiles and the first footnote below them."""
    titles = [place for place, row in enumerate(rows) if _is_title(row)]
    filled = [place for place, row in enumerate(rows) if any(row) and not _is_title(row)]
    # On an empty board, words above the middle are a title and those below it a footnote.
    filled = filled or [len(rows) // 2]
    first = max((place + 1 for place in titles if place < filled[0]), default=0)
    end = min((place for place in titles if place > filled[-1]), default=len(rows))
    return rows[first:end]


def _without_blank_lines(rows: Rows) -> Rows:
    """Return the rows without the lines that are only spacing. In some sheets a blank line is an empty row."""
    with_cells = [row for row in rows if len(row) > 1]
    # A program that writes the cells of an empty row does not also write one as a blank line.
    writes_empty_rows = not all(map(any, with_cells))
    if writes_empty_rows or len(with_cells) in SIZES:
        return [row for row in rows if len(row) > 1 or any(row)]
    return rows


def _by_number(rows: Rows, column: int) -> dict[int, list[str]]:
    """Return the rows by their numbers in a column, without those numbers; or none unless they are all numbered.

    Raise an InputError if a number is repeated, or is 0.
    """
    numbered: dict[int, list[str]] = {}
    for row in filter(any, rows):
        if not (found := _NUMBER.fullmatch(row[column])):
            return {}
        number = int(found[1])
        if number in numbered or not number:
            raise InputError("grid", f"The sheet has a row {number} too many. Number its rows from 1.", "mismatch")
        # The number may be on the right too.
        numbered[number] = ["" if cell in (found[0], found[1]) else cell for cell in row]
    return numbered


def _in_numbered_order(numbered: dict[int, list[str]]) -> Rows:
    """Return each row in the place that its number gives.

    A sheet may leave out all its empty rows. If it has kept any, or lacks just one row, a gap raises an InputError.
    """
    numbers = range(1, max(numbered) + 1)
    missing = [number for number in numbers if number not in numbered]
    has_empty_rows = any(all(map(_NO_TILE.fullmatch, row)) for row in numbered.values())
    if missing and (has_empty_rows or len(missing) == 1):
        raise InputError("grid", f"Row {missing[0]} is missing. Put it back, even if it is empty.", "mismatch")
    return [numbered.get(number, []) for number in numbers]


def _width(rows: Rows, named: range | None, expected: int) -> int:
    """Return how many columns the rows have, leaving out the remarks on their right."""
    cells = [(column, cell) for row in rows for column, cell in enumerate(row) if cell]
    # A letter just past the named columns is a tile that has been pushed off the board.
    if named and len(named) in SIZES and not any(column == len(named) and _is_letter(cell) for column, cell in cells):
        return len(named)
    least_width = len(rows) if len(rows) in SIZES else expected
    board_end = max((column + 1 for column, cell in cells if not _is_text(cell)), default=0)
    remarks = [column for column, _ in cells if column >= max(board_end, least_width)]
    return min(remarks, default=max(map(len, rows), default=0))


def read_sheet(cells: Rows, expected: int) -> Sheet:
    """Return the part of a sheet that may be the board. `expected` is the size of board that is in use."""
    rows, named = _below_heading(cells)
    rows = _without_blank_lines(_without_titles(rows))
    left = named.start if named else 0
    first_filled = min((column for row in rows for column, cell in enumerate(row) if cell), default=0)
    if numbered := _by_number(rows, first_filled):
        rows = _in_numbered_order(numbered)
        left = max(left, first_filled + 1)
    rows = [row[left:] for row in rows]
    width = _width(rows, named, expected)
    squares = {
        (row, column): EMPTY if _NO_TILE.fullmatch(cell) else cell
        for row, line in enumerate(rows)
        for column, cell in enumerate(line[:width])
        if cell
    }
    down = Axis(len(rows), sorted({row for row, _ in squares}), is_labelled=bool(numbered))
    across = Axis(width, sorted({column for _, column in squares}), is_labelled=bool(named))
    # Spreadsheets drop the empty cells past the last filled one, so a trimmed sheet may be smaller than its board.
    is_each_row_trimmed = all(len(row) <= 1 or row[-1] for row in rows) and len(set(map(len, rows))) > 1
    is_trimmed = is_each_row_trimmed or all(axis.ends_filled or axis.is_labelled for axis in (down, across))
    return Sheet(squares, down, across, is_trimmed)
