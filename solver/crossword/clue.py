"""A clue as it is printed, taken apart."""

import re
from typing import NamedTuple

from solver.english.meaning_index import terms_in
from solver.errors import InputError
from solver.tiles.letters import APOSTROPHES, fold

MAX_CLUE = 200
_GAP = re.compile(r"_+|—{2,}|-{2,}|(?<!\S)[—–](?=\s*$)|^\s*[—–](?!\S)")
_NUMBER_AND_LENGTHS = re.compile(
    r"^\s*\d+(?:\.|\s*(?:across|down|[ad])\b[.:]?)\s+|\(\s*\d[\d,\s-]*\)\s*$", re.IGNORECASE
)
_SHORT = re.compile(r"\b(abbr|for short|briefly|in brief|inits?|org|grp|initially)\b", re.IGNORECASE)
# These are about the clue, and no part of its meaning.
_ASIDE = re.compile(
    r"\b(e\.g\.|abbr\b\.?|var\b\.?|for short|in brief|briefly|for one\b(?!\s*\w)"
    r"|for example|for instance|slangily|informally)"
    r"|, (say|maybe|perhaps|often|sometimes|in a way)\W*$",
    re.IGNORECASE,
)
_PAUSE = re.compile(r"[,;:()!?\"“”]|\.\.\.|…")
_JOINING = {"of", "in", "on", "for", "with", "to", "from", "at", "by", "that", "who", "as", "like", "near", "after"}
_NO_APOSTROPHES = str.maketrans("", "", APOSTROPHES + ".")


class Gap(NamedTuple):
    """The words on either side of it, as far as the nearest pause."""

    before: list[str]
    after: list[str]


class Clue(NamedTuple):
    words: list[str]
    lead: list[str]
    """The words up to the first pause, which are often a synonym by themselves."""
    head: str
    """The word that a plural answer would agree with: cats, in "Big cats of Africa"."""
    gap: Gap | None
    wants_short: bool
    """Whether it asks for an abbreviation."""


def _said(text: str) -> list[str]:
    return terms_in(fold(text).translate(_NO_APOSTROPHES))


def read_clue(text: str) -> Clue:
    if len(text) > MAX_CLUE:
        message = f"The clue is {len(text):,} characters long. The limit is {MAX_CLUE}, so shorten it."
        raise InputError("clue", message, "over_limit")
    meant = _ASIDE.sub(" ", _NUMBER_AND_LENGTHS.sub("", text))
    before, *after = _GAP.split(meant)
    gap = Gap(_said(_PAUSE.split(before)[-1]), _said(_PAUSE.split(after[0])[0])) if after else None
    lead = next(filter(None, map(terms_in, _PAUSE.split(meant))), [])
    joined = next((place for place, word in enumerate(lead) if place and word in _JOINING), len(lead))
    head = lead[joined - 1] if lead else ""
    return Clue(terms_in(meant), lead, head, gap if gap and any(gap) else None, bool(_SHORT.search(text)))
