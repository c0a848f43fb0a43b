"""What stays the same through a game: its words, its tiles and its board; and what one play scores by them."""

from collections.abc import Sequence
from functools import cache
from math import prod
from typing import NamedTuple

from solver.board.grid import Grid, Tile
from solver.board.premiums import Premiums, premiums_of, read_premiums
from solver.index.lexicon import Lexicon
from solver.tiles.games import GAMES, Rules
from solver.tiles.sets import TileSet


class Formed(NamedTuple):
    """One of the words that a play makes."""

    squares: range
    values: list[int]
    letter_times: list[int]
    word_times: int

    @property
    def score(self) -> int:
        return self.word_times * sum(value * times for value, times in zip(self.values, self.letter_times, strict=True))


class Game(NamedTuple):
    lexicon: Lexicon
    tile_set: TileSet
    premiums: Premiums
    name: str

    @property
    def rules(self) -> Rules:
        return GAMES[self.name]

    @property
    def size(self) -> int:
        return self.premiums.size

    @property
    def least_to_exchange(self) -> int:
        """The fewest tiles that the bag may have for an exchange, in the list's language."""
        return self.rules.least_to_exchange_in.get(self.lexicon.tiling.language or "en", self.rules.least_to_exchange)

    def formed(self, after: Grid, tiles: Sequence[Tile], down: bool) -> list[Formed]:
        """The main word, and then the cross-words. `after` has the tiles on it already."""
        new, size = {tile.square for tile in tiles}, self.size

        def times(table: list[list[int]], squares: range) -> list[int]:
            return [table[square // size][square % size] if square in new else 1 for square in squares]

        words = [after.word_through(tiles[0].square, down), *(after.word_through(t.square, not down) for t in tiles)]
        return [
            Formed(
                squares,
                [0 if at in after.blanks else self.tile_set.values.get(after.letters[at], 0) for at in squares],
                times(self.premiums.across.letter, squares),
                prod(times(self.premiums.across.word, squares)),
            )
            for squares in words
            if len(squares) > 1
        ]

    def score(self, before: Grid, tiles: Sequence[Tile], down: bool) -> int:
        words = self.formed(before.with_tiles(tiles), tiles, down)
        return sum(word.score for word in words) + self.tile_set.bonus_for(len(tiles))

    def has_word(self, grid: Grid, squares: range) -> bool:
        return self.lexicon.holds("".join(grid.letters[square] for square in squares))


@cache
def _usual_premiums(name: str) -> Premiums:
    return premiums_of(*GAMES[name].premiums)


def game_of(lexicon: Lexicon, tiles: str, layout: str | Sequence[str] = ()) -> Game:
    """With a `layout`, that takes the place of the game's own board."""
    name = lexicon.tiling.game_named(tiles)
    premiums = read_premiums(layout) if layout else _usual_premiums(name)
    return Game(lexicon, lexicon.tiling.tile_set(name), premiums, name)
