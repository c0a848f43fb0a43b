import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    DAILY,
    answers,
    clue,
    enter,
    expect_best,
    expect_circles,
    follow,
    tab,
    tap_twice,
    wait_for_all,
)


def test_solving_a_puzzle_and_sharing_it(page):
    tab(page, "Jumble")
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
    expect(page.locator("#shared")).to_contain_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.endswith(f"#{DAILY}&words=en")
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
    tab(page, "Jumble")
    page.get_by_role("link", name="Example").click()
    expect(answers(page).first).to_have_text(re.compile(r"a play on words\s+with amply medical"))
    expect(page.locator("#near-answers .leftover").first).to_be_visible()
    clue(page, 4).get_by_role("button", name="claimed").click()
    expect(clue(page, 4).locator(".square")).to_have_text(list("claimed"))
    expect(answers(page).filter(has_text="claimed")).to_have_count(10)
    page.get_by_role("link", name="Clear").click()
    expect(page.get_by_label("Scramble 1")).to_have_value("")


def test_known_squares_and_pinned_words_narrow(page):
    follow(page, DAILY)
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
    follow(page, DAILY + "&hints=1")
    expect(page.locator("#hint")).to_have_text("An answer is ready. It is only a guess.")
    assert not re.search("roman|latch", page.locator("#jumble-view").inner_text(), re.IGNORECASE)
    expect(clue(page, 1).locator(".square")).to_have_text([""] * 5)
    for _ in range(2):
        clue(page, 1).get_by_role("button", name="Reveal a letter").click()
        page.locator("#reveal").click()
    expect(clue(page, 1).locator(".square")).to_have_text(["l", "a", "", "", ""])
    expect(page.locator("#hint")).to_contain_text("The best answer begins R O.")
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
    follow(page, DAILY.replace(good, bad))
    expect(page.locator(place).get_by_role("alert")).to_contain_text(message)
    expect(page.get_by_role("alert")).to_have_count(1)
    expect(clue(page, 3).locator(".square")).to_have_text(list("rotate"))


def test_phrases_and_picking_a_word(page):
    tab(page, "Phrases")
    page.get_by_label("Text to rearrange").fill("dormitory")
    expect_best(page, "dirty room")
    answers(page).first.get_by_role("button", name="room").click()
    expect(page.locator("#phrase-rest")).to_have_text("Left to use dirty")
    page.get_by_text("More options").click()
    page.get_by_label("Exclude words").fill("dirty")
    expect_best(page, "it dry room")
    page.get_by_label("Shortest word").select_option("4")
    expect(page.locator("#phrase-answers")).to_contain_text("No answer fits")
    page.get_by_label("Word lengths").fill("5 5")
    expect(page.get_by_role("alert")).to_contain_text("add up to 10, but there are 9")


def test_a_long_search_stops_short_goes_on_and_gives_way(page):
    follow(page, "view=phrases&text=the+quick+brown+fox+jumps+over+a+lazy+dog")
    status = page.locator("#phrase-answers").get_by_role("status")
    expect(status).to_contain_text("Stopped short")
    wait_for_all(page)
    before = status.inner_text()
    page.get_by_role("button", name="Search further").click()
    expect(status).to_have_text(re.compile(f"^(?!{before})Stopped short"))
    page.get_by_role("button", name="Show more").click()
    expect(answers(page)).to_have_count(40)
    wait_for_all(page)
    page.set_viewport_size({"width": 390, "height": 450})
    further = page.get_by_role("button", name="Search further")
    further.scroll_into_view_if_needed()
    # Read in the same task as the press, as the search may soon be over.
    assert further.evaluate("button => (button.click(), button.nextElementSibling.textContent)") == "Searching…"
    page.get_by_label("Text to rearrange").fill("dormitory")
    expect_best(page, "dirty room")


def test_back_returns_to_the_view_before(page):
    page.get_by_label("Letters").fill("cv?")
    tab(page, "Puzzles")
    page.go_back()
    expect(page.locator("[data-word=vac]")).to_be_visible()


def known(page):
    return "".join(page.locator("#final-squares input").evaluate_all("all => all.map((input) => input.value || '.')"))


