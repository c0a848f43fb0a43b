"""This works out how likely a phrase is, as a cost: minus the logarithm of a probability, so the cheapest is best.

A *rough cost* is quick enough for every phrase that a search finds. Only the best are then *interpreted*: put in order,
checked for puns, and costed by all the evidence. docs/methods.md describes that evidence.
"""

from collections.abc import Callable
from functools import cache, partial
from operator import attrgetter
from typing import NamedTuple

from solver.phrases.echoes import is_echo
from solver.phrases.fluency import EDGE, shared_fluency
from solver.phrases.hearing import Hearing, Pun
from solver.phrases.rules import Pool, Rules
from solver.phrases.vocabulary import Vocabulary
from solver.phrases.weights import PhraseWeights

# So high that a phrase which only gives back the typed text comes last.
_WHOLE_ECHO_COST = 1_000.0
# One typed word in a phrase costs a little more, unless it is so short that it may be there by chance.
_ECHOED_WORD_COST = 4.0
_SHORTEST_ECHOED = 4
# For a word that cannot have an apostrophe where the shape prints one.
_MISFIT_COST = 8.0
# Of a run's puns, this many are weighed by all the evidence.
_PUNS_WEIGHED = 3

Wording = tuple[str, ...]
"""The words of one phrase, in order and in tile codes."""


class Interpretation(NamedTuple):
    """A phrase in one order and with one choice of puns, and its cost by all the evidence."""

    cost: float
    words: Wording
    pool: Pool
    puns: tuple[Pun, ...] = ()


class Ranking:
    """Gives a search the quick estimates that guide it, and weighs what it finds."""

    def __init__(self, vocabulary: Vocabulary, rules: Rules, weights: PhraseWeights) -> None:
        self.weights = weights
        self._shape = rules.shape
        self._vocabulary = vocabulary
        self._has_printed = bool(rules.shape and rules.shape.printed)
        self.fluency = shared_fluency(vocabulary.english, weights)
        self._rarity = cache(vocabulary.english.commonness.cost)
        self._is_echo = cache(partial(is_echo, typed=rules.typed)) if rules.typed else None
        self.word_cost = cache(self._word_cost)
        self.hearing = None
        if rules.shape and vocabulary.is_english and (rules.shape.quoted_runs or rules.may_pun):
            self.hearing = Hearing(vocabulary, rules.shape, weights, self._rarity)
            self._places = rules.shape.places

    def _word_cost(self, word: str) -> float:
        """Return the cost of one word, whatever its neighbours are."""
        weights = self.weights
        vocabulary = self._vocabulary
        cost = weights.word * self._rarity(word) + (0 if self._shape else weights.free_word)
        # Talk has more names, contractions and plurals than sayings do.
        cost += weights.name * (word != "a" and word in vocabulary.spellings)
        cost += weights.plural * vocabulary.is_plural(word)
        is_echoed = self._is_echo and len(word) >= _SHORTEST_ECHOED and self._is_echo(word)
        return cost + _ECHOED_WORD_COST if is_echoed else cost

    def heard(self, words: Wording, puns: tuple[Pun, ...]) -> Wording:
        """Return the whole answer, with its printed words, and with each pun replaced by what it plays on."""
        if not self._shape or not (self._has_printed or puns):
            return words
        whole = list(self._shape.filled(words))
        for pun in reversed(puns):
            start = self._places[pun.slots.start]
            whole[start : start + len(pun.slots)] = pun.meant
        return tuple(whole)

    def _cost_without_fluency(self, words: Wording, heard: Wording, pool: Pool, puns: tuple[Pun, ...]) -> float:
        """Return the cost of the clue words, the answer's words and the puns, each taken by itself."""
        cost = self.weights.clue * pool.cost + sum(map(self.word_cost, heard))
        if self.hearing and (puns or self.hearing.runs):
            cost += sum(map(self.hearing.cost, puns)) + self.weights.no_pun * max(0, len(self.hearing.runs) - len(puns))
        return cost + _WHOLE_ECHO_COST if self._is_echo and all(map(self._is_echo, words)) else cost

    def rough_cost(self, words: Wording, pool: Pool, puns: tuple[Pun, ...] = ()) -> float:
        """Return a quick cost, from the words and from how the trigram model links them in pairs."""
        if not self._shape:
            return self._cost_without_fluency(words, words, pool, ()) - self.fluency.unordered_hint(words)
        heard = self.heard(words, puns)
        return self._cost_without_fluency(words, heard, pool, puns) - self.fluency.ordered_hint(heard)

    def estimator(self) -> Callable[[Wording, Pool], float]:
        """Return the quickest function that gives a rough cost for the phrases of this shape."""
        if self.hearing and self.hearing.runs:
            return partial(self._rough_cost_as_pun, self.hearing)
        if self._is_echo or self._has_printed:
            return self.rough_cost
        clue = self.weights.clue
        word_cost = self.word_cost
        hint = self.fluency.hint

        def plain_cost(words: Wording, pool: Pool) -> float:
            hints = sum(map(hint, words, words[1:])) + hint(EDGE, words[0]) + hint(words[-1], EDGE)
            return clue * pool.cost + sum(map(word_cost, words)) - hints

        return plain_cost

    def _rough_cost_as_pun(self, hearing: Hearing, words: Wording, pool: Pool) -> float:
        """Return the lower of two rough costs: as written, and with each quoted run as its likeliest pun."""
        likeliest = [alikes[0] for run in hearing.runs if (alikes := hearing.likeliest(words, run))]
        puns = tuple(pun for _, pun in likeliest)
        cost = self.rough_cost(words, pool)
        return min(cost, self.rough_cost(words, pool, puns)) if puns else cost

    def interpret(self, words: Wording, pool: Pool, puns: tuple[Pun, ...] = ()) -> Interpretation:
        """Return the phrase costed by all the evidence, in this order and with these puns."""
        heard = self.heard(words, puns)
        cost = self._cost_without_fluency(words, heard, pool, puns) - self.fluency.gain(heard)
        if self._shape and self._shape.marks.apostrophes:
            cost += _MISFIT_COST * self._shape.marks.misfits(self._shape.filled(words))
        return Interpretation(cost, words, pool, puns)

    def _with_best_pun(self, interpretation: Interpretation, puns: list[Pun]) -> Interpretation:
        """Return the interpretation with the best of these puns added, or unchanged if none makes it cheaper."""
        _, words, pool, before = interpretation
        if len(puns) > _PUNS_WEIGHED:
            puns = sorted(puns, key=lambda pun: self.rough_cost(words, pool, (*before, pun)))[:_PUNS_WEIGHED]
        with_puns = [self.interpret(words, pool, (*before, pun)) for pun in puns]
        return min([interpretation, *with_puns], key=attrgetter("cost"))

    def best_interpretation(self, words: Wording, pool: Pool) -> Interpretation:
        """Return the phrase in its best order if there is no shape, or else with its best quoted puns."""
        if not self._shape:
            return self.interpret(self.fluency.best_order(words), pool)
        interpretation = self.interpret(words, pool)
        if self.hearing:
            for run in self.hearing.runs:
                interpretation = self._with_best_pun(interpretation, self.hearing.puns(words, run))
        return interpretation

    def with_unmarked_pun(self, interpretation: Interpretation) -> Interpretation:
        """Return the interpretation with a pun that has no quotation marks, if that is likelier than none."""
        if not (hearing := self.hearing):
            return interpretation
        puns = [pun for run in hearing.unmarked_runs for _, pun in hearing.likeliest(interpretation.words, run)]
        return self._with_best_pun(interpretation, puns) if puns else interpretation
