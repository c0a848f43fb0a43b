"""The tiles in hand."""

from typing import NamedTuple

from solver.tiles.letters import BLANK, count_letters
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_letters

MAX_RACK = 100


class Rack(NamedTuple):
    text: str
    """The tiles in the order typed, with `?` for a blank."""

    @property
    def size(self) -> int:
        return len(self.text)

    @property
    def blanks(self) -> int:
        return self.text.count(BLANK)

    @property
    def letters(self) -> dict[str, int]:
        return count_letters(self.text.replace(BLANK, ""))


def read_rack(text: str, tiling: Tiling) -> Rack:
    return Rack(read_letters(text, "letters", MAX_RACK, tiling, symbols=BLANK, loose=True))
