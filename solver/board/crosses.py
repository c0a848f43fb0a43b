"""Finds the letters that an empty square beside a tile allows, which are those that make a cross-word there.

Other Scrabble programs call them the square's cross-checks.
"""

import re
from functools import partial

from solver.board.grid import EMPTY
from solver.index.shelf import Shelf
from solver.memo import Memo

BESIDE_TILES = re.compile(r"([^.]+\.|\.(?=[^.]))(?=([^.]*))")
"""Matches each empty square of a line that touches a tile.

The first group is the tiles before it and the square itself, and the second is the tiles after it.
"""


def _filling(shelf: Shelf, pattern: str) -> str:
    """Return the letters that make a word of a pattern that has one empty square."""
    mask = shelf.everything
    places = shelf.places
    for place, letter in enumerate(pattern):
        if letter != EMPTY and not (mask := mask & places[letter][place]):
            return ""
    gap = pattern.index(EMPTY)
    return "".join([word[gap] for word in shelf.words(mask)])


def fillings(shelf: Shelf) -> Memo[str, str]:
    """Return a table from a pattern such as `c.t` to the letters that can fill it. Pass this to `Shelf.kept`."""
    return Memo(partial(_filling, shelf))
