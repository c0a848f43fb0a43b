"""A visitor of the last release comes back, with all that its own code has stored."""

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
    expect_best,
    follow,
    search,
    tab,
    wait_until_settled,
)
from tests.checkout import unpack_release

RELEASE = "cb727de"
WORDS = b"cat\nact\nvac\nlatch\nguess\nrotate\nermine\nroman\ncharges\ndirty\nroom"


@pytest.fixture
def released_site(tmp_path):
    if not unpack_release(RELEASE, tmp_path):
        pytest.skip(f"It needs commit {RELEASE}, which a shallow clone lacks.")
    add_pyodide(tmp_path / "site")
    (tmp_path / "dictionary.in").write_bytes(WORDS)
    subprocess.run([sys.executable, "build_dict.py", "--compile"], cwd=tmp_path, check=True, capture_output=True)
    return tmp_path / "site"


def test_what_the_last_release_remembered_is_there_after_the_upgrade(context, released_site, site):
    with Host(released_site) as host:
        old = context.new_page()
        old.goto(host.url + "#view=board&rack=mine&grid=112CAT")
        expect(old.locator("#grid .taken")).to_have_count(3)
        follow(old, "view=phrases&text=dormitory&include=room")
        follow(old, DAILY + "&known=r&revealed=r&shown1=la")
        old.get_by_label("Hints only").check()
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
        expect(new.locator("#grid .taken")).to_have_text(["C", "A", "T"])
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
        old.get_by_role("button", name="All my earlier work").click()
        expect(old.locator("#beside li")).to_contain_text("dormitory")
        assert "unjumble view" not in old.evaluate("JSON.stringify([localStorage, sessionStorage])")
