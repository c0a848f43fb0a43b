"""Finds which words of one length a rack can spell, with the help of some tiles on the board.

Every answer is a mask over the shelf of that length.
"""

from functools import partial, reduce
from operator import or_

from solver.index import masks
from solver.index.lexicon import Lexicon
from solver.index.shelf import Shelf
from solver.memo import Memo
from solver.tiles.rack import Rack

_MOST_BITS_KEPT = 8_000_000
"""A megabyte, for the masks that each shelf keeps in `_having_one_of`."""
_LEAST_BITS_A_MASK = 1_000
"""What an entry is taken to cost on a shelf so small that the key outweighs the mask."""


def _one_of(shelf: Shelf, square: tuple[str, int]) -> int:
    """Return the words that have one of some letters at a place. `square` is those letters and that place."""
    letters, place = square
    return reduce(or_, [shelf.places[letter][place] for letter in letters])


def _having_one_of(shelf: Shelf) -> Memo[tuple[str, int], int]:
    """Return a table of the results of `_one_of`, which every rack can share."""
    return Memo(partial(_one_of, shelf), most=_MOST_BITS_KEPT // max(shelf.size, _LEAST_BITS_A_MASK) + 1)


class Spelling:
    """What one rack can spell on one shelf. Each mask is worked out when it is first looked up."""

    def __init__(self, shelf: Shelf, held: dict[str, int], blanks: int) -> None:
        self._shelf = shelf
        self._held = held
        self._blanks = blanks
        self._used: list[int] | None = None
        """How many of the rack's tiles each word uses, as `masks.add_up` counts them."""
        self.places = shelf.places
        self.lacks_all_of = held.keys().isdisjoint
        """Returns whether the rack has none of some letters."""
        self.having_one_of = shelf.kept(_having_one_of)
        """By some letters and a place, the words that have one of them there."""
        self.short_by = Memo(self._short_by_at_most)
        """By a count, the words for which the rack and its blanks lack no more letters than that."""
        self.spelled_with = Memo(self._spelled_with)
        """By some board tiles, what they and the rack spell. It is right only of the words that have those tiles."""

    def _short_by_at_most(self, letters: int) -> int:
        shelf = self._shelf
        if self._used is None:
            self._used = masks.add_up([shelf.tiles_used(self._held.items())])
        return masks.at_least(self._used, shelf.length - self._blanks - letters, shelf.everything)

    def _spelled_with(self, tiles: str) -> int:
        """Return the words that the rack spells with these tiles of the board, among those that have the tiles."""
        # A board tile that the rack lacks always supplies a letter. One that the rack has too supplies one only to a
        # word with more copies than the rack.
        helped = [
            self._shelf.with_copies(letter, self._held[letter] + tiles.count(letter, 0, place) + 1)
            for place, letter in enumerate(tiles)
            if letter in self._held
        ]
        # levels[n] is the words that are spelled if n more of those tiles supply a letter.
        levels = [self.short_by[short] for short in range(len(tiles) - len(helped), len(tiles) + 1)]
        for words in helped:
            levels = [levels[short] | levels[short + 1] & words for short in range(len(levels) - 1)]
        return levels[0]


def spellings(lexicon: Lexicon, rack: Rack) -> Memo[int, Spelling]:
    """Return a table from each length of word to the rack's `Spelling` of that shelf."""
    held = rack.letters
    blanks = rack.blanks
    return Memo(lambda length: Spelling(lexicon.shelf(length), held, blanks))
