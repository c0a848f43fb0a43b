"""How likely a phrase is. A cost is minus the logarithm of a probability, so the cheapest comes first."""

from collections.abc import Collection
from functools import cache
from heapq import nsmallest

from solver.english.knowledge import English
from solver.phrases.rules import Pool, Rules

# With no shape given, each word costs this much more: "a" and "I" would make anything likely.
_WORD_COST = 2.0
_TYPED_COST = 1_000.0
# How many phrases are weighed; fewer when there is no shape and each must be put in order too.
_SHORTLIST, _SHORTLIST_TO_ORDER = 1_000, 150

Costed = tuple[float, tuple[str, ...], Pool]
"""A phrase's cost, its words and the pool that they use up. A plain tuple, as a search makes many thousands."""


class Ranking:
    """Gives a search the cheap estimates that guide it, and puts what it found in order."""

    def __init__(self, english: English, rules: Rules) -> None:
        self._pairs, self._rules = english.pairs, rules
        self.word_cost = cache(english.commonness.cost)
        self.cost_per_word = 0.0 if rules.shape else _WORD_COST
        """What a word costs for being one more word, whichever it is."""
        self._orders: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._fluencies: dict[tuple[str, ...], float] = {}

    def rough_cost(self, words: tuple[str, ...], pool: Pool) -> float:
        """By the words alone, whatever their order."""
        cost = pool.cost + sum(map(self.word_cost, words)) + self.cost_per_word * len(words)
        return cost + _TYPED_COST if not self._rules.shape and words == self._rules.typed else cost

    def in_order(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """As the shape has them, or with no shape as they read best."""
        if self._rules.shape:
            return words
        if words not in self._orders:
            self._orders[words] = self._pairs.best_order(words)
        return self._orders[words]

    def fluency(self, words: tuple[str, ...]) -> float:
        """What the way that the words go together takes off their rough cost."""
        if words not in self._fluencies:
            shape = self._rules.shape
            self._fluencies[words] = self._pairs.fluency(shape.filled(words) if shape else self.in_order(words))
        return self._fluencies[words]

    def best(self, phrases: Collection[Costed], limit: int | None) -> list[Costed]:
        """Fluency is slow to work out, so only the phrases of lowest rough cost are weighed. The rest follow them."""
        limit = len(phrases) if limit is None else limit
        shortlist = _SHORTLIST if self._rules.shape else _SHORTLIST_TO_ORDER
        cheapest = nsmallest(max(limit, shortlist), phrases)
        weighed = sorted((cost - self.fluency(words), words, pool) for cost, words, pool in cheapest[:shortlist])
        return (weighed + cheapest[shortlist:])[:limit]
