"""On a phone, every view's best answer is wholly in sight with no scrolling, and again whenever it changes."""

import random
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests import brute_force
from tests.browser.harness import answers, enter, every_view, follow, wait_for_all
from tests.browser.test_endgames import position_of
from tests.browser.test_still import FINGER, PRESSES, ROUNDS, SUNDAY, press_something
from tests.endgame.games import record_of, turns_of

PHONE = {"width": 390, "height": 664}
GAME_SEED = 2
# A press may have turned on Hints only, under which there is no answer to see.
FORGET_PREFERENCES = "Object.keys(localStorage).forEach((key) => /preference/.test(key) && delete localStorage[key])"


def rack(chance):
    letters = "".join(chance.choices("aaeeiionrstldcmpg?", k=chance.randint(6, 12)))
    return urlencode({"letters": letters, "tiles": chance.choice(["scrabble", "wwf"]), "hooks": chance.randint(0, 1)})


def wordle(chance):
    answer, *words = chance.sample(
        ["crane", "sheep", "moldy", "quiet", "vixen", "fight", "stomp"], chance.randint(2, 6)
    )
    guesses = [f"{word}:{brute_force.marks(word, answer)}" for word in words]
    return urlencode({"view": "wordle", "guesses": ",".join(guesses), "nudge": chance.randint(0, 1)})


# Inputs that are harder than a view's own examples. A view that has no entry here is tried on those alone.
HARDER = {
    "words": rack,
    "board": lambda chance: position_of(chance.choice(turns_of(GAME_SEED)), tiles="scrabble"),
    "review": lambda chance: urlencode({"view": "review", "game": record_of(GAME_SEED), "turn": chance.randint(1, 20)}),
    "jumble": lambda _chance: SUNDAY,
    "wordle": wordle,
    "study": lambda _chance: "view=study",
    "quiz": lambda chance: f"view=quiz&{rack(chance)}",
    "sheet": lambda chance: f"view=sheet&{rack(chance)}",
    "boxed": lambda chance: (
        f"view=boxed&sides={''.join(chance.sample('aeiourstlncd', 12))}&revealed={chance.randint(0, 1)}"
    ),
    "trace": lambda chance: (
        f"view=trace&grid={''.join(chance.choices('aeeiorstln', k=48))}&hints={chance.randint(0, 1)}"
    ),
    "bee": lambda chance: f"view=bee&letters={''.join(chance.sample('aeinrst', 7))}&revealed={chance.randint(0, 1)}",
}


def questions(page, view, chance):
    """A seeded choice of links for a view. It is first given work of its own, so that they have a banner."""
    follow(page, f"view={view}")
    wait_for_all(page)
    examples = [link for link in page.evaluate("finger.examples()") if "&" in link or not link.startswith("view=")]
    enter(page, examples[0])
    harder = [HARDER[view](chance) for _ in range(ROUNDS)] if view in HARDER else []
    return [chance.choice(examples), *harder]


def test_in_every_view_on_arrival_and_after_any_press_that_changes_it(page):
    page.set_viewport_size(PHONE)
    page.evaluate(f"() => {{ {FINGER} }}")
    flaws, changes = [], 0
    for view in every_view(page):
        chance = random.Random(view)
        for link in questions(page, view, chance):
            page.evaluate(FORGET_PREFERENCES)
            follow(page, link)
            page.evaluate("finger.settled()")
            best = page.evaluate("finger.best()")
            if (best["count"], best["isSeen"], best["isAfloat"]) != (1, True, False):
                flaws.append(f"{link[:80]}, on arrival: {best}")
            for _ in range(PRESSES // 2):
                pressed = press_something(page, chance)
                page.evaluate("finger.settled()")
                before, best = best, page.evaluate("finger.best()")
                is_new = best["count"] > 0 and best["text"] != before["text"]
                changes += is_new
                if best["count"] > 1 or (is_new and not best["isSeen"]):
                    flaws.append(f"{link[:80]}, after {pressed}: {best}")
                if page.locator("dialog[open]").count():
                    page.keyboard.press("Escape")
    assert not flaws, "\n".join(flaws)
    # Or the presses have not reached what this is about.
    assert changes > 10


def test_an_answer_that_changes_out_of_sight_floats_into_it(page):
    page.set_viewport_size(PHONE)
    page.evaluate(f"() => {{ {FINGER} }}")
    follow(page, SUNDAY)
    wait_for_all(page)
    answers(page).nth(5).get_by_role("button").first.tap()
    page.evaluate("finger.settled()")
    assert page.evaluate("[scrollY > 0, finger.best().isSeen]") == [True, True]


def test_a_costly_turn_shows_its_verdict_and_its_board(page):
    page.set_viewport_size(PHONE)
    follow(page, urlencode({"view": "review", "game": record_of(GAME_SEED)}))
    wait_for_all(page)
    page.locator("#review-summary .chip").last.tap()
    for part in ("#turn-verdict", "#review-grid", "[data-best]:visible"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    verdict, board = (page.locator(part).bounding_box() for part in ("#turn-verdict", "#review-position"))
    assert verdict["y"] >= board["y"] + board["height"] - 1


def test_a_card_begins_with_the_meaning_and_has_no_empty_line(page):
    page.set_viewport_size(PHONE)
    follow(page, "letters=quixotic")
    page.locator("[data-best]:visible").tap()
    meaning = page.locator("#card-meanings li").first
    expect(meaning).to_be_in_viewport(ratio=1)
    assert meaning.bounding_box()["y"] < page.locator("#card-body").bounding_box()["y"]
    expect(page.locator("#card dt")).to_have_text(["Score"])
