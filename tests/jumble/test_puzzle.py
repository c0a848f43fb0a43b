"""These test `solve_jumble`: its clues, its final and near answers, and its errors."""

import pickle
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Clue, Lexicon, solve_jumble
from solver.english.knowledge import English
from tests import brute_force
from tests.phrases.strategies import phrase_from, small_lists

CLUES = [
    {"letters": "thalc", "circles": [2, 4, 5]},
    {"letters": "segus", "circles": [1, 3, 4]},
    {"letters": "retoat", "circles": [1, 2, 4]},
    {"letters": "meiner", "circles": [2, 3, 5]},
]


def texts(reply):
    return [answer["text"] for answer in reply["answers"]]


def circled(*scrambles):
    return [{"letters": letters, "circles": list(range(1, len(letters) + 1))} for letters in scrambles]


def test_the_whole_puzzle(ask):
    reply = ask("jumble", clues=CLUES, lengths=[5, 7], limit=10)
    assert [clue["words"] for clue in reply["clues"]] == [["latch"], ["guess"], ["rotate"], ["ermine"]]
    assert reply["answers"][0] == {
        "words": ["roman", "charges"],
        "text": "roman charges",
        "clues": ["latch", "guess", "rotate", "ermine"],
        "meant": "roaming charges",
    }
    assert reply["complete"]


@pytest.mark.parametrize(
    ("lengths", "shape"),
    [
        ("5 7", [5, 7]),
        ("5,7", [5, 7]),
        ("(5-7)", [5, 7]),
        ("“5” – 7.", [5, 7]),
        ("4'1 7", [5, 7]),
        ("2 THE 4 3 3", [2, "the", 4, 3, 3]),
        ([5, "DON’T", 7], [5, "dont", 7]),
    ],
)
def test_shapes_as_people_write_them(ask, lengths, shape):
    reply = ask("jumble", clues=CLUES, lengths=lengths, budget=2000)
    assert reply["shape"] == shape
    assert list(map(len, reply["answers"][0]["words"])) == [part for part in shape if isinstance(part, int)]


def test_every_anagram_of_a_clue_is_carried(ask):
    clue = {"letters": "lacidem", "circles": [1, 2, 3]}
    reply = ask("jumble", clues=[clue], lengths=[3], limit="all")
    assert reply["clues"][0]["words"][0] == "medical"
    relied = {answer["text"]: answer["clues"] for answer in reply["answers"]}
    assert (relied["med"], relied["lac"], relied["mac"]) == (["medical"], ["claimed"], ["camelid"])
    picked = ask("jumble", clues=[clue | {"word": "claimed"}], lengths=[3])
    assert {answer["clues"][0] for answer in picked["answers"]} == {"claimed"}


def test_known_letters_and_pinned_words_narrow(ask):
    known = texts(ask("jumble", clues=CLUES, lengths=[5, 7], known=["m?n", "c"]))
    assert known[0] == "manor charges"
    assert all(text[0] + text[2] + text[6] == "mnc" for text in known)
    pinned = texts(ask("jumble", clues=CLUES, lengths=[5, 7], include=["oranges"]))
    assert sorted(pinned) == ["charm oranges", "march oranges"]


def test_near_answers_leave_a_slot_for_a_pun(ask):
    reply = ask("jumble", clues=circled("fuzz", "kept", "item"), lengths="A 8 4", known=["", "t"], near=9)
    near = {answer["text"]: answer for answer in reply["near"]}["a [efkptuzz] time"]
    assert (near["words"], near["open"]) == (["efkptuzz", "time"], 0)
    assert not any("[" in text for text in texts(reply))


def test_a_near_answer_names_the_word_that_it_is_close_to(ask):
    reply = ask("jumble", clues=circled("swell", "come", "mat"), lengths=[9, 3], include=["mat"], known=["c"])
    assert [(answer["text"], answer["like"]) for answer in reply["near"]] == [("[ceellmosw] mat", "molecules")]


