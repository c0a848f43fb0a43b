"""How well words go together, from data/pairs.bin.

The file is packed as arrays.py describes. Words are
numbered as in commonness.json; after them come one number for all unlisted words and one for the
edge of the phrase. The arrays, in order:

    kinds       each word's grammatical kind
    bases       for each word, 1 + the number of its base form, or 0 if it is its own
    grammar     the lift of each kind before each kind, a square
    then three tables, of neighbours, of neighbours' bases, and of bases with one word between:
      sizes     how many followers each word has
      gaps      each word's followers, as differences between their numbers
      lifts     the lift of each of those pairs

A *lift* is how many times likelier than by chance a pair is, stored as a level on a logarithmic scale.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import exp, isqrt, log

from solver.english.arrays import unpack
from solver.english.commonness import Commonness
from solver.memo import Memo

EDGE = ""
LEVEL_STEPS = 3
LEVEL_OF_CHANCE = 24
# The shares of each kind of evidence. docs/ranking.md says how well they do.
_ANYTHING, _GRAMMAR, _NEIGHBOURS, _BASES, _ONE_APART = 0.03, 0.6, 0.3, 0.1, 0.3


_LIFTS = [exp((level - LEVEL_OF_CHANCE) / LEVEL_STEPS) for level in range(256)]


class _Table:
    """The lifts of pairs of words. A word's followers are unpacked when first asked for."""

    def __init__(self, arrays: Iterator[Sequence[int]]) -> None:
        starts = self._starts = array("I", accumulate(next(arrays), initial=0))
        gaps, self._levels = next(arrays), next(arrays)
        self._followers = Memo[int, Sequence[int]](lambda n: array("I", accumulate(gaps[starts[n] : starts[n + 1]])))

    def lift(self, first: int, second: int) -> float:
        followers = self._followers[first]
        place = bisect_left(followers, second)
        is_known = place < len(followers) and followers[place] == second
        return _LIFTS[self._levels[self._starts[first] + place]] if is_known else 0.0


class Pairs:
    def __init__(self, content: bytes, commonness: Commonness) -> None:
        arrays = unpack(content)
        self._kinds, self._bases, self._grammar = next(arrays), next(arrays), next(arrays)
        self._kind_count = isqrt(len(self._grammar))
        self._neighbours, self._base_neighbours, self._one_apart = (_Table(arrays) for _ in range(3))
        self._commonness = commonness
        self.link = lru_cache(maxsize=20_000)(self._link)
        """The logarithm of the lift of one word straight after another. Either may be `EDGE`."""
        self._leap = lru_cache(maxsize=20_000)(self._leap_over)
        self._describe = lru_cache(maxsize=20_000)(self._description)

    def _description(self, word: str) -> tuple[int, int, int]:
        """A word's number, its base form's number and its kind."""
        unlisted = self._commonness.unlisted
        number = self._commonness.numbers.get(word, unlisted) if word else unlisted + 1
        return number, (self._bases[number] or number + 1) - 1, self._kinds[number]

    def _link(self, first: str, second: str) -> float:
        one, one_base, one_kind = self._describe(first)
        two, two_base, two_kind = self._describe(second)
        grammar = _LIFTS[self._grammar[one_kind * self._kind_count + two_kind]]
        neighbours = self._neighbours.lift(one, two)
        # "Took off" speaks for "takes off", but only as far as grammar allows the new forms.
        bases = self._base_neighbours.lift(one_base, two_base) * min(grammar, 1)
        return log(_ANYTHING + _GRAMMAR * grammar + _NEIGHBOURS * neighbours + _BASES * bases)

    def _leap_over(self, first: str, third: str) -> float:
        return log(1 + _ONE_APART * self._one_apart.lift(self._describe(first)[1], self._describe(third)[1]))

    def fluency(self, words: tuple[str, ...]) -> float:
        """What the order of a phrase's words takes off the sum of their costs."""
        return sum(map(self.link, (EDGE, *words), (*words, EDGE))) + sum(map(self._leap, words, words[2:]))

    def best_order(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """The most fluent order: certain for four words or fewer, and by beam search for more."""
        orders: list[tuple[float, tuple[str, ...], tuple[str, ...]]] = [(0.0, (), tuple(sorted(words)))]
        width = 24 if len(words) <= 5 else 8
        link, leap = self.link, self._leap
        for placed in range(len(words)):
            longer = []
            for cost, order, unused in orders:
                for place, word in enumerate(unused):
                    if place and word == unused[place - 1]:
                        continue
                    gain = link(order[-1] if order else EDGE, word)
                    gain += leap(order[-2], word) if placed > 1 else 0
                    longer.append((cost - gain, (*order, word), unused[:place] + unused[place + 1 :]))
            orders = sorted(longer)[:width]
        return min((cost - link(order[-1], EDGE), order) for cost, order, _ in orders)[1]
