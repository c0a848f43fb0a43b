"""These are the ready decks, each of which is one or more of the finder's searches."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class Deck(NamedTuple):
    """A ready deck."""

    searches: Sequence[Mapping[str, Any]]
    """The options of `find` for each part of it, in the order in which they are learnt."""
    size: int | None = None
    """How many questions it stops at, if it does not have them all."""


DECKS = {
    "twos": Deck([{"length": 2}]),
    "threes": Deck([{"length": 3}]),
    "jqxz": Deck([{"length": length, "regex": "[jqxz]"} for length in (2, 3, 4)]),
    "sevens": Deck([{"length": 7, "sort": "odds"}], size=1_000),
    "eights": Deck([{"length": 8, "sort": "odds"}], size=1_000),
}
