"""Estimates what a *leave*, the tiles kept after a move, is worth in points still to come.

A leave is worth the sum of the values of its *features*, which `fitted.py` looks up. A leave is always written with
its tiles sorted.
"""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from itertools import combinations
from operator import add

from solver.board.game import Game
from solver.memo import Memo
from solver.tiles.letters import BLANK
from solver.tiles.tiling import PLAIN

_COST_OF_A_POINT_KEPT = 2
"""With the bag empty, a tile that is kept may count against its holder and for the other player too."""
_COST_OF_NOT_GOING_OUT = 8
"""With the bag empty, keeping any tile gives the other player another turn."""
# A leave's balance is coded as one number, to which each of its tiles adds one of these. A blank adds nothing.
_A_LETTER = 1
_A_VOWEL = 17
_LONGEST = 8


def balance_name(vowels: int, letters: int) -> str:
    """Return the name of the feature of a leave that has so many vowels among so many letters."""
    return f"{vowels} vowels of {letters}"


def features(leave: str, vowels: frozenset[str]) -> Iterator[str]:
    """Yield the names of a leave's features, once for each time that it has them.

    They are each tile (`e`), each two tiles (`er`, `ee`), and the balance of those that are not blanks
    (`2 vowels of 5`).
    """
    yield from leave
    yield from map("".join, combinations(leave, 2))
    if letters := len(leave) - leave.count(BLANK):
        yield balance_name(sum(map(vowels.__contains__, leave)), letters)


def _by_table(table: Mapping[str, float], kept_cost: float, vowels: frozenset[str], leave: str) -> float:
    """Return the worth of one leave, as `LeaveWorth` stores it."""
    if not leave:
        return 0
    return round(sum([table.get(feature, 0.0) for feature in features(leave, vowels)]) - kept_cost, 1)


@cache
def _choices_by_size(tiles: int) -> list[list[int]]:
    """Return, for each count, the ways to choose that many of a rack's tiles. A choice has a bit for each tile."""
    return [[choice for choice in range(1 << tiles) if choice.bit_count() == size] for size in range(tiles + 1)]


class LeaveWorth(Memo[str, float]):
    """A table from each leave to its worth, which is filled in as it is read."""

    def __init__(self, table: Mapping[str, float], kept_cost: float = 0, vowels: frozenset[str] = PLAIN.vowels) -> None:
        """Take the values of the features, what it costs to keep any tile at all, and which tiles are vowels."""
        super().__init__(partial(_by_table, table, kept_cost, vowels))
        self._vowels = vowels
        self._table = table
        self._kept_cost = kept_cost
        self._by_balance = {
            count * _A_VOWEL + (letters - count) * _A_LETTER: table.get(balance_name(count, letters), 0) - kept_cost
            for letters in range(_LONGEST)
            for count in range(letters + 1)
        }

    def __bool__(self) -> bool:
        """Return True, where a dict that has not been filled in yet would be false."""
        return True

    def every_leave(self, rack: str) -> tuple[list[str], list[float]]:
        """Return every leave of a sorted rack, and the worth of each, unrounded. That is quicker than one at a time.

        A leave's index has a bit for each tile that it has. So each tile doubles the lists.
        """
        value_of = self._table.get
        leaves = [""]
        totals = [0.0]
        balances = [0]
        for place, tile in enumerate(rack):
            # What this tile adds to each leave of the tiles before it.
            gains = [value_of(tile, 0.0)]
            for other in rack[:place]:
                together = value_of(other + tile, 0.0)
                gains += [gain + together for gain in gains]
            totals += list(map(add, totals, gains))
            leaves += [leave + tile for leave in leaves]
            step = 0 if tile == BLANK else _A_VOWEL if tile in self._vowels else _A_LETTER
            balances += [balance + step for balance in balances]
        worths = list(map(add, totals, map(self._by_balance.__getitem__, balances)))
        worths[0] = 0
        return leaves, worths

    def best_leaves(self, rack: str) -> list[str]:
        """Return the best leave of each size that a sorted rack can give, from no tiles to all but one."""
        leaves, worths = self.every_leave(rack)
        return [leaves[choice] for choice in best_choices(worths, len(rack))]

    def best_by_size(self, rack: str) -> list[float]:
        """Return the worth of each of `best_leaves`."""
        return [self[leave] for leave in self.best_leaves(rack)]

    def ceiling(self, rack: str) -> float:
        """Return the worth of the best leave that a sorted rack can give."""
        return max(self.best_by_size(rack), default=0)


def best_choices(worths: list[float], tiles: int) -> list[int]:
    """Return the index in `every_leave` of the best leave of each size, from no tiles to all but one."""
    return [max(choices, key=worths.__getitem__) for choices in _choices_by_size(tiles)[:-1]]


def worth_at_the_end(game: Game) -> LeaveWorth:
    """Return the worth of leaves once the bag is empty. Each is a cost, or 0 in a game that ignores leftovers."""
    if not game.rules.end_rule.counts_leftovers:
        return LeaveWorth({})
    costs = {tile: -_COST_OF_A_POINT_KEPT * points for tile, points in game.tile_set.values.items()}
    return LeaveWorth(costs, _COST_OF_NOT_GOING_OUT)
