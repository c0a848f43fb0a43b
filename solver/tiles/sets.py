"""A tile set is a game's tiles in one language: how many there are of each, and what they score."""

from dataclasses import dataclass


# Compared by identity, so that it can key a cache.
@dataclass(frozen=True, eq=False)
class TileSet:
    """The tiles of one game in one language, with the size of its rack and the bonus for playing it all."""

    values: dict[str, int]
    """The points of each tile. A letter that has no tile scores 0."""
    counts: dict[str, int]
    """How many there are of each tile. It is empty if the bag is not known."""
    bonus: int
    blanks: int
    rack_size: int

    def points(self, word: str, blanks: tuple[int, ...] = ()) -> list[int]:
        """Return the points of each letter of a word. `blanks` are the places in it that a blank fills."""
        return [0 if at in blanks else self.values.get(letter, 0) for at, letter in enumerate(word)]

    def bonus_for(self, played: int) -> int:
        """Return the bonus for playing that many tiles at once, which is 0 unless they are a full rack."""
        return self.bonus if played == self.rack_size else 0


def read_bag(bag: str) -> tuple[dict[str, int], dict[str, int]]:
    """Return the points and the count of each tile, from a text such as `a 9/1, b 2/3`.

    Each entry is a tile, its count and its points. A count that is not known is written `?`, and is left out.
    """
    entries = [entry.replace("/", " ").split() for entry in bag.split(",")]
    values = {tile: int(value) for tile, _, value in entries}
    return values, {tile: int(count) for tile, count, _ in entries if count != "?"}
