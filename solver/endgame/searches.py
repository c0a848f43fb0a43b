"""Searches that are kept, so that a larger budget goes on from where a smaller one stopped."""

import gc
from collections.abc import Hashable
from typing import NamedTuple

from solver.board.best import Placed
from solver.board.game import Game
from solver.board.grid import Grid
from solver.endgame.board import Play
from solver.endgame.search import PASS, Search
from solver.tiles.letters import without

_MOST_KEPT, _WORTH_COLLECTING = 40, 30_000


class Standing(NamedTuple):
    """A position with the bag empty. The racks are sorted, and `rack` is that of the player to move."""

    grid: Grid
    rack: str
    other: str
    is_last: bool = False
    """Whether a pass ends the game; in a game that has one more turn each, whether this turn does."""


class Outcome(NamedTuple):
    spread: int
    proven: bool
    turns: list[Placed | None]
    """Nothing stands for a pass."""
    steps: int


def _placed(play: Play, rack: str, size: int) -> Placed:
    down, number = divmod(play.line, size)
    first = play.start * size + number if down else number * size + play.start
    blanks = [place - play.start for place in play.blanks]
    return Placed(first, bool(down), play.word, blanks, play.score, without(rack, play.used) or "", size)


def _outcome(search: Search, standing: Standing) -> Outcome:
    (spread, _, line), racks = search.best, [standing.rack, standing.other]
    turns: list[Placed | None] = []
    while line:
        play, line = line
        turns.append(placed := None if play is PASS else _placed(play, racks[0], standing.grid.size))
        racks = [racks[1], placed.leave if placed else racks[0]]
    return Outcome(spread, search.is_proven, turns, search.steps)


class _Kept(NamedTuple):
    budget: int
    outcome: Outcome
    search: Search | None
    """Nothing once it is proven."""

    @property
    def held(self) -> int:
        return self.outcome.steps if self.search else 0


class Endgames:
    def __init__(self) -> None:
        self._kept: dict[Hashable, _Kept] = {}
        """The one that was used longest ago is first."""
        self._steps_dropped = 0

    def _make_room(self, room: int, may_pause: bool) -> None:
        while len(self._kept) >= _MOST_KEPT or sum(one.held for one in self._kept.values()) > room:
            self._steps_dropped += self._kept.pop(next(iter(self._kept))).held
        # A search refers to itself, so it is not freed by being dropped. A browser's heap would grow, and never shrink.
        if may_pause and self._steps_dropped > _WORTH_COLLECTING:
            self._steps_dropped = 0
            gc.collect()

    def outcome(self, game: Game, standing: Standing, budget: int, room: int = 0) -> Outcome:
        """It is the same as a new search would give. Others are kept up to `room` steps, of some 300 bytes each."""
        key = standing, game.name, tuple(game.premiums.lines), *game.lexicon.shelves.values()
        kept = self._kept.pop(key, None)
        if kept and budget < kept.budget:
            self._steps_dropped, kept = self._steps_dropped + kept.held, None
        if not kept or kept.search:
            # With no budget, a first answer is wanted at once.
            self._make_room(room, may_pause=budget > 0)
            search = (kept and kept.search) or Search(game, *standing)
            search.go_on(budget)
            kept = _Kept(budget, _outcome(search, standing), None if search.is_proven else search)
            self._steps_dropped += search.steps - kept.held
        self._kept[key] = kept
        return kept.outcome
