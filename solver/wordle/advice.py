"""`solve_wordle` goes from the guesses so far to the likely answers and the best next guesses.

A guess is judged by the *bits* that its marks would tell about the answer, and by its chance of winning. A *demand* is
what one guess and its marks require of the answer. A *mask* is a set of a shelf's words, as an integer.
"""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY
from heapq import nlargest
from itertools import compress, islice
from operator import itemgetter
from typing import Annotated, NamedTuple

from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError
from solver.index import masks
from solver.index.lexicon import Lexicon
from solver.index.shelf import Shelf
from solver.options import Count, Limit, Switch, checked
from solver.record import Record
from solver.tiles.letters import MAX_WORD
from solver.wordle.disagreement import Disagreement, find_disagreement, fitting
from solver.wordle.likely import likelihoods
from solver.wordle.splitting import AnswerField
from solver.words.demand import Demand
from solver.words.finder import Offensive
from solver.words.guesses import Guess, Guesses, read_guesses

_USUAL_LENGTH = 5
_TRIES = 6
# An answer is called likely if it has this share of the likeliest one's chance.
_LIKELY_SHARE = 0.05
# So many guesses are tried in full: the most promising of the list, and of the likely answers.
_PROBES_TRIED = 300
_ANSWERS_TRIED = 100
# In bits told: what a sure win is worth, and how much more a rare word must tell than an everyday one.
_WIN_BITS = 2.5
_RARE_WORD_BITS = 0.05
_GUESSES = Guesses("each guess so far with its marks, as `crane:xyxxy`", placeholder="WORD:MARKS")


class LikelyAnswer(NamedTuple):
    """A word that fits the guesses, and the probability that it is the answer."""

    word: str
    chance: float


class NextGuess(NamedTuple):
    """A word to guess next, and what to expect of it."""

    word: str
    left: float
    """How many likely answers to expect after it."""
    chance: float
    """The probability that it is the answer itself."""


class Wordle(Record):
    """The advice for one turn: the likeliest answers and the best next guesses, each with the best first."""

    total: int
    """How many words fit."""
    answers: list[LikelyAnswer]
    next: list[NextGuess]
    _: KW_ONLY
    likely: int = 0
    """How many of the words that fit are likely answers."""
    hidden: int = 0
    """How many offensive words fit, but were left out."""
    conflict: Disagreement | None = None
    """The guesses at fault, if no word fits."""


def _chances(shelf: Shelf, fits: int, english: English) -> dict[str, float]:
    """Return each fitting word's probability of being the answer, the likeliest first."""
    weighed = zip(shelf.all_words(), shelf.kept(likelihoods, english.commonness), strict=True)
    ranked = sorted(compress(weighed, masks.flags(fits, shelf.size)), key=itemgetter(1), reverse=True)
    total = sum(weight for _, weight in ranked)
    return {word: weight / total for word, weight in ranked}


def _worth_trying(shelf: Shelf, field: AnswerField, allowed: int, fits: int, english: English) -> dict[str, float]:
    """Return the guesses to judge in full, each with a handicap in bits.

    A player would rather guess a word that they know, so only one of them is rare.
    """
    familiar = (english.commonness.everyday(shelf) & allowed) or allowed
    usual = field.promising(shelf, familiar & fits, _ANSWERS_TRIED) + field.promising(shelf, familiar, _PROBES_TRIED)
    rare = nlargest(1, field.promising(shelf, allowed ^ familiar, _PROBES_TRIED), key=field.bits_told)
    return dict.fromkeys(usual, 0.0) | dict.fromkeys(rare, _RARE_WORD_BITS)


def _best_first(
    tried: Mapping[str, float], field: AnswerField, chances: Mapping[str, float], tries_left: int
) -> list[str]:
    """Return the guesses in order of worth, without those that could neither win nor tell anything."""
    worths = {}
    for guess, handicap in tried.items():
        chance = chances.get(guess, 0.0)
        told = field.bits_told(guess)
        if not (chance or told):
            continue
        # At the end only winning counts. Before it, nothing makes up for more than an even chance of winning now.
        if tries_left == 1:
            priority = chance
        elif tries_left == 2:
            priority = field.chance_in_two(guess)
        else:
            priority = float(chance > 0.5)
        worths[guess] = priority, told + _WIN_BITS * chance - handicap
    return sorted(worths, key=worths.__getitem__, reverse=True)


def _hard_rule(guess: Demand) -> Demand:
    """Return the part of a demand that hard mode enforces: keep the greens, and use the yellows."""
    return guess._replace(barred=(), most={})


@checked
def solve_wordle(
    lexicon: Lexicon,
    guesses: Annotated[Sequence[Guess | str] | str, _GUESSES] = (),
    *,
    hard: Annotated[bool, Switch("hard mode: a guess must keep the greens and use the yellows")] = False,
    length: Annotated[
        int | None, Count("the answer's length, if there is no guess yet; 5 if left out", least=1, most=MAX_WORD)
    ] = None,
    offensive: Offensive = True,
    limit: Annotated[int | None, Limit("answers and next guesses to give, or `all`")] = 10,
    english: English = ENGLISH,
) -> Wordle:
    """Return the likely answers and the best next guesses, or in `conflict` why no word fits.

    No offensive word is ever advised as a guess, unless only such words fit. Raises InputError if a guess cannot be
    read, or if `length` is not the first guess's.
    """
    tiling = lexicon.tiling
    list_english = english.about(lexicon)
    demands = read_guesses(_GUESSES.from_python(guesses), tiling)
    if demands and length not in (None, demands[0].longest):
        raise InputError(
            "length", f"The first guess has {demands[0].longest} letters. Leave the length out.", "mismatch"
        )
    shelf = lexicon.shelf(demands[0].longest if demands else length or _USUAL_LENGTH)
    fits = fitting(shelf, demands)
    offensive_mask = english.offensive_in(lexicon).on(shelf)
    if not fits:
        return Wordle(0, [], [], conflict=find_disagreement(shelf, demands, tiling) if demands else None)
    hidden = 0 if offensive else fits & offensive_mask
    fits ^= hidden
    if not fits:
        return Wordle(0, [], [], hidden=hidden.bit_count())

    chances = _chances(shelf, fits, list_english)
    threshold = _LIKELY_SHARE * max(chances.values())
    likely = {word for word, chance in chances.items() if chance >= threshold}
    field = AnswerField(chances, likely)
    tries_left = _TRIES - len(demands)
    allowed = fitting(shelf, list(map(_hard_rule, demands))) if hard else shelf.everything
    barred = set(shelf.words(offensive_mask)) if fits & ~offensive_mask else set()
    tried = dict.fromkeys(islice(chances, _ANSWERS_TRIED), 0.0) | _worth_trying(
        shelf, field, allowed, fits, list_english
    )
    polite = {word: handicap for word, handicap in tried.items() if word not in barred}
    best = _best_first(polite, field, chances, tries_left)
    return Wordle(
        len(chances),
        [LikelyAnswer(tiling.plain(word), chance) for word, chance in islice(chances.items(), limit)],
        [NextGuess(tiling.plain(word), field.left_after(word), chances.get(word, 0.0)) for word in best[:limit]],
        likely=len(likely),
        hidden=hidden.bit_count(),
    )
