"""Records of seeded games that the solver plays against itself."""

from functools import cache
from itertools import pairwise

from solver.board.grid import EMPTY, square_name
from solver.board.leave_values import VALUES
from solver.tiles.tiling import PLAIN
from tools.self_play import play

NAMES = "Ann", "Bob"


@cache
def turns_of(seed, tiles="scrabble"):
    """Return a game's turns. The second player always takes the highest score, so there is something to criticise."""
    return play(seed, [VALUES[tiles], None], tiles).turns


def record_of(seed, tiles="scrabble"):
    """Return a game in GCG. It lacks the last play, as no board is at hand that has it."""
    lines = []
    for number, (turn, following) in enumerate(pairwise(turns_of(seed, tiles))):
        grid = following.grid
        player_and_rack = f">{NAMES[number % 2]}: {turn.rack.upper()}"
        new = [square for square, tile in enumerate(turn.grid.letters) if tile == EMPTY != grid.letters[square]]
        is_down = new[1] - new[0] >= grid.size if new[1:] else len(grid.word_through(new[0], False)) == 1
        squares = grid.word_through(new[0], is_down)
        at = square_name(squares[0], is_down, grid.size)
        lines.append(f"{player_and_rack} {at} {grid.written(squares, PLAIN)} +{turn.score}")
    return "\n".join(lines)
