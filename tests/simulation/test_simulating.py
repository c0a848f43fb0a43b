"""Test `simulate`: that it is repeatable, what it refuses, and that what it says of a position is true."""

import json
import re

import pytest

from solver import InputError, Lexicon, Solver, find_moves, simulate
from solver.board.grid import square_name
from solver.board.leave_values import VALUES
from solver.tiles.games import GAMES
from solver.tiles.tiling import PLAIN
from tests.board.test_moves import grid_of
from tools.self_play import play

TRAIN = grid_of((7, 5, False, "TRAIN"))
QUICK = 4_000


def position_of(seed, tiles="scrabble", fewest=8, most=100):
    """Return the fields of a position from self-play, whose bag has a count of tiles between these."""
    turns = [turn for turn in play(seed, [VALUES[tiles]] * 2, tiles).turns if fewest <= turn.bag <= most]
    turn = turns[seed * 5 % len(turns)]
    fields = {"letters": turn.rack, "grid": turn.grid.rows(PLAIN), "as_written": True}
    return fields | {"tiles": tiles, "usage": GAMES[tiles].usage}


def test_slices_and_a_larger_budget_give_just_what_one_request_does(lexicon):
    request = {"op": "simulate", **position_of(1), "scores": [120, 150]}

    def asker():
        solver = Solver(lexicon)
        return lambda **fields: json.loads(solver.handle(json.dumps(request | fields)))

    small, large = asker()(budget=QUICK), asker()(budget=3 * QUICK)
    ask = asker()
    slices = [ask(budget=QUICK, slice=300)]
    while slices[-1].get("unfinished"):
        slices.append(ask(budget=QUICK, slice=300))
    assert (len(slices) > 3, slices[-1]) == (True, small)
    # It goes on from where it was, so its next slice already has more steps than the last budget.
    assert ask(budget=3 * QUICK, slice=1)["steps"] > small["steps"]
    assert (ask(budget=3 * QUICK), ask(budget=QUICK)) == (large, small)
    assert small != large


def test_the_order_of_the_rack_changes_nothing(ask):
    replies = [ask("simulate", letters=rack, grid=TRAIN, budget=QUICK) for rack in ("deiorxz", "ZXROIED")]
    assert replies[0] == replies[1]


@pytest.mark.parametrize("tiles", VALUES)
def test_its_turns_are_legal_and_in_the_order_of_their_chances(ask, tiles):
    fields = position_of(2, tiles)
    moves = ask("simulate", **fields, budget=QUICK)["moves"]
    listed = ask("moves", **fields, limit="all")["moves"]
    assert all({key: move[key] for key in listed[0]} in listed for move in moves if move["at"])
    chances = [move["chance"] for move in moves]
    assert (chances, 0 <= chances[-1] < chances[0] <= 1) == (sorted(chances, reverse=True), True)


def test_the_chance_follows_the_lead(lexicon):
    fields = position_of(3, most=40)
    chances = [
        simulate(lexicon, **fields, scores=[300 + lead, 300], budget=QUICK).moves[0].chance
        for lead in (-300, -40, 0, 300)
    ]
    assert (chances, chances[0] < 0.03, chances[-1] > 0.99) == (sorted(set(chances)), True, True)
    assert simulate(lexicon, **fields, budget=QUICK).moves[0].chance == chances[2]


def test_an_exchange_is_a_row(ask):
    [first, *_] = ask("simulate", letters="iiuuvvw", grid=TRAIN, budget=2 * QUICK)["moves"]
    assert (first["at"], first["word"], first["score"]) == ("", "", 0)
    assert sorted(first["exchange"] + first["leave"]) == sorted("iiuuvvw")


def test_with_few_tiles_in_the_bag_it_plays_to_the_end(lexicon):
    fields = position_of(4, fewest=1, most=7)
    # Only a game that has been played out can be quite lost or quite won at so small a lead.
    behind, ahead = (simulate(lexicon, **fields, scores=[400 + lead, 400], budget=QUICK) for lead in (-220, 220))
    assert (behind.moves[0].chance, ahead.moves[0].chance) == (0, 1)


def test_it_keeps_to_the_players_words(ask):
    best = ask("simulate", letters="deiorxz", grid=TRAIN, budget=0)["moves"][0]["word"]
    refused = ask("simulate", letters="deiorxz", grid=TRAIN, budget=0, refused=[best.lower()])["moves"]
    assert best not in [move["word"] for move in refused]
    accepted = ask("simulate", letters="deiorxz", grid=TRAIN, budget=0, accepted=["zorxiden"])["moves"]
    assert "ZORXIDEN" in [move["word"] for move in accepted]


def test_a_language_with_no_leave_values():
    words = Lexicon(["ja", "je", "de", "en", "den", "eden", "jade", "na"], language="pl")
    assert simulate(words, "adeenjź", budget=500).moves[0].word in ("JADE", "JA", "JE")


def test_a_played_move_is_simulated_to_the_last_however_poor(ask):
    moves = ask("simulate", letters="deiorxz", grid=TRAIN, played="F8 TOE", budget=2 * QUICK)["moves"]
    [played] = [move for move in moves if move.get("played")]
    assert (played["word"], played["score"], played["trials"]) == ("TOE", 5, moves[0]["trials"])
    assert played["chance"] < moves[0]["chance"] - 0.05


