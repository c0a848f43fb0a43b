"""`find_moves` finds, scores and ranks every legal move, and says what looks wrong with a position."""

import json
import random
from itertools import product

import pytest

from solver import Lexicon, Solver, find_moves
from solver.board.leave_values import VALUES
from solver.tiles.games import GAMES
from solver.tiles.tiling import PLAIN
from tests import brute_force
from tools.self_play import play


def grid_of(*words):
    """Return the rows of a Scrabble board. Each word is a row, a column, whether it reads down, and its tiles."""
    board = {}
    for row, column, down, word in words:
        board |= {(row + at * down, column + at * (not down)): tile for at, tile in enumerate(word)}
    return rows_of(board)


def rows_of(board, size=GAMES["scrabble"].board_size):
    """Return the rows of a board that is given as a tile for each taken (row, column)."""
    return ["".join(board.get((row, column), ".") for column in range(size)) for row in range(size)]


WINDY = grid_of((7, 3, False, "WINDY"))
FEW = Solver(Lexicon(["windy", "we"]))


def random_position(chance, size, rack_size=GAMES["scrabble"].rack_size):
    """Return some made-up words, a board that has a few of them strewn on it, and a rack."""
    words = {
        "".join(chance.choices("aabez", k=chance.choice([2, 2, 3, 3, 4, 5, rack_size, rack_size + 1])))
        for _ in range(30)
    }
    board = {}
    for _ in range(chance.choice([0, 1, 3, 6])):
        row, column, down = chance.randrange(size), chance.randrange(size), chance.random() < 0.5
        for at, letter in enumerate(chance.choice(sorted(words))):
            square = row + at * down, column + at * (not down)
            if max(square) < size:
                board[square] = letter if at and chance.random() < 0.15 else letter.upper()
    if not any(map(str.isupper, board.values())):
        board = {square: tile.upper() for square, tile in board.items()}
    return words, board, "".join(chance.choices("aabez?", k=chance.choice([1, 3, rack_size, rack_size])))


@pytest.mark.parametrize("is_lopsided", [False, True])
@pytest.mark.parametrize("tiles", GAMES)
@pytest.mark.parametrize("seed", range(6))
def test_moves_agree_with_brute_force(seed, tiles, is_lopsided):
    chance = random.Random(f"{seed} {tiles} {is_lopsided}")
    size = GAMES[tiles].board_size
    words, board, rack = random_position(chance, size, GAMES[tiles].rack_size)
    lexicon = Lexicon(words, language="en")
    own = ["".join(chance.choices("....dtqDTQ", k=size)) for _ in range(size)] if is_lopsided else ()

    def found(**options):
        return find_moves(lexicon, rack, rows_of(board, size), tiles=tiles, premiums=own, **options)

    every = found(limit=None)
    grid = every.position.grid
    laid = [frozenset((divmod(tile.square, size), tile.letter) for tile in one.tiles(grid)) for one in every.placed]
    scores = [move.score for move in every.moves]
    assert dict(zip(laid, scores, strict=True)) == brute_force.moves(
        words, board, rack, own or GAMES[tiles].premiums, tiles
    )
    assert (every.total, scores) == (len(set(laid)), sorted(scores, reverse=True))
    assert scores == [every.position.game.score(grid, one.tiles(grid), one.down) for one in every.placed]
    for sort in ("score", "equity"):
        offset, limit = chance.randrange(4), chance.choice([1, 5, 20])
        assert found(sort=sort, offset=offset, limit=limit).moves == found(sort=sort, limit=None).moves[offset:][:limit]


@pytest.mark.parametrize("seed", range(3))
def test_the_best_few_of_a_real_game_are_the_top_of_them_all(lexicon, seed):
    for turn in play(seed, [VALUES["scrabble"], None]).turns[2::4]:
        rack = turn.rack[:-1] + "?" if seed else turn.rack
        for sort in ("score", "equity"):
            every, few = (find_moves(lexicon, rack, turn.grid.rows(PLAIN), sort=sort, limit=n) for n in (None, 12))
            ranks = [getattr(move, sort) for move in every.moves]
            assert (few.moves, few.total, ranks) == (every.moves[:12], len(ranks), sorted(ranks, reverse=True))


def test_an_opening(ask):
    reply = ask("moves", letters="dinnvwy", limit=1)
    assert {key: reply["moves"][0][key] for key in ("at", "word", "score", "leave")} == {
        "at": "8D",
        "word": "WINDY",
        "score": 32,
        "leave": "nv",
    }
    assert (reply["bag"], sum(reply["unseen"].values()), reply["unseen"]["n"], "y" in reply["unseen"]) == (
        86,
        93,
        4,
        True,
    )


