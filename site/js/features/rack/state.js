// The rack's state, and the pure functions that change it. This is the view's `Model`, which ui/view.js describes.

import { guessesAsked, guessRemoved, readGuesses } from "../../ui/guess-text.js";
import { readCount, readFields, writeFields } from "../../ui/link-fields.js";

/**
 * @import { Found } from "../../engine/replies.js"
 * @import { Preferences } from "../../ui/link-fields.js"
 * @typedef {typeof DEFAULTS} Search its fields are named as the solver's are
 * @typedef {object} RackState
 * @property {Search} search
 * @property {Record<number, number>} rows by length, how many rows a column has been opened to
 * @property {boolean} unfolded whether the filters are on show, and on a phone the other options too
 * @property {string[]} touched the fields that have been set since they were last folded or unfolded,
 *   which a phone keeps in sight even once they are unset
 * @property {boolean} showsTools whether a phone has Check a word and the exports unfolded
 * @property {string} note what came of copying or saving the words
 * @typedef {{field: string, label: string, marks?: string, without: Partial<Search>}} Chip a filter in use
 */

/** The solver's filters that take one field each, with that field's placeholder. All else about them follows from this. */
export const FILTERS = {
  starts: "re…",
  ends: "…ing",
  contains: "…q?i…",
  has: "all of",
  lacks: "any of",
  length: "any",
  min_length: "any",
};
const FILTER_NAMES = /** @type {(keyof typeof FILTERS)[]} */ (Object.keys(FILTERS));

export const DEFAULTS = {
  letters: "",
  board: "",
  regex: "",
  .../** @type {typeof FILTERS} */ (Object.fromEntries(FILTER_NAMES.map((name) => [name, ""]))),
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
  sort: { score: "By score", alpha: "A to Z", common: "Commonest", odds: "Likeliest draw" },
};
const TEXT_FILTERS = /** @type {const} */ ([...FILTER_NAMES, "meaning"]);
const SWITCH_CHIPS = /** @type {const} */ ([
  ["repeat", "tiles repeat"],
  ["names", "with names"],
  ["hooks", "with hooks"],
]);
// Fills whole lines whether a phone sets the words two, three or four abreast.
const MORE_ROWS = 48;
const MOST_ROWS_KEPT = 2000;

/** Returns the state that a link gives. Its `rows` is written as `7-68.8-20`. @param {URLSearchParams} link @returns {RackState} */
export function fromLink(link) {
  const search = readFields(DEFAULTS, link, MENUS);
  // As the command has it too: a key for each guess.
  search.guesses = [...link.getAll("guesses"), ...link.getAll("guess")].join(",");
  const opened = [...(link.get("rows") ?? "").matchAll(/(\d\d?)-(\d+)/g)];
  const rows = Object.fromEntries(opened.map(([, length, count]) => [length, readCount(count, 1, MOST_ROWS_KEPT)]));
  return { search, rows, unfolded: link.get("panel") === "1", touched: [], showsTools: false, note: "" };
}

/** Returns the keys that a link has for a search. @param {Search} search */
export const searchToLink = (search) => writeFields(DEFAULTS, search);

/** @param {RackState} state */
export const toLink = ({ search }) => searchToLink(search);

/** @param {RackState} state */
export const progressOf = ({ unfolded, rows }) => ({
  panel: unfolded ? "1" : "",
  rows: Object.entries(rows)
    .map((opened) => opened.join("-"))
    .join("."),
});

/** Returns a search with the visitor's preferences applied. @param {Search} search @param {Preferences} preferences */
export const searchWith = (search, preferences) => readFields(search, preferences, MENUS);

/** @param {RackState} state @param {Preferences} preferences @returns {RackState} */
export const preferred = (state, preferences) => ({ ...state, search: searchWith(state.search, preferences) });

/** @param {RackState} state */
export const describe = ({ search }) => describeSearch(search);

/** Returns a search in a few words, or "" if it is empty. @param {Search} search */
export function describeSearch(search) {
  const filters = chips(search).filter(({ field }) => typeof Reflect.get(DEFAULTS, field) === "string");
  return [search.letters, search.board, search.regex, ...filters.map(({ label }) => label)].join(" ").trim();
}

/** Returns a typed count as a number, or null for none. Anything else goes as it is, for the solver to refuse. @param {string} text */
const asCount = (text) => (/^-?\d+$/.test(text.trim()) ? Number(text) : text.trim() || null);

/** @param {Search} search @returns {object} the solver's options */
export function options(search) {
  const [length, min_length] = [search.length, search.min_length].map(asCount);
  return { ...search, length, min_length, guesses: guessesAsked(search.guesses) };
}

/** Whether any field that picks out words is filled in. @param {Search} search */
export function asksSomething(search) {
  const texts = [search.letters, search.board, ...TEXT_FILTERS.map((field) => search[field])];
  return Boolean(search.regex || texts.join("").trim() || guessesAsked(search.guesses).length);
}

/** Returns a chip for each filter that is in use. @param {Search} search @returns {Chip[]} */
export function chips(search) {
  const guesses = readGuesses(search.guesses).map(({ word, marks }, row) => {
    return { field: "guesses", label: word, marks, without: { guesses: guessRemoved(search.guesses, row) } };
  });
  const texts = TEXT_FILTERS.filter((field) => search[field].trim());
  const switches = SWITCH_CHIPS.filter(([field]) => search[field]);
  return [
    ...guesses.filter(({ label }) => label),
    ...texts.map((field) => ({
      field,
      label: `${field === "min_length" ? "at least" : field} ${search[field].trim()}`,
      without: { [field]: "" },
    })),
    ...switches.map(([field, label]) => ({ field, label, without: { [field]: false } })),
  ];
}

/** @param {RackState} state @param {Partial<Search>} fields @returns {RackState} */
export function edited(state, fields) {
  const touched = [...new Set([...state.touched, ...Object.keys(fields)])];
  return { ...state, search: { ...state.search, ...fields }, rows: {}, touched, note: "" };
}

/**
 * Returns the state once the visitor has taken a suggestion.
 * @param {RackState} state
 * @param {Record<string, unknown>} change the solver's advice, in which a filter is dropped as null or []
 */
export function advised(state, change) {
  const fields = Object.entries(change).map(([name, value]) => [name, typeof value === "object" ? "" : value]);
  return edited(state, Object.fromEntries(fields));
}

/**
 * Returns the state with its filters unfolded if one of them is at fault, so that the message is seen.
 * @param {RackState} state @param {Pick<Found, "error">} reply @returns {RackState}
 */
export function withReply(state, { error }) {
  const isInPanel = [...TEXT_FILTERS, "guesses"].includes(error?.field ?? "");
  return isInPanel ? { ...state, unfolded: true } : state;
}

/**
 * Returns the state with a column opened further. It is by more each time, so that the end of a long column is a few presses away.
 * @param {RackState} state @param {number} length @param {number} shown @returns {RackState}
 */
export function moreAsked(state, length, shown) {
  const rows = state.rows[length] ?? shown;
  return { ...state, rows: { ...state.rows, [length]: rows + MORE_ROWS * Math.ceil(rows / MORE_ROWS) } };
}

/** @param {RackState} state @returns {RackState} */
export const foldToggled = (state) => ({ ...state, unfolded: !state.unfolded, touched: [] });

/** @param {RackState} state @returns {RackState} */
export const toolsToggled = (state) => ({ ...state, showsTools: !state.showsTools });

/** Returns the state with what came of Copy or Save CSV. @param {RackState} state @param {string} note @returns {RackState} */
export const noted = (state, note) => ({ ...state, note });
