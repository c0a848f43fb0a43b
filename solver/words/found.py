"""These are the types of the finder's result. A `Found` has a `Column` for each length, and a row is a `Play`."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY
from itertools import repeat
from types import MappingProxyType
from typing import NamedTuple

from solver.record import Record
from solver.tiles.blanks import Positions
from solver.words.demand import Conflict


class Play(NamedTuple):
    """A word as it would be played. `blanks` and `board` are positions in it, from 0."""

    word: str
    score: int
    blanks: Positions
    bonus: int
    board: Positions


class Column(Record):
    """The words of one length. `total` counts them all, however few rows were asked for.

    The rows are held as parallel lists, which are much quicker to make than a `Play` each.
    """

    length: int
    total: int
    bonus: int
    words: list[str]
    scores: list[int]
    blanks: list[Positions]
    boards: list[Positions]
    _: KW_ONLY
    details: Mapping[str, Sequence[str | int | None]] = MappingProxyType({})
    """More such lists, where asked for: `text`, `ways`, `front_hooks` and `back_hooks`."""
    tiles: Sequence[list[str] | None] = ()
    """In a language with two-letter tiles, the tiles of each word that has one. Positions count tiles."""

    @property
    def plays(self) -> list[Play]:
        """The rows, each as a `Play`."""
        return list(map(Play, self.words, self.scores, self.blanks, repeat(self.bonus), self.boards))


class Found(Record):
    """The result of `find`. `total` counts the words of all the columns, which come longest first.

    `rack` is the tiles as they were read, with `?` for a blank.
    """

    total: int
    columns: list[Column]
    rack: str
    _: KW_ONLY
    hidden: int = 0
    """How many offensive words were left out."""
    conflict: Conflict | None = None
    """The two filters that rule each other out, if that is why nothing was found."""
    details: Sequence[str] = ()
    """The names of each column's details."""
    off: Mapping[str, str] = MappingProxyType({})
    """The options that were passed over because they do not suit the list, each with the reason."""
