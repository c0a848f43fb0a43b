// Tests the state of the word lists' dialog: importing a file, and removing a list and putting it back.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as lists from "../../site/js/features/lists/state.js";
import { freeName } from "../../site/js/storage/lists.js";
import { chance, frozen, seeds } from "./chance.js";

const FILES = ["one.txt", "two.txt"].map((name) => ({ name, size: 5 }));
const STORED = ["a", "b", "c"].map((name, added) => ({ name, added }));
const WESTERN = { ...lists.USUAL_READING, encoding: "cp1252" };

/** Returns the state once one of `FILES` has been picked. */
const picked = (state, number) => lists.filePicked(state, FILES[number]);
/** Returns the state once the file that is under way has been read. */
const ended = (state, needsEncoding) => lists.stepEnded(state, state.importing, { needsEncoding });

test("options go with one file", () => {
  const first = picked(lists.readingSet(lists.START, WESTERN), 0);
  assert.deepEqual(first.importing.reading, WESTERN);
  for (const state of [first, ended(first, false), ended(first, true)]) {
    assert.deepEqual(picked(state, 1).importing.reading, lists.USUAL_READING);
  }
});

const READING = picked(lists.START, 0);
/** Returns the state of an import whose first step had this outcome. */
const waiting = (outcome) => lists.stepEnded(READING, READING.importing, outcome);
const UNDER_WAY = [READING, ...[{ needsEncoding: true }, { offer: {} }, { clash: {} }].map(waiting)];
const NOT_ADDED = "“one.txt” was not added, as you picked another file.";

test("an option is for the file that is under way, and never for one that was given up", () => {
  for (const state of [...UNDER_WAY, lists.storing(READING)]) {
    assert.deepEqual(lists.readingSet(state, WESTERN), { ...READING, importing: { file: FILES[0], reading: WESTERN } });
  }
  for (const state of [...UNDER_WAY.map(lists.closed), ...UNDER_WAY.map(lists.cancelled)]) {
    assert.deepEqual(lists.readingSet(state, WESTERN), { ...lists.START, reading: WESTERN });
  }
});

test("only what a file raises is asked, and the answer reads that file again", () => {
  const asked = (state) => Object.keys(lists.USUAL_READING).filter((option) => lists.isAsked(state, option));
  const stored = lists.optionsRaised(waiting({ isStored: true }), { keepAccents: false, keepPhrases: true });
  assert.deepEqual([lists.START, stored, lists.closed(stored), picked(stored, 1)].map(asked), [
    ["language"],
    ["language", "keepPhrases"],
    ["language"],
    ["language"],
  ]);
  assert.deepEqual(lists.readingSet(stored, { keepPhrases: true }).importing, {
    file: FILES[0],
    reading: { ...lists.USUAL_READING, keepPhrases: true },
  });
  assert.equal(lists.readingSet(stored, { language: "fr" }).importing.reading.language, "fr");
});

test("a language that was chosen outlasts a file that is refused", () => {
  const french = picked(lists.readingSet(lists.START, { language: "fr" }), 0);
  const refused = { ...lists.stepEnded(french, french.importing, {}), error: "No words" };
  assert.equal(lists.readingShown(refused).language, "fr");
  assert.equal(picked(refused, 1).importing.reading.language, "fr");
  const german = lists.readingSet(refused, { language: "de" });
  assert.deepEqual([german.importing, picked(german, 1).importing.reading.language], [null, "de"]);
});

test("a file that needs an encoding waits for one, and no longer", () => {
  const told = lists.readingSet(waiting({ needsEncoding: true }), { language: "fr" });
  const named = lists.readingSet(told, { encoding: "cp1252" });
  assert.deepEqual([told.needsEncoding, named.needsEncoding], [true, false]);
  assert.deepEqual(named.importing.reading, { ...WESTERN, language: "fr" });
  assert.deepEqual(lists.stepEnded(named, READING.importing, {}), named);
});

test("a file that another takes the place of is named once, until that is old news", () => {
  for (const state of UNDER_WAY) {
    const next = lists.stepEnded(picked(state, 1), READING.importing, {});
    assert.equal(lists.status({ ...next, doing: "Reading…" }), `${NOT_ADDED} Reading…`);
    assert.deepEqual(picked(next, 0).givenUp, ["two.txt"]);
    assert.deepEqual([picked(state, 0), lists.closed(next), picked(ended(next, false), 1)].map(lists.status), [
      "",
      "",
      "",
    ]);
  }
});

test("a file that was being stored is named only if that fails", () => {
  const next = picked(lists.storing(READING), 1);
  const after = (outcome) => lists.status(lists.stepEnded(next, READING.importing, outcome));
  assert.deepEqual([{ isStored: true }, { clash: {} }, {}].map(after), ["", NOT_ADDED, NOT_ADDED]);
});

test("whatever is pressed, each list keeps one row in its place, and a removed list is never chosen", () => {
  for (const seed of seeds(200)) {
    const random = chance(seed);
    let state = frozen({ ...lists.START, stored: STORED });
    for (let step = 0; step < 30; step++) {
      const event = random.pick([
        () => lists.removed(state, random.pick(STORED)),
        () => lists.putBack(state, random.pick(STORED)),
        () => lists.chosen(state, random.pick(state.stored)?.name ?? ""),
        () => picked(state, random.below(2)),
        () => lists.readingSet(state, WESTERN),
        () => lists.closed(state),
      ]);
      state = frozen(event());
      assert.deepEqual(
        lists.rows(state).map(({ info }) => info),
        STORED,
        `seed ${seed}`,
      );
      assert.ok(!state.removed.some(({ info }) => info.name === state.chosen), `seed ${seed}`);
    }
  }
});

test("a second list of the same name gets a number", () => {
  assert.equal(freeName("club.txt", ["club.txt", "club (2).txt"]), "club (3).txt");
  assert.equal(freeName("$&", ["$&"]), "$& (2)");
});

test("a file that is offered a language waits for one, and is given up when the dialog closes", () => {
  const reading = picked(lists.START, 0);
  const offered = lists.stepEnded(reading, reading.importing, { offer: { language: "es" } });
  const told = lists.readingSet(offered, { language: "pl" });
  assert.deepEqual([told.offer, told.importing.reading.language, told.reading], [null, "pl", lists.USUAL_READING]);
  assert.deepEqual([lists.closed(offered).offer, picked(offered, 1).offer], [null, null]);
});
