"""This reads what a phrase search is asked: the letters to use up, and the rules that an answer must keep."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solver.errors import InputError, quoted
from solver.limits import MAX_PHRASE
from solver.phrases.shape import Shape, placements
from solver.tiles.letters import BLANK, without
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_letters

_MAX_LISTED = 200

WordsGiven = str | Sequence[str]
"""Words as someone has typed them: in one text, or in a list."""


class Pool(NamedTuple):
    """Letters to use up, with the clue words that gave them and how unlikely those are."""

    letters: str
    clues: tuple[str, ...] = ()
    cost: float = 0.0


class Rules(NamedTuple):
    """What every answer of a search must satisfy. Its words are in tile codes."""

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
    """One word as it was typed, and in tile codes."""

    typed: str
    word: str


def read_typed_words(words: WordsGiven, field: str, tiling: Tiling) -> list[TypedWord]:
    """Return the words of a text or a list, each as typed and in tile codes.

    Raises InputError for `field` if there are too many, or if one cannot be read.
    """
    texts = re.split(r"[\s,;]+", words if isinstance(words, str) else " ".join(words), maxsplit=_MAX_LISTED)
    if len(texts) > _MAX_LISTED:
        raise InputError(field, f"That is too many words. The limit is {_MAX_LISTED}, so leave some out.", "over_limit")
    coded = [read_letters(text, field, MAX_PHRASE, tiling, prose=True) for text in texts]
    return [TypedWord(text, word) for text, word in zip(texts, coded, strict=True) if word]


def read_words(words: WordsGiven, field: str, tiling: Tiling) -> tuple[str, ...]:
    """Return the words of a text or a list in tile codes. Raises InputError as `read_typed_words` does."""
    return tuple(word for _, word in read_typed_words(words, field, tiling))


def _why_not_pinned(pinned: Sequence[str], pools: Sequence[Pool], shape: Shape | None, tiling: Tiling) -> str | None:
    """Return a message that says why these words cannot be pinned, or None if they can."""
    named = quoted(tiling.plain(" ".join(pinned)))
    if all(without(pool.letters, "".join(pinned)) is None for pool in pools):
        return f"These letters do not hold {named}. Take a word out."
    if shape and next(placements(shape.slots, pinned), None) is None:
        return f"The answer's word lengths have no place for {named}. Take a word out, or change the lengths."
    return None


def read_rules(
    pools: Sequence[Pool],
    shape: Shape | None,
    include: WordsGiven,
    exclude: WordsGiven,
    offensive: bool,
    tiling: Tiling,
) -> Rules:
    """Return the rules for a search.

    Raises InputError if a word is both pinned and excluded, if the pinned words do not fit the letters or the shape, or
    if no pool has all the known letters.
    """
    pinned = read_words(include, "include", tiling)
    excluded = frozenset(read_words(exclude, "exclude", tiling))
    if both := sorted(excluded.intersection(pinned)):
        message = f"{quoted(tiling.plain(both[0]))} is both included and left out. Take it out of one of the two."
        raise InputError("exclude", message, "mismatch")
    if shape and _why_not_pinned(pinned, pools, shape, tiling):
        # A word that has no slot may be one that is printed, which every answer has already.
        pinned = shape.not_printed(pinned, tiling)
    if reason := _why_not_pinned(pinned, pools, shape, tiling):
        raise InputError("include", reason, "mismatch")
    known = "".join(shape.slots).replace(BLANK, "") if shape else ""
    if all(without(pool.letters, known) is None for pool in pools):
        whose = "The circled letters" if pools[0].clues else "These letters"
        message = f"{whose} do not include all of {', '.join(map(tiling.upper, known))}. Take a known letter out."
        raise InputError("known", message, "mismatch")
    return Rules(shape, pinned, excluded, offensive=offensive)
