"""Chooses the turns that are worth simulating."""

from dataclasses import dataclass

from solver.board.best import Placed
from solver.board.position import Position
from solver.board.spans import Span
from solver.moves.alike import best_groups
from solver.tiles.letters import without

_MOST_MOVES = 14
_FEWEST = 5
_MOST_BEHIND = 22
"""Past the first few, a turn with this much less equity than the best is not worth its trials."""


@dataclass(frozen=True)
class Candidate:
    """A move, or with no `move` an exchange or a pass. A pass keeps the whole rack."""

    move: Placed | None
    leave: str
    equity: float
    exchanged: str = ""

    @property
    def score(self) -> int:
        return self.move.score if self.move else 0


def as_candidate(position: Position, move: Placed) -> Candidate:
    """Return a move of this position as a candidate."""
    return Candidate(move, move.leave, position.equity(move.score, move.leave))


def as_exchange(position: Position, kept: str) -> Candidate:
    """Return the exchange that keeps some sorted tiles, which is a pass if they are the whole rack."""
    rack = "".join(sorted(position.rack.text))
    return Candidate(None, kept, position.equity(0, kept), without(rack, kept) or "")


def _best_exchange(position: Position) -> Candidate | None:
    """Return the exchange with the most equity, or None if the bag allows none."""
    bag = position.bag or 0
    if bag < position.game.least_to_exchange:
        return None
    rack = "".join(sorted(position.rack.text))
    # No more tiles can be exchanged than the bag has.
    leaves = position.worth.best_leaves(rack)[-bag:] if position.worth else [rack[: max(0, len(rack) - bag)]]
    return max((as_exchange(position, kept) for kept in leaves), key=lambda exchange: exchange.equity)


def candidates_of(position: Position, spans: list[Span]) -> list[Candidate]:
    """Return the best few turns by equity, the best first. If there is no move and no exchange, that is a pass.

    Of moves that differ only in a blank's letter, the first stands for all.
    """
    turns = [as_candidate(position, group[0]) for group in best_groups(position, spans, _MOST_MOVES, by_equity=True)]
    if exchange := _best_exchange(position):
        turns.append(exchange)
    if not turns:
        return [as_exchange(position, "".join(sorted(position.rack.text)))]
    turns.sort(key=lambda turn: -turn.equity)
    least_equity = turns[0].equity - _MOST_BEHIND
    return turns[:_FEWEST] + [turn for turn in turns[_FEWEST:] if turn.equity >= least_equity]
