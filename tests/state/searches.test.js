// Tests the state of the Rack and Phrases searches and of a word's card, and how their links are written and read.

import assert from "node:assert/strict";
import { test } from "node:test";
import { followed, opened, typed } from "../../site/js/features/card/state.js";
import { furtherAsked, moreAsked, pinsAfterPress } from "../../site/js/features/phrases/answer-state.js";
import * as phrases from "../../site/js/features/phrases/state.js";
import * as words from "../../site/js/features/rack/state.js";
import { linkText } from "../../site/js/ui/link-fields.js";
import { inWords } from "../../site/js/ui/numbers.js";
import { AWKWARD, chance, differing, frozen, reloaded, seeds } from "./chance.js";

/** For each view, the events that edit no field. */
const OTHER_EVENTS = new Map([
  [words, [words.foldToggled, (state) => words.moreAsked(state, 5, 20), (state) => words.noted(state, "Copied")]],
  [
    phrases,
    [
      phrases.foldToggled,
      moreAsked,
      furtherAsked,
      (state) => phrases.withReply(state, { error: { field: "exclude" } }),
    ],
  ],
]);

/** Returns a random value that a view's field can take. */
function anyValue(view, name, random) {
  if (typeof view.DEFAULTS[name] === "boolean") return random.pick([true, false]);
  if (name === "tiles") return random.pick(["scrabble", "wwf-small"]);
  return view.MENUS[name]
    ? random.pick([view.DEFAULTS[name], ...Object.keys(view.MENUS[name])])
    : random.text(AWKWARD, 6);
}

for (const [name, view] of Object.entries({ Words: words, Phrases: phrases })) {
  test(`${name}: an event changes only its own field, and the link gives the search back`, () => {
    for (const seed of seeds(200)) {
      const random = chance(seed);
      let state = frozen(view.fromLink(new URLSearchParams()));
      for (let step = 0; step < 30; step++) {
        const before = state;
        const field = random.pick([...Object.keys(view.DEFAULTS), undefined]);
        const value = field && anyValue(view, field, random);
        state = frozen(field ? view.edited(state, { [field]: value }) : random.pick(OTHER_EVENTS.get(view))(state));
        assert.deepEqual(differing(before.search, state.search), value === before.search[field] ? [] : [field]);
        const link = linkText(view.toLink(state));
        assert.match(link, /^$|^[\w%&=+.-]*[a-z0-9]$/i, `seed ${seed}`);
        assert.doesNotMatch(link, /(^|&)(offensive|panel|rows|budgets)=/, `seed ${seed}`);
        const question = { ...state.search, offensive: false };
        assert.deepEqual(view.fromLink(new URLSearchParams(link)).search, question, `seed ${seed}`);
        const again = reloaded(view, state);
        assert.deepEqual(view.progressOf(again), view.progressOf(state), `seed ${seed}`);
        assert.equal(again.unfolded, state.unfolded, `seed ${seed}`);
      }
    }
  });
}

test("a preference changes only itself, and a value that no menu has is passed over", () => {
  const state = words.fromLink(new URLSearchParams("letters=cat&rows=3-68"));
  const preferred = (tiles) => words.preferred(state, { tiles, hints: "1" });
  assert.deepEqual(preferred("wwf"), { ...state, search: { ...state.search, tiles: "wwf" } });
  assert.deepEqual(words.preferred(state, { sort: "constructor" }), state);
});

test("no link can open a list without end", () => {
  const link = new URLSearchParams("rows=7-99999999&budgets=99999999");
  assert.deepEqual(words.fromLink(link).rows, { 7: 2000 });
  link.set("rows", "99999999");
  assert.deepEqual(phrases.fromLink(link).reach, { rows: 1000, budgets: 64 });
});

test("a link has nothing that a chat app would cut off or take for emphasis", () => {
  const link = (text) => linkText(new URLSearchParams({ board: text }));
  assert.deepEqual(["*g*", "a_.", "a "].map(link), ["board=%2Ag%2A", "board=a%5F%2E", "board=a%20"]);
});

test("Show more opens one column further each time, and an edit closes it up", () => {
  const once = words.moreAsked(words.fromLink(new URLSearchParams()), 7, 20);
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

test("a rack's size is written as a word up to twelve, and in digits beyond", () => {
  assert.deepEqual([1, 7, 12, 13].map(inWords), ["one", "seven", "twelve", "13"]);
});
