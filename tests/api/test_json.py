"""JSON requests and their replies, for good input and bad."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Lexicon, Solver
from solver.features import OPERATIONS
from tools import reference

SMALL = Solver(Lexicon(["a", "at", "act", "cat", "tact", "кот", 'a"b']))


def test_find(ask):
    reply = ask("find", letters="cv?", regex="", board="", exact=False, tiles="scrabble", sort="score", limit=50)
    assert reply == {
        "total": 2,
        "columns": [
            {"length": 3, "total": 1, "words": [{"word": "vac", "score": 7, "blanks": [1], "bonus": 0}]},
            {"length": 2, "total": 1, "words": [{"word": "ch", "score": 3, "blanks": [1], "bonus": 0}]},
        ],
        "rack": "cv?",
    }


def test_optional_parts_of_a_row(ask):
    rows = ask("find", letters="a?", board="z..", mark_obscure=True, limit=2)["columns"][0]["words"]
    assert [(row["word"], row["board"], row["obscure"]) for row in rows] == [("zag", [0], True), ("zap", [0], False)]
    assert ask("find", letters="cv?", limit=0)["columns"][0] == {"length": 3, "total": 1, "words": []}


def test_words_are_escaped_and_other_languages_not_called_obscure():
    reply = json.loads(SMALL.handle('{"op": "find", "regex": "к|b", "mark_obscure": true}'))
    assert reply["columns"][0]["words"] == [
        {"word": 'a"b', "score": 4, "blanks": [], "bonus": 0},
        {"word": "кот", "score": 0, "blanks": [], "bonus": 0},
    ]


@pytest.mark.parametrize(
    ("line", "field"),
    [
        ("find cat", "request"),
        ("[" * 100_000, "request"),
        ("[]", "request"),
        ("{}", "op"),
        ('{"op": "solve"}', "op"),
        ('{"op": "find"}', "letters"),
        ('{"op": "find", "letters": 7}', "letters"),
        ('{"op": "find", "letters": "\\ud800"}', "letters"),
        ('{"op": "find", "letters": "a", "regex": "["}', "regex"),
        ('{"op": "find", "letters": "a", "exact": "no"}', "exact"),
        ('{"op": "find", "letters": "a", "limit": true}', "limit"),
        ('{"op": "find", "letters": "a", "limit": NaN}', "limit"),
        ('{"op": "phrase", "letters": "cat", "lengths": [1.5]}', "lengths"),
        ('{"op": "jumble", "clues": ["tca"]}', "clues"),
        ('{"op": "jumble", "clues": [{"letters": "tca", "circles": ["1"]}]}', "circles"),
        ('{"op": "word", "word": "ca?"}', "word"),
    ],
    ids=lambda value: value[:60],
)
def test_a_bad_request_names_its_field(line, field):
    assert json.loads(SMALL.handle(line))["error"]["field"] == field


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)
texts = st.text("act?* ,'-1²٣(){}[]\\^кé\u0301\n", max_size=6) | st.sampled_from(["cat", "acat", "tactcat", ""])
numbers = st.integers(-1, 5)
clues = st.fixed_dictionaries({"letters": texts}, optional={"circles": st.lists(numbers, max_size=4), "word": texts})
FIELDS = {
    **dict.fromkeys(["regex", "board", "starts", "ends", "contains", "has", "lacks", "meaning"], texts),
    **dict.fromkeys(["exact", "everyday", "mark_obscure", "offensive", "define", "parts"], st.booleans()),
    **dict.fromkeys(["repeat", "names", "hooks", "advice"], st.booleans()),
    "guesses": st.lists(texts | st.fixed_dictionaries({"word": texts, "marks": st.text("gyx", max_size=4)})),
    **dict.fromkeys(["limit", "offset", "length", "near", "budget", "max_words", "min_length"], numbers),
    **dict.fromkeys(["include", "exclude", "known"], st.lists(texts, max_size=2)),
    "lengths": texts | st.lists(numbers, max_size=3),
    "sort": st.sampled_from(["alpha", "common", "odds"]),
}
ANSWERS = {
    "find": "columns",
    "export": "text",
    "phrase": "answers",
    "jumble": "answers",
    "word": "valid",
    "info": "words",
}


@given(
    st.fixed_dictionaries(
        {"op": st.sampled_from(list(ANSWERS)), "letters": texts, "word": texts, "clues": st.lists(clues, max_size=3)}
    ),
    st.lists(st.sampled_from(list(FIELDS)).flatmap(lambda name: st.tuples(st.just(name), FIELDS[name])), max_size=3),
    st.dictionaries(
        st.sampled_from([*FIELDS, "op", "letters", "clues", "word", "tiles", "format"]), anything, max_size=1
    ),
)
@settings(max_examples=1500)
def test_any_request_gets_a_reply_or_a_named_error(required, options, junk):
    request = required | dict(options) | junk
    reply = json.loads(SMALL.handle(json.dumps(request)))
    if "error" in reply:
        assert reply["error"]["field"] in {*request, "circles", "letters"}
        assert len(reply["error"]["message"].splitlines()) == 1
        assert reply["error"]["code"] != "invalid"
    else:
        assert ANSWERS[request["op"]] in reply


@given(anything.map(json.dumps) | st.text())
def test_anything_else_is_refused(line):
    assert json.loads(SMALL.handle(line))["error"]["field"] in ("request", "op")


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        ({}, "missing"),
        ({"op": "solve"}, "unknown_choice"),
        ({"op": "export", "letters": "a", "format": "pdf"}, "unknown_choice"),
        ({"op": "find", "letters": 7}, "wrong_type"),
        ({"op": "find", "letters": "a7"}, "not_a_letter"),
        ({"op": "find", "letters": "a" * 101}, "over_limit"),
        ({"op": "find", "regex": "["}, "bad_syntax"),
        ({"op": "phrase", "letters": "cat", "max_words": 0}, "out_of_range"),
        ({"op": "phrase", "letters": "cat", "lengths": [4]}, "mismatch"),
        ({"op": "jumble", "clues": [{"letters": "zz"}]}, "no_anagram"),
    ],
)
def test_an_error_has_a_code(request_, code):
    assert json.loads(SMALL.handle(json.dumps(request_)))["error"]["code"] == code


def test_every_operation_is_in_the_docs():
    page = reference.PAGE.read_text("utf-8")
    assert [name for name in OPERATIONS if f"`{name}`" not in page] == []
