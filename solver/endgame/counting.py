"""Counts the tiles of a position, to tell whether it is an endgame and what the other player then holds."""

from solver.board.counting import unseen_tiles, warnings_on
from solver.board.game import Game
from solver.board.grid import Grid
from solver.errors import InputError


def other_rack(game: Game, grid: Grid, rack: str, may_be_over: bool = False) -> str:
    """Return the unseen tiles, sorted. Raise an InputError if they cannot be one rack.

    With `may_be_over`, the other player may have gone out. So may this one, where going out does not end the game.
    """
    ends_by_going_out = game.rules.end_rule.ends_by_going_out
    full = game.tile_set.rack_size
    if not game.tile_set.counts:
        raise InputError("tiles", f"The bag of {game.rules.label} is not known, so nor is the other rack.", "mismatch")
    if not rack and (ends_by_going_out or not may_be_over):
        raise InputError("letters", "The rack is empty. Give the tiles of the player to move.", "missing")
    left = unseen_tiles(game, grid, rack)
    if warnings := warnings_on(game, left):
        raise InputError("grid", f"The tiles do not add up. {' '.join(warnings)}", "mismatch")
    other = "".join(sorted(tile * count for tile, count in left.items()))
    if len(other) > full:
        raise _too_many_unseen(len(other), len(rack), full)
    if not other and ends_by_going_out and not may_be_over:
        raise InputError(
            "grid", "No tile is unseen, so the other player has gone out and the game is over.", "mismatch"
        )
    return other


def _too_many_unseen(unseen: int, held: int, full: int) -> InputError:
    """Return the error for more unseen tiles than a `full` rack. `held` is how many the player to move has."""
    count = f"{unseen} tiles are unseen, and the other rack holds {full} at most"
    extra = unseen - full
    if held < full:
        cause = f"This rack has only {held}, as if the bag were empty, but {count}. That is {extra} too many."
    else:
        cause = f"The bag is not empty: {count}, which leaves {extra} in it."
    advice = "If the bag is empty, tiles are missing from the board or the rack."
    return InputError("grid", f"{cause} {advice}", "mismatch")
