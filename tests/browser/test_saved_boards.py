"""Several boards, none of which a link, another tab, Back or full storage can lose."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import enter, field, follow, press, tab, tap_twice
from tests.browser.test_board import tiles

FULL = """() => {
    const { setItem } = Storage.prototype;
    window.makeRoom = () => Object.assign(Storage.prototype, { setItem });
    Storage.prototype.setItem = function (...entry) {
        if (this === localStorage) throw new DOMException("Full", "QuotaExceededError");
        setItem.apply(this, entry);
    };
}"""


def unfold(page):
    if page.locator("#boards-panel").is_hidden():
        press(page, re.compile("^Boards"))


def unfold_deleted(page):
    if page.locator("#deleted-boards").is_hidden():
        page.locator("#recently-deleted summary").click()


def expect_boards(page, names):
    unfold(page)
    expect(page.locator("#saved-boards .saved b")).to_have_text(names)


def switch(page, name):
    unfold(page)
    press(page, re.compile(f"^{name}"))


def two_boards(page):
    enter(page, "view=board&name=Mum&tiles=wwf&rack=mum&grid=112CAT")
    enter(page, "view=board&name=Dad&tiles=super&size=21&rack=dad&grid=220DOG&premiums=Q")


def read_file(page, content):
    unfold(page)
    picker = field(page.locator("#board-view"), "Read a backup")
    picker.set_input_files({"name": "b.json", "mimeType": "application/json", "buffer": content})


def test_each_board_has_its_name_game_layout_and_rack(page, new_tab):
    two_boards(page)
    switch(page, "Mum")
    expect(field(page, "Rack")).to_have_value("mum")
    assert (tiles(page), field(page, "Game").input_value()) == ("CAT", "wwf")
    expect(page.get_by_role("button", name="Undo", exact=True)).to_be_disabled()
    assert "Mum" not in page.url
    expect(field(new_tab("view=board"), "Rack")).to_have_value("mum")
    page.go_back()
    expect(page.locator("#grid tbody td:not(:empty, .laid)")).to_have_text(["QW", "D", "O", "G"])

    unfold(page)
    press(page, "New board")
    page.keyboard.type("<b>Sam")
    expect_boards(page, ["Mum", "Dad", "<b>Sam"])
    assert tiles(page) == ""


def test_deleting_and_clearing_can_be_undone(page):
    two_boards(page)
    unfold(page)
    press(page, "Delete Dad")
    expect(field(page, "Rack")).to_have_value("mum")
    press(page, "Undo deleting Dad")
    expect_boards(page, ["Mum", "Dad"])
    page.get_by_role("link", name="Clear").click()
    expect(field(page, "Rack")).to_have_value("")
    assert (field(page, "This board’s name").input_value(), field(page, "Game").input_value()) == ("Mum", "wwf")
    unfold_deleted(page)
    press(page, "Restore Mum")
    expect(field(page, "Rack")).to_have_value("mum")
    expect_boards(page, ["Mum", "Dad"])


def test_a_double_tap_deletes_one_board_and_restores_one(page):
    two_boards(page)
    unfold(page)
    tap_twice(page, page.get_by_role("button", name="Delete Mum"))
    expect_boards(page, ["Dad"])
    press(page, "Delete Dad")
    unfold_deleted(page)
    tap_twice(page, page.get_by_role("button", name="Restore Dad"))
    expect_boards(page, ["Dad"])


def test_enter_in_the_name_closes_the_panel(page):
    two_boards(page)
    unfold(page)
    field(page, "This board’s name").press("Enter")
    expect(page.get_by_role("button", name="Boards: Dad")).to_be_focused()
    expect(page.locator("#boards-panel")).to_be_hidden()


@pytest.mark.parametrize("is_granted", [False, True])
def test_the_first_board_asks_for_lasting_storage_and_a_refusal_is_said(page, new_tab, is_granted):
    own = new_tab("view=board")
    own.evaluate("(is) => { window.asked = 0; navigator.storage.persist = async () => ++asked && is; }", is_granted)
    warning = own.get_by_text("has not promised to keep your boards")
    expect(field(own, "Rack")).to_be_visible()
    expect(warning).to_be_hidden()
    field(own, "Rack").press_sequentially("cat")
    unfold(own)
    expect(own.locator("#saved-boards .saved")).to_have_count(1)
    assert own.evaluate("asked") == 1
    expect(warning).to_be_visible(visible=not is_granted)


def test_undo_outlasts_a_switch_and_a_reload(page, new_tab):
    two_boards(page)
    own = new_tab("view=board")
    own.get_by_role("link", name="Clear").click()
    switch(own, "Mum")
    own.reload()
    switch(own, "Dad")
    press(own, re.compile("^Undo$"))
    expect(own.locator("#grid tbody td:not(:empty, .laid)")).to_have_text(["QW", "D", "O", "G"])


def test_a_link_stands_beside_them_until_an_edit_makes_it_one_more(page):
    two_boards(page)
    follow(page, "view=board&rack=yours&grid=108WINDY")
    expect_boards(page, ["Mum", "Dad"])
    press(page, "Back to my board")
    expect(field(page, "Rack")).to_have_value("dad")
    page.go_back()
    field(page, "Rack").fill("ours")
    expect_boards(page, ["Mum", "Dad", "WINDY"])


def test_two_tabs_follow_each_other_on_one_board_and_keep_apart_on_two(page, new_tab):
    two_boards(page)
    other = new_tab("view=board")
    field(other, "Rack").fill("one")
    expect(field(page, "Rack")).to_have_value("one")
    switch(other, "Mum")
    field(other, "Rack").fill("two")
    field(page, "Rack").fill("three")
    expect_boards(page, ["Mum", "Dad"])
    expect(page.locator("#saved-boards small")).to_contain_text(["rack TWO", "rack THREE"])


def test_full_storage_is_said_and_loses_nothing(page, new_tab):
    two_boards(page)
    full = new_tab("view=board")
    full.add_init_script(f"({FULL})()")
    full.reload()
    field(full, "Rack").fill("unsaved")
    expect(full.get_by_role("alert")).to_contain_text("storage is full")
    switch(full, "Mum")
    full.reload()
    switch(full, "Dad")
    expect(field(full, "Rack")).to_have_value("unsaved")
    expect(field(page, "Rack")).to_have_value("dad")
    full.evaluate("makeRoom()")
    unfold(full)
    press(full, "Delete Mum")
    expect(full.get_by_role("alert")).to_have_count(0)
    expect(field(page, "Rack")).to_have_value("unsaved")


def test_they_are_saved_to_a_file_and_read_back(page):
    two_boards(page)
    unfold(page)
    with page.expect_download() as download:
        press(page, "Save a backup")
    saved = download.value.path().read_bytes()
    assert [board["name"] for board in json.loads(saved.decode())["boards"]] == ["Mum", "Dad"]
    press(page, "Delete Dad")
    read_file(page, b"\xef\xbb\xbf" + saved.replace(b"\n", b"\r\n"))
    expect(page.locator("#boards-remark")).to_have_text("1 board added. You had 1 already.")
    switch(page, "Dad")
    expect(page.locator("#grid tbody td:not(:empty, .laid)")).to_have_text(["QW", "D", "O", "G"])

    later = saved.replace(b'"format": 1', b'"format": 2')
    for content, said in [(saved[:-20], "cut short"), (b"cat", "not a backup"), (later, "later version")]:
        read_file(page, content)
        expect(page.get_by_role("alert")).to_contain_text(said)
    expect_boards(page, ["Mum", "Dad"])


def test_there_is_room_for_two_hundred(page):
    def file_of(count):
        return json.dumps(
            {"kind": "Unjumble boards", "format": 1, "boards": [{"name": n} for n in range(count)]}
        ).encode()

    tab(page, "Board")
    read_file(page, file_of(201))
    expect(page.get_by_role("alert")).to_contain_text("The limit is 200 boards")
    read_file(page, file_of(200))
    expect(page.locator("#saved-boards .saved")).to_have_count(200)
    press(page, "New board")
    expect(page.get_by_role("alert")).to_contain_text("The limit is 200 boards")
    follow(page, "view=board&grid=112CAT")
    field(page, "Rack").fill("more")
    unfold(page)
    expect(page.locator("#saved-boards .saved")).to_have_count(201)
    expect(page.get_by_role("alert")).to_contain_text("The limit is 200 boards")
    press(page, re.compile("^Delete 0$"))
    expect(page.get_by_role("alert")).to_have_count(0)
