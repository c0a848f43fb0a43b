// The Spelling Bee form's state, and the pure functions that change it. The hive is the puzzle's seven letters, each in
// a cell, and every word must use the one that is its centre.

import { readFields, writeFields } from "../../ui/link-fields.js";
import { asGuesses, asPattern, asRack, isPattern } from "../../ui/offers.js";
import { tilesIn } from "../../ui/tile-text.js";

/**
 * @import { Preferences } from "../../ui/link-fields.js"
 * @typedef {typeof DEFAULTS & typeof NO_PROGRESS} BeeState `rare` is whether the counts take in rarer words, and
 *   `revealed` whether the words are on show. `found` and `published` are as they were pasted, `dropped` has the words
 *   that the game refused, with commas between, and `hint` is as ui/hint-steps.js has it.
 */

const DEFAULTS = { letters: "", centre: "", rare: false, offensive: false };
const NO_PROGRESS = { revealed: false, found: "", published: "", dropped: "", hint: "" };
export const HIVE_SIZE = 7;

/** Returns the state that a link describes. @param {URLSearchParams} link @returns {BeeState} */
export const fromLink = (link) => readFields({ ...DEFAULTS, ...NO_PROGRESS }, link);

/** Returns the puzzle as a link. @param {BeeState} state */
export const toLink = (state) => writeFields(DEFAULTS, state);

/** Returns what else outlasts a reload: how far the visitor has got, which would spoil a friend's puzzle. @param {BeeState} state */
export const progressOf = (state) => Object.fromEntries(writeFields(NO_PROGRESS, state));

/** Returns whether anything has been pasted, so that the counts are of what is left. @param {BeeState} state */
export const hasProgress = ({ found, published }) => Boolean(found.trim() || published.trim());

/** Returns the words that the game has refused. @param {BeeState} state */
export const droppedWords = ({ dropped }) => dropped.split(",").filter(Boolean);

/** Returns the state with a word dropped, or taken back. @param {BeeState} state @param {string} word @param {boolean} isDropped */
export function withDropped(state, word, isDropped) {
  const others = droppedWords(state).filter((other) => other !== word);
  return { ...state, dropped: [...others, ...(isDropped ? [word] : [])].join(",") };
}

/** Returns the state with one more word found. @param {BeeState} state @param {string} word */
export const withFound = (state, word) => ({ ...state, found: `${state.found.trim()}\n${word}`.trim() });

/**
 * Returns the state with the visitor's preferences in its fields.
 * @param {BeeState} state @param {Preferences} preferences @returns {BeeState}
 */
export const preferred = (state, preferences) => readFields(state, preferences);

/** Returns the letters as they were typed, or "" if nothing has been entered. @param {BeeState} state */
export const describe = ({ letters, found }) => letters.trim() || (found.trim() && "Found words");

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
