"""The ways in which a game can end once its bag is empty, and how each scores the tiles that are left.

A player *goes out* by playing their last tile. The *leftovers* are the tiles that are on the racks at the end.
"""

from abc import ABC, abstractmethod

from solver.tiles.sets import TileSet


class EndRule(ABC):
    """When a game whose bag is empty is over, and what its leftovers then score."""

    name: str
    """What the JSON replies call it."""
    ends_by_going_out: bool
    """Whether the game is over as soon as a rack is empty. Until then, each move puts off the end."""
    counts_leftovers: bool
    """Whether the leftovers change the scores."""

    def __init__(self, passes_to_end: int) -> None:
        self.passes_to_end = passes_to_end
        """How many passes running end the game."""

    @abstractmethod
    def turns_left(self, passes: int, turns_taken: int) -> int:
        """Return how many more turns the game lasts if nobody plays a tile, or 0 if it has had its last.

        `passes` have just been made running, and `turns_taken` counts the turns since the bag became empty.
        """

    @abstractmethod
    def turns_left_after_move(self, turns_left: int, leave: str) -> int:
        """Return what `turns_left` becomes after a move that keeps the tiles `leave`. A pass only takes 1 from it."""

    @abstractmethod
    def leftover_scores(self, tile_set: TileSet, rack: str, other: str) -> tuple[int, int]:
        """Return what the leftovers add to the scores of the holders of `rack` and of `other`."""

    def leftover_spread(self, tile_set: TileSet, rack: str, other: str) -> int:
        """Return what the holder of `rack` gains on the holder of `other` by the leftovers."""
        own_change, other_change = self.leftover_scores(tile_set, rack, other)
        return own_change - other_change


class GoingOut(EndRule):
    """The game ends when a player goes out, or after some passes running.

    Each player loses the points of their leftovers, and one who went out gains what the other loses.
    """

    name = "going out"
    ends_by_going_out = True
    counts_leftovers = True

    def turns_left(self, passes: int, turns_taken: int) -> int:
        """Return how many more passes would end the game."""
        return max(0, self.passes_to_end - passes)

    def turns_left_after_move(self, turns_left: int, leave: str) -> int:
        """Return 0 if the move goes out. Otherwise the count of passes begins again."""
        return self.passes_to_end if leave else 0

    def leftover_scores(self, tile_set: TileSet, rack: str, other: str) -> tuple[int, int]:
        """Return each rack's points as a loss, or for an empty rack the other's points as a gain."""
        own_points = sum(tile_set.points(rack))
        other_points = sum(tile_set.points(other))
        if not rack:
            return other_points, -other_points
        if not other:
            return -own_points, own_points
        return -own_points, -other_points


class OneMoreTurn(EndRule):
    """Each player has one more turn after the bag becomes empty, and the leftovers cost nothing."""

    _LAST_TURNS = 2

    name = "one more turn"
    ends_by_going_out = False
    counts_leftovers = False

    def turns_left(self, passes: int, turns_taken: int) -> int:
        """Return how many of the last turns are still to be taken."""
        # A pass cannot empty the bag, so each of them was one of the last turns.
        return max(0, self._LAST_TURNS - max(passes, turns_taken))

    def turns_left_after_move(self, turns_left: int, leave: str) -> int:
        """Return one fewer, as a move uses up a turn just as a pass does."""
        return turns_left - 1

    def leftover_scores(self, tile_set: TileSet, rack: str, other: str) -> tuple[int, int]:
        """Return 0 for both players."""
        return 0, 0


END_RULES: dict[str, type[EndRule]] = {rule.name: rule for rule in (GoingOut, OneMoreTurn)}
