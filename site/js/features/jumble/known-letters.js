// The known letters of a Jumble's final answer: a pattern for each word, such as `r?m`, cut after its last letter.
// A letter whose square the shape no longer has is kept, as the shape may be only half retyped.

import { tilesIn } from "../../ui/tile-text.js";
import { lettersIn } from "./clue-state.js";

/**
 * @typedef {{word: number, place: number}} Square both from 0
 * @typedef {(number | string)[]} Outline the solver's reading of a shape: word lengths, and printed words
 */

/** In a pattern, a square whose letter is not known. */
const OPEN = "?";

/**
 * Returns patterns without the open squares at the end of each, or the empty ones at the end of all.
 * @param {string[]} patterns
 */
function trimmed(patterns) {
  const cut = patterns.map((pattern) => pattern.replace(/\?+$/, ""));
  return cut.slice(0, cut.findLastIndex(Boolean) + 1);
}

/** Returns the lengths of the words to find. @param {Outline} outline */
export const lengthsOf = (outline) => outline.filter((part) => typeof part === "number");

/**
 * Returns the squares of the words to find.
 * @param {Outline} outline @returns {Square[]} in the order that they are read
 */
export function squaresOf(outline) {
  return lengthsOf(outline).flatMap((length, word) => Array.from({ length }, (_, place) => ({ word, place })));
}

/**
 * Returns the known letters in a text. Anything but a letter is an open square.
 * @param {string} text as a link has it
 */
export function readKnown(text) {
  const patterns = text.split(",").map((pattern) =>
    tilesIn(pattern)
      .map((char) => lettersIn(char)[0] ?? OPEN)
      .join(""),
  );
  return trimmed(patterns);
}

/** Returns a square's letter, or "" if it is open. @param {string[]} known @param {Square} square */
export function letterAt(known, { word, place }) {
  const letter = tilesIn(known[word] ?? "")[place] ?? OPEN;
  return letter === OPEN ? "" : letter;
}

/**
 * Returns the known letters with one square changed.
 * @param {string[]} known @param {Square} square @param {string} letter or "" to open the square
 */
export function withLetter(known, { word, place }, letter) {
  const old = tilesIn(known[word] ?? "");
  const letters = Array.from({ length: Math.max(old.length, place + 1) }, (_, at) => old[at] ?? OPEN);
  letters[place] = letter || OPEN;
  const patterns = Array.from({ length: Math.max(known.length, word + 1) }, (_, at) => known[at] ?? "");
  patterns[word] = letters.join("");
  return trimmed(patterns);
}

/**
 * Returns only the known letters that have a square in this outline.
 * @param {string[]} known @param {Outline} outline
 */
export function within(known, outline) {
  return trimmed(
    lengthsOf(outline).map((length, word) =>
      tilesIn(known[word] ?? "")
        .slice(0, length)
        .join(""),
    ),
  );
}

/**
 * Returns the known letters with some of their squares opened again.
 * @param {string[]} known @param {string[]} taken letters to take out, where they are still the same
 */
export function without(known, taken) {
  const open = (/** @type {string} */ pattern, /** @type {number} */ word) =>
    tilesIn(pattern)
      .map((letter, place) => (letter === letterAt(taken, { word, place }) ? OPEN : letter))
      .join("");
  return trimmed(known.map(open));
}
