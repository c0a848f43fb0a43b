// The Words view's state.

import { readFields, writeFields } from "./fields.js";

/**
 * @import { Preferences } from "./fields.js"
 * @typedef {typeof DEFAULTS} Search its fields are named as the solver's are
 * @typedef {object} WordsState
 * @property {Search} search
 * @property {Record<number, number>} rows by length, how many rows a column has been opened to
 * @property {boolean} unfolded whether a phone shows the options that are not in use
 * @property {string} note what came of copying or saving the words
 */

export const DEFAULTS = {
  letters: "",
  board: "",
  regex: "",
  exact: false,
  everyday: false,
  tiles: "scrabble",
  sort: "score",
};
export const MENUS = {
  tiles: { scrabble: "Scrabble", wwf: "Words With Friends" },
  sort: { score: "By score", alpha: "A to Z", common: "Commonest" },
};
// Fills whole lines whether a phone sets the words two, three or four abreast.
const MORE_ROWS = 48;

/** @param {URLSearchParams} link @param {Preferences} preferences @returns {WordsState} */
export function fromLink(link, preferences) {
  return { search: readFields(DEFAULTS, link, preferences, MENUS), rows: {}, unfolded: false, note: "" };
}

/** @param {WordsState} state @param {Preferences} preferences */
export const toLink = (state, preferences) => writeFields(DEFAULTS, state.search, preferences);

/** @param {WordsState} state @param {Partial<Search>} fields @returns {WordsState} */
export const edited = (state, fields) => ({ ...state, search: { ...state.search, ...fields }, rows: {}, note: "" });

/**
 * More each time, so that the end of a long column is a few presses away.
 * @param {WordsState} state @param {number} length @param {number} shown @returns {WordsState}
 */
export function moreAsked(state, length, shown) {
  const rows = state.rows[length] ?? shown;
  return { ...state, rows: { ...state.rows, [length]: rows + MORE_ROWS * Math.ceil(rows / MORE_ROWS) } };
}

/** @param {WordsState} state @returns {WordsState} */
export const foldToggled = (state) => ({ ...state, unfolded: !state.unfolded });

/** @param {WordsState} state @param {string} note @returns {WordsState} */
export const noted = (state, note) => ({ ...state, note });
