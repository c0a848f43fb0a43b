// When a card comes back, by Leitner's method. A card that is known moves up a box, and each box waits longer than the
// last. A miss puts it back in the first. Nothing here reads a clock or any storage.
//
// A *day* is a date on the visitor's own calendar, counted from 1 January 1970. An *answer* is the day on which it was
// given, negated for a miss. The order of a card's answers does not matter, so those of two tabs or two devices can
// simply be joined.

/** @typedef {{box: number, due: number}} Schedule a card's box, from 0, and the day on which it is next asked */

/** How many days a card waits in each box. */
export const WAITS = [1, 3, 7, 14, 30, 60, 120, 240];
const DAY_MS = 24 * 60 * 60 * 1000;

/** Returns the day of a moment, in the device's present time zone. @param {number} time in milliseconds since 1970 */
export function dayOf(time) {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

/** Returns when a later day is, such as "tomorrow" or "on Mon, Jan 4". @param {number} day @param {number} today */
export function whenIs(day, today) {
  if (day === today + 1) return "tomorrow";
  const format = /** @type {const} */ ({ weekday: "short", month: "short", day: "numeric", timeZone: "UTC" });
  return `on ${new Date(day * DAY_MS).toLocaleDateString("en", format)}`;
}

/** Returns the day of the latest miss among some answers, or 0 if there is none. @param {number[]} answers */
const lastMissIn = (answers) => answers.reduce((latest, answer) => Math.max(latest, -answer), 0);

/**
 * Returns where a card's answers have put it. A right answer counts only if the card was due, so not on the day of a
 * miss, nor in practice. A card with no answer is due at once.
 * @param {number[]} answers
 * @returns {Schedule}
 */
export function scheduleOf(answers) {
  const lastMiss = lastMissIn(answers);
  let box = 0;
  let due = lastMiss ? lastMiss + WAITS[0] : 0;
  for (const day of answers.filter((answer) => answer > 0).sort((one, other) => one - other)) {
    if (day < due) continue;
    box = Math.min(box + 1, WAITS.length - 1);
    due = day + WAITS[box];
  }
  return { box, due };
}

/**
 * Returns the day by which a card's next answer is dated. That is today, unless the visitor has flown west since an
 * answer of tomorrow's date, which the new one must not seem to come before.
 * @param {number[]} answers @param {number} today
 */
export const answeringDay = (answers, today) => answers.reduce((day, answer) => Math.max(day, Math.abs(answer)), today);

/**
 * Returns a card's answers with one more. Those from before an earlier day's miss can never count again, and are dropped.
 * Each of today's misses is kept, so that taking one back leaves any other.
 * @param {number[]} answers @param {number} day @param {boolean} isKnown
 */
export function withAnswer(answers, day, isKnown) {
  const earlierMiss = lastMissIn(answers.filter((answer) => answer !== -day));
  const kept = answers.filter((answer) => Math.abs(answer) >= earlierMiss);
  return isKnown ? joined(kept, [day]) : [...kept, -day];
}

/** Returns a card's answers with one miss of a day turned into a right answer. @param {number[]} answers @param {number} day */
export function withSlipTakenBack(answers, day) {
  const slip = answers.indexOf(-day);
  return [...answers.filter((answer, place) => place !== slip && answer !== day), day];
}

/** Returns the answers of two copies of a card together. @param {number[]} one @param {number[]} other */
export const joined = (one, other) => [...one, ...other.filter((answer) => !one.includes(answer))];
