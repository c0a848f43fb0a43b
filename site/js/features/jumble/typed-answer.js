// Spreads a Jumble's final answer over its squares, when it is typed as it is written: with its spaces, its punctuation
// and any words that the paper prints.

import { tilesIn } from "../../ui/tile-text.js";
import { lettersIn } from "./clue-state.js";
import { squaresOf } from "./known-letters.js";

/** @import { Outline } from "./known-letters.js" */

/**
 * Returns whether a key takes a square. A letter does, and so does a mark that leaves the square open.
 * @param {string} key
 */
const takesSquare = (key) => lettersIn(key).length > 0 || /[?_.]/.test(key);

/**
 * Returns how many of the first keys spell a printed word, or 0 if they do not.
 * @param {string[]} keys @param {string} printed @returns {number}
 */
function keysSpelling(keys, printed) {
  const wanted = lettersIn(printed).join("");
  return keys.findIndex((_, last) => wanted && lettersIn(keys.slice(0, last + 1).join("")).join("") === wanted) + 1;
}

/**
 * Returns the letters that a text puts in the squares. Spaces and hyphens take no square, nor does a word that the
 * paper prints.
 * @param {Outline} outline
 * @param {number} first the square that the typing began in
 * @param {string} text
 * @returns {string[]} a letter or "" for that square and those after it
 */
export function typedInto(outline, first, text) {
  const keys = tilesIn(text.normalize());
  const room = squaresOf(outline).length - first;
  /** @type {string[]} */
  const letters = [];
  // Where the parts so far end, counted from the first square that was typed in.
  let end = -first;
  for (const part of outline) {
    const isReached = end === letters.length;
    // After a word, a full stop is only that.
    while (isReached && keys.length && (!takesSquare(keys[0]) || (keys[0] === "." && letters.length))) keys.shift();
    if (typeof part === "number") {
      end += part;
      while (keys.length && letters.length < end) {
        const key = keys.shift() ?? "";
        if (takesSquare(key)) letters.push(lettersIn(key)[0] ?? "");
      }
    } else if (isReached) {
      // The next word may begin with the same letters, as THEORY does after THE. A space tells, or too many letters.
      const count = keysSpelling(keys, part);
      const isParted = count < keys.length && !takesSquare(keys[count]);
      const hasTooMany = keys.filter(takesSquare).length > room - letters.length;
      if (isParted || hasTooMany) keys.splice(0, count);
    }
  }
  return letters;
}
