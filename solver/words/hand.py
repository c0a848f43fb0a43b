"""What a player has to play with: a rack, and the letters on the board."""

import sys
from itertools import compress, count

from solver.index import masks
from solver.index.shelf import Shelf
from solver.memo import Memo
from solver.tiles.blanks import Positions, blank_positions, blanks_of_each
from solver.tiles.letters import BLANK, MAX_WORD, Rack, count_letters
from solver.tiles.sets import TileSet
from solver.words.pattern import Board


@Memo
def _overlap(pair: tuple[Positions, Positions]) -> bool:
    return not set(pair[0]).isdisjoint(pair[1])


class Hand:
    def __init__(self, rack: Rack, board: Board, game: TileSet) -> None:
        self.size, self.blanks, self.own = len(rack.tiles), rack.blanks, rack.letters
        self.board, self.on_board = board, len(board.letters)
        # A word that fits the pattern has all the board's letters, so they can be counted as tiles held.
        # With no rack, every letter scores.
        self.held = (
            count_letters(rack.tiles.replace(BLANK, "") + board.letters)
            if self.size
            else dict.fromkeys(game.values, MAX_WORD)
        )
        self._values = game.values
        self._cheap = {letter: held for letter, held in self.held.items() if game.values.get(letter) == 1}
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
        mask = self.board.fitting(shelf) if self.board else shelf.everything
        if not (mask and self.size and shelf.length > self.blanks + self.on_board):
            return mask
        used = masks.total(self._cheap_used(shelf) + [(1, words) for _, words in shelf.tiles_used(self._dear)])
        return masks.at_least(used, shelf.length - self.blanks, mask)

    def scores(self, shelf: Shelf) -> list[int]:
        """Planes of each word's score, with blanks for the tiles that are not held."""
        dear = [(self._values.get(letter, 0), words) for letter, words in shelf.tiles_used(self._dear)]
        return masks.total(self._cheap_used(shelf) + dear)

    def marks(self, shelf: Shelf, words: list[str], within: int) -> tuple[list[Positions], list[Positions]]:
        """Where the blanks and the board's letters are in each of the words, which are among `within`."""
        nowhere: list[Positions] = [()] * len(words)
        boards = self.board.positions_in_each(words) if self.on_board else nowhere
        if not self.blanks:
            return nowhere, boards
        copies = shelf.copies
        overdrawn = [
            letter for letter, held in self.held.items() if len(copies[letter]) > held and copies[letter][held] & within
        ]
        blanks = blanks_of_each(words, self.held, overdrawn)
        if any(map(self.board.letters.__contains__, overdrawn)):
            # That took the board's copy of a letter to be an early one. Where it is not, count again.
            for row in list(compress(count(), _overlap.each(zip(blanks, boards, strict=True)))):
                blanks[row] = blank_positions(words[row], self.own, boards[row])
        return blanks, boards
