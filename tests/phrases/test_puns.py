"""These test puns in a Jumble's answer: sound-alikes, coinages, and the punctuation that points them out."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Clue, solve_jumble
from solver.phrases.search import LatestSearch
from solver.phrases.shape import read_shape


def circled(*scrambles):
    return [{"letters": letters, "circles": list(range(1, len(letters) + 1))} for letters in scrambles]


def best(ask, phrase, shape, **fields):
    return ask("phrase", letters="".join(sorted(phrase)), lengths=shape, budget=12_000, **fields)["answers"][0]


@pytest.mark.parametrize(
    ("phrase", "shape", "printed", "meant"),
    [
        ("purr sian cat", '"4-4" 3', "“purr-sian” cat", "Persian cat"),
        ("sod after", "“3”-5", "“sod”-after", "sought after"),
        ("knight owl", "‘6’ 3", "“knight” owl", "night owl"),
        ("paws itive", "''4-5''", "“paws-itive”", "positive"),
        ("fur ever", '"3-4', "“fur-ever”", "forever"),
        ("mane event", 'THE "4" 5', "the “mane” event", "the main event"),
        ("lettuce in", ['"7"', 2], "“lettuce” in", "let us in"),
        ("purrfect time", 'A "8" 4', "a “purrfect” time", "a perfect time"),
    ],
)
def test_a_quoted_pun_comes_first_and_says_what_it_plays_on(ask, phrase, shape, printed, meant):
    answer = best(ask, phrase, shape)
    assert (answer["words"], answer["printed"], answer["meant"]) == (phrase.split(), printed, meant)


def test_a_coinage_keeps_to_known_letters_pins_and_exclusions(ask):
    def found(**fields):
        reply = ask("phrase", letters="purrsiancat", lengths='"4-4" 3', limit=30, budget=12_000, **fields)
        return [answer["words"] for answer in reply["answers"]]

    assert found(include="sian")[0] == ["purr", "sian", "cat"]
    assert {words[1][0] for words in found(known=["", "r"])} == {"r"}
    assert not [words for words in found(exclude="purr") if "purr" in words]


def test_a_pun_never_plays_on_a_hidden_word(ask):
    def meanings(**fields):
        return {
            found.get("meant")
            for found in ask("phrase", letters="hoarhouse", lengths='"4-5"', include="hoar house", **fields)["answers"]
        }

    assert meanings(offensive=True) - meanings() == {"whorehouse"}


def test_with_no_marks_a_coinage_is_among_the_near_answers(ask):
    reply = ask("jumble", clues=[*circled("paws", "tie"), {"letters": "vim", "circles": [1, 2]}], lengths=[4, 5])
    near = reply["near"][0]
    assert (near["words"], near["open"], near["like"]) == (["paws", "itive"], 1, "positive")
    assert (near["printed"], near["meant"]) == ("“paws-itive”", "positive")


def test_near_answers_stay_on_an_ambiguous_puzzle(lexicon):
    clues = [Clue(text) for text in ("thalc:2,4,5", "spare:2,3,5", "listen:1,2,4", "meiner:1,3,6")]
    assert len(solve_jumble(lexicon, clues, "4,4,4", budget=1000).near) == 5


@pytest.mark.parametrize("shape", ['"4-4" 4', "4 4 4"])
def test_slices_give_what_one_search_does_and_weigh_nothing_twice(lexicon, shape):
    clues = [Clue(text) for text in ("thalc:2,4,5", "segus:1,3,4", "retoat:1,2,4", "meiner:2,3,5")]
    latest = LatestSearch()
    weighed = []
    solve_jumble(lexicon, clues, shape, budget=1, searches=latest)
    ranking = latest.search.ranking
    ranking.best_interpretation = lambda *phrase, weigh=ranking.best_interpretation: (
        weighed.append(phrase) or weigh(*phrase)
    )
    for budget in range(3000, 12_001, 3000):
        sliced = solve_jumble(lexicon, clues, shape, budget=budget, searches=latest)
    whole = solve_jumble(lexicon, clues, shape, budget=12_000)
    assert (sliced, [answer.meant for answer in sliced.answers]) == (whole, [answer.meant for answer in whole.answers])
    # Only a phrase that is found again as a coinage has more to be heard in it.
    assert {phrase[0] for phrase in weighed if weighed.count(phrase) > 1} <= set(ranking.hearing.coined)


@pytest.mark.parametrize(
    ("phrase", "shape", "text"),
    [("lions den", "4'1 3", "lion's den"), ("get em", "3 ’2", "get 'em"), ("rock n roll", "4 '1' 4", "rock 'n' roll")],
)
def test_apostrophes_are_written_where_the_shape_has_them(ask, phrase, shape, text):
    answer = best(ask, phrase, shape, include=phrase)
    assert (answer["text"], "meant" in answer) == (text, False)


def test_an_apostrophe_says_how_a_word_ends(ask):
    assert [best(ask, "cats", shape)["text"] for shape in ("4", "3'1")] == ["cast", "cat's"]


@pytest.mark.parametrize(
    ("shape", "words", "typed"),
    [
        ("4-4 3", [0, 1], '"4-4" 3'),
        ("“4-4” 3", [1], '"4"-4 3'),
        ("2 the 4’1 4", [1, 2, 7], '2 THE "4\'1 4"'),
        ('"11"', [0], "11"),
    ],
)
def test_quotation_marks_are_put_on_and_taken_off(ask, shape, words, typed):
    assert ask("jumble", clues=[], lengths=shape, requote=words, parts=True)["typed_shape"] == typed


@given(st.lists(st.sampled_from(["4", "3'1", "'2", "THE", "it’s", "&", '"', "“", "”", "-", " ", " ", ","]), max_size=9))
def test_a_shape_reads_back_as_it_is_written(pieces):
    shape = read_shape(" ".join(["1", *pieces[:7]]).replace(" - ", "-"))
    assert read_shape(shape.typed) == shape
