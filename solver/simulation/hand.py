"""Finds one rack's best turn by equity, on many boards that share most of their strips.

As in solver/board/best.py, each slot has a *ceiling* that none of the rack's moves there can beat, and slots are tried
from the highest ceiling down. Here only the best move is wanted, and what is learned of a slot serves every board
that has it.
"""

from math import inf
from operator import attrgetter, mul
from typing import NamedTuple

from solver.board.best import WORTH_NARROWING, Placed, blanks_in, narrowed
from solver.board.leaves import LeaveWorth, best_choices
from solver.board.spelling import spellings
from solver.board.strips import Strip, StripBoard
from solver.memo import Memo
from solver.simulation.slots import Boards, Slot
from solver.tiles.rack import Rack

_STEPS_OF_A_HAND = 12
_SLOTS_A_STEP = 70
_WORDS_A_STEP = 12
# Trying a slot takes as long as scoring this many words.
_WORDS_A_TRY = 2
_LIMIT = attrgetter("limit")


class _Option:
    """A slot in which the rack may have a move, and what is known of that."""

    __slots__ = ("best", "ceiling", "limit", "slot", "words")

    def __init__(self, slot: Slot, words: int, ceiling: float) -> None:
        self.slot = slot
        self.words = words
        """The mask of the words that fit it and that the rack nearly spells."""
        self.ceiling = ceiling
        self.limit = ceiling
        """No move here has more equity. It comes down from the ceiling as the slot is tried."""
        self.best: tuple[str, int, str] | None = None
        """The word, the score and the leave of its best move, once that has been found. Its equity is the `limit`."""


class Turn(NamedTuple):
    """A move, or with no `move` an exchange or a pass. A pass keeps the whole rack."""

    move: Placed | None
    leave: str
    equity: float


class Hand:
    """A rack, with the worth of each of its leaves and what is known of its moves."""

    def __init__(self, boards: Boards, rack: str, worth: LeaveWorth) -> None:
        self._boards = boards
        game = boards.game
        self._rack = "".join(sorted(rack))
        self._values = {tile: game.tile_set.values.get(tile, 0) for tile in self._rack}
        self._tiles = sorted([(self._values[tile], tile) for tile in self._rack], reverse=True)
        self._points = [points for points, _ in self._tiles]
        leaves, worths = worth.every_leave(self._rack)
        self._worth = dict(zip(leaves, worths, strict=True))
        # By how many tiles are played, the best leave.
        self._best_leaves = [self._rack, *(leaves[choice] for choice in reversed(best_choices(worths, len(rack))))]
        self._best_worth = [self._worth[leave] for leave in self._best_leaves]
        by_length = self._spellings = spellings(game.lexicon, Rack(self._rack))
        self._nearly = Memo[tuple[int, int], int](lambda shape: by_length[shape[0]].short_by[shape[1]])
        """By a slot's shape, the words for which the rack lacks no more letters than the slot has tiles."""
        self._options: dict[Strip, list[_Option]] = {}
        boards.steps += _STEPS_OF_A_HAND

    def _options_in(self, strip: Strip) -> list[_Option]:
        """Return the slots of a strip in which the rack may have a move, each with its ceiling."""
        nearly = self._nearly
        points = self._points
        best_worth = self._best_worth
        slots = self._boards.slots_of(strip)
        self._boards.steps += len(slots) / _SLOTS_A_STEP
        return [
            _Option(
                slot, words, sum(map(mul, slot.weights or slot.weigh(), points)) + slot.base + best_worth[slot.empty]
            )
            for slot in slots
            if (words := slot.words & nearly[slot.shape])
        ]

    def _try(self, option: _Option, to_beat: float) -> None:
        """Find a slot's best move, if that has more equity than `to_beat`, and lower the option's limit to match."""
        slot = option.slot
        words = option.words
        length = slot.end - slot.start
        spelling = self._spellings[length]
        # If the rack has none of the slot's tiles, those are just the letters that it lacks, and the mask is exact.
        if not spelling.lacks_all_of(slot.tiles):
            words &= spelling.spelled_with[slot.tiles]
        shelf = self._boards.game.lexicon.shelves[length]
        squares = slot.squares
        if words.bit_count() > WORTH_NARROWING:
            words = narrowed(shelf, words, squares, self._tiles, option.ceiling - to_beat)
        found = shelf.words(words) if words else ()
        self._boards.steps += (_WORDS_A_TRY + len(found)) / _WORDS_A_STEP
        values = self._values
        worth = self._worth
        for word in found:
            score = slot.base
            leave = self._rack
            for weight, place in squares:
                if (letter := word[place]) in leave:
                    score += weight * values[letter]
                    leave = leave.replace(letter, "", 1)
                else:
                    # A blank is played, and blanks sort first.
                    leave = leave[1:]
            if score + worth[leave] > to_beat:
                to_beat = score + worth[leave]
                option.best = word, score, leave
        option.limit = to_beat

    def _placed(self, slot: Slot, word: str, score: int, leave: str) -> Placed:
        size = self._boards.game.size
        down, number = divmod(slot.line, size)
        first = slot.start * size + number if down else number * size + slot.start
        blanks = blanks_in(word, slot.squares, self._rack)
        return Placed(first, bool(down), word, blanks, score, leave, board_size=size)

    def best_turn(self, board: StripBoard, most_exchanged: int) -> Turn:
        """Return the move or the exchange with the most equity, or a pass if there is neither.

        `most_exchanged` is how many tiles may be exchanged, or 0.
        """
        options: list[_Option] = []
        for strip in board:
            if strip not in self._options:
                self._options[strip] = self._options_in(strip)
            options += self._options[strip]
        options.sort(key=_LIMIT, reverse=True)
        self._boards.steps += 1
        kept = max(self._best_leaves[1 : most_exchanged + 1], key=self._worth.__getitem__, default=None)
        equity = -inf if kept is None else self._worth[kept]
        chosen = None
        for option in options:
            if option.limit <= equity:
                break
            if option.best is None:
                self._try(option, equity)
            if option.limit > equity:
                equity = option.limit
                chosen = option
        if chosen and chosen.best:
            word, score, leave = chosen.best
            return Turn(self._placed(chosen.slot, word, score, leave), leave, equity)
        return Turn(None, self._rack, self._worth[self._rack]) if kept is None else Turn(None, kept, equity)