def test_clues_can_be_solved_with_no_ranking_data(lexicon):
    english = English(lambda name: b"" if name == "offensive.txt" else pytest.fail(f"{name} was read"))
    puzzle = solve_jumble(lexicon, [Clue("tca", [1, 2, 3])], "3", ranked=False, english=english)
    assert (puzzle.clues[0].words, puzzle.answers, puzzle.complete) == (["act", "cat"], (), False)


@pytest.mark.parametrize(
    ("change", "field", "named"),
    [
        ({"lengths": [5, 6]}, "lengths", ["12", "11"]),
        ({"lengths": [12, 0]}, "lengths", ["from 1"]),
        ({"lengths": [5, -7]}, "lengths", ["1 or more"]),
        ({"lengths": [1] * 9}, "lengths", ["8"]),
        ({"lengths": "five seven"}, "lengths", ["number"]),
        ({"known": ["zz"]}, "known", ["Z"]),
        ({"known": ["romans"]}, "known", ["longer"]),
        ({"include": ["zebra"]}, "include", ["zebra"]),
        ({"include": ["arch"]}, "include", ["no place"]),
        ({"clues": [*CLUES[:3], {"letters": "meiner", "circles": [2, 3, 7]}]}, "circles", ["7", "6 letters"]),
        ({"clues": [*CLUES[:3], {"letters": "zyfrpq", "circles": [1, 2, 3]}]}, "clues", ["zyfrpq"]),
        ({"clues": [*CLUES[:3], {"letters": "a" * 30}]}, "clues", ["29"]),
        ({"clues": [*CLUES[:3], {"letters": "meiner", "word": "cat"}]}, "clues", ["cat"]),
        ({"clues": circled("thalc", *["straightforward"] * 3), "lengths": []}, "circles", ["40"]),
    ],
)
def test_an_error_is_named_and_the_rest_of_the_puzzle_kept(ask, change, field, named):
    reply = ask("jumble", **{"clues": CLUES, "lengths": [5, 7]} | change)
    assert reply["error"]["field"] == field
    assert all(text in reply["error"]["message"] for text in named)
    assert reply["clues"][0]["words"] == ["latch"]


def test_the_most_clues(ask):
    assert "8" in ask("jumble", clues=CLUES * 2 + CLUES[:1])["error"]["message"]


@pytest.mark.parametrize(
    ("typed", "scramble", "circles"),
    [
        *((f"THALC{end}", "THALC", [2, 4, 5]) for end in ("245", ":245", ":2,4,5", " 5 4 2", "2.45,", " (2, 4, 5)")),
        ("strawberry10", "strawberry", [10]),
        ("strawberry:2410", "strawberry", [2, 4, 10]),
        ("strawberries12", "strawberries", [12]),
        ("strawberries:1,2,11", "strawberries", [1, 2, 11]),
        ("strawberries1245", "strawberries", [1, 2, 4, 5]),
    ],
)
def test_circles_typed_after_a_scramble(ask, typed, scramble, circles):
    reply = ask("jumble", clues=[{"letters": typed, "circles": [3]}], budget=1, parts=True)
    assert reply["clues"][0]["typed"] == {"scramble": scramble, "circles": circles}
    assert reply["clues"][0]["circles"] == sorted([3, *circles])
    assert "error" not in reply


@pytest.mark.parametrize(
    ("typed", "code", "named"),
    [
        ("thalc10", "out_of_range", "Circle 10 is outside"),
        ("thalc:0", "out_of_range", "Circle 0 is outside"),
        ("strawberries3412", "bad_syntax", "Put commas between"),
        ("th2alc", "bad_syntax", "after its letters"),
        ("thalc" + "1" * 5000, "bad_syntax", "after its letters"),
        ("245", "missing", "no letters"),
    ],
    ids=lambda value: value[:20],
)
def test_circles_that_cannot_be_read(ask, typed, code, named):
    error = ask("jumble", clues=[{"letters": typed}])["error"]
    assert (error["code"], error["clue"], named in error["message"]) == (code, 0, True)


