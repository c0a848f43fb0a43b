// The owner of the visitor's preferences. Only a preference's own control writes here.

import { asLinkValue, INTERNATIONAL, PREFERENCES } from "../state/fields.js";
import { recall, remember } from "../storage/memory.js";

/**
 * @import { Preferences } from "../state/fields.js"
 * @typedef {{values: Preferences, since: number, usage?: string}} Lent
 *   what a link asks for in place of them, and when it was opened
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
  const since = Math.max(Date.now(), ...["tiles", ...Object.keys(values)].map((name) => whenChosen(name) + 1));
  // Links that are older than usages have none, and showed the whole list.
  return { values, since, usage: link.get("usage") ?? INTERNATIONAL };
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

/** The preference that holds a game's usage. @param {string} game */
export const usageName = (game) => `usage ${game}`;

/** A link's lasts until the visitor chooses a usage or a game. @param {string} game @param {Lent} [lent] */
export function chosenUsage(game, lent) {
  const isLent = lent?.usage && Math.max(whenChosen(usageName(game)), whenChosen("tiles")) < lent.since;
  return isLent ? lent.usage : recall("localStorage", `preference ${usageName(game)}`);
}
