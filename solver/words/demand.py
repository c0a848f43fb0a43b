"""A `Demand` is what a filter asks of a word's length and letters.

Every plain filter is put in this one form. It can then be made into a mask of the words that pass, or be compared with
another to explain why no word could pass both.
"""

import sys
from collections.abc import Mapping, Sequence
from itertools import combinations
from types import MappingProxyType
from typing import NamedTuple

from solver.errors import counted
from solver.index.shelf import Shelf
from solver.tiles.letters import BLANK
from solver.tiles.tiling import Tiling

_NO_COUNTS: Mapping[str, int] = MappingProxyType({})


def _with_run(shelf: Shelf, run: str, start: int, within: int) -> int:
    """Return the mask of the words of `within` that have a run of letters at `start`. `?` is any letter."""
    for place, letter in enumerate(run, start):
        if within and letter != BLANK:
            within &= shelf.places[letter][place]
    return within


class Demand(NamedTuple):
    """The conditions that one filter sets. A place in the word counts from 0, or back from -1 at its end."""

    field: str
    """The option that it comes from."""
    name: str
    """What a message calls it."""
    shortest: int = 0
    longest: int = sys.maxsize
    placed: Sequence[tuple[int, str]] = ()
    """(place, letter) for each letter that must be in a place."""
    barred: Sequence[tuple[int, str]] = ()
    """(place, letter) for each letter that must not be in a place."""
    least: Mapping[str, int] = _NO_COUNTS
    """By letter, the fewest copies that a word may have."""
    most: Mapping[str, int] = _NO_COUNTS
    """By letter, the most copies that a word may have."""
    others: int | None = None
    """The most copies of any letter that `most` does not name. Only a rack has a limit, and `Hand` applies it."""
    run: str = ""
    """Letters that come together somewhere, with `?` for any."""

    def fitting(self, shelf: Shelf, within: int) -> int:
        """Return the mask of the words of `within` that meet it. The shelf must be of a length that it allows."""
        for place, letter in self.placed:
            within &= shelf.places[letter][place]
        for letter, min_copies in self.least.items():
            within &= shelf.with_copies(letter, min_copies)
        # `^` takes words out as `& ~` would, without the cost of a negative integer.
        for place, letter in self.barred:
            within ^= within & shelf.places[letter][place]
        for letter, max_copies in self.most.items():
            within ^= within & shelf.with_copies(letter, max_copies + 1)
        if self.run and within:
            having = 0
            for start in range(shelf.length - len(self.run) + 1):
                having |= _with_run(shelf, self.run, start, within)
            return having
        return within


class Conflict(NamedTuple):
    """The options that no word can satisfy together, and a message that says why."""

    fields: list[str]
    message: str


def _wants_too_many(first: Demand, second: Demand, tiling: Tiling) -> str | None:
    """Return the reason if the first needs more copies of a letter than the second allows, or else None."""
    for letter, needed in first.least.items():
        allowed = second.most.get(letter, second.others)
        if allowed is not None and needed > allowed:
            wanted = f"{needed} copies of {tiling.upper(letter)}" if needed > 1 else tiling.upper(letter)
            limit = f"only {allowed}" if allowed else "none"
            return f"{first.name} needs {wanted}, and {second.name} allows {limit}"
    return None


def _disagree_on_place(first: Demand, second: Demand, length: int | None, tiling: Tiling) -> str | None:
    """Return the reason if the first puts a letter where the second rules it out, or else None.

    If the word's `length` is known, places from its end can be compared with places from its start.
    """

    def from_start(squares: Sequence[tuple[int, str]]) -> list[tuple[int, str]]:
        return [(place % length if length else place, letter) for place, letter in squares]

    barred = from_start(second.barred)
    placed = dict(from_start(second.placed))
    for place, letter in from_start(first.placed):
        if placed.get(place, letter) != letter or (place, letter) in barred:
            square = f"letter {place + 1}" if place >= 0 else f"letter {-place} from the end"
            return f"{first.name} makes {square} {tiling.upper(letter)}, and {second.name} rules that out"
    return None


def _why_not_both(first: Demand, second: Demand, tiling: Tiling) -> str | None:
    """Return the reason that no word can meet both demands, or None if none is found."""
    shortest = max(first.shortest, second.shortest)
    longest = min(first.longest, second.longest)
    if shortest > longest:
        long, short = (first, second) if first.shortest > second.shortest else (second, first)
        return f"{long.name} needs {counted(shortest, 'letter')} or more, and {short.name} allows at most {longest}"
    length = shortest if shortest == longest else None
    for asking, barring in ((first, second), (second, first)):
        if reason := _wants_too_many(asking, barring, tiling) or _disagree_on_place(asking, barring, length, tiling):
            return reason
    letters = {*first.least, *second.least}
    needed = sum(max(first.least.get(letter, 0), second.least.get(letter, 0)) for letter in letters)
    if needed > longest:
        return f"{first.name} and {second.name} need {needed} letters between them, in a word of at most {longest}"
    return None


def find_conflict(demands: Sequence[Demand], tiling: Tiling) -> Conflict | None:
    """Return a conflict that would rule out every word of any list, or None if none is found.

    It is between two demands, or within a Wordle guess whose marks are impossible.
    """
    for demand in demands:
        if _wants_too_many(demand, demand, tiling):
            message = f"No word gives the colours of {demand.name}: a letter is yellow after a grey copy. Swap the two."
            return Conflict([demand.field], message)
    for first, second in combinations(demands, 2):
        if reason := _why_not_both(first, second, tiling):
            return Conflict([first.field, second.field], f"These conflict: {reason}. Change one of the two.")
    return None
