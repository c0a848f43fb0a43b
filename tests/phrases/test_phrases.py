"""These test `find_phrases`: which phrases it finds, its options, and how a search stops and goes on."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Lexicon, find_phrases
from solver.phrases import search
from solver.phrases.search import LatestSearch
from tests import brute_force
from tests.phrases.strategies import phrase_from, small_lists


def texts(reply):
    return [answer["text"] for answer in reply["answers"]]


def test_dormitory(ask):
    assert "dirty room" in texts(ask("phrase", letters="dormitory"))[:3]
    reply = ask("phrase", letters="Dormitory!", lengths=[5, 4], include=[], exclude=[], limit=10)
    assert reply["answers"][0]["words"] == ["dirty", "room"]
    assert reply["complete"]


def test_conditions(ask):
    def found(**fields):
        return [answer["words"] for answer in ask("phrase", letters="dormitory", limit="all", **fields)["answers"]]

    everything = found()
    for fields, holds in [
        ({"include": ["room"]}, lambda words: "room" in words),
        ({"exclude": "dirty, room"}, lambda words: not {"dirty", "room"} & set(words)),
        ({"max_words": 2}, lambda words: len(words) <= 2),
        ({"min_length": 3}, lambda words: min(map(len, words)) >= 3),
    ]:
        expected = sorted(sorted(words) for words in everything if holds(words))
        assert 0 < len(expected) < len(everything)
        assert sorted(map(sorted, found(**fields))) == expected
    assert ask("phrase", letters="dormitory", include=["room"])["rest"] == "dirty"


@pytest.mark.parametrize(
    ("letters", "lengths", "text"),
    [("wonktnodi", [1, 4, 4], "I don't know"), ("taca", [1, 3], "a cat"), ("sirapni", [2, 5], "in Paris")],
)
def test_phrases_have_words_that_the_finder_lacks(ask, letters, lengths, text):
    assert text in texts(ask("phrase", letters=letters, lengths=lengths))[:3]


def test_offensive_words_must_be_asked_for(ask):
    assert "shit" not in texts(ask("phrase", letters="hits", lengths=[4]))
    assert "shit" in texts(ask("phrase", letters="hits", lengths=[4], offensive=True))
    assert "hoses" in texts(ask("phrase", letters="shoes", lengths=[5]))
    assert texts(ask("phrase", letters="hits", include=["shit"])) == ["shit"]


def test_words_that_the_data_does_not_cover_still_rank():
    answers = find_phrases(Lexicon(["кот", "ток", "мой"]), "мойкот").answers
    assert [answer.words for answer in answers] == [("кот", "мой"), ("мой", "ток")]


def test_a_search_that_stops_short_says_so_and_goes_on(lexicon):
    text = "the quick brown fox jumps over the lazy dog"
    searches = LatestSearch()
    early = find_phrases(lexicon, text, budget=2000, searches=searches)
    later = find_phrases(lexicon, text, budget=6000, searches=searches)
    assert (early.complete, early.more) == (False, True)
    assert 0 < early.found < later.found
    assert later == find_phrases(lexicon, text, budget=6000)
    assert all(sorted("".join(answer.words)) == sorted(text.replace(" ", "")) for answer in later.answers)


def test_printed_words_are_context(ask):
    assert texts(ask("phrase", letters="rmof", lengths="4 THE START"))[0] == "from the start"
    assert texts(ask("phrase", letters="rmof", lengths="A 4 OF ART"))[0] == "a form of art"


@pytest.mark.parametrize(
    ("lengths", "text"),
    [
        ("IT’S 4", "it's form"),
        ("I'M 4", "I'm form"),
        ("4 & FUNCTION", "form & function"),
        ("GOIN' 4 'EM", "goin' form 'em"),
        ("'THE' 4", "the form"),
        ("WE'RE 4 WERE", "we're form were"),
    ],
)
def test_printed_words_are_kept_as_printed(ask, lengths, text):
    assert texts(ask("phrase", letters="rmof", lengths=lengths, include="form")) == [text]


@pytest.mark.parametrize("include", ["a form", "A form of art", "form of"])
def test_a_pinned_word_may_be_a_printed_one(ask, include):
    assert texts(ask("phrase", letters="rmof", lengths="A 4 OF ART", include=include)) == ["a form of art"]


def test_a_pinned_word_that_is_printed_still_takes_a_slot_that_it_fits(ask):
    assert texts(ask("phrase", letters="acat", lengths="A 1 3", include="a cat")) == ["a a cat"]
    assert "error" in ask("phrase", letters="rmof", lengths="A 4", include="a a form")


@pytest.mark.parametrize(
    ("fields", "parts"),
    [
        (
            {"letters": "rmof", "lengths": "A 4 OF", "include": "FORM"},
            [("printed", "a", None), ("word", "form", "FORM"), ("printed", "of", None)],
        ),
        (
            {"letters": "dont renee", "lengths": "4 5", "include": "Renée, don’t"},
            [("word", "don't", "don’t"), ("word", "Renee", "Renée")],
        ),
        (
            {"letters": "the the", "lengths": "3 3", "include": "the", "exclude": "eth het"},
            [("word", "the", "the"), ("word", "the", None)],
        ),
    ],
)
def test_parts_say_which_words_are_printed_and_how_each_pin_was_typed(ask, fields, parts):
    answer = ask("phrase", parts=True, **fields)["answers"][0]
    assert [(part["kind"], part["text"], part.get("pinned_as")) for part in answer["parts"]] == parts


@pytest.mark.parametrize("letters", ["william shakespeare", "dormitory"])
def test_a_reply_does_not_depend_on_the_budgets_before_it(lexicon, letters):
    searches = LatestSearch()
    for budget in (6000, 500, 501, 20, 6000):
        assert find_phrases(lexicon, letters, budget=budget, searches=searches) == find_phrases(
            lexicon, letters, budget=budget
        )


@pytest.mark.parametrize(
    "fields",
    [
        {"lengths": [5, 4], "known": ["d", "m"]},
        *({"lengths": "5 4", "known": known} for known in ("d m", "d????m???", "d????-m???", "d ? ? ? ? m ? ? ?")),
        *({"known": known} for known in ("D????, M…", "d????-m???")),
    ],
)
def test_known_letters(ask, fields):
    found = texts(ask("phrase", letters="dormitory", **fields))
    assert (found[0], {text[0] + text[6].lower() for text in found}) == ("dirty moor", {"dm"})


@pytest.mark.parametrize(
    "fields", [{"known": "d"}, {"known": "z????????"}, {"lengths": "5 4", "known": ["d", "m", "r"]}]
)
def test_known_letters_that_cannot_fit(ask, fields):
    assert ask("phrase", letters="dormitory", **fields)["error"]["field"] == "known"


def test_limits(ask):
    assert "40" in ask("phrase", letters="a" * 41)["error"]["message"]
    assert "240,000" in ask("phrase", letters="a", budget=10**6)["error"]["message"]


@given(small_lists, st.data(), st.sampled_from([1, 500]))
def test_phrases_are_complete(listed, data, quota):
    source = data.draw(phrase_from(listed))
    letters = "".join(source)
    lengths = list(map(len, source))
    pinned = source[: data.draw(st.integers(0, 1))]
    with pytest.MonkeyPatch.context() as patch:
        # A quota of one word makes even these lists take several rounds.
        patch.setattr(search, "_FIRST_QUOTA", quota)
        shaped = find_phrases(Lexicon(listed), letters, lengths=lengths, include=pinned, limit=None)
        free = find_phrases(Lexicon(listed), letters, max_words=4, include=pinned, limit=None)
    assert shaped.complete
    assert free.complete
    assert sorted(answer.words for answer in shaped.answers) == sorted(
        words for words in brute_force.phrases_of_lengths(listed, letters, lengths) if set(pinned) <= set(words)
    )
    assert sorted(tuple(sorted(answer.words)) for answer in free.answers) == sorted(
        words for words in brute_force.sets_of_words(listed, letters, 4) if set(pinned) <= set(words)
    )
