// Reads and writes Wordle guesses as text: as a link has them, such as `crane:xyxxy,slate:xxgxg`, or as the squares
// that the game shares. A guess's marks are its colours, a letter each: x for grey, y for yellow and g for green.

import { tilesIn } from "./tile-text.js";

/** @typedef {{word: string, marks: string}} Guess */

/** Each mark's colour, in the order that a tap goes through them. */
export const MARKS = { x: "grey", y: "yellow", g: "green" };
/** The other ways to write them that the solver takes, which must be drawn before it has started. */
export const OTHER_MARKS = { x: "b-.⬛⬜", y: "🟨🟦", g: "🟩🟧" };
/** Stands for all the marks of a guess that has yet to be given its colours. Only the Wordle view has such guesses. */
export const UNCOLOURED = "?";
/** Slack and Discord copy a square as its name. */
const SQUARE_NAME = /:(?:large_)?(green|orange|yellow|blue|black|white)_(?:large_)?square:/g;
/** @type {Record<string, string>} */
const NAMED_SQUARES = { green: "🟩", orange: "🟧", yellow: "🟨", blue: "🟦", black: "⬛", white: "⬜" };
/** With fewer letters than this, a guess that has no colours is taken to be half typed. */
const SHORTEST_GAME = 4;
const SHARED_SQUARES = /(\p{L}*)[ :]*((?:[⬛⬜🟨🟦🟩🟧]\uFE0F?)+)/gu;
const WRITTEN_GUESS = /([\p{L}[\]]+):([gyxb.-]*)(?![^\s,])/giu;

/** Returns marks as x, y and g, however they were written. An unknown sign is kept. @param {string} text */
function readMarks(text) {
  const signs = [...text.toLowerCase().replaceAll("\uFE0F", "")];
  return signs
    .map((sign) => Object.entries(OTHER_MARKS).find(([, others]) => others.includes(sign))?.[0] ?? sign)
    .join("");
}

/**
 * Returns the guesses of a link, with their marks neither padded nor cut.
 * @param {string} text @returns {Guess[]} each with as many marks as it was given
 */
export function readRows(text) {
  const guesses = text.split(",").map((guess) => guess.replace(/\s/g, "").split(":"));
  return guesses.map(([word, marks = ""]) => ({ word, marks: readMarks(marks) }));
}

/**
 * Returns a guess with one mark for each letter. A letter that has none yet is grey.
 * @param {Guess} guess @returns {Guess}
 */
export function marked({ word, marks }) {
  const { length } = tilesIn(word);
  return { word, marks: marks.padEnd(length, "x").slice(0, length) };
}

/** Returns the guesses of a link, with one mark for each letter. @param {string} text */
export const readGuesses = (text) => readRows(text).map(marked);

/** Returns guesses as a link has them. An emptied row keeps its place while rows follow it. @param {Guess[]} guesses */
export function written(guesses) {
  return guesses
    .map(({ word, marks }) => (word || isColoured(marks) ? `${word}:${marks}` : ""))
    .join(",")
    .replace(/,+$/, "");
}

/** Returns whether any mark is yellow or green. @param {string} marks */
export const isColoured = (marks) => /[^x?]/.test(marks);

/**
 * Returns the guesses that typed or pasted text has, as squares or as `word:marks`. Shared squares come with no words
 * and may have lost their line breaks, so a run of them is cut into rows of `size`.
 * @param {string} text @param {number} size @returns {Guess[]}
 */
export function guessesIn(text, size) {
  const withSquares = text.replace(SQUARE_NAME, (_, colour) => NAMED_SQUARES[colour]);
  const shared = [...withSquares.matchAll(SHARED_SQUARES)].flatMap(([, word, squares]) => {
    const marks = readMarks(squares);
    const rows = word || marks.length % size ? [marks] : (marks.match(new RegExp(`.{${size}}`, "g")) ?? []);
    return rows.map((row) => ({ word, marks: row }));
  });
  return shared.length
    ? shared
    : [...text.matchAll(WRITTEN_GUESS)].map(([, word, marks]) => ({ word, marks: readMarks(marks) }));
}

/** Returns a link's guesses without the one in a row, counted from 0. @param {string} text @param {number} row */
export const guessRemoved = (text, row) => written(readGuesses(text).filter((_, other) => other !== row));

/**
 * Returns the guesses of a link, without any that was still being typed when the link was made.
 * @param {string} text
 */
export function guessesAsked(text) {
  const guesses = readGuesses(text).filter(({ word }) => word);
  const fullLength = Math.max(SHORTEST_GAME, ...guesses.map(({ marks }) => marks.length));
  return guesses.filter(({ marks }) => marks.length >= fullLength || isColoured(marks));
}

/** Returns the name of a mark's colour, or "unknown". @param {string} mark */
export const colourOf = (mark) => Reflect.get(MARKS, mark) ?? "unknown";
