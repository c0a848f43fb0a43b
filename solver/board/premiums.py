"""The boards. `d` and `t` double and triple a letter, and `D` and `T` a word."""

from typing import NamedTuple

SIZE = 15
CENTRE = 7


class Premiums(NamedTuple):
    """A board is the same across as down, so each of these serves for rows and for columns."""

    lines: list[str]
    letter: list[list[int]]
    word: list[list[int]]


def _mirrored(quarter: str) -> Premiums:
    """From the top left quarter, with the centre row and column."""
    top = [row + row[-2::-1] for row in quarter.split()]
    lines = top + top[-2::-1]
    letter, word = (
        [[times.get(mark, 1) for mark in line] for line in lines] for times in ({"d": 2, "t": 3}, {"D": 2, "T": 3})
    )
    return Premiums(lines, letter, word)


BOARDS = {
    "scrabble": _mirrored("T..d...T .D...t.. ..D...d. d..D...d ....D... .t...t.. ..d...d. T..d...D"),
    "wwf": _mirrored("...T..t. ..d..D.. .d..d... T..t...D ..d...d. .D...t.. t...d... ...D...."),
}
