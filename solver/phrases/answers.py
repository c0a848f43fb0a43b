"""A search's best phrases, written out for people."""

from typing import NamedTuple

from solver.phrases.search import PhraseSearch


class Answer(NamedTuple):
    words: tuple[str, ...]
    """Plain lower-case letters, without the printed words."""
    text: str
    """As it would be written, with capitals, apostrophes and the printed words."""
    clues: tuple[str, ...] = ()
    """The clue words that a Jumble's answer relies on."""


def written(search: PhraseSearch, words: tuple[str, ...]) -> str:
    shape = search.rules.shape
    return " ".join(search.spellings.get(word, word) for word in (shape.filled(words) if shape else words))


def best_answers(search: PhraseSearch, limit: int | None) -> list[Answer]:
    answers = []
    for _, words, pool in search.ranking.best(search.phrases.values(), limit):
        ordered = search.ranking.in_order(words)
        answers.append(Answer(ordered, written(search, ordered), pool.clues))
    return answers
