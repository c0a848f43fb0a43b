"""Turns a lead into a chance of winning.

What the rest of a game adds to a lead is about normal, and varies more the more tiles there are to come. The logistic
curve stands in for the normal one.
"""

from math import exp, log, sqrt
from typing import NamedTuple

from solver.board.game import Game
from solver.board.leave_values import SWINGS
from solver.tiles.games import USUAL_GAME

SCALE_AT_THE_END = 7
"""Stands for `Swing.scale` once a game has been played out by equity alone, where a narrow win is no sure one."""
_DEVIATIONS_A_SCALE = 0.59
"""The logistic curve is nearest to a normal one if its scale is this many standard deviations."""
_MOST_SCALES = 30
"""A lead of more scales than this is as good as won, and `exp` could overflow."""


class Swing(NamedTuple):
    """How a game's lead changes from the start of a turn to the end of the game."""

    turn: float
    """What it is worth, in points, to be the player to move."""
    variance: float
    """That of the change when the bag is empty."""
    variance_a_tile: float
    """What each tile in the bag adds to that."""

    def scale(self, bag: int) -> float:
        """Return the lead that multiplies the odds of winning by e, with so many tiles in the bag."""
        return _DEVIATIONS_A_SCALE * sqrt(self.variance + self.variance_a_tile * bag)

    def chance(self, lead: float, bag: int) -> float:
        """Return the chance that the player to move wins, if they lead by so much and the racks are not known."""
        return logistic((lead + self.turn) / self.scale(bag))


def logistic(log_odds: float) -> float:
    """Return the chance whose odds have this logarithm."""
    return 1 / (1 + exp(min(-log_odds, _MOST_SCALES))) if log_odds < _MOST_SCALES else 1 - exp(-_MOST_SCALES)


def log_odds_of(chance: float) -> float:
    """Return the logarithm of a chance's odds. The chance must be above 0 and below 1."""
    return log(chance / (1 - chance))


def swing_of(game: Game) -> Swing:
    """Return how far a lead swings in a game. It is taken to be the same in every language."""
    return Swing(*SWINGS.get(game.name, SWINGS[USUAL_GAME]))
