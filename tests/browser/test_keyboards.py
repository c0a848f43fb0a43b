"""Every field gives the same result from a phone's keyboard as from plain keys.

Android's keyboards *compose* a word, sending all of it again at each key, and may commit another in its place. An
iPhone's sends plain keys, and then replaces the word.
"""

from functools import partial

import pytest

from tests.browser.harness import every_view, follow, press, wait_for_all
from tests.browser.test_still import FINGER

WORD, SLIP = "crate", "carte"
FIELDS = ":is(main, dialog[open]) :is(input:not([type]), textarea):not(:disabled):visible"
# Unfolds all that hides a field.
UNFOLD = """() => {
    for (const fold of document.querySelectorAll("main :is(details:not([open]) > summary, [aria-expanded=false])")) {
        const isFolded = fold.matches("summary") || fold.ariaExpanded === "false";
        if (isFolded && !fold.closest("section[hidden]")) fold.click();
    }
}"""
OUTCOME = """() => {
    const within = document.querySelector("dialog[open]") ?? document.querySelector("main > section:not([hidden])");
    const all = (selector) => [...within.querySelectorAll(selector)];
    const drawn = all("[data-best], [role=alert], [role=status], #grid, #guess-rows, #clues");
    return [
        ...all("input:not([type], #square-field), textarea").map(({ value }) => value),
        ...drawn.map(({ textContent }) => textContent),
    ];
}"""
REPLACE = """([slip, word]) => {
    const field = document.activeElement;
    const end = field.selectionEnd;
    field.setRangeText(word, Math.max(0, end - slip.length), end, "end");
    field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertReplacementText", data: word }));
}"""


def compose(page, typed, committed):
    """Returns False if the focus moved meanwhile. A keyboard then begins a new word, and corrects nothing."""
    keyboard = page.context.new_cdp_session(page)
    composing, is_one_word = "", True
    for letter in typed:
        composing += letter
        page.evaluate("window.composedIn = document.activeElement")
        caret = len(composing)
        keyboard.send("Input.imeSetComposition", {"text": composing, "selectionStart": caret, "selectionEnd": caret})
        if page.evaluate("composedIn !== document.activeElement"):
            composing, is_one_word = "", False
    if composing:
        keyboard.send("Input.insertText", {"text": committed if is_one_word else composing})
    keyboard.detach()
    return is_one_word


def outcomes(page, open_field):
    """What each way of typing the word leaves, in a field that is opened afresh for each."""

    def outcome(type_word):
        open_field()
        is_one_word = type_word()
        page.evaluate("finger.settled()")
        return page.evaluate(OUTCOME), is_one_word

    plain, _ = outcome(lambda: page.keyboard.type(WORD))
    composed, is_one_word = outcome(lambda: compose(page, WORD, WORD))
    others = {"composed": composed}
    if is_one_word:
        others["corrected"], _ = outcome(lambda: compose(page, SLIP, WORD))
        others["replaced"], _ = outcome(lambda: (page.keyboard.type(SLIP), page.evaluate(REPLACE, [SLIP, WORD])))
    return plain, others


@pytest.fixture
def phone(page):
    page.set_viewport_size({"width": 390, "height": 664})
    page.evaluate(f"() => {{ {FINGER} }}")
    return page


def open_unfolded(page, link):
    # The address must differ from the last for the page to hear of it.
    follow(page, f"{link}&again={page.evaluate('performance.now()')}")
    wait_for_all(page)
    page.evaluate(UNFOLD)


def begin_typing(page, link, place):
    open_unfolded(page, link)
    page.locator(FIELDS).nth(place).focus()
    if page.evaluate("document.activeElement.value.trim()"):
        page.keyboard.press("Control+a")


def test_every_field_of_every_view(phone):
    flaws, tried = [], set()
    for view in every_view(phone):
        follow(phone, f"view={view}")
        wait_for_all(phone)
        example = next(
            link for link in phone.evaluate("finger.examples()") if link.count("=") > link.startswith("view")
        )
        open_unfolded(phone, example)
        names = phone.locator(FIELDS).evaluate_all(
            "all => all.map((one) => one.id || one.ariaLabel.replace(/\\d/g, ''))"
        )
        # Of a row of like fields, such as a Jumble's scrambles, the first stands for all.
        for name in dict.fromkeys(names):
            plain, others = outcomes(phone, partial(begin_typing, phone, example, names.index(name)))
            flaws += [f"{name}, {way}: {set(other) ^ set(plain)}" for way, other in others.items() if other != plain]
            tried.add(name)
    assert not flaws, "\n".join(flaws)
    assert {"letters", "square-field", "Wordle guess ", "Word , square "} <= tried


def test_the_card(phone):
    def open_field():
        phone.keyboard.press("Escape")
        press(phone, "Check a word")

    plain, others = outcomes(phone, open_field)
    assert WORD in plain
    assert [other[0] for other in others.values()] == [WORD] * 3
