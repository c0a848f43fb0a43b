"""CGP, a position on one line: `15/15/…/3WINDY7/…/15 ADEEGIL/ 0/32 0 lex NWL23;`."""

import re
from typing import NamedTuple

from solver.board.grid import CELL, EMPTY

_LEAST_SLASHES = 7
_PIECE = re.compile(rf"([0-9][0-9]?)|({CELL.pattern})")
_OPTION = re.compile(r"\b(lex|ld|bdn|var) ([^ ;]+)")
_SUBJECTS = {"lex": "lexicon", "ld": "tile-distribution", "bdn": "board-layout", "var": "game-type"}


class Cgp(NamedTuple):
    rows: list[list[str]]
    rack: str
    """Of the player whose turn it is."""
    said: dict[str, str]
    """Its options, by the names that a record has for them."""


def _squares(row: str) -> list[str]:
    return [square for run, tile in _PIECE.findall(row) for square in ([tile] if tile else EMPTY * int(run))]


def read_cgp(text: str) -> Cgp | None:
    """Nothing, if the text has no such line."""
    # A line that is copied from a command may be in quotes.
    words = [word.strip("\"'`") for word in text.split()]
    for place, word in enumerate(words):
        if word.count("/") >= _LEAST_SLASHES and "://" not in word and word.strip("/"):
            rest = words[place + 1 :]
            racks = rest[0] if rest and rest[0] not in _SUBJECTS and not rest[0][:1].isdigit() else ""
            said = {_SUBJECTS[option]: value for option, value in _OPTION.findall(" ".join(rest))}
            return Cgp(list(map(_squares, word.strip("/").split("/"))), racks.partition("/")[0], said)
    return None
