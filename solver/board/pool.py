"""Suits the leave values to the *pool*, which is the tiles that are not yet on the board.

The values are fitted for draws from a whole bag. If the pool is rich in vowels, or has both blanks, then the same leave
draws into other racks, and the same values say how much better or worse those are. So nothing more is fitted for this.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from operator import mul

from solver.board.fitted import Fitted
from solver.board.leaves import LeaveWorth, balance_name

_POSITIONS_KEPT = 8


@cache
def _pair_values(fitted: Fitted) -> dict[str, list[float]]:
    """Return, for each tile, its value together with each tile of the whole bag."""
    tiles = fitted.bag
    return {tile: [fitted.values.get("".join(sorted(tile + other)), 0) for other in tiles] for tile in tiles}


def _balances(table: Mapping[str, float], more_vowels: float, rack_size: int) -> dict[str, float]:
    """Return the value of each balance, if every draw is so much likelier than usual to be a vowel."""

    def shift(vowels: int, letters: int) -> float:
        # No value is fitted for the balance of a whole rack.
        if letters + 1 >= rack_size:
            return 0
        # How much better it is to draw a vowel than a consonant.
        gain = table.get(balance_name(vowels + 1, letters + 1), 0) - table.get(balance_name(vowels, letters + 1), 0)
        return (rack_size - letters) * more_vowels * gain

    # The shift of an empty leave is taken off, since that is what every leave is measured against.
    return {
        balance_name(vowels, letters): table.get(balance_name(vowels, letters), 0)
        + shift(vowels, letters)
        - shift(0, 0)
        for letters in range(1, rack_size)
        for vowels in range(letters + 1)
    }


@lru_cache(maxsize=_POSITIONS_KEPT)
def _worth_for(fitted: Fitted, pool: tuple[int, ...]) -> LeaveWorth:
    """Return the worth of leaves for a pool, which has a count for each tile of the whole bag."""
    table = fitted.values
    bag = fitted.bag
    rack_size = fitted.rack_size
    in_pool = sum(pool)
    in_bag = sum(bag.values())
    # How much likelier than usual a draw is to be each tile.
    excess = [left / in_pool - count / in_bag for left, count in zip(pool, bag.values(), strict=True)]
    better_draw = sum(more * table.get(tile, 0) for tile, more in zip(bag, excess, strict=True))
    # A move plays about half of the rack.
    usual_draws = rack_size / 2
    # A tile that is kept takes the place of one draw, and makes a pair with each of the others.
    tiles = {
        tile: table.get(tile, 0) - better_draw + usual_draws * sum(map(mul, excess, together))
        for tile, together in _pair_values(fitted).items()
    }
    more_vowels = sum(more for tile, more in zip(bag, excess, strict=True) if tile in fitted.vowels)
    return LeaveWorth({**table, **tiles} | _balances(table, more_vowels, rack_size), vowels=fitted.vowels)


def worth_with_pool(fitted: Fitted, unseen: Mapping[str, int], rack: str) -> LeaveWorth:
    """Return the worth of leaves by some fitted values. The pool is the unseen tiles and the rack."""
    return _worth_for(fitted, tuple(max(0, unseen[tile] + rack.count(tile)) for tile in fitted.bag))
