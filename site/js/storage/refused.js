// Stores the words that the visitor's games have refused: one list for each game in each language.
// docs/architecture.md gives the format.

import { Records } from "./store.js";

/** @type {Records<{words: string[]}>} */
const records = new Records("refused", { format: 1, isLaborious: true });

/** Returns the name of one game's list. @param {string} game @param {string | null | undefined} language */
export const refusedListName = (game, language) => `${game} ${language ?? "en"}`;

/** Returns a list's words, the latest first. @param {string} name @returns {string[]} */
export function refusedWords(name) {
  const words = records.read(name)?.words;
  return Array.isArray(words) ? words : [];
}

/** Returns the words of every list, by its name. */
export const allRefusedWords = () => Object.fromEntries(records.names.map((name) => [name, refusedWords(name)]));

/**
 * Replaces a list's words, and returns whether they will outlast this tab.
 * @param {string} name
 * @param {string[]} words
 */
export function setRefusedWords(name, words) {
  records.write(name, words.length ? { words } : undefined);
  return records.isStored(name);
}
