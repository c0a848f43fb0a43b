"""A Jumble's clues: each scramble's answers, and the letters that its circles give."""

from collections.abc import Collection, Sequence
from typing import Annotated, NamedTuple

from solver.english.commonness import Commonness
from solver.english.knowledge import English
from solver.errors import InputError, counted, quoted
from solver.index.lexicon import Lexicon
from solver.jumble.scramble import read_scramble
from solver.options import Kind, Numbers, Text, options_of, read_fields, read_list
from solver.phrases.rules import Pool
from solver.phrases.search import MAX_GOALS
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_word


class Clue(NamedTuple):
    letters: Annotated[str, Text("the scramble, which may end in circles as the command takes them")]
    circles: Annotated[Sequence[int], Numbers("which squares of its answer are circled, from 1")] = ()
    word: Annotated[str, Text("the one anagram to use, when there are several")] = ""


CLUE_OPTIONS = options_of(Clue)


class Clues(Kind):
    def from_json(self, name: str, value: object) -> list[Clue]:
        return [Clue(**read_fields(CLUE_OPTIONS, item, name)) for item in read_list(name, value)]

    def from_words(self, words: list[str]) -> list[dict[str, object]]:
        return [{"letters": word} for word in words]


class SolvedClue(NamedTuple):
    letters: str
    circles: tuple[int, ...]
    words: list[str]
    """Every anagram, commonest first."""
    picked: str
    error: InputError | None


def _check(solved: SolvedClue, tiling: Tiling) -> None:
    named = quoted(tiling.typed(solved.letters))
    if not solved.letters:
        raise InputError("clues", "A clue has no letters. Type its scramble first.", "missing")
    if not solved.words:
        advice = f", and type a two-letter tile as [{tiling.pairs[0]}]" if tiling.pairs else ""
        raise InputError("clues", f"No word is an anagram of {named}. Check the scramble{advice}.", "no_anagram")
    for circle in solved.circles:
        if not 1 <= circle <= len(solved.letters):
            squares = counted(len(solved.letters), "letter")
            message = f"Circle {circle} is outside {named}, which has {squares}. Take that circle off."
            raise InputError("circles", message, "out_of_range")


def without_offensive(clue: SolvedClue, offensive: Collection[str]) -> SolvedClue:
    """An offensive answer stays only if it was picked, or if the clue has no other kind."""
    polite = [word for word in clue.words if word not in offensive or word == clue.picked]
    return clue._replace(words=polite or clue.words)


def solve_clue(lexicon: Lexicon, english: English, clue: Clue, ranked: bool) -> SolvedClue:
    """As much of the clue as can be solved, with what stopped it in `error`."""
    solved = SolvedClue("", tuple(sorted(set(clue.circles))), [], "", None)
    try:
        _, letters, typed_circles = read_scramble(clue.letters, lexicon.tiling)
        words, offensive = lexicon.coded_anagrams(letters), english.offensive_in(lexicon).words
        words.sort(key=lambda word: (word in offensive, english.about(lexicon).commonness.cost(word) if ranked else 0))
        solved = SolvedClue(letters, tuple(sorted({*clue.circles, *typed_circles})), words, "", None)
        _check(solved, lexicon.tiling)
        picked = read_word(clue.word, "clues", lexicon.tiling)
        if picked and picked not in words:
            scramble = quoted(lexicon.tiling.typed(letters))
            message = f"{quoted(clue.word)} is not an answer to {scramble}. Pick another, or none."
            raise InputError("clues", message, "mismatch")
    except InputError as error:
        return solved._replace(error=error)
    return solved._replace(picked=picked)


def beginning_with(clue: SolvedClue, start: str, tiling: Tiling) -> SolvedClue:
    """Only its answers that begin so, if any does."""
    return clue._replace(words=[word for word in clue.words if tiling.typed(word).startswith(start)] or clue.words)


def as_plain(clue: SolvedClue, tiling: Tiling) -> SolvedClue:
    return clue._replace(
        letters=tiling.typed(clue.letters), words=tiling.plain_each(clue.words), picked=tiling.plain(clue.picked)
    )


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
