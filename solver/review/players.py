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


def _missed_bingos(turns: Sequence[Judged]) -> list[tuple[int, Move]]:
    """Return the bingos that a player missed, each with the first turn on which it was there."""
    missed: dict[tuple[str, str], tuple[int, Move]] = {}
    for one in turns:
        if one.verdict.missed_bingo:
            move = one.position.as_move(one.verdict.missed_bingo)
            missed.setdefault((move.at, move.word), (one.turn, move))
    return list(missed.values())


def players_of(totals: Mapping[str, int], judged: Sequence[Judged]) -> list[Player]:
    """Return how each player did, from their last scores and every turn in order."""
    players = []
    for name, score in totals.items():
        own = [one for one in judged if one.player == name]
        costs = [Costly(one.turn, one.kind, one.verdict.gave_up) for one in own if one.verdict.gave_up]
        costliest = sorted(costs, key=lambda one: -one.gave_up)[:_COSTLIEST]
        gave_up = round(sum(one.gave_up for one in costs), 1)
        not_judged = sum(one.verdict.partial for one in own)
        players.append(Player(name, score, gave_up, costliest, _missed_bingos(own), not_judged))
    return players
