// The Wordle form's state.

import { guessesIn, isColoured, MARKS, marked, readRows, written } from "../../ui/guess-text.js";
import { readCount, readFields, writeFields } from "../../ui/link-fields.js";
import { asPattern, isPattern } from "../../ui/offers.js";
import { tilesIn } from "../../ui/tile-text.js";

/**
 * @import { Preferences } from "../../ui/link-fields.js"
 * @import { Guess } from "../../ui/guess-text.js"
 * @typedef {object} WordleState
 * @property {typeof DEFAULTS} fields
 * @property {number} rows how many answers are on show
 * @property {{row: number, word: string, isFresh: boolean} | null} mending the row that is being typed in; the word that
 *   its colours were given to, if they were to any; and whether the visitor has yet to give it any
 */

const DEFAULTS = { guesses: "", hard: false, length: "5", nudge: false, offensive: false };
export const MENUS = {
  length: Object.fromEntries([3, 4, 5, 6, 7, 8, 9, 10, 11].map((size) => [size, `${size} letters`])),
};
const [FIRST_ROWS, MOST_ROWS] = [10, 2560];
const NO_GUESS = { word: "", marks: "" };

/** @param {URLSearchParams} link @returns {WordleState} */
export function fromLink(link) {
  return {
    fields: readFields(DEFAULTS, link, MENUS),
    rows: readCount(link.get("rows"), FIRST_ROWS, MOST_ROWS),
    mending: null,
  };
}

/** @param {WordleState} state */
export const toLink = ({ fields }) => writeFields(DEFAULTS, fields);

/** @param {WordleState} state */
export const progressOf = ({ rows }) => ({ rows: rows > FIRST_ROWS ? String(rows) : "" });

/** @param {WordleState} state @param {Preferences} preferences @returns {WordleState} */
export const preferred = (state, preferences) => ({ ...state, fields: readFields(state.fields, preferences) });

/** @param {WordleState} state @param {Partial<typeof DEFAULTS>} fields @returns {WordleState} */
export const edited = (state, fields) => ({ fields: { ...state.fields, ...fields }, rows: FIRST_ROWS, mending: null });

/** @param {WordleState} state */
export const guessesOf = ({ fields }) => (fields.guesses ? readRows(fields.guesses) : []);

/** @param {WordleState} state */
export const describe = (state) =>
  guessesOf(state)
    .map(({ word }) => word || "…")
    .join(" ");

/** @param {WordleState} state @returns {WordleState} */
export const moreAsked = (state) => ({ ...state, rows: 4 * state.rows });

/** The next game is played the same way. @param {WordleState} state */
export const cleared = (state) => `#view=wordle&guesses=&${toLink(edited(state, { guesses: "" }))}`.replace(/&$/, "");

/** The menu's, unless the first guess shows that the game is of another size. @param {WordleState} state */
export function sizeOf(state) {
  const [{ word, marks } = NO_GUESS] = guessesOf(state);
  const typed = tilesIn(word).length;
  return Math.max(typed, isColoured(marks) ? marks.length : Number(state.fields.length));
}

/**
 * Each with its row. One that is too short is still being typed, and would empty the results at every key.
 * @param {WordleState} state
 */
export function guessesAsked(state) {
  const guesses = guessesOf(state).map((guess, row) => ({ ...marked(guess), row }));
  return guesses.filter(({ marks }) => marks.length >= sizeOf(state));
}

/** What to say of rows that do not count, unless they are being typed. @param {WordleState} state */
export function leftOut(state) {
  const asked = guessesAsked(state).map(({ row }) => row);
  const short = guessesOf(state).filter(
    ({ word, marks }, row) => (word || marks) && !asked.includes(row) && !(word && row === state.mending?.row),
  );
  if (!short.length) return "";
  const { word } = short[0];
  return word
    ? `${word.toUpperCase()} is left out, as it is shorter than ${sizeOf(state)} letters.`
    : "Type the word of each coloured row.";
}

