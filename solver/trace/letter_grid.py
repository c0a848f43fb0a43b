"""This reads a letter grid as people type or paste one. A square's *face* is its letters, which are none for a hole."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import normalize

from solver.errors import InputError, counted, quoted
from solver.tiles.letters import is_word
from solver.tiles.tiling import Tiling

MAX_SQUARES = 100
_MAX_CHARACTERS = 20 * MAX_SQUARES
_BETWEEN_ROWS = re.compile(r"[\r\n/]+")
_BETWEEN_SQUARES = re.compile(r"[\s,;|]+")
_SQUARE = re.compile(r"\[[^\[\]]+\]|.")
_HOLES = set(".-_#")
_LONGEST_SPACED_FACE = 2
# The width of a grid that comes as one run of so many squares. Strands has 48.
_WIDTHS = {9: 3, 16: 4, 25: 5, 36: 6, 48: 6}


class LetterGrid(NamedTuple):
    """The faces of a grid's squares, row by row, and how many of them make a row."""

    faces: list[str]
    width: int


def _pieces_of(line: str) -> list[str]:
    """Return the parts of a line that spaces, commas or the like stand between."""
    # Phone keyboards make one sign of three full stops.
    return list(filter(None, _BETWEEN_SQUARES.split(line.replace("…", "..."))))


def _is_spaced(pieces: list[str]) -> bool:
    """Return whether a line's pieces are its squares, as in "T A Qu E"."""
    is_short = all(len(piece) <= _LONGEST_SPACED_FACE or _SQUARE.fullmatch(piece) for piece in pieces)
    return len(pieces) > 1 and is_short and any(len(piece) == 1 for piece in pieces)


def _face(typed: str, tiling: Tiling) -> str:
    """Return a typed square's face. Raise InputError if it is neither letters nor a hole."""
    if typed in _HOLES:
        return ""
    face = tiling.fold(typed[1:-1] if len(typed) > 2 and typed[0] == "[" else typed)
    if not is_word(face):
        raise InputError("grid", f"{quoted(typed)} is not a letter. Use a full stop for a hole.", "not_a_letter")
    return face


def _typed_rows(text: str) -> list[list[str]]:
    """Return each row's squares as they are typed. On a single line, as in "tape inrs", spaces may part the rows."""
    lines = list(filter(None, map(_pieces_of, _BETWEEN_ROWS.split(text))))
    if len(lines) == 1 and not _is_spaced(lines[0]):
        lines = [[piece] for piece in lines[0]]
    rows = [pieces if _is_spaced(pieces) else _SQUARE.findall("".join(pieces)) for pieces in lines]
    # A page's grid is often copied with a square on each line.
    if all(len(row) == 1 or "".join(row).lower() == "qu" for row in rows):
        return _cut_into_rows(["".join(row) for row in rows]) or rows
    return (len(rows) == 1 and _cut_into_rows(rows[0])) or rows


def _cut_into_rows(squares: list[str]) -> list[list[str]]:
    """Return one run of squares as the rows of a usual grid, or no rows if no such grid has that many squares."""
    squares = squares if len(squares) in _WIDTHS else _with_qu_joined(squares)
    width = _WIDTHS.get(len(squares))
    return [squares[start : start + width] for start in range(0, len(squares), width)] if width else []


def _with_qu_joined(row: list[str]) -> list[str]:
    """Return a row with its first Q and U as one square, as Boggle has them, if it has such a pair."""
    for place in range(len(row) - 1):
        if "".join(row[place : place + 2]).lower() == "qu":
            return [*row[:place], "qu", *row[place + 2 :]]
    return row


def read_letter_grid(grid: Sequence[str], tiling: Tiling) -> LetterGrid:
    """Return the grid that some rows, or one text, describe. Raise InputError if they describe none, or a large one."""
    too_large = InputError("grid", f"That grid is too large. The limit is {MAX_SQUARES} squares.", "over_limit")
    if sum(map(len, grid)) > _MAX_CHARACTERS:
        raise too_large
    rows = _typed_rows(normalize("NFC", "\n".join(grid)))
    if not rows:
        raise InputError("grid", "Give the grid’s letters, a row at a time.", "missing")
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    rows = [_with_qu_joined(row) if len(row) == width + 1 else row for row in rows]
    if sum(map(len, rows)) > MAX_SQUARES:
        raise too_large
    faces = [_face(square, tiling) for row in rows for square in row]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            message = f"Row {number} has {counted(len(row), 'square')}, and needs {width}. Use a full stop for a hole."
            raise InputError("grid", message, "mismatch")
    return LetterGrid(faces, width)
