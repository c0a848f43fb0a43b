"""From the guesses so far to the likely answers and the best next guesses."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY
from heapq import nlargest
from itertools import compress, islice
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
from solver.wordle.splitting import Field
from solver.words.demand import Demand
from solver.words.finder import Offensive
from solver.words.guesses import Guess, Guesses, read_guesses

_USUAL_LENGTH, _TRIES = 5, 6
# An answer is called likely if it has this share of the likeliest one's chance.
_LIKELY = 0.05
# So many guesses are tried in full: the most promising of the list, and of the likely answers.
_PROBES, _ANSWERS = 300, 100
# In bits told: what a sure win is worth, and how much more a rare word must tell than an everyday one.
_WIN, _UNKNOWN = 2.5, 0.05
_GUESSES = Guesses("each guess so far with its marks, as `crane:xyxxy`", placeholder="WORD:MARKS")


class LikelyAnswer(NamedTuple):
    word: str
    chance: float


class NextGuess(NamedTuple):
    word: str
    left: float
    """How many likely answers to expect after it."""
    chance: float
    """That it is the answer itself."""


class Wordle(Record):
    total: int
    """How many words fit."""
    answers: list[LikelyAnswer]
    next: list[NextGuess]
    _: KW_ONLY
    likely: int = 0
    hidden: int = 0
    conflict: Disagreement | None = None


def _chances(shelf: Shelf, fits: int, english: English) -> dict[str, float]:
    """The likeliest first."""
    weighed = zip(shelf.all_words(), shelf.kept(likelihoods, english.commonness), strict=True)
    ranked = sorted(compress(weighed, masks.flags(fits, shelf.size)), key=lambda pair: -pair[1])
    total = sum(weight for _, weight in ranked)
    return {word: weight / total for word, weight in ranked}


def _worth_trying(shelf: Shelf, field: Field, allowed: int, fits: int, english: English) -> dict[str, float]:
    """Each with its handicap in bits. A player would rather guess a word that they know, so only one is rare."""
    known = english.commonness.everyday(shelf) & allowed or allowed
    usual = field.promising(shelf, known & fits, _ANSWERS) + field.promising(shelf, known, _PROBES)
    rare = nlargest(1, field.promising(shelf, allowed ^ known, _PROBES), key=field.bits_told)
    return dict.fromkeys(usual, 0.0) | dict.fromkeys(rare, _UNKNOWN)


def _best_first(tried: Mapping[str, float], field: Field, chances: Mapping[str, float], tries_left: int) -> list[str]:
    """Without those that could neither win nor tell anything."""
    worths = {}
    for guess, handicap in tried.items():
        chance, told = chances.get(guess, 0.0), field.bits_told(guess)
        # At the end only winning counts. Before it, nothing makes up for more than an even chance of winning now.
        first = chance if tries_left == 1 else field.chance_in_two(guess) if tries_left == 2 else chance > 0.5
        if chance or told:
            worths[guess] = first, told + _WIN * chance - handicap
    return sorted(worths, key=worths.__getitem__, reverse=True)


def _hard_rule(guess: Demand) -> Demand:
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
    """No offensive word is ever advised as a guess, unless only such words fit."""
    tiling, known = lexicon.tiling, english.about(lexicon)
    demands = read_guesses(_GUESSES.from_python(guesses), tiling)
    if demands and length not in (None, demands[0].longest):
        raise InputError(
            "length", f"The first guess has {demands[0].longest} letters. Leave the length out.", "mismatch"
        )
    shelf = lexicon.shelf(demands[0].longest if demands else length or _USUAL_LENGTH)
    fits, rude = fitting(shelf, demands), english.offensive_in(lexicon).on(shelf)
    if not fits:
        return Wordle(0, [], [], conflict=find_disagreement(shelf, demands, tiling) if demands else None)
    hidden = 0 if offensive else fits & rude
    if not (fits := fits ^ hidden):
        return Wordle(0, [], [], hidden=hidden.bit_count())

    chances = _chances(shelf, fits, known)
    least = _LIKELY * max(chances.values())
    likely = {word for word, chance in chances.items() if chance >= least}
    field, tries_left = Field(chances, likely), _TRIES - len(demands)
    allowed = fitting(shelf, list(map(_hard_rule, demands))) if hard else shelf.everything
    rude_words = set(shelf.words(rude)) if fits & ~rude else set()
    tried = dict.fromkeys(islice(chances, _ANSWERS), 0.0) | _worth_trying(shelf, field, allowed, fits, known)
    polite = {word: handicap for word, handicap in tried.items() if word not in rude_words}
    best = _best_first(polite, field, chances, tries_left)
    return Wordle(
        len(chances),
        [LikelyAnswer(tiling.plain(word), chance) for word, chance in islice(chances.items(), limit)],
        [NextGuess(tiling.plain(word), field.left_after(word), chances.get(word, 0.0)) for word in best[:limit]],
        likely=len(likely),
        hidden=hidden.bit_count(),
    )