/** @param {WordleState} state @param {number} row @param {Guess[]} guesses from that row on */
function withRows(state, row, guesses) {
  const all = guessesOf(state);
  while (all.length < row) all.push(NO_GUESS);
  all.splice(row, guesses.length, ...guesses);
  return edited(state, { guesses: written(all) });
}

/** Whether it is on the way to the same word with a slip put right. @param {string} before @param {string} typed */
function isMending(before, typed) {
  const [old, now] = [before, typed].map((word) => tilesIn(word.toLowerCase()));
  if (String(old.toSorted()) === String(now.toSorted()) && old.filter((tile, at) => tile !== now[at]).length <= 2)
    return true;
  /** @param {string[]} one @param {string[]} other */
  const shared = (one, other) => [...one, ""].findIndex((tile, at) => tile !== other[at]);
  return now.length > 0 && shared(now, old) + shared(now.toReversed(), old.toReversed()) >= now.length - 1;
}

/** Pasted rows start from the first if there are several, and keep any words that are there. @param {WordleState} state @param {number} row @param {Guess[]} pasted */
function withPasted(state, row, pasted) {
  const [first, before] = [pasted.length > 1 ? 0 : row, guessesOf(state)];
  const guesses = pasted.map(({ word, marks }, at) => ({ word: word || (before[first + at]?.word ?? ""), marks }));
  return withRows(state, first, guesses);
}

/** A letter that an earlier guess showed green in its place is green again. @param {WordleState} state @param {number} row @param {string} word */
function withFresh(state, row, word) {
  const earlier = guessesOf(state)
    .slice(0, row)
    .map((guess) => ({ ...guess, tiles: tilesIn(guess.word.toLowerCase()) }));
  const greens = tilesIn(word.toLowerCase()).map((tile, at) =>
    earlier.some(({ tiles, marks }) => tiles[at] === tile && marks[at] === "g"),
  );
  const marks = greens.map((isGreen) => (isGreen ? "g" : "x")).join("");
  return { ...withRows(state, row, [{ word, marks }]), mending: { row, word: "", isFresh: true } };
}

/**
 * A mended word keeps its colours, and a new one loses them.
 * @param {WordleState} state @param {number} row @param {string} text a word, or guesses with their marks
 * @returns {WordleState}
 */
export function typedIn(state, row, text) {
  const pasted = guessesIn(text, Number(state.fields.length)).filter(({ marks }) => marks);
  if (pasted.length) return withPasted(state, row, pasted);
  const [was, word] = [guessesOf(state)[row] ?? NO_GUESS, text.replace(/[\s,:]/g, "")];
  const hasColours = isColoured(was.marks);
  const mending =
    state.mending?.row === row ? state.mending : { row, word: hasColours ? was.word : "", isFresh: !hasColours };
  const isTypedOver = tilesIn(word).length === 1 && tilesIn(was.word).length > 2;
  if (mending.isFresh || (mending.word && (isTypedOver || !isMending(mending.word, word))))
    return withFresh(state, row, word);
  return { ...withRows(state, row, [{ word, marks: was.marks }]), mending };
}

/** @param {WordleState} state @param {number} row @param {number} place */
export function markTapped(state, row, place) {
  const { word, marks } = guessesOf(state)[row] ?? NO_GUESS;
  const [order, each] = [Object.keys(MARKS), [...marks.padEnd(Math.max(place + 1, tilesIn(word).length), "x")]];
  each[place] = order[(order.indexOf(each[place]) + 1) % order.length];
  return withRows(state, row, [{ word, marks: each.join("") }]);
}

/** It goes in the first row that does not count yet. @param {WordleState} state @param {string} word */
export function guessTaken(state, word) {
  const asked = guessesAsked(state);
  const row = [...asked, undefined].findIndex((guess, place) => guess?.row !== place);
  const { word: typed, marks } = guessesOf(state)[row] ?? NO_GUESS;
  return marks && !typed ? withRows(state, row, [marked({ word, marks })]) : withFresh(state, row, word);
}

/** @param {WordleState} state */
export function offerFor(state) {
  const pattern = guessesOf(state).find(({ word }) => isPattern(word));
  return pattern && asPattern(pattern.word);
}
