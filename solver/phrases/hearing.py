"""This lists the puns that a phrase may hold, and what each costs before the words around it are considered.

A *run* is some slots in a row. A *quoted run* is one that the paper prints in quotation marks, to show a pun.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from solver.phrases.shape import Shape
from solver.phrases.vocabulary import Vocabulary
from solver.phrases.weights import PhraseWeights
from solver.puns.sound_alikes import sound_alikes

_MOST_ALIKES = 30
_MOST_UNMARKED_SLOTS = 3
# With no marks to go by, a pun is considered only if what it plays on is at most this much less likely.
_MOST_EXTRA_COST = 5.0


class Pun(NamedTuple):
    """Some slots of a phrase, taken as a play on the words `meant`."""

    slots: range
    meant: tuple[str, ...]
    distance: float
    """How unlike the written words and the meant ones sound."""
    real: tuple[str, ...]
    """The real words that it is made of."""
    is_coined: bool = False


class Hearing:
    """Finds and costs the puns for the phrases of one shape."""

    def __init__(
        self, vocabulary: Vocabulary, shape: Shape, weights: PhraseWeights, word_cost: Callable[[str], float]
    ) -> None:
        self._vocabulary = vocabulary
        self._weights = weights
        self._word_cost = word_cost
        self._sounds = vocabulary.english.sounds
        self.runs = shape.quoted_runs
        """The quoted runs."""
        self._places = shape.places
        self._quoted = {number for run in self.runs for number in run}
        self.coined: defaultdict[tuple[str, ...], list[Pun]] = defaultdict(list)
        """By phrase, the coinages that have been found to give it."""
        self._alikes = lru_cache(maxsize=10_000)(self._find_alikes)
        self.unmarked_runs = [] if self.runs else list(self.stretches(range(len(shape.slots)), _MOST_UNMARKED_SLOTS))

    def stretches(self, run: range, most: int) -> Iterator[range]:
        """Yield each part of a run that has at most `most` slots, and no printed word inside it."""
        for start in run:
            for stop in range(start + 1, min(start + most, run.stop) + 1):
                if self._places[stop - 1] - self._places[start] == stop - 1 - start:
                    yield range(start, stop)

    def cost(self, pun: Pun) -> float:
        """Return the cost of making a pun, without that of the words that it plays on."""
        weights = self._weights
        cost = weights.sound * pun.distance + weights.pun_word * sum(map(self._word_cost, pun.real))
        if pun.slots not in self.runs:
            cost += weights.part_pun if pun.slots.start in self._quoted else weights.unmarked
        return cost + weights.coined * pun.is_coined

    def _cost_with_meaning(self, pun: Pun) -> float:
        return self.cost(pun) + self._weights.word * sum(map(self._word_cost, pun.meant))

    def _find_alikes(self, slots: range, words: tuple[str, ...]) -> list[tuple[float, Pun]]:
        """Return the cheapest sound-alike puns on the words in these slots, each after its cost."""
        alikes = sound_alikes(self._sounds, words, only_close=slots not in self.runs)
        puns = [Pun(slots, meant, distance, words) for meant, distance in alikes]
        costed = [
            (self._cost_with_meaning(pun), pun) for pun in puns if self._vocabulary.offensive.isdisjoint(pun.meant)
        ]
        if not self.runs:
            most = self._weights.word * sum(map(self._word_cost, words)) + _MOST_EXTRA_COST
            costed = [(cost, pun) for cost, pun in costed if cost <= most]
        return sorted(costed, key=itemgetter(0))[:_MOST_ALIKES]

    def likeliest(self, words: tuple[str, ...], run: range) -> list[tuple[float, Pun]]:
        """Return the puns on a whole run, the cheapest first. Each follows its cost, which includes its meaning's."""
        return self._alikes(run, words[run.start : run.stop])

    def puns(self, words: tuple[str, ...], run: range) -> list[Pun]:
        """Return every pun that a quoted run may be: sound-alikes of all or part of it, and its coinages."""
        alikes = [pun for part in self.stretches(run, len(run)) for _, pun in self.likeliest(words, part)]
        return alikes + [pun for pun in self.coined.get(words, ()) if pun.slots == run]
