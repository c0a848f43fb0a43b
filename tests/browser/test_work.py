"""Preferences, the visitor's work and links each have one owner, and none writes to another."""

import re
from urllib.parse import parse_qs, quote

import pytest
from playwright.sync_api import expect

from tests.board.test_records import GAME
from tests.browser.harness import (
    DAILY,
    answers,
    bring_back,
    copied_link,
    enter,
    expect_best,
    field,
    follow,
    press,
    review,
    search,
    shown_words,
    tab,
    wait_for_all,
)
from tests.english.test_offensive import SLUR

# For each view: the field that tells two pieces of work apart, the visitor's, and a friend's link.
WORK = {
    "search": ("Letters", "letters=mine", "letters=yours"),
    "puzzle": ("Scramble 1", "view=jumble&clue1=mine&circles1=2", "view=jumble&clue1=yours"),
    "phrase": ("Text to rearrange", "view=phrases&text=mine", "view=phrases&text=yours"),
}


@pytest.mark.parametrize(("label", "own", "friends"), WORK.values(), ids=WORK)
def test_a_link_stands_beside_the_work_and_an_edit_displaces_that_without_losing_it(page, new_tab, label, own, friends):
    view = own.partition("&")[0] if own.startswith("view") else ""
    enter(page, own)
    other = new_tab(friends)
    expect(field(other, label)).to_have_value("yours")
    other.reload()
    expect(field(other, label)).to_have_value("yours")
    expect(other).to_have_url(re.compile(re.escape(f"#{friends}") + "$"))
    press(other, "Back to my")
    expect(field(other, label)).to_have_value("mine")
    other.go_back()

    # Twice, as a second friend must not push the first work out.
    for edited in ("first", "second"):
        follow(other, friends)
        field(other, label).fill(edited)
    restarted = new_tab(view)
    expect(field(restarted, label)).to_have_value("second")
    expect(restarted.locator("#beside")).to_be_empty()
    bring_back(restarted, "first")
    expect(field(restarted, label)).to_have_value("first")
    restarted.get_by_text("Earlier work").click()
    for action in ("Forget", "Undo forgetting", "Bring back"):
        press(restarted, re.compile(f"^{action}: .*mine", re.IGNORECASE))
    expect(field(restarted, label)).to_have_value("mine")
    restarted.get_by_text("Earlier work").click()
    for text in ("first", "second"):
        press(restarted, re.compile(f"^Forget: .*{text}", re.IGNORECASE))
    restarted.reload()
    expect(field(restarted, label)).to_have_value("mine")
    expect(restarted.locator("#earlier")).to_be_hidden()
    expect(field(page, label)).to_have_value("mine")


def test_two_tabs_hold_two_puzzles_and_neither_is_lost(page, new_tab):
    enter(page, "view=jumble&clue1=one")
    other = new_tab("view=jumble")
    field(other, "Scramble 1").fill("two")
    for scramble in ("ones", "onset"):
        field(page, "Scramble 1").fill(scramble)
    other.reload()
    expect(field(other, "Scramble 1")).to_have_value("two")
    restarted = new_tab("view=jumble")
    for scramble, other_scramble in (("onset", "two"), ("two", "onset"), ("onset", "two")):
        expect(field(restarted, "Scramble 1")).to_have_value(scramble)
        bring_back(restarted, other_scramble)


def test_back_winds_no_edit_back_and_loses_nothing_to_clear(page):
    enter(page, "view=jumble&clue1=one")
    tab(page, "Words")
    tab(page, "Jumble")
    field(page, "Scramble 1").fill("two")
    page.get_by_role("link", name="Clear").click()
    field(page, "Scramble 1").fill("three")
    for _ in range(3):
        page.go_back()
    expect(field(page, "Scramble 1")).to_have_value("two")
    bring_back(page, "three")
    expect(field(page, "Scramble 1")).to_have_value("three")


