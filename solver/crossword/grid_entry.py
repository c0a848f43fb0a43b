"""This reads what the grid says of an answer: its length, the letters that cross it, and for a cryptic its anagram."""

import re
from collections import Counter
from typing import NamedTuple

from solver.errors import InputError, counted
from solver.index.shelf import Shelf
from solver.tiles.letters import BLANK, MAX_WORD
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_letters
from solver.words.pattern import DASHES_AS_GAPS, GAP_SIGNS, RUN, Pattern

# As papers print them: 7, (7), (3,4) or (3-4).
_LENGTHS = re.compile(r"\(?\s*\d{1,9}(?:[\s,.-]+\d{1,9}){0,9}\s*\)?")
_PRINTED = re.compile(r"\(\d\d?(?:[\s,-]+\d\d?){0,9}\)(?=\s*$)")


class GridEntry(NamedTuple):
    """What an answer must be like to go in the grid."""

    pattern: Pattern
    letters: Counter[str]
    """Those that the answer must have."""
    lengths: range
    spacing: list[int]
    """The length of each of its words, if it is known to have several."""

    def fitting(self, shelf: Shelf) -> int:
        """Return the mask of the shelf's words that fit the pattern and have the letters."""
        mask = self.pattern.fitting(shelf)
        for letter, copies in self.letters.items():
            mask &= shelf.with_copies(letter, copies)
        return mask


def _read_pattern(text: str, tiling: Tiling) -> str:
    """Return a typed pattern or length as a pattern in tile codes. Raises InputError if it is neither."""
    if _LENGTHS.fullmatch(text.strip()):
        length = sum(map(int, re.findall(r"\d+", text)))
        if not 0 < length <= MAX_WORD:
            raise InputError("pattern", f"The length must be from 1 to {MAX_WORD}.", "out_of_range")
        return BLANK * length
    # A dash is a gap, unless other signs are, and it is then a phrase's hyphen.
    gapped = text if GAP_SIGNS.search(text) else text.translate(DASHES_AS_GAPS)
    return read_letters(gapped, "pattern", MAX_WORD, tiling, symbols=BLANK + RUN)


def read_grid_entry(pattern: str, anagram: str, clue: str, tiling: Tiling) -> GridEntry:
    """Return what an answer must fit. A clue's own lengths, as in "Frankfurter (3,3)", serve for a missing pattern.

    Raises InputError if nothing gives a length, if a text cannot be read, or if the anagram is longer than the answer.
    """
    printed = found[0] if (found := _PRINTED.search(clue)) else ""
    pattern = pattern.strip() or printed
    fodder = read_letters(anagram, "anagram", MAX_WORD, tiling, prose=True)
    outline = _read_pattern(pattern, tiling) or BLANK * len(fodder)
    if not outline:
        raise InputError("pattern", "Give the answer’s length, or a pattern such as e??e.", "missing")
    shortest = len(outline.replace(RUN, ""))
    lengths = range(shortest, (MAX_WORD if RUN in outline else shortest) + 1)
    if len(fodder) > lengths[-1]:
        message = f"That is {counted(len(fodder), 'letter')}, and the answer has {shortest}. Leave some out."
        raise InputError("anagram", message, "mismatch")
    numbers = re.findall(r"\d+", pattern if _LENGTHS.fullmatch(pattern) else printed)
    spacing = list(map(int, numbers)) if len(numbers) > 1 else []
    return GridEntry(Pattern(outline), Counter(fodder), lengths, spacing)
