"""Test the screenshot reader on the made-up apps that drawing.py draws."""

import io
import json
import random
import sys
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw, PngImagePlugin

from solver import InputError, Lexicon, read_screenshot
from solver.screenshot.blobs import blobs_of
from solver.tiles.games import GAMES
from tests.board.test_moves import grid_of
from tests.screenshot.drawing import FONTS, App, Position, as_jpeg, encoded, played
from tools.derive import glyphs

CLEAN = {"quality": None, "has_badge": False, "width": 828, "blank_mark": ""}
WINDY = Position("crossplay", grid_of((7, 3, False, "WINdY"), (4, 5, True, "QUON")), "ade?gil")


def read(lexicon, image):
    return read_screenshot(lexicon, image.convert("RGB").tobytes(), image.width)


def wrong_squares(reading, position):
    """Return the squares on which a reading differs from the position that was drawn."""
    pairs = zip("".join(reading.grid), "".join(position.rows), strict=True)
    return {square for square, (got, wanted) in enumerate(pairs) if got != wanted}


def test_the_tests_fonts_are_not_the_readers():
    assert not FONTS.keys() & glyphs.FONTS.keys()


def test_apps_that_it_has_never_seen(lexicon):
    right = 0
    for seed in range(18):
        position = played(seed, list(GAMES)[seed % len(GAMES)])
        reading = read(lexicon, App(seed).screenshot(position))
        wrong = wrong_squares(reading, position)
        assert (reading.tiles, reading.letters, reading.own_layout) == (position.tiles, position.rack, False), seed
        # Marking every square would never be wrong.
        assert (wrong <= set(reading.unsure), len(reading.unsure) <= 6) == (True, True), seed
        right += not wrong
    assert right >= 15


@pytest.mark.parametrize("seed", range(3))
def test_an_unknown_layout_is_the_boards_own_and_the_values_tell_the_game(lexicon, seed):
    marks = list("".join(GAMES["wordfeud"].premiums))
    random.Random(seed).shuffle(marks)
    layout = ["".join(marks[start : start + 15]) for start in range(0, 225, 15)]
    position = replace(played(3, "wordfeud"), layout=layout)
    reading = read(lexicon, App(seed, **CLEAN).screenshot(position))
    shown = "".join(mark if tile == "." else "." for mark, tile in zip(marks, "".join(position.rows), strict=True))
    assert (reading.tiles, reading.own_layout, "".join(reading.premiums)) == ("wordfeud", True, shown)


def test_a_known_layout_is_told_by_its_colours_alone(lexicon):
    assert read(lexicon, App(1, **CLEAN, labels=None).screenshot(WINDY)).tiles == "crossplay"


def test_what_cannot_be_told_is_said(lexicon):
    layout = [row[::-1] if number % 2 else row[1:] + "." for number, row in enumerate(GAMES["wwf"].premiums)]
    reading = read(lexicon, App(1, **CLEAN, labels=None, corner=(0, 0.5)).screenshot(replace(WINDY, layout=layout)))
    assert (reading.tiles, reading.grid[7], 2 in reading.unsure) == (None, "...WINDY.......", True)
    assert [warning.split()[:2] for warning in reading.warnings] == [["No", "values"], ["Some", "premium"]]


@pytest.mark.parametrize(
    ("language", "tiles", "word"),
    [
        ("sv", "wordfeud", "AÅÄOÖ"),
        ("da", "wordfeud", "AÆÅOØ"),
        ("de", "scrabble", "AÄOÖUÜ"),
        ("es", "scrabble", ["[CH]", "N", "Ñ", "[LL]", "[RR]"]),
        ("pl", "scrabble", "AĄCĆEĘŁŃÓŚZŻ"),
        ("tr", "scrabble", "CÇGĞIİSŞ"),
    ],
)
def test_the_tiles_of_the_lists_language(language, tiles, word):
    row = ["."] * 3 + list(word) + ["."] * (12 - len(word))
    lexicon = Lexicon(["ja"], language=language)
    rack = [lexicon.tiling.fold(tile) for tile in word[-3:]] if language != "tr" else list("gğş")
    app = App(2, **CLEAN, font="work-sans", weight=700)
    # Apart, as the bag has only one of some of these tiles.
    position = Position(tiles, [*["." * 15] * 7, row, *["." * 15] * 7], "", language=language)
    reading = read(lexicon, app.screenshot(position))
    assert (reading.tiles, reading.grid[7]) == (tiles, "".join(row))
    assert read(lexicon, app.screenshot(replace(position, rows=["." * 15] * 15, rack=rack))).letters == "".join(rack)