def test_clear_keeps_nothing_and_a_tab_restored_from_its_address_alone_has_its_progress(page, new_tab):
    enter(page, DAILY)
    field(page, "Pinned words").fill("roman")
    restored = new_tab(page.url.partition("#")[2])
    expect(field(restored, "Pinned words")).to_have_value("roman")
    expect(restored.locator("#beside")).to_be_empty()
    page.get_by_role("link", name="Clear").click()
    assert "thalc" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_a_link_shows_offensive_words_for_its_own_search_alone(page, new_tab):
    slur = page.locator(f"[data-word={SLUR}]")
    follow(page, "letters=ginger&offensive=1")
    expect(slur).to_be_visible()
    expect(page.locator("#beside")).to_contain_text("This link shows offensive words.")
    assert "offensive" not in copied_link(page)
    expect(new_tab().locator("#words-form [name=offensive]")).not_to_be_checked()
    assert SLUR + "s" not in search(page, "gingers")

    page.go_back()
    expect(slur).to_be_visible()
    old_tab = new_tab("letters=ginger&offensive=1")
    expect(old_tab.locator("#words-form [name=offensive]")).to_be_checked()
    press(page, "Hide them")
    expect(old_tab.locator("#words-form [name=offensive]")).not_to_be_checked()
    page.go_forward()
    page.go_back()
    expect(field(page, "Letters")).to_have_value("ginger")
    wait_for_all(page)
    expect(slur).to_have_count(0)


def test_a_card_in_the_history_follows_the_preference(page):
    search(page, "ginger")
    press(page, "Show it")
    page.locator("[data-word=ginger]").click()
    expect(page.locator("#card")).to_contain_text(SLUR)
    page.go_back()
    press(page, "Hide them")
    page.go_forward()
    expect(page.locator("#card-hidden")).to_contain_text("1 offensive word hidden")


def test_copy_link_has_the_whole_question_and_nothing_private(page):
    def keys():
        copied = set(parse_qs(copied_link(page)))
        # A browser's own Share sends the address.
        expect(page).to_have_url(re.compile(f"#(({'|'.join(copied)})=[^&]*&?)*$"))
        return copied

    search(page, "retai??")
    press(page, "Filters")
    page.get_by_role("checkbox", name="Offensive words").check()
    page.locator("[data-length='7'] .more").click()
    assert keys() == {"letters", "tiles", "words"}

    enter(page, DAILY + "&pick1=latch&pin=charges")
    page.get_by_label("Hints only").filter(visible=True).check()
    page.locator("#reveal").click()
    expect(page.locator("#hint")).to_contain_text("begins R")
    assert keys() == {*parse_qs(DAILY), "hints", "words"}

    enter(page, "view=board&rack=secret&grid=112CAT")
    review(page, GAME)
    expect(page.locator("#turn")).to_contain_text("holds")
    assert keys() == {"view", "tiles", "game", "turn", "words"}


def test_a_board_keeps_its_game_and_an_empty_one_has_the_usual(page, new_tab):
    game = field(page, "Game")
    tab(page, "Board")
    game.select_option("wwf")
    other = new_tab(has_python=True)
    expect(field(other, "Tile set")).to_have_value("wwf")
    field(other, "Tile set").select_option("scrabble")
    expect(game).to_have_value("scrabble")

    enter(page, "view=board&rack=retains&grid=108WINDY")
    wait_for_all(page)
    best, link = page.locator("[data-move]").first.inner_text(), copied_link(page)
    field(other, "Tile set").select_option("wwf")
    expect(field(new_tab("view=board"), "Game")).to_have_value("scrabble")
    page.get_by_role("link", name="Clear").click()
    expect(game).to_have_value("wwf")
    follow(page, link)
    expect(page.locator("[data-move]").first).to_have_text(best, use_inner_text=True)
    game.select_option("wwf")
    game.select_option("scrabble")
    expect(field(other, "Tile set")).to_have_value("wwf")


def test_reading_a_friends_record_and_closing_it_leaves_the_board(page):
    enter(page, "view=board&rack=mine&grid=112CAT")
    follow(page, f"view=board&game={quote(GAME.read_text('utf-8'))}")
    wait_for_all(page)
    press(page, "Next")
    press(page, "Close the game")
    expect(field(page, "Rack")).to_have_value("mine")
    expect(page.locator("#beside")).to_be_empty()


def test_open_columns_and_a_longer_search_outlast_a_reload(page):
    search(page, "retai??")
    page.locator("[data-length='7'] .more").click()
    enter(page, "view=phrases&text=dormitory")
    page.get_by_role("button", name="Show more").click()
    page.reload()
    expect_best(page, "dirty room")
    expect(answers(page)).to_have_count(40)
    tab(page, "Words")
    wait_for_all(page)
    assert len(shown_words(page.locator("[data-length='7']"))) == 68
