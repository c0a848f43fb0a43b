// The owner of the visitor's preferences. Only a preference's own control writes here.

import { namesUnder, readText, writeText } from "../storage/store.js";
import { asLinkValue, INTERNATIONAL, PREFERENCES } from "../ui/link-fields.js";

/**
 * @import { Choices, Preferences } from "../ui/link-fields.js"
 * @typedef {{values: Preferences, since: number, usage?: string}} Lent
 *   what a link asks for in place of them, and when it was opened
 */

/** @returns {Preferences} */
export function preferences() {
  const chosen = Object.entries(PREFERENCES).map(([name, usual]) => [name, readText(`preference ${name}`) ?? usual]);
  return Object.fromEntries(chosen);
}

/** @param {string} name @param {string | boolean} value */
export function prefer(name, value) {
  writeText(`preference ${name}`, asLinkValue(value));
  writeText(`chosen ${name}`, String(Date.now()));
}

/** @param {string} name */
const whenChosen = (name) => Number(readText(`chosen ${name}`) ?? 0);

/** Returns every preference that the visitor has chosen. @returns {Choices} */
export function choices() {
  const choiceOf = (/** @type {string} */ name) => ({
    value: readText(`preference ${name}`) ?? "",
    chosen: whenChosen(name),
  });
  return Object.fromEntries(namesUnder("preference").map((name) => [name, choiceOf(name)]));
}

/** Takes over a backup's choices, except where a later one was made here. @param {Choices} given @returns {number} how many that changed */
export function restoreChoices(given) {
  const isNews = (/** @type {[string, Choices[string]]} */ [name, { value, chosen }]) =>
    value !== readText(`preference ${name}`) && chosen >= whenChosen(name);
  const news = Object.entries(given).filter(isNews);
  for (const [name, { value }] of news) prefer(name, value);
  return news.length;
}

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
  return isLent ? lent.usage : readText(`preference ${usageName(game)}`);
}
