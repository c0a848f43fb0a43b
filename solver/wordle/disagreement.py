"""Which guesses are at fault when no word fits them all."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from solver.index.shelf import Shelf
from solver.tiles.tiling import Tiling
from solver.words.demand import Demand, find_conflict


class Disagreement(NamedTuple):
    guesses: list[int]
    """Their places among those given, from 0."""
    message: str


def fitting(shelf: Shelf, demands: Sequence[Demand]) -> int:
    mask = shelf.everything
    for demand in demands:
        mask = demand.fitting(shelf, mask) if demand.longest == shelf.length else 0
    return mask


def find_disagreement(shelf: Shelf, demands: Sequence[Demand], tiling: Tiling) -> Disagreement:
    """One or two that no word of any list could fit, or else a set that this list cannot, with none to spare."""
    places = list(range(len(demands)))
    for some in [*combinations(places, 1), *combinations(places, 2)]:
        if conflict := find_conflict([demands[place] for place in some], tiling):
            return Disagreement(list(some), conflict.message)
    for spare in places[:]:
        if len(places) > 1 and not fitting(shelf, [demands[place] for place in places if place != spare]):
            places.remove(spare)
    named = " and ".join(demands[place].name for place in places)
    return Disagreement(places, f"No word in this list fits {named}. Check the colours.")
