"""These test the options that fit a word list to a player's game: `usage`, `refused` and `accepted`."""

import gc
import json
import random
from itertools import product

import pytest

from solver import Lexicon, Solver, find, find_moves, look_up
from solver.index.shelf import Shelf
from solver.words.hooks import HookTable
from tests import brute_force
from tests.board.test_moves import WINDY, random_position, rows_of
from tools.derive.labels import read_words
from tools.packages import DATA


def words(reply):
    return [row["word"] for column in reply["columns"] for row in column["words"]]


def test_the_two_letter_words_of_north_america(ask):
    every, american = (set(words(ask("find", length=2, usage=usage, limit="all"))) for usage in (None, "american"))
    assert (len(american), {"qi", "za", "ok", "ew", "te"} <= american) == (107, True)
    assert {"zo", "ch", "ze", "ja"} <= every - american


def test_the_mask_is_of_todays_list_and_labels_and_is_small(lexicon):
    marked = find(lexicon, regex=".", usage="american", limit=None)
    american = {word for column in marked.columns for word in column.words}
    assert (marked.off, read_words("american.txt")["words"] <= american, len(american) > 175_000) == ({}, True, True)
    assert (DATA / "american.bin").stat().st_size < 60_000


def test_a_card_says_which_usage_has_the_word(ask, unjumble):
    cards = [ask("word", word=word, usage="american") for word in ("qi", "zo", "qz")]
    assert [(card["valid"], card["usages"]) for card in cards] == [
        (True, ["international", "american"]),
        (False, ["international"]),
        (False, []),
    ]
    assert ("usages" in ask("word", word="zo"), ask("word", word="zo", usages=True)["valid"]) == (False, True)
    assert ["z" in ask("word", word="o", usage=usage)["front_hooks"] for usage in (None, "american")] == [True, False]
    assert "international only" in unjumble("word", "zo").stdout


@pytest.mark.parametrize(
    "request_",
    [
        {"op": "find", "letters": "zo"},
        {"op": "export", "letters": "zo"},
        {"op": "word", "word": "zo", "define": False},
        {"op": "moves", "letters": "zo"},
    ],
)
def test_usage_is_passed_over_for_another_list(request_):
    solver = Solver(Lexicon(["zo", "qi"], language="en"))
    plain, american = (json.loads(solver.handle(json.dumps(request_ | more))) for more in ({}, {"usage": "american"}))
    assert (list(american.pop("off")), american) == (["usage"], plain)


def test_a_better_move_that_the_usage_leaves_out_is_named(ask, unjumble):
    search = {"letters": "zov", "tiles": "wwf"}
    best, american = ask("moves", **search)["moves"][0], ask("moves", **search, usage="american")
    assert (american["moves"], american["doubtful"]) == ([], best | {"lacks": ["zo"]})
    assert "doubtful" not in ask("moves", **search, usage="american", refused=["zo"])
    assert "doubtful" not in ask("moves", letters="dinnvwy", usage="american")
    assert "may refuse it: 8G ZO" in unjumble("moves", "zov", "--usage", "american").stdout


def test_a_refused_word_goes_for_that_request_alone(ask, unjumble):
    assert words(ask("find", letters="tca", refused=["CAT"])) == ["act", "at", "ta"]
    assert words(ask("find", letters="tca")) == ["act", "cat", "at", "ta"]
    done = unjumble("find", "tca", "--refused", "cat,at", "--refused", "ta", "--json")
    assert words(json.loads(done.stdout)) == ["act"]
    assert "cat" not in words(ask("find", letters="tca", refused="cat", usage="american"))


def test_a_refused_cross_word_takes_its_move_with_it(ask):
    search = {"letters": "adeegil", "grid": WINDY, "parts": True, "limit": "all"}
    every, left = ask("moves", **search)["moves"], ask("moves", **search, refused=["aw"])["moves"]
    assert left == [move for move in every if "AW" not in [word["word"] for word in move["words"]]] != every


@pytest.mark.parametrize("seed", range(10))
def test_refusing_words_is_having_a_list_without_them(seed):
    chance = random.Random(seed)
    listed, board, rack = random_position(chance, 15)
    whole = Lexicon(listed, language="en", definitions={word: f"of {word}" for word in listed})
    for _ in range(6):
        refused = [*chance.sample(sorted(listed), chance.randrange(len(listed) + 1)), "unlisted"]
        rest = listed - set(refused)
        found = find(whole, rack, refused=refused, hooks=True, limit=None)
        assert [(column.length, column.plays) for column in found.columns] == brute_force.find(rest, rack)
        assert found == find(Lexicon(rest, language="en"), rack, hooks=True, limit=None)
        assert (
            find_moves(whole, rack, rows_of(board), refused=refused).moves
            == find_moves(Lexicon(rest, language="en"), rack, rows_of(board)).moves
        )
        word = chance.choice(sorted(listed))
        assert look_up(whole, word, refused=refused, define=False).valid == (word in rest)
        assert find(whole, meaning=f"of {word}", refused=refused).total == (word in rest)


