import assert from "node:assert/strict";
import { test } from "node:test";
import { furtherAsked, moreAsked, pinsAfterPress } from "../../site/js/state/answers.js";
import { followed, opened, typed } from "../../site/js/state/card.js";
import { asLinkValue, linkText, PREFERENCES } from "../../site/js/state/fields.js";
import * as phrases from "../../site/js/state/phrases.js";
import * as words from "../../site/js/state/words.js";
import { AWKWARD, chance, differing, frozen, seeds } from "./chance.js";

const OTHER_EVENTS = new Map([
  [words, [words.foldToggled, (state) => words.moreAsked(state, 5, 20), (state) => words.noted(state, "Copied")]],
  [
    phrases,
    [phrases.foldToggled, moreAsked, furtherAsked, (state) => phrases.heard(state, { error: { field: "exclude" } })],
  ],
]);

function anyValue(view, name, random) {
  if (typeof view.DEFAULTS[name] === "boolean") return random.pick([true, false]);
  return view.MENUS[name]
    ? random.pick([view.DEFAULTS[name], ...Object.keys(view.MENUS[name])])
    : random.text(AWKWARD, 6);
}

for (const [name, view] of Object.entries({ Words: words, Phrases: phrases })) {
  test(`${name}: an event changes only its own field, and the link gives the search back`, () => {
    for (const seed of seeds(200)) {
      const random = chance(seed);
      const preferences = {};
      let state = frozen(view.fromLink(new URLSearchParams(), preferences));
      for (let step = 0; step < 30; step++) {
        const before = state;
        const field = random.pick([...Object.keys(view.DEFAULTS), undefined]);
        const value = field && anyValue(view, field, random);
        state = frozen(field ? view.edited(state, { [field]: value }) : random.pick(OTHER_EVENTS.get(view))(state));
        // Otherwise it is as if the value had come from someone else's link.
        if (PREFERENCES.includes(field) && random.below(2)) preferences[field] = asLinkValue(value);

        assert.deepEqual(differing(before.search, state.search), value === before.search[field] ? [] : [field]);
        const link = linkText(view.toLink(state, preferences));
        assert.match(link, /^$|^[\w%&=+.-]*[a-z0-9]$/i, `seed ${seed}`);
        for (const reader of [preferences, {}]) {
          assert.deepEqual(view.fromLink(new URLSearchParams(link), reader).search, state.search, `seed ${seed}`);
        }
      }
    }
  });
}

test("a preference fills in for a link that is silent, and gives way to one that is not", () => {
  const tilesOf = (link) => words.fromLink(new URLSearchParams(link), { tiles: "wwf" }).search.tiles;
  assert.deepEqual(["letters=cat", "tiles=scrabble", "tiles=constructor"].map(tilesOf), [
    "wwf",
    "scrabble",
    "scrabble",
  ]);
});

test("a link has nothing that a chat app would cut off or take for emphasis", () => {
  const link = (text) => linkText(new URLSearchParams({ board: text }));
  assert.deepEqual(["*g*", "a_.", "a "].map(link), ["board=%2Ag%2A", "board=a%5F%2E", "board=a%20"]);
});

test("Show more opens one column further each time, and an edit closes it up", () => {
  const once = words.moreAsked(words.fromLink(new URLSearchParams(), {}), 7, 20);
  const twice = words.moreAsked(once, 7, 20);
  assert.deepEqual([once.rows, twice.rows, words.edited(twice, { exact: true }).rows], [{ 7: 68 }, { 7: 164 }, {}]);
});

test("pressing a word unpins it as it was typed, and a hurried second press does not pin it twice", () => {
  assert.equal(pinsAfterPress("Don’t, go", { text: "don't", pinned_as: "Don’t" }, "Don’t, go"), "go");
  assert.equal(pinsAfterPress("go", { text: "don't", pinned_as: "Don’t" }, "Don’t, go"), "go");
  assert.equal(pinsAfterPress("the", { text: "the" }, ""), "the");
  assert.equal(pinsAfterPress("the", { text: "the" }, "the"), "the the");
});

test("a card keeps the rack for a hook, and drops it for a typed word", () => {
  const card = opened("retain", { letters: "retai??", board: "r*", tiles: "wwf" });
  assert.deepEqual(followed(card, "retains"), { ...card, word: "retains" });
  assert.deepEqual(typed(card, "zax"), { ...card, word: "zax", letters: "", board: "" });
});
