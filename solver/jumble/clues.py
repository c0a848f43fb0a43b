"""A Jumble's clues: each scramble's answers, and the letters that its circles give."""

import re
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from solver.english.commonness import Commonness
from solver.errors import InputError, counted, quoted
from solver.index.lexicon import Lexicon
from solver.options import Kind, Numbers, Text, options_of, read_fields, read_list
from solver.phrases.rules import Pool
from solver.phrases.search import MAX_GOALS
from solver.tiles.typed import read_letters, read_word

MAX_CLUES = 8
MAX_CLUE = 29


class Clue(NamedTuple):
    letters: Annotated[str, Text("the scramble")]
    circles: Annotated[Sequence[int], Numbers("which squares of its answer are circled, from 1")] = ()
    word: Annotated[str, Text("the one anagram to use, when there are several")] = ""


CLUE_OPTIONS = options_of(Clue)


class Clues(Kind):
    def from_json(self, name: str, value: object) -> list[Clue]:
        return [Clue(**read_fields(CLUE_OPTIONS, item, name)) for item in read_list(name, value)]

    def from_words(self, words: list[str]) -> list[dict[str, object]]:
        return [read_clue(word)._asdict() for word in words]


class SolvedClue(NamedTuple):
    letters: str
    circles: tuple[int, ...]
    words: list[str]
    """Every anagram, commonest first."""
    picked: str
    error: InputError | None


def read_clue(text: str) -> Clue:
    """Read a clue as the command line takes it: `thalc:2,4,5`."""
    letters, _, circles = text.partition(":")
    if not re.fullmatch(r"[\s,]*(?:\d{1,4}(?:[\s,]+|$))*", circles):
        raise InputError(
            "circles", f"Write the circles of {quoted(text)} as numbers, such as thalc:2,4,5.", "bad_syntax"
        )
    return Clue(letters, [int(number) for number in re.findall(r"\d+", circles)])


def solve_clue(lexicon: Lexicon, commonness: Commonness, clue: Clue) -> SolvedClue:
    """As much of the clue as can be solved, with what stopped it in `error`."""
    solved = SolvedClue("", tuple(sorted(set(clue.circles))), [], "", None)
    try:
        letters = read_letters(clue.letters, "clues", MAX_CLUE, keep_accents=lexicon.keep_accents)
        words = sorted(lexicon.anagrams(letters), key=lambda w: (w in commonness.offensive, commonness.cost(w)))
        solved = solved._replace(letters=letters, words=words)
        if not letters:
            raise InputError("clues", "A clue has no letters.", "missing")
        if not words:
            raise InputError("clues", f"No word is an anagram of {quoted(letters)}.", "no_anagram")
        for circle in solved.circles:
            if not 1 <= circle <= len(letters):
                squares = counted(len(letters), "letter")
                raise InputError(
                    "circles", f"Circle {circle} is outside {quoted(letters)}, which has {squares}.", "out_of_range"
                )
        if (picked := read_word(clue.word, "clues", lexicon.keep_accents)) and picked not in words:
            raise InputError("clues", f"{quoted(picked)} is not an answer to {quoted(letters)}.", "mismatch")
    except InputError as error:
        return solved._replace(error=error)
    return solved._replace(picked=picked)


def circled_pools(clues: Sequence[SolvedClue], commonness: Commonness) -> tuple[Pool, ...]:
    """Each set of letters that the circles can give, from the likeliest clue words that give it."""
    pools = [Pool("")]
    for clue in clues:
        choices: dict[str, str] = {}
        for word in [clue.picked] if clue.picked else clue.words:
            choices.setdefault("".join(sorted(word[circle - 1] for circle in clue.circles)), word)
        longer = sorted(
            (pool.cost + commonness.cost(word), (*pool.clues, word), "".join(sorted(pool.letters + letters)))
            for pool in pools
            for letters, word in choices.items()
        )
        best: dict[str, Pool] = {}
        for cost, words, letters in longer:
            best.setdefault(letters, Pool(letters, words, cost))
        # One more than a search takes, so that it can tell that some were left out.
        pools = list(best.values())[: MAX_GOALS + 1]
    return tuple(pools)
