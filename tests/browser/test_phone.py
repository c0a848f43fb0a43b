"""The page under a finger, on a small screen and with large text."""

import re

import pytest
from playwright.sync_api import expect

from tests.board.test_records import GAME
from tests.browser.harness import (
    DAILY,
    answers,
    centre,
    expect_circles,
    field,
    follow,
    review,
    search,
    tap_twice,
    wait_for_all,
)

KEYBOARD_OPEN = {"width": 390, "height": 450}
IN_VIEW = "rows => rows.filter((row) => row.getBoundingClientRect().bottom <= innerHeight).length"
# Controls and messages that cover each other, leave the screen, or are too narrow for their own text.
FLAWS = """() => {
    const within = document.querySelector("dialog[open]") ?? document.body;
    const kinds = "a, button, input, select, label, summary, h2, [role=alert], [role=status], #bee-hints td";
    const things = [...within.querySelectorAll(kinds)]
        .filter((thing) => thing.checkVisibility() && !thing.closest("#list-activity, footer, .welcome p"))
        .filter((thing) => !thing.closest("#study-decks .footnote"))
        .filter((thing) => !thing.closest(".column:nth-child(n + 3)") && thing.getBoundingClientRect().height)
        // A message floats over the page until it is scrolled to, and the others are not seen.
        .filter((thing) => !thing.matches("[data-afloat], [data-afloat] *, #square-field, .overlaid, .for-readers"))
        // A dialog's title is padded to keep clear of its close button.
        .filter((thing) => !thing.matches("dialog h2"));
    const name = (thing) => thing.id || thing.ariaLabel || thing.textContent;
    const flaws = [];
    for (const [place, one] of things.entries()) {
        const box = one.getBoundingClientRect();
        // A wide table scrolls within its own frame.
        if (one.matches("td")) {
            if (one.scrollWidth > one.clientWidth + 1) flaws.push(`${name(one)} is cut`);
            continue;
        }
        if (box.left < -1 || box.right > innerWidth + 1) flaws.push(`${name(one)} is off the screen`);
        const isCut = !one.matches("input, a, .square") && one.scrollWidth > one.clientWidth + 1 && one.clientWidth;
        if (isCut) flaws.push(`${name(one)} is cut`);
        const isTypedIn = one.matches("select, input:not([type=checkbox], [type=radio], [type=file])");
        if (isTypedIn && parseFloat(getComputedStyle(one).fontSize) < 16) flaws.push(`${name(one)} zooms an iPhone`);
        if (one.matches("select:not(.menu *)")) {
            const pen = new OffscreenCanvas(1, 1).getContext("2d");
            pen.font = getComputedStyle(one).font;
            if (pen.measureText(one.selectedOptions[0].text).width + 16 > box.width) flaws.push(`${name(one)} is cut`);
        }
        for (const other of things.slice(place + 1).filter((other) => !one.contains(other))) {
            const second = other.getBoundingClientRect();
            const across = Math.min(box.right, second.right) - Math.max(box.left, second.left);
            const down = Math.min(box.bottom, second.bottom) - Math.max(box.top, second.top);
            // Squares share their borders.
            if (across > 2.5 && down > 2.5) flaws.push(`${name(one)} covers ${name(other)}`);
        }
    }
    return document.documentElement.scrollWidth > innerWidth ? [...flaws, "it scrolls sideways"] : flaws;
}"""


@pytest.mark.parametrize(
    "link",
    [
        "letters=retai%3F%3F",
        "letters=quixotz&tiles=wwf",
        "letters=jukebox",
        "letters=retains&board=*g*&exact=1&tiles=wwf",
        "guesses=crane:xyxxy,spoil:xxxxx&sort=common",
        "letters=aceimnp&has=m&repeat=1",
    ],
)
def test_five_words_and_the_regex_filter_show_above_the_keyboard(page, link):
    page.set_viewport_size(KEYBOARD_OPEN)
    follow(page, link)
    wait_for_all(page)
    page.evaluate("scrollTo(0, 0)")
    assert page.locator("[data-word]").evaluate_all(IN_VIEW) >= 5
    expect(page.get_by_label("Regex filter")).to_be_in_viewport(ratio=1)


