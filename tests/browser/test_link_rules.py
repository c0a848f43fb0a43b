"""What a link may change, and for how long. Looking is not editing, and only a setting's own control changes it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    DAILY,
    add_list,
    answers,
    copied_link,
    enter,
    field,
    follow,
    open_lists,
    press,
    search,
    shown_words,
    tab,
    wait_for_all,
)
from tests.browser.test_saved_boards import expect_boards
from tests.english.test_offensive import SLUR

SPANISH = "# Unjumble word list · format 1 · language es · accents folded · phrases skipped\nchico\nco".encode()


def game_and_usage(page):
    return field(page, "Tile set").input_value(), page.locator("#usage").input_value()


def test_sorting_and_filtering_leave_a_link_its_game_and_another_rack_ends_that(page):
    field(page, "Tile set").select_option("wwf")
    search(page, "mine")
    follow(page, "letters=quiet&tiles=scrabble")
    field(page, "Order").select_option("alpha")
    field(page, "Regex filter").fill("^q")
    press(page, "Filters")
    page.reload()
    expect(page.locator("[data-word=quiet]")).to_have_attribute("data-score", "14")
    expect(page.locator("#beside")).to_contain_text("This is from a link.")
    expect(page).to_have_url(re.compile("regex=%5Eq"))
    assert game_and_usage(page) == ("scrabble", "international")

    search(page, "quiz")
    for _ in range(2):
        expect(page.locator("[data-word=quiz]")).to_have_attribute("data-score", "23")
        assert game_and_usage(page) == ("wwf", "american")
        page.reload()


def test_a_boards_link_keeps_its_usage_when_it_is_sorted_and_when_it_is_played_on(page, new_tab):
    usage = page.locator("#board-usage")
    follow(page, "view=board&rack=zoa&grid=108WINDY&tiles=scrabble&usage=american")
    field(page, "Rank moves").select_option("score")
    wait_for_all(page)
    expect(usage).to_have_value("american")
    assert "board " not in page.evaluate("Object.keys(localStorage).join()")
    press(page, re.compile("^Play$"))
    press(page, re.compile("^Undo$"))
    expect(usage).to_have_value("american")
    expect(new_tab("view=board").locator("#board-usage")).to_have_value("american")
    expect(new_tab().locator("#usage")).to_have_value("international")
    expect_boards(page, ["WINDY"])


def test_a_suggestion_widens_one_search(page, new_tab):
    field(page, "Tile set").select_option("wwf")
    assert search(page, "zo") == []
    press(page, "Include words that are not North American")
    field(page, "Order").select_option("alpha")
    wait_for_all(page)
    assert (shown_words(page), game_and_usage(page)) == (["zo"], ("wwf", "international"))
    expect(new_tab(has_python=True).locator("#usage")).to_have_value("american")
    assert "zo" not in search(page, "zoa")


@pytest.mark.parametrize(
    ("link", "switch", "key", "spoiler"),
    [
        (DAILY, "Hints only", "hints", "[data-answer]"),
        ("view=wordle&guesses=crane:xyxxy", "No spoilers", "nudge", "[data-guess]"),
    ],
)
def test_a_link_may_hide_more_and_never_less(page, link, switch, key, spoiler):
    enter(page, link)
    copied_link(page)
    expect(page.locator("#shared")).to_contain_text(f"It shows the answer. To hide that, turn on {switch} first.")
    field(page, switch).check()
    copied = copied_link(page)
    expect(page.locator("#shared")).to_contain_text("It hides the answer")
    follow(page, f"{link}&{key}=0")
    wait_for_all(page)
    expect(page.locator(f"{spoiler}:visible")).to_have_count(0)

    field(page, switch).uncheck()
    page.get_by_role("link", name="Clear").click()
    follow(page, copied)
    wait_for_all(page)
    expect(field(page, switch)).to_be_checked()
    expect(page.locator(f"{spoiler}:visible")).to_have_count(0)
    assert page.evaluate("JSON.stringify(localStorage)").count('":"1"') == 0


def test_mending_a_link_that_hides_its_answer_does_not_show_it(page):
    follow(page, DAILY.replace("thalc", "thalk") + "&hints=1")
    field(page, "Scramble 1").fill("thalc")
    expect(page.locator("#hint")).to_contain_text("answer is ready")
    expect(answers(page)).to_have_count(0)


def test_no_link_shows_offensive_words_to_someone_who_has_chosen_to_hide_them(page):
    search(page, "ginger")
    press(page, "Show it")
    press(page, "Hide them")
    follow(page, "letters=gingers&offensive=1")
    wait_for_all(page)
    assert SLUR not in shown_words(page)


def test_a_link_names_its_language_and_borrows_a_list_in_that(list_page):
    page = list_page
    follow(page, "letters=%5Bch%5Dico&words=es")
    expect(page.locator("#link-language")).to_contain_text("This link needs a word list in Spanish.")
    expect(page.locator("[role=alert]:visible, [data-word]:visible")).to_have_count(0)
    add_list(page, "es.txt", SPANISH)
    page.keyboard.press("Escape")
    expect(page.locator("[data-word=chico]")).to_be_visible()
    search(page, "[ch]icos")
    link = copied_link(page)
    assert "words=es" in link

    open_lists(page)
    page.get_by_role("radio", name="Built-in").check()
    expect(page.locator("#list-count")).to_have_text("275,298 words")
    page.keyboard.press("Escape")
    search(page, "cat")
    follow(page, link)
    expect(page.locator("#list-name")).to_have_text("es.txt")
    expect(page.locator("[data-word=chico]")).to_be_visible()
    field(page, "Letters").fill("dog")
    expect(page.locator("[data-word=god]")).to_be_visible()


@pytest.mark.parametrize("step", ["close", "clear", "leave", "reload"])
def test_the_notice_that_work_was_replaced_goes_and_the_work_stays(page, step):
    enter(page, "view=jumble&clue1=mine")
    page.get_by_role("link", name="Example").click()
    expect(page.locator("#beside")).to_contain_text("This replaced your puzzle.")
    page.keyboard.press("Shift")
    {
        "close": lambda: press(page, "Close this notice"),
        "clear": page.get_by_role("link", name="Clear").click,
        "leave": lambda: (tab(page, "Wordle"), tab(page, "Jumble")),
        "reload": page.reload,
    }[step]()
    field(page, "Scramble 2").fill("other")
    expect(page.locator("#beside")).to_be_empty()
    expect(page.locator("#earlier")).to_contain_text("MINE", ignore_case=True)