def test_another_languages_tiles_are_not_folded_silently(lexicon):
    position = Position("wordfeud", grid_of((7, 4, False, "KÖPLYCKA")), "jmbghuv", language="sv")
    reading = read(lexicon, App(2, **CLEAN).screenshot(position))
    assert (reading.grid[7], reading.unsure) == ("....KOPLYCKA...", [110])
    assert (reading.language, "Choose a list in Swedish" in reading.warnings[0]) == ("sv", True)


def test_a_clear_reading_stands_though_the_list_and_the_bag_speak_against_it(lexicon):
    position = replace(WINDY, rows=grid_of((7, 4, False, "QOIZ"), (7, 7, True, "ZCO"), (0, 0, False, "AT")))
    reading = read(lexicon, App(4, **CLEAN).screenshot(position))
    # The bag has one Z, and AT touches nothing.
    assert (reading.grid, reading.unsure) == (position.rows, [0, 1])
    twice = replace(WINDY, rows=grid_of((7, 4, False, "PIZZA")))
    reading = read(lexicon, App(4, **CLEAN).screenshot(twice))
    assert (reading.grid, reading.unsure) == (twice.rows, [111, 112])


@pytest.mark.parametrize("word", ["CAR", "CAP"])
def test_a_half_covered_letter_is_told_by_its_value_and_its_word(word):
    app = App(5, **CLEAN, corner=(0.82, 0.2), font="work-sans", weight=700, letter_size=0.64)
    position = replace(WINDY, rows=grid_of((7, 5, False, word)))
    image = app.screenshot(position)
    left, top, right, _ = app.board_box()
    side = (right - left) / 15
    corner = left + 7.4 * side, top + 7.62 * side, left + 8.05 * side, top + 8.05 * side
    ImageDraw.Draw(image).rectangle(corner, (220, 25, 35))
    assert read(Lexicon([word.lower()], language="en"), image).grid == position.rows


def test_a_tile_that_is_hidden_is_in_doubt(lexicon):
    app = App(5, **CLEAN)
    image = app.screenshot(WINDY)
    left, top, right, _ = app.board_box()
    side = (right - left) / 15
    ImageDraw.Draw(image).circle((left + 7.5 * side, top + 7.5 * side), side * 0.42, (220, 25, 35))
    assert 112 in read(lexicon, image).unsure


@pytest.mark.parametrize("seed", range(2))
def test_a_picture_cropped_to_the_board_or_set_in_a_wide_window(lexicon, seed):
    app = App(seed, **CLEAN)
    image = app.screenshot(WINDY)
    cropped = read(lexicon, image.crop(app.board_box()))
    assert (cropped.grid, cropped.letters, cropped.tiles) == (WINDY.rows, "", "crossplay")
    window = Image.new("RGB", (2400, 1300), app.page)
    window.paste(image, (700, 60 - round(app.board_box()[1])))
    small = read(lexicon, as_jpeg(window, 80))
    assert (small.tiles, small.grid[7].upper(), small.letters) == ("crossplay", "...WINDY.......", WINDY.rack)
    # At this size a blank's 0 is four pixels high.
    assert wrong_squares(small, WINDY) <= set(small.unsure)


@pytest.mark.parametrize(
    ("tiles", "across", "down"), [("wwf", 8, 8), ("wwf", 11, 11), ("wwf", 15, 13), ("super", 15, 17)]
)
def test_part_of_a_board_is_refused(lexicon, tiles, across, down):
    app = App(3, **CLEAN)
    left, top, right, _ = app.board_box()
    side = (right - left) / len(GAMES[tiles].premiums)
    part = app.screenshot(played(1, tiles)).crop((left, top, left + across * side, top + down * side))
    with pytest.raises(InputError, match="Zoom out"):
        read(lexicon, part)


def test_a_picture_of_something_else_is_refused(lexicon):
    chance = random.Random(1)
    ruled = Image.new("RGB", (900, 900), "white")
    for line in range(16):
        ImageDraw.Draw(ruled).rectangle((75, 75 + 50 * line, 825, 77 + 50 * line), "gray")
        ImageDraw.Draw(ruled).rectangle((75 + 50 * line, 75, 77 + 50 * line, 825), "gray")
    noise = Image.frombytes("RGB", (300, 400), chance.randbytes(360_000))
    blurred = Image.frombytes("RGB", (9, 12), chance.randbytes(324)).resize((600, 800))
    for image in (ruled, noise, blurred, Image.new("RGB", (1, 1)), Image.new("RGB", (3000, 2))):
        with pytest.raises(InputError) as refusal:
            read(lexicon, image)
        assert refusal.value.code == "no_board"


