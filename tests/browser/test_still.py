"""Nothing moves under a finger, and a new message is seen: in every view, whatever is pressed."""

import os
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import centre, clue, every_view, follow, wait_for_all

FINGER = Path(__file__).with_name("finger.js").read_text("utf-8")
ROUNDS = int(os.environ.get("STILL_ROUNDS", "2"))
PRESSES = 14
KEYS = [*"aeinrstq?1* ", *["Backspace"] * 4]
SUNDAY = (
    "view=jumble&clue1=tedonr&circles1=2.6&clue2=dayrlh&circles2=4.5&clue3=guhnoe&circles3=2.4&clue4=sowhoh"
    "&circles4=3.4.6&clue5=luuryn&circles5=3.5&clue6=seccsa&circles6=1.2.4&shape=3+5+THE+6"
)


def press_something(page, chance):
    """A key if there is a field to take it, as often as not, and else a tap. Says what it was."""
    if chance.random() < 0.55 and page.evaluate("finger.aimKey()"):
        page.keyboard.press(key := chance.choice(KEYS))
        return f"the key {key!r}"
    aim = "async (dice) => { window.aimed = await finger.aim(...dice); return aimed && { ...aimed, control: 0 }; }"
    while not (aimed := page.evaluate(aim, [chance.random() for _ in range(3)])):
        pass
    if aimed["options"]:
        menu = page.evaluate_handle("aimed.control").as_element()
        menu.focus()
        menu.select_option(index=chance.randrange(aimed["options"]))
    else:
        page.touchscreen.tap(*aimed["spot"])
    return aimed["name"]


@pytest.mark.parametrize("height", [664, 450])
def test_whatever_is_pressed_in_any_view(page, height):
    page.set_viewport_size({"width": 390, "height": height})
    page.evaluate(f"() => {{ {FINGER} }}")
    flaws, messages = [], 0
    for view in (f"view={name}" for name in every_view(page)):
        follow(page, view)
        wait_for_all(page)
        examples = page.evaluate("finger.examples()")
        assert examples, f"{view} offers no example"
        for number in range(ROUNDS):
            chance = random.Random(f"{view} {height} {number}")
            follow(page, chance.choice(examples))
            wait_for_all(page)
            for step in range(PRESSES):
                pressed = press_something(page, chance)
                after = page.evaluate("finger.flaws()")
                flaws += [f"{view}, round {number}, step {step}, {pressed}: {flaw}" for flaw in after["found"]]
                messages += after["said"]
                if after["isOpen"]:
                    page.keyboard.press("Escape")
    assert not flaws, "\n".join(flaws)
    # Or the presses have not reached what this is about.
    assert messages > 5


def test_a_circle_is_moved_with_two_taps_and_the_message_between_is_seen(page):
    page.set_viewport_size({"width": 390, "height": 664})
    follow(page, SUNDAY)
    wait_for_all(page)
    first, second = (centre(clue(page, 1).get_by_role("button", name=f"Square {square}")) for square in (1, 2))
    page.touchscreen.tap(*second)
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    page.touchscreen.tap(*first)
    expect(clue(page, 1).locator("[aria-pressed=true]")).to_have_text(["r", "t"])
    assert page.evaluate("scrollY") == 0

    follow(page, SUNDAY.replace("dayrlh", "dayrlx"))
    expect(page.locator(".final")).to_contain_text("There is no final answer until clue 2 is mended.")


def test_the_focus_is_moved_without_scrolling_where_the_browser_does_not_offer_that(page):
    stays = """async () => {
        const { focusInPlace } = await import(new URL("js/ui/focus.js", location.href));
        const far = document.querySelector("footer a");
        far.focus = () => HTMLElement.prototype.focus.call(far);
        focusInPlace(far);
        delete far.focus;
        return [document.activeElement === far, scrollY];
    }"""
    page.set_viewport_size({"width": 390, "height": 450})
    assert page.evaluate(stays) == [True, 0]
