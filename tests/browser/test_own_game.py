"""The words of the visitor's own game: its usage, and those that it has refused."""

import re

from playwright.sync_api import expect

from tests.browser.harness import (
    add_list,
    copied_link,
    enter,
    field,
    follow,
    press,
    search,
    shown_words,
    tap_twice,
    wait_for_all,
)


def test_each_game_has_its_usage_and_a_link_keeps_its_own(page):
    usage = page.locator("#usage")
    field(page, "Tile set").select_option("wwf")
    assert (search(page, "zoa"), usage.input_value()) == (["azo", "zoa", "za"], "american")
    link = copied_link(page)
    usage.select_option("international")
    expect(page.locator("[data-word=zo]")).to_be_visible()
    for game, expected in (("crossplay", "american"), ("wordfeud", "international"), ("wwf", "international")):
        field(page, "Tile set").select_option(game)
        expect(usage).to_have_value(expected)

    page.set_viewport_size({"width": 390, "height": 450})
    follow(page, link)
    expect(page.locator("[data-word=zo]")).to_have_count(0)
    expect(usage).to_be_in_viewport()
    assert "zo" in search(page, "zo")


def test_a_released_link_shows_what_it_did(page):
    field(page, "Tile set").select_option("wwf")
    for link in ("letters=zo", "letters=zo&tiles=wwf"):
        follow(page, link)
        expect(page.locator("[data-word=zo]")).to_have_attribute("data-score", "11")
    follow(page, "letters=zoo&tiles=constructor")
    expect(field(page, "Tile set")).to_have_value("scrabble")
    follow(page, "view=board&rack=zo&tiles=wwf")
    expect(page.locator("[data-move]").first).to_contain_text("ZO")


def test_a_move_that_may_be_refused_is_named_and_can_be_accepted(page):
    page.set_viewport_size({"width": 390, "height": 664})
    enter(page, "view=board&rack=zov&tiles=crossplay")
    press(page, re.compile("ZO for 11 is better, but your game may refuse"))
    expect(page.locator("#grid .laid")).to_have_count(2)
    press(page, "My game allows this: zo")
    expect(page.locator("[data-best]:visible")).to_contain_text("ZO")
    press(page, re.compile("^Undo$"))
    expect(page.locator("[data-move]")).to_have_count(0)
    expect(field(page, "Rack")).to_have_value("zov")
    expect(page.locator("#doubtful")).to_be_in_viewport(ratio=1)


def test_a_word_on_the_board_is_accepted_for_that_game_in_every_tab(page, new_tab):
    enter(page, "view=board&tiles=wwf&grid=112FI13DI&rack=s")
    expect(page.locator("#board-strays")).to_contain_text("Not in this list: FI at 8H")
    press(page, "My game allows this: fi")
    expect(page.locator("#board-strays")).not_to_contain_text("FI at")
    expect(page.locator("#board-ruled")).to_have_text("Accepted:fi")
    assert "accepted" not in copied_link(page)
    expect(new_tab("letters=if&tiles=wwf", has_python=True).locator("[data-word=fi]")).to_be_visible()
    field(page, "Game").select_option("scrabble")
    expect(page.locator("#board-strays")).to_contain_text("FI at")


def test_a_checked_word_is_accepted_and_that_is_taken_back(page):
    verdict = page.locator("#card-verdict")
    field(page, "Tile set").select_option("wwf")
    press(page, "Check a word")
    page.keyboard.type("zo")
    expect(verdict).to_have_text("zo is not among the North American words")
    tap_twice(page, page.get_by_role("button", name="My game allows this"))
    expect(verdict).to_have_text("zo counts, as your game allows it")
    press(page, "Take that back")
    expect(verdict).to_have_text("zo is not among the North American words")


def test_a_refused_word_is_dropped_for_that_game_until_it_is_taken_back(page, new_tab):
    search(page, "tca")
    page.locator("[data-word=cat]").click()
    press(page, "My game refused this")
    expect(page.locator("#card-verdict")).to_contain_text("your game refused it")
    page.keyboard.press("Escape")
    wait_for_all(page)
    assert (shown_words(page), "refused" in copied_link(page)) == (["act", "at", "ta"], False)
    field(page, "Tile set").select_option("wordfeud")
    expect(page.locator("[data-word=cat]")).to_be_visible()
    field(page, "Tile set").select_option("scrabble")
    expect(page.locator("[data-word=cat]")).to_have_count(0)
    press(new_tab(), "Take back cat")
    expect(page.locator("[data-word=cat]")).to_be_visible()


def test_a_refused_cross_word_takes_its_moves_and_the_next_best_shows(page, ask):
    page.set_viewport_size({"width": 390, "height": 664})
    enter(page, "view=board&grid=108WINDY&rack=ax")
    grid, refused = ["." * 15] * 7 + ["...WINDY......."] + ["." * 15] * 7, []
    for _ in range(3):
        best = ask("moves", letters="ax", grid=grid, refused=refused, parts=True, sort="equity")["moves"][0]
        expect(page.locator("[data-move]").first).to_have_attribute("data-move", f"{best['at']} {best['word']}")
        page.locator("[data-move]").first.press("Enter")
        refused.append(best["words"][-1]["word"].lower())
        tap_twice(page, page.get_by_role("button", name=f"My game refused this: {refused[-1]}"))
    press(page, "3 refused words")
    expect(page.locator("#board-ruled .chip")).to_have_text(sorted(refused))


def test_a_list_of_the_visitors_own_has_no_usages_and_its_languages_games(list_page):
    field(list_page, "Tile set").select_option("wwf")
    add_list(list_page, "club.txt", b"zo\nza")
    list_page.keyboard.press("Escape")
    assert search(list_page, "zo") == ["zo"]
    expect(list_page.locator("#usage")).to_be_hidden()
    add_list(
        list_page,
        "sv.txt",
        "# Unjumble word list · format 1 · language sv · accents folded · phrases skipped\nål".encode(),
    )
    list_page.keyboard.press("Escape")
    expect(field(list_page, "Tile set").locator("option")).to_have_text(["Wordfeud"])
    search(list_page, "lå")
    expect(list_page.locator("[data-word=ål]")).to_have_attribute("data-score", "6")
