"""What was probably meant, when a search is refused, finds nothing or is easily misread."""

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

_MOST = 3
_WILDCARDS = re.compile(r"(?=.*[*?])(?=.*\w)[\w*?]+")

Search = Mapping[str, Any]
"""The options of `find`."""
Offer = tuple[str, dict[str, object]]


class Advice(NamedTuple):
    message: str
    change: dict[str, object]
    """The options to set."""
    total: int | None
    """How many words that finds, or None if it takes a download to tell."""


def _as_regex(wildcards: str) -> str:
    return f"^{wildcards}$".replace("?", ".").replace("*", ".*").removeprefix("^.*").removesuffix(".*$")


def _after_error(search: Search, field: str) -> Iterator[Offer]:
    letters = search.get("letters", "").strip()
    if field == "letters" and "*" in letters:
        if not search.get("board"):
            yield f"Search for the pattern {letters}", {"letters": "", "board": letters}
        yield f"Take * for a blank: {letters.replace('*', '?')}", {"letters": letters.replace("*", "?")}
    if field == "letters" and search.get("repeat"):
        yield "Use each tile once", {"repeat": False}


def _for_regex(search: Search) -> Iterator[Offer]:
    regex = search.get("regex", "")
    tidied = "".join(regex.split())
    if _WILDCARDS.fullmatch(tidied):
        yield f"As a regex, that is {_as_regex(tidied)}", {"regex": _as_regex(tidied)}
    if tidied != regex:
        yield "Take the spaces out of the regex", {"regex": tidied}


def _for_dashes(search: Search) -> Iterator[Offer]:
    board = search.get("board", "").strip()
    if (gapped := board.translate(DASHES_AS_GAPS)) != board:
        yield f"Take each dash for an unknown letter: {gapped}", {"board": gapped}


def _for_pairs(search: Search, tiling: Tiling) -> Iterator[Offer]:
    letters = search.get("letters", "")
    if tiling.pairs and (joined := re.sub(rf"(?i)(?<!\[)({'|'.join(tiling.pairs)})", r"[\1]", letters)) != letters:
        yield f"Take the pairs for single tiles: {joined}", {"letters": joined}


def _when_empty(search: Search) -> Iterator[Offer]:
    letters, board = search.get("letters", "").strip(), search.get("board", "").strip()
    if board and not GAP_SIGNS.search(board.translate(DASHES_AS_GAPS)):
        yield f"Play through {board.upper()} anywhere in the word: *{board}*", {"board": f"*{board}*"}
    for field, template in {"starts": "{}*", "ends": "*{}", "contains": "*{}*", "has": "*{}*"}.items():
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
    for field in SUBJECTS[1:]:
        if search.get(field):
            named = {"board": "board pattern", "regex": "regex", "guesses": "guesses"}.get(field, f"“{field}” filter")
            yield f"Drop the {named}", {field: FILTERS[field].option.default if field in FILTERS else ""}
    if letters:
        yield "Try it with a blank", {"letters": letters + "?"}


def advise(search: Search, outcome: Found | InputError, run: Callable[[Search], Found], tiling: Tiling) -> list[Advice]:
    """Changes to a search, the likeliest first. `run` searches, and only those that then find words are given."""
    offers = [*_for_dashes(search), *_for_pairs(search, tiling)]
    is_empty = isinstance(outcome, Found) and not outcome.total
    if isinstance(outcome, InputError):
        offers = [*_after_error(search, outcome.field), *(_for_regex(search) if outcome.field == "regex" else ())]
    elif is_empty:
        offers += [*_for_regex(search), *_when_empty(search)]
    advice: list[Advice] = []
    for message, change in offers:
        try:
            total = run({**search, **change, "limit": 0}).total
        except InputError:
            continue
        if total:
            advice.append(Advice(message, change, total))
        if len(advice) == _MOST:
            break
    is_crossword = search.get("exact") if search.get("letters") else search.get("board")
    may_be_name = is_crossword and tiling.language in (None, "en")
    # A space in a pattern shows that a phrase is wanted, even if some single word happens to fit.
    is_lacking = is_empty or len(search.get("board", "").split()) > 1
    if isinstance(outcome, Found) and is_lacking and may_be_name and not (search.get("names") or outcome.conflict):
        advice.append(Advice("Try names and phrases too", {"names": True}, None))
    return advice
