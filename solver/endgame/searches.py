"""Keeps the searches of endgames, so that a later request goes on from where an earlier one stopped.

A search is large, and its *outcome*, the best line that it has found, is small. So a search is dropped as soon as its
room is needed, and its outcome is kept for longer.

A request may be given a *slice*: the steps that it may add to all its searches together. They go to the first search
that has not reached its budget, and then to the next. Repeating the request therefore finishes them one after another.
"""

import gc
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from solver.board.best import Placed
from solver.board.game import Game
from solver.board.grid import Grid
from solver.board.strips import StripMove
from solver.endgame.search import PASS, Search
from solver.tiles.letters import without

_MOST_OUTCOMES = 40
"""How many outcomes are kept. All those of the latest request are kept too, however many it had."""
_WORTH_COLLECTING = 30_000
"""The steps of dropped searches that are worth a pause to free their memory."""


class Standing(NamedTuple):
    """A position with the bag empty. The racks are sorted, and `rack` is that of the player to move."""

    grid: Grid
    rack: str
    other: str
    turns_left: int
    """How many turns the game lasts if nobody plays a tile. This one counts."""


class Outcome(NamedTuple):
    """The best line that a search has found, and the spread that it gains for the player to move."""

    spread: int
    proven: bool
    turns: list[Placed | None]
    """The move of each turn, or None for a pass."""
    steps: int


def _placed(move: StripMove, rack: str, size: int) -> Placed:
    """Return a move of the search as the rest of the solver holds one. `rack` is the rack before it."""
    down, number = divmod(move.line, size)
    first = move.start * size + number if down else number * size + move.start
    blanks = [place - move.start for place in move.blanks]
    leave = without(rack, move.used) or ""
    return Placed(first, bool(down), move.word, blanks, move.score, leave, board_size=size)


def _outcome(search: Search, standing: Standing) -> Outcome:
    """Return the best that the search of a position has found so far."""
    rack, other = standing.rack, standing.other
    variation = search.best.variation
    turns: list[Placed | None] = []
    while variation:
        move, variation = variation
        placed = None if move is PASS else _placed(move, rack, standing.grid.size)
        turns.append(placed)
        if placed:
            rack = placed.leave
        rack, other = other, rack
    return Outcome(search.best.value, search.is_proven, turns, search.steps)


@dataclass
class _KeptSearch:
    """What is known of one position."""

    outcome: Outcome
    budget: int
    """The budget with which a new search would give that outcome."""
    search: Search | None = None
    """None once the outcome is proven, or the search has been dropped."""

    def is_finished(self, budget: int) -> bool:
        """Return whether a search with this budget would go no further."""
        return self.outcome.proven or self.outcome.steps >= budget

    @property
    def steps_held(self) -> int:
        """The steps whose memory is in use."""
        return self.search.steps if self.search else 0


class Endgames:
    """The searches and the outcomes that one solver keeps."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, _KeptSearch] = {}
        """What is known of each position. The one that was used longest ago is first."""
        self._in_request: set[Hashable] = set()
        """The positions that this request has asked about."""
        self._new: set[Hashable] = set()
        """Those of them of which nothing was known before it."""
        self._slice_left: int | None = None
        """The steps that this request may still take, or None if it has no slice."""
        self._steps_dropped = 0
        """The steps of the searches that have been dropped since memory was last freed."""
        self.is_unfinished = False
        """Whether this request's slice ran out before one of its searches was finished."""

    def begin_request(self, slice_steps: int | None) -> None:
        """Let the calls of `outcome` that follow take about that many steps in all, or with None as many as needed."""
        while len(self._kept) > max(_MOST_OUTCOMES, len(self._in_request)):
            oldest = next(iter(self._kept))
            self._drop_search(self._kept.pop(oldest))
        self._in_request = set()
        self._new = set()
        self._slice_left = slice_steps
        self.is_unfinished = False

    def outcome(self, game: Game, standing: Standing, budget: int, room: int = 0) -> Outcome:
        """Return what a new search with this budget would find, or the best so far if the slice runs out.

        With a slice, a position that is new gets only its first line, so that a first reply is quick. The searches
        of other positions are kept up to `room` steps, of some 300 bytes each.
        """
        key = standing, game.name, tuple(game.premiums.lines), *game.lexicon.shelves.values()
        kept = self._kept.pop(key, None)
        if kept and budget < kept.budget:
            # A search cannot be wound back.
            self._drop_search(kept)
            kept = None
        if not kept:
            self._new.add(key)
        limit = self._limit_for(key, kept, budget)
        if not kept or (limit > kept.steps_held and not kept.is_finished(budget)):
            # With no steps to take, a first answer is wanted at once.
            self._make_room(room, may_pause=limit > 0)
            kept = self._searched(game, standing, kept, limit)
        self._kept[key] = kept
        self._in_request.add(key)
        self.is_unfinished |= not kept.is_finished(budget)
        return kept.outcome

    def _limit_for(self, key: Hashable, kept: _KeptSearch | None, budget: int) -> int:
        """Return the count of steps at which this request must stop a position's search."""
        if self._slice_left is None:
            return budget
        if not kept or key in self._new:
            return 0
        return min(budget, kept.steps_held + self._slice_left)

    def _searched(self, game: Game, standing: Standing, kept: _KeptSearch | None, limit: int) -> _KeptSearch:
        """Search a position until `limit` steps have been taken in all, and return what is then known of it."""
        search = kept.search if kept and kept.search else Search(game, *standing)
        steps_before = search.steps
        search.go_on(limit)
        if self._slice_left is not None:
            self._slice_left = max(0, self._slice_left - (search.steps - steps_before))
        if kept and search.steps < kept.outcome.steps:
            # A search that was dropped has begun again, and has yet to catch up.
            return _KeptSearch(kept.outcome, kept.budget, search)
        known = _KeptSearch(_outcome(search, standing), limit, search)
        if search.is_proven:
            self._drop_search(known)
        return known

    def _drop_search(self, kept: _KeptSearch) -> None:
        """Let go of a position's search, and leave its outcome."""
        self._steps_dropped += kept.steps_held
        kept.search = None

    def _make_room(self, room: int, may_pause: bool) -> None:
        """Drop the searches that were used longest ago, until the rest hold no more than `room` steps."""
        held = sum(kept.steps_held for kept in self._kept.values())
        for kept in self._kept.values():
            if held > room:
                held -= kept.steps_held
                self._drop_search(kept)
        # A search refers to itself, so it is not freed by being dropped. A browser's heap would grow, and never shrink.
        if may_pause and self._steps_dropped > _WORTH_COLLECTING:
            self._steps_dropped = 0
            gc.collect()
