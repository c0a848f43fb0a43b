"""This estimates how likely a word is to be chosen as a Wordle answer, from its traits. No list of answers is used."""

from math import exp
from operator import mul
from typing import NamedTuple

from solver.english.commonness import Commonness
from solver.index.shelf import Shelf

# By ending, what to put in its place to get the word that it may be made from.
_PLURALS = {"s": "", "es": "", "ies": "y"}
_PASTS = {"ed": "", "d": "", "ied": "y"}
# A word is taken for a form of another unless that one is this much rarer, in nats, as cree is beside creed.
_RARER_BASE = 1.5
# From this cost down, being commoner still counts for less.
_WELL_KNOWN = 14


class AnswerWeights(NamedTuple):
    """What each trait adds to a word's log odds. `python -m tools.fit_wordle` fits these, and rewrites them here."""

    any_word: float = -3.0
    everyday: float = 1.95
    cost: float = 0.04
    rarity: float = -0.57
    plural: float = -3.1
    ends_in_s: float = -2.8
    ends_in_er: float = -0.56
    past: float = -2.35


def _is_form(word: str, endings: dict[str, str], commonness: Commonness) -> bool:
    """Return whether a word is a known word with one of these endings added."""
    bases = [word.removesuffix(ending) + instead for ending, instead in endings.items() if word.endswith(ending)]
    return any(
        base in commonness.numbers and commonness.cost(base) < commonness.cost(word) + _RARER_BASE for base in bases
    )


def traits_of(word: str, commonness: Commonness) -> list[float]:
    """Return what each of the weights multiplies for this word, in the weights' order."""
    cost = commonness.cost(word) - _WELL_KNOWN
    ends_in_s = word.endswith("s") and not word.endswith("ss")
    is_plural = ends_in_s and _is_form(word, _PLURALS, commonness)
    # Stopped is stop's, with a letter doubled.
    is_past = word.endswith("ed") and (word[-4:-3] == word[-3:-2] or _is_form(word, _PASTS, commonness))
    return [1, commonness.is_everyday(word), cost, max(0, cost), is_plural, ends_in_s, word.endswith("er"), is_past]


def likelihoods(shelf: Shelf, commonness: Commonness) -> list[float]:
    """Return how likely each of a shelf's words is as an answer. All are equal if the language is unknown."""
    weights = AnswerWeights()
    if not commonness.numbers:
        return [1.0] * shelf.size
    return [1 / (1 + exp(-sum(map(mul, weights, traits_of(word, commonness))))) for word in shelf.all_words()]