def test_only_the_options_in_use_stay_unfolded(page):
    page.set_viewport_size(KEYBOARD_OPEN)
    search(page, "eels")
    expect(page.get_by_label("Exact")).to_be_hidden()
    page.get_by_role("button", name="Filters").tap()
    page.get_by_label("Exact").tap()
    page.get_by_role("button", name="Filters").tap()
    expect(page.get_by_label("Exact")).to_be_visible()
    expect(page.get_by_label("Board pattern")).to_be_hidden()
    expect(page.locator("#total")).to_have_text("6 words")


def test_a_tap_outside_a_card_only_closes_it(page):
    page.set_viewport_size(KEYBOARD_OPEN)
    search(page, "retai??")
    outside = centre(page.get_by_role("link", name="Puzzles"))
    page.locator("[data-word]").first.tap()
    expect(page.get_by_role("dialog")).to_contain_text("is in this list")
    page.touchscreen.tap(*outside)
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_role("link", name="Words", exact=True)).to_have_attribute("aria-current", "page")


def test_a_double_tap_does_not_press_what_comes_under_the_finger(page):
    page.set_viewport_size(KEYBOARD_OPEN)
    search(page, "retai??")
    column = page.locator("[data-length='7']")
    tap_twice(page, column.get_by_role("button", name="Show more"))
    wait_for_all(page)
    assert column.locator("li").count() > 13
    expect(page.get_by_role("dialog")).to_be_hidden()

    follow(page, "view=phrases&text=the+morse+code")
    wait_for_all(page)
    tap_twice(page, page.get_by_role("button", name="Show more"))
    wait_for_all(page)
    assert answers(page).count() >= 40
    expect(page.get_by_label("Include words")).to_have_value("")


def test_quick_taps_on_neighbouring_squares_all_count(page):
    page.set_viewport_size(KEYBOARD_OPEN)
    follow(page, "view=jumble&clue1=thalc")
    x, y = centre(page.get_by_role("button", name="Square 2: a"))
    for across in (14, 28):
        page.touchscreen.tap(x + across, y)
    expect(page.locator(".square[aria-pressed=true]")).to_have_text(["a", "t"])


@pytest.mark.parametrize(
    ("width", "text"), [(320, "100%"), (320, "200%"), (390, "200%"), (700, "100%"), (1280, "200%")]
)
def test_nothing_overlaps_or_is_cut(page, width, text):
    page.set_viewport_size({"width": width, "height": 640})
    page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", text)
    for link, opener in [
        ("letters=", None),
        ("letters=quiret%3F&board=*g*&tiles=wwf&sort=common&everyday=1", "#unfold"),
        ("letters=quiret%3F&regex=%5B", None),
        ("guesses=crane:xyxxy&starts=q&lacks=q&repeat=1&hooks=1", "#unfold"),
        ("letters=retains&board=g", None),
        ("letters=aeinrst????????", "[data-word] >> nth=0"),
        ("letters=a7", "#lists-button"),
        (DAILY.replace("5+7", "11+1") + "&clue5=strawberries", None),
        (DAILY + "&hints=1&known=z", None),
        (DAILY.replace("5+7", "%221-4%22+THE+7") + "&hints=1", None),
        ("view=phrases&text=dormitory&include=room&most=3", None),
        ("view=wordle&guesses=crane:xyxxy,sto", None),
        ("view=bee&letters=eintsra&rare=1", None),
        ("view=wordle&guesses=adieu:?,story:?,shire:ggggg", None),
        ("view=boxed&sides=tus,ead,nhl,iro&revealed=1", None),
        ("view=trace&grid=tape+inrs+eqol+duma", None),
        ("view=crossword&pattern=e%3F%3Fe", None),
        ("view=quiz&deck=twos", "#say-no"),
        ("view=quiz&length=15&starts=un&tiles=wwf", "#give-up"),
        ("view=study", "#study-decks summary"),
        ("view=sheet&letters=quiz%3F&grouped=1", None),
        ("view=board&grid=108WINDY&rack=retains&tiles=wwf", "[data-move] >> nth=0"),
        ("view=board&game=%3Ea:+AEINRST+8H+AT+%2B4+4&offensive=1", None),
    ]:
        follow(page, link)
        wait_for_all(page)
        # Further down, the moves are meant to pass under the board.
        page.evaluate("scrollTo(0, 0)")
        assert page.evaluate(FLAWS) == [], link
        if opener and page.locator(opener).is_visible():
            page.locator(opener).press("Enter")
            expect(page.locator("#card")).not_to_contain_text(re.compile("Loading|Looking it up"))
            page.evaluate("scrollTo(0, 0)")
            assert page.evaluate(FLAWS) == [], opener
            page.keyboard.press("Escape")