EMPTY_CGP = "/".join(["15"] * 15)


@pytest.mark.parametrize(
    "fields", [{"rack": "cat"}, {"letters": None}, {"grid": WINDY}, {"grid": f"{EMPTY_CGP} / 0/0 0"}]
)
def test_a_request_that_gives_no_rack_is_refused(ask, fields):
    error = ask("moves", **fields)["error"]
    assert error == {"field": "letters", "message": "The request has no letters.", "code": "missing"}


def test_a_rack_may_be_empty_or_come_from_a_cgp_line(ask):
    assert ask("moves", letters="")["total"] == ask("moves", letters="", grid=WINDY)["total"] == 0
    assert ask("moves", grid=f"{EMPTY_CGP} CAT/ 0/0 0")["moves"] == ask("moves", letters="cat")["moves"] != []


def test_a_blank_goes_where_it_loses_least(ask):
    moves = ask("moves", letters="pia?z", limit="all")["moves"]
    assert {(move["at"], move["word"]) for move in moves if move["word"].upper() == "PIZZA"} >= {("8H", "PIZzA")}
    with_premium = ask("moves", letters="ze?", grid=grid_of((7, 7, False, "A"), (0, 0, False, "FI")), limit="all")
    assert [move["word"] for move in with_premium["moves"] if move["word"].upper() == "FIZZ"] == ["FIzZ"]


def test_a_moves_parts_add_up(ask):
    [move] = ask("moves", letters="adeegil", grid=WINDY, through="C7", parts=True, limit=1)["moves"]
    assert sum(word["score"] for word in move["words"]) + move["bonus"] == move["score"]
    assert (6 * 15 + 2 in move["words"][0]["squares"], move["words"][0]["word"]) == (True, move["word"])


@pytest.mark.parametrize("square", ["H8", "8I", "e7"])
def test_moves_through_a_square(lexicon, square):
    every, some = (find_moves(lexicon, "aest", WINDY, through=name, limit=None) for name in ("", square))
    number = {"H8": 112, "8I": 113, "e7": 94}[square]
    grid, game = every.position.grid, every.position.game

    def covers(placed):
        tiles = placed.tiles(grid)
        words = game.formed(grid.with_tiles(tiles), tiles, placed.down)
        return any(number in word.squares for word in (words if len(tiles) == 1 else words[:1]))

    assert some.placed == list(filter(covers, every.placed))


def test_one_tile_is_the_same_move_through_either_of_its_words(ask):
    grid = grid_of((7, 7, False, "AT"), (8, 8, False, "O"))
    best = ask("moves", letters="h", grid=grid, through="H8")["moves"][0]
    assert (best["at"], best["word"]) == ("9H", "HO")


def test_a_word_that_touches_nothing_is_warned_of(ask):
    grid = grid_of((0, 14, True, "QUIZZES"), (7, 7, False, "AT"), (1, 0, False, "BE"))
    reply = ask("moves", letters="s", grid=grid, parts=True)
    assert [warning.partition(" touches no other word.")[0] for warning in reply["warnings"][1:]] == [
        "QUIZZES at O1",
        "BE at 2A",
    ]
    assert (sum(len(one["squares"]) for one in reply["adrift"]), ask("moves", letters="s", grid=WINDY)["warnings"]) == (
        9,
        [],
    )


def test_equity_keeps_the_blank_and_exchanges_a_hopeless_rack(ask):
    by_score, by_equity = (ask("moves", letters="?dinvwy", sort=sort)["moves"][0] for sort in ("score", "equity"))
    assert ("?" in by_score["leave"], "?" in by_equity["leave"]) == (False, True)
    assert ask("moves", letters="retains")["exchange"] is None
    exchange = ask("moves", letters="uuuiiis")["exchange"]
    assert ("s" in exchange["leave"], sorted(exchange["tiles"] + exchange["leave"])) == (True, sorted("uuuiiis"))


def test_with_the_bag_empty_tiles_kept_count_against_the_player(ask):
    last = next(turn for turn in play(1, [VALUES["scrabble"]] * 2).turns if not turn.bag)
    reply = ask("moves", letters=last.rack, grid=last.grid.rows(PLAIN), sort="equity", limit="all")
    assert (reply["bag"], reply["exchange"], reply["total"] > 0) == (0, None, True)
    assert all(move["equity"] < move["score"] for move in reply["moves"] if move["leave"])


