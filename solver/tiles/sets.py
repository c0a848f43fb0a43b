"""The games' bags: how many there are of each tile, what it scores, and the bonus for playing a full rack."""

from dataclasses import dataclass
from typing import Annotated

from solver.options import Choice

BONUS_TILES = 7
BLANKS_IN_BAG = 2


# Compared by identity, so that it can key a cache.
@dataclass(frozen=True, eq=False)
class TileSet:
    """A letter that has no tile scores 0."""

    values: dict[str, int]
    counts: dict[str, int]
    bonus: int

    def points(self, word: str, blanks: tuple[int, ...] = ()) -> list[int]:
        return [0 if at in blanks else self.values.get(letter, 0) for at, letter in enumerate(word)]

    def bonus_for(self, played: int) -> int:
        return self.bonus if played == BONUS_TILES else 0


def read_bag(bag: str, bonus: int) -> TileSet:
    """Each entry is a tile, how many there are and its value: `a 9/1, b 2/3`."""
    entries = [entry.replace("/", " ").split() for entry in bag.split(",")]
    values = {tile: int(value) for tile, _, value in entries}
    return TileSet(values, {tile: int(count) for tile, count, _ in entries}, bonus)


TILE_SETS = {
    "scrabble": read_bag(
        """a 9/1, b 2/3, c 2/3, d 4/2, e 12/1, f 2/4, g 3/2, h 2/4, i 9/1, j 1/8, k 1/5, l 4/1, m 2/3, n 6/1, o 8/1,
        p 2/3, q 1/10, r 6/1, s 4/1, t 6/1, u 4/1, v 2/4, w 2/4, x 1/8, y 2/4, z 1/10""",
        bonus=50,
    ),
    "wwf": read_bag(
        """a 9/1, b 2/4, c 2/4, d 5/2, e 13/1, f 2/4, g 3/3, h 4/3, i 8/1, j 1/10, k 1/5, l 4/2, m 2/4, n 5/2, o 8/1,
        p 2/4, q 1/10, r 6/1, s 5/1, t 7/1, u 4/2, v 2/5, w 2/4, x 1/8, y 2/3, z 1/10""",
        bonus=35,
    ),
}

TileSetName = Annotated[str, Choice("whose tile values and bonus to use", "tile set", TILE_SETS)]
