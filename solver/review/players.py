"""Sums up how each player did over a reviewed game. A *bingo* is a move that plays a full rack."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from solver.board.position import Move, Position
from solver.review.judging import Verdict

_COSTLIEST = 3
"""How many of a player's worst turns are listed."""


class Judged(NamedTuple):
    """A play, an exchange or a pass, with its verdict."""

    turn: int
    """The index of the play in the review, or of the play that it is listed with."""
    kind: str
    player: str
    position: Position
    verdict: Verdict


class Costly(NamedTuple):
    """A turn that gave something up. Its `turn` and `kind` are those of `Judged`."""

    turn: int
    kind: str
    gave_up: float


class Player(NamedTuple):
    """How one player did."""

    name: str
    score: int
    """The final score, as the record has it."""
    gave_up: float
    """The sum of what all their turns gave up."""
    costliest: list[Costly]
    missed_bingos: list[tuple[int, Move]]
    """Each bingo that they could have played, after the index of its turn."""
    not_judged: int
    """For how many of their turns the record gives only part of the rack."""


def _missed_bingos(turns: Sequence[Judged]) -> list[tuple[int, Move]]:
    """Return the bingos that a player missed, each with the first turn on which it was there."""
    missed: dict[tuple[str, str], tuple[int, Move]] = {}
    for judged in turns:
        if judged.verdict.missed_bingo:
            move = judged.position.as_move(judged.verdict.missed_bingo)
            missed.setdefault((move.at, move.word), (judged.turn, move))
    return list(missed.values())


def players_of(totals: Mapping[str, int], turns: Sequence[Judged]) -> list[Player]:
    """Return how each player did, from their last scores and every turn in order."""
    players = []
    for name, score in totals.items():
        own = [judged for judged in turns if judged.player == name]
        costs = [Costly(turn, kind, verdict.gave_up) for turn, kind, _, _, verdict in own if verdict.gave_up]
        costliest = sorted(costs, key=lambda cost: -cost.gave_up)[:_COSTLIEST]
        gave_up = round(sum(cost.gave_up for cost in costs), 1)
        not_judged = sum(judged.verdict.partial for judged in own)
        players.append(Player(name, score, gave_up, costliest, _missed_bingos(own), not_judged))
    return players
