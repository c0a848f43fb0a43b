"""A visitor of an earlier release comes back, with all that its own code has stored."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    DAILY,
    Host,
    add_list,
    add_pyodide,
    enter,
    expect_best,
    field,
    follow,
    press,
    search,
    tab,
    wait_until_settled,
)
from tests.browser.test_board import square, tiles
from tests.browser.test_saved_boards import FULL, expect_boards, read_file, switch, unfold
from tests.checkout import unpack_release

WORDS = b"cat\nact\nvac\nlatch\nguess\nrotate\nermine\nroman\ncharges\ndirty\nroom"


def build_release(commit, tmp_path):
    if not unpack_release(commit, tmp_path):
        pytest.skip(f"It needs commit {commit}, which a shallow clone lacks.")
    add_pyodide(tmp_path / "site")
    (tmp_path / "dictionary.in").write_bytes(WORDS)
    subprocess.run([sys.executable, "build_dict.py", "--compile"], cwd=tmp_path, check=True, capture_output=True)
    return tmp_path / "site"


def test_what_cb727de_remembered_is_there_after_the_upgrade(context, tmp_path, site):
    released_site = build_release("cb727de", tmp_path)
    with Host(released_site) as host:
        old = context.new_page()
        old.goto(host.url + "#view=board&rack=mine&grid=112CAT")
        expect(old.locator("#grid .taken")).to_have_count(3)
        follow(old, "view=phrases&text=dormitory&include=room")
        follow(old, DAILY + "&known=r&revealed=r&shown1=la")
        old.get_by_label("Hints only").filter(visible=True).check()
        tab(old, "Words")
        old.get_by_label("Tile set").select_option("wwf")
        search(old, "cv?")
        add_list(old, "club.txt", WORDS)
        old.keyboard.press("Escape")
        wait_until_settled(old)
        assert old.evaluate("Boolean(navigator.serviceWorker.controller)")

        shutil.rmtree(released_site)
        released_site.symlink_to(site)
        # The release's own service worker fetches the new build.
        old.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(old.locator("#new-build")).to_contain_text("A new version is ready")
        host.down = True
        new = context.new_page()
        new.goto(host.url)
        expect(new.locator("[data-word=vac]")).to_have_attribute("data-score", "9")
        expect(new.locator("#list-name")).to_have_text("club.txt")
        new.get_by_label("Tile set").select_option("scrabble")
        tab(new, "Board")
        expect(new.locator("#grid .taken:not(.laid)")).to_have_text(["C", "A", "T"])
        expect(new.get_by_label("Rack")).to_have_value("mine")
        expect(new.get_by_label("Game", exact=True)).to_have_value("wwf")
        new.get_by_role("button", name="Boards").click()
        expect(new.locator("#saved-boards .saved b")).to_have_text(["CAT"])
        tab(new, "Phrases")
        expect(new.get_by_label("Include words")).to_have_value("room")
        tab(new, "Jumble")
        expect(new.locator("#hint")).to_contain_text("begins R")
        expect(new.locator(".clue .square").nth(1)).to_have_text("a")
        expect(new.locator("#beside")).to_be_empty()

        # The tab that was left open goes on working, and then takes its own place and history into the new version.
        follow(old, "view=phrases&text=roomdirty")
        old.get_by_role("button", name="Reload").click()
        expect_best(old, "dirty room")
        expect(old.get_by_label("Text to rearrange")).to_have_value("roomdirty")
        expect(old.locator("#earlier li")).to_contain_text("dormitory")
        assert "unjumble view" not in old.evaluate("JSON.stringify([localStorage, sessionStorage])")


def store_boards_with_b21fb39(old):
    """Returns its file of boards. The last edit is one that its storage had no room for."""
    enter(old, "view=board&name=Mum&tiles=wwf&rack=mum&grid=112CAT&unsure=113&sort=equity&mine=12&theirs=34&waiting=1")
    record = {"name": "a.gcg", "mimeType": "text/plain", "buffer": b">ann: GUESSAT 8H GUESS +16\n#note Well played"}
    old.get_by_label("Review a game").set_input_files(record)
    expect(old.locator("#turn")).to_contain_text("Well played")
    enter(old, "view=board&name=Dad&tiles=super&size=21&rack=oman&grid=220ROOM&premiums=Q")
    old.locator("[data-move]").first.click()
    press(old, "My game refused")
    enter(old, "view=board&name=Sam&rack=before")
    old.get_by_role("link", name="Clear").click()
    for name, word in (("A1", "act"), ("A3", "vac")):
        square(old, name).click()
        old.keyboard.type(word)
    unfold(old)
    with old.expect_download() as download:
        press(old, "Save all")
    old.evaluate(FULL)
    field(old, "Rack").fill("unsaved")
    expect(old.get_by_role("alert")).to_contain_text("storage is full")
    return download.value.path().read_bytes()


def expect_b21fb39s_boards(page):
    expect_boards(page, ["Mum", "Dad", "Sam"])
    switch(page, "Dad")
    expect(page.locator("#grid tbody td:not(:empty, .laid)")).to_have_text(["QW", *"ROOM"])
    expect(field(page, "Game")).to_have_value("super")
    switch(page, "Mum")
    assert tiles(page) == "CAT"
    expect(page.locator("#grid .unsure")).to_have_text(["A"])
    for label, value in {"Rack": "mum", "Game": "wwf", "Rank moves": "equity", "Theirs": "34"}.items():
        expect(field(page, label)).to_have_value(value)
    expect(field(page, "It is their turn")).to_be_checked()
    press(page, "Open the review")
    expect(page.locator("#turn")).to_contain_text("Well played")
    press(page, "Close the game")


def test_the_boards_of_b21fb39_and_its_file_open_whole(context, tmp_path, site, page):
    released_site = build_release("b21fb39", tmp_path)
    with Host(released_site) as host:
        old = context.new_page()
        old.add_init_script("delete Navigator.prototype.serviceWorker")
        old.goto(host.url)
        boards_file = store_boards_with_b21fb39(old)
        left_open = context.new_page()
        left_open.add_init_script("window.fetch = () => new Promise(() => {})")
        left_open.goto(host.url + "#view=board")
        switch(left_open, "Dad")

        shutil.rmtree(released_site)
        released_site.symlink_to(site)
        # The server answers by dates, and the release's files were unpacked after these were written.
        context.new_cdp_session(old).send("Network.clearBrowserCache")
        old.reload()
        expect(field(old, "Rack")).to_have_value("unsaved")
        expect(old.get_by_role("alert")).to_have_count(0)
        for left in ("ACTVAC", "ACT", ""):
            press(old, re.compile("^Undo$"))
            assert tiles(old) == left
        expect_b21fb39s_boards(old)
        switch(old, "Dad")
        expect(old.locator("#board-ruled .chip")).to_have_count(1)
        assert "saved board" not in old.evaluate("JSON.stringify([localStorage, sessionStorage])")

        # What a tab that is still on the release saves is one more step of the same board.
        field(left_open, "Rack").fill("late")
        old.reload()
        expect(field(old, "Rack")).to_have_value("late")
        expect_boards(old, ["Mum", "Dad", "Sam"])

    tab(page, "Board")
    read_file(page, boards_file)
    expect_b21fb39s_boards(page)
