"""Links, the history, and what the page remembers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    DAILY,
    answers,
    clue,
    copied_link,
    enter,
    expect_best,
    expect_circles,
    follow,
    search,
    shown_words,
    tab,
    wait_for_all,
)

# Every key of the released links, with the fields that each must fill. Add to these; never change one.
RELEASED = {
    "letters=retain%3F&board=*g*&regex=s%24&exact=1&everyday=true&tiles=wwf&sort=alpha": {
        **{"#letters": "retain?", "#board": "*g*", "#regex": "s$", "#tiles": "wwf", "#sort": "alpha"},
        **{"#exact": True, "#everyday": True},
    },
    "view=phrases&text=dormitory&lengths=5+4&include=room&exclude=moor&most=3&shortest=2&offensive=1": {
        **{"#phrase-text": "dormitory", "#phrase-lengths": "5 4", "#phrase-include": "room"},
        **{"#phrases-form [name=offensive]": True},
        **{"#phrase-exclude": "moor", "#phrase-most": "3", "#phrase-shortest": "2"},
    },
    "view=jumble&clue8=lacidem&circles8=1.2.3&pick8=claimed&shape=A+3&known=l%3F%3F&pin=lac&hints=1": {
        **{"[aria-label='Scramble 8']": "lacidem", "#shape": "A 3", "#jumble-pin": "lac", "#hints": True},
        **{"[aria-label='Word 1, square 1']": "l"},
    },
    "letters=cat&starts=c&ends=t&contains=a&length=3&has=a&lacks=z&repeat=1&names=1&hooks=1&offensive=1&panel=1": {
        **{"#starts": "c", "#ends": "t", "#contains": "a", "#length": "3", "#has": "a", "#lacks": "z"},
        **{f"#words-form [name={name}]": True for name in ("repeat", "names", "hooks", "offensive")},
    },
    "view=board&rack=retains&tiles=wwf&sort=equity&grid=108WINDY&through=H8": {
        **{"#board-rack": "retains", "#board-tiles": "wwf", "#board-sort": "equity"},
    },
}
# A link may set these, and a copy of it has none of them.
PRIVATE = re.compile("offensive|hints|pin|square")


@pytest.mark.parametrize("link", RELEASED, ids=["words", "phrases", "jumble", "filters", "board"])
def test_released_links_open_and_so_do_their_copies(page, link):
    fields = RELEASED[link]
    for _ in range(2):
        follow(page, link)
        for selector, value in fields.items():
            field = expect(page.locator(selector))
            field.to_be_checked() if value is True else field.to_have_value(value)
        wait_for_all(page)
        expect(page.get_by_role("alert")).to_have_count(0)
        link = copied_link(page)
        assert re.fullmatch(r"[^*]*[a-z0-9]", link, re.IGNORECASE)
        page.get_by_role("link", name="Clear").click()
        fields = {selector: value for selector, value in fields.items() if not PRIVATE.search(selector)}


def test_every_view_is_as_it_was_after_a_reload_and_on_the_next_day(page):
    search(page, "cv?")
    enter(page, DAILY)
    enter(page, "view=phrases&text=dormitory")
    page.reload()
    with page.context.new_page() as tomorrow:
        tomorrow.goto(page.url.partition("#")[0])
        for visit in (page, tomorrow):
            tab(visit, "Jumble")
            expect_best(visit, "roman charges")
            tab(visit, "Phrases")
            expect_best(visit, "dirty room")
            tab(visit, "Words")
            wait_for_all(visit)
            assert shown_words(visit) == ["vac", "ch"]


def test_yesterdays_rack_gives_way_to_typing_and_its_tile_set_stays(page):
    page.get_by_label("Tile set").select_option("wwf")
    page.get_by_role("link", name="A rack with two blanks").click()
    expect(page.get_by_label("Tile set")).to_have_value("wwf")
    page.get_by_role("link", name="Clear").click()
    search(page, "cat")
    page.goto(page.url.partition("#")[0])
    page.keyboard.type("cv?")
    expect(page.locator("[data-word=vac]")).to_have_attribute("data-score", "9")

    follow(page, "letters=cv%3F&tiles=scrabble")
    expect(page.locator("[data-word=vac]")).to_have_attribute("data-score", "7")
    expect(page).to_have_url(re.compile("tiles=scrabble"))
    follow(page, "letters=cv%3F")
    expect(page.get_by_label("Tile set")).to_have_value("wwf")


def test_back_returns_to_an_empty_view(page):
    page.get_by_role("link", name="A rack with two blanks").click()
    page.go_back()
    expect(page.get_by_label("Letters")).to_have_value("")


def test_the_last_of_a_flood_of_keys_survives_a_reload_and_back(page):
    for leave in (page.reload, lambda: (tab(page, "Jumble"), page.go_back())):
        page.get_by_label("Letters").fill("")
        page.keyboard.type("ab" * 35)
        leave()
        expect(page.get_by_label("Letters")).to_have_value("ab" * 35)


@pytest.mark.parametrize("opener", ["[data-word=irate]", "#lists-button"])
def test_back_closes_a_dialog_and_leaves_the_search(page, opener):
    follow(page, "letters=cat")
    follow(page, "letters=retai%3F%3F")
    page.locator("[data-length='7'] .more").click()
    expect(page.locator("[data-length='7'] li")).to_have_count(68)
    page.locator(opener).click()
    dialog = page.get_by_role("dialog")
    for move, is_open in ((page.go_back, False), (page.go_forward, True), (page.go_back, False)):
        move()
        expect(dialog).to_be_visible(visible=is_open)
        expect(page.locator("[data-length='7'] li")).to_have_count(68)

    # Closed in any other way, it costs no extra press of Back.
    for close in (lambda: page.keyboard.press("Escape"), dialog.get_by_role("button", name="Close").click):
        page.locator(opener).press("Enter")
        close()
        expect(dialog).to_be_hidden()
    page.go_back()
    expect(page.get_by_label("Letters")).to_have_value("cat")


def test_back_from_a_second_card_keeps_the_search_made_since_the_first(page):
    for letters, close in (("rate", lambda: page.keyboard.press("Escape")), ("quiz", page.go_back)):
        search(page, letters)
        page.locator(f"[data-word={letters}]").press("Enter")
        close()
        expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page).to_have_url(re.compile("#letters=quiz$"))
    expect(page.get_by_label("Letters")).to_have_value("quiz")


def test_a_card_survives_a_reload_and_what_is_typed_as_it_closes_is_kept(page):
    search(page, "rate")
    page.locator("[data-word=rate]").click()
    page.get_by_role("dialog").get_by_role("button", name="c", exact=True).click()
    page.reload()
    expect(page.get_by_role("dialog")).to_contain_text("crate is in this list")
    page.evaluate("""() => {
        document.querySelector("#card .close").click();
        letters.value = "cv?";
        letters.dispatchEvent(new Event("input", { bubbles: true }));
    }""")
    expect(page).to_have_url(re.compile("#letters=cv%3F$"))
    wait_for_all(page)
    assert shown_words(page) == ["vac", "ch"]


def test_a_puzzle_can_be_worked_on_before_the_solver_has_started(context, blank_page, host):
    page, held = blank_page, []
    context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    page.goto(f"{host.url}#{DAILY}")
    expect(clue(page, 3).locator(".square")).to_have_count(6)
    expect_circles(page, 4, [2, 3, 5])
    clue(page, 4).get_by_role("button", name="Square 5").click()
    clue(page, 4).get_by_role("button", name="Square 6").click()
    page.get_by_label("Scramble 1").fill("rseds12")
    page.get_by_label("Answer’s shape").fill("5 6")
    tab(page, "Words")
    page.get_by_role("button", name="Check a word").click()
    expect(page.get_by_label("Word to check")).to_be_focused()
    page.keyboard.type("qi")
    expect(page.locator("#startup")).to_be_visible()

    context.route("**/pyodide.asm.wasm", lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(page.get_by_role("dialog")).to_contain_text("qi is in this list")
    page.go_back()
    page.go_back()
    expect_circles(page, 1, [1, 2])
    expect_circles(page, 4, [2, 3, 6])
    expect(answers(page).first).to_be_visible()
