"""These test a word's card, which `look_up` gives: its validity, score, hooks and meanings."""

import pytest

from solver import Lexicon, look_up


def test_rate(ask):
    card = ask("word", word="RATE")
    assert (card["valid"], card["front_hooks"], card["back_hooks"]) == (True, "cfgiopuw", "dlrs")
    assert card["anagrams"] == ["aret", "tare", "tear"]
    assert (card["points"], card["score"], card["leave"]) == ([1, 1, 1, 1], 4, None)
    assert card["definitions"][0] == "noun: a magnitude or frequency relative to a time unit"


@pytest.mark.parametrize(
    ("word", "base", "text"),
    [
        ("geese", "goose", "web-footed"),
        ("baking", "bake", "oven"),
        ("happier", "happy", "joy"),
        ("hoped", "hope", "wish"),
        ("quizzes", "quiz", "examination"),
        ("used", "use", "service"),
    ],
)
def test_inflections_lead_to_their_base(lexicon, word, base, text):
    assert any(meaning.base == base and text in meaning.text for meaning in look_up(lexicon, word).meanings)


def test_a_word_that_is_not_in_the_list(lexicon):
    card = look_up(lexicon, "tca")
    assert (card.valid, card.anagrams, card.meanings) == (False, ["act", "cat"], [])


@pytest.mark.parametrize(
    ("word", "rack", "board", "points", "bonus", "leave"),
    [
        ("pizza", "piza?xs", "", [3, 1, 10, 0, 1], 0, "xs"),
        ("granites", "retains", "*g*", [2, 1, 1, 1, 1, 1, 1, 1], 50, ""),
        ("zap", "a??", "z..", [10, 1, 0], 0, "?"),
        ("pizza", "piz", "", [3, 1, 10, 10, 1], 0, None),
        ("cat", "cat", "z*", [3, 1, 1], 0, None),
    ],
)
def test_playing_from_a_rack(lexicon, word, rack, board, points, bonus, leave):
    card = look_up(lexicon, word, letters=rack, board=board)
    assert (card.points, card.bonus, card.leave) == (points, bonus, leave)


def test_a_letter_with_no_value_scores_nothing():
    card = look_up(Lexicon(["año", "baño"], keep_accents=True), "AÑO")
    assert (card.valid, card.points, card.front_hooks) == (True, [1, 0, 1], "b")


def test_a_word_that_is_not_in_the_list_earns_no_bonus(lexicon):
    assert [look_up(lexicon, word, letters="retai??").bonus for word in ("retains", "retaixx")] == [50, 0]
