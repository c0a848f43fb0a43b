"""This takes a printed crossword clue apart: its words, its leading phrase, and any gap (`___`) to fill."""

import re
from itertools import pairwise
from typing import NamedTuple

from solver.english.meaning_index import terms_in
from solver.errors import InputError
from solver.tiles.letters import APOSTROPHES, fold

MAX_CLUE = 200
PRINTED_LENGTHS = re.compile(r"[(\[]\s*\d\d?(?:[\s,.‐‑–—-]+\d\d?){0,9}\s*[)\]](?=[\s.?!]*$)")
"""The lengths that end a clue, as papers print them: (4), [4], (3,4) or (4–5)."""
# A single dash or an ellipsis is a gap only at either end, as elsewhere it is a pause.
_GAP = re.compile(r"_+|—{2,}|-{2,}|(?:(?<!\S)[—–]|…|\.{3,})(?=[\s.?!\"”]*$)|^[\s\"“]*(?:[—–](?!\S)|…|\.{3,})")
_NUMBER = re.compile(r"^\s*\d+(?:\.(?!\.)|\s*(?:across|down|[ad])\b[.:]?)\s+", re.IGNORECASE)
_ASKS_FOR_ABBREVIATION = re.compile(r"\b(abbr|for short|briefly|in brief|inits?|org|grp|initially)\b", re.IGNORECASE)
# These are about the clue, and no part of its meaning.
_ASIDE = re.compile(
    r"\b(e\.g\.|abbr\b\.?|var\b\.?|for short|in brief|briefly|for one\b(?!\s*\w)"
    r"|for example|for instance|slangily|informally)"
    r"|, (say|maybe|perhaps|often|sometimes|in a way)\W*$",
    re.IGNORECASE,
)
_INITIALS = re.compile(r"\b(?:[A-Za-z]\.){2,}")
_PAUSE = re.compile(r"[,;:()!?\"“”]|\.\.\.|…")
_JOINING = {"of", "in", "on", "for", "with", "to", "from", "at", "by", "that", "who", "as", "like", "near", "after"}
_NO_APOSTROPHES = str.maketrans("", "", APOSTROPHES + ".")


class Gap(NamedTuple):
    """The words on either side of a clue's gap, as far as the nearest pause."""

    before: list[str]
    after: list[str]


class ParsedClue(NamedTuple):
    """A clue's words and structure, without its number, its lengths, or asides such as "for short"."""

    words: list[str]
    lead: list[str]
    """The words up to the first pause, which are often a synonym by themselves."""
    head: str
    """The word that a plural answer would agree with: cats, in "Big cats of Africa"."""
    gap: Gap | None
    wants_short: bool
    """Whether it asks for an abbreviation."""


def spoken_words(text: str) -> list[str]:
    """Return a text's words without apostrophes or full stops, as the set phrases and the trigrams have them."""
    return terms_in(fold(text).translate(_NO_APOSTROPHES))


def _gap_in(text: str) -> Gap | None:
    """Return the first gap, or None if there is none or no word stands beside it."""
    before, *after = _GAP.split(text)
    if not after:
        return None
    gap = Gap(spoken_words(_PAUSE.split(before)[-1]), spoken_words(_PAUSE.split(after[0])[0]))
    return gap if gap.before or gap.after else None


def _head_of(lead: list[str]) -> str:
    """Return the word before the first joining word such as "of", or else the last word."""
    for word, following in pairwise(lead):
        if following in _JOINING:
            return word
    return lead[-1] if lead else ""


def read_clue(text: str) -> ParsedClue:
    """Return the parts of a printed clue. Raises InputError if it is too long."""
    if len(text) > MAX_CLUE:
        message = f"The clue is {len(text):,} characters long. The limit is {MAX_CLUE}, so shorten it."
        raise InputError("clue", message, "over_limit")
    meant = _ASIDE.sub(" ", PRINTED_LENGTHS.sub("", _NUMBER.sub("", text)))
    # Or U.S. would be the two words u and s.
    meant = _INITIALS.sub(lambda found: found[0].replace(".", ""), meant)
    lead = next(filter(None, map(terms_in, _PAUSE.split(meant))), [])
    wants_short = bool(_ASKS_FOR_ABBREVIATION.search(text))
    return ParsedClue(terms_in(meant), lead, _head_of(lead), _gap_in(meant), wants_short)
