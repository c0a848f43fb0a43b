import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import follow

PUZZLE = (
    "view=jumble&clue1=thalc&circles1=2.4.5&clue2=segus&circles2=1.3.4"
    "&clue3=retoat&circles3=1.2.4&clue4=meiner&circles4=2.3.5&shape=5+7"
)


def answers(page):
    return page.locator(".answer-list [data-answer]:visible")


def expect_best(page, words):
    expect(answers(page).first).to_have_attribute("data-answer", words)


def clue(page, number):
    return page.locator(".clue").nth(number - 1)


def test_solving_a_puzzle_and_sharing_it(page):
    page.get_by_role("link", name="Jumble").click()
    expect(page.locator(".clue")).to_have_count(4)
    expect(page.locator("#jumble-view")).to_contain_text("not affiliated")
    page.get_by_label("Scramble 1").fill("thalc")
    expect(clue(page, 1).locator(".square")).to_have_text(list("latch"))
    for square in (2, 4, 5):
        clue(page, 1).get_by_role("button", name=f"Square {square}").click()
    page.get_by_label("Scramble 2").fill("segus:1,3,4")
    page.keyboard.type("\nretoat124\nmeiner235\n5 7")
    expect_best(page, "roman charges")
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#shared")).to_have_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.endswith("#" + PUZZLE)
    page.goto("about:blank")
    page.goto(link)
    expect_best(page, "roman charges")


def test_up_to_eight_clues(page):
    follow(page, "view=jumble")
    for _ in range(4):
        page.get_by_role("button", name="Add a clue").click()
    expect(page.get_by_label("Scramble 8")).to_be_focused()
    expect(page.get_by_role("button", name="Add a clue")).to_be_hidden()


def test_the_example_and_picking_an_anagram(page):
    page.get_by_role("link", name="Jumble").click()
    page.get_by_role("link", name="Example").click()
    expect(answers(page).first).to_have_text(re.compile(r"a play on words\s+with amply medical"))
    expect(page.locator("#near-answers .leftover").first).to_be_visible()
    clue(page, 4).get_by_role("button", name="claimed").click()
    expect(clue(page, 4).locator(".square")).to_have_text(list("claimed"))
    expect(answers(page).filter(has_text="claimed")).to_have_count(10)
    page.get_by_role("link", name="Clear").click()
    expect(page.get_by_label("Scramble 1")).to_have_value("")


def test_known_squares_and_pinned_words_narrow(page):
    follow(page, PUZZLE)
    page.get_by_label("Word 1, square 1").focus()
    page.keyboard.type("ma")
    expect_best(page, "manor charges")
    answers(page).get_by_role("button", name="oranges").click()
    expect(answers(page)).to_have_count(1)
    expect_best(page, "march oranges")
    page.reload()
    expect_best(page, "march oranges")
    expect(page.get_by_label("Word 1, square 2")).to_have_value("a")


def test_hints_give_a_letter_at_a_time(page):
    follow(page, PUZZLE + "&hints=1")
    expect(page.locator("#hint")).to_have_text("An answer is ready.")
    assert not re.search("roman|latch", page.locator("#jumble-view").inner_text(), re.IGNORECASE)
    expect(clue(page, 1).locator(".square")).to_have_text([""] * 5)
    for _ in range(2):
        clue(page, 1).get_by_role("button", name="Reveal a letter").click()
        page.locator("#reveal").click()
    expect(clue(page, 1).locator(".square")).to_have_text(["l", "a", "", "", ""])
    expect(page.locator("#hint")).to_have_text("The best answer begins R O.")
    expect(page.get_by_label("Word 1, square 3")).to_have_attribute("placeholder", "")


@pytest.mark.parametrize(
    ("good", "bad", "place", "message"),
    [
        ("shape=5+7", "shape=5+6", "#shape-message", "12 letters, but the lengths add up to 11"),
        ("2.3.5", "2.3.8", "#clue-message-4", "Circle 8 is outside"),
        ("segus", "segqq", "#clue-message-2", "No word is an anagram"),
        ("segus", "s" * 30, "#clue-message-2", "The limit is 29"),
    ],
)
def test_a_fault_is_shown_beside_its_field(page, good, bad, place, message):
    follow(page, PUZZLE.replace(good, bad))
    expect(page.locator(place).get_by_role("alert")).to_contain_text(message)
    expect(page.get_by_role("alert")).to_have_count(1)
    expect(clue(page, 3).locator(".square")).to_have_text(list("rotate"))


def test_phrases_and_picking_a_word(page):
    page.get_by_role("link", name="Phrases").click()
    page.get_by_label("Text to rearrange").fill("dormitory")
    expect_best(page, "dirty room")
    answers(page).first.get_by_role("button", name="room").click()
    expect(page.locator("#phrase-rest")).to_have_text("Left to use dirty")
    page.get_by_text("More options").click()
    page.get_by_label("Exclude words").fill("dirty")
    expect_best(page, "dry it room")
    page.get_by_label("Shortest word").select_option("4")
    expect(page.locator("#phrase-answers")).to_contain_text("No answer fits")
    page.get_by_label("Word lengths").fill("5 5")
    expect(page.get_by_role("alert")).to_contain_text("add up to 10, but there are 9")


def test_a_long_search_stops_short_goes_on_and_gives_way(page):
    follow(page, "view=phrases&text=the+quick+brown+fox+jumps+over+a+lazy+dog")
    status = page.locator("#phrase-answers").get_by_role("status")
    expect(status).to_contain_text("Stopped short")
    before = status.inner_text()
    page.get_by_role("button", name="Search further").click()
    expect(status).to_have_text(re.compile(f"^(?!{before})Stopped short"))
    page.get_by_role("button", name="Show more").click()
    expect(answers(page)).to_have_count(40)
    page.get_by_role("button", name="Search further").click()
    page.get_by_label("Text to rearrange").fill("dormitory")
    expect_best(page, "dirty room")


def test_back_returns_to_the_view_before(page):
    page.get_by_label("Letters").fill("cv?")
    page.get_by_role("link", name="Phrases").click()
    page.go_back()
    expect(page.locator("[data-word=vac]")).to_be_visible()
