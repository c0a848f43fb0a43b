"""These functions read what a person typed as tiles, and explain any character that cannot be one."""

import re
import unicodedata

from solver.errors import InputError, quoted
from solver.tiles.letters import APOSTROPHES, BLANK, MAX_WORD, is_letter
from solver.tiles.tiling import Tiling

# Far above every limit on letters, and checked first so that a huge paste is never examined.
_MAX_TYPED = 5_000
# Phone keyboards turn three full stops into an ellipsis, and some type the wide question mark.
_BLANKS = {"?": BLANK, "_": BLANK, ".": BLANK, "？": BLANK, "…": BLANK * 3}
_BRACKETED = re.compile(r"\[(\w\w?)\]")
# Marks that belong to no one script, such as an emoji's selector.
_COMMON_MARK = re.compile("[\u0300-\u036f\u20d0-\u20ff\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def is_ignored(char: str) -> bool:
    """Return whether a character is passed over between letters: a space, comma, apostrophe or dash."""
    return char.isspace() or char == "," or char in APOSTROPHES or unicodedata.category(char) == "Pd"


def _described(char: str) -> str:
    """Return a character as a message shows it: quoted, and with its Unicode name unless it is plain ASCII."""
    if char.isascii() and char.isprintable():
        return quoted(char)
    return f"{quoted(char)} ({unicodedata.name(char, f'U+{ord(char):04X}').lower()})"


def _with_pairs(folded: str, tiling: Tiling, in_words: bool) -> str:
    """Return text with a stand-in for each two-letter tile. One needs its brackets, unless it is `in_words`."""
    if not tiling.pairs:
        return folded

    def unbracketed(match: re.Match[str]) -> str:
        letters = match[1]
        # Two letters that are no tile keep their brackets, and are reported.
        return tiling.stand_ins.get(letters, letters if len(letters) == 1 else match[0])

    marked = _BRACKETED.sub(unbracketed, folded)
    return tiling.join_pairs(marked) if in_words else marked


def _not_a_letter(char: str, field: str, tiling: Tiling, symbols: str) -> InputError:
    """Return the error for a character that a field does not take."""
    hint = "Remove it, or use ? for a blank" if symbols == BLANK else "Remove it"
    if char in "[]" and tiling.pairs:
        hint = f"Type a two-letter tile whole: {', '.join(f'[{pair}]' for pair in tiling.pairs)}"
    return InputError(field, f"{_described(char)} is not a letter. {hint}.", "not_a_letter")


def read_letters(
    text: str, field: str, limit: int, tiling: Tiling, *, symbols: str = "", prose: bool = False, loose: bool = False
) -> str:
    """Return the tiles in typed text, as codes, with whichever `symbols` (`?`, `*`) the field takes.

    In `prose` all punctuation is passed over, as in "Mr. Mojo Risin'". `loose` tiles are in no order, as on a rack, so
    two make a pair only in brackets.

    Raise `InputError` for `field` if there are more than `limit` tiles, or a character that is not allowed.
    """
    unit = "tiles" if symbols else "letters"
    if len(text) > _MAX_TYPED:
        raise InputError(field, f"That is too long. The limit is {limit} {unit}, so shorten it.", "over_limit")
    kept: list[str] = []
    for char in _with_pairs(tiling.fold(text), tiling, not loose):
        # A script's own vowel sign is a tile wherever it is typed. Any other mark is one only after a letter.
        if "a" <= char <= "z" or (
            is_letter(char) and (not _COMMON_MARK.match(char) or (kept and is_letter(kept[-1][0])))
        ):
            kept.append(char)
        elif BLANK in symbols and char in _BLANKS:
            kept.append(_BLANKS[char])
        elif char in symbols:
            kept.append(char)
        elif not (is_ignored(char) or (prose and unicodedata.category(char)[0] == "P")):
            raise _not_a_letter(char, field, tiling, symbols)
    letters = "".join(kept)
    if len(letters) > limit:
        raise InputError(
            field, f"That is {len(letters):,} {unit}. The limit is {limit}, so leave some out.", "over_limit"
        )
    return tiling.code_letters(letters)


def read_word(text: str, field: str, tiling: Tiling) -> str:
    """Return a typed word as codes. Raise `InputError` for `field` if it is too long or is not all letters."""
    return read_letters(text, field, MAX_WORD, tiling)
