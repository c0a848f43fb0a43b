"""The squares of a grid that a spreadsheet has saved or copied, where an empty square is an empty cell."""

import csv
import re

from solver.board.grid import COLUMNS, EMPTY
from solver.board.premiums import SIZES
from solver.errors import InputError

Rows = list[list[str]]

_LEAST_COLUMNS = SIZES[0] // 2 + 1
"""Enough to reach the centre of the smallest board."""
_NO_TILE = re.compile(r"[._·*★-]?|[DTQ234][LW]S?")
_NUMBER = re.compile(r"([0-9][0-9]?)(?:\.0*)?")
_ADVICE = "Put the column letters above it and the row numbers beside it, or put . in every empty square."


def sheet_cells(lines: list[str]) -> Rows:
    """There are none unless the text is a sheet of mostly short cells."""
    delimiter = max("\t;,", key="".join(lines).count)
    # A line at a time, so that a stray quote cannot swallow the rest.
    rows = [
        [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
        for line in lines
    ]
    cells = [cell for row in rows if len(row) > 1 for cell in row]
    is_sheet = len(cells) >= _LEAST_COLUMNS and 4 * sum(len(cell) < 3 for cell in cells) > 3 * len(cells)
    return rows if is_sheet and max(map(len, rows)) >= _LEAST_COLUMNS else []


def _heading(row: list[str]) -> range | None:
    """The board's columns, if this row names them by letter or by number."""
    cells = [cell.upper() for cell in row]
    for names in (list(COLUMNS), [str(number) for number in range(1, len(COLUMNS) + 1)]):
        if names[0] in cells:
            first = cells.index(names[0])
            count = next((n for n, name in enumerate(names) if cells[first + n : first + n + 1] != [name]), len(names))
            if count >= _LEAST_COLUMNS:
                return range(first, first + count)
    return None


def _is_text(cell: str) -> bool:
    return len(cell.strip("[]")) > 2 and not _NO_TILE.fullmatch(cell) and not _NUMBER.fullmatch(cell)


def _is_remark(row: list[str]) -> bool:
    return bool(row) and _is_text(row[0]) and not any(len(cell) == 1 and cell.isalpha() for cell in row)


def _without_remarks(rows: Rows) -> Rows:
    """A title is above all the tiles, and a footnote below them."""
    used = [place for place, row in enumerate(rows) if any(row) and not _is_remark(row)]
    top, bottom = (used[0], used[-1]) if used else (len(rows) // 2, len(rows) // 2)
    remarks = [place for place, row in enumerate(rows) if _is_remark(row)]
    first = max((place + 1 for place in remarks if place < top), default=0)
    return rows[first : min((place for place in remarks if place > bottom), default=len(rows))]


def _by_number(rows: Rows, column: int) -> Rows | None:
    """Each row in the place that its number gives, if they are numbered in that column."""
    numbered: dict[int, list[str]] = {}
    for row in filter(any, rows):
        if not (number := _NUMBER.fullmatch("".join(row[column : column + 1]))):
            return None
        if int(number[1]) in numbered or not int(number[1]):
            raise InputError("grid", f"The sheet has a row {number[1]} too many. Number its rows from 1.", "mismatch")
        # The number may be on the right too.
        numbered[int(number[1])] = ["" if cell == number[1] else cell for cell in row[column + 1 :]]
    return [numbered.get(number, []) for number in range(1, max(numbered) + 1)] if numbered else None


def _fitted(rows: Rows, size: int) -> Rows | None:
    """As a whole board from the top left, unless that would cut off a tile. Remarks may be on its right."""
    if any(map(any, rows[size:])) or any(cell and not _is_text(cell) for row in rows for cell in row[size:]):
        return None
    return [[cell or EMPTY for cell in (row + [""] * size)[:size]] for row in (rows + [[]] * size)[:size]]


def _centred(rows: Rows, size: int) -> Rows | None:
    """For a sheet that has lost or gained empty rows or columns: the one reading that has a tile on the centre."""
    used = [place for place, row in enumerate(rows) if any(row)]
    widths = set(map(len, rows))
    is_narrow = len(widths) == 1 and max(widths) < size
    # Something may then have been cut from the top or the left too.
    if not used or (len(rows) < size and used[0] == 0) or (is_narrow and any(any(row[:1]) for row in rows)):
        return None
    tops = range(max(0, used[-1] - size + 1), min(used[0], max(0, len(rows) - size)) + 1)
    boards = [_fitted(rows[top : top + size], size) for top in tops]
    centred = [board for board in boards if board and board[size // 2][size // 2] != EMPTY]
    return centred[0] if len(centred) == 1 else None


def sheet_rows(rows: Rows, size: int) -> Rows:
    """From what `sheet_cells` gave. `size` is the one to expect, unless the sheet shows another board's."""
    columns = None
    for place, row in enumerate(rows):
        if columns := _heading(row):
            rows = rows[place + 1 :]
            break
    rows = _without_remarks(rows)
    # A program that writes the cells of an empty row does not also write one as an empty line.
    if any(len(row) > 1 and not any(row) for row in rows) or sum(len(row) > 1 for row in rows) in SIZES:
        rows = [row for row in rows if len(row) > 1 or any(row)]
    left = columns.start if columns else 0
    numbered = _by_number(rows, max(0, left - 1))
    rows = numbered or [row[left:] for row in rows]
    if columns and len(columns) in SIZES:
        # What is beside the named columns is a remark.
        size, rows = len(columns), [row[: len(columns)] for row in rows]
    rows = [["" if _NO_TILE.fullmatch(cell) else cell for cell in row] for row in rows]
    width = max(map(len, rows), default=0)
    is_whole = len(rows) in SIZES and (width == len(rows) or (width > len(rows) and width not in SIZES))
    # A sheet that is saved only as far as its last tiles may have a smaller board's size by chance.
    is_trimmed = is_whole and len(rows) < size and any(rows[-1]) and any(any(row[width - 1 :]) for row in rows)
    if is_whole and (board := (is_trimmed and _centred(rows, size)) or _fitted(rows, len(rows))):
        return board
    # Rows that are all as wide as a board tell which it is.
    for one in [width] if width in SIZES and width > size else [size, *SIZES]:
        if board := _fitted(rows, one) if numbered or (columns and len(rows) == one) else _centred(rows, one):
            return board
    message = (
        f"The sheet has {len(rows)} by {width} cells, so it is not clear where the board of {size} by {size} lies."
    )
    raise InputError("grid", f"{message} {_ADVICE}", "mismatch")
