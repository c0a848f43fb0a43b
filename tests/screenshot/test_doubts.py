"""Test that blanks and scores are read in each style, and that what cannot be read for sure is marked."""

import random
from dataclasses import replace

import pytest
from PIL import ImageDraw

from tests.board.test_moves import grid_of
from tests.screenshot.drawing import BLANK_MARKS, SCOREBOARDS, App, played
from tests.screenshot.test_reader import CLEAN, WINDY, read, wrong_squares

WORDS = [(7, 3, False, "WINdY"), (4, 5, True, "QUON"), (7, 3, True, "WHaLES"), (12, 3, False, "STRIPE")]
TWO_BLANKS = replace(WINDY, rows=grid_of(*WORDS), rack="adegilp")


@pytest.mark.parametrize("mark", BLANK_MARKS)
@pytest.mark.parametrize("seed", range(2))
def test_a_blanks_letter_is_read_inside_each_mark(lexicon, mark, seed):
    reading = read(lexicon, App(seed, **CLEAN | {"blank_mark": mark}).screenshot(TWO_BLANKS))
    assert (reading.grid, reading.letters) == (TWO_BLANKS.rows, TWO_BLANKS.rack)


@pytest.mark.parametrize("mark", BLANK_MARKS[1:])
def test_a_mark_tells_a_blank_in_an_app_that_shows_no_values(lexicon, mark):
    app = App(2, **CLEAN | {"blank_mark": mark}, corner=(0, 0.5))
    assert read(lexicon, app.screenshot(TWO_BLANKS)).grid == TWO_BLANKS.rows


@pytest.mark.parametrize("mark", ["disc", "ring", "other tile"])
def test_a_marked_blank_on_the_rack(lexicon, mark):
    assert read(lexicon, App(2, **CLEAN | {"blank_mark": mark}).screenshot(WINDY)).letters == WINDY.rack


@pytest.mark.parametrize("seed", range(3))
def test_values_that_touch_a_words_outline_make_no_blanks(lexicon, seed):
    colours = {"word_outline": (70, 40, 10), "tile": (245, 190, 60), "ink": (70, 30, 10)}
    app = App(seed, **CLEAN, **colours, corner=(0.87, 0.13), are_joined=True, blank_shows="")
    assert read(lexicon, app.screenshot(TWO_BLANKS)).grid == TWO_BLANKS.rows


def test_the_board_and_the_rack_share_the_bags_blanks(lexicon):
    reading = read(lexicon, App(2, **CLEAN).screenshot(replace(TWO_BLANKS, tiles="wwf", rack="ade?gil")))
    blanks = sum(map(str.islower, "".join(reading.grid))) + reading.letters.count("?")
    assert (blanks, reading.unsure, reading.unsure_letters) == (2, [111, 138], (3,))


def test_a_rack_that_breaks_the_bag_or_is_too_short_is_in_doubt(lexicon):
    assert read(lexicon, App(2, **CLEAN).screenshot(replace(WINDY, rack="azezgil"))).unsure_letters == (1, 3)
    short = read(lexicon, App(2, **CLEAN).screenshot(replace(WINDY, rack="ade")))
    assert (short.letters, short.unsure_letters) == ("ade", (0, 1, 2))
    assert short.warnings == ("Only 3 tiles of the rack could be seen.",)


@pytest.mark.parametrize("seed", range(12))
def test_a_covered_tile_is_marked_and_few_others_are(lexicon, seed):
    chance = random.Random(seed)
    app = App(seed, **CLEAN)
    image = app.screenshot(TWO_BLANKS)
    square = chance.choice([square for square, tile in enumerate("".join(TWO_BLANKS.rows)) if tile != "."])
    left, top, right, _ = app.board_box()
    side = (right - left) / 15
    middle = left + (square % 15 + 0.5) * side, top + (square // 15 + 0.5) * side
    colour = chance.choice(["red", "black", "white", "dodgerblue"])
    ImageDraw.Draw(image).circle(middle, side * chance.uniform(0.22, 0.55), colour)
    reading = read(lexicon, image)
    assert wrong_squares(reading, TWO_BLANKS) | {square} <= set(reading.unsure)
    assert len(reading.unsure) <= 3


@pytest.mark.parametrize("seed", range(3))
def test_a_picture_without_colour(lexicon, seed):
    reading = read(lexicon, App(seed, **CLEAN).screenshot(TWO_BLANKS).convert("L"))
    assert (reading.letters, wrong_squares(reading, TWO_BLANKS) <= set(reading.unsure)) == (TWO_BLANKS.rack, True)


@pytest.mark.parametrize("scoreboard", SCOREBOARDS)
def test_the_scores_are_read_or_left_out_but_never_wrong(lexicon, scoreboard):
    read_right = 0
    for seed in range(6):
        position = played(seed, "scrabble")
        scores = read(lexicon, App(seed, scoreboard=scoreboard).screenshot(position)).scores
        assert scores in ((), position.scores), seed
        read_right += bool(scores)
    assert read_right >= 2


def test_numbers_that_cannot_be_this_boards_scores_are_left_out(lexicon):
    app = App(0, **CLEAN, scoreboard="dash")
    assert read(lexicon, app.screenshot(WINDY)).scores == WINDY.scores
    for numbers in ((1650, 1712), (3, 2), (-12, 140)):
        assert read(lexicon, app.screenshot(replace(WINDY, scores=numbers))).scores == ()
