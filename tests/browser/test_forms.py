"""Crossword, Wordle and Bee, and the tabs that lead to them."""

import re

from playwright.sync_api import expect

from tests.browser.harness import (
    copied_link,
    enter,
    every_view,
    field,
    follow,
    press,
    search,
    tab,
    tap_twice,
    wait_for_all,
    wait_until_settled,
)

FORMS = {
    "Crossword": ("view=crossword&pattern=e%3F%3Fe&clue=Sea+eagle", "[data-entry]"),
    "Wordle": ("view=wordle&guesses=crane%3Axxxxx%2Cmoist%3Axyxxx%2Cbulky%3Axxyxx", "[data-guess]"),
    "Bee": ("view=bee&letters=lcdeikp&centre=k", "#bee-hints tbody tr"),
}


def hooked(page, hook):
    wait_for_all(page)
    return page.locator(f"[{hook}]:visible").evaluate_all(
        "(rows, hook) => rows.map((row) => row.getAttribute(hook))", hook
    )


def test_each_form_is_remembered_and_linked_by_itself_and_shows_above_a_keyboard(page, new_tab):
    page.set_viewport_size({"width": 390, "height": 450})
    search(page, "retains")
    for link, _ in FORMS.values():
        enter(page, link)
    for name, (link, row) in FORMS.items():
        tab(page, name)
        expect(page.locator(row).first).to_be_in_viewport(ratio=1)
        assert copied_link(page) == f"{link}&words=en"
        expect(page.locator("a[aria-current]")).to_have_text(["Puzzles", name])
    expect(field(new_tab("view=crossword"), "Clue")).to_have_value("Sea eagle")
    tab(page, "Words")
    expect(page.locator("[data-word]").first).to_be_in_viewport(ratio=1)
    expect(page.locator("#forms")).to_be_hidden()


def test_puzzles_opens_on_jumble_and_then_on_the_last_one_used(page, new_tab):
    for expected in ("Jumble", "Wordle"):
        visit = new_tab()
        tab(visit, "Puzzles")
        expect(visit.locator("#forms [aria-current]")).to_have_text(expected)
        tab(visit, "Wordle")


def test_any_view_is_two_taps_from_any_other(page):
    page.set_viewport_size({"width": 390, "height": 664})
    links = page.locator("a[data-view]:visible, a[data-deck]:visible")
    views = every_view(page)
    for start in views:
        follow(page, f"view={start}")
        wait_for_all(page)
        reached = set()
        for place in page.locator("#tabs a").all():
            place.press("Enter")
            wait_for_all(page)
            reached |= set(
                links.evaluate_all("links => links.map((link) => new URLSearchParams(link.hash.slice(1)).get('view'))")
            )
        assert reached == set(views), start


def test_a_pattern_in_the_rack_is_carried_to_crossword_and_back_returns(page):
    search(page, "c?o??w??d")
    page.get_by_role("link", name="as a crossword pattern").click()
    expect(page.locator("[data-entry]").first).to_have_attribute("data-entry", "crossword")
    expect(page.locator("#beside")).not_to_contain_text("from a link")
    page.locator("[data-entry]").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("puzzle")
    page.go_back()
    page.go_back()
    expect(page.get_by_label("Letters")).to_have_value("c?o??w??d")


def test_a_guess_is_typed_then_tapped_and_the_advice_is_one_tap_away(page, ask):
    tab(page, "Wordle")
    field(page, "Wordle guess 1").press_sequentially("crane")
    squares = page.get_by_role("group", name="Colours of guess 1").get_by_role("button")
    for place in (1, 4, 4):
        squares.nth(place).tap()
    expect(squares.nth(4)).to_have_accessible_name("E, green")
    reply = ask("wordle", guesses=["crane:xyxxg"], offensive=False)
    assert hooked(page, "data-likely") == [answer["word"] for answer in reply["answers"]]
    tap_twice(page, page.locator("[data-guess]").first)
    expect(page).to_have_url(re.compile(f"guesses=crane%3Axyxxg%2C{reply['next'][0]['word']}%3A%3F$"))


def test_shared_squares_are_pasted_and_a_conflict_marks_its_rows(page):
    enter(page, "view=wordle&guesses=mould,crane,slant&hard=1")
    page.evaluate("navigator.clipboard.writeText('Wordle 1,234 X/6\\n\\n⬛⬛⬛⬛⬛\\n⬛⬛⬛🟩⬛\\n⬛⬛⬛🟨⬛')")
    field(page, "Wordle guess 4").press("Control+v")
    expect(page.get_by_role("alert")).to_contain_text("CRANE makes letter 4 N")
    assert [one.input_value() for one in page.locator("#guess-rows [aria-invalid]").all()] == ["crane", "slant"]
    page.get_by_role("link", name="Clear").click()
    expect(field(page, "Wordle guess 1")).to_have_value("")
    expect(field(page, "Hard mode")).to_be_checked()


def test_no_spoilers_keeps_the_count_and_hides_the_words_in_a_friends_link_too(page):
    link = FORMS["Wordle"][0]
    tab(page, "Wordle")
    field(page, "No spoilers").check()
    follow(page, link)
    expect(page.locator("#wordle-total")).to_contain_text("likely answer")
    assert (hooked(page, "data-guess"), copied_link(page)) == ([], f"{link}&nudge=1&words=en")
    field(page, "No spoilers").uncheck()
    assert hooked(page, "data-guess")


def test_a_guess_that_has_yet_to_be_coloured_is_no_conflict(page):
    enter(page, "view=wordle&guesses=crane:xyyxy,taper:xgxgg,golfs:xxxyx")
    field(page, "Wordle guess 4").press_sequentially("wafer")
    expect(page).to_have_url(re.compile("wafer%3A%3F$"))
    expect(page.locator("#wordle-remark")).to_contain_text("Tap the squares of WAFER")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_hive_is_typed_and_its_centre_tapped(page, ask):
    tab(page, "Bee")
    field(page, "Hive").fill("pick")
    expect(page.locator("#bee-total")).to_have_text("Type 3 more")
    field(page, "Hive").fill("pickled")
    page.get_by_role("group", name="The centre").get_by_role("button", name="l").tap()
    assert hooked(page, "data-bee") == []
    press(page, "Show the words")
    assert "revealed" not in copied_link(page)
    assert hooked(page, "data-bee") == [one["word"] for one in ask("bee", letters="lcdeikp", offensive=False)["words"]]
    everyday = ask("bee", letters="lcdeikp", offensive=False, everyday=True)
    expect(page.locator("#bee-hints tfoot td").last).to_have_text(str(everyday["total"]))


def test_a_patterns_answers_wait_for_no_download_and_outlast_its_failure(blank_page, host):
    page, meanings = blank_page, "data/definitions/clues.bin"
    page.goto(host.url + "#view=crossword&pattern=e%3F%3Fe")
    wait_until_settled(page)
    plain = hooked(page, "data-entry")
    assert (plain[0], meanings in host.fetched) == ("else", False)
    host.faults[meanings] = "missing"
    field(page, "Clue").fill("Sea eagle")
    assert hooked(page, "data-entry") == plain
    host.faults[meanings] = "slow"
    page.get_by_role("button", name="Retry").click()
    expect(page.locator("#crossword-download")).to_contain_text("Fetching the meanings")
    field(page, "Pattern or length").fill("e??s")
    expect(page.locator("[data-entry=ends]")).to_be_visible()
    expect(page.locator("#crossword-download")).to_contain_text("Fetching the meanings")
    field(page, "Pattern or length").fill("e??e")
    assert hooked(page, "data-entry")[0] == "erne"
