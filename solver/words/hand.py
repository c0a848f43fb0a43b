"""What a player has to play with: a rack, and the letters on the board."""

import sys
from itertools import compress

from solver.index import masks
from solver.index.page import Page
from solver.index.shelf import Shelf
from solver.memo import Memo
from solver.tiles.blanks import Positions, blank_positions, blanks_of_each
from solver.tiles.letters import BLANK, MAX_WORD, count_letters
from solver.tiles.rack import Rack
from solver.tiles.sets import TileSet
from solver.words.pattern import Pattern


@Memo
def _overlap(pair: tuple[Positions, Positions]) -> bool:
    return not set(pair[0]).isdisjoint(pair[1])


class Hand:
    def __init__(self, rack: Rack, pattern: Pattern, tile_set: TileSet) -> None:
        self.size, self.blanks, self.own = rack.size, rack.blanks, rack.letters
        self.pattern, self.on_board = pattern, len(pattern.letters)
        # A word that fits the pattern has all the board's letters, so they can be counted as tiles held.
        # With no rack, every letter scores.
        self.held = (
            count_letters(rack.text.replace(BLANK, "") + pattern.letters)
            if self.size
            else dict.fromkeys(tile_set.values, MAX_WORD)
        )
        self._values = tile_set.values
        self._cheap = {letter: held for letter, held in self.held.items() if tile_set.values.get(letter) == 1}
        self._dear = {letter: held for letter, held in self.held.items() if letter not in self._cheap}
        self._cheap_sums: dict[Shelf, list[tuple[int, int]]] = {}

    def lengths(self, exact: bool) -> range:
        """The lengths of the words that it could play."""
        longest = self.on_board + self.size
        return range(longest if exact else self.on_board + 1, longest + 1) if self.size else range(sys.maxsize)

    def _cheap_used(self, shelf: Shelf) -> list[tuple[int, int]]:
        """How many one-point tiles each word uses, as terms of a sum. They are most of count and score alike."""
        if shelf not in self._cheap_sums:
            planes = masks.total([(1, mask) for _, mask in shelf.tiles_used(self._cheap)])
            self._cheap_sums[shelf] = [(1 << digit, plane) for digit, plane in enumerate(planes)]
        return self._cheap_sums[shelf]

    def fitting(self, shelf: Shelf) -> int:
        mask = self.pattern.fitting(shelf) if self.pattern else shelf.everything
        if not (mask and self.size and shelf.length > self.blanks + self.on_board):
            return mask
        # The same sum as in `Shelf.spelled_by`, but from the terms that `scores` goes on to use.
        used = masks.total(self._cheap_used(shelf) + [(1, words) for _, words in shelf.tiles_used(self._dear)])
        return masks.at_least(used, shelf.length - self.blanks, mask)

    def scores(self, shelf: Shelf) -> list[int]:
        """Planes of each word's score, with blanks for the tiles that are not held."""
        dear = [(self._values.get(letter, 0), words) for letter, words in shelf.tiles_used(self._dear)]
        return masks.total(self._cheap_used(shelf) + dear)

    def marks(self, shelf: Shelf, page: Page) -> tuple[list[Positions], list[Positions]]:
        """For each word of a page, where its blanks are, and where the board's letters are."""
        nowhere: list[Positions] = [()] * len(page.words)
        boards = self.pattern.positions_in_each(page.words) if self.on_board else nowhere
        blanks = self._blanks(shelf, page, boards) if self.blanks else nowhere
        return blanks, boards

    def _blanks(self, shelf: Shelf, page: Page, boards: list[Positions]) -> list[Positions]:
        overdrawn = self._overdrawn(shelf, page.mask)
        # The quick way, for all the words at once, counts the board's letters as tiles held.
        blanks = blanks_of_each(page.words, self.held, overdrawn)
        if not set(overdrawn).isdisjoint(self.pattern.letters):
            # It may then have marked a board letter as a blank. Those few words are done again the slow way.
            clashes = _overlap.each(zip(blanks, boards, strict=True))
            for row in list(compress(range(len(blanks)), clashes)):
                blanks[row] = blank_positions(page.words[row], self.own, boards[row])
        return blanks

    def _overdrawn(self, shelf: Shelf, within: int) -> list[str]:
        """The letters held of which one of these words needs more copies than there are."""
        overdrawn = []
        for letter, held in self.held.items():
            # copies[n] is the words with more than n of the letter.
            copies = shelf.copies[letter]
            if held < len(copies) and copies[held] & within:
                overdrawn.append(letter)
        return overdrawn
