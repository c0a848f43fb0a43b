// Recognises text that was typed into one of the forms of Words, but looks like a question for another. An offer is a
// labelled link that carries the text to that other form.

import { guessesIn, written } from "./guess-text.js";
import { linkText } from "./link-fields.js";

/**
 * @typedef {{label: string, link: string}} Offer
 */

const WORDLE_SIZE = 5;
// Far more than any field takes, so that a huge paste is never examined.
const MAX_TEXT_LENGTH = 500;

/**
 * Returns an offer to open a view with these fields. Empty ones are left out.
 * @param {string} label @param {string} view @param {Record<string, string>} fields @returns {Offer}
 */
export function offer(label, view, fields) {
  const filled = Object.entries(fields).filter(([, value]) => value);
  return { label, link: `#${linkText(new URLSearchParams([["view", view], ...filled]))}` };
}

/**
 * Returns whether a text looks like a crossword pattern: it has two gaps or more, and a letter after a gap. A rack's
 * blanks are few, and are mostly typed last.
 * @param {string} text @param {RegExp} [gap]
 */
export function isPattern(text, gap = /[?_.]/g) {
  const rest = text.trim().replace(gap, "?");
  return rest.length < MAX_TEXT_LENGTH && /^[\p{L}?]+$/u.test(rest) && /\?.*\?/.test(rest) && /\?\p{L}/u.test(rest);
}

/**
 * Returns whether a text looks like a crossword clue: three words, or one beside a gap such as `___`. Single letters do
 * not count, as tiles may be typed with spaces between them.
 * @param {string} text
 */
export function isClue(text) {
  const words = text.slice(0, MAX_TEXT_LENGTH).match(/\p{L}{2,}/gu) ?? [];
  const hasGap = /(^|\s)_{2,}(\s|$)/.test(text);
  return words.length >= (hasGap ? 1 : 3) && /\s/.test(text.trim());
}

/** Returns an offer to take a text to Wordle, or undefined if it has no guess with marks. @param {string} text */
export function asGuesses(text) {
  const guesses = guessesIn(text.slice(0, MAX_TEXT_LENGTH), WORDLE_SIZE).filter(({ marks }) => marks);
  return guesses.length ? offer("Take this to Wordle", "wordle", { guesses: written(guesses) }) : undefined;
}

/** Returns an offer to search for a pattern in Crossword. @param {string} pattern @param {string} [clue] */
export const asPattern = (pattern, clue = "") =>
  offer("Search it as a crossword pattern", "crossword", { pattern: pattern.trim(), clue });

/** Returns an offer to search some letters in Rack. @param {string} letters */
export const asRack = (letters) => offer("Find the words in these tiles, in Rack", "words", { letters });
