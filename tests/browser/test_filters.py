"""The plain filters, crosswords and study, and the words that the page hides."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    follow,
    open_lists,
    search,
    shown_words,
    tab,
    tap_twice,
    wait_for_all,
    wait_until_settled,
)
from tests.english.test_offensive import SLUR


def toggle_filters(page):
    page.get_by_role("button", name="Filters", exact=True).click()


def expect_total(page, reply):
    assert reply["total"]
    expect(page.locator("#total")).to_have_text(re.compile(f"^{reply['total']:,} word"))


def test_filters_fold_into_chips_that_a_press_removes(page, ask):
    expect(page.get_by_label("Starts")).to_be_hidden()
    search(page, "garden")
    toggle_filters(page)
    page.get_by_label("Starts").fill("?a")
    page.get_by_label("Length", exact=True).fill("4")
    toggle_filters(page)
    expect_total(page, ask("find", letters="garden", starts="?a", length=4, offensive=False))
    expect(page).to_have_url(re.compile("#letters=garden&starts=%3Fa&length=4$"))
    # The next chip moves under the finger, and must not go too.
    tap_twice(page, page.get_by_role("button", name="Remove starts ?a"))
    expect(page.locator("#chips .chip")).to_have_text(["length 4"])
    expect_total(page, ask("find", letters="garden", length=4, offensive=False))


def test_pangrams_are_one_press_away(page):
    follow(page, "letters=aceimnp&has=m&repeat=1&everyday=1")
    expect(page.locator("[data-word=mimic]")).to_be_attached()
    page.get_by_label("Everyday words only").uncheck()
    page.get_by_role("button", name="Pangrams only").click()
    wait_for_all(page)
    assert "pemmican" in shown_words(page)
    assert all(set(word) == set("aceimnp") for word in shown_words(page))


def test_conflicting_filters_are_both_marked(page):
    follow(page, "starts=q&lacks=q&length=5")
    expect(page.get_by_role("alert")).to_contain_text("“starts q” needs Q, and “lacks q” allows none")
    expect(page.locator(".chip.conflicting")).to_have_text(["starts q", "lacks q"])


@pytest.mark.parametrize(
    ("link", "offer", "then"),
    [
        ("letters=retains&board=g", "Play through G", "#letters=retains&board=%2Ag%2A"),
        ("regex=*ing", "that is ing$", "#regex=ing%24"),
        ("letters=app*", "Search for the pattern", "#board=app%2A"),
    ],
)
def test_the_likely_intent_is_one_press_away(page, link, offer, then):
    follow(page, link)
    page.get_by_role("button", name=offer).click()
    expect(page.locator("[data-word]").first).to_be_visible()
    expect(page).to_have_url(re.compile(f"{then}$"))
    expect(page.get_by_role("alert")).to_have_count(0)


def test_with_no_rack_short_words_come_first(page):
    follow(page, "board=*ing")
    expect(page.locator("[data-length]").first).to_have_attribute("data-length", "3")


def test_a_name_is_marked_and_has_a_card(page):
    follow(page, "letters=cinerama&exact=1&names=1")
    expect(page.locator("#names-note")).to_be_visible()
    page.locator("[data-word=american]").click()
    expect(page.get_by_role("dialog")).to_contain_text("United States")
    expect(page.get_by_role("dialog")).not_to_contain_text("is in this list")
    page.keyboard.press("Escape")


def test_hooks_stand_beside_each_word(page):
    follow(page, "letters=rate&exact=1&hooks=1&sort=odds")
    expect(page.locator("li", has=page.locator("[data-word=rate]"))).to_contain_text(re.compile("cfgiopuw.*dlrs"))


def test_offensive_words_are_hidden_in_every_view_until_asked_for(page):
    assert SLUR not in search(page, "ginger")
    expect(page.locator("#hidden-count")).to_have_text("1 hidden")
    page.locator("[data-word=ginger]").click()
    expect(page.locator("#card-hidden")).to_contain_text("1 offensive word hidden")
    assert SLUR not in page.content()
    page.get_by_label("Word to check").fill(SLUR)
    expect(page.get_by_role("dialog")).to_contain_text(f"{SLUR} is in this list")
    page.keyboard.press("Escape")

    follow(page, "view=jumble&clue1=ggnire")
    page.locator("#jumble-hidden").get_by_role("button", name="Show it").click()
    expect(page.locator("#clues")).to_contain_text(SLUR)
    tab(page, "Words")
    expect(page.locator(f"[data-word={SLUR}]")).to_be_visible()
    follow(page, "letters=gingers")
    expect(page.locator(f"[data-word={SLUR}s]")).to_be_visible()
    page.get_by_role("button", name="Hide them").click()
    expect(page.locator(f"[data-word={SLUR}s]")).to_have_count(0)


def test_meanings_are_fetched_on_first_use_and_can_all_be_kept(blank_page, host):
    page = blank_page
    page.goto(host.url + "#board=e%3F%3Fe&panel=1")
    wait_until_settled(page)
    assert not [name for name in host.fetched if "data/definitions" in name]
    host.faults["data/definitions/index.bin"] = "slow"
    page.get_by_label("Meaning", exact=True).press_sequentially("eagle")
    expect(page.locator("#words-download")).to_contain_text("Fetching the meanings")
    wait_for_all(page)
    assert shown_words(page) == ["erne"]
    assert host.fetched.count("data/definitions/index.bin") == 1

    open_lists(page)
    page.get_by_role("button", name="Keep all definitions").click()
    expect(page.locator("#keep-definitions")).to_have_text("All definitions are kept too.")
    page.keyboard.press("Escape")
    host.down = True
    page.locator("[data-word=erne]").click()
    expect(page.get_by_role("dialog")).to_contain_text("eagle")


def test_no_field_hides_a_member_of_its_form(page):
    hiding = (
        """(forms) => forms.flatMap(Object.getOwnPropertyNames).filter((name) => name in HTMLFormElement.prototype)"""
    )
    assert page.locator("form").evaluate_all(hiding) == []
