"""How a game ends: by passes, by last turns, or by going out."""

import json

import pytest

from solver import Lexicon, Solver, solve_endgame
from solver.tiles.tiling import PLAIN
from tests import brute_force
from tests.endgame.games import NAMES, record_of, turns_of

# With these words no tile can be played.
STUCK = Lexicon(["zzzzzzzzz"], language="en")


def last_position(tiles):
    """Return the fields of a request about the last turn of a seeded game."""
    turn = turns_of(1, tiles)[-1]
    return {"letters": turn.rack, "grid": turn.grid.rows(PLAIN), "tiles": tiles}


def points(rack, tiles):
    return sum(brute_force.VALUES[tiles][brute_force.ALPHABET.index(tile)] for tile in rack if tile != "?")


def with_tiles_put_down(rows, rack):
    """Return the rows with a rack's tiles on the first empty squares, so that they are no longer unseen."""
    squares = "".join(rows)
    for tile in rack:
        squares = squares.replace(".", "e" if tile == "?" else tile.upper(), 1)
    return [squares[start : start + len(rows)] for start in range(0, len(squares), len(rows))]


@pytest.mark.parametrize(("tiles", "to_end"), [("scrabble", 2), ("wwf", 3), ("wordfeud", 3), ("crossplay", 2)])
def test_a_game_ends_on_its_own_number_of_passes(ask, tiles, to_end):
    request = last_position(tiles)
    for passes in range(to_end):
        assert [move.word for move in solve_endgame(STUCK, **request, passes=passes).line] == [""] * (to_end - passes)
    error = ask("endgame", **request, passes=to_end)["error"]
    assert (error["field"], f"ends after {to_end} passes" in error["message"]) == ("passes", True)
    assert ask("info")["games"][tiles]["passes_to_end"] == to_end


def test_after_the_last_pass_each_loses_their_own_tiles(ask):
    request = last_position("wwf") | {"may_be_over": True}
    assert "over" not in ask("endgame", **request, passes=2)
    reply = ask("endgame", **request, passes=3)
    own, other = points(request["letters"], "wwf"), points(reply["other"], "wwf")
    assert (reply["over"], reply["leftovers"], reply["spread"]) == (True, [-own, -other], other - own)
    assert (reply["proven"], reply["line"], reply["steps"]) == (True, [], 0)


def test_the_player_who_went_out_gains_what_the_other_loses(ask):
    request = last_position("scrabble")
    request["grid"] = with_tiles_put_down(request["grid"], ask("endgame", **request)["other"])
    own = points(request["letters"], "scrabble")
    reply = ask("endgame", **request, may_be_over=True)
    assert (reply["over"], reply["leftovers"], reply["spread"], reply["other"]) == (True, [-own, own], -2 * own, "")
    assert "has gone out" in ask("endgame", **request)["error"]["message"]
    assert ask("endgame", **request | {"letters": ""}, may_be_over=True)["error"]["code"] == "missing"


def test_turns_taken_matter_only_in_crossplay(ask):
    request = last_position("crossplay")
    assert (
        ask("endgame", **request, turns_taken=1)
        == ask("endgame", **request, last_turn=True)
        != ask("endgame", **request)
    )
    assert ask("endgame", **request, turns_taken=2)["error"]["field"] == "turns_taken"
    assert ask("endgame", **request, turns_taken=3, may_be_over=True)["leftovers"] == [0, 0]
    assert ask("endgame", **last_position("scrabble"), turns_taken=5) == ask("endgame", **last_position("scrabble"))


def test_in_crossplay_a_player_with_no_tiles_passes(ask):
    request = last_position("crossplay")
    request |= {"letters": "", "grid": with_tiles_put_down(request["grid"], request["letters"])}
    both, last, over = (ask("endgame", **request, may_be_over=True, turns_taken=turns) for turns in range(3))
    assert (both["line"][0]["word"], both["spread"]) == ("", -both["line"][1]["score"])
    assert ([turn["word"] for turn in last["line"]], last["spread"], over["over"]) == ([""], 0, True)
    assert ask("endgame", **request)["error"]["code"] == "missing"


def test_the_command_takes_passes(unjumble, tmp_path):
    request = last_position("scrabble")
    (tmp_path / "board.txt").write_text("\n".join(request["grid"]))
    assert "game is over" in unjumble("endgame", request["letters"], "--grid", "board.txt", "--passes", 2).stderr


@pytest.mark.parametrize(("tiles", "to_end"), [("scrabble", 2), ("wordfeud", 3)])
def test_a_review_counts_the_passes_before_a_turn(lexicon, ask, tiles, to_end):
    request = last_position(tiles)
    first = len(turns_of(1, tiles)) - 1
    racks = request["letters"], ask("endgame", **request)["other"]
    passes = [f">{NAMES[(first + number) % 2]}: {racks[number % 2].upper()} - +0" for number in range(to_end)]
    review = {"op": "game", "gcg": "\n".join([record_of(1, tiles), *passes]), "tiles": tiles}
    *earlier, last = json.loads(Solver(lexicon).handle(json.dumps(review)))["turns"][-1]["after"]
    own, other = racks[(to_end - 1) % 2], racks[to_end % 2]
    assert last["endgame"]["played"] == points(other, tiles) - points(own, tiles)
    assert earlier[-1]["endgame"]["played"] == -last["endgame"]["best"]
