"""An endgame on Board, and a review's summary."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from solver.tiles.tiling import PLAIN
from tests.browser.harness import copied_link, enter, field, press, wait_for_all
from tests.browser.test_board import tiles
from tests.endgame.games import record_of, turns_of


def position_of(turn, **more):
    grid = re.sub(r"\.+", lambda run: str(len(run[0])), "".join(turn.grid.rows(PLAIN)).rstrip("."))
    return urlencode({"view": "board", "grid": grid, "rack": turn.rack, **more})


def first_endgame(seed, tiles="scrabble"):
    return next(turn for turn in turns_of(seed, tiles) if not turn.bag)


def steps(page):
    return page.locator("[data-step]").evaluate_all("steps => steps.map((step) => step.dataset.step)")


def test_it_needs_no_button_is_stepped_through_and_says_who_wins(page, ask):
    turn = turns_of(2)[-2]
    reply = ask("endgame", letters=turn.rack, grid=turn.grid.rows(PLAIN), parts=True)
    enter(page, position_of(turn))
    expect(page.locator("#endgame-verdict:visible")).to_contain_text("Proven")
    expect(page.locator("#endgame-other")).to_contain_text(reply["other"])
    assert steps(page) == [f"{one['at']} {one['word']}".strip() for one in reply["line"]]
    before = len(tiles(page))
    page.locator("[data-step]").last.click()
    assert len(tiles(page)) == before + sum(len(one.get("tiles", ())) for one in reply["line"])
    field(page, "Your score").fill("300")
    field(page, "Theirs").fill(str(303 + reply["spread"]))
    expect(page.locator("#endgame-verdict:visible")).to_contain_text("they win by 3")
    assert "mine=300" in copied_link(page)
    field(page, "Rack").fill("")
    expect(page.locator("#endgame")).to_be_hidden()
    assert len(tiles(page)) == before


def test_playing_the_line_takes_turns_keeps_the_verdict_and_can_be_undone(page):
    enter(page, position_of(first_endgame(8), mine=300, theirs=300))
    verdict = page.locator("#endgame-verdict:visible")
    expect(verdict).to_contain_text("Proven")
    said, line = verdict.inner_text(), steps(page)
    for turn in (1, 2):
        page.keyboard.press("Shift")
        page.locator("#endgame-play").click()
        expect(page.locator("[data-step]")).to_have_count(len(line) - turn)
        expect(field(page, "It is their turn")).to_be_checked(checked=turn == 1)
        expect(verdict).to_have_text(said)
    for _ in range(2):
        press(page, re.compile("^Undo$"))
    expect(field(page, "Your score")).to_have_value("300")
    expect(field(page, "It is their turn")).not_to_be_checked()


def test_it_thinks_while_the_page_answers_and_searches_further(page, ask):
    turn = first_endgame(1)
    enter(page, position_of(turn))
    expect(page.locator("#endgame-verdict:visible")).to_contain_text("Thinking… So far")
    page.get_by_label("Rank moves").select_option("equity")
    expect(page.locator("#move-list")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#endgame")).to_have_attribute("aria-busy", "true")
    expect(page.locator("#endgame-verdict:visible")).to_contain_text("Not proven")
    press(page, "Search further")
    expect(page.locator("#endgame")).to_have_attribute("aria-busy", "true")
    wait_for_all(page)
    further = ask("endgame", letters=turn.rack, grid=turn.grid.rows(PLAIN), budget=200_000)
    assert steps(page) == [f"{one['at']} {one['word']}".strip() for one in further["line"]]


def test_crossplay_asks_whether_the_other_has_had_their_last_turn(page):
    enter(page, position_of(first_endgame(1, "crossplay"), tiles="crossplay"))
    expect(page.locator("[data-step]")).to_have_count(2)
    field(page, "This turn is the last of the game").check()
    expect(page.locator("[data-step]")).to_have_count(1)


def test_a_review_opens_with_a_summary_whose_turns_can_be_tried_on_a_new_board(page, ask):
    reply = ask("game", gcg=record_of(2), offensive=False)
    costliest = reply["players"][1]["costliest"][0]["turn"]
    enter(page, "view=board&rack=mine&grid=112CAT")
    page.get_by_label("Review a game").set_input_files(
        {"name": "a.gcg", "mimeType": "text/plain", "buffer": record_of(2).encode()}
    )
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
    expect(field(page, "Rack")).to_have_value("mine")
