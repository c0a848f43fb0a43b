// Tests the state of the Wordle, Bee and Crossword forms, and the offers that carry a question from one to another.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as bee from "../../site/js/features/bee/state.js";
import * as boxed from "../../site/js/features/boxed/state.js";
import * as crossword from "../../site/js/features/crossword/state.js";
import { offersForRack } from "../../site/js/features/rack/offers.js";
import * as words from "../../site/js/features/rack/state.js";
import * as trace from "../../site/js/features/trace/state.js";
import * as wordle from "../../site/js/features/wordle/state.js";
import { summaryOf } from "../../site/js/features/wordle/summary.js";
import { OTHER_MARKS, readGuesses } from "../../site/js/ui/guess-text.js";
import { hintedAt, nextWordTaken, stepTaken } from "../../site/js/ui/hint-steps.js";
import { linkText } from "../../site/js/ui/link-fields.js";
import { chance, seeds } from "./chance.js";
import { startSolver } from "./solver.js";

/** Returns the state that a form reads from a link. */
const read = (model, link) => model.fromLink(new URLSearchParams(link));
/** Returns the guesses once the first row's field has had each of these texts in turn. */
const typed = (guesses, ...texts) =>
  texts.reduce((state, text) => wordle.typedIn(state, 0, text), read(wordle, { guesses })).fields.guesses;
const EMPTY = { word: "", marks: "" };

test("typing or tapping in one guess leaves the others, and the link gives them all back", () => {
  for (const seed of seeds(200)) {
    const random = chance(seed);
    let state = read(wordle, "");
    for (let step = 0; step < 20; step++) {
      const before = wordle.guessesOf(state);
      const row = random.below(before.length + 1);
      state = random.below(2)
        ? wordle.markTapped(state, row, random.below(5))
        : wordle.typedIn(state, row, random.text("abé𐐨 ,", 6));
      const after = wordle.guessesOf(state);
      before.forEach((guess, other) => {
        if (other !== row) assert.deepEqual(after[other] ?? EMPTY, guess, `seed ${seed}`);
      });
      assert.deepEqual(read(wordle, linkText(wordle.toLink(state))).fields, state.fields, `seed ${seed}`);
    }
  }
});

test("a tap goes from grey to yellow to green and round again", () => {
  let state = read(wordle, "guesses=crane");
  for (const marks of ["xyxxx", "xgxxx", "xxxxx"]) {
    state = wordle.markTapped(state, 0, 1);
    assert.equal(state.fields.guesses, `crane:${marks}`);
  }
});

test("a mended word keeps its colours, however it is mended", () => {
  for (const keys of [["crane"], ["cram", "cra", "cran", "crane"], ["crae", "crane"], ["cranme", "crane"]]) {
    assert.equal(typed("crame:gyxxg", ...keys), "crane:gyxxg");
  }
  assert.equal(typed("carne:gyxxg", "crane"), "crane:gyxxg");
});

test("a new word loses them, however it is typed", () => {
  for (const keys of [["slate"], ["s", "sl", "sla", "slat", "slate"], ["cran", "cra", "cr", "c", "", "s", "slate"]]) {
    assert.equal(typed("crane:gyxxg", ...keys), "slate:?");
  }
  assert.equal(typed("crane:gyxxg", "c", "cr", "cra", "crat", "crate"), "crate:?");
});

test("shared squares colour the rows, before or after their words are typed", () => {
  const shared = "Wordle 1,234 2/6*\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩";
  assert.equal(typed("", shared, "c", "cr", "crane"), "crane:xyxxg,:ggggg");
  assert.equal(typed("crane,there", shared.replaceAll("\n", "")), "crane:xyxxg,there:ggggg");
  assert.equal(typed("", "CRANE ⬜️🟦⬜️⬜️🟧"), "CRANE:xyxxg");
  assert.equal(wordle.leftOut(read(wordle, "guesses=:xyxxg")), "Type the word of each coloured row.");
});

