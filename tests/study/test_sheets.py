"""A sheet has a search's words from A to Z with their hooks, by first letter or by the blank's."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Lexicon, study_sheet
from tests import brute_force

LISTS = st.lists(st.text("abcd", min_size=1, max_size=4), max_size=40)


def rows_of(sheet):
    return [(group.letter, row.word) for group in sheet.groups for row in group.rows]


@given(LISTS, st.none() | st.integers(0, 10))
def test_words_of_every_length_are_in_one_order_with_their_hooks(listed, limit):
    sheet = study_sheet(Lexicon(listed), regex=".", limit=limit)
    assert sheet.total == len(set(listed))
    assert rows_of(sheet) == [(word[0], word) for word in sorted(set(listed))][:limit]
    for row in (row for group in sheet.groups for row in group.rows):
        assert (row.front_hooks, row.back_hooks) == brute_force.hooks(listed, row.word)


@given(LISTS)
def test_a_words_group_is_the_letter_that_the_rack_lacks(listed):
    lacked = {word: "".join((Counter(word) - Counter("abc")).elements()) for word in listed}
    expected = sorted((letters, word) for word, letters in lacked.items() if len(letters) <= 1)
    assert rows_of(study_sheet(Lexicon(listed), "abc?", by_blank=True)) == expected


def test_a_stem(ask):
    reply = ask("sheet", letters="satire?", exact=True, by_blank=True, usage="american")
    words = {group["letter"]: [row["word"] for row in group["rows"]] for group in reply["groups"]}
    assert (words["f"], words["h"]) == (["fairest"], ["hastier"])
    assert {"q", "z"} <= set(reply["unused"])
    assert not set(reply["unused"]) & set(words)


def test_a_languages_own_alphabet_gives_the_order():
    spanish = Lexicon(["ñu", "oso", "nube", "chal", "cosa"], language="es")
    assert [group.letter for group in study_sheet(spanish, regex=".").groups] == ["c", "ch", "n", "ñ", "o"]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({}, "missing"),
        ({"letters": "cat", "by_blank": True}, "mismatch"),
        ({"letters": "a??", "by_blank": True}, "mismatch"),
    ],
)
def test_bad_input(ask, fields, code):
    assert ask("sheet", **fields)["error"]["code"] == code


def test_the_command_lines_up_the_words(unjumble):
    assert unjumble("sheet", "zoa", "--starts", "z").stdout.splitlines() == [
        "z:      za   gpsx",
        "    ad  zo   alos",
        "        zoa",
        "3 words.",
    ]
