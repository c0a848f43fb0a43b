// Recognises text that was typed into one view, but looks like a question for another. An offer is a
// labelled link that carries the text to that other view.

import { guessesIn, written } from "./guess-text.js";
import { linkText } from "./link-fields.js";

/**
 * @typedef {{label: string, link: string}} Offer
 */

const WORDLE_SIZE = 5;
// Far more than any field takes, so that a huge paste is never examined.
const MAX_TEXT_LENGTH = 500;
/** The lengths that a paper prints after a clue. */
const ENUMERATION = /[([]\s*\d[\d\s,–-]*[)\]]/;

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
 * Returns whether a text looks like a crossword clue: three words, or one beside a gap such as `___` or a length such
 * as `(3)`. Single letters do not count, as tiles may be typed with spaces between them.
 * @param {string} text
 */
export function isClue(text) {
  const words = text.slice(0, MAX_TEXT_LENGTH).match(/\p{L}{2,}/gu) ?? [];
  const hasGap = /(^|\s)_{2,}(\s|$)/.test(text);
  if (words.length && ENUMERATION.test(text.slice(0, MAX_TEXT_LENGTH))) return true;
  return words.length >= (hasGap ? 1 : 3) && /\s/.test(text.trim());
}

/** Returns whether a text is two words or more, and nothing else. @param {string} text */
export const isSeveralWords = (text) =>
  text.length < MAX_TEXT_LENGTH && /^[\p{L}\p{M}\s.'’-]+$/u.test(text) && /\p{L}{2}\S*\s.*\p{L}{2}/u.test(text);

/** Returns an offer to take a text to Crossword as its clue. @param {string} clue @param {string} [pattern] */
export const asClue = (clue, pattern = "") =>
  offer("Take this to Crossword, as a clue", "crossword", { clue, pattern });

/** Returns an offer to take a text to Wordle, or undefined if it has no guess with marks. @param {string} text */
export function asGuesses(text) {
  const guesses = guessesIn(text.slice(0, MAX_TEXT_LENGTH), WORDLE_SIZE).filter(({ marks }) => marks);
  return guesses.length ? offer("Take this to Wordle", "wordle", { guesses: written(guesses) }) : undefined;
}

/** Returns an offer to search for a pattern in Crossword. @param {string} pattern @param {string} [clue] */
export const asPattern = (pattern, clue = "") =>
  offer("Search it as a crossword pattern", "crossword", { pattern: pattern.trim(), clue });

/** Returns an offer to search some letters in Words. @param {string} letters */
export const asRack = (letters) => offer("Find the words in these tiles, in Words", "words", { letters });
