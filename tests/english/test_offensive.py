"""These test the hiding of offensive words. The words are in ROT13, so that nobody meets them by opening this file."""

import codecs

import pytest

from solver import Clue, find, find_phrases, look_up, solve_jumble
from solver.english.knowledge import ENGLISH


def hidden(text):
    return codecs.decode(text, "rot13")


SLUR = hidden("avttre")
FORMS = hidden("shpx shpxrq shpxref shpxvat fuvgf fuvggvrfg jnaxref snttbgel fyhgf jbtf xvxrf qntbrf fcnmmrq").split()
INNOCENT = """
    assassin class cockpit cocked cocktail cumin dickens grape niggard niggle peacock raccoon scrape shiitake
    snigger spice spicy therapist title titter retardant craps tycoon homogeneous japan jewel
"""


def test_whole_words_and_their_forms_are_listed_and_no_innocent_word_is():
    assert [word for word in FORMS if word not in ENGLISH.offensive.words] == []
    assert [word for word in INNOCENT.split() if word in ENGLISH.offensive.words] == []


def test_the_finder_hides_them_on_request_and_counts_them(ask):
    shown, polite = (ask("find", letters="ginger", exact=True, **more) for more in ({}, {"offensive": False}))
    assert (shown["total"] - polite["total"], polite["hidden"], "hidden" in shown) == (1, 1, False)
    assert (SLUR in str(shown), SLUR in str(polite)) == (True, False)
    assert SLUR not in ask("export", letters="ginger", offensive=False)["text"]


def test_no_hook_spells_one(lexicon):
    def front_hooks(offensive):
        [column] = find(lexicon, board="hit", hooks=True, offensive=offensive).columns
        return column.details["front_hooks"][0], look_up(lexicon, "hit", offensive=offensive).front_hooks

    assert (front_hooks(True), front_hooks(False)) == (("csw", "csw"), ("cw", "cw"))


def test_a_card_hides_them_among_its_anagrams_and_still_answers_for_one_that_is_typed(lexicon):
    card = look_up(lexicon, "ginger", offensive=False)
    assert (SLUR in card.anagrams, card.hidden) == (False, 1)
    typed = look_up(lexicon, SLUR, offensive=False)
    assert (typed.valid, "offensive" in typed.meanings[0].text) == (True, True)


def test_a_jumble_neither_shows_nor_relies_on_one(ask):
    clues = [{"letters": "ggnire", "circles": [1, 2]}, {"letters": "thalc", "circles": [2]}]
    reply = ask("jumble", clues=clues, lengths=[3])
    assert (reply["clues"][0]["words"][0], reply["hidden"], SLUR in str(reply)) == ("ginger", 1, False)
    assert SLUR in ask("jumble", clues=clues, lengths=[3], offensive=True)["clues"][0]["words"]


def test_a_clue_with_no_other_answer_is_still_solved(lexicon):
    assert solve_jumble(lexicon, [Clue(FORMS[0][::-1])]).clues[0].words == [FORMS[0]]


@pytest.mark.parametrize("word", FORMS)
def test_phrases_leave_them_out(lexicon, word):
    def has_it(offensive):
        answers = find_phrases(lexicon, word[::-1], max_words=1, offensive=offensive).answers
        return any(word in answer.words for answer in answers)

    assert (has_it(False), has_it(True)) == (False, True)


def test_a_slur_that_wordnet_lacks_is_hidden_too(ask):
    shown, polite = (ask("export", letters="offer", offensive=offensive)["text"].split() for offensive in (True, False))
    assert set(shown) - set(polite) == {hidden("erssb")}
    others = hidden("erssbf fxvzb fdhnerurnq uhaxvr ergneqngr tvccrq zhynggerff").split()
    assert [word for word in others if word not in ENGLISH.offensive.words] == []


def test_a_word_that_is_glossed_as_offensive_is_hidden_with_its_forms():
    assert [word for word in hidden("obvax obvaxrq tvnbhef").split() if word not in ENGLISH.offensive.words] == []
    assert ENGLISH.offensive.words.isdisjoint(["recock", "uncocked", "retarder"])
