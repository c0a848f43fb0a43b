"""A *hand* is what a player has to play with: a rack, and the letters on the board.

It works out, for a whole shelf at once, which words it can play and what they score. The results are masks and planes,
which solver/index/masks.py describes.
"""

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
    """Return whether a word has a blank marked where a board letter is."""
    blanks, board = pair
    return not set(blanks).isdisjoint(board)


def _face_values(shelf: Shelf, tile_set: TileSet) -> list[int]:
    """Return planes of each word's score with no blanks."""
    return masks.total((value, words) for letter, value in tile_set.values.items() for words in shelf.copies[letter])


class Hand:
    """A rack and a board pattern, with the tile set that scores them.

    With an empty rack it plays any word that fits the pattern, at face value.
    """

    def __init__(self, rack: Rack, pattern: Pattern, tile_set: TileSet) -> None:
        self.rack = rack
        self.tile_set = tile_set
        self.pattern = pattern
        self.size = rack.size
        self.blanks = rack.blanks
        self.rack_letters = rack.letters
        self.board_count = len(pattern.letters)
        # A word that fits the pattern has all the board's letters, so they can be counted as tiles held.
        self.held = count_letters(rack.text.replace(BLANK, "") + pattern.letters)
        # One-point tiles count alike in how many tiles a word uses and in its score, so they are summed once for both.
        self._one_pointers = [(letter, held) for letter, held in self.held.items() if tile_set.values.get(letter) == 1]
        self._other_tiles = [(letter, held) for letter, held in self.held.items() if tile_set.values.get(letter) != 1]
        self._one_pointer_sums: dict[Shelf, list[int]] = {}

    def lengths(self, exact: bool) -> range:
        """Return the lengths of the words that it could play. With `exact`, every tile of the rack must be used."""
        longest = self.board_count + self.size
        shortest = longest if exact else self.board_count + 1
        return range(shortest, longest + 1) if self.size else range(sys.maxsize)

    def _one_pointers_used(self, shelf: Shelf) -> list[int]:
        """Return planes of how many of the one-point tiles held each word uses."""
        if shelf not in self._one_pointer_sums:
            self._one_pointer_sums[shelf] = masks.add_up([shelf.tiles_used(self._one_pointers)])
        return self._one_pointer_sums[shelf]

    def _rack_demand(self, exact: bool) -> Demand:
        """Return the limits that the rack sets on a word's length and letters."""
        lengths = self.lengths(exact)
        min_copies = self.held if exact else {}
        max_copies = {letter: held + self.blanks for letter, held in self.held.items()}
        return Demand(
            "letters", "the rack", lengths[0], lengths[-1], least=min_copies, most=max_copies, others=self.blanks
        )

    def demands(self, exact: bool) -> list[Demand]:
        """Return what the board and the rack ask of a word, for telling which filter contradicts them."""
        demands = [self.pattern.demand()] if self.pattern else []
        if self.size:
            demands.append(self._rack_demand(exact))
        return demands

    def bonus(self, shelf: Shelf) -> int:
        """Return the game's bonus for playing any word of this shelf, which is 0 if there is no rack."""
        return self.tile_set.bonus_for(shelf.length - self.board_count) if self.size else 0

    def fitting(self, shelf: Shelf, within: int, exact: bool) -> int:
        """Return the mask of the words of `within` that it plays. The shelf must be of one of its `lengths`."""
        mask = within & self.pattern.fitting(shelf) if self.pattern else within
        # With no rack, or with blanks enough for every letter, there are no tiles to count.
        if not (mask and self.size and shelf.length > self.blanks + self.board_count):
            return mask
        # The same sum as in `Shelf.spelled_by`, but from the terms that `scores` goes on to use.
        used = self._one_pointers_used(shelf)
        if self._other_tiles:
            used = masks.add_up([used[:1] + shelf.tiles_used(self._other_tiles), *[[plane] for plane in used[1:]]])
        return masks.at_least(used, shelf.length - self.blanks, mask)

    def scores(self, shelf: Shelf) -> list[int]:
        """Return planes of each word's score, with blanks for the tiles that are not held."""
        if not self.size:
            return shelf.kept(_face_values, self.tile_set)
        if not self._other_tiles:
            return self._one_pointers_used(shelf)
        one_point_terms = [(1 << digit, plane) for digit, plane in enumerate(self._one_pointers_used(shelf))]
        values = self.tile_set.values
        copies = shelf.copies
        other_terms = [
            (values.get(letter, 0), words) for letter, held in self._other_tiles for words in copies[letter][:held]
        ]
        return masks.total(one_point_terms + other_terms)

    def blank_and_board_positions(self, shelf: Shelf, page: Page) -> tuple[list[Positions], list[Positions]]:
        """Return two lists, each with an item for each word of a page: its blanks' and its board letters' positions."""
        nowhere: list[Positions] = [()] * len(page.words)
        boards = self.pattern.positions_in_each(page.words) if self.board_count else nowhere
        blanks = self._blanks(shelf, page, boards) if self.blanks else nowhere
        return blanks, boards

    def _blanks(self, shelf: Shelf, page: Page, boards: list[Positions]) -> list[Positions]:
        """Return the positions of the blanks in each word of a page. `boards` has those of the board's letters."""
        overdrawn = self._overdrawn(shelf, page.mask)
        # The quick way, for all the words at once, counts the board's letters as tiles held.
        blanks = blanks_of_each(page.words, self.held, overdrawn)
        if not set(overdrawn).isdisjoint(self.pattern.letters):
            # It may then have marked a board letter as a blank. Those few words are done again the slow way.
            clashes = _overlap.each(zip(blanks, boards, strict=True))
            for row in list(compress(range(len(blanks)), clashes)):
                blanks[row] = blank_positions(page.words[row], self.rack_letters, boards[row])
        return blanks

    def _overdrawn(self, shelf: Shelf, within: int) -> list[str]:
        """Return the letters held of which some word of `within` needs more copies than there are."""
        overdrawn = []
        for letter, held in self.held.items():
            # copies[n] is the words with more than n of the letter.
            copies = shelf.copies[letter]
            if held < len(copies) and copies[held] & within:
                overdrawn.append(letter)
        return overdrawn