@pytest.mark.parametrize("seed", range(10))
def test_accepting_words_is_having_a_list_with_them(seed):
    chance = random.Random(seed)
    listed, board, rack = random_position(chance, 15)
    whole = Lexicon(listed, language="en")
    for _ in range(6):
        lacked = set(chance.sample(sorted(listed), chance.randrange(len(listed))))
        rest = listed - lacked
        part = Lexicon(rest, language="en", definitions={word: f"of {word} here" for word in rest})
        accepted = [*lacked, chance.choice(sorted(rest))]
        assert find(part, rack, accepted=accepted, hooks=True, limit=None) == find(whole, rack, hooks=True, limit=None)
        found, expected = (
            find_moves(part, rack, rows_of(board), accepted=accepted),
            find_moves(whole, rack, rows_of(board)),
        )
        assert (found.moves, found.position.strays) == (expected.moves, expected.position.strays)
        word = chance.choice(sorted(listed))
        assert look_up(part, word, accepted=accepted, define=False).valid
        defined = find(part, meaning=f"of {word} here", accepted=accepted)
        assert [column.words for column in defined.columns] == ([[word]] if word in rest else [])


def test_an_accepted_word_is_no_stray_and_no_doubt(ask, unjumble):
    grid = [*["." * 15] * 7, ".......FI......", *["." * 15] * 7]
    search = {"letters": "zov", "tiles": "wwf", "usage": "american"}
    assert [ask("moves", **search, grid=grid, accepted=accepted)["not_in_list"] == [] for accepted in ([], "FI")] == [
        False,
        True,
    ]
    reply = ask("moves", **search, accepted=["zo"])
    assert (reply["moves"][0]["word"], "doubtful" in reply) == ("ZO", False)
    assert ask("game", gcg=">Ann: FIDEIOU 8H FI +10 10", accepted=["fi"])["turns"][0]["not_in_list"] == []
    assert "fi is in this list" in unjumble("word", "fi", "--accepted", "di,fi").stdout
    assert not ask("word", word="fi", accepted=["fi"], refused=["fi"], define=False)["valid"]


@pytest.fixture
def count_kept():
    """Give a function that counts the shelves and hook tables in memory, with any that only a cycle keeps there."""
    gc.collect()
    gc.disable()
    yield lambda: sum(type(thing) in (Shelf, HookTable) for thing in gc.get_objects())
    gc.enable()


@pytest.mark.parametrize(
    "request_",
    [
        {"op": "find", "letters": "abc??"},
        {"op": "find", "letters": "abc??", "hooks": True},
        {"op": "find", "meaning": "of", "regex": "a"},
        {"op": "word", "word": "abc", "define": False},
        {"op": "moves", "letters": "abca", "limit": 1},
    ],
)
@pytest.mark.parametrize(("field", "ending"), [("refused", ""), ("accepted", "d")])
def test_ever_new_ruled_words_do_not_pile_up_in_memory(request_, field, ending, count_kept):
    listed = ["".join(letters) for length in (2, 3, 4) for letters in product("abc", repeat=length)]
    solver = Solver(Lexicon(listed, language="fr", definitions={word: f"of {word}" for word in listed}))
    counts = []
    for number, word in enumerate([word for word in listed if len(word) == 4][:60], 1):
        assert "error" not in json.loads(solver.handle(json.dumps(request_ | {field: [word + ending]})))
        # Takes only the cycles that this request made and dropped, as Python soon would. Older ones stay.
        gc.collect(generation=0)
        if number % 20 == 0:
            counts.append(count_kept())
    assert max(counts) == counts[0]


def test_a_narrowed_list_still_works_after_its_shelves_are_forgotten():
    listed = ["at", "bat", "cat", "eat", "fat", "hat", "mat"]
    whole = Lexicon(listed, language="en")
    narrowed = whole.keeping({3: whole.shelf(3).mask_of(["bat", "cat"])})
    before = find(narrowed, "at?", hooks=True)
    for word in listed:
        find(whole, "at?", hooks=True, refused=[word])
    assert find(narrowed, "at?", hooks=True) == before


@pytest.mark.parametrize(("field", "total"), [("refused", 3), ("accepted", 4)])
def test_ruled_words_have_a_limit_and_must_be_words(ask, field, total):
    assert ask("find", letters="cat", **{field: ["cat"] * 2_000})["total"] == total
    for too_many in (["cat"] * 2_001, "cat," * 2_001, "c" * 10**6):
        error = ask("find", letters="cat", **{field: too_many})["error"]
        assert (error["code"], "2,000" in error["message"]) == ("over_limit", True)
    assert ask("find", letters="cat", **{field: ["c4t"]})["error"]["field"] == field
