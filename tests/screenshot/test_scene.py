"""Test that a board is read wherever it is on a screen and whichever way up, and that a part of one is refused."""

import random
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from solver import InputError
from solver.screenshot.picture import picture_of
from solver.screenshot.resampling import halved, quarter_turned, resized, slightly_turned
from tests.screenshot.alterations import DESKTOP, TABLET, on_screen, turned, zoomed
from tests.screenshot.drawing import App, played
from tests.screenshot.test_reader import CLEAN, WINDY, read


def is_whole(reading, position):
    return (reading.tiles, reading.grid, reading.letters) == (position.tiles, position.rows, position.rack)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("screen", [DESKTOP, TABLET])
def test_a_phones_screen_on_wallpaper(lexicon, screen, seed):
    # The first wallpaper is this blue.
    app = App(seed, **CLEAN, tile=(40, 85, 160), ink=(255, 255, 255), highlight="")
    assert is_whole(read(lexicon, on_screen(app.screenshot(WINDY), screen, seed)), WINDY)


@pytest.mark.parametrize("degrees", [90, 180, 270, 0.5, -1, 2, -3, 8, 92])
def test_a_turned_or_skewed_picture_is_set_straight(lexicon, degrees):
    app = App(2, **CLEAN)
    upright = app.screenshot(WINDY)
    image = turned(upright, degrees)
    reading = read(lexicon, image)
    assert (is_whole(reading, WINDY), reading.turned) == (True, pytest.approx(degrees, abs=0.11))
    margins = [(grown - side) / 2 for grown, side in zip(image.size, upright.size, strict=True)] * 2
    board = [side + margin for side, margin in zip(app.board_box(), margins, strict=True)]
    assert reading.board_box == pytest.approx(board, abs=10)


def test_an_empty_board_with_no_labels_is_set_upright_by_its_rack(lexicon):
    empty = replace(WINDY, rows=["." * 15] * 15)
    assert is_whole(read(lexicon, turned(App(2, **CLEAN, labels=None).screenshot(empty), 180)), empty)


@pytest.mark.parametrize(("tiles", "shown"), [("wwf", 11), ("scrabble", 11), ("crossplay", 11), ("super", 15)])
@pytest.mark.parametrize("corner", [0, 1, 2])
def test_a_part_of_a_large_board_is_never_a_small_one(lexicon, tiles, shown, corner):
    app = App(3, **CLEAN)
    # The middle of the largest board has Scrabble's premiums, so only words that go on outside it can tell.
    position = played(5 if tiles == "super" else 1, tiles)
    left, top, right, _ = app.board_box()
    side = (right - left) / len(position.rows)
    # The last is the very middle, which is as symmetrical as a whole board.
    first = corner * (len(position.rows) - shown) // 4
    box = [start + side * squares for squares in (first, first + shown) for start in (left, top)]
    with pytest.raises(InputError, match="Only part"):
        read(lexicon, app.screenshot(position).crop(box))


def test_each_refusal_names_its_cause(lexicon):
    image = App(3, **CLEAN).screenshot(played(1, "wwf"))
    for altered, cause in [
        (zoomed(image, 1.35), "Only part"),
        (image.transpose(Image.Transpose.FLIP_LEFT_RIGHT), "mirrored"),
        (image.reduce(6), "too small"),
        (turned(image, 30), "straight"),
    ]:
        with pytest.raises(InputError, match=cause):
            read(lexicon, altered)


@pytest.mark.parametrize("seed", range(8))
def test_resampling_agrees_with_pillow(seed):
    chance = random.Random(seed)
    size = 2 * chance.randint(20, 40), 2 * chance.randint(20, 40)
    image = Image.frombytes("RGB", (6, 6), chance.randbytes(108)).resize(size, Image.Resampling.BICUBIC)
    picture = picture_of(image.tobytes(), image.width)
    new_size = chance.randint(20, 150), chance.randint(20, 150)
    degrees = chance.uniform(-3, 3)
    quarters = chance.randint(1, 3)
    for ours, theirs in [
        (resized(picture, *new_size), image.resize(new_size, Image.Resampling.BICUBIC)),
        (halved(picture), image.reduce(2)),
        (quarter_turned(picture, quarters), image.rotate(-90 * quarters, expand=True)),
        (slightly_turned(picture, degrees), image.rotate(-degrees, Image.Resampling.BICUBIC)),
    ]:
        planes = [Image.frombytes("L", (ours.width, ours.height), plane) for plane in ours.colours]
        # Only the middles, as the two fill a turned picture's corners differently.
        middles = [
            whole.crop((whole.width // 2 - 8, whole.height // 2 - 8, whole.width // 2 + 8, whole.height // 2 + 8))
            for whole in (Image.merge("RGB", planes), theirs)
        ]
        assert max(ImageStat.Stat(ImageChops.difference(*middles)).mean) < 2