class RepeatingHand(Hand):
    """A rack whose letters never run out, as in Spelling Bee. Words score their face value, with no bonus.

    Making one raises `InputError` if the rack has a blank.
    """

    def __init__(self, rack: Rack, pattern: Pattern, tile_set: TileSet) -> None:
        if rack.blanks:
            message = "A blank that may repeat would spell every word. Take it out, or turn off repeating."
            raise InputError("letters", message, "mismatch")
        super().__init__(rack, pattern, tile_set)
        self._board_letters = count_letters(pattern.letters)

    def lengths(self, exact: bool) -> range:
        """Return the lengths of the words that it could play, which have no upper limit."""
        return range(self.board_count + (len(self.rack_letters) if exact else 1), sys.maxsize)

    def _rack_demand(self, exact: bool) -> Demand:
        """Return a demand for no letters but the rack's and the board's; with `exact`, for each of the rack's."""
        min_copies = {letter: self._board_letters.get(letter, 0) + 1 for letter in self.rack_letters} if exact else {}
        max_copies = self._board_letters | dict.fromkeys(self.rack_letters, sys.maxsize)
        return Demand("letters", "the rack", self.lengths(exact).start, least=min_copies, most=max_copies, others=0)

    def bonus(self, shelf: Shelf) -> int:
        """Return 0, as the rack is never used up."""
        return 0

    def fitting(self, shelf: Shelf, within: int, exact: bool) -> int:
        """Return the mask of the words of `within` that need only the rack's letters, and with `exact` all of them."""
        mask = within & self.pattern.fitting(shelf) if self.pattern else within
        for letter in self.rack_letters if exact else ():
            mask &= shelf.with_copies(letter, self._board_letters.get(letter, 0) + 1)
        beyond_rack = 0
        for letter in shelf.alphabet.difference(self.rack_letters) if mask else ():
            beyond_rack |= shelf.with_copies(letter, self._board_letters.get(letter, 0) + 1)
        return mask ^ (mask & beyond_rack)

    def scores(self, shelf: Shelf) -> list[int]:
        """Return planes of each word's face value."""
        return shelf.kept(_face_values, self.tile_set)
