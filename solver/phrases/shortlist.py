"""This holds the phrases that a search has found, and puts them in order.

Weighing a phrase by all the evidence is slow, so only the *shortlist* is weighed: those with the lowest rough costs.
"""

from functools import cache
from heapq import nsmallest
from typing import Final

from solver.phrases.ranking import Interpretation, Ranking, Wording
from solver.phrases.rules import Pool, Rules

# The shortlist's size. It is smaller when each phrase must also be put in order, or heard in many ways.
_WITH_SHAPE = 400
_WITHOUT_SHAPE = 150
_WITH_PUN = 200
# Only the best of those are listened to for a pun that is not marked.
_CHECKED_FOR_PUNS = 40

Costed = tuple[float, Wording, Pool]
"""A phrase's rough cost, its words and the pool that they use up. A plain tuple, as a search makes many thousands."""
_WORDS: Final = 1
"""Where a `Costed` has its words."""


class Shortlist:
    """Every phrase found so far. Its length counts them all, and not only those that are weighed."""

    def __init__(self, ranking: Ranking, rules: Rules) -> None:
        self._ranking = ranking
        if not rules.shape:
            self._size = _WITHOUT_SHAPE
        elif rules.shape.quoted_runs:
            self._size = _WITH_PUN
        else:
            self._size = _WITH_SHAPE
        self._found: dict[Wording, Costed] = {}
        self._cheapest: list[Costed] = []
        self._new: list[Costed] = []
        """Those found since `_cheapest` was last brought up to date."""
        self._interpretations: dict[Costed, Interpretation] = {}
        self._with_unmarked_pun = cache(ranking.with_unmarked_pun)
        self._weighed: list[Interpretation] = []
        self._is_stale = False

    def __len__(self) -> int:
        return len(self._found)

    def add(self, cost: float, words: Wording, pool: Pool) -> None:
        """Record a phrase at a rough cost, unless it has been found as cheaply already."""
        if words not in self._found or cost < self._found[words][0]:
            costed = self._found[words] = cost, words, pool
            self._new.append(costed)
            self._is_stale = True

    def forget_interpretation(self, words: Wording) -> None:
        """Have a phrase weighed afresh, as another pun has been found in it."""
        if words in self._found:
            self._interpretations.pop(self._found[words], None)
            self._is_stale = True

    def _interpretation(self, costed: Costed) -> Interpretation:
        if costed not in self._interpretations:
            _, words, pool = costed
            self._interpretations[costed] = self._ranking.best_interpretation(words, pool)
        return self._interpretations[costed]

    def weighed(self) -> list[Interpretation]:
        """Return the shortlist, weighed by all the evidence, the best first."""
        if self._is_stale:
            # An entry is dropped if its words have since been found more cheaply.
            current = [costed for costed in self._cheapest + self._new if self._found[costed[_WORDS]] is costed]
            self._cheapest = nsmallest(self._size, current)
            self._new = []
            self._is_stale = False
            self._weighed = sorted(map(self._interpretation, self._cheapest))
            self._weighed[:_CHECKED_FOR_PUNS] = sorted(map(self._with_unmarked_pun, self._weighed[:_CHECKED_FOR_PUNS]))
        return self._weighed

    def best(self, limit: int | None) -> list[Interpretation]:
        """Return the best `limit` phrases, or all for None. Past the shortlist, they follow by their rough cost."""
        weighed = self.weighed()
        limit = len(self) if limit is None else limit
        if limit <= len(weighed) or len(self) == len(weighed):
            return weighed[:limit]
        return weighed + list(map(self._interpretation, nsmallest(limit, self._found.values())[len(weighed) :]))
