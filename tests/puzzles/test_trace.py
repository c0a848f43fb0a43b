"""These test the words of a letter grid against a twin that follows every path."""

import random

import pytest

from solver import Lexicon, trace_words
from tests.english.test_offensive import SLUR

GRID = ["tape", "inrs", "eqol", "duma"]


def paths_of(word, faces, width, path=()):
    """Yield every path that spells a word."""
    if not word:
        yield list(path)
    for square, face in enumerate(faces if word else ()):
        row, column = divmod(square, width)
        touches = not path or (abs(row - path[-1] // width) <= 1 and abs(column - path[-1] % width) <= 1)
        if face and word.startswith(face) and touches and square not in path:
            yield from paths_of(word[len(face) :], faces, width, (*path, square))


def spans(path, faces, width):
    rows, columns = {square // width for square in path}, {square % width for square in path}
    return {0, len(faces) // width - 1} <= rows or {0, width - 1} <= columns


@pytest.mark.parametrize("seed", range(60))
def test_the_words_and_their_paths_are_the_twins(seed):
    chance = random.Random(seed)
    width, height = chance.randint(1, 5), chance.randint(2, 5)
    faces = chance.choices(["a", "c", "h", "ñ", "ch", ""], [4, 3, 3, 2, 1, 1], k=width * height)
    rows = [
        "".join(f"[{face}]" if face else "." for face in faces[at : at + width]) for at in range(0, len(faces), width)
    ]
    words = {"".join(chance.choices("achñ", k=chance.randint(1, 7))) for _ in range(300)}
    used = chance.sample(range(len(faces)), seed % 3)
    shortest, spanning = chance.randint(1, 4), seed % 2 == 1
    free = ["" if square in used else face for square, face in enumerate(faces)]
    expected = {
        word: [path for path in paths_of(word, free, width) if not spanning or spans(path, faces, width)]
        for word in words
        if len(word) >= shortest
    }
    lexicon = Lexicon(words, language="es")
    traced = trace_words(lexicon, rows, min_length=shortest, used=used, spanning=spanning, limit=None)
    assert sorted(one.word for one in traced.words) == sorted(filter(expected.get, expected))
    assert all(one.path in expected[one.word] for one in traced.words)
    assert (traced.squares, traced.width, traced.total) == (faces, width, len(traced.words))


def test_on_the_built_in_list_the_long_everyday_words_come_first(lexicon):
    traced = trace_words(lexicon, GRID, limit=None).words
    letters = "".join(GRID)
    possible = [word for word in lexicon if len(word) >= 3 and not word.strip(letters) and set(word) <= set(letters)]
    short = [word for word in possible if len(word) <= 5 and next(paths_of(word, letters, 4), None)]
    assert sorted(one.word for one in traced if len(one.word) <= 5) == sorted(short)
    assert traced == sorted(traced, key=lambda one: (not one.everyday, -len(one.word), one.word))
    assert traced[0].word == "antiqued"


@pytest.mark.parametrize(
    "typed",
    [
        "tape\ninrs\ne[qu]ol\ndxma",
        "TAPE\r\nINRS\r\nEQuOL\r\nDXMA\r\n\r\n",
        "T A P E\nI N R S\nE Qu O L\nD X M A",
        "T\tA\tP\tE\nI\tN\tR\tS\nE\tQU\tO\tL\nD\tX\tM\tA",
        "t,a,p,e\ni,n,r,s\ne,qu,o,l\nd,x,m,a",
        "tape inrs equol dxma",
        "tape/inrs/e[qu]ol/dxma",
        "tapeinrsequoldxma",
        "T A P E I N R S E Qu O L D X M A",
        "T\nA\nP\nE\nI\nN\nR\nS\nE\nQu\nO\nL\nD\nX\nM\nA",
    ],
)
def test_a_grid_is_read_as_people_type_or_paste_it(lexicon, typed):
    traced = trace_words(lexicon, typed, limit=0)
    assert (traced.squares, traced.width) == ([*"tapeinrse", "qu", *"oldxma"], 4)


def test_a_run_of_48_letters_is_a_strands(lexicon):
    assert trace_words(lexicon, "abcdefgh" * 6, limit=0).width == 6


@pytest.mark.parametrize(
    ("fields", "field", "code", "message"),
    [
        ({"grid": ["tape", "inr", "eqol"]}, "grid", "mismatch", "Row 2 has 3 squares, and needs 4"),
        ({"grid": ["tape", "in4s"]}, "grid", "not_a_letter", "“4” is not a letter"),
        ({"grid": " "}, "grid", "missing", "Give the grid"),
        ({"grid": ["a" * 11] * 10}, "grid", "over_limit", "100 squares"),
        ({"grid": "a" * 10**6}, "grid", "over_limit", "100 squares"),
        ({"grid": GRID, "used": [16]}, "used", "out_of_range", "from 0 to 15"),
    ],
)
def test_refusals(ask, fields, field, code, message):
    error = ask("trace", **fields)["error"]
    assert (error["field"], error["code"], message in error["message"]) == (field, code, True)


def test_a_grid_of_one_letter_does_not_run_away():
    words = Lexicon(["a" * 12 + "b", "a" * 10])
    assert [one.word for one in trace_words(words, ["a" * 10] * 10, spanning=True).words] == ["a" * 10]


def test_an_offensive_word_can_be_hidden(lexicon):
    shown, polite = (trace_words(lexicon, [SLUR], min_length=6, offensive=offensive) for offensive in (True, False))
    assert (shown.total - polite.total, polite.hidden) == (1, 1)


def test_the_command(unjumble):
    assert unjumble("trace", *GRID, "--used", "0").stdout.startswith("sprained  7 2 6 1 4 5 8 12")