def test_hints_outlive_clear_and_the_example(page):
    tab(page, "Jumble")
    page.get_by_label("Hints only").filter(visible=True).check()
    for link in ("Example", "Clear"):
        page.get_by_role("link", name=link).click()
        page.get_by_label("Scramble 1").fill("rseds")
        expect(clue(page, 1).get_by_role("button", name="Reveal a letter")).to_be_visible()
        expect(clue(page, 1).locator(".square")).to_have_text([""] * 5)


def test_revealed_letters_stay(page):
    follow(page, DAILY + "&hints=1")
    clue(page, 2).get_by_role("button", name="Reveal a letter").click()
    for _ in range(3):
        page.locator("#reveal").click()
    expect(page.locator("#hint")).to_contain_text("The best answer begins R O M.")
    page.get_by_label("Word 2, square 1").fill("c")
    for leave in (lambda: None, lambda: (tab(page, "Words"), tab(page, "Jumble")), page.reload):
        leave()
        expect(page.locator("#hint")).to_contain_text("The best answer begins R O M.")
        assert known(page) == "rom..c......"
        expect(clue(page, 2).locator(".square")).to_have_text(["g", "", "", "", ""])


def test_a_printed_word_is_passed_over_as_the_answer_is_typed(page):
    follow(page, DAILY.replace("5+7", "5+THE+7"))
    page.get_by_label("Word 1, square 1").focus()
    page.keyboard.type("r?man the ch")
    assert known(page) == "r.manch....."


def test_typing_in_the_final_circles(page):
    enter(page, DAILY)
    page.get_by_label("Hints only").filter(visible=True).check()
    page.get_by_label("Word 1, square 1").focus()
    page.keyboard.type("ro-m an")
    page.locator("#reveal").click()
    expect(page.locator("#hint")).to_contain_text("The best answer begins R O M A N C.")
    page.get_by_label("Answer’s shape").press("End")
    page.keyboard.type("!")
    wait_for_all(page)
    assert known(page) == "romanc......"
    page.get_by_label("Word 2, square 2").focus()
    page.keyboard.insert_text("S, GH")
    expect(page.locator("#hint")).to_contain_text("Your letters fit no answer")
    assert known(page) == "romancsgh..."
    for _ in range(2):
        page.keyboard.press("Backspace")
    assert known(page) == "romancs....."


def test_typing_or_pasting_over_a_scramble(page):
    follow(page, DAILY)
    scramble = page.get_by_label("Scramble 1")
    for put, text, circles in [
        (page.keyboard.type, "rseds12", [1, 2]),
        (page.keyboard.insert_text, "thalc:2,4,5", [2, 4, 5]),
        (page.keyboard.type, "strawberry:2,10", [2, 10]),
    ]:
        scramble.select_text()
        put(text)
        expect_circles(page, 1, circles)
    page.keyboard.press("Enter")
    expect(scramble).to_have_value("strawberry")
    expect_circles(page, 2, [1, 3, 4])


def test_the_squares_show_the_words_of_the_best_answer(page):
    follow(page, "view=jumble&clue1=dragne&circles1=1.2.3&clue2=storef&circles2=3.4&shape=5")
    expect_best(page, "stand")
    expect(clue(page, 1).locator(".square")).to_have_text(list("danger"))
    expect(clue(page, 2).locator(".square")).to_have_text(list("foster"))


def test_clear_returns_to_four_clues_and_back_undoes_it(page):
    follow(page, DAILY)
    for _ in range(2):
        page.get_by_role("link", name="Clear").click()
        expect(page.locator(".clue")).to_have_count(4)
        page.get_by_role("button", name="Add a clue").click()
        page.get_by_role("button", name="Add a clue").click()
    page.get_by_label("Scramble 6").fill("thalc")
    page.get_by_role("link", name="Clear").dblclick()
    page.go_back()
    expect(clue(page, 6).locator(".square")).to_have_text(list("latch"))


def test_printed_words_are_shown_as_printed(page):
    follow(page, DAILY.replace("5+7", "IT'S+5+%26+7"))
    expect(page.locator("#final-squares .printed")).to_have_text(["it's", "&"])
    page.get_by_label("Pinned words").fill("it's roman")
    wait_for_all(page)
    expect(answers(page).first).to_contain_text("it's roman & charges")


