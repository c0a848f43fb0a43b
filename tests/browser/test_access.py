import json
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.harness import MODULES, follow, search

AXE = (MODULES / "axe-core/axe.min.js").read_text()
MISSED_CARD = {
    "language": "en",
    "cards": ["aert"],
    "place": 0,
    "outcomes": [False],
    "words": ["rate", "trea"],
    "day": 1,
}
STATES = [
    "letters=",
    "letters=quiret%3F&board=*g*",
    "letters=quiret%3F&regex=%5B",
    "letters=vvv",
    "guesses=crane:xygxy&has=c&panel=1",
    "letters=ginger&repeat=1&hooks=1&sort=odds",
    "regex=.%7B25%7D",
    "view=jumble&clue1=",
    "view=jumble&clue1=lacidem&circles1=1.2.3.4.5.6.7&clue2=tca&circles2=1.2&shape=THE+5+4&pick1=claimed",
    "view=jumble&clue1=lacidem&circles1=1.2.9&clue2=zzz&hints=1&shape=3",
    "view=board&grid=108WINDy50ZZ&rack=uuuiiis",
    "view=board&game=%3Ea:+AEINRST+8H+AT+%2B4+4",
    "view=phrases&text=",
    "view=phrases&text=dormitory&include=room&most=3",
    "view=study",
    "view=quiz&deck=twos",
    "view=quiz&" + urlencode({"length": 4, "round": json.dumps(MISSED_CARD)}),
    "view=sheet&letters=satire%3F&exact=1&grouped=1",
]


def faults(page):
    """On a desktop and a phone, light and dark. Only colours differ in the dark, so only their rule is run again."""
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    run = "async (options) => (await axe.run(options)).violations.map((v) => [v.id, v.nodes[0].html])"
    found = []
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 740})
        for scheme, rules in (("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {})):
            page.emulate_media(color_scheme=scheme)
            found += [[width, scheme, *fault] for fault in page.evaluate(run, rules | {"resultTypes": ["violations"]})]
        found += ["scrolls sideways"] * page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return found


def test_no_view_has_an_axe_violation_or_scrolls_sideways(page):
    page.evaluate(AXE + ";0")
    # So that there is work for the links to stand beside.
    search(page, "cat")
    for state in STATES:
        follow(page, state)
        assert faults(page) == [], state
    follow(page, "letters=eseeg%3F")
    for opener, text in (("[data-word=geese]", "web-footed"), ("#lists-button", "Built-in list")):
        page.locator(opener).click()
        expect(page.get_by_role("dialog")).to_contain_text(text)
        assert faults(page) == [], opener
        page.keyboard.press("Escape")


def test_results_are_on_a_phones_first_screen_and_announced(page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.reload()
    expect(page.get_by_label("Letters")).to_be_focused()
    search(page, "retai??")
    expect(page.locator("[data-word]").nth(2)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("status")).to_have_text("6,942 words")
    search(page, "retai7")
    expect(page.get_by_role("alert")).to_contain_text("“7” is not a letter")
