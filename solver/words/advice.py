"""This suggests what was probably meant, when a search is an error, finds nothing or is easily misread.

An *offer* is a change to the search that might help. It becomes *advice* once it has been tried and has found words.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from solver.errors import InputError
from solver.tiles.tiling import Tiling
from solver.words.allowed import AMERICAN, INTERNATIONAL
from solver.words.filters import FILTERS
from solver.words.finder import SUBJECTS
from solver.words.found import Found
from solver.words.pattern import DASHES_AS_GAPS, GAP_SIGNS

_MOST_ADVICE = 3
# Letters with `*` or `?` among them, and nothing else: a file-name pattern that was typed as a regex.
_WILDCARDS = re.compile(r"(?=.*[*?])(?=.*\w)[\w*?]+")

Search = Mapping[str, Any]
"""The options of `find`."""
Offer = tuple[str, dict[str, object]]
"""A message, and the options that it would set."""

# The board pattern that puts each filter's letters on the board.
_FILTERS_AS_PATTERNS = {"starts": "{}*", "ends": "*{}", "contains": "*{}*", "has": "*{}*"}
_FIELD_NAMES = {"board": "board pattern", "regex": "regex", "guesses": "guesses", "min_length": "shortest length"}


class Advice(NamedTuple):
    """A change to a search that is worth making."""

    message: str
    change: dict[str, object]
    """The options to set."""
    total: int | None
    """How many words that finds, or None if it takes a download to tell."""


def _as_regex(wildcards: str) -> str:
    """Return the regex that means what a pattern of `?` and `*` does."""
    return f"^{wildcards}$".replace("?", ".").replace("*", ".*").removeprefix("^.*").removesuffix(".*$")


def _after_error(search: Search, field: str) -> Iterator[Offer]:
    """Yield offers for a rack that could not be read. `field` is the option that the error names."""
    letters = search.get("letters", "").strip()
    if field == "letters" and "*" in letters:
        if not search.get("board"):
            yield f"Search for the pattern {letters}", {"letters": "", "board": letters}
        yield f"Take * for a blank: {letters.replace('*', '?')}", {"letters": letters.replace("*", "?")}
    if field == "letters" and search.get("repeat"):
        yield "Use each tile once", {"repeat": False}


def _for_regex(search: Search) -> Iterator[Offer]:
    """Yield offers for a regex that looks like wildcards, or has spaces."""
    regex = search.get("regex", "")
    tidied = "".join(regex.split())
    if _WILDCARDS.fullmatch(tidied):
        yield f"As a regex, that is {_as_regex(tidied)}", {"regex": _as_regex(tidied)}
    if tidied != regex:
        yield "Take the spaces out of the regex", {"regex": tidied}


def _for_dashes(search: Search) -> Iterator[Offer]:
    """Yield an offer to take a pattern's dashes for gaps, as they are otherwise passed over."""
    board = search.get("board", "").strip()
    if (gapped := board.translate(DASHES_AS_GAPS)) != board:
        yield f"Take each dash for an unknown letter: {gapped}", {"board": gapped}


def _for_pairs(search: Search, tiling: Tiling) -> Iterator[Offer]:
    """Yield an offer to put brackets round any letters on the rack that could be a two-letter tile."""
    if not tiling.pairs:
        return
    letters = search.get("letters", "")
    joined = re.sub(rf"(?i)(?<!\[)({'|'.join(tiling.pairs)})", r"[\1]", letters)
    if joined != letters:
        yield f"Take the pairs for single tiles: {joined}", {"letters": joined}


def _when_empty(search: Search) -> Iterator[Offer]:
    """Yield offers that widen a search which found nothing, the likeliest first."""
    letters = search.get("letters", "").strip()
    board = search.get("board", "").strip()
    if board and not GAP_SIGNS.search(board.translate(DASHES_AS_GAPS)):
        yield f"Play through {board.upper()} anywhere in the word: *{board}*", {"board": f"*{board}*"}
    for field, template in _FILTERS_AS_PATTERNS.items():
        if letters and not board and (run := search.get(field, "").strip()):
            pattern = template.format(run)
            yield f"Take {run.upper()} from the board, not the rack: {pattern}", {field: "", "board": pattern}
    if letters and search.get("exact"):
        yield "Use only some of the tiles", {"exact": False}
    if search.get("usage") == AMERICAN:
        yield "Include words that are not North American", {"usage": INTERNATIONAL}
    if search.get("everyday"):
        yield "Include rarer words", {"everyday": False}
    if letters and not search.get("repeat") and (search.get("has") or search.get("length")):
        yield "Let the tiles repeat", {"repeat": True}
    for field in SUBJECTS:
        if field != "letters" and search.get(field):
            named = _FIELD_NAMES.get(field, f"“{field}” filter")
            yield f"Drop the {named}", {field: FILTERS[field].option.default if field in FILTERS else ""}
    if letters:
        yield "Try it with a blank", {"letters": letters + "?"}


def _offers(search: Search, outcome: Found | InputError, tiling: Tiling) -> list[Offer]:
    """Return every change that is worth trying after this outcome, the likeliest first."""
    if isinstance(outcome, InputError):
        offers = list(_after_error(search, outcome.field))
        if outcome.field == "regex":
            offers += _for_regex(search)
        return offers
    offers = [*_for_dashes(search), *_for_pairs(search, tiling)]
    if not outcome.total:
        offers += [*_for_regex(search), *_when_empty(search)]
    return offers


def _may_want_names(search: Search, found: Found, tiling: Tiling) -> bool:
    """Return whether a search looks like one for a crossword's answer that may be a name or a phrase."""
    if search.get("names") or found.conflict or tiling.language not in (None, "en"):
        return False
    is_crossword = search.get("exact") if search.get("letters") else search.get("board")
    # A space in a pattern shows that a phrase is wanted, even if some single word happens to fit.
    is_lacking = not found.total or len(search.get("board", "").split()) > 1
    return bool(is_crossword) and is_lacking


def advise(search: Search, outcome: Found | InputError, run: Callable[[Search], Found], tiling: Tiling) -> list[Advice]:
    """Return a few changes to a search, the likeliest first.

    `run` makes a search, and only the changes that then find words are given. The advice to try names is not tried
    first, as that takes a download.
    """
    advice: list[Advice] = []
    for message, change in _offers(search, outcome, tiling):
        try:
            total = run({**search, **change, "limit": 0}).total
        except InputError:
            continue
        if total:
            advice.append(Advice(message, change, total))
        if len(advice) == _MOST_ADVICE:
            break
    if isinstance(outcome, Found) and _may_want_names(search, outcome, tiling):
        advice.append(Advice("Try names and phrases too", {"names": True}, None))
    return advice
