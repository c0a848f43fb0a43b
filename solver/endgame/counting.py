"""Whether a position is an endgame, and what the other player then holds."""

from solver.board.counting import tiles_left, warnings_on
from solver.board.game import Game
from solver.board.grid import Grid
from solver.errors import InputError


def other_rack(game: Game, grid: Grid, rack: str) -> str:
    """The unseen tiles, sorted. It raises an InputError if they cannot be one rack."""
    full = game.tile_set.rack_size
    if not game.tile_set.counts:
        raise InputError("tiles", f"The bag of {game.rules.label} is not known, so nor is the other rack.", "mismatch")
    if not rack:
        raise InputError("letters", "The rack is empty. Give the tiles of the player to move.", "missing")
    left = tiles_left(game, grid, rack)
    if spare := warnings_on(game, left):
        raise InputError("grid", f"The tiles do not add up. {' '.join(spare)}", "mismatch")
    other = "".join(sorted(tile * count for tile, count in left.items()))
    if len(other) > full:
        count, more = f"{len(other)} tiles are unseen, and the other rack holds {full} at most", len(other) - full
        cause = f"The bag is not empty: {count}, which leaves {more} in it."
        if len(rack) < full:
            cause = f"This rack has only {len(rack)}, as if the bag were empty, but {count}. That is {more} too many."
        advice = "If the bag is empty, tiles are missing from the board or the rack."
        raise InputError("grid", f"{cause} {advice}", "mismatch")
    if not other and game.rules.end == "going out":
        raise InputError(
            "grid", "No tile is unseen, so the other player has gone out and the game is over.", "mismatch"
        )
    return other
