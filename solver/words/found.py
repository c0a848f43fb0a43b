"""What the finder gives.

Programs may unpack these tuples, so they never gain a field. What else is known of one is in attributes.
"""

from collections.abc import Mapping, Sequence
from itertools import repeat
from types import MappingProxyType
from typing import NamedTuple

from solver.tiles.blanks import Positions
from solver.words.demand import Conflict


class Play(NamedTuple):
    """A word as it would be played. `blanks` and `board` are positions in it, from 0."""

    word: str
    score: int
    blanks: Positions
    bonus: int
    board: Positions


class _Column(NamedTuple):
    length: int
    total: int
    bonus: int
    words: list[str]
    scores: list[int]
    blanks: list[Positions]
    boards: list[Positions]


class Column(_Column):
    """The words of one length. `total` counts them all, however few rows were asked for.

    The rows are held as parallel lists, which are much quicker to make than a `Play` each.
    """

    details: Mapping[str, Sequence[str | int | None]] = MappingProxyType({})
    """More such lists, where asked for: `text`, `ways`, `front_hooks` and `back_hooks`."""
    tiles: Sequence[list[str] | None] = ()
    """In a language with two-letter tiles, those of each word that has one. Positions count tiles."""

    @property
    def plays(self) -> list[Play]:
        return list(map(Play, self.words, self.scores, self.blanks, repeat(self.bonus), self.boards))


class _Found(NamedTuple):
    total: int
    columns: list[Column]
    rack: str


class Found(_Found):
    """`rack` is the tiles as they were read, with `?` for a blank."""

    hidden = 0
    """How many offensive words were left out."""
    conflict: Conflict | None = None
    """The two filters that rule each other out, if that is why nothing was found."""
    details: Sequence[str] = ()
    """The names of each column's details."""
    off: Mapping[str, str] = MappingProxyType({})
    """The options that were passed over because the list is not English, each with the reason."""
