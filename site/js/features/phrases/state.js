// The Phrases view's state, and the pure functions that change it. `Model` in ui/view.js says which the shell needs.

import { readFields, writeFields } from "../../ui/link-fields.js";
import { counted } from "../../ui/numbers.js";
import { FIRST_REACH, pinsAfterPress, readReach, writeReach } from "./answer-state.js";

/**
 * @import { Part, Phrases } from "../../engine/replies.js"
 * @import { Reach } from "./answer-state.js"
 * @import { Preferences } from "../../ui/link-fields.js"
 * @typedef {typeof DEFAULTS} Search
 * @typedef {{search: Search, reach: Reach, unfolded: boolean}} PhrasesState `unfolded` is whether More options is open
 */

export const DEFAULTS = {
  text: "",
  lengths: "",
  include: "",
  known: "",
  most: "",
  shortest: "",
  exclude: "",
  offensive: false,
};
/** Returns a menu with an option for each digit. @param {string} numbers @returns {Record<string, string>} */
const menuOf = (numbers) => Object.fromEntries([...numbers].map((number) => [number, number]));
export const MENUS = { most: menuOf("12345678"), shortest: menuOf("2345678") };

/** Returns the rules under More options that are in use, in a few words. @param {Search} search */
export function foldedRules({ known, most, shortest, exclude, lengths }) {
  const rules = [
    known.trim(),
    most && !lengths.trim() && `at most ${counted(Number(most), "word")}`,
    shortest && !lengths.trim() && `${shortest} letters or more`,
    exclude.trim() && `without ${exclude.trim()}`,
  ];
  return rules.filter(Boolean).join(", ");
}

/** Returns the state that a link describes. @param {URLSearchParams} link @returns {PhrasesState} */
export function fromLink(link) {
  return { search: readFields(DEFAULTS, link, MENUS), reach: readReach(link), unfolded: link.get("panel") === "1" };
}

/** Returns the search as a link. @param {PhrasesState} state */
export const toLink = ({ search }) => writeFields(DEFAULTS, search);

/**
 * Returns what else outlasts a reload: how far the list goes, and whether More options is open.
 * @param {PhrasesState} state
 */
export const progressOf = ({ reach, unfolded }) => ({ ...writeReach(reach), panel: unfolded ? "1" : "" });

/**
 * Returns the state with the visitor's preferences in its fields.
 * @param {PhrasesState} state @param {Preferences} preferences @returns {PhrasesState}
 */
export const preferred = (state, preferences) => ({ ...state, search: readFields(state.search, preferences) });

/** Returns the text to rearrange, or "". @param {PhrasesState} state */
export const describe = ({ search }) => search.text.trim();

/**
 * Returns the state with some fields changed, and its list cut back to the first rows.
 * @param {PhrasesState} state @param {Partial<Search>} fields @returns {PhrasesState}
 */
export const edited = (state, fields) => ({ ...state, search: { ...state.search, ...fields }, reach: FIRST_REACH });

/**
 * Returns the state once a word of an answer has been pinned or unpinned.
 * @param {PhrasesState} state @param {Part} part @param {string} pinsWhenAsked the pinned words that gave the answer
 */
export function wordPressed(state, part, pinsWhenAsked) {
  return edited(state, { include: pinsAfterPress(state.search.include, part, pinsWhenAsked) });
}

/** Returns the state with More options opened or closed. @param {PhrasesState} state @returns {PhrasesState} */
export const foldToggled = (state) => ({ ...state, unfolded: !state.unfolded });

/**
 * Returns the state with More options open if the reply's error is about a field in there. A message must not be folded
 * away with its field.
 * @param {PhrasesState} state @param {Phrases} reply @returns {PhrasesState}
 */
export const withReply = (state, reply) =>
  ["known", "exclude"].includes(reply.error?.field ?? "") ? { ...state, unfolded: true } : state;

/** Returns the request for the solver, without how far to search. @param {PhrasesState} state */
export function request({ search }) {
  return {
    op: "phrase",
    letters: search.text,
    lengths: search.lengths,
    known: search.known,
    include: search.include,
    exclude: search.exclude,
    max_words: Number(search.most) || null,
    min_length: Number(search.shortest) || null,
    offensive: search.offensive,
  };
}
