"""The phrases that a search has found, and their order. Weighing is slow, so only the most promising are weighed."""

from functools import cache
from heapq import nsmallest

from solver.phrases.ranking import Ranking, Reading, Wording
from solver.phrases.rules import Pool, Rules

# Fewer when each must also be put in order, or heard in many ways.
_WITH_SHAPE, _WITHOUT_SHAPE, _WITH_PUN = 400, 150, 200
# Only the best of those are listened to for a pun that is not marked.
_HEARD_AGAIN = 40

Costed = tuple[float, Wording, Pool]
"""A phrase's rough cost, its words and the pool that they use up. A plain tuple, as a search makes many thousands."""


class Shortlist:
    def __init__(self, ranking: Ranking, rules: Rules) -> None:
        self._ranking = ranking
        self._size = _WITHOUT_SHAPE if not rules.shape else _WITH_PUN if rules.shape.quoted_runs else _WITH_SHAPE
        self._found: dict[Wording, Costed] = {}
        self._cheapest: list[Costed] = []
        self._new: list[Costed] = []
        """Those found since `_cheapest` was last brought up to date."""
        self._readings: dict[Costed, Reading] = {}
        self._heard_again = cache(ranking.heard_again)
        self._weighed: list[Reading] = []
        self._is_stale = False

    def __len__(self) -> int:
        return len(self._found)

    def add(self, cost: float, words: Wording, pool: Pool) -> None:
        if words not in self._found or cost < self._found[words][0]:
            costed = self._found[words] = cost, words, pool
            self._new.append(costed)
            self._is_stale = True

    def forget_reading(self, words: Wording) -> None:
        """For when there is more to be heard in a phrase."""
        if words in self._found:
            self._readings.pop(self._found[words], None)
            self._is_stale = True

    def _reading(self, costed: Costed) -> Reading:
        if costed not in self._readings:
            self._readings[costed] = self._ranking.best_reading(*costed[1:])
        return self._readings[costed]

    def weighed(self) -> list[Reading]:
        """The best first."""
        if self._is_stale:
            current = [costed for costed in self._cheapest + self._new if self._found[costed[1]] is costed]
            self._cheapest, self._new, self._is_stale = nsmallest(self._size, current), [], False
            self._weighed = sorted(map(self._reading, self._cheapest))
            self._weighed[:_HEARD_AGAIN] = sorted(map(self._heard_again, self._weighed[:_HEARD_AGAIN]))
        return self._weighed

    def best(self, limit: int | None) -> list[Reading]:
        """Past the shortlist, the rest follow by their rough cost."""
        weighed = self.weighed()
        limit = len(self) if limit is None else limit
        if limit <= len(weighed) or len(self) == len(weighed):
            return weighed[:limit]
        return weighed + list(map(self._reading, nsmallest(limit, self._found.values())[len(weighed) :]))
