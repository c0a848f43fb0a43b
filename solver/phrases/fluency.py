"""How well words go together, by all the evidence. A *gain* is what that takes off the sum of their costs."""

from functools import lru_cache
from itertools import repeat

from solver.english.knowledge import English
from solver.phrases.weights import Weights

EDGE = ""
_REMEMBERED = 20_000
# Every order of four words, and as many of more.
_BEAM = 24
# Any verb may be followed by one of each, in this order, which no table of words could list: "reel it in".
_OBJECTS = {"me", "you", "him", "her", "it", "us", "them"}
_PARTICLES = {"up", "down", "in", "out", "on", "off", "over", "aside", "away", "back"}


class Fluency:
    def __init__(self, english: English, weights: Weights) -> None:
        self._trigrams, self._pairs, self._weights = english.trigrams, english.pairs, weights
        commonness = english.commonness
        self._numbers, self._unlisted, self._edge = commonness.numbers, commonness.unlisted, commonness.edge
        remembered = lru_cache(maxsize=_REMEMBERED)
        self._number = remembered(self._number_of)
        self.hint = remembered(self._hint)
        """Most of the gain of one word straight after another, and quick enough to guide a search."""
        self._link, self._leap, self._bond = (
            remembered(self._link_of),
            remembered(self._leap_of),
            remembered(self._bond_of),
        )
        self.unordered_hint = lru_cache(maxsize=_REMEMBERED // 10)(self._unordered_hint)

    def _number_of(self, word: str) -> int:
        return self._numbers.get(word, self._unlisted) if word else self._edge

    def _hint(self, first: str, second: str) -> float:
        weights, said = self._weights, self._trigrams.pair(self._number(first), self._number(second))
        if not first:
            # An answer seldom begins as a sentence does, but neither does it begin with "them".
            return (weights.start if said > 0 else weights.odd_start) * said
        return (weights.pair if second else weights.end) * said

    def _link_of(self, first: str, second: str) -> float:
        in_wordnet = self._pairs.neighbours(self._number(first), self._number(second))
        return self.hint(first, second) + self._weights.phrase * in_wordnet

    def _leap_of(self, first: str, second: str, third: str) -> float:
        if not first:
            return 0.0
        weights, one, three = self._weights, self._number(first), self._number(third)
        said = self._trigrams.triple(one, self._number(second), three)
        if not third:
            return weights.ending * said
        gain = weights.triple * said + weights.one_apart * self._pairs.one_apart(one, three)
        return gain + weights.particle * (second in _OBJECTS and third in _PARTICLES)

    def ordered_hint(self, words: tuple[str, ...]) -> float:
        return sum(map(self.hint, (EDGE, *words), (*words, EDGE)))

    def _bond_of(self, one: str, other: str) -> float:
        """The better of the two words' hints, either way round."""
        pair, weight, first, second = self._trigrams.pair, self._weights.pair, self._number(one), self._number(other)
        return max(weight * pair(first, second), weight * pair(second, first))

    def _unordered_hint(self, words: tuple[str, ...]) -> float:
        """As if each word stood beside whichever of those before it suits it best."""
        if len(words) < 2:
            return 0.0
        return self.unordered_hint(words[:-1]) + max(map(self._bond, words[:-1], repeat(words[-1])))

    def gain(self, words: tuple[str, ...]) -> float:
        edged = EDGE, *words, EDGE
        return sum(map(self._link, edged, edged[1:])) + sum(map(self._leap, words, edged[2:], edged[3:]))

    def best_order(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """Certain for four words or fewer, and by beam search for more."""
        link, leap = self._link, self._leap
        orders: list[tuple[float, tuple[str, ...], tuple[str, ...]]] = [(0.0, (EDGE,), tuple(sorted(words)))]
        width = _BEAM if len(words) <= 5 else _BEAM // 3
        for placed in range(len(words)):
            longer = []
            for cost, order, unused in orders:
                for place, word in enumerate(unused):
                    if place and word == unused[place - 1]:
                        continue
                    gain = link(order[-1], word) + (leap(order[-2], order[-1], word) if placed > 1 else 0)
                    longer.append((cost - gain, (*order, word), unused[:place] + unused[place + 1 :]))
            orders = sorted(longer)[:width]
        return min((cost - link(order[-1], EDGE) - leap(*order[-2:], EDGE), order) for cost, order, _ in orders)[1][1:]


shared_fluency = lru_cache(maxsize=1)(Fluency)
"""One search's pairs of words mostly come up again in the next."""
