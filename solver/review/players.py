"""How each player did over a whole game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from solver.board.position import Move, Position
from solver.review.judging import Verdict

_COSTLIEST = 3


class Judged(NamedTuple):
    """A play, an exchange or a pass."""

    turn: int
    """The place of the play, or of the play that it is listed with."""
    kind: str
    player: str
    position: Position
    verdict: Verdict


class Costly(NamedTuple):
    turn: int
    kind: str
    gave_up: float


class Player(NamedTuple):
    name: str
    score: int
    """As the record has it."""
    gave_up: float
    costliest: list[Costly]
    missed_bingos: list[tuple[int, Move]]
    """Each with its turn."""
    not_judged: int
    """The turns of which the record gives only part of the rack."""


def players_of(totals: Mapping[str, int], judged: Sequence[Judged]) -> list[Player]:
    players = []
    for name, score in totals.items():
        own = [one for one in judged if one.player == name]
        costs = [Costly(one.turn, one.kind, one.verdict.gave_up) for one in own if one.verdict.gave_up]
        missed = [(one.turn, one.position.as_move(bingo)) for one in own if (bingo := one.verdict.missed_bingo)]
        costliest = sorted(costs, key=lambda one: -one.gave_up)[:_COSTLIEST]
        gave_up, not_judged = round(sum(one.gave_up for one in costs), 1), sum(one.verdict.partial for one in own)
        players.append(Player(name, score, gave_up, costliest, missed, not_judged))
    return players
