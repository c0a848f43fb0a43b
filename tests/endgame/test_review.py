"""How a review judges each turn of a record, and sums up each player."""

import pickle

import pytest

from solver import find_moves, review_game, solve_endgame
from tests.endgame.games import NAMES, record_of, turns_of

OPENING = ">Ann: DINNVWY 8D WINDY +32\n"


def turns_in(ask, gcg, **fields):
    return ask("game", gcg=gcg, **fields)["turns"]


def test_a_withdrawn_play_gave_up_the_best_move(ask):
    [turn] = turns_in(ask, OPENING + ">Ann: DINNVWY -- -32")
    assert turn["gave_up"] == turn["best"]["equity"] > 20
    [known_in_part] = turns_in(ask, ">Ann: DINWY 8D WINDY +32\n>Ann: DINWY -- -32")
    assert (known_in_part["partial"], known_in_part["gave_up"]) == (True, 32)


@pytest.mark.parametrize("rack", ["DINWY", "", "DINWYV", "DINWY__"])
def test_a_rack_that_is_only_partly_known_is_not_judged(ask, rack):
    reply = ask("game", gcg=f">Ann: {rack} 8H WINDY +32")
    [turn], [player] = reply["turns"], reply["players"]
    assert (turn["partial"], turn["gave_up"], turn["best"], player["not_judged"]) == (True, 0, None, 1)


def test_exchanges_and_passes_are_judged_and_counted(ask):
    events = ">Bob: AEINRST -AE +0\n>Ann: UUUVVWW -UUVVWW +0\n>Bob: AEINRST - +0\n>Ann: UUUVVWW -3 +0\n>Bob: - +0"
    reply = ask("game", gcg=OPENING + events)
    wasteful, sound, passed, *unknown = reply["turns"][0]["after"]
    assert passed["gave_up"] == passed["best"]["equity"] > 60
    assert wasteful["gave_up"] > 50
    assert sound["gave_up"] < 10
    assert [event["partial"] for event in unknown] == [True, True]
    bob = reply["players"][1]
    assert bob["gave_up"] == pytest.approx(wasteful["gave_up"] + passed["gave_up"])
    assert ({one["kind"] for one in bob["costliest"]}, len(bob["missed_bingos"])) == ({"exchange", "pass"}, 1)


def test_the_scores_are_the_records_own(ask):
    events = ">Ann: (challenge) +5\n>Bob: ADEEGIL 7C GALE +16\n>Bob: ADEEGIL -- -16\n>Ann: (time) -10\n>Bob: (QZ) +40"
    reply = ask("game", gcg=OPENING + events)
    assert [(player["name"], player["score"]) for player in reply["players"]] == [("Ann", 27), ("Bob", 40)]
    assert [turn["totals"] for turn in reply["turns"]] == [[32, 0], [27, 40]]


@pytest.mark.parametrize("seed", [2, 8])
def test_exactly_the_turns_with_the_bag_empty_are_judged_by_the_search(lexicon, ask, seed):
    reply = ask("game", gcg=record_of(seed))
    turns = reply["turns"]
    assert ["endgame" in turn for turn in turns] == [not turn.bag for turn in turns_of(seed)[:-1]]
    last = turns[-1]
    endgame = solve_endgame(lexicon, last["rack"], last["grid"])
    following = turns_of(seed)[-1]
    reply_to_it = solve_endgame(lexicon, following.rack, following.grid.rows(lexicon.tiling))
    assert last["endgame"] == {"best": endgame.spread, "played": last["score"] - reply_to_it.spread, "proven": True}
    assert last["gave_up"] == endgame.spread - last["endgame"]["played"]
    for name, player in zip(NAMES, reply["players"], strict=True):
        costs = sorted((turn["gave_up"] for turn in turns if turn["player"] == name), reverse=True)
        assert player["gave_up"] == pytest.approx(sum(costs))
        assert [one["gave_up"] for one in player["costliest"]] == [cost for cost in costs[:3] if cost]


