"""Multi-word anagrams, best first."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solver.english.knowledge import ENGLISH, English
from solver.errors import InputError, counted, quoted
from solver.index.lexicon import Lexicon
from solver.phrases.search import DEFAULT_BUDGET, Answer, PhraseSearch, Pool, Rules, without
from solver.phrases.shape import Lengths, Shape, placements, read_shape
from solver.tiles.letters import read_tiles

MAX_PHRASE = 40
DEFAULT_ANSWERS = 10
_MAX_LISTED = 200

Words = str | Sequence[str]
Searches = Callable[[Lexicon, English, tuple[Pool, ...], Rules], PhraseSearch]


class Phrases(NamedTuple):
    answers: list[Answer]
    complete: bool
    """False when the budget ended the search."""
    more: bool
    """Whether a larger budget would search further."""
    found: int
    """How many answers there are so far, of which `answers` are the best."""
    rest: str
    """The letters that the included words leave."""


class LatestSearch:
    """Pass one as `searches`, and a repeated question with a larger budget goes on where it stopped."""

    def __init__(self) -> None:
        self._question: object = None
        self._search: PhraseSearch | None = None

    def __call__(self, lexicon: Lexicon, english: English, pools: tuple[Pool, ...], rules: Rules) -> PhraseSearch:
        question = lexicon, english, pools, rules
        if self._search is None or question != self._question:
            search = PhraseSearch(*question)
            if self._search:
                self._search.release()
            self._question, self._search = question, search
        return self._search


def read_words(words: Words, field: str, keep_accents: bool) -> tuple[str, ...]:
    typed = re.split(r"[\s,;]+", words if isinstance(words, str) else " ".join(words), maxsplit=_MAX_LISTED)
    if len(typed) > _MAX_LISTED:
        raise InputError(field, f"That is too many words. The limit is {_MAX_LISTED}.")
    read = (read_tiles(word, field, MAX_PHRASE, keep_accents=keep_accents, prose=True) for word in typed)
    return tuple(filter(None, read))


def read_rules(
    lexicon: Lexicon, pools: Sequence[Pool], shape: Shape | None, include: Words, exclude: Words, offensive: bool
) -> Rules:
    """The rules for a search, with the words to include checked against its letters and its shape."""
    included = read_words(include, "include", lexicon.keep_accents)
    excluded = frozenset(read_words(exclude, "exclude", lexicon.keep_accents))
    if both := sorted(excluded.intersection(included)):
        raise InputError("exclude", f"{quoted(both[0])} is both included and left out.")
    named = quoted(" ".join(included))
    if all(without(pool.letters, "".join(included)) is None for pool in pools):
        raise InputError("include", f"These letters do not hold {named}.")
    if shape and next(placements(shape.slots, included), None) is None:
        raise InputError("include", f"The answer's word lengths have no place for {named}.")
    return Rules(shape, included, excluded, offensive=offensive)


def find_phrases(
    lexicon: Lexicon,
    letters: str,
    *,
    lengths: Lengths = (),
    include: Words = (),
    exclude: Words = (),
    max_words: int | None = None,
    min_length: int = 1,
    offensive: bool = False,
    limit: int | None = DEFAULT_ANSWERS,
    budget: int = DEFAULT_BUDGET,
    english: English = ENGLISH,
    searches: Searches = PhraseSearch,
) -> Phrases:
    """Phrases that use all the letters. With no `lengths`, each set of words comes once, in its best order.

    `max_words` and `min_length` apply when there are no `lengths`. Included words need not be in the list.
    """
    pool = Pool(read_tiles(letters, "letters", MAX_PHRASE, keep_accents=lexicon.keep_accents, prose=True))
    shape = read_shape(lengths, lexicon.keep_accents)
    for field, number in (("max_words", max_words), ("min_length", min_length)):
        if number is not None and number < 1:
            raise InputError(field, "That must be 1 or more.")
    if not pool.letters:
        return Phrases([], True, False, 0, "")
    if shape and shape.size != len(pool.letters):
        raise InputError(
            "lengths", f"The lengths add up to {shape.size}, but there are {counted(len(pool.letters), 'letter')}."
        )
    rules = read_rules(lexicon, [pool], shape, include, exclude, offensive)._replace(
        most_words=max_words or MAX_PHRASE,
        shortest=min_length,
        typed=tuple(sorted(read_words(" ".join(letters.split()[:MAX_PHRASE]), "letters", lexicon.keep_accents))),
    )
    search = searches(lexicon, english, (pool,), rules)
    search.run(budget)
    rest = "".join(sorted(without(pool.letters, "".join(rules.include)) or ""))
    return Phrases(search.answers(limit), search.complete, search.more, search.found, rest)
