"""The review of a recorded game, which is a view of its own."""

from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.harness import copied_link, enter, field, follow, press, review, wait_for_all
from tests.browser.test_board import tiles
from tests.browser.test_saved_boards import expect_boards
from tests.endgame.games import record_of

CHALLENGED = ">Ann: DOGAEIO 8H DOG +10 10\n>Bob: MATEIOU K8 MAT +18 18\n>Bob: (challenge) +5 23"


def pick(page, record):
    file = {"name": "a.gcg", "mimeType": "text/plain", "buffer": record.encode()}
    review(page, file)
    expect(page.locator("#turn")).to_contain_text("holds")


def test_a_review_opens_with_a_summary_whose_turns_can_be_tried_on_a_new_board(page, ask):
    reply = ask("game", gcg=record_of(2), offensive=False)
    costliest = reply["players"][1]["costliest"][0]["turn"]
    enter(page, "view=board&rack=mine&grid=112CAT")
    pick(page, record_of(2))
    expect(page.locator("#review-summary h2")).to_have_text(
        [f"{one['name']} {one['score']}" for one in reply["players"]]
    )
    expect(page.locator("#review-summary polyline")).to_be_visible()
    wait_for_all(page)
    page.locator("#review-summary section").last.get_by_role("button").first.click()
    expect(page.locator("#turn-number")).to_contain_text(f"Play {costliest + 1} of")
    press(page, "Use this position")
    expect(field(page, "Rack")).to_have_value(reply["turns"][costliest]["rack"])
    page.go_back()
    press(page, "Close the game")
    expect_boards(page, ["CAT", f"Bob, play {costliest + 1}"])


def test_it_leaves_the_board_alone_and_back_closes_it(page, new_tab):
    enter(page, "view=board&name=Mum&rack=mine&grid=112CAT")
    pick(page, CHALLENGED)
    press(page, "Next")
    expect(new_tab("view=review").locator("#review-tiles")).to_be_visible()
    page.get_by_role("link", name="Clear").click()
    expect(page.locator("#review-welcome")).to_be_visible()
    page.go_back()
    expect(page.locator("#turn-number")).to_have_text("Play 2 of 2")
    for _ in range(2):
        page.go_back()
    expect(field(page, "Rack")).to_have_value("mine")
    assert tiles(page) == "CAT"
    expect_boards(page, ["Mum"])


def test_the_last_play_has_its_scores_its_bonus_and_the_word_that_the_list_lacks(page):
    follow(page, f"view=review&turn=2&game={quote(CHALLENGED)}")
    for said in ("at 0 to 10", "for 5 more points", "Not in this list: DOGM."):
        expect(page.locator("#turn")).to_contain_text(said)
    expect(page.locator("#review-grid .stray")).to_have_text(list("DOGM"))


def test_a_released_link_opens_it_and_closing_that_shows_the_links_position(page):
    follow(page, f"view=board&rack=yours&grid=112CAT&turn=2&game={quote(CHALLENGED)}")
    expect(page.locator("#turn-number")).to_have_text("Play 2 of 2")
    assert copied_link(page).startswith("view=review&")
    press(page, "Close the game")
    expect(field(page, "Rack")).to_have_value("yours")
    expect_boards(page, [])


def test_a_record_that_is_dropped_on_words_is_reviewed(page):
    drop = """(record) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([record], "game.gcg"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(drop, CHALLENGED)
    expect(page.locator("#turn")).to_contain_text("Ann holds")
    page.go_back()
    expect(field(page, "Letters")).to_be_visible()
