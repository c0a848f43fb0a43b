"""These test the finder's aids to study: the odds of drawing a word, and its hooks."""

import csv
import io
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Lexicon, find
from solver.tiles.tiling import PLAIN
from solver.words.odds import ways
from tests import brute_force


def rows(reply):
    return [row for column in reply["columns"] for row in column["words"]]


def test_ways_to_draw_a_word(ask):
    assert [(row["word"], row["ways"]) for row in rows(ask("find", letters="qi", sort="odds"))] == [("qi", 30)]


@given(st.text("aabez", min_size=1, max_size=6), st.integers(2, 4))
def test_ways_agree_with_drawing_every_handful(word, blanks):
    small = replace(PLAIN.tile_set("scrabble"), counts={"a": 4, "b": 1, "e": 3}, blanks=blanks)
    assert ways(word, small) == brute_force.ways(word, "aaaabeee" + "?" * blanks)


@pytest.mark.parametrize(
    ("tiles", "length", "offset"),
    [("scrabble", 7, 0), ("wwf", 4, 300), ("scrabble", 21, 0), ("crossplay", 3, 0), ("super", 5, 10)],
)
def test_a_page_by_odds_is_that_part_of_the_whole_order(lexicon, tiles, length, offset):
    ranked = sorted((-ways(word, PLAIN.tile_set(tiles)), word) for word in lexicon.shelf(length).all_words())
    [column] = find(lexicon, length=length, sort="odds", tiles=tiles, offset=offset, limit=40).columns
    assert column.words == [word for _, word in ranked[offset : offset + 40]]
    assert column.details["ways"] == [-negated for negated, _ in ranked[offset : offset + 40]]


@given(st.lists(st.text("abя", min_size=1, max_size=3), max_size=30))
def test_hooks_agree_with_brute_force(listed):
    for column in find(Lexicon(listed), regex=".", hooks=True, limit=None).columns:
        found = zip(column.details["front_hooks"], column.details["back_hooks"], strict=True)
        assert list(found) == [brute_force.hooks(listed, word) for word in column.words]


def test_hooks_and_ways_are_in_the_rows_and_the_csv(ask):
    search = {"letters": "rate", "regex": "^rate", "hooks": True, "sort": "odds"}
    [row] = rows(ask("find", **search))
    assert (row["front_hooks"], row["back_hooks"], row["score"]) == ("cfgiopuw", "dlrs", 4)
    [line] = csv.DictReader(io.StringIO(ask("export", format="csv", **search)["text"]))
    assert (line["front_hooks"], line["back_hooks"], line["ways"]) == ("cfgiopuw", "dlrs", str(row["ways"]))
