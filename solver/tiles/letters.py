"""These functions say what counts as a letter, and which letters count as the same.

To *fold* text is to put it in lower case and take off its accents. What depends on a language is in tiling.py.
"""

import re
import unicodedata
from functools import lru_cache

BLANK = "?"
MAX_WORD = 64
"""The most letters that a word may have."""
APOSTROPHES = "'’‘ʼ`´"
# One tile each, though Unicode lowers İ to two characters and writes σ otherwise at a word's end.
_SAME_TILE = str.maketrans({"İ": "i", "ς": "σ", "Σ": "σ"})
_ACCENTED = re.compile(r"LATIN SMALL LETTER ([A-Z]) WITH ")
# Hebrew points and Arabic vowel signs, which everyday writing leaves out.
_POINTS = "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u0652\u0670"
# Those, any accent on a Latin or Greek letter, and the stress mark on a Cyrillic one.
LOOSE_ACCENTS = re.compile(f"(?<=[a-zα-ω])[\u0300-\u036f]+|(?<=[\u0400-\u04ff])\u0301+|[{_POINTS}]+")
FOREIGN_ACCENTS = re.compile(f"[ΐά-ΰϊ-ώ\u1f00-\u1fff\u0300-\u036f{_POINTS}]")
"""Finds any accent that folds in an alphabet other than Latin."""


def count_letters(letters: str) -> dict[str, int]:
    """Return how many times each letter occurs.

    A `Counter` takes ten times as long to make, which shows in a search of a millisecond.
    """
    return {letter: letters.count(letter) for letter in letters}


def is_letter(char: str) -> bool:
    """Return whether a character is a letter. Marks count: Devanagari, Thai and others write their vowels with them."""
    return unicodedata.category(char)[0] in "LM" and char not in APOSTROPHES


def is_word(text: str) -> bool:
    """Return whether text is one or more letters and nothing else, and does not begin with a mark."""
    if text.isascii():
        return text.isalpha()
    return text[0].isalpha() and all(map(is_letter, text))


@lru_cache(maxsize=4096)
def _fold_letter(char: str, keep_accents: bool) -> str:
    """Return a lower-case character in its plain form. Only Latin and Greek letters change."""
    if not is_letter(char):
        return char
    name = unicodedata.name(char, "")
    # Greek capitals are written without accents, and so are its tiles.
    if name.startswith("GREEK SMALL LETTER") and not keep_accents:
        return unicodedata.normalize("NFD", char)[0]
    if "LATIN" not in name:
        return char
    # By name and not by decomposition, which misses ø and ł.
    if not keep_accents and (accented := _ACCENTED.match(name)):
        return accented[1].lower()
    return unicodedata.normalize("NFKC", char)


def fold(text: str, keep_accents: bool = False) -> str:
    """Return text in lower case and, unless `keep_accents`, without accents.

    Outside Latin, a mark that makes another letter stays: й is not и.
    """
    if text.isascii():
        return text.lower()
    composed = unicodedata.normalize("NFC", text).translate(_SAME_TILE).lower()
    folded = "".join([_fold_letter(char, keep_accents) for char in composed])
    return folded if keep_accents else LOOSE_ACCENTS.sub("", folded)


def without(letters: str, taken: str) -> str | None:
    """Return the letters that are left when `taken` are removed, or None if they were not all there."""
    for letter in taken:
        if letter not in letters:
            return None
        letters = letters.replace(letter, "", 1)
    return letters
