"""What counting and checking a board's tiles tells: the tiles unseen, and what looks wrong."""

import re
from collections import Counter
from typing import NamedTuple

from solver.board.game import Game
from solver.board.grid import EMPTY, Grid, square_name
from solver.errors import counted
from solver.tiles.letters import BLANK

_TILE = re.compile(r"[^.]")
_WORD = re.compile(r"[^.]{2,}")


class Stray(NamedTuple):
    """A word on the board that the list lacks, or that touches nothing."""

    at: str
    word: str
    squares: list[int]


def tiles_left(game: Game, grid: Grid, rack: str) -> dict[str, int]:
    """By tile, how many are in the bag or on the other rack. It is below 0 if too many are in sight."""
    if not game.tile_set.counts:
        return {}
    seen = Counter(grid.letters + rack)
    for square in grid.blanks:
        seen[grid.letters[square]] -= 1
        seen[BLANK] += 1
    del seen[EMPTY]
    counts = game.tile_set.counts | {BLANK: game.tile_set.blanks}
    return {tile: counts.get(tile, 0) - seen[tile] for tile in {**counts, **seen}}


def bag_size(game: Game, left: dict[str, int]) -> int | None:
    return max(0, sum(left.values()) - game.tile_set.rack_size) if game.tile_set.counts else None


def warnings_on(game: Game, left: dict[str, int]) -> list[str]:
    warnings = []
    for tile, count in left.items():
        if count < 0:
            has = game.tile_set.counts.get(tile, game.tile_set.blanks if tile == BLANK else 0)
            named = counted(has - count, "blank" if tile == BLANK else f"{game.lexicon.tiling.upper(tile)} tile")
            advice = "" if tile == BLANK else " Is one a blank?"
            warnings.append(f"The board and the rack have {named}, and the bag has {has or 'none'}.{advice}")
    return warnings


def adrift_warning(stray: Stray) -> str:
    return f"{stray.word} at {stray.at} touches no other word. Is it on the right square?"


def strays_on(game: Game, grid: Grid) -> list[Stray]:
    strays, size = [], game.size
    for down in (False, True):
        for number, line in enumerate(grid.lines(down)):
            for found in _WORD.finditer(line):
                if not game.lexicon.holds(found[0]):
                    places = range(*found.span())
                    squares = [place * size + number if down else number * size + place for place in places]
                    strays.append(
                        Stray(square_name(squares[0], down, size), grid.written(squares, game.lexicon.tiling), squares)
                    )
    return strays


def _islands(grid: Grid) -> list[int]:
    """The groups of tiles that touch each other, each with a bit for its squares."""
    size, islands = grid.size, []
    left = int(_TILE.sub("1", grid.letters).replace(EMPTY, "0")[::-1], 2)
    first_column = sum(1 << square for square in range(0, size**2, size))
    while left:
        island, grown = 0, left & -left
        while grown != island:
            island = grown
            sideways = island << 1 & ~first_column | (island & ~first_column) >> 1
            grown = (island | sideways | island << size | island >> size) & left
        islands.append(island)
        left ^= island
    return islands


def adrift_on(game: Game, grid: Grid) -> list[Stray]:
    """A word of each group of tiles that is not joined to the centre's, or failing that to the largest."""
    centre = 1 << game.size**2 // 2
    adrift = []
    for island in sorted(_islands(grid), key=lambda one: (not one & centre, -one.bit_count()))[1:]:
        squares = [square for square in range(game.size**2) if island >> square & 1]
        across, down = (grid.word_through(squares[0], way) for way in (False, True))
        is_down = len(down) > len(across)
        word = grid.written(down if is_down else across, game.lexicon.tiling)
        adrift.append(Stray(square_name(squares[0], is_down, game.size), word, squares))
    return adrift
