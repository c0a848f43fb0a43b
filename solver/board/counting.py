"""Counts and checks the tiles on a board, to tell which are unseen and what looks wrong.

A tile is *unseen* if it is in the bag or on the other player's rack. An *island* is a group of tiles that touch each
other. A board should have only one, and any other is *adrift*.
"""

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
    """The name of its first square."""
    word: str
    squares: list[int]


def unseen_tiles(game: Game, grid: Grid, rack: str) -> dict[str, int]:
    """Return how many of each tile are unseen, or an empty dict if the bag is not known.

    A count is below 0 if the board and the rack have more of that tile than the game does.
    """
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
    """Return how many of the unseen tiles are in the bag if the other rack is full, or None if the bag is not known."""
    return max(0, sum(left.values()) - game.tile_set.rack_size) if game.tile_set.counts else None


def warnings_on(game: Game, left: dict[str, int]) -> list[str]:
    """Return a warning for each tile of which too many are in sight. `left` is what `unseen_tiles` gives."""
    warnings = []
    for tile, count in left.items():
        if count >= 0:
            continue
        in_set = game.tile_set.counts.get(tile, game.tile_set.blanks if tile == BLANK else 0)
        in_sight = counted(in_set - count, "blank" if tile == BLANK else f"{game.lexicon.tiling.upper(tile)} tile")
        advice = "" if tile == BLANK else " Is one a blank?"
        warnings.append(f"The board and the rack have {in_sight}, and the bag has {in_set or 'none'}.{advice}")
    return warnings


def adrift_warning(stray: Stray) -> str:
    """Return the warning for a word that touches no other."""
    return f"{stray.word} at {stray.at} touches no other word. Is it on the right square?"


def strays_on(game: Game, grid: Grid) -> list[Stray]:
    """Return the words on the board that the list lacks, with those that read across first."""
    strays = []
    size = game.size
    for down in (False, True):
        for number, line in enumerate(grid.lines(down)):
            for found in _WORD.finditer(line):
                if game.lexicon.holds(found[0]):
                    continue
                squares = [place * size + number if down else number * size + place for place in range(*found.span())]
                at = square_name(squares[0], down, size)
                strays.append(Stray(at, grid.written(squares, game.lexicon.tiling), squares))
    return strays


def _islands(grid: Grid) -> list[int]:
    """Return the islands, each as an integer with a bit for each of its squares."""
    size = grid.size
    islands = []
    # The digits are reversed so that square 0 is the lowest bit.
    unclaimed = int(_TILE.sub("1", grid.letters).replace(EMPTY, "0")[::-1], 2)
    first_column = sum(1 << square for square in range(0, size**2, size))
    while unclaimed:
        island = 0
        # An island grows from the lowest bit that is left.
        grown = unclaimed & -unclaimed
        while grown != island:
            island = grown
            # The end of one row does not touch the start of the next.
            sideways = (island << 1 & ~first_column) | (island & ~first_column) >> 1
            grown = (island | sideways | island << size | island >> size) & unclaimed
        islands.append(island)
        unclaimed ^= island
    return islands


def adrift_on(game: Game, grid: Grid) -> list[Stray]:
    """Return a word of each island but the main one, which is that on the centre square or else the largest.

    Each has all the squares of its island.
    """
    centre = 1 << game.size**2 // 2
    main_first = sorted(_islands(grid), key=lambda island: (not island & centre, -island.bit_count()))
    adrift = []
    for island in main_first[1:]:
        squares = [square for square in range(game.size**2) if island >> square & 1]
        across, down = (grid.word_through(squares[0], way) for way in (False, True))
        is_down = len(down) > len(across)
        word = grid.written(down if is_down else across, game.lexicon.tiling)
        adrift.append(Stray(square_name(squares[0], is_down, game.size), word, squares))
    return adrift
