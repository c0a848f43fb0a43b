"""Find the squares of a grid that has a row a line: as people type one, and as Quackle and Macondo print one.

The rows may be numbered or framed, and have *remarks*, such as a title or the scores, above and below them.
"""

import re
from collections import Counter
from dataclasses import dataclass

from solver.board.grid import CELL, COLUMNS, EMPTY
from solver.board.premiums import SIZES
from solver.notation.placing import Rows

# Possessive, as otherwise a long run of spaces is tried in every way that it can be shared out.
_FRAME = re.compile(r"[\s|+=-]*+(?:A +B +C(?: +[D-Z])++)?[\s|+=]*+")
_NUMBER = re.compile(r"\s*+\d{0,2}[\s|:)]*+")
_NUMBER_AND_STOP = re.compile(r"\s*+\d\d?\.")
_NUMBER_STOP_AND_SPACE = re.compile(r"\s*+\d\d?\.\s")
_ROW_NUMBER = re.compile(r"\s*+(\d\d?)")
_ALSO_EMPTY = str.maketrans({"_": EMPTY, "·": EMPTY, "…": EMPTY * 3, "|": " ", ",": " ", ";": " "})
_PRINTED_ROW = re.compile(r"\s*+\d\d? ?\|([^|]*+)\|")
_PRINTED_SQUARE = re.compile(r"\[\w\w?\] ?|..?")
# The premiums, with Super Scrabble's ~ and ^, and what a word processor makes of them.
_MARKS = {"", *"=-\"'~^*_·“”‘’–"}
# In characters: a tile such as [CH], or a letter with spaces around it.
_WIDEST_SQUARE = 4


@dataclass(frozen=True)
class LinedGrid:
    """The rows that were found in a text, which may be too few, too many or of the wrong length."""

    rows: Rows
    numbers: list[int]
    """The number that each row is written with. It is empty unless they all have one."""


def _numbers_of(lines: list[str]) -> list[int]:
    """Return the number that each line begins with, or none unless they all do."""
    numbers = [int(found[1]) for line in lines if (found := _ROW_NUMBER.match(line))]
    return numbers if len(numbers) == len(lines) else []


def _squares(line: str) -> list[str]:
    """Return the squares on a typed line, without its row number or separators."""
    row = _NUMBER.sub("", line, count=1).rstrip()
    # The row's number may be on the right too.
    row = row[:-2] + row[-2:].rstrip("0123456789")
    return CELL.findall(row.translate(_ALSO_EMPTY))


def _usual_width(rows: list[list[str]]) -> int:
    """Return the commonest length of the rows."""
    return Counter(map(len, rows)).most_common(1)[0][0]


def is_mostly_empty(row: list[str]) -> bool:
    """Return whether more than half of a row's squares are empty."""
    return 2 * row.count(EMPTY) > len(row)


def is_column_letters(row: str) -> bool:
    """Return whether a row is the letters of a board's columns, in order."""
    return len(row) in SIZES and COLUMNS.startswith(row.upper())


def _is_remark(line: str, row: list[str], size: int, is_spare: bool) -> bool:
    """Return whether a line above or below the grid is no row of it. `is_spare` if there are enough rows without it."""
    is_prose = sum(len(word) > 1 and word.isalpha() for word in line.split()) > 1
    if is_column_letters("".join(row)) or (is_prose and EMPTY not in row):
        return True
    if is_mostly_empty(row) or (len(row) == size and not is_spare):
        return False
    has_only_tiles = "".join(row).replace(EMPTY, "").isalpha()
    return is_prose or abs(len(row) - size) > 1 or (is_spare and not has_only_tiles)


def _most_begin_with(pattern: re.Pattern[str], lines: list[str]) -> bool:
    return 2 * sum(bool(pattern.match(line)) for line in lines) > len(lines)


def _has_stops(lines: list[str], rows: Rows) -> bool:
    """Return whether the rows are numbered as `1.` is. With no space after it, that stop could be an empty square."""
    if _most_begin_with(_NUMBER_STOP_AND_SPACE, lines):
        return True
    return _usual_width(rows) - 1 in SIZES and _most_begin_with(_NUMBER_AND_STOP, lines)


def typed_rows(lines: list[str], size: int) -> LinedGrid:
    """Return the rows of a grid as people type one. `size` is the one to expect, unless most rows have another's."""
    if not (lines := [line for line in lines if not _FRAME.fullmatch(line)]):
        return LinedGrid([], [])
    rows = list(map(_squares, lines))
    if _has_stops(lines, rows):
        rows = [row[1:] if _NUMBER_AND_STOP.match(line) else row for line, row in zip(lines, rows, strict=True)]
    if (width := _usual_width(rows)) in SIZES:
        size = width
    first, end = 0, len(rows)
    while first < end and _is_remark(lines[first], rows[first], size, end - first > size):
        first += 1
    while first < end and _is_remark(lines[end - 1], rows[end - 1], size, end - first > size):
        end -= 1
    return LinedGrid(rows[first:end], _numbers_of(lines[first:end]))


def dashed_rows(lines: list[str], size: int) -> LinedGrid | None:
    """Return the rows of a typed grid that has `-` for an empty square, or None if too few lines have dashes."""
    if sum("--" in line.replace(" ", "").replace("|", "") for line in lines) <= SIZES[0] // 2:
        return None
    return typed_rows([line if "+" in line else line.replace("-", EMPTY) for line in lines], size)


def _two_characters_each(row: str) -> list[str]:
    """Return the squares of a printed row in which each takes two characters, or is a tile in brackets."""
    is_padded = len(row) % 2 and len(row) // 2 in SIZES
    return _PRINTED_SQUARE.findall(row.removesuffix(" ") if is_padded else row)


def printed_rows(lines: list[str]) -> LinedGrid | None:
    """Return what is between the bars of the numbered lines, or None unless the board is printed so."""
    numbered = [found for line in lines if (found := _PRINTED_ROW.match(line))]
    inside = [found[1] for found in numbered]
    # With a bar after every square, the first two hold no row.
    if 2 * sum(len(row) > _WIDEST_SQUARE for row in inside) <= len(inside):
        return None
    is_one_character_each = any(EMPTY in row for row in inside) or not any(" " in row for row in inside)
    written = map(CELL.findall if is_one_character_each else _two_characters_each, inside)
    rows = [[EMPTY if square.strip() in _MARKS else square.strip() for square in row] for row in written]
    return LinedGrid(rows, _numbers_of([found[0] for found in numbered]))
