"""A board's premium squares multiply the score of a letter or of a word. This file reads a layout of them.

A layout has a *mark* for each square: `.` for a plain one, `d`, `t` or `q` for a letter times 2, 3 or 4, and their
capitals for a word. It need not be symmetric.
"""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY
from functools import lru_cache
from typing import Annotated, NamedTuple

from solver.errors import InputError, counted, quoted
from solver.options import Texts
from solver.record import Record
from solver.tiles.games import GAMES

_LETTER_TIMES = {"d": 2, "t": 3, "q": 4}
_WORD_TIMES = {"D": 2, "T": 3, "Q": 4}
_NOT_A_MARK = re.compile("[^.dtqDTQ]")
_MAX_CHARACTERS = 5_000
"""Room for the largest layout several times over, however it is spaced."""
SIZES = sorted({rules.board_size for rules in GAMES.values()})
"""The sizes that a board may have, the smallest first."""

OwnPremiums = Annotated[
    str | Sequence[str],
    Texts(
        "the board’s own layout, as rows of `.dtqDTQ`: a letter, or in capitals a word, times 2, 3 or 4",
        placeholder="FILE",
    ),
]


class Multipliers(NamedTuple):
    """What each square multiplies a letter and a word by. Each table is indexed by line, and then by place."""

    letter: list[list[int]]
    word: list[list[int]]


_NO_SQUARES = Multipliers([], [])


class Premiums(Record):
    """A layout, with its multipliers by row (`across`) and by column (`down`)."""

    lines: list[str]
    """The rows, with a mark for each square."""
    letter: list[list[int]]
    word: list[list[int]]
    """These two are the tables of `across`."""
    _: KW_ONLY
    down: Multipliers = _NO_SQUARES

    @property
    def across(self) -> Multipliers:
        """The multipliers by row."""
        return Multipliers(self.letter, self.word)

    @property
    def size(self) -> int:
        """How many squares each side has."""
        return len(self.lines)

    @property
    def is_same_both_ways(self) -> bool:
        """Whether the layout stays the same when its rows become its columns."""
        return self.across == self.down


def _multipliers(lines: Sequence[Sequence[str]]) -> Multipliers:
    letter = [[_LETTER_TIMES.get(mark, 1) for mark in line] for line in lines]
    word = [[_WORD_TIMES.get(mark, 1) for mark in line] for line in lines]
    return Multipliers(letter, word)


@lru_cache(maxsize=16)
def premiums_of(*rows: str) -> Premiums:
    """Return the layout that has these rows of marks, which are not checked."""
    columns = list(zip(*rows, strict=True))
    return Premiums(list(rows), *_multipliers(rows), down=_multipliers(columns))


def read_premiums(layout: str | Sequence[str]) -> Premiums:
    """Return the layout in some rows, or in one text that has them on lines of their own or between slashes.

    Raise an InputError unless it is a square of marks, of one of the `SIZES`.
    """
    text = layout if isinstance(layout, str) else "\n".join(layout)
    if len(text) > _MAX_CHARACTERS:
        raise InputError("premiums", f"That is too long for a layout. The limit is {SIZES[-1]} rows.", "over_limit")
    # Phone keyboards turn three full stops into an ellipsis.
    lines = text.replace("\ufeff", "").replace("…", "...").replace("/", "\n").splitlines()
    rows = [row for line in lines if (row := "".join(line.split()))]
    _check_rows(rows)
    return premiums_of(*rows)


def _check_rows(rows: Sequence[str]) -> None:
    """Raise an InputError for the first fault in a layout's marks or in its shape."""
    for number, row in enumerate(rows, 1):
        if wrong := _NOT_A_MARK.search(row):
            message = f"Row {number} of the layout has {quoted(wrong[0])}. Use . d t q D T or Q for each square."
            raise InputError("premiums", message, "bad_syntax")
    if len(rows) not in SIZES:
        sizes = f"{', '.join(map(str, SIZES[:-1]))} or {SIZES[-1]}"
        raise InputError("premiums", f"The layout has {counted(len(rows), 'row')}. Give it {sizes}.", "mismatch")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows):
            message = f"Row {number} of the layout has {counted(len(row), 'square')}. Give it {len(rows)}."
            raise InputError("premiums", message, "mismatch")
