"""Each game has its own tiles, board and rules, and a board may be given a layout of its own."""

import json

import pytest

from solver import InputError, Lexicon, Solver, find, find_moves, read_word_list
from solver.board.game import game_of
from solver.tiles.games import GAMES
from tests import brute_force
from tests.board.test_moves import WINDY

PLAIN_ROWS = ["." * 15] * 15
SIZES_OF_BAGS = {
    "scrabble": {"en": 100, "fr": 102, "de": 102, "es": 100, "nl": 102, "pl": 100, "tr": 100},
    "wwf": {"en": 104},
    "wordfeud": dict.fromkeys(["en", "nl", "sv", "no", "da", "de", "es", "fr"], 104) | {"de": 102},
    "crossplay": {"en": 100},
    "super": {"en": 200},
}


@pytest.mark.parametrize("name", SIZES_OF_BAGS)
def test_every_bag_is_full(name):
    sets = {language: GAMES[name].tile_set(language) for language in GAMES[name].bags}
    assert {
        language: sum(tile_set.counts.values()) + tile_set.blanks for language, tile_set in sets.items()
    } == SIZES_OF_BAGS[name]


@pytest.mark.parametrize("name", GAMES)
def test_the_brute_force_has_the_same_rules(name):
    rules, twin = GAMES[name], brute_force.RULES[name]
    assert (rules.bonus, rules.rack_size, rules.passes_to_end) == (twin.bonus, twin.rack_size, twin.passes_to_end)
    assert rules.end == ("one more turn" if twin.has_last_turns else "going out")
    assert list(GAMES[name].tile_set("en").values.values()) == brute_force.VALUES[name]


def test_a_languages_games_have_the_same_tiles():
    for language in ("nl", "de", "es", "fr"):
        assert list(GAMES["wordfeud"].tile_set(language).values) == list(GAMES["scrabble"].tile_set(language).values)


@pytest.mark.parametrize(
    ("name", "size", "counts"),
    [
        ("scrabble", 15, [24, 12, 0, 17, 8, 0]),
        ("wwf", 15, [24, 16, 0, 12, 8, 0]),
        ("wwf-small", 11, [12, 8, 0, 8, 8, 0]),
        ("wordfeud", 15, [24, 20, 0, 12, 8, 0]),
        ("crossplay", 15, [20, 20, 0, 8, 8, 0]),
        ("super", 21, [36, 20, 8, 41, 16, 4]),
    ],
)
def test_the_boards(ask, name, size, counts):
    rows = ask("info")["games"][name]["premiums"]
    assert (len(rows), ["".join(rows).count(mark) for mark in "dtqDTQ"]) == (size, counts)
    assert rows == ["".join(column) for column in zip(*rows, strict=True)]


@pytest.mark.parametrize(
    ("name", "at", "score", "bag"),
    [("crossplay", "8D", 28, 86), ("wordfeud", "8D", 24, 90), ("wwf-small", "6B", 24, None), ("super", "11G", 32, 186)],
)
def test_an_opening_in_each_game(ask, name, at, score, bag):
    reply = ask("moves", letters="dinnvwy", tiles=name)
    assert ([reply["moves"][0][key] for key in ("at", "word", "score")], reply["bag"]) == ([at, "WINDY", score], bag)


def test_a_game_with_no_known_bag_has_no_unseen_tiles_or_odds(ask, unjumble):
    reply = ask("moves", letters="zzzz??a", tiles="wwf-small")
    assert (reply["unseen"], reply["warnings"], reply["exchange"]) == ({}, [], None)
    assert ask("find", letters="cat", tiles="wwf-small", sort="odds")["error"]["field"] == "sort"
    assert "Unseen" not in unjumble("moves", "cat", "--tiles", "wwf-small").stdout


def test_an_opening_may_go_down_a_lopsided_board(ask, unjumble, tmp_path):
    rows = [*PLAIN_ROWS[:3], ".......Q.......", *PLAIN_ROWS[4:]]
    reply = ask("moves", letters="dinnvwy", premiums=rows)
    assert (reply["moves"][0]["at"], reply["moves"][0]["score"]) == ("H4", 48)
    (tmp_path / "layout.txt").write_text("\ufeff" + "\r\n".join(rows), "utf-8")
    for given in ("layout.txt", "/".join(rows)):
        assert json.loads(unjumble("moves", "dinnvwy", "--premiums", given, "--json").stdout) == reply


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (PLAIN_ROWS[1:], "14 rows"),
        ([*PLAIN_ROWS[1:], "..d"], "Row 15 of the layout has 3 squares"),
        (WINDY, "Row 8 of the layout has “W”"),
        ("." * 10**6, "too long"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_layout_is_named(ask, rows, message):
    error = ask("moves", letters="cat", premiums=rows)["error"]
    assert (error["field"], message in error["message"]) == ("premiums", True)


@pytest.mark.parametrize(
    ("code", "listed", "order", "score"),
    [
        ("sv", "öl ål äl zl wl", ["wl", "zl", "ål", "äl", "öl"], 6),
        ("da", "øl ål æl zl", ["zl", "æl", "øl", "ål"], 6),
        ("no", "øl ål æl zl yl", ["yl", "zl", "æl", "øl", "ål"], 6),
    ],
)
def test_the_nordic_languages_are_played_as_wordfeud(code, listed, order, score):
    lexicon = read_word_list(listed.replace(" ", "\n").encode(), language=code).lexicon()
    assert find(lexicon, "?l", sort="alpha").columns[0].words == order
    assert (find(lexicon, "LÅ").columns[0].scores, find_moves(lexicon, "ål").moves[0].score) == ([score], score)
    assert list(json.loads(Solver(lexicon).handle('{"op": "info"}'))["games"]) == ["wordfeud"]
    with pytest.raises(InputError, match="Use wordfeud"):
        find(lexicon, "ål", tiles="scrabble")


def test_wordfeud_has_its_own_values_in_a_language_that_scrabble_has_too():
    lexicon = Lexicon(["zus"], language="nl")
    assert [find(lexicon, "zus", tiles=name).columns[0].scores for name in ("scrabble", "wordfeud")] == [[10], [9]]


@pytest.mark.parametrize(
    ("language", "tiles", "least"),
    [("es", "scrabble", 1), ("es", "wordfeud", 7), ("en", "scrabble", 7), ("en", "wwf", 1)],
)
def test_the_fewest_tiles_that_an_exchange_needs(language, tiles, least):
    assert game_of(Lexicon(["as"], language=language), tiles).least_to_exchange == least
