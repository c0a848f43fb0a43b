// The Spelling Bee form's state, and the pure functions that change it. The hive is the puzzle's seven letters, each in
// a cell, and every word must use the one that is its centre.

import { readFields, writeFields } from "../../ui/link-fields.js";
import { asGuesses, asPattern, asRack, isPattern } from "../../ui/offers.js";
import { tilesIn } from "../../ui/tile-text.js";

/**
 * @import { Preferences } from "../../ui/link-fields.js"
 * @typedef {typeof DEFAULTS & {revealed: boolean}} BeeState `rare` is whether the hints count rarer words too, and
 *   `revealed` whether the words are on show
 */

const DEFAULTS = { letters: "", centre: "", rare: false, offensive: false };
export const HIVE_SIZE = 7;

/** Returns the state that a link describes. @param {URLSearchParams} link @returns {BeeState} */
export const fromLink = (link) => readFields({ ...DEFAULTS, revealed: false }, link);

/** Returns the puzzle as a link. @param {BeeState} state */
export const toLink = (state) => writeFields(DEFAULTS, state);

/** Returns what else outlasts a reload: whether the words are on show. @param {BeeState} state */
export const progressOf = ({ revealed }) => ({ revealed: revealed ? "1" : "" });

/**
 * Returns the state with the visitor's preferences in its fields.
 * @param {BeeState} state @param {Preferences} preferences @returns {BeeState}
 */
export const preferred = (state, preferences) => readFields(state, preferences);

/** Returns the letters as they were typed, or "". @param {BeeState} state */
export const describe = ({ letters }) => letters.trim();

/**
 * Returns the different letters, for the cells to show. A link may give the centre apart from the other six.
 * @param {BeeState} state
 */
export const cellsOf = ({ letters, centre }) => [
  ...new Set(tilesIn(`${letters}${centre}`.toLowerCase().replace(/[^\p{L}\p{M}[\]]/gu, ""))),
];

/** Returns the centre: the letter that was chosen, or else the first, or "". @param {BeeState} state */
export const centreOf = (state) => state.centre.toLowerCase() || (cellsOf(state)[0] ?? "");

/** Returns whether the centre is among the letters in the field. @param {BeeState} state */
const isCentreTyped = (state) => cellsOf({ ...state, centre: "" }).includes(centreOf(state));

/**
 * Returns the state with some fields changed. A centre goes when its letter does, and new letters hide the words again.
 * @param {BeeState} state @param {Partial<BeeState>} fields @returns {BeeState}
 */
export function edited(state, fields) {
  const next = { ...state, ...("letters" in fields && { revealed: false }), ...fields };
  if (fields.centre) {
    // An old centre that the link gave apart would otherwise leave the hive.
    return { ...next, letters: isCentreTyped(state) ? state.letters : state.letters + state.centre };
  }
  const keepsCentre = fields.letters === undefined || isCentreTyped(next);
  return keepsCentre ? next : { ...next, centre: "" };
}

/**
 * Returns whether the hive is short of letters but otherwise right. It is then still being typed, which is no mistake.
 * @param {BeeState} state
 */
export const isUnfinished = (state) =>
  /^[\p{L}\s,]*$/u.test(state.letters) &&
  state.letters.replace(/[\s,]/g, "").length < HIVE_SIZE &&
  cellsOf(state).length < HIVE_SIZE;

/** Returns an offer to take letters that the solver has refused to another form. @param {BeeState} state */
export const offerFor = ({ letters }) =>
  asGuesses(letters) ?? (isPattern(letters) ? asPattern(letters) : asRack(letters));
