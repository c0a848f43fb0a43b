"""What a phrase search is asked: the letters to use up, and the rules that an answer must keep."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solver.errors import InputError, quoted
from solver.phrases.shape import Shape, placements
from solver.tiles.letters import BLANK, without
from solver.tiles.typed import read_letters

MAX_PHRASE = 40
_MAX_LISTED = 200

Words = str | Sequence[str]


class Pool(NamedTuple):
    """Letters to use up, with the clue words that gave them and how unlikely those are."""

    letters: str
    clues: tuple[str, ...] = ()
    cost: float = 0.0


class Rules(NamedTuple):
    shape: Shape | None = None
    pinned: tuple[str, ...] = ()
    """The words that every answer must have."""
    excluded: frozenset[str] = frozenset()
    max_words: int = MAX_PHRASE
    min_length: int = 1
    offensive: bool = False
    typed: tuple[str, ...] = ()
    """The words that were typed. They are an answer, but the least interesting one."""
    may_pun: bool = False
    """Whether an answer may be a pun though its shape has no quotation marks."""


class TypedWord(NamedTuple):
    typed: str
    word: str


def read_typed_words(words: Words, field: str, keep_accents: bool) -> list[TypedWord]:
    texts = re.split(r"[\s,;]+", words if isinstance(words, str) else " ".join(words), maxsplit=_MAX_LISTED)
    if len(texts) > _MAX_LISTED:
        raise InputError(field, f"That is too many words. The limit is {_MAX_LISTED}, so leave some out.", "over_limit")
    read = [read_letters(text, field, MAX_PHRASE, keep_accents=keep_accents, prose=True) for text in texts]
    return [TypedWord(text, word) for text, word in zip(texts, read, strict=True) if word]


def read_words(words: Words, field: str, keep_accents: bool) -> tuple[str, ...]:
    return tuple(word for _, word in read_typed_words(words, field, keep_accents))


def _why_not(pinned: Sequence[str], pools: Sequence[Pool], shape: Shape | None) -> str | None:
    """Why these words cannot be pinned, if they cannot."""
    named = quoted(" ".join(pinned))
    if all(without(pool.letters, "".join(pinned)) is None for pool in pools):
        return f"These letters do not hold {named}. Take a word out."
    if shape and next(placements(shape.slots, pinned), None) is None:
        return f"The answer's word lengths have no place for {named}. Take a word out, or change the lengths."
    return None


def read_rules(
    pools: Sequence[Pool], shape: Shape | None, include: Words, exclude: Words, offensive: bool, keep_accents: bool
) -> Rules:
    """The rules for a search, with the pinned words and known letters checked against its letters and its shape."""
    pinned = read_words(include, "include", keep_accents)
    excluded = frozenset(read_words(exclude, "exclude", keep_accents))
    if both := sorted(excluded.intersection(pinned)):
        message = f"{quoted(both[0])} is both included and left out. Take it out of one of the two."
        raise InputError("exclude", message, "mismatch")
    if shape and _why_not(pinned, pools, shape):
        # A word that has no slot may be one that is printed, which every answer has already.
        pinned = shape.not_printed(pinned)
    if reason := _why_not(pinned, pools, shape):
        raise InputError("include", reason, "mismatch")
    known = "".join(shape.slots).replace(BLANK, "") if shape else ""
    if all(without(pool.letters, known) is None for pool in pools):
        whose = "The circled letters" if pools[0].clues else "These letters"
        message = f"{whose} do not include all of {', '.join(known.upper())}. Take a known letter out."
        raise InputError("known", message, "mismatch")
    return Rules(shape, pinned, excluded, offensive=offensive)