@pytest.mark.parametrize(
    ("fields", "field", "said"),
    [
        ({"letters": ""}, "letters", "no letters"),
        ({"tiles": "wwf-small", "grid": []}, "tiles", "not known"),
        ({"scores": [1]}, "scores", "two scores"),
        ({"scores": [10**6, 0]}, "scores", "99,999"),
        ({"budget": 10**7}, "budget", "1,024,000"),
        ({"played": "TOE"}, "played", "a square and a word"),
        ({"played": "F8 DOE"}, "played", "does not fit"),
        ({"played": "F8 TEA"}, "played", "this rack"),
        ({"played": "O14 DOE"}, "played", "off the board"),
    ],
)
def test_what_it_refuses(ask, fields, field, said):
    error = ask("simulate", **{"letters": "deiorxz", "grid": TRAIN} | fields)["error"]
    assert (error["field"], said in error["message"]) == (field, True)


def test_with_the_bag_empty_it_names_endgame(lexicon):
    with pytest.raises(InputError, match="endgame"):
        simulate(lexicon, **position_of(1, fewest=0, most=0))


def short_plays_over(lexicon, fields, grid, square):
    """Return how many plays of up to five tiles could cover a square, by the finder of moves."""
    position = find_moves(lexicon, **fields | {"letters": "?????", "grid": grid}, limit=0).position
    return sum(span.words.bit_count() for span in position.spans(square))


def check_reason(lexicon, fields, simulation, move):
    """Assert that a move's reason is true, and return its first two words."""
    position = simulation.position
    grid = position.grid

    def rows_after(turn):
        return grid.with_tiles(turn.placed.tiles(grid) if turn.placed else []).rows(PLAIN)

    laid = [tile.square for tile in move.placed.tiles(grid)] if move.placed else []
    if named := re.fullmatch(r"(.+) the (triple|quadruple) word at (\w+)(?: shut, unlike (\w+))?", move.why):
        verb, premium, name, other_word = named.groups()
        assert (square_name(move.spot, True, grid.size), grid.letters[move.spot]) == (name, ".")
        assert "".join(GAMES[fields["tiles"]].premiums)[move.spot] == premium[0].upper()
        assert (move.spot in laid) == (verb == "Takes")
        before, after = (
            short_plays_over(lexicon, fields, rows, move.spot) for rows in (fields["grid"], rows_after(move))
        )
        if other_word:
            others = [other for other in simulation.moves if other.word.upper() == other_word]
            opened = max(short_plays_over(lexicon, fields, rows_after(other), move.spot) for other in others)
            assert (before, after, opened >= 10) == (0, 0, True)
            return "Keeps shut"
        assert {"Opens": not before and after >= 10, "Blocks": before >= 10 and not after, "Takes": True}[verb]
        return verb
    top_score = find_moves(lexicon, **fields, limit=1).moves[0].score
    truths = {
        "": True,
        "Plays all your tiles": len(laid) == 7,
        "Keeps the blank": "?" in move.leave,
        "Spends the blank": move.leave.count("?") < fields["letters"].count("?"),
        "Keeps the Q": "q" in move.leave,
        "Gets rid of the Q": "q" in fields["letters"] and "q" not in move.leave,
        "Scores the most": move.score == top_score,
        f"Keeps better tiles: {move.leave.upper()}": any(
            other.equity - other.score < move.equity - move.score - 3.9 for other in simulation.moves
        ),
        "Leaves them weaker replies": len(simulation.moves) > 1,
    }
    assert (truths[move.why], move.spot) == (True, None), move
    return move.why.split(":")[0]


def test_every_reason_is_true_of_its_position(lexicon):
    kinds = set()
    for seed in range(36):
        fields = position_of(seed % 6, ["scrabble", "wwf"][seed // 18], fewest=8 + seed % 18 * 3)
        simulation = simulate(lexicon, **fields, budget=0)
        kinds |= {check_reason(lexicon, fields, simulation, move) for move in simulation.moves[:6]}
    assert kinds >= {"Opens", "Keeps shut", "Takes", "Plays all your tiles", "Keeps better tiles", "Scores the most"}


def test_the_command(unjumble, ask, tmp_path):
    (tmp_path / "board.txt").write_text("\n".join(TRAIN))
    wanted = ask("simulate", letters="deiorxz", grid=TRAIN, scores=[0, 12], budget=500)
    command = "simulate", "deiorxz", "--grid", "board.txt", "--budget", "500"
    for scores in (["0", "12"], ["0,12"]):
        assert json.loads(unjumble(*command, "--json", "--scores", *scores).stdout) == wanted
    assert f"{wanted['moves'][0]['chance']:.1%}" in unjumble(*command, "--scores", "0", "12").stdout


def test_a_review_has_the_chance_after_each_play(ask):
    record = ">Ann: DINNVWY 8D WINDY +32 32\n>Bob: ADEEGIL 7C GALE +16 16\n>Ann: AEJNOSV E3 JAVE..N +34 66"
    first, second, third = (turn["chance"] for turn in ask("game", gcg=record)["turns"])
    assert (0.45 < first < 0.6, second < 0.5, third > first) == (True, True, True)
