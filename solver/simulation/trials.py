"""Plays candidates out on deals: the reply, and the player's own next turn, each by equity.

With few tiles in the bag, a trial goes on to the end of the game.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from solver.board.best import Placed
from solver.board.chance import SCALE_AT_THE_END, swing_of
from solver.board.counting import unseen_tiles
from solver.board.leaves import LeaveWorth, worth_at_the_end
from solver.board.position import Position
from solver.board.state import GameState
from solver.simulation.candidates import Candidate
from solver.simulation.hand import Hand, Turn
from solver.simulation.slots import Boards

FEW_IN_BAG = 7
"""With no more tiles than this in the bag, every trial is played to the end."""
_TURNS_AHEAD = 2


@dataclass(frozen=True, slots=True)
class Trial:
    """What came of one candidate on one deal."""

    reply: float
    """The reply's equity, by the leave values of this position even if the bag is empty by then."""
    lead: float
    """The player's lead where the trial stopped, with the worth of both leaves and of the turn."""
    scale: float
    """How much more lead would multiply the odds of winning from there by e."""


class Dealer:
    """Deals the unseen tiles of one position, and plays its candidates out."""

    def __init__(self, position: Position, lead: int, candidates: Sequence[Candidate]) -> None:
        self._position = position
        self._lead = lead
        self._rack = "".join(sorted(position.rack.text))
        game = position.game
        self._swing = swing_of(game)
        self._worth = position.worth or LeaveWorth({})
        self._worth_at_the_end = worth_at_the_end(game)
        self.plays_to_the_end = (position.bag or 0) <= FEW_IN_BAG
        self.boards = Boards(game, position.grid)
        first = self.boards.first
        self.boards_after = [self.boards.after(first, turn.move) if turn.move else first for turn in candidates]
        """The board that each candidate leaves."""
        self._candidates = candidates
        # The seed is fixed, so that the same request always gets the same reply.
        self._chance = Random(0)
        self._deals = self._even_deals(list(Counter(unseen_tiles(game, position.grid, position.rack.text)).elements()))

    def _even_deals(self, tiles: list[str]) -> Iterator[list[str]]:
        """Yield orders of some tiles for ever. Each shuffle is also rotated by one rack, by two, and so on.

        Every tile then comes to each player about equally often, and fewer deals are needed than by chance alone.
        """
        rack_size = self._position.game.tile_set.rack_size
        while True:
            self._chance.shuffle(tiles)
            for start in range(0, max(1, len(tiles) - rack_size + 1), rack_size):
                yield tiles[start:] + tiles[:start]

    def deal(self, numbers: Sequence[int]) -> list[Trial]:
        """Return the trials of some of the candidates, by their numbers, on the next deal."""
        bag = next(self._deals)
        # Most candidates meet the same other rack, whose work is then shared.
        hand_of = cache(self._hand)
        trials = [self._trial(number, bag, hand_of) for number in numbers]
        self.boards.keep_only([self.boards.first, *(self.boards_after[number] for number in numbers)])
        return trials

    def _hand(self, rack: str, is_bag_empty: bool) -> Hand:
        return Hand(self.boards, rack, self._worth_at_the_end if is_bag_empty else self._worth)

    def _trial(self, number: int, bag: list[str], hand_of: Callable[[str, bool], Hand]) -> Trial:
        """Return what comes of one candidate, if the tiles are drawn from the end of this bag."""
        candidate = self._candidates[number]
        state = GameState(self._position.game, bag, self._chance, self._rack, self._lead)
        _take(state, candidate.move, candidate.leave)
        board = self.boards_after[number]
        turns: list[Turn] = []
        while not state.is_over and (len(turns) < _TURNS_AHEAD or self.plays_to_the_end):
            if turns and turns[-1].move:
                board = self.boards.after(board, turns[-1].move)
            hand = hand_of("".join(sorted(state.rack)), not state.bag)
            turns.append(hand.best_turn(board, len(state.bag) if state.may_exchange else 0))
            _take(state, turns[-1].move, turns[-1].leave)
        move, kept, _ = turns[0] if turns else Turn(None, "", 0)
        reply = (move.score if move else 0) + self._worth[kept]
        own_score, other_score = state.scores
        if state.is_over:
            return Trial(reply, own_score - other_score, SCALE_AT_THE_END)
        leaves = self._worth[turns[-1].leave] - self._worth[kept]
        return Trial(reply, own_score - other_score + leaves - self._swing.turn, self._swing.scale(len(state.bag)))


def _take(state: GameState, move: Placed | None, leave: str) -> None:
    """Take a turn: a move, or with none an exchange or a pass, which keeps `leave`."""
    if move:
        state.play(move.score, leave)
    elif len(leave) < len(state.rack):
        state.exchange(leave)
    else:
        state.pass_turn()