@pytest.mark.parametrize("text", ["100%", "200%"])
def test_an_answer_word_of_eleven_letters_stays_on_one_line(page, text):
    page.set_viewport_size({"width": 320, "height": 640})
    page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", text)
    follow(page, DAILY.replace("5+7", "11+1"))
    wait_for_all(page)
    first, last = (page.get_by_label(f"Word 1, square {square}", exact=True) for square in (1, 11))
    assert first.bounding_box()["y"] == last.bounding_box()["y"]


def test_long_words_and_counts_stay_on_one_line(page):
    lines = "things => new Set(things.map((thing) => Math.round(thing.getBoundingClientRect().bottom / 24))).size"
    page.set_viewport_size({"width": 360, "height": 640})
    search(page, "strawberrie?")
    page.locator("[data-word=strawberries]").tap()
    expect(page.locator("#card-body > .tiles .tile")).to_have_count(12)
    assert page.locator("#card-body > .tiles .tile").evaluate_all(lines) == 1
    follow(page, "view=board&grid=108WINDY&rack=retai%3F%3F")
    expect(page.locator("#move-count")).to_have_text(re.compile(r"\d\d,\d{3} moves"))
    assert max(page.locator(row).bounding_box()["height"] for row in ("#moves-bar", "#rack-row")) < 50


def test_a_boards_controls_and_a_records_are_on_the_first_screen(page):
    page.set_viewport_size({"width": 390, "height": 664})
    follow(page, "view=board&rack=deiiltz&grid=20V13JO13AX13V14E12GALE12WINDY11N1EAU7DONAtES")
    expect(page.get_by_text("The best move is hidden as offensive.")).to_be_in_viewport()
    for control in ("#board-tiles", "#board-usage", "#screenshot-label", "#best-play"):
        expect(page.locator(control)).to_be_in_viewport(ratio=1)
    review(page, GAME)
    for name in ("Next", "Close the game"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("link", ["letters=cat1", "view=phrases&lengths=5+4"])
def test_clear_is_there_whenever_there_is_something_to_clear(page, link):
    page.set_viewport_size(KEYBOARD_OPEN)
    follow(page, link)
    wait_for_all(page)
    expect(page.get_by_role("link", name="Clear")).to_be_in_viewport()


@pytest.mark.parametrize("width", [320, 390])
def test_a_rack_is_not_cut_off_in_large_text(page, width):
    page.set_viewport_size({"width": width, "height": 664})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for link, label in (
        ("letters=womanhd", "Letters"),
        ("view=board&rack=womanhd", "Rack"),
        ("view=bee&letters=womanhd", "Hive"),
    ):
        follow(page, link)
        wait_for_all(page)
        assert field(page, label).evaluate("field => field.scrollWidth <= field.clientWidth"), label


def test_the_first_screen_names_the_product_and_the_game_and_has_the_tools_in_a_menu(page):
    page.set_viewport_size({"width": 390, "height": 664})
    search(page, "retains")
    for text in ("Unjumble", "Scrabble", "International"):
        expect(page.locator("span:visible", has_text=re.compile(f"^{text}$")).first).to_be_in_viewport(ratio=1)
    assert page.locator("h1 span").bounding_box()["width"] > 50
    expect(page.locator("[data-best]:visible")).to_have_attribute("data-word", "nastier")
    page.get_by_role("button", name="More", exact=True).tap()
    for name in ("Check a word", "Copy words", "Save CSV"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)


def test_a_question_for_a_puzzle_gets_an_offer_and_no_error(page):
    search(page, "thalc 245")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.get_by_role("link", name="Take this to Jumble").tap()
    expect_circles(page, 1, [2, 4, 5])
