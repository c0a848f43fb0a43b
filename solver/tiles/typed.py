"""How typed text becomes letters and blanks."""

import unicodedata

from solver.errors import InputError, quoted
from solver.tiles.letters import APOSTROPHES, BLANK, MAX_WORD, fold, is_letter

# Far above every limit on letters, and checked first so that a huge paste is never examined.
_MAX_TYPED = 5_000
# Phone keyboards turn three full stops into an ellipsis, and some type the wide question mark.
_BLANKS = {"?": BLANK, "_": BLANK, ".": BLANK, "？": BLANK, "…": BLANK * 3}


def is_ignored(char: str) -> bool:
    return char.isspace() or char == "," or char in APOSTROPHES or unicodedata.category(char) == "Pd"


def _name(char: str) -> str:
    if char.isascii() and char.isprintable():
        return quoted(char)
    return f"{quoted(char)} ({unicodedata.name(char, f'U+{ord(char):04X}').lower()})"


def read_letters(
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
        raise InputError(field, f"That is too long. The limit is {limit} {unit}, so shorten it.", "over_limit")
    kept: list[str] = []
    for char in fold(text, keep_accents):
        # A mark with no letter before it, such as an emoji's selector, is no tile.
        if "a" <= char <= "z" or (is_letter(char) and (char.isalpha() or (kept and is_letter(kept[-1][0])))):
            kept.append(char)
        elif BLANK in symbols and char in _BLANKS:
            kept.append(_BLANKS[char])
        elif char in symbols:
            kept.append(char)
        elif not (is_ignored(char) or (prose and unicodedata.category(char)[0] == "P")):
            hint = "Remove it, or use ? for a blank" if symbols == BLANK else "Remove it"
            raise InputError(field, f"{_name(char)} is not a letter. {hint}.", "not_a_letter")
    letters = "".join(kept)
    if len(letters) > limit:
        raise InputError(
            field, f"That is {len(letters):,} {unit}. The limit is {limit}, so leave some out.", "over_limit"
        )
    return letters


def read_word(text: str, field: str, keep_accents: bool = False) -> str:
    return read_letters(text, field, MAX_WORD, keep_accents=keep_accents)
