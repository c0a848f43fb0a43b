"""This looks ahead for hard mode's *traps*: sets of answers, such as ?IGHT, that must be guessed one at a time.

A set of answers is a mask of splitting.py's field, on which each answer has as many bits as its chance deserves.
"""

from functools import cache

from solver.wordle.splitting import AnswerField

# From each set, so many of its likeliest answers are tried as the next guess.
_GUESSES_TRIED = 2


class Traps:
    """Estimates the chance of losing after a guess, if every later guess is a word that could be the answer."""

    def __init__(self, field: AnswerField) -> None:
        self._field = field
        self._lost = cache(self._lost_uncached)

    def _lost_after(self, guess: str, answers: int, tries_left: int) -> int:
        """Return how many of a set's bits are not found in time, if this guess takes the first of the tries."""
        field = self._field
        groups = field.groups(guess, answers & ~field.only(guess))
        return sum(self._lost(group, tries_left - 1) for group in groups if field.count(group) >= tries_left)

    def _lost_uncached(self, answers: int, tries_left: int) -> int:
        """Return the same for the best of a few guesses. The set must have more answers than there are tries."""
        if not tries_left:
            return answers.bit_count()
        fewest = answers.bit_count()
        for guess in self._field.likeliest(answers, _GUESSES_TRIED):
            fewest = min(fewest, self._lost_after(guess, answers, tries_left))
            if not fewest:
                break
        return fewest

    def risk(self, guess: str, tries_left: int) -> float:
        """Return the chance of losing, if a guess takes the first of the tries that are left, which must be some."""
        everything = self._field.everything
        return self._lost_after(guess, everything, tries_left) / everything.bit_count()
