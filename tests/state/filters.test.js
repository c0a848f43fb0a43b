// Tests the rack's filters, Wordle guesses among them, and the chips that remove them.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as words from "../../site/js/features/rack/state.js";
import { guessesAsked, guessRemoved } from "../../site/js/ui/guess-text.js";
import { differing } from "./chance.js";

const fromLink = (link) => words.fromLink(new URLSearchParams(link));

test("a guess can be removed from among others", () => {
  assert.equal(guessRemoved("crane:xyxxg,slate:ggxxx", 0), "slate:ggxxx");
});

test("a guess that is still being typed is not asked about", () => {
  assert.deepEqual(guessesAsked("crane:xyxxy,slat:xxxx"), [{ word: "crane", marks: "xyxxy" }]);
});

test("a link may have a key for each guess, as the command has a flag", () => {
  assert.equal(fromLink("guess=crane:xyxxy&guess=store:xyxyy").search.guesses, "crane:xyxxy,store:xyxyy");
});

test("each chip removes its own filter and nothing else", () => {
  const state = fromLink("letters=cat&starts=c&length=3&meaning=pet&guesses=cot:gxg,cut:gxg&repeat=1&names=1");
  const chips = words.chips(state.search);
  assert.equal(chips.length, 7);
  for (const chip of chips) {
    const { search } = words.edited(state, chip.without);
    assert.deepEqual(differing(state.search, search), [chip.field]);
    assert.deepEqual(
      words.chips(search).map(({ label }) => label),
      chips.filter((other) => other !== chip).map(({ label }) => label),
    );
  }
});

test("an error in a folded filter unfolds the panel", () => {
  const unfolds = (field) => words.withReply(fromLink(""), { error: { field } }).unfolded;
  assert.deepEqual(["has", "guesses", "regex"].map(unfolds), [true, true, false]);
});
