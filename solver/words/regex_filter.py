"""This is the finder's `regex` filter. It checks and compiles what was typed, and finds the words that match."""

import re
import unicodedata
import warnings
from functools import lru_cache
from itertools import compress
from re import _parser  # type: ignore[attr-defined]
from typing import Any
from weakref import WeakKeyDictionary

from solver.errors import InputError
from solver.index import masks
from solver.index.shelf import Shelf
from solver.tiles.tiling import Tiling

MAX_REGEX = 500
MAX_REPEAT = 1_000
# With fewer than one in this many of a shelf's words left, only they are tried. Otherwise all are, and that is kept.
_SPARSE = 4
# Escapes, the names of groups and the ends of a range are no letters of a word.
_PIECE = re.compile(r"\\N\{.*?\}|\\.|\(\?P[<=]\w*|\(\?\(\w*|(?P<range>\w-\w(?=[^\[]*\]))|(?P<letter>[^\W\d_]|…)")

# Each shelf's latest result, so that changing the rack or paging does not run the regex again.
_latest: WeakKeyDictionary[Shelf, tuple[re.Pattern[str], int]] = WeakKeyDictionary()


def _repeats(node: Any) -> int:
    """Return the largest repeat count in a parsed regex, with nested minimums multiplied.

    The engine takes memory for every repeat, even of nothing, and a browser never gives it back.
    """
    if not isinstance(node, tuple | list | _parser.SubPattern):
        return 1
    if isinstance(node, tuple) and any(node[0] is code for code in _parser._REPEATCODES):
        _opcode, (min_count, max_count, body) = node
        stated = 0 if max_count == _parser.MAXREPEAT else max_count
        return int(max(stated, max(min_count, 1) * _repeats(body)))
    return max(map(_repeats, node), default=1)


def _folded(text: str, tiling: Tiling) -> str:
    """Return a regex with its letters folded as the list's are, and a phone's ellipsis as three dots."""

    def fold(piece: re.Match[str]) -> str:
        if piece["range"] and tiling.capitals:
            return piece[0].lower()
        letter = piece["letter"]
        if not letter:
            return piece[0]
        return "..." if letter == "…" else tiling.fold(letter)

    return _PIECE.sub(fold, unicodedata.normalize("NFC", text))


@lru_cache(maxsize=8)
def read_regex(text: str, tiling: Tiling) -> re.Pattern[str]:
    """Return a typed regex, compiled. Raise `InputError` if it is not valid, or is too long, deep or repetitive."""
    if len(text) > MAX_REGEX:
        raise InputError(
            "regex",
            f"The regex is {len(text):,} characters long. The limit is {MAX_REGEX}, so shorten it.",
            "over_limit",
        )
    try:
        with warnings.catch_warnings(action="ignore"):
            text = _folded(text, tiling)
            if _repeats(_parser.parse(text)) <= MAX_REPEAT:
                # Ignoring case would take Turkish ı and i for one letter.
                return re.compile(text, 0 if tiling.capitals else re.IGNORECASE)
    except RecursionError:
        raise InputError("regex", "The regex is nested too deeply. Use fewer brackets.", "over_limit") from None
    except (re.error, ValueError) as error:
        reason = ascii(str(error))[1:-1] if not str(error).isprintable() else error
        raise InputError("regex", f"The regex is not valid: {reason}. Correct it or clear it.", "bad_syntax") from None
    except OverflowError:
        # A count too large for the engine is over the limit too.
        pass
    raise InputError(
        "regex", f"The regex repeats too many times. The limit is {MAX_REPEAT:,}, so use a smaller count.", "over_limit"
    )


def matching(regex: re.Pattern[str], shelf: Shelf, within: int, tiling: Tiling) -> int:
    """Return the mask of the words of `within` in which the regex is found. Raise `InputError` if the engine fails."""
    try:
        return _matching(regex, shelf, within, tiling)
    except (SystemError, RuntimeError, MemoryError):
        # Some patterns compile and then trip the engine, as `(?:(a)|b)*+` does in several versions of Python.
        raise InputError("regex", "Python cannot run this regex. Write it more simply.", "regex_failed") from None


def _matching(regex: re.Pattern[str], shelf: Shelf, within: int, tiling: Tiling) -> int:
    latest, mask = _latest.get(shelf, (None, 0))
    if latest == regex:
        return mask & within
    if within.bit_count() * _SPARSE < shelf.size:
        places = masks.members(within, shelf.size)
        words = tiling.plain_each(shelf.words_at(places))
        return masks.of_places(compress(places, map(regex.search, words)), shelf.size)
    mask = masks.plane(bytes(map(bool, map(regex.search, tiling.plain_each(shelf.all_words())))))
    _latest[shelf] = regex, mask
    return mask & within
