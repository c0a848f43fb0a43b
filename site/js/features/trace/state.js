// The letter grid form's state, and the pure functions that change it. Squares are numbered from 0, row by row.

import { readCount, readFields, writeFields } from "../../ui/link-fields.js";

/**
 * @import { Preferences } from "../../ui/link-fields.js"
 * @typedef {object} TraceState
 * @property {typeof DEFAULTS} fields `grid` is as it was typed
 * @property {number[]} used the squares that have been set aside
 * @property {string} chosen the word whose path is drawn, or "" for the first
 * @property {number} rows how many words are on show
 * @property {string} hint as ui/hint-steps.js has it
 */

const DEFAULTS = { grid: "", shortest: "3", spanning: false, hints: false, offensive: false };
export const MENUS = { shortest: Object.fromEntries([3, 4, 5, 6].map((size) => [size, `${size}+ letters`])) };
const FIRST_ROWS = 30;
/** The most that a link may ask for, so that none can flood the page. */
const MOST_ROWS = 7680;
const MOST_SQUARES = 100;

/** Returns the state that a link describes. @param {URLSearchParams} link @returns {TraceState} */
export const fromLink = (link) => ({
  fields: readFields(DEFAULTS, link, MENUS),
  used: [...new Set(link.get("used")?.match(/\d+/g)?.map(Number))].filter((square) => square < MOST_SQUARES),
  chosen: link.get("chosen") ?? "",
  rows: readCount(link.get("rows"), FIRST_ROWS, MOST_ROWS),
  hint: link.get("hint") ?? "",
});

/** Returns the puzzle as a link. @param {TraceState} state */
export const toLink = ({ fields }) => writeFields(DEFAULTS, fields);

/** Returns what else outlasts a reload: how far the visitor has got. @param {TraceState} state */
export const progressOf = ({ used, chosen, rows, hint }) => ({
  used: used.join("."),
  chosen,
  rows: rows > FIRST_ROWS ? String(rows) : "",
  hint,
});

/**
 * Returns the state with the visitor's preferences in its fields.
 * @param {TraceState} state @param {Preferences} preferences @returns {TraceState}
 */
export const preferred = (state, preferences) => ({ ...state, fields: readFields(state.fields, preferences) });

/** Returns whether one text could be the other with a slip put right. @param {string} one @param {string} other */
function isMended(one, other) {
  const [before, after] = [one, other].map((text) => text.toLowerCase().replace(/\s/g, ""));
  return before.length === after.length && [...before].filter((letter, at) => letter !== after[at]).length <= 1;
}

/**
 * Returns the state with some fields changed. The squares that were set aside come back if the grid is another.
 * @param {TraceState} state @param {Partial<typeof DEFAULTS>} fields @returns {TraceState}
 */
export function edited(state, fields) {
  const [before, after] = [state.fields.grid, fields.grid ?? state.fields.grid];
  // Mending a letter takes two keys, and the grid is one short between them.
  const isSameGrid = isMended(before, after) || (Math.abs(before.length - after.length) === 1 && after.trim() !== "");
  return {
    ...state,
    fields: { ...state.fields, ...fields },
    used: isSameGrid ? state.used : [],
    chosen: "",
    rows: FIRST_ROWS,
  };
}

/** Returns the grid on one line, or "". @param {TraceState} state */
export const describe = ({ fields }) => fields.grid.trim().replace(/\s+/g, " ");

/** Returns the link that Clear goes to: no grid, for the same game. @param {TraceState} state */
export const cleared = ({ fields }) =>
  `#view=trace&grid=${fields.shortest === DEFAULTS.shortest ? "" : `&shortest=${fields.shortest}`}`;

/**
 * Returns the state with some squares set aside, or brought back.
 * @param {TraceState} state @param {number[]} squares @param {boolean} areUsed @returns {TraceState}
 */
export function withUsed(state, squares, areUsed) {
  const others = state.used.filter((square) => !squares.includes(square));
  return { ...state, used: areUsed ? [...others, ...squares] : others, chosen: "" };
}

/** Returns the state after Show more, which makes the list four times as long. @param {TraceState} state @returns {TraceState} */
export const moreAsked = (state) => ({ ...state, rows: 4 * state.rows });
