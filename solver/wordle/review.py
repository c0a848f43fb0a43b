"""This reviews a game's guesses, and tells a player's *skill* apart from their *luck*.

Skill is how good a guess was, by what was known before it. Luck is how kind its marks then were.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from solver.errors import InputError, counted, quoted
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_word
from solver.wordle.turn import Turn
from solver.words.guesses import GREEN, Guess, marks_for, read_marks

_TOP_LUCK = 100
# Chances that agree to so many places are equal, though they were added up in another order.
_PLACES = 12


@dataclass(frozen=True)
class Reviewed:
    """One guess of a game, as it is judged."""

    guess: str
    marks: str
    before: int
    """How many likely answers there were before it."""
    after: int
    best: str
    """The guess that would have been advised."""
    skill: int
    """From 0 to 100, which is as good as `best`."""
    luck: int
    """From 0 to 100: the chance of marks that are less kind, and half the chance of marks that are as kind."""


def coloured_by_the_last(guesses: Sequence[Guess], tiling: Tiling) -> list[Guess]:
    """Return a finished game's guesses, with marks for those that have none. The last word is the answer.

    If that has marks that are not all green, the guesses are returned as they are. Raise InputError if a word that
    needs marks is not as long as the answer.
    """
    answer = read_word(guesses[-1].word, "guesses", tiling) if guesses else ""
    if not answer or (guesses[-1].marks.strip() and read_marks(guesses[-1].marks, answer, tiling).strip(GREEN)):
        return list(guesses)
    coloured = []
    for typed, marks in guesses:
        word = read_word(typed, "guesses", tiling)
        if not marks.strip() and len(word) != len(answer):
            message = f"{quoted(typed)} has {counted(len(word), 'letter')}, and the last word has {len(answer)}."
            raise InputError("guesses", message, "mismatch")
        coloured.append(Guess(typed, marks.strip() or marks_for(word, answer)))
    return coloured


def _luck(guess: str, marks: str, chances: Mapping[str, float]) -> int:
    """Return a guess's luck. Winning is kindest, and other marks are kinder the less chance they leave to search."""
    by_marks: defaultdict[str, float] = defaultdict(float)
    for answer, chance in chances.items():
        by_marks[marks_for(guess, answer)] += chance
    # A win leaves less than any other marks do.
    left = {other: round(chance, _PLACES) if other.strip(GREEN) else -1 for other, chance in by_marks.items()}
    less_kind = sum(chance for other, chance in by_marks.items() if left[other] > left[marks])
    as_kind = sum(chance for other, chance in by_marks.items() if left[other] == left[marks])
    return round(_TOP_LUCK * (less_kind + as_kind / 2))


def review_of(guesses: Sequence[Guess], turn_after: Callable[[int], Turn], tiling: Tiling) -> list[Reviewed]:
    """Return a verdict on each guess, up to any that wins. `turn_after` gives the game after so many guesses."""
    verdicts = []
    before = turn_after(0)
    for number, (typed, typed_marks) in enumerate(guesses, 1):
        guess = read_word(typed, "guesses", tiling)
        marks = read_marks(typed_marks, guess, tiling)
        after = turn_after(number)
        verdicts.append(
            Reviewed(
                guess=tiling.plain(guess),
                marks=marks,
                before=len(before.likely),
                after=len(after.likely),
                best=tiling.plain(before.best_first[0]),
                skill=before.skill(guess),
                luck=_luck(guess, marks, before.chances),
            )
        )
        if not marks.strip(GREEN):
            break
        before = after
    return verdicts
