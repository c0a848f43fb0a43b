import assert from "node:assert/strict";
import { test } from "node:test";
import * as lists from "../../site/js/state/lists.js";
import { chance, frozen, seeds } from "./chance.js";

const FILES = ["one.txt", "two.txt"].map((name) => ({ name, size: 5 }));
const STORED = ["a", "b", "c"].map((name, added) => ({ name, added }));
const WESTERN = { ...lists.USUAL_READING, encoding: "cp1252" };

const picked = (state, number) => lists.filePicked(state, FILES[number]);
const ended = (state, needsEncoding) => lists.importEnded(state, state.importing, { needsEncoding });

test("options go with one file", () => {
  const first = picked(lists.readingSet(lists.START, WESTERN), 0);
  assert.deepEqual(first.importing.reading, WESTERN);
  for (const state of [first, ended(first, false), ended(first, true)]) {
    assert.deepEqual(picked(state, 1).importing.reading, lists.USUAL_READING);
  }
});

test("an option is for a refused file, and never for one that has been read", () => {
  const reading = picked(lists.START, 0);
  assert.deepEqual(lists.readingSet(ended(reading, true), WESTERN).importing, { file: FILES[0], reading: WESTERN });
  for (const state of [reading, ended(reading, false), lists.closed(ended(reading, true))]) {
    const next = lists.readingSet(state, WESTERN);
    assert.deepEqual([next.importing, next.reading], [null, WESTERN]);
  }
});

test("whatever is pressed, each list keeps one row in its place, and a removed list is never chosen", () => {
  for (const seed of seeds(200)) {
    const random = chance(seed);
    let state = frozen({ ...lists.START, stored: STORED });
    for (let step = 0; step < 30; step++) {
      const event = random.pick([
        () => lists.removed(state, random.pick(STORED)),
        () => lists.putBack(state, random.pick(STORED)),
        () => lists.chosen(state, random.pick(state.stored)?.name ?? lists.BUILT_IN),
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
  assert.equal(lists.freeName("club.txt", ["club.txt", "club (2).txt"]), "club (3).txt");
  assert.equal(lists.freeName("$&", ["$&"]), "$& (2)");
});

test("a file that is offered a language waits for one, and is given up when the dialog closes", () => {
  const reading = picked(lists.START, 0);
  const offered = lists.importEnded(reading, reading.importing, { offer: { language: "es" } });
  const told = lists.readingSet(offered, { language: "pl" });
  assert.deepEqual([told.offer, told.importing.reading.language, told.reading], [null, "pl", lists.USUAL_READING]);
  assert.deepEqual([lists.closed(offered).offer, picked(offered, 1).offer], [null, null]);
});
