"""What an empty square beside a tile allows: the letters that make a cross-word there."""

import re
from functools import partial

from solver.board.grid import EMPTY
from solver.index.shelf import Shelf
from solver.memo import Memo

BESIDE_TILES = re.compile(r"([^.]+\.|\.(?=[^.]))(?=([^.]*))")
"""In a line, each empty square that touches a tile. It ends the first group, and the second is the tiles after it."""


def _filling(shelf: Shelf, pattern: str) -> str:
    mask, places = shelf.everything, shelf.places
    for place, letter in enumerate(pattern):
        if letter != EMPTY and not (mask := mask & places[letter][place]):
            return ""
    gap = pattern.index(EMPTY)
    return "".join([word[gap] for word in shelf.words(mask)])


def fillings(shelf: Shelf) -> Memo[str, str]:
    """By a word with one empty square, such as `c.t`, the letters that can go there. Pass it to `Shelf.kept`."""
    return Memo(partial(_filling, shelf))
