import assert from "node:assert/strict";
import { test } from "node:test";
import { linkText } from "../../site/js/state/fields.js";
import { guessesAsked, guessRemoved, guessTyped, markTapped, readGuesses } from "../../site/js/state/guesses.js";
import * as words from "../../site/js/state/words.js";
import { chance, differing, seeds } from "./chance.js";

const fromLink = (link) => words.fromLink(new URLSearchParams(link));
const EMPTY = { word: "", marks: "" };

test("typing or tapping in one guess leaves the others, and the link gives them all back", () => {
  for (const seed of seeds(200)) {
    const random = chance(seed);
    let text = "";
    for (let step = 0; step < 20; step++) {
      const before = readGuesses(text);
      const row = random.below(before.length + 1);
      const size = before[row]?.marks.length;
      const isTap = size && random.below(2);
      text = isTap ? markTapped(text, row, random.below(size)) : guessTyped(text, row, random.text("abé𐐨 ,", 6));

      const after = readGuesses(text);
      before.forEach((guess, other) => {
        if (other !== row) assert.deepEqual(after[other] ?? EMPTY, guess, `seed ${seed}`);
      });
      for (const { word, marks } of after) assert.match(marks, new RegExp(`^[gyx]{${[...word].length}}$`));
      const link = linkText(words.toLink(words.edited(fromLink(""), { guesses: text })));
      assert.equal(fromLink(link).search.guesses, text, `seed ${seed}`);
    }
  }
});

test("a tap goes from grey to yellow to green and round again", () => {
  const once = markTapped("crane:xxxxx", 0, 1);
  const twice = markTapped(once, 0, 1);
  assert.deepEqual([once, twice, markTapped(twice, 0, 1)], ["crane:xyxxx", "crane:xgxxx", "crane:xxxxx"]);
});

test("mending a typo keeps the colours, and a pasted guess brings its own", () => {
  assert.equal(guessTyped("crame:xyxxg", 0, "crane"), "crane:xyxxg");
  assert.equal(guessTyped("crame:xyxxg", 0, "slate:GGxxx"), "slate:ggxxx");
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
  const unfolds = (field) => words.heard(fromLink(""), { error: { field } }).unfolded;
  assert.deepEqual(["has", "guesses", "regex"].map(unfolds), [true, true, false]);
});
