// What has been typed into one of the forms of Words, but looks like a question for another.

import { guessesIn, written } from "./guess-text.js";
import { linkText } from "./link-fields.js";

/**
 * @typedef {{label: string, link: string}} Offer
 */

const WORDLE_SIZE = 5;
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
