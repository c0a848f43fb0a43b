"""How typed text becomes letters and blanks."""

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
    return char.isspace() or char == "," or char in APOSTROPHES or unicodedata.category(char) == "Pd"


def _name(char: str) -> str:
    if char.isascii() and char.isprintable():
        return quoted(char)
    return f"{quoted(char)} ({unicodedata.name(char, f'U+{ord(char):04X}').lower()})"


def _with_pairs(folded: str, tiling: Tiling, in_words: bool) -> str:
    if not tiling.pairs:
        return folded
    marked = _BRACKETED.sub(
        lambda match: tiling.stand_ins.get(match[1], match[0] if match[1][1:] else match[1]), folded
    )
    return tiling.join_pairs(marked) if in_words else marked


def read_letters(
    text: str, field: str, limit: int, tiling: Tiling, *, symbols: str = "", prose: bool = False, loose: bool = False
) -> str:
    """The tiles in typed text, as codes, with whichever `symbols` (`?`, `*`) the field takes.

    In `prose` all punctuation is passed over, as in "Mr. Mojo Risin'". `loose` tiles are in no order, as on a rack,
    so two make a pair only in brackets.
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
            hint = "Remove it, or use ? for a blank" if symbols == BLANK else "Remove it"
            if char in "[]" and tiling.pairs:
                hint = f"Type a two-letter tile whole: {', '.join(f'[{pair}]' for pair in tiling.pairs)}"
            raise InputError(field, f"{_name(char)} is not a letter. {hint}.", "not_a_letter")
    letters = "".join(kept)
    if len(letters) > limit:
        raise InputError(
            field, f"That is {len(letters):,} {unit}. The limit is {limit}, so leave some out.", "over_limit"
        )
    return tiling.code_letters(letters)


def read_word(text: str, field: str, tiling: Tiling) -> str:
    return read_letters(text, field, MAX_WORD, tiling)
