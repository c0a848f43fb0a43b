// The Crossword form's state.

import { readCount, readFields, writeFields } from "../../ui/link-fields.js";
import { asGuesses, asRack, isClue, isPattern, offer } from "../../ui/offers.js";

/**
 * @import { Preferences } from "../../ui/link-fields.js"
 * @typedef {{fields: typeof DEFAULTS, rows: number}} CrosswordState its fields are named as the solver's are
 */

const DEFAULTS = { pattern: "", clue: "", anagram: "", offensive: false };
const [FIRST_ROWS, MOST_ROWS] = [20, 2560];

/** @param {URLSearchParams} link @returns {CrosswordState} */
export const fromLink = (link) => ({
  fields: readFields(DEFAULTS, link),
  rows: readCount(link.get("rows"), FIRST_ROWS, MOST_ROWS),
});

/** @param {CrosswordState} state */
export const toLink = ({ fields }) => writeFields(DEFAULTS, fields);

/** @param {CrosswordState} state */
export const progressOf = ({ rows }) => ({ rows: rows > FIRST_ROWS ? String(rows) : "" });

/** @param {CrosswordState} state @param {Preferences} preferences @returns {CrosswordState} */
export const preferred = (state, preferences) => ({ ...state, fields: readFields(state.fields, preferences) });

/** @param {CrosswordState} state @param {Partial<typeof DEFAULTS>} fields @returns {CrosswordState} */
export const edited = (state, fields) => ({ fields: { ...state.fields, ...fields }, rows: FIRST_ROWS });

/** @param {CrosswordState} state */
export const describe = ({ fields }) => [fields.pattern, fields.anagram, fields.clue].join(" ").trim();

/** @param {CrosswordState} state @returns {CrosswordState} */
export const moreAsked = (state) => ({ ...state, rows: 2 * state.rows });

/** @param {CrosswordState} state @param {boolean} isFruitless whether the pattern was refused, or nothing fits it */
export function offerFor({ fields: { pattern, clue, anagram } }, isFruitless) {
  if (!pattern.trim() && (isPattern(clue) || /^\s*\d+\s*$/.test(clue)))
    return offer("Take this as the pattern", "crossword", { pattern: clue, anagram });
  if (!isFruitless) return undefined;
  const isProse = isClue(pattern) || /^\p{L}{2,}( \p{L}{2,})+$/u.test(pattern.trim());
  if (isProse)
    return offer("Take this as the clue", "crossword", { clue: pattern, pattern: isPattern(clue) ? clue : "" });
  if (anagram.trim()) return offer("Rearrange it into several words, in Phrases", "phrases", { text: anagram });
  return asGuesses(pattern) ?? (/^\p{L}+\?{0,2}$/u.test(pattern.trim()) ? asRack(pattern) : undefined);
}
