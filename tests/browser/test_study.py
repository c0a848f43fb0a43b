"""Study on the page: quizzes, cards that come back, sheets, and the ways into them."""

import csv
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.harness import add_list, copied_link, enter, field, follow, press, search, tap_twice, wait_for_all
from tests.browser.test_general_lists import choose
from tests.browser.test_phone import KEYBOARD_OPEN

MISSED_BINGO = ">Ann: AEINRST 8H AT +4 4\n>Bob: DOGVVUU 7G DOG +9 9"


def open_study(page):
    page.get_by_role("link", name="Study", exact=True).click()
    expect(page.locator("#study-due")).to_be_visible()
    wait_for_all(page)


def type_words(page, *words):
    for word in words:
        page.keyboard.type(word)
        page.keyboard.press("Enter")


def expect_status(page, text):
    expect(page.locator("#quiz-status")).to_have_text(text)


def add_missed_bingo(page):
    follow(page, urlencode({"view": "review", "game": MISSED_BINGO}))
    press(page, "Add to Study: Ann")
    expect(page.locator("#review-summary")).to_contain_text("1 card added")


def test_a_search_is_quizzed_above_a_phones_keyboard(page):
    page.set_viewport_size(KEYBOARD_OPEN)
    follow(page, "letters=aeeinrt&exact=1&tiles=wwf")
    page.get_by_role("button", name="More", exact=True).tap()
    press(page, "Quiz me")
    expect_status(page, "3 words")
    tiles = page.locator("#quiz-tiles")
    expect(tiles).to_have_text("aeeinrt")
    page.get_by_role("button", name="Shuffle").tap()
    expect(tiles).not_to_have_text("aeeinrt")
    assert sorted(tiles.text_content()) == list("aeeinrt")
    type_words(page, "Trainee", "retinea", "aintree")
    expect_status(page, "3 words, 1 found")
    page.get_by_role("button", name="Take back retinea").tap()
    page.get_by_role("button", name="Give up").tap()
    expect_status(page, "Missed 2 of 3 words")
    wait_for_all(page)
    expect(field(page, "Your word")).to_be_focused()
    expect(page.locator("#lessons b")).to_have_text(["arenite", "retinae", "trainee"])
    expect(page.locator("#lessons li").first.get_by_label("back hooks s")).to_be_visible()
    expect(page.locator("#lessons li").nth(1)).to_contain_text("from retina")
    for part in (tiles, field(page, "Your word"), page.locator("#entered"), page.locator("#lessons li").nth(1)):
        expect(part).to_be_in_viewport(ratio=1)
    press(page, "Next")
    expect(page.locator("#quiz-ending")).to_contain_text("You knew 0 of 1")
    expect(page.locator("#quiz-ending .chip")).to_have_text(["arenite missed", "retinae missed", "trainee"])
    press(page, "Retry missed")
    type_words(page, "arenite retinae", "trainee")
    expect_status(page, "Right: all 3 found")
    expect(page.locator("#comes-back")).to_have_text("It comes back tomorrow.")


def test_the_twos_ask_whether_a_word_is_valid_by_the_visitors_own_usage(page, ask):
    first, second = ask("quiz", deck="twos", usage="american", offensive=False, limit=2)["questions"]
    open_study(page)
    field(page, "Words studied").select_option("american")
    # A link that names no usage shows the whole list anywhere else.
    follow(page, "view=quiz&deck=twos")
    expect(page.locator("#quiz-tiles")).to_have_text(first["letters"])
    tap_twice(page, page.get_by_role("button", name="No" if first["valid"] else "Yes", exact=True))
    expect(page.locator("#quiz-status")).to_contain_text("Wrong")
    press(page, "That was a slip")
    expect(page.locator("#quiz-status")).to_contain_text("Right")
    tap_twice(page, page.get_by_role("button", name="Next"))
    expect(page.locator("#quiz-tiles")).to_have_text(second["letters"])
    page.keyboard.press("y" if second["valid"] else "n")
    expect(page.locator("#quiz-status")).to_contain_text("Right")
    assert copied_link(page) == "view=quiz&deck=twos&words=en"
    open_study(page)
    expect(page.locator("#study-plot [role=img]")).to_have_accessible_name("2 at 3 days")
    expect(page.get_by_role("link", name="Go on")).to_be_visible()
    page.locator("#ready-decks").get_by_role("link", name="The twos").click()
    expect(page.locator("#quiz-place")).to_have_text("2 of 20")


