// Wordle guesses as they are written: in a link, as `crane:xyxxy,slate:xxgxg`, or as the squares that the game shares.

import { tilesIn } from "./tile-text.js";

/** @typedef {{word: string, marks: string}} Guess */

/** In the order that a tap goes through them. */
export const MARKS = { x: "grey", y: "yellow", g: "green" };
/** The other ways to write them that the solver takes, which must be drawn before it has started. */
export const OTHER_MARKS = { x: "b-.⬛⬜", y: "🟨🟦", g: "🟩🟧" };
const SHORTEST_GAME = 4;
const SHARED = /(\p{L}*)[ :]*((?:[⬛⬜🟨🟦🟩🟧]\uFE0F?)+)/gu;
const WRITTEN = /([\p{L}[\]]+):([gyxb.-]*)(?![^\s,])/giu;

/** @param {string} text */
function readMarks(text) {
  const signs = [...text.toLowerCase().replaceAll("\uFE0F", "")];
  return signs
    .map((sign) => Object.entries(OTHER_MARKS).find(([, others]) => others.includes(sign))?.[0] ?? sign)
    .join("");
}

/** @param {string} text @returns {Guess[]} each with as many marks as it was given */
export function readRows(text) {
  const guesses = text.split(",").map((guess) => guess.replace(/\s/g, "").split(":"));
  return guesses.map(([word, marks = ""]) => ({ word, marks: readMarks(marks) }));
}

/** With a mark for each letter. One that has none yet is grey. @param {Guess} guess @returns {Guess} */
export function marked({ word, marks }) {
  const { length } = tilesIn(word);
  return { word, marks: marks.padEnd(length, "x").slice(0, length) };
}

/** @param {string} text */
export const readGuesses = (text) => readRows(text).map(marked);

/** An emptied row keeps its place while rows follow it. @param {Guess[]} guesses */
export function written(guesses) {
  return guesses
    .map(({ word, marks }) => (word || isColoured(marks) ? `${word}:${marks}` : ""))
    .join(",")
    .replace(/,+$/, "");
}

/** @param {string} marks */
export const isColoured = (marks) => /[^x]/.test(marks);

/**
 * The guesses in some text, if it has their marks. Shared squares come with no words, and may have lost their lines.
 * @param {string} text @param {number} size @returns {Guess[]}
 */
export function guessesIn(text, size) {
  const shared = [...text.matchAll(SHARED)].flatMap(([, word, squares]) => {
    const marks = readMarks(squares);
    const rows = word || marks.length % size ? [marks] : (marks.match(new RegExp(`.{${size}}`, "g")) ?? []);
    return rows.map((row) => ({ word, marks: row }));
  });
  return shared.length
    ? shared
    : [...text.matchAll(WRITTEN)].map(([, word, marks]) => ({ word, marks: readMarks(marks) }));
}

/** @param {string} text @param {number} row */
export const guessRemoved = (text, row) => written(readGuesses(text).filter((_, other) => other !== row));

/**
 * Without one that was still being typed when the link was made.
 * @param {string} text
 */
export function guessesAsked(text) {
  const guesses = readGuesses(text).filter(({ word }) => word);
  const full = Math.max(SHORTEST_GAME, ...guesses.map(({ marks }) => marks.length));
  return guesses.filter(({ marks }) => marks.length >= full || isColoured(marks));
}

/** @param {string} mark */
export const colourOf = (mark) => Reflect.get(MARKS, mark) ?? "unknown";
