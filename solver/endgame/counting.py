"""Whether a position is an endgame, what the other player then holds, and what tiles left at the end count."""

from solver.board.counting import tiles_left, warnings_on
from solver.board.game import Game
from solver.board.grid import Grid
from solver.errors import InputError


def other_rack(game: Game, grid: Grid, rack: str, may_be_over: bool = False) -> str:
    """Return the unseen tiles, sorted. Raise an InputError if they cannot be one rack.

    With `may_be_over`, the other player may have gone out. So may this one, where going out does not end the game.
    """
    ends_by_going_out = game.rules.end == "going out"
    full = game.tile_set.rack_size
    if not game.tile_set.counts:
        raise InputError("tiles", f"The bag of {game.rules.label} is not known, so nor is the other rack.", "mismatch")
    if not rack and (ends_by_going_out or not may_be_over):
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
    if not other and ends_by_going_out and not may_be_over:
        raise InputError(
            "grid", "No tile is unseen, so the other player has gone out and the game is over.", "mismatch"
        )
    return other


def leftovers(game: Game, rack: str, other: str) -> tuple[int, int]:
    """Return what the tiles left at the end of a game add to the scores of the holders of `rack` and of `other`."""
    if game.rules.end == "one more turn":
        return 0, 0
    own_points = sum(game.tile_set.points(rack))
    other_points = sum(game.tile_set.points(other))
    if not rack:
        return other_points, -other_points
    if not other:
        return -own_points, own_points
    return -own_points, -other_points
