"""A board's premium squares, which need not be symmetric."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

_LETTER_TIMES = {"d": 2, "t": 3, "q": 4}
_WORD_TIMES = {"D": 2, "T": 3, "Q": 4}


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
