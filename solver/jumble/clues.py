"""This solves a Jumble's clues, and works out which letters their circles can give to the final answer."""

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
    """One scrambled word of a Jumble, with the squares of its answer that are circled."""

    letters: Annotated[str, Text("the scramble, which may end in circles as the command takes them")]
    circles: Annotated[Sequence[int], Numbers("which squares of its answer are circled, from 1")] = ()
    word: Annotated[str, Text("the one anagram to use, when there are several")] = ""


CLUE_OPTIONS = options_of(Clue)


class Clues(Kind):
    """The kind of option that holds a list of clues."""

    def from_json(self, name: str, value: object) -> list[Clue]:
        """Return the clues for a JSON list of objects. Raises InputError if it has another form."""
        return [Clue(**read_fields(CLUE_OPTIONS, item, name)) for item in read_list(name, value)]

    def from_words(self, words: list[str]) -> list[dict[str, object]]:
        """Return the JSON form of the clues that were typed as a command's arguments."""
        return [{"letters": word} for word in words]


class SolvedClue(NamedTuple):
    """A clue with its answers, or with the error that stopped it from being solved."""

    letters: str
    circles: tuple[int, ...]
    words: list[str]
    """Every anagram, commonest first."""
    picked: str
    """The answer that the user chose, or "" if any may be used."""
    error: InputError | None


def _check(solved: SolvedClue, tiling: Tiling) -> None:
    """Raise InputError if a clue has no letters or no answer, or if a circle is outside it."""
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
    """Return the clue without its offensive answers. One stays if it was picked, or if there is no other kind."""
    polite = [word for word in clue.words if word not in offensive or word == clue.picked]
    return clue._replace(words=polite or clue.words)


def solve_clue(lexicon: Lexicon, english: English, clue: Clue, ranked: bool) -> SolvedClue:
    """Return as much of the clue as can be solved. An InputError is not raised, but returned in `error`.

    Offensive answers come last. If `ranked`, the commonest come first.
    """
    solved = SolvedClue("", tuple(sorted(set(clue.circles))), [], "", None)
    try:
        _, letters, typed_circles = read_scramble(clue.letters, lexicon.tiling)
        words = lexicon.coded_anagrams(letters)
        offensive = english.offensive_in(lexicon).words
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
    """Return the clue with only the answers that begin with `start`, or unchanged if none does."""
    return clue._replace(words=[word for word in clue.words if tiling.typed(word).startswith(start)] or clue.words)


def as_plain(clue: SolvedClue, tiling: Tiling) -> SolvedClue:
    """Return the clue with its tile codes turned into ordinary text."""
    return clue._replace(
        letters=tiling.typed(clue.letters), words=tiling.plain_each(clue.words), picked=tiling.plain(clue.picked)
    )


def circled_pools(clues: Sequence[SolvedClue], commonness: Commonness) -> tuple[Pool, ...]:
    """Return each set of letters that the circles can give, with its likeliest clue words, the likeliest first."""
    pools = [Pool("")]
    for clue in clues:
        choices: dict[str, str] = {}
        for word in [clue.picked] if clue.picked else clue.words:
            choices.setdefault("".join(sorted(word[circle - 1] for circle in clue.circles)), word)
        # Each is a cost, the clue words so far, and their circled letters.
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
