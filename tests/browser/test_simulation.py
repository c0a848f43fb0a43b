"""Board thinks ahead by itself, and a review when it is asked to."""

import pytest
from playwright.sync_api import expect

from solver import find_moves, simulate
from solver.board.grid import square_name
from tests.bench.simulation import as_link
from tests.browser.harness import centre, enter, field, follow, press
from tests.browser.test_board import square, tiles
from tests.simulation.test_simulating import TRAIN, position_of

THINK_AFTER = "async (ms) => { (await import('./js/timeouts.js')).TIMEOUTS.think = ms; }"
RECORD = "view=review&tiles=scrabble&game=%3EAnn%3A+DINNVWY+8D+WINDY+%2B32+32%0A%3EBob%3A+ADEEGIL+7C+GALE+%2B16+16"


@pytest.fixture
def thinking(page):
    page.set_viewport_size({"width": 390, "height": 664})
    page.evaluate(THINK_AFTER, 0)
    yield page
    page.evaluate(THINK_AFTER, 1e9)


@pytest.fixture(scope="module")
def upset(lexicon):
    """A link whose best move is not the first by equity, and has a reason that names a square; and both moves."""
    for seed in range(60):
        fields = position_of(seed)
        first = find_moves(lexicon, **fields, sort="equity", limit=1).moves[0]
        if (rough := simulate(lexicon, **fields, budget=5_000).moves[0]).word == first.word or rough.spot is None:
            continue
        best = simulate(lexicon, **fields).moves[0]
        if best.word not in ("", first.word) and best.spot is not None:
            return (
                f"view=board&tiles=scrabble&rack={fields['letters']}&grid={as_link(''.join(fields['grid']))}",
                first,
                best,
            )
    raise AssertionError("No position had an upset.")


def wait_until_done(page):
    expect(page.locator("#thinking")).to_have_attribute("data-state", "done")


def test_the_move_is_replaced_with_its_reason_but_not_under_a_finger(thinking, upset):
    page = thinking
    link, first, best = upset
    follow(page, link)
    line = page.locator("#best-move")
    expect(line).to_contain_text(first.word)
    below = page.locator("#moves-bar").bounding_box()["y"]
    page.mouse.move(*centre(page.locator("#why")))
    page.mouse.down()
    page.wait_for_timeout(9_000)
    expect(line).to_contain_text(first.word)
    page.mouse.up()
    wait_until_done(page)
    expect(line).to_contain_text(best.word)
    expect(page.locator("#why")).to_contain_text(f"{best.why}.")
    expect(page.locator("#why")).to_be_in_viewport(ratio=1)
    expect(square(page, square_name(best.spot, True, 15))).to_contain_class("spot")
    expect(page.locator("[data-move]").first).to_have_attribute("data-move", f"{best.at} {best.word}")
    assert page.locator("#moves-bar").bounding_box()["y"] == below


def test_a_tap_on_its_way_to_the_old_move_plays_nothing(thinking, upset):
    page = thinking
    link, _, best = upset
    follow(page, link)
    expect(page.locator("#best-play")).to_be_visible()
    before = tiles(page)
    page.evaluate("""() => new Promise((done) => new MutationObserver((_, watcher) => {
        if (document.getElementById("thinking").dataset.state !== "done") return;
        watcher.disconnect();
        done(document.getElementById("best-play").click());
    }).observe(document.getElementById("thinking"), { attributes: true }))""")
    assert tiles(page) == before
    page.wait_for_timeout(700)
    page.locator("#best-play").click()
    assert len(tiles(page)) == len(before) + 7 - len(best.leave)


def test_scores_give_a_chance_and_thinking_longer_goes_further(thinking, ask):
    page = thinking
    enter(page, "view=board&tiles=scrabble&rack=aeiortv&grid=110TRAIN")
    wait_until_done(page)
    expect(page.locator("#why")).not_to_contain_text("%")
    press(page, "Your chance?")
    page.keyboard.type("0")
    field(page, "Theirs").fill("12")
    fields = {"letters": "aeiortv", "grid": TRAIN, "scores": [0, 12]}
    usual = ask("simulate", **fields)
    expect(page.locator("#why")).to_contain_text(f"Wins {usual['moves'][0]['chance']:.0%}")
    expect(page.locator("#scores-needed")).to_contain_text(f"{usual['moves'][0]['chance']:.0%}")
    assert not usual["settled"]
    press(page, "Think longer")
    expect(page.locator("#think-longer")).to_have_text("Thinking…")
    wait_until_done(page)
    longer = ask("simulate", **fields, budget=2 * ask("info")["limits"]["simulation_budget"])
    expect(page.locator("#why")).to_contain_text(f"Wins {longer['moves'][0]['chance']:.0%}")
    page.locator("#best-play").click()
    expect(page.locator("#scores-needed")).to_contain_text("Add their last move")


def test_typing_takes_over_from_the_thinking(thinking, ask):
    page = thinking
    enter(page, "view=board&tiles=scrabble&rack=aeiortv&grid=110TRAIN")
    expect(page.locator("#why")).to_have_text("Thinking ahead…")
    field(page, "Rack").fill("qi")
    expect(page.locator("#best-move")).to_contain_text(
        ask("moves", letters="qi", grid=TRAIN, sort="equity")["moves"][0]["word"]
    )
    expect(page.locator("#thinking")).to_be_hidden()


def test_a_turn_of_a_review_is_simulated_and_the_plot_shows_chances(page, ask):
    follow(page, RECORD)
    press(page, "Plot the chance of winning")
    expect(page.locator("figcaption")).to_contain_text("Ann’s chance of winning")
    press(page, "Simulate")
    moves = ask("simulate", letters="dinnvwy", scores=[0, 0], played="8D WINDY")["moves"]
    played = next(move for move in moves if move.get("played"))
    expect(page.locator("#turn-simulated li", has_text="Played")).to_contain_text(f"WINDY{played['chance']:.0%}")
    press(page, "Next")
    expect(page.locator("#turn-simulated")).to_be_empty()
