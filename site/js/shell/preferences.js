// The visitor's preferences, such as their usual game. Only a preference's own control, or a backup, changes one.
//
// A link may *lend* a value in place of a preference, for as long as it is on show. The loan ends when the visitor next
// chooses that preference, which is why the time of each choice is stored.

import { namesUnder, readText, writeText } from "../storage/store.js";
import { asLinkValue, INTERNATIONAL, PREFERENCES } from "../ui/link-fields.js";

/**
 * @import { Choices, Preferences } from "../ui/link-fields.js"
 * @typedef {{values: Preferences, since: number, usage?: string}} Lent
 *   what a link asks for in place of them, and when it was opened
 */

/** Returns each preference as the visitor last chose it, or else its default. @returns {Preferences} */
export function preferences() {
  const chosen = Object.entries(PREFERENCES).map(([name, usual]) => [name, readText(`preference ${name}`) ?? usual]);
  return Object.fromEntries(chosen);
}

/** Stores a choice. @param {string} name @param {string | boolean} value */
export function prefer(name, value) {
  writeText(`preference ${name}`, asLinkValue(value));
  writeText(`chosen ${name}`, String(Date.now()));
}

/** Returns when a preference was last chosen, or 0 if never. @param {string} name */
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

/** Returns what a link lends. @param {URLSearchParams} link which is being opened @returns {Lent} */
export function lentBy(link) {
  const values = Object.fromEntries([...link].filter(([key]) => Object.hasOwn(PREFERENCES, key)));
  // Later than every choice so far, even if the clock has been put back.
  const since = Math.max(Date.now(), ...["tiles", ...Object.keys(values)].map((name) => whenChosen(name) + 1));
  // Links that are older than usages have none, and showed the whole list.
  return { values, since, usage: link.get("usage") ?? INTERNATIONAL };
}

/**
 * Returns the preferences, with what a link has lent in their place. A choice that was made after the link was opened
 * wins, also in the history and in other tabs.
 * @param {Lent | undefined} lent
 * @returns {Preferences}
 */
export function settingsWith(lent) {
  const standing = Object.entries(lent?.values ?? {}).filter(([name]) => whenChosen(name) < (lent?.since ?? 0));
  return { ...preferences(), ...Object.fromEntries(standing) };
}

/** Returns the name of the preference that holds a game's usage. @param {string} game */
export const usageName = (game) => `usage ${game}`;

/** Returns the usage that was lent or chosen for a game, if any. A loan ends on choosing a usage or a game. @param {string} game @param {Lent} [lent] */
export function chosenUsage(game, lent) {
  const isLent = lent?.usage && Math.max(whenChosen(usageName(game)), whenChosen("tiles")) < lent.since;
  return isLent ? lent.usage : readText(`preference ${usageName(game)}`);
}
