"""`solve_jumble` solves a whole newspaper puzzle: the clues, and the final answer from their circled letters."""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from functools import partial
from itertools import chain, repeat
from typing import Annotated

from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError, counted
from solver.index.lexicon import Lexicon
from solver.jumble.clues import (
    Clue,
    Clues,
    SolvedClue,
    as_plain,
    beginning_with,
    circled_pools,
    solve_clue,
    without_offensive,
)
from solver.jumble.near import NearAnswer, NearAnswers
from solver.limits import DEFAULT_BUDGET, MAX_CLUES, MAX_PHRASE
from solver.options import Count, Switch, Texts, checked
from solver.phrases.answers import Answer, best_answers
from solver.phrases.options import DEFAULT_ANSWERS, AnswerLimit, Budget, Exclude, Include, Known, Lengths, Offensive
from solver.phrases.rules import read_rules
from solver.phrases.search import PhraseSearch, Searches
from solver.phrases.shape import Shape, read_shape
from solver.record import Record
from solver.tiles.tiling import Tiling


class Jumble(Record):
    """A puzzle, solved as far as its input allows. With any `errors` there are no answers."""

    clues: list[SolvedClue]
    shape: Shape | None
    errors: list[InputError]
    """The clues' own errors, then the rest."""
    answers: Sequence[Answer] = ()
    near: Sequence[NearAnswer] = ()
    complete: bool = True
    """False when the search was cut short or not made."""
    more: bool = False
    """Whether a larger budget would search further."""
    found: int = 0
    """How many final answers there are so far, of which `answers` are the best."""
    _: KW_ONLY
    hidden: int = 0
    """How many offensive answers to its clues were left out."""


def _with_revealed(clues: list[SolvedClue], revealed: Sequence[str], tiling: Tiling) -> list[SolvedClue]:
    """Return the clues with only the answers that begin as revealed. `revealed` may stop short of the last clue."""
    starts = chain(revealed, repeat(""))
    return [beginning_with(clue, start, tiling) for clue, start in zip(clues, starts, strict=False)]


def _check_circles(circled: int, shape: Shape | None) -> None:
    """Raise InputError if the number of circled letters is not the shape's, or is over the limit."""
    if shape and shape.size != circled:
        raise InputError(
            "lengths",
            f"The circles give {counted(circled, 'letter')}, but the lengths add up to {shape.size}. "
            "Add or take off a circle, or change the shape.",
            "mismatch",
        )
    if circled > MAX_PHRASE:
        raise InputError(
            "circles", f"The circles give {circled} letters. The limit is {MAX_PHRASE}, so take some off.", "over_limit"
        )


@checked
def solve_jumble(
    lexicon: Lexicon,
    clues: Annotated[
        Sequence[Clue | str], Clues("the scrambles and their circles, as thalc:2,4,5", placeholder="CLUE")
    ],
    lengths: Lengths = (),
    *,
    known: Known = (),
    include: Include = (),
    exclude: Exclude = (),
    offensive: Offensive = False,
    limit: AnswerLimit = DEFAULT_ANSWERS,
    near: Annotated[int, Count("how many near answers to give")] = 5,
    budget: Budget = DEFAULT_BUDGET,
    final: Annotated[bool, Switch("search for the final answer", json_only=True)] = True,
    ranked: Annotated[
        bool, Switch("use the ranking data; without it only the clues are solved", json_only=True)
    ] = True,
    revealed: Annotated[
        Sequence[str], Texts("how each clue's answer begins; final answers use only anagrams that do", json_only=True)
    ] = (),
    english: English = ENGLISH,
    searches: Searches = PhraseSearch,
) -> Jumble:
    """Return the clues' answers and the final answers, the likeliest first.

    An error in one part of the puzzle is returned in `errors`, so that the other parts are not lost. InputError is
    raised only for too many clues, or for an option of the wrong type or range.
    """
    if len(clues) > MAX_CLUES:
        raise InputError(
            "clues", f"That is {len(clues)} clues. The limit is {MAX_CLUES}, so leave some out.", "over_limit"
        )
    unfiltered = [solve_clue(lexicon, english, Clue(clue) if isinstance(clue, str) else clue, ranked) for clue in clues]
    solved = (
        unfiltered
        if offensive
        else [without_offensive(clue, english.offensive_in(lexicon).words) for clue in unfiltered]
    )

    hidden = sum(len(clue.words) for clue in unfiltered) - sum(len(clue.words) for clue in solved)
    result = partial(Jumble, [as_plain(clue, lexicon.tiling) for clue in solved], hidden=hidden)
    errors = [clue.error for clue in solved if clue.error]
    circled = sum(len(clue.circles) for clue in solved)
    shape = None
    try:
        shape = read_shape(lengths, lexicon.tiling)
        if shape:
            shape = shape.knowing(known[0].split(",") if len(known) == 1 else known, lexicon.tiling)
        if errors or not solved or not (circled or shape):
            return result(shape, errors)
        _check_circles(circled, shape)
        if not (final and ranked):
            return result(shape, [], complete=False)
        list_english = english.about(lexicon)
        pools = circled_pools(_with_revealed(solved, revealed, lexicon.tiling), list_english.commonness)
        rules = read_rules(pools, shape, include, exclude, offensive, lexicon.tiling)._replace(may_pun=True)
    except InputError as error:
        return result(shape, [*errors, error])

    search = searches(lexicon, list_english, pools, rules)
    search.run(budget)
    near_answers = search.kept(NearAnswers).best(near) if near and shape else []
    answers = best_answers(search, limit)
    found = len(search.found)
    return result(shape, [], answers, near_answers, complete=search.complete, more=search.more, found=found)
