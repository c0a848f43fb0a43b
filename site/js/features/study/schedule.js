// When a card comes back, by Leitner's method. A card that is known moves up a box, and each box waits longer than the
// last. A miss puts it back in the first. Nothing here reads a clock or any storage.
//
// A *day* is a date on the visitor's own calendar, counted from 1 January 1970. An *attempt* is one time that a card was
// asked, written as its day, and negated for a miss. The order of a card's attempts does not matter, so those of two
// tabs or two devices can simply be joined.

/** @typedef {{box: number, due: number}} Schedule a card's box, from 0, and the day on which it is next asked */

/** How many days a card waits in each box. */
export const WAITS = [1, 3, 7, 14, 30, 60, 120, 240];
/** The furthest that two places' dates are ever apart. An attempt that is further ahead was dated by a wrong clock. */
const MOST_DAYS_APART = 2;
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

/** Returns the day of the latest miss among some attempts, or 0 if there is none. @param {number[]} attempts */
const lastMissIn = (attempts) => attempts.reduce((latest, attempt) => Math.max(latest, -attempt), 0);

/**
 * Returns where a card's attempts have put it. A right attempt counts only if the card was due, so not on the day of a
 * miss, nor in practice. A card with no attempt is due at once.
 * @param {number[]} attempts
 * @returns {Schedule}
 */
export function scheduleOf(attempts) {
  const lastMiss = lastMissIn(attempts);
  let box = 0;
  let due = lastMiss ? lastMiss + WAITS[0] : 0;
  for (const day of attempts.filter((attempt) => attempt > 0).sort((one, other) => one - other)) {
    if (day < due) continue;
    box = Math.min(box + 1, WAITS.length - 1);
    due = day + WAITS[box];
  }
  return { box, due };
}

/**
 * Returns the day by which a card's next attempt is dated. That is today, unless the visitor has flown west since an
 * attempt of tomorrow's date, which the new one must not seem to come before.
 * @param {number[]} attempts @param {number} today
 */
export function dayOfAttempt(attempts, today) {
  const days = attempts.map(Math.abs).filter((day) => day <= today + MOST_DAYS_APART);
  return Math.max(today, ...days);
}

/**
 * Returns a card's attempts with one more. Those from before an earlier day's miss can never count again, and are
 * dropped. Each of today's misses is kept, so that taking one back leaves any other.
 * @param {number[]} attempts @param {number} day @param {boolean} isKnown
 */
export function withAttempt(attempts, day, isKnown) {
  const earlierMiss = lastMissIn(attempts.filter((attempt) => -attempt < day));
  const kept = attempts.filter((attempt) => Math.abs(attempt) >= earlierMiss);
  if (isKnown) return joined(kept, [day]);
  // A miss starts the card again, even if a wrong clock has dated some attempts in the future.
  return [...kept.filter((attempt) => Math.abs(attempt) <= day), -day];
}

/** Returns a card's attempts with one miss of a day, if it has any, made a right attempt. @param {number[]} attempts @param {number} day */
export function withSlipTakenBack(attempts, day) {
  const slip = attempts.indexOf(-day);
  if (slip < 0) return attempts;
  return [...attempts.filter((attempt, place) => place !== slip && attempt !== day), day];
}

/** Returns the attempts of two copies of a card together. @param {number[]} one @param {number[]} other */
export const joined = (one, other) => [...one, ...other.filter((attempt) => !one.includes(attempt))];
