"""These test the word lists of site/lists/, and the leave values that are fitted to them."""

import json
from functools import cache

import pytest

from solver import InputError, find_moves, load_word_list, read_word_list
from solver.board.fitted import fitted_for
from solver.board.game import game_of
from solver.lists.asset import decode_words
from solver.tiles.games import games_in
from tools.derive.hunspell import all_forms
from tools.derive.labels import read_words
from tools.derive.language_lists import SOURCES, game_words
from tools.packages import LISTS

# For each language, some words that it must have, and some names and abbreviations that it must not.
WORDS = {
    "fr": ("ete oeuf mangeaient on", "cm kg madrid"),
    "es": ("año churro hablabamos yo", "cm kg españa"),
    "nl": ("kaas huisje gelopen ja", "cd kg cm amsterdam https"),
    "de": ("haus häuser strasse öl", "cm kg berlin goethes bzgl"),
    "sv": ("hus bilarna äpplen åt", "cm kg sverige"),
    "da": ("hus æbler løbet på", "cm kg danmark http"),
    "no": ("hus bøker løpet på", "cm kg norge http"),
}


@cache
def general_list(code):
    return decode_words((LISTS / f"{code}.json").read_bytes())


@pytest.mark.parametrize("code", SOURCES)
def test_a_list_has_its_words_and_no_name_or_abbreviation(code):
    words = general_list(code)
    present, absent = (some.split() for some in WORDS[code])
    assert words.language == code
    assert ([word for word in present if word not in words], [word for word in absent if word in words]) == ([], [])


@pytest.mark.parametrize("code", SOURCES)
def test_every_short_word_was_reviewed(code):
    words = general_list(code)
    labels = read_words(f"lists/{code}.txt")
    written = [words.tiling.plain(word) for length in (1, 2, 3) for word in words.shelf(length).all_words()]
    assert {word for word in written if len(word) <= 3} == labels["kept"] | labels["added"]


@pytest.mark.parametrize("code", SOURCES)
def test_a_list_names_its_source_and_has_its_licence_beside_it(code):
    asset = json.loads((LISTS / f"{code}.json").read_bytes())
    licence = (LISTS / f"{code}-licence.txt").read_text("utf-8")
    assert (asset["source"], asset["licence"]) == (SOURCES[code].package, SOURCES[code].licence)
    assert asset["source"] in licence
    assert ("GENERAL PUBLIC LICENSE" in licence) == ("GPL" in asset["licence"])


@pytest.mark.parametrize("code", SOURCES)
def test_each_game_of_the_language_has_leave_values_for_its_own_tiles(code):
    words = general_list(code)
    for name in games_in(code):
        fitted = fitted_for(game_of(words, name))
        assert {tile for feature in fitted.values if " " not in feature for tile in feature} == set(fitted.bag)
        assert fitted.values["?"] > 10 > 0 > fitted.values[words.tiling.code("uu")]


def test_the_best_move_is_more_than_the_highest_score():
    by_score, by_equity = (
        find_moves(general_list("nl"), "aaqsje?", tiles="wordfeud", sort=sort, limit=40).moves
        for sort in ("score", "equity")
    )
    assert by_score != by_equity
    assert any(move.equity > move.score + 10 for move in by_equity if "?" in move.leave)


def test_the_command_reads_one_with_no_other_option(unjumble):
    found = unjumble("find", "[ch]u[rr]o", "--exact", "--dictionary", str(LISTS / "es.json"))
    assert ("churro" in found.stdout, found.stderr) == (True, "")


def test_an_asset_is_read_as_the_list_that_it_is(tmp_path):
    asset = {"format": 2, "count": 2, "keep_accents": False, "words": "0tal2ål"}
    asset |= {"language": "sv", "definitions": "", "texts": {}}
    (tmp_path / "list.json").write_text(json.dumps(asset, indent=2), "utf-8-sig")
    listed = load_word_list(tmp_path / "list.json")
    assert (listed.words, listed.language, listed.warnings) == (["tal", "tål"], "sv", [])
    with pytest.raises(InputError, match="damaged"):
        read_word_list(json.dumps(asset).encode()[:-20])


def test_a_short_word_with_no_verdict_stops_the_script():
    labels = {"kept": {"ja"}, "left out": {"kg"}, "added": {"oh"}, "names": {"Bonn"}}
    assert game_words("de", ["ja", "kg", "Bär", "Bonn", "Bonns", "Straße", "AG"], labels | {"kept": {"ja", "bär"}}) == {
        "ja",
        "bär",
        "strasse",
        "oh",
    }
    with pytest.raises(ValueError, match="no verdict on: cm"):
        game_words("de", ["ja", "cm"], labels)


def test_hunspell_forms():
    aff = """FORBIDDENWORD %
        NEEDAFFIX n
        ONLYINCOMPOUND Z
        SFX A Y 3
        SFX A a or a
        SFX A 0 ar [^a]
        SFX A 0 s/Z ."""
    dic = "5\nflicka/A\nbil/A\nstol/An\nhus/AZ\nbilar/%"
    assert all_forms(dic, aff) == {"flicka", "flickor", "bil", "stolar"}


@pytest.mark.parametrize(("code", "likely"), [("sv", "sv"), ("de", "de"), ("da", None), ("fr", None)])
def test_a_list_of_short_words_is_told_by_its_tiles_unless_two_languages_have_them(code, likely):
    short = read_words(f"lists/{code}.txt")["kept"]
    assert read_word_list("\n".join(short).encode()).likely_language == likely
