// The owner of the visitor's preferences. Only a preference's own control writes here.

import { asLinkValue, PREFERENCES } from "../state/fields.js";
import { recall, remember } from "./memory.js";

/**
 * @import { Preferences } from "../state/fields.js"
 * @typedef {{values: Preferences, since: number}} Lent what a link asks for in place of them, and when it was opened
 */

/** @returns {Preferences} */
export function preferences() {
  const chosen = Object.entries(PREFERENCES).map(([name, usual]) => [
    name,
    recall("localStorage", `preference ${name}`) ?? usual,
  ]);
  return Object.fromEntries(chosen);
}

/** @param {string} name @param {string | boolean} value */
export function prefer(name, value) {
  remember("localStorage", `preference ${name}`, asLinkValue(value));
  remember("localStorage", `chosen ${name}`, String(Date.now()));
}

/** @param {string} name */
const whenChosen = (name) => Number(recall("localStorage", `chosen ${name}`) ?? 0);

/** @param {URLSearchParams} link which is being opened @returns {Lent} */
export function lentBy(link) {
  const values = Object.fromEntries([...link].filter(([key]) => Object.hasOwn(PREFERENCES, key)));
  // Later than every choice so far, even if the clock has been put back.
  return { values, since: Math.max(Date.now(), ...Object.keys(values).map((name) => whenChosen(name) + 1)) };
}

/**
 * A choice that was made after the link was opened wins, also in the history and in other tabs.
 * @param {Lent | undefined} lent
 * @returns {Preferences}
 */
export function settingsWith(lent) {
  const standing = Object.entries(lent?.values ?? {}).filter(([name]) => whenChosen(name) < (lent?.since ?? 0));
  return { ...preferences(), ...Object.fromEntries(standing) };
}