@pytest.mark.parametrize("seed", range(30))
def test_blobs_agree_with_a_flood(seed):
    chance = random.Random(seed)
    left = {(row, column) for row in range(9) for column in range(12) if chance.random() < 0.4}
    found = blobs_of(bytes((row, column) in left for row in range(9) for column in range(12)), 12)
    pieces = []
    while left:
        piece = [left.pop()]
        for row, column in piece:
            near = {other for other in left if abs(other[0] - row) <= 1 >= abs(other[1] - column)}
            left -= near
            piece += near
        pieces.append(sorted(piece))
    pixels = [sorted((row, column) for row, *ends in blob.runs for column in range(*ends)) for blob in found]
    assert sorted(pixels) == sorted(pieces)


def test_the_commands(unjumble, ask, tmp_path):
    App(1, **CLEAN).screenshot(WINDY).save(tmp_path / "game.png")
    reading = json.loads(unjumble("read", "game.png", "--json").stdout)
    assert [reading[key] for key in ("tiles", "grid", "letters", "unsure")] == ["crossplay", WINDY.rows, WINDY.rack, []]
    assert "Rack: ADE?GIL\nGame: Crossplay" in unjumble("read", "game.png").stdout
    for more, fields in (([], {}), (["qi", "--tiles", "wwf"], {"letters": "qi", "tiles": "wwf"})):
        moves = json.loads(unjumble("moves", *more, "--screenshot", "game.png", "--json").stdout)
        assert moves == ask("moves", **{"letters": WINDY.rack, "grid": WINDY.rows, "tiles": "crossplay"} | fields)


def test_a_bad_file_is_one_line_that_says_what_to_do(unjumble, tmp_path, monkeypatch):
    whole = encoded(App(1, **CLEAN).screenshot(WINDY))
    chatty = PngImagePlugin.PngInfo()
    chatty.add_text("Comment", "a" * 2_000_000, zip=True)
    for content, said in [
        (whole[: len(whole) // 2], "is damaged"),
        (b"words", "is no image"),
        (whole[:11] + b"\x05" + whole[12:], "is damaged"),
        (encoded(Image.new("L", (9, 9)), pnginfo=chatty), "is damaged"),
        (b"\0\0\0\x18ftypheic" + bytes(99), "is a HEIC image"),
        (encoded(Image.new("1", (2, 19_000_000))), "too small"),
        (whole + bytes(30_000_000), "The limit is 30 MB"),
        (encoded(Image.new("1", (7_000, 6_000))), "40 million pixels"),
        (encoded(Image.new("1", (20_000, 10_000))), "40 million pixels"),
        (encoded(Image.new("P", (500, 500))), "No board was found"),
    ]:
        (tmp_path / "bad.png").write_bytes(content)
        done = unjumble("read", "bad.png")
        assert (done.returncode, done.stderr.count("\n"), said in done.stderr) == (2, 1, True), said
    assert "cannot be read" in unjumble("moves", "--screenshot", "none.png").stderr
    monkeypatch.setitem(sys.modules, "PIL", None)
    assert "pip install '.[images]'" in unjumble("read", "bad.png").stderr


def test_a_turned_photograph_is_set_upright(unjumble, tmp_path):
    turned = App(1, **CLEAN).screenshot(WINDY).rotate(90, expand=True)
    tags = Image.Exif()
    tags[274] = 6
    (tmp_path / "turned.jpg").write_bytes(encoded(turned, "JPEG", exif=tags))
    assert Image.open(io.BytesIO((tmp_path / "turned.jpg").read_bytes())).width > 1_000
    assert json.loads(unjumble("read", "turned.jpg", "--json").stdout)["grid"] == WINDY.rows


def test_pixels_that_are_no_picture_are_refused(ask):
    for pixels, width in (("AAAA", 2), ("", 1), ("AAAA", 0), ("é", 1), ("A" * 24_000_004, 1)):
        assert ask("read", pixels=pixels, width=width)["error"]["field"] == "pixels"