def test_a_hidden_word_is_not_wrong(page):
    follow(page, "view=quiz&letters=this&exact=1")
    expect(field(page, "Your word")).to_be_focused()
    type_words(page, "shit")
    expect(page.locator("#quiz-remark")).to_contain_text("valid, but hidden")
    expect(page.locator("#entered")).to_be_empty()


def test_a_reviews_missed_bingos_are_added_with_one_press(page):
    add_missed_bingo(page)
    press(page, "Add to Study: Ann")
    expect(page.locator("#review-summary")).to_contain_text("all in Study already")
    page.get_by_role("link", name="Open Study").click()
    expect(page.locator("#due-count")).to_have_text("1 card due today")
    page.get_by_role("link", name="Start").click()
    expect(page.locator("#quiz-tiles")).to_have_text("aeinrst")


def test_a_change_of_word_list_loses_no_card(list_page):
    page = list_page
    add_missed_bingo(page)
    open_study(page)
    add_list(page, "club.txt", b"cat\nhouse\n")
    page.keyboard.press("Escape")
    expect(page.locator("#study-resting")).to_contain_text("1 card")
    choose(page, "French")
    expect(page.locator("#due-count")).to_have_text("Nothing is due yet")
    enter(page, "view=quiz&letters=fenetre&exact=1")
    expect_status(page, "1 word")
    type_words(page, "Fenêtre")
    expect_status(page, "Right")
    add_list(page, "more.txt", b"nastier\nretains\n")
    page.keyboard.press("Escape")
    open_study(page)
    page.get_by_role("link", name="Start").click()
    expect_status(page, "2 words")


def test_a_deck_is_saved_for_anki_and_one_past_the_limit_is_refused(page):
    open_study(page)
    with page.expect_download() as download:
        press(page, "Save CSV: Likeliest sevens")
    lines = download.value.path().read_text("utf-8-sig").splitlines()
    notes = list(csv.reader(line for line in lines if not line.startswith("#")))
    assert (len(notes), notes[0]) == (1000, ["AEINORT", "NOTAIRE·s, OTARINE"])
    follow(page, "view=quiz&min_length=2")
    expect(page.get_by_role("alert")).to_contain_text("The limit is 50,000 cards")


def test_a_stem_is_grouped_by_its_blank(page):
    follow(page, "view=sheet&letters=retina")
    page.get_by_role("link", name="Add a blank").click()
    expect(page.locator("[data-group=f] b")).to_contain_text(["fainter"])
    page.get_by_role("link", name="Words", exact=True).click()
    search(page, "satire.")
    press(page, "Sheet")
    expect(page.locator("#sheet h3").first).to_have_text("a")
    page.get_by_label("As a stem").check()
    expect(page.locator("[data-group=f] b")).to_have_text(["fairest"])
    expect(page.locator("#sheet-unused")).to_contain_text("Q")
    page.locator("#sheet [data-opens=fairest]").click()
    expect(page.get_by_role("dialog")).to_contain_text("fairest is in this list")
    page.keyboard.press("Escape")
    assert "grouped=1" in copied_link(page)


@pytest.mark.parametrize("media", ["screen", "print"])
def test_a_sheets_words_line_up_and_only_they_are_printed(page, media):
    follow(page, "view=sheet&length=2")
    expect(page.locator("#sheet b")).to_have_count(127)
    page.emulate_media(media=media, color_scheme="dark")
    lefts = page.locator("#sheet b").evaluate_all(
        "all => all.map((one) => Math.round(one.getBoundingClientRect().left))"
    )
    shown = [page.locator(part).is_visible() for part in ("header", "footer", "#sheet-tools")]
    ink = page.locator("#sheet b").first.evaluate("word => getComputedStyle(word).color")
    page.emulate_media(media="screen")
    assert 2 <= len(set(lefts)) <= 6
    assert shown == [media == "screen"] * 3
    assert (ink == "rgb(0, 0, 0)") == (media == "print")


def test_a_long_sheet_opens_in_steps(page):
    follow(page, "view=sheet&length=4")
    expect(page.locator("#sheet-total")).to_contain_text("2,000 of 5,")
    press(page, "Show more")
    expect(page.locator("#sheet li")).to_have_count(4000)


@pytest.mark.parametrize("width", [320, 360, 390, 430])
def test_the_header_has_the_four_places_on_one_line(page, width):
    page.set_viewport_size({"width": width, "height": 664})
    expect(page.locator("#tabs a")).to_have_text(["Words", "Board", "Puzzles", "Study"])
    assert page.locator("header").bounding_box()["height"] < 50
    assert page.locator("#list-name").evaluate("name => name.scrollWidth <= name.clientWidth")
