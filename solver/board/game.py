"""A `Game` is what stays the same from turn to turn: the words, the tiles and the board.

It also scores one given move, word by word. `best.py` scores many at once, by a quicker way.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY
from functools import cache
from math import prod
from typing import NamedTuple

from solver.board.grid import Grid, Tile
from solver.board.premiums import Premiums, premiums_of, read_premiums
from solver.index.lexicon import Lexicon
from solver.record import Record
from solver.tiles.games import GAMES, GameRules
from solver.tiles.sets import TileSet


class FormedWord(NamedTuple):
    """One of the words that a move makes, with the arithmetic of its score."""

    squares: range
    values: list[int]
    """The points of each of its tiles."""
    letter_times: list[int]
    """What each tile is multiplied by. Only a new tile earns its square's premium."""
    word_times: int
    """What the whole word is multiplied by."""

    @property
    def score(self) -> int:
        """The word's points, with its premiums."""
        return self.word_times * sum(value * times for value, times in zip(self.values, self.letter_times, strict=True))


class Game(Record):
    """One of the `GAMES`, as it is played with one word list on one layout."""

    lexicon: Lexicon
    tile_set: TileSet
    premiums: Premiums
    _: KW_ONLY
    name: str = "scrabble"
    """Its key in `GAMES`."""

    @property
    def rules(self) -> GameRules:
        """The game's entry in `GAMES`."""
        return GAMES[self.name]

    @property
    def size(self) -> int:
        """How many squares each side of the board has."""
        return self.premiums.size

    @property
    def least_to_exchange(self) -> int:
        """The fewest tiles that the bag may have for an exchange, in the list's language."""
        rules = self.rules
        return rules.least_to_exchange_in.get(self.lexicon.tiling.language or "en", rules.least_to_exchange)

    def formed(self, after: Grid, tiles: Sequence[Tile], down: bool) -> list[FormedWord]:
        """Return the words that some new tiles make, with the main word first. `after` has the tiles on it already."""
        new = {tile.square for tile in tiles}
        size = self.size

        def times(table: list[list[int]], squares: range) -> list[int]:
            return [table[square // size][square % size] if square in new else 1 for square in squares]

        main_word = after.word_through(tiles[0].square, down)
        cross_words = [after.word_through(tile.square, not down) for tile in tiles]
        return [
            FormedWord(
                squares,
                [0 if at in after.blanks else self.tile_set.values.get(after.letters[at], 0) for at in squares],
                times(self.premiums.letter, squares),
                prod(times(self.premiums.word, squares)),
            )
            for squares in (main_word, *cross_words)
            if len(squares) > 1
        ]

    def score(self, before: Grid, tiles: Sequence[Tile], down: bool) -> int:
        """Return the score for putting some tiles on a grid, with any bonus. The words are not checked."""
        words = self.formed(before.with_tiles(tiles), tiles, down)
        return sum(word.score for word in words) + self.tile_set.bonus_for(len(tiles))

    def has_word(self, grid: Grid, squares: range) -> bool:
        """Return whether the tiles on some squares spell a word of the list."""
        return self.lexicon.holds("".join(grid.letters[square] for square in squares))


@cache
def _usual_premiums(name: str) -> Premiums:
    return premiums_of(*GAMES[name].premiums)


def game_of(lexicon: Lexicon, tiles: str, layout: str | Sequence[str] = ()) -> Game:
    """Return the game that `tiles` names, on the `layout` if one is given and else on its own board.

    Raise an InputError if the game has no tiles in the list's language, or if the layout cannot be read.
    """
    name = lexicon.tiling.game_named(tiles)
    premiums = read_premiums(layout) if layout else _usual_premiums(name)
    return Game(lexicon, lexicon.tiling.tile_set(name), premiums, name=name)
