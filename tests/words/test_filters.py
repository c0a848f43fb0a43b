"""These test the finder's plain filters, by example and against a brute-force search."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Guess, InputError, Lexicon, find
from tests import brute_force


def words(lexicon, letters="", **options):
    return [word for column in find(lexicon, letters, limit=None, **options).columns for word in column.words]


@pytest.mark.parametrize(
    ("letters", "options", "found", "not_found"),
    [
        ("garden", {"starts": "?a", "length": 4}, "rage dare", "raga dear ranged"),
        ("", {"guesses": [Guess("sease", "yyyyx")]}, "essay asses", "aides"),
        # The second S is grey, so the answer has only one.
        ("", {"guesses": [Guess("sease", "yyyxx")]}, "aides", "essay"),
        ("", {"guesses": [("CRANE", "XYXXY"), ("store", "xyxyy")]}, "tiger", "terse"),
        ("aceimnp", {"repeat": True, "exact": True}, "pemmican", "mimic"),
        ("aceimnp", {"repeat": True, "has": "m"}, "pemmican mimic", "panic"),
        ("", {"has": "ZZ", "ends": "É"}, "fizzle", "faze fizz"),
        ("", {"contains": "z_n", "lacks": "u, a"}, "zone dozen", "zany"),
        # Unlike a board pattern's letters, a filter's come from the rack.
        ("at", {"starts": "c"}, "", "cat"),
    ],
)
def test_examples(lexicon, letters, options, found, not_found):
    results = set(words(lexicon, letters, **options))
    assert results >= set(found.split())
    assert results.isdisjoint(not_found.split())


def test_repeated_letters_score_their_face_value_and_no_bonus(lexicon):
    [column] = find(lexicon, "aceimnp", repeat=True, regex="^encamp$").columns
    assert column.plays == [("encamp", 12, (), 0, ())]
    assert find(lexicon, "retains", repeat=True, length=7).columns[0].bonus == 0


word_lists = st.lists(st.text("abe", min_size=1, max_size=5) | st.text("abeя", min_size=1, max_size=4), max_size=60)
runs = st.text("abe?", min_size=1, max_size=3)
guesses = st.integers(2, 4).flatmap(
    lambda size: st.tuples(st.text("abe", min_size=size, max_size=size), st.text("gyx", min_size=size, max_size=size))
)
FILTERS = {
    **dict.fromkeys(["starts", "ends", "contains"], runs),
    **dict.fromkeys(["has", "lacks"], st.text("abeя", min_size=1, max_size=2)),
    "length": st.integers(1, 5),
    "guesses": st.lists(guesses, min_size=1, max_size=2),
}
filters = st.lists(
    st.sampled_from(list(FILTERS)).flatmap(lambda name: st.tuples(st.just(name), FILTERS[name])), min_size=1, max_size=3
).map(dict)
boards = st.just("") | st.text("abe?**", max_size=4)


@given(word_lists, st.text("aabbee?", max_size=5), boards, st.booleans(), filters)
@settings(max_examples=600)
def test_filters_agree_with_brute_force(listed, rack, board, exact, options):
    passing = [word for word in listed if brute_force.passes(word, **options)]
    found = find(Lexicon(listed), rack, board=board, exact=exact, limit=None, **options)
    assert [(column.length, column.plays) for column in found.columns] == brute_force.find(
        passing, rack, regex=".", board=board, exact=exact
    )


@given(word_lists, st.text("abeя", min_size=1, max_size=4), boards, st.booleans())
def test_repeating_agrees_with_brute_force(listed, rack, board, exact):
    found = words(Lexicon(listed), rack, board=board, exact=exact, repeat=True)
    assert sorted(found) == sorted({word for word in listed if brute_force.repeats_from(word, rack, board, exact)})


@pytest.mark.parametrize("answer", ["essay", "geese", "llama", "crane"])
def test_a_real_game_of_wordle_agrees_with_brute_force(lexicon, answer):
    fives = lexicon.shelf(5).all_words()
    for guess in ("sease", "eerie", "allay"):
        given_marks = brute_force.marks(guess, answer)
        expected = [word for word in fives if brute_force.marks(guess, word) == given_marks]
        assert words(lexicon, guesses=[(guess, given_marks)], sort="alpha") == expected


EVERY_WORD = Lexicon(brute_force.every_spelling("abeя", longest=6))


@given(st.text("aabbee?", max_size=5), boards, st.booleans(), filters)
@settings(max_examples=600)
def test_a_conflict_is_never_claimed_of_filters_that_some_word_could_pass(rack, board, exact, options):
    if find(Lexicon(["z" * 9]), rack, board=board, exact=exact, **options).conflict:
        assert find(EVERY_WORD, rack, board=board, exact=exact, limit=0, **options).total == 0


@pytest.mark.parametrize(
    ("options", "fields", "said"),
    [
        ({"has": "q", "lacks": "q"}, ["has", "lacks"], "“has q” needs Q, and “lacks q” allows none"),
        ({"starts": "un", "length": 1}, ["length", "starts"], "2 letters or more"),
        ({"starts": "abc", "ends": "xy", "length": 9, "lacks": "y"}, ["ends", "lacks"], "needs Y"),
        ({"letters": "cat", "has": "tt"}, ["has", "letters"], "2 copies of T, and the rack allows only 1"),
        ({"board": "b*", "starts": "c"}, ["starts", "board"], "makes letter 1 C"),
        ({"guesses": [("crane", "gxxxx"), ("slump", "gxxxx")]}, ["guesses", "guesses"], "the guess SLUMP"),
        ({"guesses": [("crane", "xxxxg")], "ends": "y"}, ["guesses", "ends"], "letter 5"),
        ({"guesses": [("geese", "xxyxx")]}, ["guesses"], "yellow after a grey"),
    ],
)
def test_contradictory_filters_say_which_two_conflict(lexicon, options, fields, said):
    found = find(lexicon, **options)
    assert (found.total, found.conflict.fields) == (0, fields)
    assert said in found.conflict.message


def test_filters_that_merely_find_nothing_do_not_conflict(ask):
    assert ask("find", starts="qqq") == {"total": 0, "columns": [], "rack": ""}
    assert ask("find", starts="q", lacks="q")["conflict"]["fields"] == ["starts", "lacks"]


@pytest.mark.parametrize(
    ("options", "field", "named"),
    [
        ({"starts": "a*"}, "starts", "“*”"),
        ({"has": "a?"}, "has", "“?”"),
        ({"lacks": "a" * 65}, "lacks", "64"),
        ({"meaning": "a " * 101}, "meaning", "200"),
        ({"guesses": [("crane", "xyx")]}, "guesses", "5 marks"),
        ({"guesses": [("crane", "xyzxx")]}, "guesses", "g (green)"),
        ({"guesses": [("crane", "xxxxx")] * 21}, "guesses", "20"),
        ({"letters": "ab?", "repeat": True}, "letters", "blank"),
    ],
)
def test_bad_input_is_named(lexicon, options, field, named):
    with pytest.raises(InputError) as refusal:
        find(lexicon, **options)
    assert refusal.value.field == field
    assert named in refusal.value.message


@pytest.mark.parametrize(
    ("search", "change"),
    [
        ({"letters": "retains", "board": "g"}, {"board": "*g*"}),
        ({"board": "b-a-d"}, {"board": "b?a?d"}),
        ({"board": "b—ad"}, {"board": "b??ad"}),
        ({"regex": "*ing"}, {"regex": "ing$"}),
        ({"regex": "ing$ "}, {"regex": "ing$"}),
        ({"letters": "app*"}, {"letters": "", "board": "app*"}),
        ({"letters": "retains", "starts": "g"}, {"starts": "", "board": "g*"}),
        ({"letters": "retainq", "exact": True}, {"exact": False}),
        ({"letters": "ban", "length": 6}, {"repeat": True}),
        ({"letters": "cv"}, {"letters": "cv?"}),
    ],
)
def test_the_likely_intent_comes_first_with_what_it_finds(ask, search, change):
    advice = ask("find", advice=True, **search)["advice"][0]
    assert (advice["change"], advice["total"]) == (change, ask("find", **search | change)["total"])


def test_a_search_that_went_well_gets_no_advice(ask):
    assert ask("find", letters="retains", advice=True)["advice"] == []


def test_a_keyword_that_is_no_filter_is_refused(lexicon):
    with pytest.raises(TypeError, match="begins"):
        find(lexicon, "cat", begins="c")
