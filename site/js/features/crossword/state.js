// The Crossword form's state, and the pure functions that change it. `Model` in ui/view.js says which the shell needs.

import { readCount, readFields, writeFields } from "../../ui/link-fields.js";
import { asGuesses, asRack, isClue, isPattern, offer } from "../../ui/offers.js";

/**
 * @import { Preferences } from "../../ui/link-fields.js"
 * @typedef {{fields: typeof DEFAULTS, rows: number, hint: string}} CrosswordState its fields are named as the solver's are,
 *   `rows` is how many answers are on show, and `hint` is as ui/hint-steps.js has it
 */

const DEFAULTS = { pattern: "", clue: "", anagram: "", hints: false, offensive: false };
const FIRST_ROWS = 20;
/** The most that a link may ask for, so that none can flood the page. */
const MOST_ROWS = 2560;

/** Returns the state that a link describes. @param {URLSearchParams} link @returns {CrosswordState} */
export const fromLink = (link) => ({
  fields: readFields(DEFAULTS, link),
  rows: readCount(link.get("rows"), FIRST_ROWS, MOST_ROWS),
  hint: link.get("hint") ?? "",
});

/** Returns the question as a link. @param {CrosswordState} state */
export const toLink = ({ fields }) => writeFields(DEFAULTS, fields);

/** Returns what else outlasts a reload: how many answers are on show, and the hints. @param {CrosswordState} state */
export const progressOf = ({ rows, hint }) => ({ rows: rows > FIRST_ROWS ? String(rows) : "", hint });

/**
 * Returns the state with the visitor's preferences in its fields.
 * @param {CrosswordState} state @param {Preferences} preferences @returns {CrosswordState}
 */
export const preferred = (state, preferences) => ({ ...state, fields: readFields(state.fields, preferences) });

/**
 * Returns the state with some fields changed, and its list cut back to the first rows.
 * @param {CrosswordState} state @param {Partial<typeof DEFAULTS>} fields @returns {CrosswordState}
 */
export const edited = (state, fields) => ({ ...state, fields: { ...state.fields, ...fields }, rows: FIRST_ROWS });

/** Returns all that has been typed, or "". @param {Pick<CrosswordState, "fields">} state */
export const describe = ({ fields }) => [fields.pattern, fields.anagram, fields.clue].join(" ").trim();

/**
 * Returns the state after Show more, which doubles the list.
 * @param {CrosswordState} state @returns {CrosswordState}
 */
export const moreAsked = (state) => ({ ...state, rows: 2 * state.rows });

/**
 * Returns an offer to move text that seems to be in the wrong field or form, or else undefined.
 * @param {CrosswordState} state @param {boolean} isFruitless whether the pattern was refused, or nothing fits it
 */
export function offerFor({ fields: { pattern, clue, anagram } }, isFruitless) {
  const isClueALength = /^\s*\d+\s*$/.test(clue);
  if (!pattern.trim() && (isPattern(clue) || isClueALength))
    return offer("Take this as the pattern", "crossword", { pattern: clue, anagram });
  if (!isFruitless) return undefined;
  const isProse = isClue(pattern) || /^\p{L}{2,}( \p{L}{2,})+$/u.test(pattern.trim());
  if (isProse)
    return offer("Take this as the clue", "crossword", { clue: pattern, pattern: isPattern(clue) ? clue : "" });
  if (anagram.trim()) return offer("Rearrange it into several words, in Phrases", "phrases", { text: anagram });
  const isRack = /^\p{L}+\?{0,2}$/u.test(pattern.trim());
  return asGuesses(pattern) ?? (isRack ? asRack(pattern) : undefined);
}
