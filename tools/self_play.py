"""Plays seeded games in English between two players that always make their best move.

The leave values are fitted to such games, and the tests take real positions from them.
"""

import random
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from solver import default_lexicon
from solver.board.best import Placed
from solver.board.game import Game, game_of
from solver.board.grid import Grid, empty_grid
from solver.board.leaves import LeaveWorth, worth_by
from solver.board.position import Exchange, Position
from solver.english.knowledge import ENGLISH
from solver.tiles.games import GAMES
from solver.tiles.letters import BLANK, without
from solver.tiles.rack import Rack
from solver.tiles.sets import TileSet
from solver.words.allowed import allowed_words

_SCORELESS_TURNS = 6
"""A game ends after this many turns running with no score, as in tournaments."""

Strategy = Mapping[str, float] | None
"""The table of leave values by which a player ranks moves, or None for one who plays the highest score."""


class SelfPlayTurn(NamedTuple):
    """A move, an exchange or a pass, with the grid and the rack before it."""

    grid: Grid
    rack: str
    score: int
    leave: str
    bag: int
    """How many tiles the bag had before the turn."""


class SelfPlayGame(NamedTuple):
    """A finished game, with each player's final score."""

    totals: list[int]
    turns: list[SelfPlayTurn]
    """Every turn in order, so the first player's are those at even indexes."""


@cache
def _game(name: str) -> Game:
    """Return the game of that name, with the words that it usually allows."""
    return game_of(allowed_words(default_lexicon(), ENGLISH, GAMES[name].usage, (), ()).lexicon, name)


class _Bag:
    """The tiles that are left to draw, in an order that the seed decides."""

    def __init__(self, tile_set: TileSet, seed: int) -> None:
        self._rack_size = tile_set.rack_size
        self._chance = random.Random(seed)
        self.tiles = [tile for tile, count in tile_set.counts.items() for _ in range(count)]
        self.tiles += BLANK * tile_set.blanks
        self._chance.shuffle(self.tiles)

    def refilled(self, rack: str) -> str:
        """Draw tiles until a rack is full or the bag is empty, and return the new rack."""
        count = min(len(self.tiles), self._rack_size - len(rack))
        return rack + "".join(self.tiles.pop() for _ in range(count))

    def exchanged(self, rack: str, kept: str) -> str:
        """Draw in place of a rack's tiles that are not kept, put those in the bag, and return the new rack."""
        new_rack = self.refilled(kept)
        for tile in without(rack, kept) or "":
            self.tiles.insert(self._chance.randrange(len(self.tiles) + 1), tile)
        return new_rack


def _is_over(game: Game, racks: list[str], turns: list[SelfPlayTurn]) -> bool:
    if len(turns) >= _SCORELESS_TURNS and not any(turn.score for turn in turns[-_SCORELESS_TURNS:]):
        return True
    end_rule = game.rules.end_rule
    if end_rule.ends_by_going_out and not all(racks):
        return True
    # Passes are counted above, among the scoreless turns.
    return not end_rule.turns_left(passes=0, turns_taken=sum(not turn.bag for turn in turns))


def _best_turn(position: Position, worth: LeaveWorth | None) -> Placed | Exchange | None:
    """Return the best move or exchange by this worth of leaves, or None if the rack has no move."""
    # With the bag empty, a player who values leaves goes by the position's own costs of keeping tiles.
    if position.bag or not worth:
        position.worth = worth
    spans = position.spans()
    moves = position.best(spans, 1, by_equity=True)
    if not moves:
        return None
    [best] = moves
    return position.better_exchange(spans, position.equity(best.score, best.leave)) or best


def play(seed: int, players: Sequence[Strategy], name: str = "scrabble") -> SelfPlayGame:
    """Play one game of that name between two players, and return it. The same seed gives the same game."""
    game = _game(name)
    bag = _Bag(game.tile_set, seed)
    racks = [bag.refilled(""), bag.refilled("")]
    scores = [0, 0]
    grid = empty_grid(game.size)
    worths = [worth_by(table) if table is not None else None for table in players]
    turns: list[SelfPlayTurn] = []
    while not _is_over(game, racks, turns):
        mover = len(turns) % 2
        rack = racks[mover]
        in_bag = len(bag.tiles)
        best = _best_turn(Position(game, grid, Rack(rack)), worths[mover])
        if isinstance(best, Placed):
            turns.append(SelfPlayTurn(grid, rack, best.score, best.leave, in_bag))
            grid = grid.with_tiles(best.tiles(grid))
            racks[mover] = bag.refilled(best.leave)
            scores[mover] += best.score
        elif best or in_bag >= game.tile_set.rack_size:
            # With no move, either player exchanges every tile if the bag allows it, and else passes.
            kept = best.leave if best else ""
            turns.append(SelfPlayTurn(grid, rack, 0, kept, in_bag))
            racks[mover] = bag.exchanged(rack, kept)
        else:
            turns.append(SelfPlayTurn(grid, rack, 0, "".join(sorted(rack)), in_bag))
    changes = game.rules.end_rule.leftover_scores(game.tile_set, *racks)
    return SelfPlayGame([score + change for score, change in zip(scores, changes, strict=True)], turns)
