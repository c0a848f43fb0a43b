// Stores the words on which the visitor's games have ruled: those refused and those accepted. There is one list of each
// kind for each game in each language. docs/architecture.md gives the format.

import { Records } from "./store.js";

/** @typedef {"refused" | "accepted"} Ruling */

/** @type {Ruling[]} */
export const RULINGS = ["refused", "accepted"];
/** @type {Record<Ruling, Records<{words: string[]}>>} */
const records = {
  refused: new Records("refused", { format: 1, isLaborious: true }),
  accepted: new Records("accepted", { format: 1, isLaborious: true }),
};

/** Returns the name of one game's lists. @param {string} game @param {string | null | undefined} language */
export const ruledListName = (game, language) => `${game} ${language ?? "en"}`;

/** Returns a list's words, the latest first. @param {Ruling} ruling @param {string} name @returns {string[]} */
export function ruledWords(ruling, name) {
  const words = records[ruling].read(name)?.words;
  return Array.isArray(words) ? words : [];
}

/** Returns the words of every list of one kind, by its name. @param {Ruling} ruling */
export const allRuledWords = (ruling) =>
  Object.fromEntries(records[ruling].names.map((name) => [name, ruledWords(ruling, name)]));

/**
 * Replaces a list's words, and returns whether they will outlast this tab.
 * @param {Ruling} ruling @param {string} name @param {string[]} words
 */
export function setRuledWords(ruling, name, words) {
  records[ruling].write(name, words.length ? { words } : undefined);
  return records[ruling].isStored(name);
}
