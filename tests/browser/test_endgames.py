"""An endgame on Board."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from solver.tiles.tiling import PLAIN
from tests.browser.harness import add_list, copied_link, enter, field, press, wait_for_all
from tests.browser.test_board import tiles
from tests.endgame.games import turns_of

NOTE_ENDGAME_REQUESTS = """() => {
    const { postMessage } = Worker.prototype;
    window.asked = [];
    window.stopNoting = () => Object.assign(Worker.prototype, { postMessage });
    Worker.prototype.postMessage = function (message, ...more) {
        const request = message.method === "ask" && JSON.parse(message.args[0]);
        if (request.op === "endgame") asked.push(request);
        postMessage.call(this, message, ...more);
    };
}"""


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
    expect(page.locator("[data-best]:visible")).to_contain_text(reply["line"][0]["word"])
    before = len(tiles(page))
    page.locator("[data-step]").last.click()
    assert page.locator("#grid .taken").count() == before + sum(len(one.get("tiles", ())) for one in reply["line"])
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
        page.locator("#best-play").click()
        expect(page.locator("[data-step]")).to_have_count(len(line) - turn)
        expect(field(page, "It is their turn")).to_be_checked(checked=turn == 1)
        expect(verdict).to_have_text(said)
    for _ in range(2):
        press(page, re.compile("^Undo$"))
    expect(field(page, "Your score")).to_have_value("300")
    expect(field(page, "It is their turn")).not_to_be_checked()


# The page watches itself, so that the test need not catch a moment that a fast machine passes in a flash.
RANK_WHILE_THINKING = """(menu) => {
    const isBusy = (id) => document.getElementById(id).ariaBusy === "true";
    const when = (isSo) => new Promise((resolve) => {
        const changes = { subtree: true, childList: true, attributes: true, characterData: true };
        new MutationObserver(() => isSo() && resolve()).observe(document.body, changes);
    });
    window.wasStillThinking = (async () => {
        await when(() => document.getElementById("endgame-verdict").textContent.includes("Thinking… So far"));
        menu.value = "score";
        menu.dispatchEvent(new Event("input", { bubbles: true }));
        const wasAsked = isBusy("move-list");
        await when(() => !isBusy("move-list"));
        return wasAsked && isBusy("endgame");
    })();
}"""


def test_it_thinks_while_the_page_answers_and_a_deeper_result_is_kept(page, ask, new_tab):
    turn = first_endgame(1)
    verdict = page.locator("#endgame-verdict:visible")
    enter(page, "view=board")
    page.get_by_label("Rank moves").evaluate(RANK_WHILE_THINKING)
    enter(page, position_of(turn))
    assert page.evaluate("wasStillThinking")
    expect(verdict).to_contain_text("Not proven")
    press(page, "Search further")
    wait_for_all(page)
    further = ask("endgame", letters=turn.rack, grid=turn.grid.rows(PLAIN), budget=200_000)
    assert steps(page) == [f"{one['at']} {one['word']}".strip() for one in further["line"]]

    found = steps(page)
    later = new_tab("view=board", has_python=True)
    later.evaluate(NOTE_ENDGAME_REQUESTS)
    expect(later.locator("[data-step]").first).to_be_visible()
    expect(later.locator("#endgame")).to_have_attribute("aria-busy", "false")
    assert (steps(later), later.locator("#endgame-verdict").inner_text()) == (found, verdict.inner_text())
    assert later.evaluate("asked") == []


def test_crossplay_asks_whether_the_other_has_had_their_last_turn(page):
    enter(page, position_of(first_endgame(1, "crossplay"), tiles="crossplay"))
    expect(page.locator("[data-step]")).to_have_count(2)
    field(page, "This turn is the last of the game").check()
    expect(page.locator("[data-step]")).to_have_count(1)


def play_first_turn(page):
    page.keyboard.press("Shift")
    page.locator("#best-play").click()
    wait_for_all(page)


@pytest.mark.parametrize("game", ["scrabble", "crossplay"])
def test_it_is_played_to_its_end_and_the_final_score_is_the_one_foretold(page, ask, game):
    turn = turns_of(8, game)[-2]
    reply = ask("endgame", letters=turn.rack, grid=turn.grid.rows(PLAIN), tiles=game)
    enter(page, position_of(turn, tiles=game, usage="international", lexicon="international", mine=500, theirs=300))
    wait_for_all(page)
    for _ in reply["line"]:
        play_first_turn(page)
    verdict = page.locator("#endgame-verdict")
    expect(verdict).to_contain_text(f"The game is over: you win by {200 + reply['spread']}.")
    mine, theirs = map(int, re.search(r"Final score: (\d+) to (\d+)", verdict.inner_text()).groups())
    assert mine - theirs == 200 + reply["spread"]
    expect(page.locator("[data-move]:visible")).to_have_count(0)
    expect(page.locator("#best-play")).to_be_hidden()


def test_on_their_turn_the_listed_moves_are_theirs(page):
    enter(page, position_of(first_endgame(8), mine=300, theirs=300))
    wait_for_all(page)
    play_first_turn(page)
    expect(page.locator("#move-count")).to_contain_text("Their")
    mine = field(page, "Rack").input_value(), field(page, "Your score").input_value()
    listed = page.locator("[data-move]").nth(3)
    points = int(listed.locator(".points").inner_text())
    listed.click()
    page.locator("#moves").get_by_role("button", name="Play it").click()
    expect(field(page, "Theirs")).to_have_value(str(300 + points))
    assert (field(page, "Rack").input_value(), field(page, "Your score").input_value()) == mine


def test_a_score_that_is_no_number_is_said(page):
    enter(page, position_of(turns_of(2)[-2]))
    field(page, "Your score").fill("51 2")
    expect(page.get_by_role("alert")).to_have_text("“51 2” is not a score. Type a whole number.")


def test_after_a_change_of_word_list_every_request_is_still_a_slice(list_page):
    page = list_page
    enter(page, position_of(turns_of(2)[-2]))
    wait_for_all(page)
    page.evaluate(NOTE_ENDGAME_REQUESTS)
    add_list(page, "few.txt", b"at\nto\nin")
    page.keyboard.press("Escape")
    wait_for_all(page)
    slices = page.evaluate("stopNoting(), asked.map(({ slice }) => slice)")
    assert slices
    assert max(slices) <= 2500
