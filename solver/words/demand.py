"""What a filter asks of a word's letters. Every filter is put this one way, to be made a mask and to be compared."""

import sys
from collections.abc import Mapping, Sequence
from itertools import combinations
from types import MappingProxyType
from typing import NamedTuple

from solver.index.shelf import Shelf
from solver.tiles.letters import BLANK
from solver.tiles.tiling import Tiling

_NO_COUNTS: Mapping[str, int] = MappingProxyType({})


def _with_run(shelf: Shelf, run: str, start: int, within: int) -> int:
    for place, letter in enumerate(run, start):
        if within and letter != BLANK:
            within &= shelf.places[letter][place]
    return within


class Demand(NamedTuple):
    """A place counts from 0, or back from -1 at the word's end."""

    field: str
    name: str
    """What a message calls it."""
    shortest: int = 0
    longest: int = sys.maxsize
    placed: Sequence[tuple[int, str]] = ()
    barred: Sequence[tuple[int, str]] = ()
    """Letters that are not in these places."""
    least: Mapping[str, int] = _NO_COUNTS
    most: Mapping[str, int] = _NO_COUNTS
    others: int | None = None
    """The most copies of any letter that `most` does not name. Only a rack has a limit, and `Hand` applies it."""
    run: str = ""
    """Letters that come together somewhere, with `?` for any."""

    def fitting(self, shelf: Shelf, within: int) -> int:
        """The words of `within` that meet it. The shelf must be of a length that it allows."""
        for place, letter in self.placed:
            within &= shelf.places[letter][place]
        for letter, least in self.least.items():
            within &= shelf.with_copies(letter, least)
        # `^` takes words out as `& ~` would, without the cost of a negative integer.
        for place, letter in self.barred:
            within ^= within & shelf.places[letter][place]
        for letter, most in self.most.items():
            within ^= within & shelf.with_copies(letter, most + 1)
        if self.run and within:
            having = 0
            for start in range(shelf.length - len(self.run) + 1):
                having |= _with_run(shelf, self.run, start, within)
            return having
        return within


class Conflict(NamedTuple):
    fields: list[str]
    message: str


def _wants_too_many(one: Demand, other: Demand, tiling: Tiling) -> str | None:
    for letter, least in one.least.items():
        most = other.most.get(letter, other.others)
        if most is not None and least > most:
            wanted = f"{least} copies of {tiling.upper(letter)}" if least > 1 else tiling.upper(letter)
            return f"{one.name} needs {wanted}, and {other.name} allows {f'only {most}' if most else 'none'}"
    return None


def _disagree_on_place(one: Demand, other: Demand, length: int | None, tiling: Tiling) -> str | None:
    def from_start(squares: Sequence[tuple[int, str]]) -> list[tuple[int, str]]:
        return [(place % length if length else place, letter) for place, letter in squares]

    barred = from_start(other.barred)
    placed = dict(from_start(other.placed))
    for place, letter in from_start(one.placed):
        if placed.get(place, letter) != letter or (place, letter) in barred:
            square = f"letter {place + 1}" if place >= 0 else f"letter {-place} from the end"
            return f"{one.name} makes {square} {tiling.upper(letter)}, and {other.name} rules that out"
    return None


def _why_not_both(one: Demand, other: Demand, tiling: Tiling) -> str | None:
    shortest, longest = max(one.shortest, other.shortest), min(one.longest, other.longest)
    if shortest > longest:
        long, short = (one, other) if one.shortest > other.shortest else (other, one)
        return f"{long.name} needs {shortest} letters or more, and {short.name} allows at most {longest}"
    length = shortest if shortest == longest else None
    for first, second in ((one, other), (other, one)):
        if reason := _wants_too_many(first, second, tiling) or _disagree_on_place(first, second, length, tiling):
            return reason
    letters = {*one.least, *other.least}
    needed = sum(max(one.least.get(letter, 0), other.least.get(letter, 0)) for letter in letters)
    if needed > longest:
        return f"{one.name} and {other.name} need {needed} letters between them, in a word of at most {longest}"
    return None


def find_conflict(demands: Sequence[Demand], tiling: Tiling) -> Conflict | None:
    """Two that no word of any list could meet together, if there are any."""
    for demand in demands:
        if _wants_too_many(demand, demand, tiling):
            message = f"No word gives the colours of {demand.name}: a letter is yellow after a grey copy. Swap the two."
            return Conflict([demand.field], message)
    for one, other in combinations(demands, 2):
        if reason := _why_not_both(one, other, tiling):
            return Conflict([one.field, other.field], f"These conflict: {reason}. Change one of the two.")
    return None
