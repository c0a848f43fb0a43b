// Wordle guesses, kept as a link has them: `crane:xyxxy,slate:xxgxg`.

import { tilesIn } from "./tiles.js";

/** @typedef {{word: string, marks: string}} Guess */

/** In the order that a tap goes through them. */
export const MARKS = { x: "grey", y: "yellow", g: "green" };
const SHORTEST_GAME = 4;

/** A letter with no mark yet is grey. @param {string} word @param {string} marks @returns {Guess} */
function marked(word, marks) {
  const { length } = tilesIn(word);
  return { word, marks: marks.toLowerCase().padEnd(length, "x").slice(0, length) };
}

/** @param {string} text @returns {Guess[]} */
export function readGuesses(text) {
  const guesses = text.split(",").map((guess) => guess.replace(/\s/g, "").split(":"));
  return guesses.map(([word, marks = ""]) => marked(word, marks));
}

/** An emptied row keeps its place while rows follow it. @param {Guess[]} guesses */
function written(guesses) {
  return guesses
    .map(({ word, marks }) => word && `${word}:${marks}`)
    .join(",")
    .replace(/,+$/, "");
}

/** @param {string} text @param {number} row @param {string} typed a word, or a pasted guess with its marks */
export function guessTyped(text, row, typed) {
  const guesses = readGuesses(text);
  const [word, marks = guesses[row]?.marks ?? ""] = typed.replace(/[\s,]/g, "").split(":");
  while (guesses.length < row) guesses.push(marked("", ""));
  guesses[row] = marked(word, marks);
  return written(guesses);
}

/** @param {string} text @param {number} row @param {number} place */
export function markTapped(text, row, place) {
  const guesses = readGuesses(text);
  const [order, marks] = [Object.keys(MARKS), [...guesses[row].marks]];
  marks[place] = order[(order.indexOf(marks[place]) + 1) % order.length];
  guesses[row].marks = marks.join("");
  return written(guesses);
}

/** @param {string} text @param {number} row */
export const guessRemoved = (text, row) => written(readGuesses(text).filter((_, other) => other !== row));

/**
 * Without one that is still being typed, which would empty the results at every key.
 * @param {string} text
 */
export function guessesAsked(text) {
  const guesses = readGuesses(text).filter(({ word }) => word);
  const full = Math.max(SHORTEST_GAME, ...guesses.map(({ marks }) => marks.length));
  return guesses.filter(({ marks }) => marks.length >= full || /[^x]/.test(marks));
}
