"""What a player has to play with: a rack, and the letters on the board."""

import sys
from itertools import compress

from solver.errors import InputError
from solver.index import masks
from solver.index.page import Page
from solver.index.shelf import Shelf
from solver.memo import Memo
from solver.tiles.blanks import Positions, blank_positions, blanks_of_each
from solver.tiles.letters import BLANK, count_letters
from solver.tiles.rack import Rack
from solver.tiles.sets import TileSet
from solver.words.demand import Demand
from solver.words.pattern import Pattern


@Memo
def _overlap(pair: tuple[Positions, Positions]) -> bool:
    return not set(pair[0]).isdisjoint(pair[1])


def _face_values(shelf: Shelf, tile_set: TileSet) -> list[int]:
    return masks.total((value, words) for letter, value in tile_set.values.items() for words in shelf.copies[letter])


class Hand:
    """With an empty rack it plays any word, at face value."""

    def __init__(self, rack: Rack, pattern: Pattern, tile_set: TileSet) -> None:
        self.rack, self.tile_set = rack, tile_set
        self.size, self.blanks, self.own = rack.size, rack.blanks, rack.letters
        self.pattern, self.on_board = pattern, len(pattern.letters)
        # A word that fits the pattern has all the board's letters, so they can be counted as tiles held.
        self.held = count_letters(rack.text.replace(BLANK, "") + pattern.letters)
        # One-point tiles count alike in how many tiles a word uses and in its score, so they are summed once for both.
        self._cheap = [(letter, held) for letter, held in self.held.items() if tile_set.values.get(letter) == 1]
        self._dear = [(letter, held) for letter, held in self.held.items() if tile_set.values.get(letter) != 1]
        self._cheap_sums: dict[Shelf, list[int]] = {}

    def lengths(self, exact: bool) -> range:
        """The lengths of the words that it could play."""
        longest = self.on_board + self.size
        return range(longest if exact else self.on_board + 1, longest + 1) if self.size else range(sys.maxsize)

    def _cheap_used(self, shelf: Shelf) -> list[int]:
        """Planes of how many one-point tiles each word uses."""
        if shelf not in self._cheap_sums:
            self._cheap_sums[shelf] = masks.add_up([shelf.tiles_used(self._cheap)])
        return self._cheap_sums[shelf]

    def _rack_demand(self, exact: bool) -> Demand:
        lengths = self.lengths(exact)
        least = self.held if exact else {}
        most = {letter: held + self.blanks for letter, held in self.held.items()}
        return Demand("letters", "the rack", lengths[0], lengths[-1], least=least, most=most, others=self.blanks)

    def demands(self, exact: bool) -> list[Demand]:
        """What the board and the rack ask of a word, for telling which filter contradicts them."""
        return ([self.pattern.demand()] if self.pattern else []) + ([self._rack_demand(exact)] if self.size else [])

    def bonus(self, shelf: Shelf) -> int:
        return self.tile_set.bonus_for(shelf.length - self.on_board) if self.size else 0

    def fitting(self, shelf: Shelf, within: int, exact: bool) -> int:
        """The words of `within` that it plays. The shelf must be of one of its `lengths`."""
        mask = within & self.pattern.fitting(shelf) if self.pattern else within
        if not (mask and self.size and shelf.length > self.blanks + self.on_board):
            return mask
        # The same sum as in `Shelf.spelled_by`, but from the terms that `scores` goes on to use.
        used = self._cheap_used(shelf)
        if self._dear:
            used = masks.add_up([used[:1] + shelf.tiles_used(self._dear), *[[plane] for plane in used[1:]]])
        return masks.at_least(used, shelf.length - self.blanks, mask)

    def scores(self, shelf: Shelf) -> list[int]:
        """Planes of each word's score, with blanks for the tiles that are not held."""
        if not self.size:
            return shelf.kept(_face_values, self.tile_set)
        if not self._dear:
            return self._cheap_used(shelf)
        cheap = [(1 << digit, plane) for digit, plane in enumerate(self._cheap_used(shelf))]
        values, copies = self.tile_set.values, shelf.copies
        dear = [(values.get(letter, 0), words) for letter, held in self._dear for words in copies[letter][:held]]
        return masks.total(cheap + dear)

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


class RepeatingHand(Hand):
    """A rack whose letters never run out, as in Spelling Bee. Words score their face value, with no bonus."""

    def __init__(self, rack: Rack, pattern: Pattern, tile_set: TileSet) -> None:
        if rack.blanks:
            message = "A blank that may repeat would spell every word. Take it out, or turn off repeating."
            raise InputError("letters", message, "mismatch")
        super().__init__(rack, pattern, tile_set)
        self._on_board = count_letters(pattern.letters)

    def lengths(self, exact: bool) -> range:
        return range(self.on_board + (len(self.own) if exact else 1), sys.maxsize)

    def _rack_demand(self, exact: bool) -> Demand:
        least = {letter: self._on_board.get(letter, 0) + 1 for letter in self.own} if exact else {}
        most = self._on_board | dict.fromkeys(self.own, sys.maxsize)
        return Demand("letters", "the rack", self.lengths(exact)[0], least=least, most=most, others=0)

    def bonus(self, shelf: Shelf) -> int:
        return 0

    def fitting(self, shelf: Shelf, within: int, exact: bool) -> int:
        mask = within & self.pattern.fitting(shelf) if self.pattern else within
        for letter in self.own if exact else ():
            mask &= shelf.with_copies(letter, self._on_board.get(letter, 0) + 1)
        beyond_rack = 0
        for letter in shelf.alphabet.difference(self.own) if mask else ():
            beyond_rack |= shelf.with_copies(letter, self._on_board.get(letter, 0) + 1)
        return mask ^ (mask & beyond_rack)

    def scores(self, shelf: Shelf) -> list[int]:
        return shelf.kept(_face_values, self.tile_set)
