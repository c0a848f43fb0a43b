"""A game's tiles in one language: how many there are of each, what it scores, and the bonus for a full rack."""

from dataclasses import dataclass


# Compared by identity, so that it can key a cache.
@dataclass(frozen=True, eq=False)
class TileSet:
    """A letter that has no tile scores 0."""

    values: dict[str, int]
    counts: dict[str, int]
    """Empty if the bag is not known."""
    bonus: int
    blanks: int
    rack_size: int

    def points(self, word: str, blanks: tuple[int, ...] = ()) -> list[int]:
        return [0 if at in blanks else self.values.get(letter, 0) for at, letter in enumerate(word)]

    def bonus_for(self, played: int) -> int:
        return self.bonus if played == self.rack_size else 0


def read_bag(bag: str) -> tuple[dict[str, int], dict[str, int]]:
    """The values and the counts. Each entry is a tile, how many there are (or `?`) and its value: `a 9/1, b 2/3`."""
    entries = [entry.replace("/", " ").split() for entry in bag.split(",")]
    values = {tile: int(value) for tile, _, value in entries}
    return values, {tile: int(count) for tile, count, _ in entries if count != "?"}