@pytest.mark.parametrize(
    ("link", "word", "pinned"),
    [
        ("text=Donald+Trent&include=don't", "don't", ""),
        ("text=Ren%C3%A9e+cat&include=Ren%C3%A9e+cat", "Renee", "cat"),
        ("text=rmof&lengths=A+4+OF+ART", "form", "form"),
    ],
)
def test_pressing_a_word_pins_or_unpins_that_word(page, link, word, pinned):
    follow(page, f"view=phrases&{link}")
    wait_for_all(page)
    answers(page).first.get_by_role("button", name=word, exact=True).click()
    expect(page.get_by_label("Include words")).to_have_value(pinned)
    wait_for_all(page)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_message_opens_the_options_that_it_is_in(page):
    follow(page, "view=phrases&text=Donald+Trent&exclude=old")
    expect(page.get_by_text("More options")).to_contain_text("without old")
    expect(page.get_by_label("Exclude words")).to_be_hidden()
    page.get_by_label("Include words").fill("old")
    expect(page.get_by_role("alert")).to_contain_text("both included and left out")
    expect(page.get_by_role("alert")).to_be_in_viewport()


def test_a_tap_quotes_a_word_and_its_pun_says_what_it_plays_on(page):
    follow(page, "view=jumble&clue1=paws1234&clue2=tie123&clue3=vim12&shape=4-5")
    expect(page.locator("#near-answers li").first).to_contain_text("for positive")
    for word in (1, 2):
        page.get_by_role("button", name=f"Word {word} is a pun").tap()
    expect(page.get_by_label("Answer’s shape")).to_have_value('"4-5"')
    expect_best(page, "paws itive")
    expect(answers(page).first).to_contain_text(re.compile(r"“paws-itive”\s*for positive"))
    answers(page).first.get_by_role("button", name="itive").click()
    expect(page.get_by_label("Pinned words")).to_have_value("itive")
    expect_best(page, "paws itive")


def test_hints_move_on_to_the_next_answer(page):
    follow(page, DAILY + "&hints=1")
    page.locator("#reveal").click()
    expect(page.locator("#hint")).to_contain_text("begins R.")
    tap_twice(page, page.get_by_role("button", name="Try the next answer"))
    expect(page.locator("#hint")).to_contain_text("The next answer is ready.")
    assert known(page) == "." * 12
    page.locator("#reveal").click()
    expect(page.locator("#hint")).to_contain_text("The next answer begins A.")
    page.get_by_role("button", name="Previous answer").click()
    page.locator("#reveal").click()
    expect(page.locator("#hint")).to_contain_text("The best answer begins R.")


def test_known_squares_for_a_cryptic_crossword(page):
    follow(page, "view=phrases&text=dormitory")
    page.get_by_text("More options").click()
    page.get_by_label("Known squares").fill("d???? m???")
    expect_best(page, "dirty moor")


@pytest.mark.usefixtures("online_only")
def test_without_the_ranking_data_clues_are_solved_and_the_page_says_what_is_missing(blank_page, host):
    host.faults |= {"data/commonness.json": "missing", "data/trigrams.bin": "missing"}
    blank_page.goto(f"{host.url}#{DAILY}")
    for name in list(host.faults):
        expect(blank_page.get_by_role("alert")).to_contain_text("missing the ranking data")
        expect(blank_page.get_by_role("alert")).to_have_attribute("data-file", name)
        expect(clue(blank_page, 1).locator(".square")).to_have_text(list("latch"))
        del host.faults[name]
        blank_page.get_by_role("button", name="Retry").click()
    expect_best(blank_page, "roman charges")


def test_a_crossword_sets_filler_apart_and_says_when_nothing_matches(page):
    follow(page, "view=crossword&pattern=4&clue=Lyft+competitor")
    expect(page.locator("[data-best]:visible b")).to_have_text("Uber")
    expect(page.locator("#crossword-answers")).to_contain_text("Weaker guesses")
    page.get_by_label("Clue", exact=True).fill("Zorblax of Qwertia")
    expect(page.locator("[data-best]:visible")).to_contain_text("Nothing matches this clue well.")
    expect(page.locator("#crossword-answers li:not(.filler)")).to_have_count(0)
    follow(page, "view=crossword&pattern=e%3F%3Fe&anagram=zq")
    expect(page.locator("#crossword-remark")).to_contain_text("Anagram of")
