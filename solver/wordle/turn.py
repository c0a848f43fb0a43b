"""A `Turn` is a game after some guesses: the answers that are left, and how good each next guess would be.

A guess is judged by the *bits* that its marks would tell about the answer, and by its chance of winning. A *demand* is
what one guess and its marks require of the answer. A *mask* is a set of a shelf's words, as an integer.
"""

from collections.abc import Sequence
from functools import cached_property
from heapq import nlargest
from itertools import compress, islice
from operator import itemgetter

from solver.english.knowledge import English
from solver.index import masks
from solver.index.shelf import Shelf
from solver.wordle.disagreement import fitting
from solver.wordle.likely import likelihoods
from solver.wordle.splitting import AnswerField
from solver.wordle.traps import Traps
from solver.words.demand import Demand

TRIES = 6
TOP_SKILL = 100
# An answer is called likely if it has this share of the likeliest one's chance.
_LIKELY_SHARE = 0.05
# So many guesses are tried in full: the most promising of the list, and of the likely answers.
_PROBES_TRIED = 300
_ANSWERS_TRIED = 100
# In bits told: what a sure win is worth, how much more a rare word must tell than an everyday one, and what a sure loss
# in hard mode costs.
_WIN_BITS = 2.5
_RARE_WORD_BITS = 0.05
_LOSS_BITS = 100
# Looking for traps is slow, so it is done for only so many of the best guesses.
_CHECKED_FOR_TRAPS = 30


def _hard_rule(guess: Demand) -> Demand:
    """Return the part of a demand that hard mode enforces: keep the greens, and use the yellows."""
    return guess._replace(barred=(), most={})


class Turn:
    """The game after the guesses that made some demands, which at least one word of the shelf must fit.

    `english` is what is known of the list's language, and `offensive` the mask of the words never to advise.
    """

    def __init__(self, shelf: Shelf, demands: Sequence[Demand], hard: bool, english: English, offensive: int) -> None:
        self._shelf = shelf
        self._english = english
        self._offensive = offensive
        self._fits = fitting(shelf, demands)
        self._allowed = fitting(shelf, list(map(_hard_rule, demands))) if hard else shelf.everything
        self._tries_left = TRIES - len(demands)
        # With two tries left, the chance of winning is worked out exactly anyway.
        self._may_be_trapped = hard and bool(demands) and self._tries_left > 2

        weighed = zip(shelf.all_words(), shelf.kept(likelihoods, english.commonness), strict=True)
        ranked = sorted(compress(weighed, masks.flags(self._fits, shelf.size)), key=itemgetter(1), reverse=True)
        total = sum(weight for _, weight in ranked)
        self.chances = {word: weight / total for word, weight in ranked}
        """Each fitting word's probability of being the answer, the likeliest first."""
        threshold = _LIKELY_SHARE * max(self.chances.values())
        self.likely = {word for word, chance in self.chances.items() if chance >= threshold}

    @cached_property
    def field(self) -> AnswerField:
        """The answers, in the form by which guesses are measured."""
        return AnswerField(self.chances, self.likely)

    @cached_property
    def _traps(self) -> Traps:
        return Traps(self.field)

    def _worth_trying(self) -> dict[str, float]:
        """Return the guesses to judge in full, each with a handicap in bits.

        A player would rather guess a word that they know, so only one that cannot be the answer is rare. None is
        offensive, unless only such words fit.
        """
        shelf, field, allowed = self._shelf, self.field, self._allowed
        familiar = (self._english.commonness.everyday(shelf) & allowed) or allowed
        usual = [
            *islice(self.chances, _ANSWERS_TRIED),
            *field.promising(shelf, familiar & self._fits, _ANSWERS_TRIED),
            *field.promising(shelf, familiar, _PROBES_TRIED),
        ]
        rare = nlargest(1, field.promising(shelf, allowed ^ familiar, _PROBES_TRIED), key=field.bits_told)
        barred = set(shelf.words(self._offensive)) if self._fits & ~self._offensive else set()
        tried = dict.fromkeys(usual, 0.0) | dict.fromkeys(rare, _RARE_WORD_BITS)
        return {word: handicap for word, handicap in tried.items() if word not in barred}

    def _worth(self, guess: str) -> float:
        """Return what a guess tells, with a credit for its chance of winning, in bits. Traps are not counted."""
        return self.field.bits_told(guess) + _WIN_BITS * self.chances.get(guess, 0.0)

    def _cost_of_traps(self, guess: str) -> float:
        """Return, in bits, what a guess risks in hard mode."""
        return _LOSS_BITS * self._traps.risk(guess, self._tries_left) if self._may_be_trapped else 0

    def _priority(self, guess: str) -> float:
        """Return what counts before a guess's worth.

        At the end that is the chance of winning in time. Before it, nothing makes up for more than an even chance of
        winning now.
        """
        chance = self.chances.get(guess, 0.0)
        if self._tries_left == 2:
            return self.field.chance_in_two(guess)
        return chance if self._tries_left == 1 else float(chance > 0.5)

    @cached_property
    def best_first(self) -> list[str]:
        """The guesses to advise, without those that could neither win nor tell anything."""
        worths = {}
        for guess, handicap in self._worth_trying().items():
            if worth := self._worth(guess):
                worths[guess] = self._priority(guess), worth - handicap
        ranked = sorted(worths, key=worths.__getitem__, reverse=True)
        if not self._may_be_trapped:
            return ranked

        def safe_worth(guess: str) -> tuple[float, float]:
            priority, worth = worths[guess]
            return priority, worth - self._cost_of_traps(guess)

        return sorted(ranked[:_CHECKED_FOR_TRAPS], key=safe_worth, reverse=True) + ranked[_CHECKED_FOR_TRAPS:]

    def skill(self, guess: str) -> int:
        """Return how good any guess is, from 0 to 100 for the one that is advised. It cannot depend on the answer."""
        best = self.best_first[0]
        if self._tries_left in (1, 2):
            share = self._priority(guess) / (self._priority(best) or 1)
        else:
            extra_cost = self._cost_of_traps(guess) - self._cost_of_traps(best)
            share = (self._worth(guess) - extra_cost) / self._worth(best)
        return round(TOP_SKILL * min(max(share, 0), 1))
