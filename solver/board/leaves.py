"""Estimates what a *leave*, the tiles kept after a move, is worth in points still to come.

While the bag has tiles, a leave is worth the sum of the values of its *features*, which `leave_values.py` lists. A
leave is always written with its tiles sorted.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from solver.board.game import Game
from solver.memo import Memo
from solver.tiles.letters import BLANK

_VOWELS = frozenset("aeiou")
_GOOD_PAIRS = ("qu", "gn", "ch", "er", "ck", "in")
"""Letters that may be worth more together than apart."""
_COST_OF_A_POINT_KEPT = 2
"""With the bag empty, a tile that is kept may count against its holder and for the other player too."""
_COST_OF_NOT_GOING_OUT = 8
"""With the bag empty, keeping any tile gives the other player another turn."""


def features(leave: str) -> Iterator[str]:
    """Yield the names of a leave's features, once for each time that it has them.

    They are each tile (`e`), each further copy (`ee` and `repeat`), each good pair (`qu`) and the balance of the tiles
    that are not blanks (`2 vowels of 5`).
    """
    vowels = 0
    previous = ""
    for letter in leave:
        yield letter
        if letter == previous:
            yield letter * 2
            yield "repeat"
        vowels += letter in _VOWELS
        previous = letter
    yield from (pair for pair in _GOOD_PAIRS if pair[0] in leave and pair[1] in leave)
    if letters := len(leave) - leave.count(BLANK):
        yield f"{vowels} vowels of {letters}"


class LeaveWorth(Memo[str, float]):
    """A table from each leave to its worth, which the function `worth` fills in as it is read."""

    def __init__(self, worth: Callable[[str], float], table: Mapping[str, float]) -> None:
        super().__init__(worth)
        self._table = table
        self._best_balance = max([0, *(value for feature, value in table.items() if "vowels" in feature)])

    def ceiling(self, rack: str) -> float:
        """Return a worth that no leave of a sorted rack exceeds: that of all its good features and the best balance."""
        return sum([max(0, self._table.get(feature, 0)) for feature in features(rack)]) + self._best_balance

    def __bool__(self) -> bool:
        """Return True, where a dict that has not been filled in yet would be false."""
        return True

    def best_by_size(self, rack: str) -> list[float]:
        """Return the worth of each of `best_leaves`."""
        return [self[leave] for leave in self.best_leaves(rack)]

    def best_leaves(self, rack: str) -> list[str]:
        """Return the best leave of each size that a sorted rack can give, from no tiles to all but one."""
        by_size = [{""}] + [set() for _ in rack]
        for letter in rack:
            # The largest come first, so that no leave gets this tile twice.
            for size in range(len(rack) - 1, -1, -1):
                by_size[size + 1].update([leave + letter for leave in by_size[size]])
        return [max(sorted(leaves), key=self.__getitem__) for leaves in by_size[:-1]]


def _by_table(value_of: Callable[[str, float], float], leave: str) -> float:
    return round(sum([value_of(feature, 0.0) for feature in features(leave)]), 1)


def worth_by(table: Mapping[str, float]) -> LeaveWorth:
    """Return the worth of leaves by a table of their features' values."""
    return LeaveWorth(partial(_by_table, table.get), table)


def worth_at_the_end(game: Game) -> LeaveWorth:
    """Return the worth of leaves once the bag is empty. Each is a cost, or 0 in a game that ignores leftovers."""
    if not game.rules.end_rule.counts_leftovers:
        return worth_by({})
    points = game.tile_set.points

    def worth(leave: str) -> int:
        return -_COST_OF_A_POINT_KEPT * sum(points(leave)) - _COST_OF_NOT_GOING_OUT if leave else 0

    return LeaveWorth(worth, {})
