"""This reads what the grid says of an answer: its length, the letters that cross it, and for a cryptic its anagram."""

import re
from collections import Counter
from typing import NamedTuple

from solver.crossword.clue import PRINTED_LENGTHS
from solver.errors import InputError, counted
from solver.index.shelf import Shelf
from solver.tiles.letters import BLANK, MAX_WORD
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_letters
from solver.words.pattern import DASHES_AS_GAPS, GAP_SIGNS, RUN, Pattern

# As papers print them: 7, (7), [7], (3,4) or (3-4).
_LENGTHS = re.compile(r"[(\[]?\s*\d{1,9}(?:[\s,.‐‑–—-]+\d{1,9}){0,9}\s*[)\]]?\.?")
_BETWEEN_WORDS = re.compile(r"[\s,/‐–-]+")


class GridEntry(NamedTuple):
    """What an answer must be like to go in the grid."""

    pattern: Pattern
    letters: Counter[str]
    """Those that the answer must have."""
    lengths: range
    spacing: list[int]
    """The length of each of its words, if it is known to have several."""

    def fitting(self, shelf: Shelf) -> int:
        """Return the mask of the shelf's words that fit the pattern and have the letters, whatever `lengths` is."""
        mask = self.pattern.fitting(shelf)
        for letter, copies in self.letters.items():
            mask &= shelf.with_copies(letter, copies)
        return mask


def _with_gaps(pattern: str) -> str:
    """Return a pattern with its dashes as gaps. If it has other signs for those, a dash is a phrase's hyphen."""
    return pattern if GAP_SIGNS.search(pattern) else pattern.translate(DASHES_AS_GAPS)


def _read_pattern(text: str, tiling: Tiling) -> str:
    """Return a typed pattern or length as a pattern in tile codes. Raises InputError if it is neither."""
    if _LENGTHS.fullmatch(text.strip()):
        length = sum(_numbers_in(text))
        if not 0 < length <= MAX_WORD:
            raise InputError("pattern", f"The length must be from 1 to {MAX_WORD}.", "out_of_range")
        return BLANK * length
    return read_letters(_with_gaps(text), "pattern", MAX_WORD, tiling, symbols=BLANK + RUN)


def _numbers_in(lengths: str) -> list[int]:
    return list(map(int, re.findall(r"\d+", lengths)))


def _word_lengths(pattern: str, printed: str, tiling: Tiling) -> list[int]:
    """Return the lengths of the answer's words, as the pattern gives them or else the clue. It may be empty."""
    if _LENGTHS.fullmatch(pattern):
        lengths = _numbers_in(pattern)
    else:
        words = _BETWEEN_WORDS.split(_with_gaps(pattern))
        lengths = [len(read_letters(word, "pattern", MAX_WORD, tiling, symbols=BLANK + RUN)) for word in words if word]
    # A pattern with a space after every square, as in "E _ _ E", is still one word.
    is_spaced = len(lengths) > 1 and max(lengths) > 1 and RUN not in pattern
    return lengths if is_spaced else _numbers_in(printed)


def read_grid_entry(pattern: str, anagram: str, clue: str, tiling: Tiling) -> GridEntry:
    """Return what an answer must fit. A clue's own lengths, as in "Frankfurter (3,3)", serve for a missing pattern.

    The anagram has some of the answer's letters, or with no other length all of them.

    Raises InputError if nothing gives a length, if a text cannot be read, or if the clue's total length or the
    anagram is at odds with the pattern.
    """
    printed = found[0] if (found := PRINTED_LENGTHS.search(clue)) else ""
    pattern = pattern.strip() or printed
    fodder = read_letters(anagram, "anagram", MAX_WORD, tiling, prose=True)
    outline = _read_pattern(pattern, tiling) or BLANK * len(fodder)
    if not outline:
        raise InputError("pattern", "Give the answer’s length, or a pattern such as e??e.", "missing")
    shortest = len(outline.replace(RUN, ""))
    lengths = range(shortest, (MAX_WORD if RUN in outline else shortest) + 1)
    if printed:
        length = sum(_numbers_in(printed))
        if length not in lengths:
            message = (
                f"The clue says {printed}, and the pattern has {counted(shortest, 'square')}. Change or clear one."
            )
            raise InputError("pattern", message, "mismatch")
        lengths = range(length, length + 1)
    if len(fodder) > lengths[-1]:
        message = f"That is {counted(len(fodder), 'letter')}, and the answer has {lengths[-1]}. Leave some out."
        raise InputError("anagram", message, "mismatch")
    word_lengths = _word_lengths(pattern, printed, tiling)
    return GridEntry(Pattern(outline), Counter(fodder), lengths, word_lengths if len(word_lengths) > 1 else [])
