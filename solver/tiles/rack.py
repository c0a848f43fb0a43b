"""A *rack* is the tiles in a player's hand. This reads one from what was typed."""

from typing import NamedTuple

from solver.tiles.letters import BLANK, count_letters
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_letters

MAX_RACK = 100


class Rack(NamedTuple):
    """The tiles in hand, as a tiling's codes."""

    text: str
    """The tiles in the order typed, with `?` for a blank."""

    @property
    def size(self) -> int:
        """How many tiles it has, blanks included."""
        return len(self.text)

    @property
    def blanks(self) -> int:
        """How many of its tiles are blanks."""
        return self.text.count(BLANK)

    @property
    def letters(self) -> dict[str, int]:
        """How many it has of each letter, leaving out the blanks."""
        return count_letters(self.text.replace(BLANK, ""))


def read_rack(text: str, tiling: Tiling) -> Rack:
    """Return the rack that was typed. Raise `InputError` if it is too long, or has something that is no tile."""
    return Rack(read_letters(text, "letters", MAX_RACK, tiling, symbols=BLANK, loose=True))
