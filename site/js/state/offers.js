// What has been typed into one of the forms of Words, but looks like a question for another.

import { linkText } from "./fields.js";
import { guessesAsked, guessesIn, written } from "./guesses.js";

/**
 * @import { Search } from "./words.js"
 * @typedef {{label: string, link: string}} Offer
 */

const WORDLE_SIZE = 5;
const HIVE_SIZE = 7;
// Far more than any field takes, so that a huge paste is never examined.
const LONGEST = 500;

/** @param {string} label @param {string} view @param {Record<string, string>} fields @returns {Offer} */
export function offer(label, view, fields) {
  const filled = Object.entries(fields).filter(([, value]) => value);
  return { label, link: `#${linkText(new URLSearchParams([["view", view], ...filled]))}` };
}

/** A rack's blanks are few, and are mostly typed last. @param {string} text @param {RegExp} [gap] */
export function isPattern(text, gap = /[?_.]/g) {
  const rest = text.trim().replace(gap, "?");
  return rest.length < LONGEST && /^[\p{L}?]+$/u.test(rest) && /\?.*\?/.test(rest) && /\?\p{L}/u.test(rest);
}

/** Tiles may be typed with spaces between them, but a clue has words. @param {string} text */
export function isClue(text) {
  const words = text.slice(0, LONGEST).match(/\p{L}{2,}/gu) ?? [];
  return words.length >= (/(^|\s)_{2,}(\s|$)/.test(text) ? 1 : 3) && /\s/.test(text.trim());
}

/** @param {string} text */
export function asGuesses(text) {
  const guesses = guessesIn(text.slice(0, LONGEST), WORDLE_SIZE).filter(({ marks }) => marks);
  return guesses.length ? offer("Take this to Wordle", "wordle", { guesses: written(guesses) }) : undefined;
}

/** @param {string} pattern @param {string} [clue] */
export const asPattern = (pattern, clue = "") =>
  offer("Search it as a crossword pattern", "crossword", { pattern: pattern.trim(), clue });

/** @param {string} letters */
export const asRack = (letters) => offer("Find the words in these tiles, in Rack", "words", { letters });

/** @param {Search} search @returns {Offer | undefined} */
export function offerForRack({ letters, regex, board, meaning, guesses, repeat, has }) {
  if (isPattern(letters)) return asPattern(letters, meaning);
  // In a regex a dot is a gap already.
  if (isPattern(regex, /[?_]/g)) return asPattern(regex, meaning);
  if (isClue(letters))
    return offer("Take this to Crossword, as a clue", "crossword", { clue: letters, pattern: board });
  if (guessesAsked(guesses).length) return offer("See what to guess next, in Wordle", "wordle", { guesses });
  if (repeat && new Set(letters.trim()).size === HIVE_SIZE && has.trim().length === 1)
    return offer("See the points and hints, in Bee", "bee", { letters, centre: has.trim() });
  if (board.trim() && !letters.trim())
    return offer("Order these by a clue, in Crossword", "crossword", { pattern: board, clue: meaning });
  return asGuesses(letters) ?? asGuesses(regex);
}
