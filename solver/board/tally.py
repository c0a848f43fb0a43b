"""Keeps count through a game, recorded or being played: the scores, and the tiles on each rack and in the bag."""

from collections.abc import Iterable
from dataclasses import KW_ONLY

from solver.record import Record
from solver.tiles.end_rules import EndRule
from solver.tiles.sets import TileSet


class Held(Record):
    """The counts as they stood just before a turn."""

    rack: int
    """How many tiles the player had, whether or not the record gives them all."""
    bag: int | None
    """How many tiles the bag had, or None if the game's bag is not known."""
    turns_since_empty: int
    """How many turns had been taken since the bag became empty."""
    _: KW_ONLY
    passes: int = 0
    """How many passes had just been made running. A play that was withdrawn is one."""
    turns: int = 0
    """How many turns had been taken."""


NOT_A_TURN = Held(rack=0, bag=None, turns_since_empty=0)
"""The counts for an event that only changes a score."""


class Tally:
    """The running counts of one game. `totals` has each player's score, which the caller adds to."""

    def __init__(self, tile_set: TileSet, players: Iterable[str], bag: int | None = None) -> None:
        """Deal each player a full rack. The bag then has `bag` tiles, or if that is not given all the rest."""
        self.totals = dict.fromkeys(players, 0)
        self._racks = dict.fromkeys(self.totals, tile_set.rack_size)
        # A record of one player's turns is still of a game between two.
        dealt = max(2, len(self.totals)) * tile_set.rack_size
        in_all = sum(tile_set.counts.values()) + tile_set.blanks
        self._bag = max(0, in_all - dealt) if bag is None and tile_set.counts else bag
        self._turns_since_empty = 0
        self._passes = 0
        self._turns = 0

    def turns_left(self, end_rule: EndRule) -> int:
        """Return how many more turns the game lasts if nobody plays a tile, or 0 if it has had its last."""
        return end_rule.turns_left(self._passes, self._turns_since_empty)

    def take_turn(self, player: str, played: int, is_pass: bool = False) -> Held:
        """Count a turn that put `played` tiles on the board, and return how things stood before it."""
        before = Held(self._racks[player], self._bag, self._turns_since_empty, passes=self._passes, turns=self._turns)
        self._turns += 1
        self._passes = self._passes + 1 if is_pass else 0
        if self._bag == 0:
            self._turns_since_empty += 1
        if self._bag is not None:
            drawn = min(played, self._bag)
            self._bag -= drawn
            self._racks[player] += drawn - played
        return before

    def take_back(self, player: str, before: Held, score: int) -> None:
        """Undo the last play, which then counts as a pass."""
        self._racks[player] = before.rack
        self._bag = before.bag
        self._passes = before.passes + 1
        self.totals[player] -= score
