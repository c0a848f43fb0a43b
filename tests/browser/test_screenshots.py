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
