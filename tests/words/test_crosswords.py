"""These test the finder's help with crosswords: names, phrases and the search by meaning."""

import random
import re

import pytest

from solver import Lexicon, find, look_up
from solver.words.word_terminal import show_word


def texts(reply):
    return {row["word"]: row.get("text") for column in reply["columns"] for row in column["words"]}


@pytest.mark.parametrize(
    ("search", "word", "text"),
    [
        ({"letters": "cinerama", "exact": True}, "american", "American"),
        ({"board": "r?dt?p?"}, "redtape", "red tape"),
        ({"board": "n?wy?rk"}, "newyork", "New York"),
        ({"board": "????", "meaning": "capital Norway"}, "oslo", "Oslo"),
    ],
)
def test_names_and_phrases_come_only_when_asked_for(ask, search, word, text):
    assert texts(ask("find", names=True, **search))[word] == text
    assert word not in texts(ask("find", **search))
    assert f"{text}\n" in ask("export", names=True, **search)["text"]


def test_a_word_of_the_list_is_not_marked_as_a_name(ask):
    assert texts(ask("find", board="turkey", names=True)) == {"turkey": None}


def test_a_name_has_a_definition_and_is_no_game_word(ask):
    card = ask("word", word="redtape", names=True)
    assert (card["valid"], card["definitions"][0].split(":")[0]) == (False, "noun, as red tape")
    assert ask("word", word="redtape")["definitions"] == []


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ({"word": "redtape", "names": True}, "red tape"),
        ({"word": "Red tape"}, "red tape"),
        ({"word": "new-york"}, "New York"),
        ({"word": "oslo", "names": True}, "Oslo"),
        ({"word": "redtape"}, None),
        ({"word": "redt ape"}, None),
        ({"word": "turkey", "names": True}, None),
    ],
)
def test_the_card_of_a_name_says_how_it_is_written(ask, question, name):
    card = ask("word", **question)
    assert (card.get("name"), card["valid"]) == (name, question["word"] == "turkey")
    assert name is None or card["meanings"][0]["base"] == name


def test_a_word_that_the_list_lacks_is_not_taken_for_a_name():
    assert look_up(Lexicon(["solo"]), "turkey", names=True).name is None


def test_the_terminal_heads_a_phrase_with_its_written_form(ask):
    lines = list(show_word(ask("word", word="red tape")))
    assert lines[0] == "red tape is a name or phrase, not a game word."
    assert lines[-1] == "noun, as red tape: needlessly time-consuming procedure"


def test_names_join_any_list():
    assert find(Lexicon(["solo"]), "oslo", exact=True, names=True).columns[0].words == ["loos", "oslo", "solo"]


@pytest.mark.parametrize(
    ("board", "meaning", "found", "not_found"),
    [
        ("e??e", "eagle", "erne", "edge"),
        ("e??e", "Eagles!", "erne", "edge"),
        ("e??es", "eagle", "ernes", "edges"),
        ("????", "cooking ovens", "bake", "boil"),
        ("??", "pizza", "za", "pi"),
    ],
)
def test_meaning_takes_any_inflection(ask, board, meaning, found, not_found):
    words = texts(ask("find", board=board, meaning=meaning, limit="all"))
    assert (found in words, not_found in words) == (True, False)


def test_all_the_words_must_be_in_one_definition(lexicon):
    totals = [find(lexicon, board="bank", meaning=text).total for text in ("sloping", "deposits", "sloping deposits")]
    assert totals == [1, 1, 0]


def test_the_index_agrees_with_the_cards(lexicon):
    chance = random.Random(1)
    checked = 0
    for word in chance.sample(lexicon.shelf(5).all_words(), 100):
        for meaning in look_up(lexicon, word).meanings[:1]:
            terms = " ".join(re.findall(r"\b[a-z]{3,}\b", meaning.text)[:2]) or meaning.text
            assert find(lexicon, board=word, meaning=terms).total == 1, word
            assert find(lexicon, board=word, meaning=f"{terms} harpsichord").total == 0, word
            checked += 1
    assert checked > 20


def test_a_sense_is_given_once_though_a_word_and_a_phrase_share_it(ask):
    assert [meaning["base"] for meaning in ask("word", word="ice cream", names=True)["meanings"]] == ["icecream"]


def test_a_pattern_with_a_space_is_offered_phrases_though_a_word_fits(ask):
    spaced, solid = (ask("find", board=board, advice=True) for board in ("r?d t?p?", "r?dt?p?"))
    assert spaced["total"] == solid["total"] == 1
    assert [advice["change"] for advice in spaced["advice"]] == [{"names": True}]
    assert solid["advice"] == []
