"""What counts as a letter, and how typed text becomes letters and blanks."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from solver.errors import InputError, quoted

BLANK = "?"
MAX_RACK = 100
MAX_WORD = 64
# Far above every limit on letters, and checked first so that a huge paste is never examined.
_MAX_TYPED = 5_000

# Phone keyboards turn three full stops into an ellipsis, and some type the wide question mark.
_BLANKS = {"?": BLANK, "_": BLANK, ".": BLANK, "？": BLANK, "…": BLANK * 3}
APOSTROPHES = "'’‘ʼ`´"
# One tile each, though Unicode lowers İ to two characters and writes σ otherwise at a word's end.
_SAME_TILE = str.maketrans({"İ": "i", "ς": "σ", "Σ": "σ"})
_ACCENTED = re.compile(r"LATIN SMALL LETTER ([A-Z]) WITH ")
_LOOSE_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")


def count_letters(letters: str) -> dict[str, int]:
    """A `Counter` takes ten times as long to make, which shows in a search of a millisecond."""
    return {letter: letters.count(letter) for letter in letters}


class Rack(NamedTuple):
    """The tiles in hand, in the order typed, with `?` for a blank."""

    tiles: str

    @property
    def blanks(self) -> int:
        return self.tiles.count(BLANK)

    @property
    def letters(self) -> dict[str, int]:
        return count_letters(self.tiles.replace(BLANK, ""))


def is_letter(char: str) -> bool:
    """Marks count: Devanagari, Thai and others write their vowels with them."""
    return unicodedata.category(char)[0] in "LM" and char not in APOSTROPHES


def is_word(text: str) -> bool:
    if text.isascii():
        return text.isalpha()
    return text[0].isalpha() and all(map(is_letter, text))


@lru_cache(maxsize=4096)
def _fold_letter(char: str, keep_accents: bool) -> str:
    if not is_letter(char):
        return char
    name = unicodedata.name(char, "")
    if "LATIN" not in name:
        return char
    # By name and not by decomposition, which misses ø and ł.
    if not keep_accents and (accented := _ACCENTED.match(name)):
        return accented[1].lower()
    return unicodedata.normalize("NFKC", char)


def fold(text: str, keep_accents: bool = False) -> str:
    """Lower case, with the accents off Latin letters. Other alphabets keep theirs: й is not и."""
    if text.isascii():
        return text.lower()
    composed = unicodedata.normalize("NFC", text).translate(_SAME_TILE).lower()
    folded = "".join([_fold_letter(char, keep_accents) for char in composed])
    return folded if keep_accents else _LOOSE_ACCENTS.sub("", folded)


def _is_ignored(char: str) -> bool:
    return char.isspace() or char == "," or char in APOSTROPHES or unicodedata.category(char) == "Pd"


def _name(char: str) -> str:
    if char.isascii() and char.isprintable():
        return quoted(char)
    return f"{quoted(char)} ({unicodedata.name(char, f'U+{ord(char):04X}').lower()})"


def read_tiles(
    text: str,
    field: str,
    limit: int,
    *,
    keep_accents: bool = False,
    symbols: str = "",
    prose: bool = False,
) -> str:
    """The letters in typed text, with whichever `symbols` (`?`, `*`) the field takes.

    In `prose` all punctuation is passed over, as in "Mr. Mojo Risin'".
    """
    unit = "tiles" if symbols else "letters"
    if len(text) > _MAX_TYPED:
        raise InputError(field, f"That is too long. The limit is {limit} {unit}.")
    kept: list[str] = []
    for char in fold(text, keep_accents):
        # A mark with no letter before it, such as an emoji's selector, is no tile.
        if "a" <= char <= "z" or (is_letter(char) and (char.isalpha() or (kept and is_letter(kept[-1][0])))):
            kept.append(char)
        elif BLANK in symbols and char in _BLANKS:
            kept.append(_BLANKS[char])
        elif char in symbols:
            kept.append(char)
        elif not (_is_ignored(char) or (prose and unicodedata.category(char)[0] == "P")):
            hint = " Use ? for a blank." if symbols == BLANK else ""
            raise InputError(field, f"{_name(char)} is not a letter.{hint}")
    tiles = "".join(kept)
    if len(tiles) > limit:
        raise InputError(field, f"That is {len(tiles):,} {unit}. The limit is {limit}.")
    return tiles


def read_rack(text: str, keep_accents: bool = False) -> Rack:
    return Rack(read_tiles(text, "letters", MAX_RACK, keep_accents=keep_accents, symbols=BLANK))


def read_word(text: str, field: str, keep_accents: bool = False) -> str:
    return read_tiles(text, field, MAX_WORD, keep_accents=keep_accents)
