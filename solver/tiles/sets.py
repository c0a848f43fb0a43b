"""Tile values, and the bonus for playing a full rack."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from solver.options import Choice

BONUS_TILES = 7


class TileSet(NamedTuple):
    """A game's values. A letter that has none scores 0."""

    values: Mapping[str, int]
    bonus: int

    def points(self, word: str, blanks: tuple[int, ...] = ()) -> list[int]:
        return [0 if at in blanks else self.values.get(letter, 0) for at, letter in enumerate(word)]

    def bonus_for(self, played: int) -> int:
        return self.bonus if played == BONUS_TILES else 0


def _valued(letters_by_value: dict[int, str], bonus: int) -> TileSet:
    return TileSet({letter: value for value, group in letters_by_value.items() for letter in group}, bonus)


TILE_SETS = {
    "scrabble": _valued({1: "aeilnorstu", 2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}, 50),
    "wwf": _valued({1: "aeiorst", 2: "dlnu", 3: "ghy", 4: "bcfmpw", 5: "kv", 8: "x", 10: "jqz"}, 35),
}

TileSetName = Annotated[str, Choice("whose tile values and bonus to use", "tile set", TILE_SETS)]
