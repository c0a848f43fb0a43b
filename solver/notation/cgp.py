"""Read CGP, a format that has a position on one line: `15/15/…/3WINDY7/…/15 ADEEGIL/ 0/32 0 lex NWL23;`.

The rows come first, between slashes, with a number for each run of empty squares. The racks, the scores and any options
follow.
"""

import re
from typing import NamedTuple

from solver.board.grid import CELL, EMPTY

# Enough to tell a board from a path or a date. A board that lacks a few rows still counts, so that its fault is named.
_FEWEST_SLASHES = 7
_GAP_OR_TILE = re.compile(rf"([0-9][0-9]?)|({CELL.pattern})")
_OPTION = re.compile(r"\b(lex|ld|bdn|var) ([^ ;]+)")
_SUBJECT_OF_OPTION = {"lex": "lexicon", "ld": "tile-distribution", "bdn": "board-layout", "var": "game-type"}


class Cgp(NamedTuple):
    """The parts of a CGP line that a position needs."""

    rows: list[list[str]]
    rack: str
    """The rack of the player whose turn it is."""
    declarations: dict[str, str]
    """Its options, by the names that a record has for them."""


def _squares(row: str) -> list[str]:
    """Return a row's squares, with each number spelt out as that many empty ones."""
    return [square for run, tile in _GAP_OR_TILE.findall(row) for square in ([tile] if tile else EMPTY * int(run))]


def _first_rack(words: list[str]) -> str:
    """Return the first rack in the words after the rows, or "" if they go straight on to the scores or the options."""
    if not words or words[0] in _SUBJECT_OF_OPTION or words[0][:1].isdigit():
        return ""
    rack, _, _ = words[0].partition("/")
    return rack


def read_cgp(text: str) -> Cgp | None:
    """Return the first CGP line in a text, or None if it has none."""
    # A line that is copied from a command may be in quotes.
    words = [word.strip("\"'`") for word in text.split()]
    for place, word in enumerate(words):
        if word.count("/") >= _FEWEST_SLASHES and "://" not in word and word.strip("/"):
            rows = list(map(_squares, word.strip("/").split("/")))
            rest = words[place + 1 :]
            options = _OPTION.findall(" ".join(rest))
            declarations = {_SUBJECT_OF_OPTION[option]: value for option, value in options}
            return Cgp(rows, _first_rack(rest), declarations)
    return None
