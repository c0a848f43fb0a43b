"""The puns that a phrase may hold, and what each costs before the words around it are considered."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from solver.phrases.shape import Shape
from solver.phrases.vocabulary import Vocabulary
from solver.phrases.weights import Weights
from solver.puns.sound_alikes import sound_alikes

_MOST_ALIKES = 30
_LONGEST_UNMARKED = 3
# With no marks to go by, a pun is considered only if what it plays on is at most this much less likely.
_LONGEST_SHOT = 5.0


class Pun(NamedTuple):
    slots: range
    meant: tuple[str, ...]
    distance: float
    """Between the two sounds."""
    real: tuple[str, ...]
    """The real words that it is made of."""
    is_coined: bool = False


class Hearing:
    def __init__(
        self, vocabulary: Vocabulary, shape: Shape, weights: Weights, word_cost: Callable[[str], float]
    ) -> None:
        self._vocabulary, self._weights, self._word_cost = vocabulary, weights, word_cost
        self._sounds = vocabulary.english.sounds
        self.runs, self._places = shape.quoted_runs, shape.places
        self._quoted = {number for run in self.runs for number in run}
        self.coined: defaultdict[tuple[str, ...], list[Pun]] = defaultdict(list)
        """By phrase, the coinages that have been found to give it."""
        self._alikes = lru_cache(maxsize=10_000)(self._find_alikes)
        self.unmarked_runs = [] if self.runs else list(self.stretches(range(len(shape.slots)), _LONGEST_UNMARKED))

    def stretches(self, run: range, most: int) -> Iterator[range]:
        """The parts of a run of slots that no printed word breaks."""
        for start in run:
            for stop in range(start + 1, min(start + most, run.stop) + 1):
                if self._places[stop - 1] - self._places[start] == stop - 1 - start:
                    yield range(start, stop)

    def cost(self, pun: Pun) -> float:
        """Of making this pun, once its meaning has been chosen."""
        weights = self._weights
        cost = weights.sound * pun.distance + weights.pun_word * sum(map(self._word_cost, pun.real))
        if pun.slots not in self.runs:
            cost += weights.part_pun if pun.slots.start in self._quoted else weights.unmarked
        return cost + weights.coined * pun.is_coined

    def _with_meaning(self, pun: Pun) -> float:
        return self.cost(pun) + self._weights.word * sum(map(self._word_cost, pun.meant))

    def _find_alikes(self, slots: range, words: tuple[str, ...]) -> list[tuple[float, Pun]]:
        alikes = sound_alikes(self._sounds, words, only_close=slots not in self.runs)
        puns = [Pun(slots, meant, distance, words) for meant, distance in alikes]
        costed = [(self._with_meaning(pun), pun) for pun in puns if self._vocabulary.offensive.isdisjoint(pun.meant)]
        if not self.runs:
            most = self._weights.word * sum(map(self._word_cost, words)) + _LONGEST_SHOT
            costed = [(cost, pun) for cost, pun in costed if cost <= most]
        return sorted(costed, key=lambda entry: entry[0])[:_MOST_ALIKES]

    def likeliest(self, words: tuple[str, ...], run: range) -> list[tuple[float, Pun]]:
        """The sound-alikes of a run as a whole, each with its cost and its meaning's, the cheapest first."""
        return self._alikes(run, words[run.start : run.stop])

    def puns(self, words: tuple[str, ...], run: range) -> list[Pun]:
        """All that a quoted run may be, in whole or in part."""
        alikes = [pun for part in self.stretches(run, len(run)) for _, pun in self.likeliest(words, part)]
        return alikes + [pun for pun in self.coined.get(words, ()) if pun.slots == run]
