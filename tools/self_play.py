"""Seeded games in English between two players that always make their best move."""

import random
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from solver import default_lexicon
from solver.board.game import Game, game_of
from solver.board.grid import Grid, empty_grid
from solver.board.leaves import worth_by
from solver.board.position import Position
from solver.english.knowledge import ENGLISH
from solver.tiles.games import GAMES
from solver.tiles.letters import BLANK, without
from solver.tiles.rack import Rack
from solver.words.allowed import allowed_words

_SCORELESS_TURNS = 6

Player = Mapping[str, float] | None
"""A table of leave values, or None for one who plays the highest score."""


class Turn(NamedTuple):
    grid: Grid
    rack: str
    score: int
    leave: str
    bag: int
    """Before the turn."""


class Played(NamedTuple):
    totals: list[int]
    turns: list[Turn]
    """The players' in turn, passes and exchanges too."""


@cache
def _game(name: str) -> Game:
    """With its usual words."""
    return game_of(allowed_words(default_lexicon(), ENGLISH, GAMES[name].usage, ()).lexicon, name)


def _is_over(game: Game, racks: list[str], turns: list[Turn]) -> bool:
    if len(turns) >= _SCORELESS_TURNS and not any(turn.score for turn in turns[-_SCORELESS_TURNS:]):
        return True
    if game.rules.end == "one more turn":
        return sum(not turn.bag for turn in turns) == len(racks)
    return not all(racks)


def play(seed: int, players: Sequence[Player], name: str = "scrabble") -> Played:
    game, chance = _game(name), random.Random(seed)
    bag = [*(tile for tile, count in game.tile_set.counts.items() for _ in range(count)), *BLANK * game.tile_set.blanks]
    chance.shuffle(bag)

    def refilled(rack: str) -> str:
        return rack + "".join(bag.pop() for _ in range(min(len(bag), game.tile_set.rack_size - len(rack))))

    racks, totals, grid = [refilled(""), refilled("")], [0, 0], empty_grid(game.size)
    worths = [worth_by(table) if table is not None else None for table in players]
    turns: list[Turn] = []
    while not _is_over(game, racks, turns):
        mover = len(turns) % 2
        rack, worth = racks[mover], worths[mover]
        position = Position(game, grid, Rack(rack))
        if position.bag or not worth:
            position.worth = worth
        spans = position.spans()
        best = next(iter(position.best(spans, 1, by_equity=True)), None)
        exchange = position.better_exchange(spans, position.equity(best.score, best.leave)) if best else None
        if best and not exchange:
            turns.append(Turn(grid, rack, best.score, best.leave, len(bag)))
            grid, racks[mover] = grid.with_tiles(best.tiles(grid)), refilled(best.leave)
            totals[mover] += best.score
            continue
        # With no move, either player exchanges every tile if the bag allows it, and else passes.
        kept = exchange.leave if exchange else "" if len(bag) >= game.tile_set.rack_size else rack
        turns.append(Turn(grid, rack, 0, "".join(sorted(kept)), len(bag)))
        racks[mover] = refilled(kept) if kept != rack else rack
        for tile in without(rack, kept) or "":
            bag.insert(chance.randrange(len(bag) + 1), tile)
    for player, rack in enumerate(racks if game.rules.end == "going out" else ()):
        left = sum(game.tile_set.points(rack))
        totals[player] -= left
        totals[1 - player] += 0 if racks[1 - player] else left
    return Played(totals, turns)
