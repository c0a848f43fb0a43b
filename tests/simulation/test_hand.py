"""Test the simulation's parts: its search for the best turn, the worth of leaves, and a game's state."""

import random
from collections import Counter
from itertools import combinations

import pytest

from solver.board.counting import unseen_tiles
from solver.board.fitted import fitted_for
from solver.board.grid import empty_grid
from solver.board.leave_values import VALUES
from solver.board.leaves import LeaveWorth, worth_at_the_end
from solver.board.pool import worth_with_pool
from solver.board.position import Position
from solver.board.state import GameState, new_game
from solver.simulation.hand import Hand
from solver.simulation.slots import Boards
from solver.tiles.rack import Rack
from tools.self_play import usual_game


@pytest.mark.parametrize("name", VALUES)
def test_hands_agree_with_the_list_of_moves_through_a_whole_game(name):
    game = usual_game(name)
    chance = random.Random(name)
    worth = LeaveWorth(VALUES[name])
    grid = empty_grid(game.size)
    boards = Boards(game, grid)
    board = boards.first
    # These last from board to board, with all that they remember of earlier ones.
    hands = {rack: Hand(boards, rack, worth) for rack in ("?aeinrs", "qvvwuio", "??zjx", "e")}
    for _ in range(12):
        rack = "".join(chance.sample("aaeeeiioousstrnldgcmpbfhyk?", 7))
        for held, hand in [*hands.items(), (rack, Hand(boards, rack, worth))]:
            position = Position(game, grid, Rack(held))
            position.worth = worth
            listed = position.best(position.spans(), 1, by_equity=True)
            move, leave, equity = hand.best_turn(board, 0)
            assert bool(move) == bool(listed), (grid, held)
            if move:
                assert equity == pytest.approx(position.equity(listed[0].score, listed[0].leave), abs=0.051)
                assert (
                    move.score
                    == game.score(grid, move.tiles(grid), move.down)
                    == pytest.approx(equity - worth[leave], abs=0.051)
                )
                assert not position.lacking(move)
        if move:
            board = boards.after(board, move)
            grid = grid.with_tiles(move.tiles(grid))
        if chance.random() < 0.3:
            boards.keep_only([board])


def test_a_hand_exchanges_only_as_many_tiles_as_it_may():
    game = usual_game("scrabble")
    boards = Boards(game, empty_grid(15))
    hand = Hand(boards, "qvvwwjc", LeaveWorth(VALUES["scrabble"]))
    assert [len(hand.best_turn(boards.first, most).leave) for most in (0, 1, 2)] == [7, 6, 5]


@pytest.mark.parametrize("seed", range(10))
def test_every_leave_at_once_is_worth_what_each_is_alone(seed):
    chance = random.Random(seed)
    rack = "".join(sorted(chance.choices("??aeeiioqrsstuz", k=chance.randint(1, 7))))
    for worth in (LeaveWorth(VALUES["wwf"]), worth_at_the_end(usual_game("scrabble"))):
        leaves, worths = worth.every_leave(rack)
        assert sorted(leaves) == sorted("".join(tiles) for size in range(8) for tiles in combinations(rack, size))
        assert worths == pytest.approx([worth[leave] for leave in leaves], abs=0.051)


@pytest.mark.parametrize("name", VALUES)
def test_the_fitted_values_have_what_every_player_knows(name):
    worth = LeaveWorth(VALUES[name])
    assert worth["?"] > worth["s"] > worth[""] > worth["v"]
    assert worth["qu"] > worth["q"] + worth["u"] + 5
    assert min(worth["aeinrt"], worth["ers"]) > 0 > worth["ii"] > worth["iiuu"]


def test_a_leave_is_worth_more_if_the_pool_has_what_it_needs():
    game = usual_game("scrabble")
    whole = unseen_tiles(game, empty_grid(15), "")
    plain = LeaveWorth(VALUES["scrabble"])
    usual = worth_with_pool(fitted_for(game), whole, "")
    assert [usual[leave] for leave in ("?", "aeo", "nrt")] == [plain[leave] for leave in ("?", "aeo", "nrt")]
    few_vowels = worth_with_pool(fitted_for(game), whole | dict.fromkeys("aeiou", 2), "")
    assert (few_vowels["aeo"] > plain["aeo"] + 3, few_vowels["nrt"] < plain["nrt"]) == (True, True)
    assert worth_with_pool(fitted_for(game), whole | {"u": 0}, "")["q"] < plain["q"]


@pytest.mark.parametrize("seed", range(12))
def test_a_game_loses_no_tile_and_comes_to_an_end(seed):
    chance = random.Random(seed)
    game = usual_game(list(VALUES)[seed % len(VALUES)])
    state = new_game(game, seed)
    played = Counter()
    totals = [0, 0]
    while not state.is_over:
        kept = "".join(chance.sample(state.rack, chance.randrange(len(state.rack))))
        if state.may_exchange and len(state.bag) >= 7 and chance.random() < 0.2:
            state.exchange(kept)
        else:
            played += Counter(state.rack) - Counter(kept)
            totals[state.mover] += 10
            state.play(10, kept)
        assert played + Counter(state.bag) + Counter("".join(state.racks)) == unseen_tiles(
            game, empty_grid(game.size), ""
        )
    changes = game.rules.end_rule.leftover_scores(game.tile_set, *state.racks)
    assert (state.bag, state.scores) == ([], [totals[0] + changes[0], totals[1] + changes[1]])


@pytest.mark.parametrize(("name", "passes"), [("scrabble", 2), ("wwf", 3)])
def test_passes_end_a_game(name, passes):
    state = GameState(usual_game(name), list("aaaaaaaeee"), random.Random(0), rack="qz", lead=30)
    for _ in range(passes):
        assert not state.is_over
        state.pass_turn()
    assert (state.is_over, state.scores) == (True, [10, -7])
