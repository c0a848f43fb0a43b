"""Estimates a player's chance of winning after each play of a record, with no simulation."""

from solver.board.best import Placed
from solver.board.chance import SCALE_AT_THE_END, logistic, swing_of
from solver.board.position import Position
from solver.notation.records import Turn
from solver.review.judging import Verdict

_PLAYERS = 2


def chance_after(turn: Turn, played: Placed, position: Position, verdict: Verdict) -> float | None:
    """Return the chance that a play's player goes on to win, or None unless there are two players and a known bag.

    With tiles in the bag, it goes by the lead and the leave. With none, it goes by the search of the endgame.
    """
    bag = turn.held.bag
    if bag is None or len(turn.totals_before) != _PLAYERS:
        return None
    lead = 2 * turn.totals_before[turn.player] - sum(turn.totals_before.values())
    if verdict.ending:
        final_lead = lead + verdict.ending.played
        if verdict.ending.proven:
            return 0.5 if final_lead == 0 else float(final_lead > 0)
        return round(logistic(final_lead / SCALE_AT_THE_END), 3)
    if turn.is_withdrawn:
        return round(1 - swing_of(position.game).chance(-lead, bag), 3)
    gain = position.equity(turn.recorded, played.leave) if bag else turn.recorded
    other_wins = swing_of(position.game).chance(-lead - gain, max(0, bag - len(turn.tiles)))
    return round(1 - other_wins, 3)
