"""Plays seeded games between two players that always make their best move.

The leave values are fitted to such games, and the tests take real positions from them.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from solver import default_lexicon
from solver.board.best import Placed
from solver.board.game import Game, game_of
from solver.board.grid import Grid, empty_grid
from solver.board.leaves import LeaveWorth
from solver.board.position import Exchange, Position
from solver.board.state import new_game
from solver.english.knowledge import ENGLISH
from solver.lists.asset import decode_words
from solver.tiles.games import GAMES
from solver.tiles.rack import Rack
from solver.words.allowed import allowed_words
from tools.packages import LISTS

BY_EQUITY: Literal["equity"] = "equity"
Strategy = Mapping[str, float] | Literal["equity"] | None
"""How a player ranks moves: by a plain table of leave values, by the solver's own equity, or with None by score."""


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
def usual_game(name: str, language: str = "en") -> Game:
    """Return the game of that name, with the words that it usually allows, or in another language the site's list."""
    if language != "en":
        return game_of(decode_words((LISTS / f"{language}.json").read_bytes()), name)
    return game_of(allowed_words(default_lexicon(), ENGLISH, GAMES[name].usage, (), ()).lexicon, name)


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


def play(seed: int, players: Sequence[Strategy], name: str = "scrabble", language: str = "en") -> SelfPlayGame:
    """Play one game of that name between two players, and return it. The same seed gives the same game."""
    game = usual_game(name, language)
    state = new_game(game, seed)
    grid = empty_grid(game.size)
    vowels = game.lexicon.tiling.vowels
    worths = [LeaveWorth(player, vowels=vowels) if isinstance(player, Mapping) else None for player in players]
    turns = []
    while not state.is_over:
        before = SelfPlayTurn(grid, state.rack, score=0, leave="".join(sorted(state.rack)), bag=len(state.bag))
        position = Position(game, grid, Rack(state.rack))
        best = _best_turn(position, position.worth if players[state.mover] == BY_EQUITY else worths[state.mover])
        if isinstance(best, Placed):
            turns.append(before._replace(score=best.score, leave=best.leave))
            grid = grid.with_tiles(best.tiles(grid))
            state.play(best.score, best.leave)
        elif best or len(state.bag) >= game.tile_set.rack_size:
            # With no move, either player exchanges every tile if the bag allows it, and else passes.
            kept = best.leave if best else ""
            turns.append(before._replace(leave=kept))
            state.exchange(kept)
        else:
            turns.append(before)
            state.pass_turn()
    return SelfPlayGame(state.scores, turns)