test("a new guess does not count until it is coloured, called grey or followed by the answer", () => {
  const asked = (state) => wordle.guessesAsked(state).map(({ word, marks }) => `${word}:${marks}`);
  const fresh = wordle.typedIn(read(wordle, "guesses=crane:xxxxg"), 1, "slope");
  assert.deepEqual(asked(fresh), ["crane:xxxxg"]);
  assert.equal(wordle.guessTaken(fresh, "title").fields.guesses, "crane:xxxxg,title:?");
  assert.equal(asked(wordle.calledGrey(fresh, 1))[1], "slope:xxxxg");
  assert.equal(asked(wordle.markTapped(fresh, 1, 0))[1], "slope:yxxxg");
  assert.equal(wordle.rowRemoved(fresh, 0).fields.guesses, "slope:?");
  for (const words of [
    wordle.typedIn(read(wordle, ""), 0, "adieu story\nshire"),
    read(wordle, "guesses=adieu,story,shire"),
  ]) {
    assert.ok(wordle.mayBeWordsAlone(words) && !wordle.isOver(words));
    assert.deepEqual(asked(wordle.calledTheAnswer(words)), ["adieu:", "story:", "shire:ggggg"]);
  }
});

test("squares are read as Slack copies them", () => {
  const row = ":black_large_square::large_yellow_square::white_large_square::black_large_square::large_green_square:";
  assert.equal(typed("crane:?", row), "crane:xyxxg");
});

test("a summary has no letter of any guess, and leaves a sure win out of its means", () => {
  const review = [
    { guess: "qjxzv", best: "qqjjx", marks: "xyxxg", before: 3000, after: 1, skill: 80, luck: 90 },
    { guess: "vzxjq", best: "vzxjq", marks: "ggggg", before: 1, after: 1, skill: 100, luck: 50 },
  ];
  assert.match(summaryOf(review), /^Wordle 2\/6: skill 80, luck 90\n⬜🟨⬜⬜🟩 1 left/);
  assert.doesNotMatch(summaryOf(review), /[qjxzv]/);
});

test("hints stay with their word, and start again when it is gone", () => {
  const words = ["pickle", "cell"];
  const twice = stepTaken(stepTaken("", words), words);
  assert.deepEqual(hintedAt(twice, ["lick", ...words]), { word: "pickle", steps: 2 });
  assert.deepEqual(hintedAt(twice, ["cell"]), { word: "cell", steps: 0 });
  assert.deepEqual(hintedAt(nextWordTaken(twice, words), words), { word: "cell", steps: 1 });
  assert.doesNotMatch(twice, /pi/);
});

test("a square's letters run on from side to side, and overwrite no other side", () => {
  const sides = (link, side, text) => boxed.typedIn(read(boxed, link), side, text).fields.sides;
  assert.equal(sides("", 0, "Wmlr"), "wml,r");
  assert.equal(sides("sides=abc,def", 2, "WML-ROA-KCN-IEY"), "wml,roa,kcn,iey");
  assert.equal(sides("sides=abc,def", 0, "abcx"), "abc,def");
  assert.equal(boxed.describe(read(boxed, "sides=wmlroakcniey")), "wml roa kcn iey");
});

test("used squares outlast a mended letter, and not another grid", () => {
  const state = trace.withUsed(read(trace, "grid=tape inrs"), [0, 1], true);
  const after = (...texts) => texts.reduce((now, grid) => trace.edited(now, { grid }), state).used;
  assert.deepEqual([after("tape inr", "tape inrt"), after("duma eqol"), after("t")], [[0, 1], [], []]);
});