def test_a_short_rack_at_the_end_is_told_from_one_that_is_partly_known(ask):
    *earlier, last = record_of(1).splitlines()
    player, _, *played = last.split()
    assert "partial" not in turns_in(ask, record_of(1), budget=0)[-1]
    turn = turns_in(ask, "\n".join([*earlier, " ".join([player, *played])]), budget=0)[-1]
    assert (turn["partial"], "endgame" in turn) == (True, False)


def test_in_crossplay_the_first_turn_with_the_bag_empty_has_a_reply(lexicon, ask):
    turn = turns_in(ask, record_of(1, "crossplay"), tiles="crossplay")[-1]
    following = turns_of(1, "crossplay")[-1]
    best = find_moves(lexicon, following.rack, following.grid.rows(lexicon.tiling), tiles="crossplay").moves[0]
    assert turn["endgame"]["played"] == turn["score"] - best.score


def test_each_turn_and_event_has_the_scores_before_it(ask):
    events = ">Ann: (challenge) +5\n>Bob: - +0\n>Bob: (time) -10\n>Bob: 7C GALE +16\n>Bob: -- -16\n>Ann: (QZ) +40"
    first, second = turns_in(ask, OPENING + events, parts=True)
    in_order = [first, *second["before"], second, *second["after"]]
    assert [one["totals_before"] for one in in_order] == [[0, 0], [37, 0], [37, 0], [37, -10], [37, -10]]
    assert (first["challenge_bonus"], "challenge_bonus" in second) == (5, False)


def test_a_challengers_penalty_is_no_bonus(ask):
    [turn] = turns_in(ask, OPENING + ">Bob: (challenge) -5", parts=True)
    [event] = turn["after"]
    assert ("challenge_bonus" in turn, event["kind"], event["player"], turn["totals"]) == (
        False,
        "challenge",
        "Bob",
        [32, -5],
    )


def test_a_cross_word_that_the_list_lacks_is_named(ask, unjumble, tmp_path):
    gcg = ">Ann: 8H DOG +10\n>Ann: (challenge) +5\n>Bob: K8 MAT +13"
    stray = {"at": "8H", "word": "DOGM", "squares": [112, 113, 114, 115]}
    assert [turn["not_in_list"] for turn in turns_in(ask, gcg)] == [[], [stray]]
    assert [one["at"] for one in turns_in(ask, gcg, refused=["mat"], review=False)[1]["not_in_list"]] == ["K8", "8H"]
    (tmp_path / "game.gcg").write_text(gcg)
    _, dog, mat, *_ = unjumble("review", "game.gcg").stdout.splitlines()
    assert ("challenge bonus +5" in dog, "not in this list: DOGM" in mat) == (True, True)


def test_six_passes_list_each_missed_bingo_once(ask):
    players = ask("game", gcg=OPENING + ">Bob: AEINRST - +0\n>Ann: AEGINRS - +0\n" * 3)["players"]
    assert [len(player["missed_bingos"]) for player in players] == [1, 1]


@pytest.mark.parametrize(
    ("tiles", "at", "squares"), [("scrabble", "H4", range(52, 127, 15)), ("super", "K7", range(136, 241, 21))]
)
def test_a_play_unpacks_into_its_six_released_fields_on_any_board(lexicon, tiles, at, squares):
    [reviewed] = review_game(lexicon, f">Ann: DINNVWY {at} WINDY +32", tiles=tiles)
    first, down, word, blanks, score, leave = reviewed.played
    assert (first, down, word, blanks, score, leave) == (squares[0], True, "windy", [], 32, "nv")
    assert (reviewed.move.at, len(reviewed.best)) == (at, 6)
    for played in (reviewed.played, reviewed.played._replace(score=0), pickle.loads(pickle.dumps(reviewed.played))):
        assert played.squares == squares
