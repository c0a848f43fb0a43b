"""This works out which guesses are at fault when no word fits them all.

A *demand* is what one guess and its marks require of the answer.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from solver.index.shelf import Shelf
from solver.tiles.tiling import Tiling
from solver.words.demand import Demand, find_conflict


class Disagreement(NamedTuple):
    """Some guesses that no word fits together, and a message that says so."""

    guesses: list[int]
    """Their places among those given, from 0."""
    message: str


def fitting(shelf: Shelf, demands: Sequence[Demand]) -> int:
    """Return the mask of the shelf's words that meet every demand."""
    mask = shelf.everything
    for demand in demands:
        mask = demand.fitting(shelf, mask) if demand.longest == shelf.length else 0
    return mask


def find_disagreement(shelf: Shelf, demands: Sequence[Demand], tiling: Tiling) -> Disagreement:
    """Return the guesses at fault, given that no word fits them all.

    They are one or two that no word of any list could fit, or else a set that this list cannot, with none to spare.
    """
    places = list(range(len(demands)))
    for suspects in [*combinations(places, 1), *combinations(places, 2)]:
        if conflict := find_conflict([demands[place] for place in suspects], tiling):
            return Disagreement(list(suspects), conflict.message)
    for spare in places[:]:
        if len(places) > 1 and not fitting(shelf, [demands[place] for place in places if place != spare]):
            places.remove(spare)
    named = " and ".join(demands[place].name for place in places)
    return Disagreement(places, f"No word in this list fits {named}. Check the colours.")
