"""The endgame's search agrees with a plain minimax, goes on where it stopped, and refuses what is no endgame."""

import json
import random

import pytest

from solver import InputError, Lexicon, find_moves, solve_endgame
from solver.board.game import game_of
from solver.board.grid import Tile, empty_grid
from solver.board.leave_values import VALUES
from solver.board.premiums import premiums_of
from solver.endgame.searches import Endgames, Standing
from solver.tiles.letters import without
from solver.tiles.tiling import PLAIN
from tests import brute_force
from tests.board.test_moves import WINDY
from tests.endgame.games import turns_of
from tools.self_play import play

SIZE = 5


def small_endgame(seed, tiles):
    """Return a game, a position and its spread by minimax. The Q fits in none of the few words, so it is stuck."""
    chance = random.Random(f"{seed} {tiles}")
    words = {"".join(chance.choices("abez", k=chance.choice([2, 2, 2, 3, 3, 4]))) for _ in range(11)}
    premiums = ["".join(chance.choices(".....dtDT", k=SIZE)) for _ in range(SIZE)]
    board = {
        (2, at + 1): chance.choice([letter, letter.upper()]) for at, letter in enumerate(chance.choice(sorted(words)))
    }
    racks = ["".join(sorted(chance.choices("aaabbbeeezzq?", k=size))) for size in chance.sample([1, 2, 2, 3, 3], 2)]
    game = game_of(Lexicon(words, language="en"), tiles)._replace(premiums=premiums_of(*premiums))
    grid = empty_grid(SIZE).with_tiles(
        Tile(row * SIZE + at, tile.lower(), tile.islower()) for (row, at), tile in board.items()
    )
    passes = seed % brute_force.RULES[tiles].passes_to_end
    standing = Standing(grid, *racks, game.rules.end_rule.turns_left(passes, 0))
    return game, standing, brute_force.endgame(words, board, *racks, premiums, tiles, passes)


def spread_of_line(game, standing, turns):
    """Return the spread that some turns gain, and assert that they are legal and end the game."""
    grid, *racks, turns_left = standing
    rules = brute_force.RULES[game.name]
    has_leftovers = not rules.has_last_turns
    spread = 0
    is_over = False
    for number, placed in enumerate(turns):
        assert not is_over
        sign = (-1) ** number
        tiles = placed.tiles(grid) if placed else []
        if placed:
            after = grid.with_tiles(tiles)
            assert all(game.has_word(after, word.squares) for word in game.formed(after, tiles, placed.down))
            spread += sign * game.score(grid, tiles, placed.down)
            grid = after
        left = without(racks[0], "".join("?" if tile.is_blank else tile.letter for tile in tiles))
        turns_left = rules.passes_to_end if placed and has_leftovers else turns_left - 1
        is_over = not turns_left or (has_leftovers and not left)
        if is_over and has_leftovers:
            own, others = (sum(game.tile_set.points(rack)) for rack in (left, racks[1]))
            spread += sign * (others - own if left else 2 * others)
        racks = [racks[1], left]
    assert is_over
    return spread


@pytest.mark.parametrize("tiles", brute_force.RULES)
@pytest.mark.parametrize("seed", range(12))
def test_what_is_proven_agrees_with_minimax_and_every_line_gives_its_spread(seed, tiles):
    game, standing, expected = small_endgame(seed, tiles)
    endgames = Endgames()
    for budget in (0, 100, 200, 400, 800, 1_600, 100_000):
        outcome = endgames.outcome(game, standing, budget)
        assert outcome.spread == spread_of_line(game, standing, outcome.turns)
        assert outcome.spread == expected or not outcome.proven
    assert outcome.proven


@pytest.fixture(scope="module")
def last_turns():
    return [turn for turn in play(1, [VALUES["scrabble"]] * 2).turns if not turn.bag]


def test_going_on_gives_what_a_new_search_does(lexicon):
    turn = next(turn for turn in turns_of(1) if not turn.bag)
    request = lexicon, turn.rack, turn.grid.rows(PLAIN)
    searches = Endgames()
    steps = []
    for budget in (0, 4_000, 4_001, 9_000, 6_000, 14_000):
        resumed, new = (solve_endgame(*request, budget=budget, searches=kept) for kept in (searches, None))
        assert (tuple(resumed), resumed.steps) == (tuple(new), new.steps)
        steps.append(new.steps)
    assert len(set(steps)) > 3


def test_a_refused_word_is_played_by_neither(lexicon, last_turns):
    request = lexicon, last_turns[-1].rack, last_turns[-1].grid.rows(PLAIN)
    searches = Endgames()
    word = solve_endgame(*request, searches=searches).line[0].word.lower()
    assert word not in [move.word.lower() for move in solve_endgame(*request, refused=[word], searches=searches).line]


def test_crossplay_has_one_more_turn_each_or_only_this_one(lexicon):
    turn = play(1, [VALUES["crossplay"]] * 2, "crossplay").turns[-2]
    request = {"letters": turn.rack, "grid": turn.grid.rows(PLAIN), "tiles": "crossplay"}
    both, last = solve_endgame(lexicon, **request), solve_endgame(lexicon, **request, last_turn=True)
    assert (len(both.line), both.spread) == (2, both.line[0].score - both.line[1].score)
    assert (len(last.line), last.spread, last.proven) == (1, find_moves(lexicon, **request).moves[0].score, True)


def test_what_is_no_endgame_is_refused_with_the_count_and_the_cause(lexicon, last_turns):
    rack, rows = last_turns[0].rack, last_turns[0].grid.rows(PLAIN)
    other = solve_endgame(lexicon, rack, rows, budget=0).other
    for request, message in [
        ({"letters": "retains", "grid": WINDY}, "88 tiles are unseen.*leaves 81 in it"),
        ({"letters": "cat", "grid": WINDY}, "only 3.*85 too many"),
        ({"letters": "zz", "grid": rows}, "do not add up.*Z tiles, and the bag has 1"),
        ({"letters": "", "grid": rows}, "rack is empty"),
        ({"letters": "a", "tiles": "wwf-small"}, "is not known"),
    ]:
        with pytest.raises(InputError, match=message):
            solve_endgame(lexicon, **request)
    assert sorted(other) == sorted(last_turns[1].rack)


def test_the_command(unjumble, ask, tmp_path, last_turns):
    rack, rows = last_turns[-1].rack, last_turns[-1].grid.rows(PLAIN)
    (tmp_path / "board.txt").write_text("\n".join(rows))
    reply = json.loads(unjumble("endgame", rack, "--grid", "board.txt", "--json").stdout)
    assert reply == ask("endgame", letters=rack, grid=rows)
    assert f"{reply['spread']:+}. That is proven." in unjumble("endgame", rack, "--grid", "board.txt").stdout
