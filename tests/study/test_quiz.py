"""A quiz's questions: from a search, a ready deck or cards, with phonies, and as a file for Anki."""

import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import InputError, Lexicon, find, load_word_list, quiz
from solver.english.knowledge import ENGLISH
from solver.study.decks import DECKS
from tools.site.assets import SITE


def letters_of(made):
    return [question.letters for question in made.questions]


def phonies_in(made):
    return [question.letters for question in made.questions if question.valid is False]


def test_the_likeliest_sevens(ask):
    reply = ask("quiz", length=7, sort="odds", limit=50, usage="american")
    assert len(reply["questions"]) == 50 < reply["total"]
    assert {"letters": "aeeinrt", "answers": ["arenite", "retinae", "trainee"]} in reply["questions"]


@given(st.lists(st.text("abc", min_size=1, max_size=5), max_size=40), st.sampled_from(["score", "alpha", "odds"]))
def test_questions_agree_with_brute_force(listed, sort):
    words = Lexicon(listed)
    found = [word for column in find(words, starts="a", sort=sort, limit=None).columns for word in column.words]
    expected = list(dict.fromkeys("".join(sorted(word)) for word in found))
    made = quiz(words, starts="a", sort=sort, limit=None)
    assert (made.total, letters_of(made)) == (len(expected), expected)
    for question in made.questions:
        assert question.answers == sorted({word for word in listed if sorted(word) == list(question.letters)})
    part = quiz(words, starts="a", sort=sort, offset=1, limit=2)
    assert (part.total, part.questions) == (made.total, made.questions[1:3])


def test_answers_follow_the_players_own_words(lexicon):
    def answers(**options):
        return quiz(lexicon, cards=["tare"], **options).questions[0].answers

    assert answers() == ["aret", "rate", "tare", "tear"]
    assert answers(usage="american", refused=["tear"], accepted=["etar"]) == ["etar", "rate", "tare"]
    assert "shit" not in quiz(lexicon, "this", exact=True, offensive=False).questions[0].answers


def test_a_name_is_no_question(lexicon):
    assert quiz(lexicon, regex="^newyork$", names=True).total == 0


@pytest.mark.parametrize("usage", ["international", "american"])
@pytest.mark.parametrize("deck", DECKS)
def test_each_question_of_a_ready_deck_comes_back_the_same_as_a_card(lexicon, deck, usage):
    made = quiz(lexicon, deck=deck, usage=usage, offensive=False, limit=None)
    assert made.total == len(set(letters_of(made))) > 100
    again = quiz(lexicon, cards=letters_of(made), phonies=True, usage=usage, offensive=False, limit=None)
    assert again.questions == made.questions


@pytest.mark.parametrize(("deck", "length"), [("twos", 2), ("threes", 3)])
def test_the_short_decks_have_every_word_and_half_as_many_phonies(lexicon, deck, length):
    made = quiz(lexicon, deck=deck, limit=None)
    words = lexicon.shelf(length).all_words()
    assert sorted(question.letters for question in made.questions if question.valid) == words
    phonies = phonies_in(made)
    assert len(phonies) == len(words) // 2
    assert not set(phonies) & {*words, "fuk", "cok", *(word[:3] for word in ENGLISH.offensive.words)}
    assert all(set(phony) & set("aeiouy") for phony in phonies)
    assert 2 <= sum(not question.valid for question in made.questions[:20]) <= 12

    def is_one_letter_off(phony):
        return any(sum(one != other for one, other in zip(phony, word, strict=True)) == 1 for word in words)

    assert all(map(is_one_letter_off, phonies))


def test_words_of_the_other_usage_are_phonies_and_phonies_fit_the_search(lexicon):
    assert {"ch", "zo"} <= set(phonies_in(quiz(lexicon, deck="twos", usage="american", limit=None)))
    for made, letters in [
        (quiz(lexicon, deck="jqxz", limit=None), "jqxz"),
        (quiz(lexicon, length=3, has="v", everyday=True, phonies=True, limit=None), "v"),
    ]:
        assert phonies_in(made)
        assert all(set(question.letters) & set(letters) for question in made.questions)


def test_a_game_whose_bag_is_not_known_has_the_likeliest_sevens_too(lexicon):
    assert quiz(lexicon, deck="sevens", tiles="wwf-small") == quiz(lexicon, deck="sevens")


