"""These are the finder's plain filters, such as `starts` and `lacks`, which spare people from writing a regex.

To add a filter, give it an entry in `FILTERS`. That makes `find`'s keyword, the JSON field, the flag and the advice to
drop it. Each filter turns its value into demands (see demand.py).
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from solver.errors import quoted
from solver.options import Count, Kind, Option, Text
from solver.tiles.letters import BLANK, MAX_WORD, count_letters
from solver.tiles.tiling import Tiling
from solver.tiles.typed import read_letters
from solver.words.demand import Demand
from solver.words.guesses import Guesses, read_guesses


class Filter(NamedTuple):
    """A filter's option, and the function that reads its value."""

    option: Option
    """Its default is the value that asks nothing."""
    demands: Callable[[str, Any, Tiling], list[Demand]]
    """Returns what it asks of a word, given the option's name, a value other than the default, and the tiling."""


def _letter_filter(kind: Kind, fill_in: Callable[[Demand, str], Demand], *, is_run: bool) -> Filter:
    """Return a filter whose value is letters. Those of a *run* are in order, with `?` for any letter.

    `fill_in` is given a demand that asks nothing yet and the letters, and returns the demand with its conditions.
    """

    def demands(field: str, text: str, tiling: Tiling) -> list[Demand]:
        letters = read_letters(text, field, MAX_WORD, tiling, symbols=BLANK if is_run else "", loose=not is_run)
        if not letters:
            return []
        name = quoted(f"{field} {tiling.typed(letters)}")
        return [fill_in(Demand(field, name), letters)]

    return Filter(Option(kind, ""), demands)


def _has(demand: Demand, letters: str) -> Demand:
    """Return the demand, asking for these letters anywhere in the word."""
    return demand._replace(shortest=len(letters), least=count_letters(letters.replace(BLANK, "")))


def _lacks(demand: Demand, letters: str) -> Demand:
    """Return the demand, asking for none of these letters."""
    return demand._replace(most=dict.fromkeys(letters, 0))


def _contains(demand: Demand, run: str) -> Demand:
    """Return the demand, asking for an unbroken run anywhere in the word."""
    return _has(demand, run)._replace(run=run)


def _starts(demand: Demand, run: str, start: int = 0) -> Demand:
    """Return the demand, asking for a run at `start`, which counts from the word's end if it is negative."""
    placed = [(place, letter) for place, letter in enumerate(run, start) if letter != BLANK]
    return _has(demand, run)._replace(placed=placed)


def _ends(demand: Demand, run: str) -> Demand:
    """Return the demand, asking for a run at the word's end."""
    return _starts(demand, run, -len(run))


def _length(field: str, length: int, _tiling: Tiling) -> list[Demand]:
    return [Demand(field, f"“{field} {length}”", shortest=length, longest=length)]


def _min_length(field: str, length: int, _tiling: Tiling) -> list[Demand]:
    return [Demand(field, f"“at least {length}”", shortest=length)]


FILTERS = {
    "starts": _letter_filter(
        Text("only words that start with this; `?` is any letter", placeholder="RUN"), _starts, is_run=True
    ),
    "ends": _letter_filter(Text("only words that end with this", placeholder="RUN"), _ends, is_run=True),
    "contains": _letter_filter(
        Text("only words that contain this, unbroken", placeholder="RUN"), _contains, is_run=True
    ),
    "length": Filter(Option(Count("only words of this many tiles"), None), _length),
    "min_length": Filter(Option(Count("only words of this many tiles or more"), None), _min_length),
    "has": _letter_filter(
        Text("only words with these letters anywhere; one given twice means two", placeholder="LETTERS", adds_up=True),
        _has,
        is_run=False,
    ),
    "lacks": _letter_filter(
        Text("only words with none of these letters", placeholder="LETTERS", adds_up=True), _lacks, is_run=False
    ),
    "guesses": Filter(
        Option(Guesses("only words that give these Wordle marks, as `crane:xyxxy`", placeholder="WORD:MARKS"), ()),
        lambda _field, guesses, tiling: read_guesses(guesses, tiling),
    ),
}


def read_filters(given: Mapping[str, Any], tiling: Tiling) -> list[Demand]:
    """Return the demands of the filters that `given` sets. Raise `InputError` if a value cannot be read."""
    demands = [
        demand
        for field, (option, read) in FILTERS.items()
        if given.get(field) not in (None, option.default)
        for demand in read(field, given[field], tiling)
    ]
    # Those that fix the length rule out the most, and a guess does so with its letters too.
    return sorted(demands, key=lambda demand: (demand.shortest != demand.longest, demand.field == "length"))
