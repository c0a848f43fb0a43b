"""From a screenshot to the moves, however it arrives."""

import base64
import re
from dataclasses import replace

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.board.test_moves import grid_of
from tests.browser.harness import enter, field, press, search, tab, wait_for_all, wait_until_settled
from tests.browser.test_board import square, tiles
from tests.browser.test_saved_boards import expect_boards, switch
from tests.screenshot.alterations import DESKTOP, on_screen, turned
from tests.screenshot.drawing import App, encoded
from tests.screenshot.test_reader import CLEAN, WINDY

TILES = "QUOWINdY"
AS_FILES = """(content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.fromBase64(content)], "game.png", { type: "image/png" }));
    return transfer;
}"""


@pytest.fixture(scope="module")
def windy():
    return picture_of(WINDY)


def picture_of(position):
    return encoded(App(1, **CLEAN).screenshot(position))


def pick(page, content):
    page.locator("#screenshot-file").set_input_files({"name": "game.png", "mimeType": "image/png", "buffer": content})
    wait_for_all(page)


def as_files(page, content):
    return page.evaluate_handle(AS_FILES, base64.b64encode(content).decode())


def test_the_moves_follow_with_no_further_tap_and_the_image_is_not_stored(page, ask, windy):
    page.set_viewport_size({"width": 390, "height": 664})
    tab(page, "Board")
    pick(page, windy)
    best = ask("moves", letters=WINDY.rack, grid=WINDY.rows, tiles="crossplay", usage="american", sort="equity")[
        "moves"
    ][0]
    expect(page.locator("[data-move]").first).to_have_attribute("data-move", f"{best['at']} {best['word']}")
    for part in ("[data-best]:visible", "#shot-said"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert (tiles(page), field(page, "Rack").input_value()) == (TILES, WINDY.rack)
    press(page, "Compare")
    over, first, last = (
        one.bounding_box() for one in (page.locator("#shot-over"), square(page, "A1"), square(page, "O15"))
    )
    assert (over["x"], over["y"] + over["height"]) == pytest.approx((first["x"], last["y"] + last["height"]), abs=2)
    assert page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state]).length") < 20_000


def test_it_updates_the_board_that_it_continues_and_else_becomes_a_new_one(page, windy):
    enter(page, "view=board&name=Mum&tiles=crossplay&rack=old&grid=108WINDY")
    enter(page, "view=board&name=Dad&tiles=crossplay&grid=108HOUSE")
    pick(page, windy)
    expect(page.locator("#shot-said")).to_contain_text("updated your board “Mum”")
    assert tiles(page) == TILES
    press(page, re.compile("^Undo$"))
    assert (tiles(page), field(page, "Rack").input_value()) == ("WINDY", "old")
    pick(page, picture_of(replace(WINDY, rows=grid_of((7, 7, True, "FOXES")))))
    expect_boards(page, ["Mum", "Dad", "FOXES"])
    switch(page, "Dad")
    expect(page.locator("#shot")).to_be_hidden()


def test_a_game_that_waits_for_its_first_move_is_not_overwritten(page, windy):
    enter(page, "view=board&name=Mum&rack=ioodfps")
    pick(page, windy)
    expect(page.locator("#shot-said")).to_contain_text("saved in Boards as “WINDY”")
    expect_boards(page, ["Mum", "WINDY"])
    press(page, "Put it on Mum instead")
    expect(page.locator("#shot-said")).to_contain_text("updated your board “Mum”")
    expect_boards(page, ["Mum"])
    assert tiles(page) == TILES


def test_a_square_in_doubt_is_marked_and_one_tap_away(page, new_tab):
    tab(page, "Board")
    twice = picture_of(replace(WINDY, rows=grid_of((7, 4, False, "PIZZA"))))
    pick(page, twice)
    expect(page.locator("#grid .unsure")).to_have_text(["Z", "Z"])
    expect(new_tab("view=board").locator("#grid .unsure")).to_have_count(2)
    assert "unsure" not in page.url
    press(page, "H8: Z?")
    page.keyboard.type("z?")
    expect(page.locator("#grid .unsure")).to_have_count(1)
    press(page, "It is right")
    # The next screenshot of that game does not ask again.
    pick(page, twice)
    assert (tiles(page), page.locator("#grid .unsure").count()) == ("PIZzA", 0)


