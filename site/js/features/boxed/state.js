// The Letter Boxed form's state, and the pure functions that change it. The sides go clockwise from the top, and each is
// read from left to right or downwards.

import { readCount, readFields, writeFields } from "../../ui/link-fields.js";

/**
 * @import { Preferences } from "../../ui/link-fields.js"
 * @typedef {object} BoxedState
 * @property {typeof DEFAULTS} fields `sides` has commas between them
 * @property {boolean} revealed whether the solutions are on show
 * @property {number} chosen the place of the one that is drawn on the square
 * @property {number} rows how many are on show
 * @property {string} hint as ui/hint-steps.js has it
 */

const DEFAULTS = { sides: "", first: "", offensive: false };
export const SIDE_NAMES = ["Top", "Right", "Bottom", "Left"];
export const LETTERS_A_SIDE = 3;
const FIRST_ROWS = 10;
/** The most that a link may ask for, so that none can flood the page. */
const MOST_ROWS = 1280;

/** Returns the letters of a text, in lower case. @param {string} text */
export const lettersIn = (text) => text.normalize().toLowerCase().match(/\p{L}/gu) ?? [];

/** Returns the state that a link describes. @param {URLSearchParams} link @returns {BoxedState} */
export const fromLink = (link) => ({
  fields: readFields(DEFAULTS, link),
  revealed: link.get("revealed") === "1",
  chosen: readCount(link.get("chosen"), 0, MOST_ROWS),
  rows: readCount(link.get("rows"), FIRST_ROWS, MOST_ROWS),
  hint: link.get("hint") ?? "",
});

/** Returns the puzzle as a link. @param {BoxedState} state */
export const toLink = ({ fields }) => writeFields(DEFAULTS, fields);

/** Returns what else outlasts a reload: how much has been given away. @param {BoxedState} state */
export const progressOf = ({ revealed, chosen, rows, hint }) => ({
  revealed: revealed ? "1" : "",
  chosen: chosen ? String(chosen) : "",
  rows: rows > FIRST_ROWS ? String(rows) : "",
  hint,
});

/**
 * Returns the state with the visitor's preferences in its fields.
 * @param {BoxedState} state @param {Preferences} preferences @returns {BoxedState}
 */
export const preferred = (state, preferences) => ({ ...state, fields: readFields(state.fields, preferences) });

/**
 * Returns the state with some fields changed. Other sides hide the solutions again.
 * @param {BoxedState} state @param {Partial<typeof DEFAULTS>} fields @returns {BoxedState}
 */
export const edited = (state, fields) => ({
  ...state,
  fields: { ...state.fields, ...fields },
  revealed: state.revealed && !("sides" in fields),
  chosen: 0,
  rows: FIRST_ROWS,
});

/**
 * Returns the letters of each of the four sides. Any that a side has no room for go on to the next, so a link may have
 * all twelve in one run.
 * @param {BoxedState} state
 */
export function sidesOf({ fields }) {
  const given = fields.sides.split(",");
  /** @type {string[]} */
  let over = [];
  return SIDE_NAMES.map((_, side) => {
    const letters = [...over, ...lettersIn(given[side] ?? "")];
    over = letters.slice(LETTERS_A_SIDE);
    return letters.slice(0, LETTERS_A_SIDE);
  });
}

/** Returns the sides as they have been typed, or "". @param {BoxedState} state */
export const describe = (state) =>
  sidesOf(state)
    .map((side) => side.join(""))
    .join(" ")
    .trim();

/** Returns how many letters the square still needs. @param {BoxedState} state */
export const lettersMissing = (state) => SIDE_NAMES.length * LETTERS_A_SIDE - sidesOf(state).flat().length;

/**
 * Returns the state once a side's field has this text. All twelve letters fill the square from the top. Otherwise a
 * side's extra letters go on to the next, if that is empty.
 * @param {BoxedState} state @param {number} side @param {string} text
 */
export function typedIn(state, side, text) {
  const sides = sidesOf(state);
  const letters = lettersIn(text);
  const isWhole = letters.length === SIDE_NAMES.length * LETTERS_A_SIDE;
  let next = isWhole ? 0 : side;
  do sides[next++] = letters.splice(0, LETTERS_A_SIDE);
  while (letters.length && next < sides.length && (isWhole || !sides[next].length));
  const written = sides.map((one) => one.join("")).join(",");
  return edited(state, { sides: written.replace(/,+$/, "") });
}

/** Returns the state after Show more, which doubles the list. @param {BoxedState} state @returns {BoxedState} */
export const moreAsked = (state) => ({ ...state, rows: 2 * state.rows });