def test_a_set_with_no_leave_values_orders_by_score_and_says_so(ask):
    reply = ask("moves", letters="?sjvvuk", sort="equity", tiles="wwf-small")
    assert reply["moves"] == ask("moves", letters="?sjvvuk", tiles="wwf-small")["moves"]
    assert "ordered by score" in reply["note"]


@pytest.mark.parametrize("tiles", ["scrabble", "wwf", "wordfeud", "crossplay", "super"])
def test_the_games_that_have_been_fitted_rank_by_their_leave_values(ask, tiles):
    reply = ask("moves", letters="?dinvwy", sort="equity", tiles=tiles)
    assert ("note" in reply, "?" in reply["moves"][0]["leave"]) == (False, True)


def test_tiles_left_cost_nothing_at_the_end_of_crossplay(ask):
    turns = play(1, [VALUES["crossplay"]] * 2, "crossplay").turns
    assert [bool(turn.bag) for turn in turns[-3:]] == [True, False, False]
    moves = ask("moves", letters=turns[-2].rack, grid=turns[-2].grid.rows(PLAIN), tiles="crossplay")["moves"]
    assert [move["equity"] for move in moves] == [move["score"] for move in moves] != []


def test_words_with_friends_exchanges_no_more_than_a_small_bag_has(lexicon):
    turn = next(turn for turn in play(2, [VALUES["wwf"]] * 2, "wwf").turns if 0 < turn.bag < 7)
    position = find_moves(lexicon, "uuuvvww", turn.grid.rows(PLAIN), tiles="wwf").position
    assert 0 < len(position.better_exchange([]).tiles) <= position.bag < 7


def test_stray_words_and_spare_tiles_are_allowed_and_named(ask):
    reply = ask("moves", letters="zs", grid=grid_of((7, 7, True, "ZQa")))
    assert reply["not_in_list"] == [{"at": "H8", "word": "ZQa", "squares": [112, 127, 142]}]
    assert reply["warnings"] == ["The board and the rack have 2 Z tiles, and the bag has 1. Is one a blank?"]
    assert reply["total"] > 0


def test_moves_that_make_an_offensive_word_either_way_can_be_hidden(ask):
    every, polite = (
        ask("moves", letters="so", grid=grid_of((7, 7, False, "HIT")), limit="all", parts=True, offensive=on)
        for on in (True, False)
    )
    rude = [move for move in every["moves"] if any(word["word"] in ("SHIT", "HOS") for word in move["words"])]
    assert (len(rude), polite["hidden"]) == (4, 4)
    assert polite["moves"] == [move for move in every["moves"] if move not in rude]


@pytest.mark.parametrize("sort", ["score", "equity"])
def test_it_is_said_exactly_when_the_best_move_is_hidden(ask, sort):
    said = set()
    for rack, grid in product(("so", "seat", "os?", "shit", "fuck"), ([], grid_of((7, 7, False, "HIT")))):
        search = {"letters": rack, "grid": grid, "sort": sort}
        every, polite = (ask("moves", **search, offensive=on) for on in (True, False))
        said.add(is_hidden := polite.get("hides_best", False))
        best, best_shown = (max((move[sort] for move in one["moves"]), default=-99) for one in (every, polite))
        assert is_hidden == (best > best_shown), rack
        assert "hides_best" not in every
    assert said == {True, False}


def test_a_review_says_when_a_better_move_is_hidden_unless_it_was_played(ask):
    def is_said(play):
        return "hides_best" in ask("game", gcg=f">a: FUCKVVW {play} +1 1", offensive=False)["turns"][0]

    assert (is_said("8H CU"), is_said("8H FUCK")) == (True, False)


def test_spanish_tiles_take_one_square():
    solver = Solver(Lexicon(["churro", "churros", "año"], language="es"))
    request = {
        "op": "moves",
        "letters": "?aoñ",
        "grid": grid_of((7, 7, False, ["[CH]", "U", "[rr]", "O"])),
        "parts": True,
    }
    reply = json.loads(solver.handle(json.dumps(request)))
    assert [(move["at"], move["word"], move["score"]) for move in reply["moves"]][:2] == [
        ("K6", "AÑO", 10),
        ("8H", "[CH]U[rr]Os", 7),
    ]
    assert (reply["grid"], reply["unseen"]["rr"], "ch" in reply["unseen"]) == (request["grid"], 1, False)
