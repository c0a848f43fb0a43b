"""Turns each candidate's trials into a chance of winning.

A few dozen trials are noisy, so a candidate's mean is drawn towards what is expected of it. The constants come from
trials on positions from self-play, in which the true differences between candidates were told from the noise.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from solver.board.chance import log_odds_of, logistic
from solver.simulation.trials import Trial

_SHARE_OF_A_REPLY = 0.55
"""How much of a better reply is a loss. The rest comes back, as a spot that is opened may fall to either player."""
_SLOPE_POINTS = 20
"""What a point is worth is measured over this many each way, as over fewer it would hang on a few close trials."""


@dataclass(frozen=True)
class Evidence:
    """How much trials can tell of one way in which candidates differ."""

    deviation: float
    """How far they truly differ in it, in points."""
    even_trials: int
    """The count of trials at which half of a measured difference is believed."""

    def weight(self, trials: int) -> float:
        """Return the share of a measured difference that is believed."""
        return trials / (trials + self.even_trials)

    def variance(self, trials: int) -> float:
        """Return the variance of what is still not known."""
        return self.deviation**2 * (1 - self.weight(trials))


# The *rest* is all of a trial's result that equity and the reply do not account for.
# Every candidate meets the same other rack, so the replies differ by much less noise than the player's own next turns.
_OF_THE_REPLY = Evidence(deviation=3.1, even_trials=7)
_OF_THE_REST = Evidence(deviation=2.4, even_trials=44)
# Equity knows nothing of who goes out first, so near the end it says less. Unlike the others, these two numbers
# are a judgement, and were not measured.
_OF_AN_ENDING = Evidence(deviation=8, even_trials=16)


@dataclass(frozen=True)
class Estimate:
    """What is believed of one candidate."""

    chance: float
    """That of winning."""
    doubt: float
    """The standard deviation of `chance`, as against other candidates."""
    points: float
    """How much better it is than the usual candidate, in points. It breaks a tie of chances."""
    reply: float
    """How much more equity the reply is believed to have than after the usual candidate."""


def _chance(trials: Sequence[Trial], more_lead: float = 0) -> float:
    """Return the mean chance of winning over some trials, if each had ended with so much more lead."""
    return fmean([logistic((trial.lead + more_lead) / trial.scale) for trial in trials])


def estimates_of(
    equities: Sequence[float], trials: Sequence[Sequence[Trial]], running: Sequence[int], is_ending: bool
) -> list[Estimate]:
    """Return an estimate for each candidate. Each must have had a trial.

    `running` has the numbers of those that were tried on every deal. The mean of these is the *usual* candidate. One
    that was dropped early is compared with that on its own deals alone, so the luck of those deals cancels out.
    """
    of_the_rest = _OF_AN_ENDING if is_ending else _OF_THE_REST
    usual_equity = fmean([equities[number] for number in running])
    every_usual = [trial for number in running for trial in trials[number]]
    usual_chance = _chance(every_usual)
    better, worse = _chance(every_usual, _SLOPE_POINTS), _chance(every_usual, -_SLOPE_POINTS)
    chance_a_point = (better - worse) / (2 * _SLOPE_POINTS)
    log_odds_a_point = (log_odds_of(better) - log_odds_of(worse)) / (2 * _SLOPE_POINTS)
    estimates = []
    for equity, own in zip(equities, trials, strict=True):
        count = len(own)
        usual = [trial for number in running for trial in trials[number][:count]]
        reply = fmean([trial.reply for trial in own]) - fmean([trial.reply for trial in usual])
        reply *= _OF_THE_REPLY.weight(count)
        expected_points = equity - usual_equity - _SHARE_OF_A_REPLY * reply
        expected_chance = logistic(log_odds_of(usual_chance) + log_odds_a_point * expected_points)
        measured_points = fmean([trial.lead for trial in own]) - fmean([trial.lead for trial in usual])
        # Unlike points, this favours a gamble when the player is far behind, and a safe move when they are far ahead.
        measured_chance = usual_chance + _chance(own) - _chance(usual)
        weight = of_the_rest.weight(count)
        chance = expected_chance + weight * (measured_chance - expected_chance)
        points = expected_points + weight * (measured_points - expected_points)
        variance = of_the_rest.variance(count) + _SHARE_OF_A_REPLY**2 * _OF_THE_REPLY.variance(count)
        estimates.append(Estimate(min(max(chance, 0), 1), chance_a_point * sqrt(variance), points, reply))
    return estimates
