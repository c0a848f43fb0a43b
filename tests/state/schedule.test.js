// When a card comes back: by its answers and the date alone, across midnight and in any time zone.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as leitner from "../../site/js/features/study/schedule.js";
import { chance, frozen, seeds } from "./chance.js";

const { dayOfAttempt, dayOf, joined, scheduleOf, WAITS, withAttempt, withSlipTakenBack } = leitner;
const DAY = 20_000;

/** Returns the day of a moment for someone in a time zone. */
function dayIn(zone, moment) {
  process.env.TZ = zone;
  return dayOf(Date.parse(moment));
}

/** Returns a card's answers with one more, given at a moment in a time zone. */
const answeredIn = (answers, zone, moment, isKnown) =>
  withAttempt(answers, dayOfAttempt(answers, dayIn(zone, moment)), isKnown);

test("a known card waits longer each time, and a miss starts again", () => {
  let answers = [];
  const waits = [];
  for (let day = DAY; waits.length < 9; day = scheduleOf(answers).due) {
    answers = withAttempt(frozen(answers), day, true);
    waits.push(scheduleOf(answers).due - day);
  }
  assert.deepEqual(waits, [3, 7, 14, 30, 60, 120, 240, 240, 240]);
  assert.deepEqual(scheduleOf(withAttempt(answers, DAY + 999, false)), { box: 0, due: DAY + 1000 });
  assert.ok(scheduleOf([]).due <= DAY);
});

test("practice moves no card up, and nor does a right answer on the day of a miss", () => {
  assert.deepEqual(scheduleOf([DAY, DAY + 1, DAY + 2]), scheduleOf([DAY]));
  assert.deepEqual(scheduleOf([-DAY, DAY]), { box: 0, due: DAY + 1 });
});

test("only a miss that was made can be taken back", () => {
  assert.deepEqual(withSlipTakenBack([-DAY], DAY + 1), [-DAY]);
});

test("a day ends at the visitor's own midnight, also when the clocks change", () => {
  for (const [zone, lastMoment, firstMoment] of [
    ["Pacific/Auckland", "2027-01-01T23:59:59+13:00", "2027-01-02T00:00:00+13:00"],
    ["Asia/Kathmandu", "2027-01-01T23:59:59+05:45", "2027-01-02T00:00:00+05:45"],
    ["America/New_York", "2027-03-14T23:59:59-04:00", "2027-03-15T00:00:00-04:00"],
    ["America/New_York", "2027-11-07T23:59:59-05:00", "2027-11-08T00:00:00-05:00"],
  ]) {
    const { due } = scheduleOf(answeredIn([], zone, lastMoment, false));
    assert.deepEqual([dayIn(zone, lastMoment), dayIn(zone, firstMoment)], [due - 1, due], zone);
  }
  // That day has 25 hours.
  const york = (moment) => dayIn("America/New_York", moment);
  assert.equal(york("2027-11-07T00:00:00-04:00"), york("2027-11-07T23:59:59-05:00"));
});

test("a card keeps its date when the visitor flies, and a miss after landing still counts", () => {
  const inTokyo = answeredIn([], "Asia/Tokyo", "2027-01-10T09:00:00+09:00", true);
  assert.equal(scheduleOf(inTokyo).due, dayIn("Pacific/Honolulu", "2027-01-13T00:00:00-10:00"));
  // It is eight hours later, and the day before.
  const missed = answeredIn(inTokyo, "Pacific/Honolulu", "2027-01-09T22:00:00-10:00", false);
  assert.equal(scheduleOf(missed).box, 0);
  const known = answeredIn(inTokyo, "Pacific/Honolulu", "2027-01-09T22:00:00-10:00", true);
  assert.deepEqual(scheduleOf(known), scheduleOf(inTokyo));
});

test("a miss brings back a card that a wrong clock has put off for years", () => {
  for (const wrong of [DAY + 900, -(DAY + 900)]) {
    const attempts = withAttempt([wrong], dayOfAttempt([wrong], DAY), false);
    assert.deepEqual(scheduleOf(attempts), { box: 0, due: DAY + 1 });
  }
});

/** A box that is kept by hand, one answer after another. */
function leitnerBox(log) {
  let [box, due] = [0, 0];
  for (const { day, isKnown } of log) {
    if (isKnown && day < due) continue;
    box = isKnown ? Math.min(box + 1, WAITS.length - 1) : 0;
    due = day + WAITS[box];
  }
  return { box, due };
}

test("answers that two devices keep apart, slips and all, join to the schedule of one box", () => {
  for (const seed of seeds(300)) {
    const random = chance(seed);
    const devices = [[], []];
    const log = [];
    for (let day = DAY; log.length < 25; day += random.pick([0, 0, 1, 3, 20, 100])) {
      const [which, isKnown] = [random.below(2), random.below(5) > 0];
      const isSlip = isKnown && random.below(4) === 0;
      devices[which] = withAttempt(frozen(devices[which]), day, isKnown && !isSlip);
      if (isSlip) devices[which] = withSlipTakenBack(frozen(devices[which]), day);
      log.push({ day, isKnown });
      assert.deepEqual(scheduleOf(joined(...devices)), leitnerBox(log), `seed ${seed}`);
      assert.deepEqual(scheduleOf(joined(devices[1], devices[0])), leitnerBox(log), `seed ${seed}`);
    }
  }
});
