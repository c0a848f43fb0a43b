// The Words view's state.

import { readFields, writeFields } from "./fields.js";
import { guessesAsked, guessRemoved, readGuesses } from "./guesses.js";

/**
 * @import { Found } from "../engine/replies.js"
 * @import { Preferences } from "./fields.js"
 * @typedef {typeof DEFAULTS} Search its fields are named as the solver's are
 * @typedef {object} WordsState
 * @property {Search} search
 * @property {Record<number, number>} rows by length, how many rows a column has been opened to
 * @property {boolean} unfolded whether the filters are on show, and on a phone the other options too
 * @property {string} note what came of copying or saving the words
 * @typedef {{field: string, label: string, marks?: string, without: Partial<Search>}} Chip a filter in use
 */

export const DEFAULTS = {
  letters: "",
  board: "",
  regex: "",
  starts: "",
  ends: "",
  contains: "",
  length: "",
  has: "",
  lacks: "",
  guesses: "",
  meaning: "",
  repeat: false,
  names: false,
  hooks: false,
  offensive: false,
  exact: false,
  everyday: false,
  tiles: "scrabble",
  sort: "score",
};
export const MENUS = {
  tiles: { scrabble: "Scrabble", wwf: "Words With Friends" },
  sort: { score: "By score", alpha: "A to Z", common: "Commonest", odds: "Likeliest draw" },
};
const TEXT_FILTERS = /** @type {const} */ (["starts", "ends", "contains", "length", "has", "lacks", "meaning"]);
const SWITCH_CHIPS = /** @type {const} */ ([
  ["repeat", "tiles repeat"],
  ["names", "with names"],
  ["hooks", "with hooks"],
]);
// Fills whole lines whether a phone sets the words two, three or four abreast.
const MORE_ROWS = 48;

/** @param {URLSearchParams} link @param {Preferences} preferences @returns {WordsState} */
export function fromLink(link, preferences) {
  const search = readFields(DEFAULTS, link, preferences, MENUS);
  // As the command has it too: a key for each guess.
  search.guesses = [...link.getAll("guesses"), ...link.getAll("guess")].join(",");
  return { search, rows: {}, unfolded: link.get("panel") === "1", note: "" };
}

/** @param {WordsState} state @param {Preferences} preferences */
export function toLink({ search, unfolded }, preferences) {
  const link = writeFields(DEFAULTS, search, preferences);
  if (unfolded) link.set("panel", "1");
  return link;
}

/** @param {Search} search @returns {object} the solver's options */
export function options(search) {
  const length = search.length.trim();
  // What is no number goes as it is, for the solver to refuse.
  const asNumber = /^-?\d+$/.test(length) ? Number(length) : length || null;
  return { ...search, length: asNumber, guesses: guessesAsked(search.guesses) };
}

/** @param {Search} search */
export function asksSomething(search) {
  const texts = [search.letters, search.board, ...TEXT_FILTERS.map((field) => search[field])];
  return Boolean(search.regex || texts.join("").trim() || guessesAsked(search.guesses).length);
}

/** @param {Search} search @returns {Chip[]} */
export function chips(search) {
  const guesses = readGuesses(search.guesses).map(({ word, marks }, row) => {
    return { field: "guesses", label: word, marks, without: { guesses: guessRemoved(search.guesses, row) } };
  });
  const texts = TEXT_FILTERS.filter((field) => search[field].trim());
  const switches = SWITCH_CHIPS.filter(([field]) => search[field]);
  return [
    ...guesses.filter(({ label }) => label),
    ...texts.map((field) => ({ field, label: `${field} ${search[field].trim()}`, without: { [field]: "" } })),
    ...switches.map(([field, label]) => ({ field, label, without: { [field]: false } })),
  ];
}

/** @param {WordsState} state @param {Partial<Search>} fields @returns {WordsState} */
export const edited = (state, fields) => ({ ...state, search: { ...state.search, ...fields }, rows: {}, note: "" });

/**
 * @param {WordsState} state
 * @param {Record<string, unknown>} change the solver's advice, in which a filter is dropped as null or []
 */
export function advised(state, change) {
  const fields = Object.entries(change).map(([name, value]) => [name, typeof value === "object" ? "" : value]);
  return edited(state, Object.fromEntries(fields));
}

/**
 * A message must not be folded away with its field.
 * @param {WordsState} state @param {Pick<Found, "error">} reply @returns {WordsState}
 */
export function heard(state, { error }) {
  const isInPanel = [...TEXT_FILTERS, "guesses"].includes(error?.field ?? "");
  return isInPanel ? { ...state, unfolded: true } : state;
}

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
