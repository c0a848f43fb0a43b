"""`solve_wordle` goes from the guesses so far to the likely answers and the best next guesses.

turn.py judges the guesses, and review.py those that have been made. A *demand* is what one guess and its marks require
of the answer. A *mask* is a set of a shelf's words, as an integer.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from itertools import accumulate
from typing import Annotated, NamedTuple

from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError
from solver.index.lexicon import Lexicon
from solver.options import Count, Limit, Switch, checked
from solver.record import Record
from solver.tiles.letters import MAX_WORD
from solver.tiles.typed import read_word
from solver.wordle.disagreement import Disagreement, find_disagreement, fitting
from solver.wordle.review import Reviewed, coloured_by_the_last, review_of
from solver.wordle.turn import TRIES, Turn
from solver.words.finder import Offensive
from solver.words.guesses import MAX_GUESSES, Guess, Guesses, read_guesses

_USUAL_LENGTH = 5
_GUESSES = Guesses("each guess so far with its marks, as `crane:xyxxy`", placeholder="WORD:MARKS")


class LikelyAnswer(NamedTuple):
    """A word that fits the guesses, and the probability that it is the answer."""

    word: str
    chance: float


class NextGuess(Record):
    """A word to guess next, and what to expect of it."""

    word: str
    left: float
    """How many likely answers to expect after it."""
    chance: float
    """The probability that it is the answer itself."""
    _: KW_ONLY
    skill: int = 0
    """How good it is, from 100 for the first guess down. The guesses are in this order."""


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
    hidden_chance: float = 0
    """The probability that the answer is one of the `hidden` words."""
    over: bool = False
    """Whether a guess has won, or all six have been made."""
    not_in_list: Sequence[str] = ()
    """The guesses that the list lacks, which may be slips."""
    rare: Sequence[str] = ()
    """Those of `answers` and `next` that are not everyday words."""
    review: Sequence[Reviewed] = ()
    """A verdict on each guess, if that was asked for and some word fits."""


@checked
def solve_wordle(
    lexicon: Lexicon,
    guesses: Annotated[Sequence[Guess | str] | str, _GUESSES] = (),
    *,
    hard: Annotated[bool, Switch("hard mode: a guess must keep the greens and use the yellows")] = False,
    length: Annotated[
        int | None, Count("the answer's length, if there is no guess yet; 5 if left out", least=1, most=MAX_WORD)
    ] = None,
    review: Annotated[bool, Switch("judge each guess; those of a finished game then need no marks")] = False,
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
    made = [Guess(*guess) for guess in _GUESSES.from_python(guesses)]
    # Too many guesses are refused below.
    if review and len(made) <= MAX_GUESSES:
        made = coloured_by_the_last(made, tiling)
    demands = read_guesses(made, tiling)
    if demands and length not in (None, demands[0].longest):
        raise InputError(
            "length", f"The first guess has {demands[0].longest} letters. Leave the length out.", "mismatch"
        )
    shelf = lexicon.shelf(demands[0].longest if demands else length or _USUAL_LENGTH)
    fits = fitting(shelf, demands)
    offensive_mask = english.offensive_in(lexicon).on(shelf)
    words = [read_word(guess.word, "guesses", tiling) for guess in made]
    nothing = Wordle(
        total=0,
        answers=[],
        next=[],
        over=len(demands) >= TRIES or any(len(demand.placed) == demand.longest for demand in demands),
        not_in_list=[tiling.plain(word) for word in dict.fromkeys(words) if not lexicon.holds(word)],
    )
    if not fits:
        return nothing._replace(conflict=find_disagreement(shelf, demands, tiling) if demands else None)

    def turn_after(count: int) -> Turn:
        return Turn(shelf, demands[:count], hard, list_english, offensive_mask)

    turn = turn_after(len(demands))
    # A hidden word may still be the answer, so it keeps its chance. One that has been typed is no secret.
    hidden = set() if offensive else set(shelf.words(fits & offensive_mask)).difference(words)
    answers = [word for word in turn.chances if word not in hidden]
    best = [word for word in turn.best_first if word not in hidden][:limit]
    # Rounding, and the rule for an even chance, must not put a higher figure under a lower one.
    skills = accumulate(map(turn.skill, best), min)
    commonness = list_english.commonness
    return nothing._replace(
        total=len(answers),
        answers=[LikelyAnswer(tiling.plain(word), turn.chances[word]) for word in answers[:limit]],
        next=[
            NextGuess(tiling.plain(word), turn.field.left_after(word), turn.chances.get(word, 0.0), skill=skill)
            for word, skill in zip(best, skills, strict=True)
        ],
        likely=len(turn.likely),
        hidden=len(hidden),
        hidden_chance=sum(turn.chances[word] for word in sorted(hidden)),
        rare=sorted(filter(commonness.is_obscure, {*answers[:limit], *best})) if commonness.numbers else (),
        review=review_of(made, turn_after, tiling) if review else (),
    )