def test_cards_that_the_list_cannot_ask_are_left_out(lexicon):
    cards = ["RETAINS", "nastier", "zzzzq", "", "[ch]a", "да", "qi", "iq"]
    assert letters_of(quiz(lexicon, cards=cards, phonies=True)) == ["aeinrst", "qi", "iq"]
    assert letters_of(quiz(lexicon, cards=cards)) == ["aeinrst", "iq"]


def test_two_letter_tiles_stay_apart_from_their_letters():
    spanish = load_word_list(SITE / "lists/es.json").lexicon()
    made = quiz(spanish, regex="^(chorro|hosca)$")
    assert letters_of(made) == ["achos", "[ch]oo[rr]"]
    assert quiz(spanish, cards=letters_of(made)).questions == made.questions
    threes = quiz(spanish, deck="threes", limit=None)
    assert quiz(spanish, cards=letters_of(threes), phonies=True, limit=None).questions == threes.questions


@pytest.mark.parametrize(
    ("fields", "field", "code"),
    [
        ({}, "letters", "missing"),
        ({"deck": "twos", "length": 3}, "deck", "mismatch"),
        ({"deck": "twos", "cards": []}, "cards", "mismatch"),
        ({"deck": "nines"}, "deck", "unknown_choice"),
        ({"letters": "ca7"}, "letters", "not_a_letter"),
        ({"cards": ["cat"] * 50_001}, "cards", "over_limit"),
    ],
)
def test_bad_input(ask, lexicon, fields, field, code):
    error = ask("quiz", **fields)["error"]
    assert (error["field"], error["code"]) == (field, code)
    with pytest.raises(InputError) as raised:
        quiz(lexicon, **fields)
    assert raised.value.code == code


def test_the_file_for_anki_has_its_settings_and_a_note_for_every_question(ask):
    text = ask("quiz", cards=["qi", "qa", "zoea", "etiquette"], phonies=True, hooks=True, csv=True)["text"]
    lines = text.splitlines()
    assert lines[:3] == ["#separator:comma", "#html:false", "#columns:Front,Back"]
    assert list(csv.reader(lines[3:])) == [
        ["QI: is it a word?", "Yes: QI·ns"],
        ["QA: is it a word?", "No"],
        ["AEOZ", "ZOEA·els"],
        ["EEEIQTTTU", "n·ETIQUETTE·s"],
    ]
    notes = list(csv.reader(ask("quiz", deck="sevens", csv=True)["text"].splitlines()[3:]))
    assert (len(notes), notes[0]) == (1000, ["AEINORT", "NOTAIRE, OTARINE"])


CARDS = ["--cards", "rate", "--cards", "zoea", "--usage", "american"]


@pytest.mark.parametrize(
    ("typed", "score", "said"),
    [
        ("rate tare tear\nzoea\n", "2 of 2", "Right."),
        ("\ufeffRATE,\r\ntare rate\r\ntear \r\nZoea", "2 of 2", "1 to find."),
        ("rate\n\nzoea\n", "1 of 2", "  s·tare·ds  "),
        ("rate tare tear aret\n\nzoea\n", "1 of 2", "All found, but with 1 wrong word."),
        ("rate tare taer\n-\ntear\nzoea\n", "2 of 2", "taer is taken back."),
        ("r4te rate tare tear\n", "1 of 1", "“4” is not a letter"),
        ("rate\n", "0 of 1", "Missed:"),
        ("", "0 of 0", "1. aert  3 words"),
    ],
)
def test_the_command_asks_and_gives_a_score(unjumble, typed, score, said):
    done = unjumble("quiz", *CARDS, typed=typed)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, f"Score: {score}.")
    assert said in done.stdout


def test_the_command_asks_whether_a_short_word_is_valid(unjumble):
    said = unjumble("quiz", "--phonies", "--cards", "qi", "--cards", "qa", typed="maybe\nNo\nn\n").stdout
    assert "Type y or n.\nWrong: it is in this list.\n  qi·ns  " in said
    assert said.endswith("Right: it is not in this list.\n\nScore: 1 of 2.\n")


def test_the_command_asks_nothing_with_json_or_csv(unjumble, ask):
    assert json.loads(unjumble("quiz", "cat", "--json", typed="cat\n").stdout) == ask("quiz", letters="cat")
    assert unjumble("quiz", "cat", "--exact", "--csv").stdout.splitlines()[3:] == ['ACT,"ACT, CAT"']
