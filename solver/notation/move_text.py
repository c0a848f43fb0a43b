"""Reads one move as it is written, such as `8D WINDY`: its first square, and its whole word with a blank small."""

from solver.board.best import Placed, placed_of
from solver.board.grid import CELL, EMPTY, Tile, read_cell, read_square
from solver.board.position import Position
from solver.errors import InputError, quoted
from solver.tiles.letters import BLANK, without

_LONGEST = 120


def read_move(text: str, position: Position, field: str) -> Placed:
    """Return a written move of a position. Its words need not be in the list.

    Raise an InputError of this field if it cannot be read, does not fit the board, or has tiles that the rack lacks.
    """
    game, grid = position.game, position.grid

    def fault(reason: str) -> InputError:
        return InputError(field, f"The move {quoted(text)} {reason}.", "mismatch")

    at, _, word = text[:_LONGEST].strip().partition(" ")
    start = read_square(at, game.size)
    cells = [read_cell(cell, game.lexicon.tiling) for cell in CELL.findall(word)]
    if not start or not cells or None in cells:
        raise fault("is not a square and a word, as in 8D WINDY")
    first, down = start
    step = game.size if down else 1
    if (first // game.size if down else first % game.size) + len(cells) > game.size:
        raise fault("runs off the board")
    tiles = []
    for place, (letter, is_small) in enumerate(filter(None, cells)):
        square = first + place * step
        lying = grid.letters[square]
        if lying == EMPTY and letter != EMPTY:
            # A word with no capitals at all has no blanks.
            tiles.append(Tile(square, letter, is_small and not word.islower()))
        elif letter not in (lying, EMPTY) or lying == EMPTY:
            raise fault("does not fit the tiles on the board")
    used = "".join(BLANK if tile.is_blank else tile.letter for tile in tiles)
    if not tiles or without(position.rack.text, used) is None:
        raise fault("cannot be made with this rack")
    return placed_of(game, grid, tiles, down, position.rack.text)
