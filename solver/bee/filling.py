"""This chooses the words that fill two sets of counts at once, such as those by length and those by first letters.

That is a *transportation problem*: each word counts in one *row* and one *column*, and has a cost. It is solved by
successive shortest paths. Each round fills one more place in the cheapest way, which may swap words that were chosen.
"""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from math import inf
from typing import NamedTuple


class Item(NamedTuple):
    """A word that may be chosen. No row may be equal to a column."""

    word: str
    row: Hashable
    column: Hashable
    cost: int


def _cheapest_path(items: Sequence[Item], chosen: set[Item], room: Mapping[Hashable, int]) -> list[Item]:
    """Return the items to add and to take out, in turn, so as to fill one more place. It is empty if none can be.

    An item that is not chosen leads from its row to its column, and one that is chosen leads back, with its cost
    refunded. The path begins at a row that has room, and ends at such a column.
    """
    steps = [
        (item.column, item.row, -item.cost, item) if item in chosen else (item.row, item.column, item.cost, item)
        for item in items
    ]
    costs: dict[Hashable, float] = {item.row: 0 for item in items if room[item.row] > 0}
    paths: dict[Hashable, list[Item]] = {row: [] for row in costs}
    is_settled = False
    while not is_settled:
        is_settled = True
        for start, end, cost, item in steps:
            if (total := costs.get(start, inf) + cost) < costs.get(end, inf):
                costs[end] = total
                paths[end] = [*paths[start], item]
                is_settled = False
    ends = [item.column for item in items if room[item.column] > 0 and item.column in costs]
    return paths[min(ends, key=costs.__getitem__)] if ends else []


def fill(items: Sequence[Item], counts: Mapping[Hashable, int]) -> set[str]:
    """Return the cheapest words that fill as many places as can be. `counts` has those of each row and column."""
    room = Counter(counts)
    usable = [item for item in items if room[item.row] > 0 and room[item.column] > 0]
    chosen: set[Item] = set()
    while path := _cheapest_path(usable, chosen, room):
        chosen.symmetric_difference_update(path)
        room[path[0].row] -= 1
        room[path[-1].column] -= 1
    return {item.word for item in chosen}
