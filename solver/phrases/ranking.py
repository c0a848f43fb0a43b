"""How likely a phrase is. A cost is minus the logarithm of a probability, so the cheapest comes first."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from solver.phrases.echoes import is_echo
from solver.phrases.fluency import EDGE, shared_fluency
from solver.phrases.hearing import Hearing, Pun
from solver.phrases.rules import Pool, Rules
from solver.phrases.vocabulary import Vocabulary
from solver.phrases.weights import Weights

LAST = 1_000.0
"""What a mere echo of the typed text costs."""
_ECHOED_WORD, _SHORTEST_ECHOED, _MISFIT = 4.0, 4, 8.0
# Of a run's puns, this many are weighed by all the evidence.
_PUNS_WEIGHED = 3

Wording = tuple[str, ...]
"""The words of one phrase, in order and in tile codes."""


class Reading(NamedTuple):
    """A phrase in its best order, and as it is best understood."""

    cost: float
    words: Wording
    pool: Pool
    puns: tuple[Pun, ...] = ()


class Ranking:
    """Gives a search the quick estimates that guide it, and weighs what it finds."""

    def __init__(self, vocabulary: Vocabulary, rules: Rules, weights: Weights) -> None:
        self.weights, self._shape, self._vocabulary = weights, rules.shape, vocabulary
        self.fluency = shared_fluency(vocabulary.english, weights)
        self._rarity = cache(vocabulary.english.commonness.cost)
        self._is_echo = cache(partial(is_echo, typed=rules.typed)) if rules.typed else None
        self.word_cost = cache(self._word_cost)
        self.hearing = None
        if rules.shape and vocabulary.is_english and (rules.shape.quoted_runs or rules.may_pun):
            self.hearing = Hearing(vocabulary, rules.shape, weights, self._rarity)
            self._places = rules.shape.places

    def _word_cost(self, word: str) -> float:
        weights, vocabulary = self.weights, self._vocabulary
        cost = weights.word * self._rarity(word) + (0 if self._shape else weights.free_word)
        # Talk has more names, contractions and plurals than sayings do.
        cost += weights.name * (word != "a" and word in vocabulary.spellings)
        cost += weights.plural * vocabulary.is_plural(word)
        is_echoed = self._is_echo and len(word) >= _SHORTEST_ECHOED and self._is_echo(word)
        return cost + _ECHOED_WORD if is_echoed else cost

    def heard(self, words: Wording, puns: tuple[Pun, ...]) -> Wording:
        """The whole answer, with its printed words, and with each pun replaced by what it plays on."""
        if not self._shape or not (self._shape.printed or puns):
            return words
        whole = list(self._shape.filled(words))
        for pun in reversed(puns):
            start = self._places[pun.slots.start]
            whole[start : start + len(pun.slots)] = pun.meant
        return tuple(whole)

    def _cost_but_for_order(self, words: Wording, heard: Wording, pool: Pool, puns: tuple[Pun, ...]) -> float:
        cost = self.weights.clue * pool.cost + sum(map(self.word_cost, heard))
        if self.hearing and (puns or self.hearing.runs):
            cost += sum(map(self.hearing.cost, puns)) + self.weights.no_pun * max(0, len(self.hearing.runs) - len(puns))
        return cost + LAST if self._is_echo and all(map(self._is_echo, words)) else cost

    def rough_cost(self, words: Wording, pool: Pool, puns: tuple[Pun, ...] = ()) -> float:
        """By its words, and by how the trigram model links them in pairs."""
        if not self._shape:
            return self._cost_but_for_order(words, words, pool, ()) - self.fluency.unordered_hint(words)
        heard = self.heard(words, puns)
        return self._cost_but_for_order(words, heard, pool, puns) - self.fluency.ordered_hint(heard)

    def estimator(self) -> Callable[[Wording, Pool], float]:
        """The quickest way to a rough cost for each phrase of this shape that a search finds."""
        if self.hearing and self.hearing.runs:
            return partial(self._rough_cost_as_pun, self.hearing)
        if self._is_echo or (self._shape and self._shape.printed):
            return self.rough_cost
        clue, word_cost, hint = self.weights.clue, self.word_cost, self.fluency.hint

        def plainly(words: Wording, pool: Pool) -> float:
            hints = sum(map(hint, words, words[1:])) + hint(EDGE, words[0]) + hint(words[-1], EDGE)
            return clue * pool.cost + sum(map(word_cost, words)) - hints

        return plainly

    def _rough_cost_as_pun(self, hearing: Hearing, words: Wording, pool: Pool) -> float:
        """With each quoted run taken as it is, or as its likeliest sound-alike."""
        likeliest = [hearing.likeliest(words, run) for run in hearing.runs]
        puns = tuple(alikes[0][1] for alikes in likeliest if alikes)
        cost = self.rough_cost(words, pool)
        return min(cost, self.rough_cost(words, pool, puns)) if puns else cost

    def reading(self, words: Wording, pool: Pool, puns: tuple[Pun, ...] = ()) -> Reading:
        """By all the evidence, in this order and with these puns."""
        heard = self.heard(words, puns)
        cost = self._cost_but_for_order(words, heard, pool, puns) - self.fluency.gain(heard)
        if self._shape and self._shape.marks.apostrophes:
            cost += _MISFIT * self._shape.marks.misfits(self._shape.filled(words))
        return Reading(cost, words, pool, puns)

    def _with_best_pun(self, reading: Reading, puns: list[Pun]) -> Reading:
        _, words, pool, before = reading
        if len(puns) > _PUNS_WEIGHED:
            puns = sorted(puns, key=lambda pun: self.rough_cost(words, pool, (*before, pun)))[:_PUNS_WEIGHED]
        return min([reading, *(self.reading(words, pool, (*before, pun)) for pun in puns)], key=lambda one: one.cost)

    def best_reading(self, words: Wording, pool: Pool) -> Reading:
        if not self._shape:
            return self.reading(self.fluency.best_order(words), pool)
        reading = self.reading(words, pool)
        if self.hearing:
            for run in self.hearing.runs:
                reading = self._with_best_pun(reading, self.hearing.puns(words, run))
        return reading

    def heard_again(self, reading: Reading) -> Reading:
        """As a pun that has no quotation marks, if that is likelier."""
        if not (hearing := self.hearing):
            return reading
        puns = [pun for run in hearing.unmarked_runs for _, pun in hearing.likeliest(reading.words, run)]
        return self._with_best_pun(reading, puns) if puns else reading
