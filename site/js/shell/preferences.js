// The visitor's preferences, such as their usual game. Only a preference's own control, or a backup, changes one.
//
// A link may *lend* a value in place of a preference, for as long as it is on show. The loan ends when the visitor next
// chooses that preference, which is why the time of each choice is stored. A link may hide more than the visitor has
// chosen to, and never less.

import { namesUnder, readText, writeText } from "../storage/store.js";
import { asLinkValue, INTERNATIONAL, isOn, PREFERENCES } from "../ui/link-fields.js";

/**
 * @import { Choices, Preferences } from "../ui/link-fields.js"
 * @typedef {object} Lent what a link, or a suggestion, asks for in place of the visitor's own choices
 * @property {Preferences} values
 * @property {number} since when it was opened
 * @property {string} [usage]
 * @property {string} [language] the code of the word list's, which a link has as `words`
 */

/** The switches that decide what is hidden, each with whether it is on when it hides. @type {Record<string, boolean>} */
const HIDES_WHEN_ON = { hints: true, nudge: true, offensive: false };

/** Returns each preference as the visitor last chose it, or else its default. @returns {Preferences} */
export function preferences() {
  const chosen = Object.entries(PREFERENCES).map(([name, usual]) => [name, readText(`preference ${name}`) ?? usual]);
  return Object.fromEntries(chosen);
}

/** Stores a choice, and when it was made. @param {string} name @param {string | boolean} value */
export function prefer(name, value, time = Date.now()) {
  writeText(`preference ${name}`, asLinkValue(value));
  writeText(`chosen ${name}`, String(time));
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
  for (const [name, { value, chosen }] of news) prefer(name, value, chosen);
  return news.length;
}

/** Returns whether a preference's value hides something. @param {[string, string]} entry its name and that value */
const hides = ([name, value]) => HIDES_WHEN_ON[name] === isOn(value);

/** Returns whether a link may have its way in a preference. @param {[string, string]} entry its name and the link's value */
function mayLend(entry) {
  const [name] = entry;
  const isUnchosen = readText(`preference ${name}`) === undefined;
  return Object.hasOwn(PREFERENCES, name) && (!(name in HIDES_WHEN_ON) || hides(entry) || isUnchosen);
}

/** Returns a time that is later than every choice so far, even if the clock has been put back. */
const afterEveryChoice = () => Math.max(Date.now(), ...namesUnder("chosen").map((name) => whenChosen(name) + 1));

/** Returns what a link lends. @param {URLSearchParams} link which is being opened @returns {Lent} */
export const lentBy = (link) => ({
  values: Object.fromEntries([...link].filter(mayLend)),
  since: afterEveryChoice(),
  // Links that are older than usages have none, and showed the whole list.
  usage: link.get("usage") ?? INTERNATIONAL,
  language: link.get("words") ?? undefined,
});

/** Returns the same loans, but of the preferences only those that hide something. @param {Lent} lent @returns {Lent} */
export const onlyHiding = (lent) => ({
  ...lent,
  values: Object.fromEntries(Object.entries(lent.values).filter(hides)),
});

/**
 * Returns the preferences, with what a link has lent in their place. A choice that was made after the link was opened
 * wins, also in the history and in other tabs.
 * @param {Lent | undefined} lent
 * @returns {Preferences}
 */
export function settingsWith(lent) {
  return { ...preferences(), ...standingValues(lent) };
}

/** Returns the lent preferences that the visitor has not chosen since. @param {Lent | undefined} lent */
function standingValues(lent) {
  const isStanding = (/** @type {string[]} */ [name]) => whenChosen(name) < (lent?.since ?? 0);
  return Object.fromEntries(Object.entries(lent?.values ?? {}).filter(isStanding));
}

/** Returns the loans that still stand, with a usage lent from now on. @param {Lent | undefined} lent @param {string} usage @returns {Lent} */
export const withUsageLent = (lent, usage) => ({
  ...lent,
  values: standingValues(lent),
  since: afterEveryChoice(),
  usage,
});

/** Returns the name of the preference that holds a game's usage. @param {string} game */
export const usageName = (game) => `usage ${game}`;

/** Returns the usage that was lent or chosen for a game, if any. A loan ends on choosing a usage or a game. @param {string} game @param {Lent} [lent] */
export function chosenUsage(game, lent) {
  const isLent = lent?.usage && Math.max(whenChosen(usageName(game)), whenChosen("tiles")) < lent.since;
  return isLent ? lent.usage : readText(`preference ${usageName(game)}`);
}
