"""A board's premium squares, which need not be symmetric."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple

from solver.errors import InputError, counted, quoted
from solver.options import Texts
from solver.tiles.games import GAMES

_LETTER_TIMES = {"d": 2, "t": 3, "q": 4}
_WORD_TIMES = {"D": 2, "T": 3, "Q": 4}
_NO_MARK = re.compile("[^.dtqDTQ]")
_LONGEST = 5_000
SIZES = sorted({len(rules.premiums) for rules in GAMES.values()})

OwnPremiums = Annotated[
    str | Sequence[str],
    Texts(
        "the board’s own layout, as rows of `.dtqDTQ`: a letter, or in capitals a word, times 2, 3 or 4",
        placeholder="FILE",
    ),
]


class Multipliers(NamedTuple):
    """By line and then by place in it."""

    letter: list[list[int]]
    word: list[list[int]]


class Premiums(NamedTuple):
    lines: list[str]
    """The rows, with a mark for each square."""
    across: Multipliers
    down: Multipliers

    @property
    def size(self) -> int:
        return len(self.lines)

    @property
    def is_same_both_ways(self) -> bool:
        return self.across == self.down


def _multipliers(lines: Sequence[Sequence[str]]) -> Multipliers:
    letter, word = ([[times.get(mark, 1) for mark in line] for line in lines] for times in (_LETTER_TIMES, _WORD_TIMES))
    return Multipliers(letter, word)


@lru_cache(maxsize=16)
def premiums_of(*rows: str) -> Premiums:
    return Premiums(list(rows), _multipliers(rows), _multipliers(list(zip(*rows, strict=True))))


def read_premiums(layout: str | Sequence[str]) -> Premiums:
    """From its rows, or one text that has them on lines of their own or between slashes."""
    text = layout if isinstance(layout, str) else "\n".join(layout)
    if len(text) > _LONGEST:
        raise InputError("premiums", f"That is too long for a layout. The limit is {SIZES[-1]} rows.", "over_limit")
    # Phone keyboards turn three full stops into an ellipsis.
    lines = text.replace("\ufeff", "").replace("…", "...").replace("/", "\n").splitlines()
    rows = [row for line in lines if (row := "".join(line.split()))]
    for number, row in enumerate(rows, 1):
        if wrong := _NO_MARK.search(row):
            message = f"Row {number} of the layout has {quoted(wrong[0])}. Use . d t q D T or Q for each square."
            raise InputError("premiums", message, "bad_syntax")
    if len(rows) not in SIZES:
        sizes = f"{', '.join(map(str, SIZES[:-1]))} or {SIZES[-1]}"
        raise InputError("premiums", f"The layout has {counted(len(rows), 'row')}. Give it {sizes}.", "mismatch")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows):
            message = f"Row {number} of the layout has {counted(len(row), 'square')}. Give it {len(rows)}."
            raise InputError("premiums", message, "mismatch")
    return premiums_of(*rows)