def test_what_cannot_be_read_keeps_the_board(page, windy):
    enter(page, "view=board&rack=mine&grid=112CAT")
    for content, said in [
        (b"words", "damaged"),
        (b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"),
        (encoded(Image.new("1", (20, 60_000))), "too small"),
        (encoded(Image.new("1", (7_000, 6_000))), "40 million pixels"),
        (windy + bytes(30_000_000), "The limit is 30 MB"),
        (encoded(App(1, **CLEAN).screenshot(WINDY).crop((0, 400, 500, 900))), "Zoom out"),
        (encoded(Image.new("RGB", (600, 800), "teal")), "No board was found"),
    ]:
        pick(page, content)
        expect(page.get_by_role("alert")).to_contain_text(said)
    assert (tiles(page), field(page, "Rack").input_value()) == ("CAT", "mine")


@pytest.mark.parametrize(
    "event",
    [
        "new ClipboardEvent('paste', { clipboardData: files, bubbles: true })",
        "new DragEvent('drop', { dataTransfer: files, bubbles: true })",
    ],
    ids=["pasted", "dropped"],
)
def test_an_image_goes_to_board_from_any_view(page, windy, event):
    page.evaluate(f"(files) => document.body.dispatchEvent({event})", as_files(page, windy))
    expect(page.locator("#grid .taken:not(.laid)")).to_have_count(len(TILES))
    expect(page.locator("[data-move]").first).to_be_visible()
    assert tiles(page) == TILES


def test_an_image_is_shared_to_it_offline_though_none_was_read_before(blank_page, host, windy):
    page = blank_page
    page.goto(host.url)
    search(page, "cat")
    wait_until_settled(page)
    target = page.request.get(host.url + "app.webmanifest").json()["share_target"]
    # As Android does it: a form that is posted from outside the page.
    page.goto(host.url + "data/licences.txt")
    host.down = True
    post = """([files, { action, method, enctype, params }]) => {
        const form = Object.assign(document.createElement("form"), { action: `../${action}`, method, enctype });
        const input = Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name });
        form.appendChild(input).files = files.files;
        document.body.appendChild(form).submit();
    }"""
    page.evaluate(post, [as_files(page, windy), target])
    expect(page.locator("[data-move]").first).to_be_visible()
    assert (tiles(page), page.locator("#new-build").inner_text()) == (TILES, "")


def test_a_turned_screenshot_in_a_desktop_is_read_and_shown_upright(page):
    tab(page, "Board")
    screen = turned(on_screen(App(1, **CLEAN).screenshot(WINDY), DESKTOP, seed=0), 92)
    pick(page, encoded(screen))
    assert (tiles(page), field(page, "Rack").input_value()) == (TILES, WINDY.rack)
    # D8 has a tile, and the squares that a wrong turn would put there have none.
    colour = """(canvas, [across, down]) =>
        [...canvas.getContext("2d").getImageData(across * canvas.width, down * canvas.height, 1, 1).data].slice(0, 3)"""
    shown = page.locator("#compare canvas").first.evaluate(colour, [3.13 / 15, 7.5 / 15])
    assert shown == pytest.approx(App(1).tile, abs=30)


def test_a_small_board_on_a_phone_is_read_from_all_its_pixels(page):
    tab(page, "Board")
    chat = Image.new("RGB", (1700, 3400), "white")
    chat.paste(App(1, **CLEAN | {"width": 720}).screenshot(WINDY).resize((480, 980)), (900, 1200))
    pick(page, encoded(chat))
    assert (tiles(page), field(page, "Rack").input_value()) == (TILES, WINDY.rack)


def test_the_scores_are_offered_and_taken_only_when_pressed(page):
    tab(page, "Board")
    pick(page, encoded(App(0, **CLEAN).screenshot(WINDY)))
    assert field(page, "Your score").input_value() == ""
    press(page, "You 97, they 128")
    assert (field(page, "Your score").input_value(), field(page, "Theirs").input_value()) == ("97", "128")
    expect(page.get_by_role("button", name="You 97, they 128")).to_have_attribute("aria-pressed", "true")


def test_the_picture_lifts_when_the_player_does_anything_under_it(page, windy):
    tab(page, "Board")
    pick(page, windy)
    for target in (square(page, "C3"), page.locator("[data-move]").nth(1)):
        press(page, "Compare")
        expect(page.locator("#shot-over")).to_be_visible()
        target.click()
        expect(page.locator("#shot-over")).to_be_hidden()


def test_corrections_outlast_a_reload_and_the_next_reading(page, windy):
    tab(page, "Board")
    pick(page, windy)
    square(page, "F5").click()
    page.keyboard.press("Delete")
    square(page, "H8").click()
    page.keyboard.type("s")
    field(page, "Rack").fill("ade?gim")
    page.reload()
    wait_for_all(page)
    pick(page, windy)
    assert (tiles(page), field(page, "Rack").input_value()) == ("UOWINdS", "ade?gim")
    later = replace(
        WINDY, rows=grid_of((7, 3, False, "WINdY"), (4, 5, True, "QUON"), (7, 3, True, "WET")), rack="abcdefg"
    )
    pick(page, picture_of(later))
    assert (tiles(page), field(page, "Rack").input_value()) == ("UOWINdSET", "abcdefg")
    expect_boards(page, ["WINDS"])
    expect(page.locator("#shot-kept")).to_contain_text("kept: F5, H8.")
    press(page, "Use the picture’s")
    assert (tiles(page), page.locator("#shot-kept").inner_text()) == ("QUOWINdYET", "")


def test_a_move_that_was_only_tried_does_not_outlast_the_next_reading(page, windy):
    tab(page, "Board")
    pick(page, windy)
    page.locator("#best-play").click()
    pick(page, windy)
    assert (tiles(page), field(page, "Rack").input_value()) == (TILES, WINDY.rack)


def test_a_button_reads_a_picture_from_the_clipboard(page, windy):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab(page, "Board")
    page.evaluate("navigator.clipboard.writeText('hello')")
    press(page, "Paste a picture")
    expect(page.get_by_role("alert")).to_contain_text("No picture has been copied")
    copy = "({ files }) => navigator.clipboard.write([new ClipboardItem({ 'image/png': files[0] })])"
    page.evaluate(copy, as_files(page, windy))
    press(page, "Paste a picture")
    expect(page.locator("#grid .taken:not(.laid)")).to_have_count(len(TILES))


def test_a_browser_that_hides_a_canvas_is_named_as_the_cause(page, windy):
    tab(page, "Board")
    page.evaluate(
        """() => { CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) =>
            new ImageData(new Uint8ClampedArray(4 * width * height).fill(255), width); }"""
    )
    pick(page, windy)
    expect(page.get_by_role("alert")).to_contain_text("fingerprinting")
    # The next test may be given this page.
    page.reload()


def test_a_share_with_no_picture_says_so(blank_page, host):
    page = blank_page
    page.goto(host.url)
    search(page, "cat")
    wait_until_settled(page)
    action = page.request.get(host.url + "app.webmanifest").json()["share_target"]["action"]
    page.goto(host.url + "data/licences.txt")
    post = """(action) => document.body.appendChild(Object.assign(document.createElement("form"),
        { action, method: "post", enctype: "multipart/form-data" })).submit()"""
    page.evaluate(post, host.url + action)
    expect(page.get_by_role("alert")).to_contain_text("No picture came")


def test_a_blank_that_was_only_read_gives_way_to_the_next_reading(page, windy):
    tab(page, "Board")
    pick(page, windy)
    pick(page, picture_of(replace(WINDY, rows=[row.upper() for row in WINDY.rows])))
    assert tiles(page) == TILES.upper()
