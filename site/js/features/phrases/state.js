// The Phrases view's state.

import { readFields, writeFields } from "../../ui/link-fields.js";
import { counted } from "../../ui/numbers.js";
import { FIRST_REACH, pinsAfterPress, readReach, writeReach } from "./answer-state.js";

/**
 * @import { Part, Phrases } from "../../engine/replies.js"
 * @import { Reach } from "./answer-state.js"
 * @import { Preferences } from "../../ui/link-fields.js"
 * @typedef {typeof DEFAULTS} Search
 * @typedef {{search: Search, reach: Reach, unfolded: boolean}} PhrasesState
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
/** @param {string} numbers @returns {Record<string, string>} */
const menuOf = (numbers) => Object.fromEntries([...numbers].map((number) => [number, number]));
export const MENUS = { most: menuOf("12345678"), shortest: menuOf("2345678") };

/** The rules under More options that are in use, in a few words. @param {Search} search */
export function foldedRules({ known, most, shortest, exclude, lengths }) {
  const rules = [
    known.trim(),
    most && !lengths.trim() && `at most ${counted(Number(most), "word")}`,
    shortest && !lengths.trim() && `${shortest} letters or more`,
    exclude.trim() && `without ${exclude.trim()}`,
  ];
  return rules.filter(Boolean).join(", ");
}

/** @param {URLSearchParams} link @returns {PhrasesState} */
export function fromLink(link) {
  return { search: readFields(DEFAULTS, link, MENUS), reach: readReach(link), unfolded: link.get("panel") === "1" };
}

/** @param {PhrasesState} state */
export const toLink = ({ search }) => writeFields(DEFAULTS, search);

/** @param {PhrasesState} state */
export const progressOf = ({ reach, unfolded }) => ({ ...writeReach(reach), panel: unfolded ? "1" : "" });

/** @param {PhrasesState} state @param {Preferences} preferences @returns {PhrasesState} */
export const preferred = (state, preferences) => ({ ...state, search: readFields(state.search, preferences) });

/** @param {PhrasesState} state */
export const describe = ({ search }) => search.text.trim();

/** @param {PhrasesState} state @param {Partial<Search>} fields @returns {PhrasesState} */
export const edited = (state, fields) => ({ ...state, search: { ...state.search, ...fields }, reach: FIRST_REACH });

/** @param {PhrasesState} state @param {Part} part @param {string} asked the pinned words that gave the answer */
export function wordPressed(state, part, asked) {
  return edited(state, { include: pinsAfterPress(state.search.include, part, asked) });
}

/** @param {PhrasesState} state @returns {PhrasesState} */
export const foldToggled = (state) => ({ ...state, unfolded: !state.unfolded });

/**
 * A message must not be folded away with its field.
 * @param {PhrasesState} state @param {Phrases} reply @returns {PhrasesState}
 */
export const heard = (state, reply) =>
  ["known", "exclude"].includes(reply.error?.field ?? "") ? { ...state, unfolded: true } : state;

/** @param {PhrasesState} state */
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
