from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Clue, Lexicon, find_phrases, solve_jumble
from solver.phrases import search
from solver.phrases.search import LatestSearch
from tests import brute_force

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
    text, searches = "the quick brown fox jumps over the lazy dog", LatestSearch()
    early = find_phrases(lexicon, text, budget=2000, searches=searches)
    later = find_phrases(lexicon, text, budget=6000, searches=searches)
    assert (early.complete, early.more) == (False, True)
    assert 0 < early.found < later.found
    assert later == find_phrases(lexicon, text, budget=6000)
    assert all(sorted("".join(answer.words)) == sorted(text.replace(" ", "")) for answer in later.answers)


def test_the_whole_puzzle(ask):
    reply = ask("jumble", clues=CLUES, lengths=[5, 7], limit=10)
    assert [clue["words"] for clue in reply["clues"]] == [["latch"], ["guess"], ["rotate"], ["ermine"]]
    assert reply["answers"][0] == {
        "words": ["roman", "charges"],
        "text": "roman charges",
        "clues": ["latch", "guess", "rotate", "ermine"],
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


def test_printed_words_are_context(ask):
    assert texts(ask("phrase", letters="rmof", lengths="4 THE START"))[0] == "from the start"
    assert texts(ask("phrase", letters="rmof", lengths="A 4 OF ART"))[0] == "a form of art"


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
    reply = ask("jumble", clues=circled("fur", "crept", "item"), lengths="A 8 4", known=["", "t"])
    near = {answer["text"]: answer for answer in reply["near"]}["a [cefprrtu] time"]
    assert (near["words"], near["open"]) == (["cefprrtu", "time"], 0)
    assert not any("[" in text for text in texts(reply))


def test_a_near_answer_names_the_word_that_it_is_close_to(ask):
    reply = ask("jumble", clues=circled("swell", "come", "mat"), lengths=[9, 3], include=["mat"])
    assert [(answer["text"], answer["like"]) for answer in reply["near"]] == [("[ceellmosw] mat", "molecules")]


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
def test_a_fault_is_named_and_the_rest_of_the_puzzle_kept(ask, change, field, named):
    reply = ask("jumble", **{"clues": CLUES, "lengths": [5, 7]} | change)
    assert reply["error"]["field"] == field
    assert all(text in reply["error"]["message"] for text in named)
    assert reply["clues"][0]["words"] == ["latch"]


def test_limits(ask):
    assert "8" in ask("jumble", clues=CLUES * 2 + CLUES[:1])["error"]["message"]
    assert "40" in ask("phrase", letters="a" * 41)["error"]["message"]
    assert "240,000" in ask("phrase", letters="a", budget=10**6)["error"]["message"]


small_lists = st.lists(st.text("abcя", min_size=1, max_size=3), min_size=1, max_size=12)


def phrase_from(listed):
    return st.lists(st.sampled_from(listed), min_size=1, max_size=4)


@given(small_lists, st.data(), st.sampled_from([1, 500]))
def test_phrases_are_complete(listed, data, quota):
    source = data.draw(phrase_from(listed))
    letters, lengths, pinned = "".join(source), list(map(len, source)), source[: data.draw(st.integers(0, 1))]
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
