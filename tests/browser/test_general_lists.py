"""A language at one press: the site's general lists, the ways in which one is offered, and a board's own language."""

import pytest
from playwright.sync_api import expect

from tests.board.test_moves import grid_of
from tests.browser.harness import (
    add_list,
    copied_link,
    enter,
    field,
    follow,
    open_lists,
    press,
    search,
    tab,
    wait_for_all,
)
from tests.browser.test_board import square, tiles
from tests.browser.test_saved_boards import expect_boards, unfold
from tests.browser.test_screenshots import pick, picture_of
from tests.screenshot.drawing import Position

pytestmark = pytest.mark.usefixtures("online_only")


def choose(page, language):
    open_lists(page)
    page.get_by_role("button", name=language, exact=True).last.click()
    expect(page.locator("#list-status")).to_contain_text(f"Now using “{language}”. It is a general spelling list")
    page.keyboard.press("Escape")


def expect_list(page, name):
    expect(page.locator("#list-name")).to_have_text(name)


def test_one_press_fetches_a_list_once_and_brings_its_games(blank_page, host):
    page = blank_page
    page.goto(host.url)
    search(page, "kaas")
    assert not [name for name in host.fetched if name.startswith("lists/")]
    host.faults["lists/nl.json"] = "altered"
    open_lists(page)
    press(page, "Dutch")
    expect(page.get_by_role("alert")).to_contain_text("the word list is damaged")
    host.faults["lists/nl.json"] = "slow"
    page.get_by_role("button", name="Dutch").dblclick()
    expect(page.locator("#list-progress[value]")).to_be_visible()
    expect(page.get_by_role("radio", name="Dutch")).to_be_checked()
    page.keyboard.press("Escape")
    expect(page.locator("[data-word=kaas]")).to_be_visible()
    expect(page.get_by_label("Tile set").locator("option")).to_have_text(["Scrabble", "Wordfeud"])

    host.faults["lists/nl.json"] = "missing"
    page.reload()
    assert "huisje" in search(page, "huisje")
    choose(page, "Dutch")
    expect(page.locator("#list-choices input")).to_have_count(2)


def test_the_browsers_language_is_offered_until_it_is_taken_or_closed(blank_page, host):
    page = blank_page
    page.add_init_script("Object.defineProperty(navigator, 'languages', { value: ['fr-CA', 'en'] })")
    page.goto(host.url)
    page.locator("#language-offer").get_by_role("button", name="Close").click()
    page.reload()
    assert search(page, "cat")
    search(page, "")
    expect(page.locator("#language-offer")).to_be_empty()
    page.evaluate("localStorage.clear()")
    page.reload()
    press(page, "Play in French")
    expect_list(page, "French")
    page.keyboard.press("Escape")
    expect(page.locator("#language-offer")).to_be_empty()


def test_a_link_offers_its_list_and_leaves_the_chosen_one(blank_page, host):
    page = blank_page
    page.goto(host.url + "#letters=kaas&words=nl")
    press(page, "Get the Dutch list")
    expect(page.locator("[data-word=kaas]")).to_be_visible()
    expect_list(page, "Dutch")
    field(page, "Letters").fill("dog")
    expect_list(page, "Word list")
    english_link = copied_link(page)
    search(page, "other")
    choose(page, "Dutch")
    follow(page, english_link)
    expect_list(page, "Word list")
    expect(page.locator("[data-word=god]")).to_be_visible()


def test_each_board_remembers_its_language(blank_page, host):
    page = blank_page
    page.goto(host.url)
    search(page, "cat")
    tab(page, "Board")
    field(page, "Rack").fill("jukebox")
    expect(page.locator("#best-line")).to_contain_text("JUKEBOX", ignore_case=True)
    choose(page, "French")
    expect(page.locator("#language-kept")).to_contain_text("This board stays in English.")
    expect(page.locator("#board-rules")).to_contain_text("This board is in English.")
    expect_list(page, "Word list")
    unfold(page)
    press(page, "New board")
    expect_list(page, "French")
    field(page, "Rack").fill("oiseaux")
    expect(page.locator("#best-line")).to_contain_text("OISEAUX", ignore_case=True)
    assert "words=fr" in copied_link(page)

    page.reload()
    unfold(page)
    expect(page.locator("#saved-boards .saved").last).to_contain_text("Scrabble in French")
    page.locator("#saved-boards .saved").first.click()
    expect_list(page, "Word list")
    expect(page.locator("#best-line")).to_contain_text("JUKEBOX", ignore_case=True)
    press(page, "Change it to French")
    expect_list(page, "French")
    press(page, "Undo")
    expect_list(page, "Word list")
    tab(page, "Words")
    expect_list(page, "French")


def test_another_languages_answer_is_never_shown(blank_page, host):
    page = blank_page
    page.goto(host.url + "#view=board")
    field(page, "Rack").fill("jukebox")
    expect(page.locator("#best-line")).to_contain_text("JUKEBOX", ignore_case=True)
    choose(page, "French")
    field(page, "Rack").fill("oiseaux")
    page.add_init_script("""window.seen = new Set();
        new MutationObserver(() => {
            const best = document.getElementById("best-line");
            if (best?.offsetParent) seen.add(best.textContent.toUpperCase());
        }).observe(document, { subtree: true, childList: true, attributes: true });""")
    page.reload()
    expect(page.locator("#best-line")).to_be_visible()
    wait_for_all(page)
    assert "OISEAUX" not in page.evaluate("[...seen].join()")


def test_a_board_that_names_no_language_stays_in_the_one_that_was_left(blank_page, host):
    page = blank_page
    page.goto(host.url)
    enter(page, "view=board&rack=jukebox")
    tab(page, "Words")
    choose(page, "French")
    tab(page, "Board")
    expect_list(page, "Word list")
    expect(page.locator("#board-rules")).to_contain_text("This board is in English.")


def test_a_screenshots_values_offer_their_list_and_it_is_read_again_in_that(blank_page, host):
    page = blank_page
    page.goto(host.url + "#view=board")
    wait_for_all(page)
    pick(page, picture_of(Position("wordfeud", grid_of((7, 4, False, "KÖPLYCKA")), "jmbghuv", language="sv")))
    expect(page.locator("#link-language")).to_contain_text("This board needs a word list in Swedish.")
    press(page, "Get the Swedish list")
    expect(square(page, "F8")).to_contain_text("Ö")
    assert tiles(page) == "KÖPLYCKA"
    expect(page.locator("#shot-said")).to_contain_text("Read as Wordfeud")
    expect_boards(page, ["KÖPLYCKA"])


def test_choosing_a_language_reads_the_last_file_again_and_outlasts_a_wrong_file(list_page):
    page = list_page
    add_list(page, "short.txt", "al\nål\nar\når\när".encode())
    if page.get_by_role("button", name="Keep it as it is").is_visible():
        press(page, "Keep it as it is")
    expect(page.locator("#list-count")).to_have_text("2 words")
    page.get_by_label("Language", exact=True).select_option("sv")
    expect(page.locator("#list-count")).to_have_text("5 words")
    page.keyboard.press("Escape")

    open_lists(page)
    page.get_by_label("Language", exact=True).select_option("sv")
    add_list(page, "photo.png", b"\x89PNG\r\n\x1a\n\0\0")
    expect(page.get_by_role("alert")).to_be_visible()
    add_list(page, "right.txt", "al\nål".encode())
    expect(page.locator("#list-count")).to_have_text("2 words")
    expect(page.locator("#list-choices li", has_text="right.txt")).to_contain_text("in Swedish")
