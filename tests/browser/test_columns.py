"""The finder's columns reuse their rows from one search to the next."""

import random
import re

from playwright.sync_api import expect

from tests.browser.harness import search

SEARCHES = [
    {"letters": "retains"},
    {"letters": "retai??", "mark_obscure": True},
    {"letters": "re?ain", "board": "*g*", "hooks": True},
    {"letters": "retains", "sort": "odds", "limit": 30},
    {"regex": "^pari", "names": True, "sort": "alpha"},
    {"regex": "^par", "hooks": True, "mark_obscure": True, "limit": 3},
    {"letters": "qz", "tiles": "wwf"},
    {"letters": "zaq", "tiles": "wwf"},
]

# A module with another query is another copy, which has drawn nothing yet.
DRAW = """async (replies) => {
    const outline = (node) => node.nodeType === Node.TEXT_NODE ? node.data : [
        node.tagName,
        [...node.attributes].map(({ name, value }) => [name, value.split(" ").sort()].join()).sort(),
        [...node.childNodes].map(outline),
    ];
    async function draw(copy, place, { columns }, values) {
        const { drawColumns } = await import(new URL(`js/features/rack/columns.js?${copy}`, location.href));
        Array.from(drawColumns(place, columns, values, 2));
        return outline(place);
    }
    const reused = document.createElement("div");
    const pairs = [];
    for (const [number, reply] of replies.entries()) {
        const values = { a: 1, z: number };
        const anew = await draw(number, document.createElement("div"), reply, values);
        pairs.push([await draw("reused", reused, reply, values), anew]);
    }
    return pairs.map((pair) => pair.map((outlined) => JSON.stringify(outlined)));
}"""


def test_reused_rows_are_as_new_ones(page, ask):
    replies = [ask(op="find", **{"limit": 20} | fields) for fields in SEARCHES]
    assert all("error" not in reply for reply in replies)
    pairs = page.evaluate(DRAW, random.Random(1).choices(replies, k=40))
    assert [number for number, (reused, anew) in enumerate(pairs) if reused != anew] == []
    assert len({anew for _, anew in pairs}) >= len(SEARCHES)


def test_only_a_column_with_a_bonus_speaks_of_one(page):
    search(page, "retains")
    expect(page.locator("[data-length='7'] .bonus")).to_have_attribute("title", "Bonus for playing all your tiles")
    expect(page.locator("[data-length='2'] h2")).to_have_accessible_name(re.compile(r"^2 letters \d+$"))