@pytest.mark.parametrize("known", ["m-n--", "m n  ", "m’n??", "m?n"])
def test_a_mark_in_a_known_square_does_not_shift_the_letters_after_it(ask, known):
    assert texts(ask("jumble", clues=CLUES, lengths=[5, 7], known=[known, "c"]))[0] == "manor charges"


def test_the_outline_has_printed_words_as_printed_and_a_near_answer_its_leftover_part(ask):
    reply = ask("jumble", clues=circled("fuzz", "kept", "item"), lengths="IT’S 8 & 4", include="time", parts=True)
    assert (reply["outline"], reply["shape"]) == (["it's", 8, "&", 4], ["its", 8, "&", 4])
    assert [part["kind"] for part in reply["near"][0]["parts"]] == ["printed", "leftover", "printed", "word"]


@given(small_lists, st.data())
def test_jumbles_are_complete(listed, data):
    clues = [
        Clue(word, sorted(data.draw(st.sets(st.integers(1, len(word)), min_size=1))))
        for word in data.draw(phrase_from(listed))
    ]
    size = sum(len(clue.circles) for clue in clues)
    lengths = [2] * (size // 2) + [1] * (size % 2)
    expected = set()
    for words in product(*[{word for word in listed if sorted(word) == sorted(clue.letters)} for clue in clues]):
        letters = [word[circle - 1] for word, clue in zip(words, clues, strict=True) for circle in clue.circles]
        expected |= brute_force.phrases_of_lengths(listed, letters, lengths)
    puzzle = solve_jumble(Lexicon(listed), clues, lengths, limit=None)
    assert puzzle.complete
    assert sorted(answer.words for answer in puzzle.answers) == sorted(expected)


def test_final_answers_keep_to_the_letters_that_hints_have_revealed(ask):
    def relied_on(*revealed):
        clues = [{"letters": "dragne", "circles": [1, 2, 3]}, {"letters": "storef", "circles": [3, 4]}]
        reply = ask("jumble", clues=clues, lengths=[5], revealed=revealed, limit="all")
        return {answer["clues"][0] for answer in reply["answers"]}

    assert relied_on("danger") == {"danger"}
    assert relied_on("ga", "fo") == {"gander", "garden"}
    assert relied_on("zz") == relied_on() > {"danger", "gander", "garden"}


@pytest.mark.parametrize("lengths", ["3 THE 3", '3 THE "3"'])
def test_a_shape_unpacks_as_its_slots_and_printed_words(lengths):
    slots, printed = solve_jumble(Lexicon(["cat"]), [], lengths).shape
    assert slots == ("???", "???")
    assert printed == ((1, "the"),)


def test_a_shape_keeps_its_marks_by_name():
    shape = solve_jumble(Lexicon(["cat"]), [], '3 THE "3-2"', known=["c"]).shape
    assert shape.slots == ("c??", "???", "??")
    assert (shape.marks.quoted, shape.marks.hyphens) == ({2, 3}, {2})
    assert (shape.size, shape.places, shape.outline) == (8, [0, 2, 3], [3, "the", 3, 2])
    assert shape.quoted_runs == [range(1, 3)]
    assert shape.typed == '3 THE "3-2"'
    assert shape._replace(printed=()).marks == shape.marks
    assert pickle.loads(pickle.dumps(shape)) == shape
    # A search is reused for an equal shape, so the marks must count.
    assert shape.requoted([1, 2]) != shape


def test_a_shape_with_no_marks_still_lists_them():
    shape = solve_jumble(Lexicon(["cat"]), [], "3 3").shape
    assert shape._asdict() == {"slots": ("???", "???"), "printed": (), "marks": shape.marks}
