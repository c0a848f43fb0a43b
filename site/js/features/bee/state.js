// The Bee form's state.

import { readFields, writeFields } from "../../ui/link-fields.js";
import { asGuesses, asPattern, asRack, isPattern } from "../../ui/offers.js";
import { tilesIn } from "../../ui/tile-text.js";

/**
 * @import { Preferences } from "../../ui/link-fields.js"
 * @typedef {typeof DEFAULTS & {revealed: boolean}} BeeState `rare` is whether the hints count rarer words too
 */

const DEFAULTS = { letters: "", centre: "", rare: false, offensive: false };
export const HIVE_SIZE = 7;

/** @param {URLSearchParams} link @returns {BeeState} */
export const fromLink = (link) => readFields({ ...DEFAULTS, revealed: false }, link);

/** @param {BeeState} state */
export const toLink = (state) => writeFields(DEFAULTS, state);

/** @param {BeeState} state */
export const progressOf = ({ revealed }) => ({ revealed: revealed ? "1" : "" });

/** @param {BeeState} state @param {Preferences} preferences @returns {BeeState} */
export const preferred = (state, preferences) => readFields(state, preferences);

/** @param {BeeState} state */
export const describe = ({ letters }) => letters.trim();

/** The different letters, for the cells to show. A link may give the centre apart from the other six. @param {BeeState} state */
export const cellsOf = ({ letters, centre }) => [
  ...new Set(tilesIn(`${letters}${centre}`.toLowerCase().replace(/[^\p{L}\p{M}[\]]/gu, ""))),
];

/** @param {BeeState} state */
export const centreOf = (state) => state.centre.toLowerCase() || (cellsOf(state)[0] ?? "");

/** A centre goes when its letter does, and new letters hide the words again. @param {BeeState} state @param {Partial<BeeState>} fields @returns {BeeState} */
export function edited(state, fields) {
  const next = { ...state, ...("letters" in fields && { revealed: false }), ...fields };
  if (fields.centre)
    return {
      ...next,
      letters: cellsOf({ ...state, centre: "" }).includes(centreOf(state))
        ? state.letters
        : state.letters + state.centre,
    };
  const isKept = fields.letters === undefined || cellsOf({ ...next, centre: "" }).includes(centreOf(next));
  return isKept ? next : { ...next, centre: "" };
}

/** Fewer letters are still being typed, which is no mistake. @param {BeeState} state */
export const isUnfinished = (state) =>
  /^[\p{L}\s,]*$/u.test(state.letters) &&
  state.letters.replace(/[\s,]/g, "").length < HIVE_SIZE &&
  cellsOf(state).length < HIVE_SIZE;

/** For letters that the solver has refused. @param {BeeState} state */
export const offerFor = ({ letters }) =>
  asGuesses(letters) ?? (isPattern(letters) ? asPattern(letters) : asRack(letters));
