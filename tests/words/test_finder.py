"""These test `find` with racks, blanks, board patterns and regexes."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import InputError, Lexicon, Play, find, permutations_in
from solver.english.knowledge import ENGLISH
from tests import brute_force


def plays(lexicon, letters="", **options):
    return [play for column in find(lexicon, letters, limit=None, **options).columns for play in column.plays]


def words(lexicon, letters="", **options):
    return [play.word for play in plays(lexicon, letters, **options)]


@pytest.mark.parametrize(
    ("letters", "options", "total"),
    [
        ("piza?", {}, 202),
        ("retains", {}, 352),
        ("retai??", {}, 6993),
        ("aeinrst????????", {}, 255_189),
        ("?" * 100, {}, 275_298),
        ("", {"regex": "^q[^u]"}, 56),
        ("", {"regex": "^Q[^U]"}, 56),
        ("retains", {"board": "*g*", "exact": True}, 11),
        ("", {}, 0),
        ("кот", {}, 0),
    ],
)
def test_totals_are_exact_however_few_rows(lexicon, letters, options, total):
    found = find(lexicon, letters, limit=1, **options)
    assert found.total == sum(column.total for column in found.columns) == total
    assert all(len(column.words) == 1 for column in found.columns)


@pytest.mark.parametrize(
    ("letters", "options", "expected"),
    [
        ("cv?", {}, [("vac", 7, (1,), 0, ()), ("ch", 3, (1,), 0, ())]),
        ("quiz", {"exact": True}, [("quiz", 22, (), 0, ())]),
        ("ca?", {"regex": "^c.t$"}, [("cat", 4, (2,), 0, ())]),
        ("piza?", {"regex": "pizza"}, [("pizza", 15, (3,), 0, ())]),
        ("retains", {"regex": "^retains"}, [("retains", 7, (), 50, ())]),
        ("retains", {"regex": "^retains", "tiles": "wwf"}, [("retains", 8, (), 35, ())]),
        ("retains", {"regex": "granites", "board": "*g*"}, [("granites", 9, (), 50, (0,))]),
        ("", {"regex": "^retains$"}, [("retains", 7, (), 0, ())]),
        ("", {"board": "c?o??wo?d"}, [("crossword", 15, (), 0, (0, 2, 5, 6, 8))]),
        # The board's e is the later one, so the blank is the earlier.
        ("v?", {"board": "??e", "regex": "eve"}, [("eve", 5, (0,), 0, (2,))]),
    ],
)
def test_plays(lexicon, letters, options, expected):
    assert plays(lexicon, letters, **options) == [Play(*play) for play in expected]


def test_exact_anagrams(lexicon):
    assert words(lexicon, "eels", exact=True) == ["eels", "else", "lees", "seel", "sele", "slee"]


def test_playing_from_a_board_letter(lexicon):
    found = plays(lexicon, "a?", board="z..")
    assert [(p.word, p.score) for p in found] == [(word, 11) for word in ("zag", "zap", "zas", "zax", "zea", "zoa")]


@pytest.mark.parametrize("typed", ["tca", "TCA", "t c a", "t,c-a'", "t’c–a", "tçá", "tca\u0301", "t\xa0c\ta", "ｔｃａ"])
def test_racks_as_people_type_them(lexicon, typed):
    assert words(lexicon, typed) == ["act", "cat", "at", "ta"]


@pytest.mark.parametrize(("typed", "rack"), [("a_.?", "a???"), ("a…", "a???"), ("a？", "a?"), ("ØŁİ", "oli")])
def test_blanks_and_accents(lexicon, typed, rack):
    assert find(lexicon, typed).rack == rack


@pytest.mark.parametrize(
    ("options", "field", "named"),
    [
        ({"letters": "ca7"}, "letters", "“7”"),
        ({"letters": "ca*"}, "letters", "“*”"),
        ({"letters": "ca\u200bt"}, "letters", "zero width space"),
        ({"letters": "a" * 101}, "letters", "100"),
        ({"letters": " " * 10**6}, "letters", "100"),
        ({"board": "a+"}, "board", "“+”"),
        ({"regex": "["}, "regex", "unterminated"),
        ({"regex": "(?u)(?a)x"}, "regex", "incompatible"),
        ({"regex": "a" * 501}, "regex", "500"),
        ({"regex": "(?:){1000000000}"}, "regex", "1,000"),
        ({"regex": "a{99999999999999999999}"}, "regex", "1,000"),
        ({"regex": "(((?:){60}){60}){60}"}, "regex", "1,000"),
        ({"regex": "(?=x|(?>(?:){5000}+))"}, "regex", "1,000"),
        ({"tiles": "chess"}, "tiles", "chess"),
        ({"sort": "best"}, "sort", "best"),
        ({"limit": -1}, "limit", "negative"),
    ],
)
def test_bad_input_is_named(lexicon, options, field, named):
    with pytest.raises(InputError) as refusal:
        find(lexicon, **options)
    assert refusal.value.field == field
    assert named in refusal.value.message


def test_pages_reach_every_word_of_a_long_column(lexicon):
    whole = find(lexicon, "retai??", length=5, limit=None).columns[0]
    pages = [find(lexicon, "retai??", length=5, offset=start, limit=150).columns[0] for start in range(0, 2400, 150)]
    assert [play for page in pages for play in page.plays] == whole.plays
    assert len(set(whole.words)) == whole.total == 2203


@pytest.mark.parametrize(("rack", "board"), [("seeta??", ""), ("quiet?", "*e?s"), ("lone?", "*?e*e*")])
def test_the_whole_list_agrees_with_brute_force(lexicon, rack, board):
    short = [word for word in lexicon if len(word) < 9 and (not board or "e" in word) and word < "f"]
    found = find(lexicon, rack, board=board, regex="^[a-e]", limit=None)
    assert [(column.length, column.plays) for column in found.columns] == brute_force.find(short, rack, board=board)


def test_common_order_and_everyday_words(lexicon):
    common = words(lexicon, "retains", exact=True, sort="common")
    assert set(common[:3]) == {"retains", "retinas", "nastier"}
    assert common == sorted(common, key=lambda word: (ENGLISH.commonness.cost(word), word))
    assert words(lexicon, "eels", exact=True, everyday=True) == ["eels", "else", "lees"]


def test_exports_are_whole(ask):
    rows = list(csv.reader(io.StringIO(ask("export", letters="piza?", format="csv")["text"])))
    assert rows[0] == ["word", "length", "score", "bonus", "blanks"]
    assert ["pizza", "5", "15", "0", "z"] in rows
    assert len(rows) - 1 == len(ask("export", letters="piza?")["text"].split()) == 202


# Few letters, so that words fit often; they span three alphabets and both planes' bytes.
LETTERS = "abeqzяक𐐨"
word_lists = st.lists(st.text("abe", min_size=1, max_size=8) | st.text(LETTERS, min_size=1, max_size=4), max_size=40)
racks = st.text("aabbee??" + LETTERS, max_size=9)


@given(
    word_lists,
    racks,
    st.fixed_dictionaries(
        {
            "regex": st.sampled_from(["", "", "^a", "e$", "b.*b", "[^a]"]),
            "board": st.just("") | st.text("abe?***", max_size=5),
            "exact": st.sampled_from([False, False, True]),
            "tiles": st.sampled_from(["scrabble", "wwf"]),
            "sort": st.sampled_from(["score", "alpha"]),
        }
    ),
    st.integers(0, 3),
    st.integers(0, 6),
)
@settings(max_examples=1000)
def test_the_index_agrees_with_brute_force(listed, rack, options, offset, limit):
    found = find(Lexicon(listed), rack, offset=offset, limit=limit, **options)
    assert [(column.length, column.total, column.plays) for column in found.columns] == [
        (length, len(rows), rows[offset : offset + limit]) for length, rows in brute_force.find(listed, rack, **options)
    ]


@given(word_lists, st.data())
def test_permutations_agree_with_the_index(listed, data):
    lexicon = Lexicon(listed)
    scrambled = st.sampled_from(listed or ["a"]).flatmap(st.permutations).map("".join)
    rack = data.draw(scrambled | scrambled.map(lambda text: text[1:] + "?") | racks)
    assert permutations_in(lexicon, rack) == words(lexicon, rack, exact=True, sort="alpha")


def test_permutations_of_the_longest_words(lexicon):
    assert permutations_in(lexicon, "".join(sorted("ethylenediaminetetraacetates"))) == ["ethylenediaminetetraacetates"]
    assert permutations_in(lexicon, "abcdefghijklmnopqrstuvwxyzaei") == []


@pytest.mark.parametrize("tiles", brute_force.VALUES)
def test_every_tiles_value(tiles):
    found = plays(Lexicon(brute_force.ALPHABET), regex=".", tiles=tiles, sort="alpha")
    assert [play.score for play in found] == brute_force.VALUES[tiles]


@pytest.mark.parametrize("rack", ["retains", "retai??", "aein", "????", "qzxj?", "aeinrst???"])
def test_an_everyday_word_may_take_the_first_row_from_its_equals(lexicon, rack):
    is_everyday = ENGLISH.commonness.is_everyday
    expected = []
    for column in find(lexicon, rack, limit=None).columns:
        plays = column.plays
        ties = [play for play in plays if play.score == plays[0].score]
        leader = next((play for play in ties if is_everyday(play.word)), plays[0])
        expected.append([leader, *(play for play in plays if play is not leader)])
    for offset, limit in [(0, 1), (0, 13), (2, 3)]:
        found = find(lexicon, rack, everyday_first=True, offset=offset, limit=limit)
        assert [column.plays for column in found.columns] == [plays[offset : offset + limit] for plays in expected]


def test_messages_for_a_form_use_no_name_of_an_option(ask):
    advice = ask("find", letters="cat", min_length=9, advice=True)["advice"]
    assert "Drop the shortest length" in [one["message"] for one in advice]
    assert "needs 1 letter or more" in ask("find", starts="a", length=0)["conflict"]["message"]
    assert ask("find", min_length="1.5")["error"]["message"] == "That must be a whole number."
