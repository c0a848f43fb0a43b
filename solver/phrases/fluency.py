"""This measures how well words go together, by a trigram model and by WordNet's phrases.

A *gain* is what that takes off the sum of the words' costs. A *hint* is a quick estimate of a gain, from the model's
pairs alone. A *lift* is how much likelier words are together than apart, in nats.
"""

from functools import lru_cache
from itertools import repeat

from solver.english.knowledge import English
from solver.phrases.weights import PhraseWeights

EDGE = ""
"""Stands for the start or the end of a phrase, where a word is expected."""
_CACHE_SIZE = 20_000
# Every order of four words, and as many of more.
_BEAM_WIDTH = 24
# Longer phrases get a narrower beam, as each step has more words to try.
_MOST_WORDS_FOR_FULL_BEAM = 5
_NARROW_BEAM_WIDTH = 8
# Any verb may be followed by one of each, in this order, which no table of words could list: "reel it in".
_OBJECTS = {"me", "you", "him", "her", "it", "us", "them"}
_PARTICLES = {"up", "down", "in", "out", "on", "off", "over", "aside", "away", "back"}


class Fluency:
    """The gains and hints of runs of words, under one set of weights. It caches the recent ones."""

    def __init__(self, english: English, weights: PhraseWeights) -> None:
        self._trigrams = english.trigrams
        self._pairs = english.pairs
        self._weights = weights
        commonness = english.commonness
        self._numbers = commonness.numbers
        self._unlisted = commonness.unlisted
        self._edge = commonness.edge
        cached = lru_cache(maxsize=_CACHE_SIZE)
        self._number = cached(self._number_of)
        self.hint = cached(self._hint)
        """Most of the gain of one word straight after another, and quick enough to guide a search."""
        self._pair_gain = cached(self._pair_gain_of)
        self._triple_gain = cached(self._triple_gain_of)
        self._either_way_hint = cached(self._either_way_hint_of)
        self.unordered_hint = lru_cache(maxsize=_CACHE_SIZE // 10)(self._unordered_hint)

    def _number_of(self, word: str) -> int:
        """Return the number by which the language model knows a word."""
        return self._numbers.get(word, self._unlisted) if word else self._edge

    def _hint(self, first: str, second: str) -> float:
        """Return the trigram model's gain for one word straight after another. Either may be `EDGE`."""
        weights = self._weights
        lift = self._trigrams.pair(self._number(first), self._number(second))
        if not first:
            # An answer seldom begins as a sentence does, but neither does it begin with "them".
            return (weights.start if lift > 0 else weights.odd_start) * lift
        return (weights.pair if second else weights.end) * lift

    def _pair_gain_of(self, first: str, second: str) -> float:
        """Return the whole gain of one word straight after another."""
        in_wordnet = self._pairs.neighbours(self._number(first), self._number(second))
        return self.hint(first, second) + self._weights.phrase * in_wordnet

    def _triple_gain_of(self, first: str, second: str, third: str) -> float:
        """Return what three words in a row gain beyond their two pairs."""
        if not first:
            return 0.0
        weights = self._weights
        first_number = self._number(first)
        third_number = self._number(third)
        lift = self._trigrams.triple(first_number, self._number(second), third_number)
        if not third:
            return weights.ending * lift
        gain = weights.triple * lift + weights.one_apart * self._pairs.one_apart(first_number, third_number)
        return gain + weights.particle * (second in _OBJECTS and third in _PARTICLES)

    def ordered_hint(self, words: tuple[str, ...]) -> float:
        """Return the hint for a whole phrase in this order."""
        return sum(map(self.hint, (EDGE, *words), (*words, EDGE)))

    def _either_way_hint_of(self, word: str, other: str) -> float:
        """Return the hint for two words side by side, in whichever order is better."""
        pair = self._trigrams.pair
        weight = self._weights.pair
        first = self._number(word)
        second = self._number(other)
        return max(weight * pair(first, second), weight * pair(second, first))

    def _unordered_hint(self, words: tuple[str, ...]) -> float:
        """Return the hint for words in no order, as if each stood beside the earlier one that suits it best."""
        if len(words) < 2:
            return 0.0
        return self.unordered_hint(words[:-1]) + max(map(self._either_way_hint, words[:-1], repeat(words[-1])))

    def gain(self, words: tuple[str, ...]) -> float:
        """Return the gain of a whole phrase in this order, by all the evidence."""
        edged = EDGE, *words, EDGE
        return sum(map(self._pair_gain, edged, edged[1:])) + sum(map(self._triple_gain, words, edged[2:], edged[3:]))

    def best_order(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """Return the words in the order that gains most. It is exact for up to four, and a beam search for more."""
        pair_gain = self._pair_gain
        triple_gain = self._triple_gain
        # Each is minus the gain so far, the words placed, and the words still to place.
        orders: list[tuple[float, tuple[str, ...], tuple[str, ...]]] = [(0.0, (EDGE,), tuple(sorted(words)))]
        width = _BEAM_WIDTH if len(words) <= _MOST_WORDS_FOR_FULL_BEAM else _NARROW_BEAM_WIDTH
        for placed in range(len(words)):
            longer = []
            for cost, order, unused in orders:
                for place, word in enumerate(unused):
                    if place and word == unused[place - 1]:
                        continue
                    gain = pair_gain(order[-1], word) + (triple_gain(order[-2], order[-1], word) if placed > 1 else 0)
                    longer.append((cost - gain, (*order, word), unused[:place] + unused[place + 1 :]))
            orders = sorted(longer)[:width]
        _, best = min(
            (cost - pair_gain(order[-1], EDGE) - triple_gain(*order[-2:], EDGE), order) for cost, order, _ in orders
        )
        return best[1:]


shared_fluency = lru_cache(maxsize=1)(Fluency)
"""Returns the last `Fluency` again, as one search's pairs of words mostly come up again in the next."""