test("the page reads every mark as the solver does", async () => {
  const solver = startSolver();
  const totals = [];
  for (const sign of Object.values(OTHER_MARKS).flatMap((signs) => [...signs])) {
    const guesses = `crane:xx${sign}xx`;
    const ask = async (given) => (await solver.ask({ op: "find", guesses: given, limit: 0 })).total;
    totals.push([await ask([guesses]), await ask(readGuesses(guesses))]);
  }
  solver.stop();
  for (const [raw, asRead] of totals) assert.ok(raw > 0 && raw === asRead);
});

test("the first guess or the menu sets the size, and a shorter guess does not count", () => {
  const asked = (link) => wordle.guessesAsked(read(wordle, link)).map(({ word }) => word);
  assert.deepEqual(asked("guesses=crane:xyxxy,slat"), ["crane"]);
  assert.deepEqual(asked("guesses=planet,crane"), ["planet"]);
  assert.deepEqual(
    [asked("guesses=cart"), asked("guesses=cart&length=4"), asked("guesses=cart:xyxx")],
    [[], ["cart"], ["cart"]],
  );
  assert.equal(
    wordle.guessTaken(read(wordle, "guesses=crane:xyxxy,sl"), "their").fields.guesses,
    "crane:xyxxy,their:?",
  );
});

test("a hive's centre is its first letter until one is chosen, and goes with its letter", () => {
  const chosen = bee.edited(read(bee, "letters=Lcdeikp"), { centre: "k" });
  const centres = [
    read(bee, "letters=Lcdeikp"),
    chosen,
    bee.edited(chosen, { letters: "lcdeik" }),
    bee.edited(chosen, { letters: "abc" }),
  ];
  assert.deepEqual(centres.map(bee.centreOf), ["l", "k", "k", "a"]);
  assert.equal(bee.cellsOf(bee.edited(read(bee, "letters=cdeikp&centre=l"), { centre: "c" })).length, 7);
});

test("what is typed into the wrong form is offered to the right one, and a rack is left alone", () => {
  const offered = (fields) => offersForRack(read(words, fields).search)[0]?.link.match(/view=(\w+)/)[1];
  for (const letters of ["retains", "retai??", "ret?ain", "r e t a i n s", "???", "ret ains"])
    assert.equal(offered({ letters }), undefined, letters);
  for (const regex of ["^c.o..w", "colou?r", "c.o..w..d"]) assert.equal(offered({ regex }), undefined, regex);
  for (const fields of [
    { letters: "c?o??w??d" },
    { regex: "c?o??w??d" },
    { letters: "c_o__" },
    { letters: "___ and abet" },
    { board: "e??e" },
    { letters: "Feline (3)" },
    { letters: "Frankfurter [3,3]" },
  ]) {
    assert.equal(offered(fields), "crossword");
  }
  for (const fields of [{ letters: "crane:xyxxy" }, { letters: "⬛🟨⬛⬛🟩" }, { guesses: "crane:xyxxy" }])
    assert.equal(offered(fields), "wordle");
  for (const letters of ["thalc 245", "thalc245", "thalc:2,4,5"]) assert.equal(offered({ letters }), "jumble");
  for (const letters of ["William Shakespeare", "Martin Luther King Jr.", "tom cruise"])
    assert.equal(offered({ letters }), "phrases");
  const clueInWordle = wordle.typedIn(read(wordle, ""), 0, "sea eagle");
  assert.match(wordle.offerFor(clueInWordle).link, /view=crossword&clue=sea\+eagle/);
  assert.deepEqual([wordle.sizeOf(clueInWordle), wordle.guessesAsked(clueInWordle)], [5, []]);
  assert.equal(offered({ letters: "aceimnp", has: "m", repeat: "1" }), "bee");
  assert.match(crossword.offerFor(read(crossword, "pattern=Sea+eagle"), true).link, /clue=Sea\+eagle/);
  assert.match(crossword.offerFor(read(crossword, "pattern=tiesnra"), true).link, /view=words&letters=tiesnra/);
  assert.match(wordle.offerFor(read(wordle, "guesses=?a??e")).link, /view=crossword/);
});
