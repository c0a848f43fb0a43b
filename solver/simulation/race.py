"""Runs a simulation, in which the candidates race: one that falls well behind is dropped, and the rest get its trials.

Nothing here depends on the budget but where it stops. So going on from a smaller budget gives just what a larger one
would.
"""

from collections.abc import Sequence

from solver.board.position import Position
from solver.simulation.candidates import Candidate
from solver.simulation.estimates import Estimate, estimates_of
from solver.simulation.trials import Dealer, Trial

_FIRST_CHECK = 6
"""The deals after which candidates are first dropped."""
_CHECK_GROWTH = 1.3
_DOUBTS_BEHIND = 2.0
"""A candidate is dropped once it is behind the leader by this many standard deviations of what is not known of it."""
_FEWEST_RUNNING = 2
"""The runner-up is kept until the race is settled, so that it can still catch up."""
_ENOUGH_DEALS = 120
"""No race is settled with fewer deals than this, as the leader's own chance would be too rough."""
_DECIDED = 0.0002
"""If the leader's chance is in less doubt than this, the game is as good as won or lost whatever is played."""


class Race:
    """One position's simulation, which can be taken further at any time."""

    def __init__(
        self, position: Position, lead: int, candidates: Sequence[Candidate], top_score: int, played: int | None = None
    ) -> None:
        """Take the mover's lead, the most that any move scores, and the number of a candidate that is never dropped."""
        self.position = position
        self.candidates = candidates
        self.top_score = top_score
        self.played = played
        self.dealer = Dealer(position, lead, candidates)
        self.trials: list[list[Trial]] = [[] for _ in candidates]
        """Each candidate's trials, in the order of the deals."""
        self.running = list(range(len(candidates)))
        self.deals = 0
        self.is_settled = False
        """Whether one candidate is so far ahead that more steps would change nothing."""
        self.least_budget = 0
        """The smallest budget with which a new race would come as far as this one has."""
        self._next_check = _FIRST_CHECK

    @property
    def steps(self) -> int:
        """The work that has been done."""
        return int(self.dealer.boards.steps)

    def estimates(self) -> list[Estimate]:
        """Return what is now believed of each candidate. There must have been a deal."""
        equities = [candidate.equity for candidate in self.candidates]
        return estimates_of(equities, self.trials, self.running, self.dealer.plays_to_the_end)

    def ranked(self, estimates: Sequence[Estimate]) -> list[int]:
        """Return the numbers of all the candidates, the best first. One that was dropped cannot be the first."""
        ranked = sorted(
            range(len(estimates)), key=lambda number: (-estimates[number].chance, -estimates[number].points)
        )
        leader = next(number for number in ranked if number in self.running)
        return [leader, *(number for number in ranked if number != leader)]

    def go_on(self, budget: int) -> None:
        """Deal at least once in all, and until `budget` steps have been taken in all or the race is settled."""
        while not self.deals or (self.steps < budget and not self.is_settled):
            self.least_budget = self.steps + 1 if self.deals else 0
            for number, trial in zip(self.running, self.dealer.deal(self.running), strict=True):
                self.trials[number].append(trial)
            self.deals += 1
            if self.deals >= self._next_check:
                self._next_check = round(self.deals * _CHECK_GROWTH)
                self._drop_the_hopeless()

    def _drop_the_hopeless(self) -> None:
        """Stop trying the candidates that are well behind the leader, and note whether the race is settled."""
        estimates = self.estimates()
        ranked = [number for number in self.ranked(estimates) if number in self.running]
        best = estimates[ranked[0]].chance
        hopeful = [
            number for number in ranked if best - estimates[number].chance <= _DOUBTS_BEHIND * estimates[number].doubt
        ]
        kept = {*hopeful, *ranked[:_FEWEST_RUNNING], self.played}
        self.running = [number for number in self.running if number in kept]
        is_clear = len(hopeful) == 1 or estimates[ranked[0]].doubt < _DECIDED
        self.is_settled = is_clear and self.deals >= _ENOUGH_DEALS
