// The Phrases view's state.

import { FIRST_REACH, pinsAfterPress } from "./answers.js";
import { readFields, writeFields } from "./fields.js";

/**
 * @import { Part, Phrases } from "../engine/replies.js"
 * @import { Reach } from "./answers.js"
 * @import { Preferences } from "./fields.js"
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

/** @param {URLSearchParams} link @param {Preferences} preferences @returns {PhrasesState} */
export function fromLink(link, preferences) {
  const search = readFields(DEFAULTS, link, preferences, MENUS);
  const unfolded = Boolean(search.known || search.most || search.shortest || search.exclude || search.offensive);
  return { search, reach: FIRST_REACH, unfolded };
}

/** @param {PhrasesState} state @param {Preferences} preferences */
export const toLink = (state, preferences) => writeFields(DEFAULTS, state.search, preferences);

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
