"""The squares of a grid that has a row a line: as people type one, and as Quackle and Macondo print one."""

import re
from collections import Counter

from solver.board.grid import CELL, COLUMNS, EMPTY
from solver.board.premiums import SIZES

# Possessive, as otherwise a long run of spaces is tried in every way that it can be shared out.
_FRAME = re.compile(r"[\s|+=-]*+(?:A +B +C(?: +[D-Z])++)?[\s|+=]*+")
_NUMBER = re.compile(r"\s*+\d{0,2}[\s|:)]*+")
_NUMBER_AND_STOP = re.compile(r"\s*+\d\d?\.")
_ALSO_EMPTY = str.maketrans({"_": EMPTY, "·": EMPTY, "…": EMPTY * 3, "|": " ", ",": " ", ";": " "})
_PRINTED_ROW = re.compile(r"\s*+\d\d? ?\|([^|]*+)\|")
_PRINTED_SQUARE = re.compile(r"\[\w\w?\] ?|..?")
# The premiums, with Super Scrabble's ~ and ^, and what a word processor makes of them.
_MARKS = {"", *"=-\"'~^*_·“”‘’–"}


def _squares(line: str) -> list[str]:
    row = _NUMBER.sub("", line, count=1).rstrip()
    # The row's number may be on the right too.
    row = row[:-2] + row[-2:].rstrip("0123456789")
    return CELL.findall(row.translate(_ALSO_EMPTY))


def _usual_width(rows: list[list[str]]) -> int:
    return Counter(map(len, rows)).most_common(1)[0][0]


def is_mostly_empty(row: list[str]) -> bool:
    return 2 * row.count(EMPTY) > len(row)


def _is_remark(line: str, row: list[str], size: int, is_spare: bool) -> bool:
    """Whether a line above or below the grid is no row of it. `is_spare` if there are enough rows without it."""
    if is_mostly_empty(row) or (len(row) == size and not is_spare):
        return False
    is_prose = sum(len(word) > 1 and word.isalpha() for word in line.split()) > 1
    is_heading = "".join(row).upper() == COLUMNS[:size]
    return (
        is_prose
        or is_heading
        or abs(len(row) - size) > 1
        or (is_spare and not "".join(row).replace(EMPTY, "").isalpha())
    )


def typed_rows(lines: list[str], size: int) -> list[list[str]]:
    """`size` is the one to expect, unless most rows have another board's."""
    if not (lines := [line for line in lines if not _FRAME.fullmatch(line)]):
        return []
    rows = list(map(_squares, lines))
    # The stop of `1.` could be an empty square, so only the width of the whole grid tells.
    if _usual_width(rows) - 1 in SIZES and 2 * sum(bool(_NUMBER_AND_STOP.match(line)) for line in lines) > len(lines):
        rows = [row[1:] if _NUMBER_AND_STOP.match(line) else row for line, row in zip(lines, rows, strict=True)]
    size = width if (width := _usual_width(rows)) in SIZES else size
    first, end = 0, len(rows)
    while first < end and _is_remark(lines[first], rows[first], size, end - first > size):
        first += 1
    while first < end and _is_remark(lines[end - 1], rows[end - 1], size, end - first > size):
        end -= 1
    return rows[first:end]


def _two_characters_each(row: str) -> list[str]:
    is_padded = len(row) % 2 and len(row) // 2 in SIZES
    return _PRINTED_SQUARE.findall(row.removesuffix(" ") if is_padded else row)


def printed_rows(lines: list[str]) -> list[list[str]]:
    """What is between the bars of the numbered lines. There are none unless the board is printed so."""
    inside = [found[1] for line in lines if (found := _PRINTED_ROW.match(line))]
    # With a bar after every square, the first two hold no row.
    if 2 * sum(len(row) > 4 for row in inside) <= len(inside):
        return []
    rows = map(CELL.findall if any(EMPTY in row for row in inside) else _two_characters_each, inside)
    return [[EMPTY if square.strip() in _MARKS else square.strip() for square in row] for row in rows]
