"""A search's best phrases, written out for people."""

from collections.abc import Mapping
from typing import NamedTuple

from solver.phrases.search import PhraseSearch
from solver.phrases.shape import plain


class Answer(NamedTuple):
    words: tuple[str, ...]
    """Plain lower-case letters, without the printed words."""
    text: str
    """As it would be written, with capitals, apostrophes and the printed words."""
    clues: tuple[str, ...] = ()
    """The clue words that a Jumble's answer relies on."""


def _as_printed(printed: str, spellings: Mapping[str, str]) -> str:
    """The usual spelling lends its capitals, but never takes an apostrophe away: it's is not its."""
    usual = spellings.get(plain(printed), printed)
    return usual if "'" not in printed or usual.lower() == printed else printed


def written(search: PhraseSearch, words: tuple[str, ...]) -> str:
    whole = [search.spellings.get(word, word) for word in words]
    if shape := search.rules.shape:
        for place, printed in shape.printed:
            whole.insert(place, _as_printed(printed, search.spellings))
    return " ".join(whole)


def best_answers(search: PhraseSearch, limit: int | None) -> list[Answer]:
    answers = []
    for _, words, pool in search.ranking.best(search.phrases.values(), limit):
        ordered = search.ranking.in_order(words)
        answers.append(Answer(ordered, written(search, ordered), pool.clues))
    return answers
