// A sheet's state, and the pure functions that change it. This is the view's `Model`, which ui/view.js describes.

import { isOn, readCount } from "../../ui/link-fields.js";
import * as rack from "../rack/state.js";

/**
 * @import { Preferences } from "../../ui/link-fields.js"
 * @import { Search } from "../rack/state.js"
 * @typedef {object} SheetState
 * @property {Search} search as on Words
 * @property {boolean} byBlank whether the words are grouped by the blank's letter, and not by their first
 * @property {number} limit how many words are shown
 */

/** Enough for the threes, or for the fours in three steps. Laying out more at once would hold up a phone. */
const FIRST_WORDS = 2000;
const MOST_WORDS_KEPT = 16_000;

/** Returns the state that a link gives. @param {URLSearchParams} link @returns {SheetState} */
export function fromLink(link) {
  const limit = readCount(link.get("limit"), FIRST_WORDS, MOST_WORDS_KEPT);
  return { search: rack.fromLink(link).search, byBlank: isOn(link.get("grouped") ?? ""), limit };
}

/** Returns the keys of the search, and of the grouping. @param {SheetState} state */
export function toLink({ search, byBlank }) {
  const link = rack.searchToLink(search);
  if (byBlank) link.set("grouped", "1");
  return link;
}

/** Returns the key that says how far the sheet has been opened. @param {SheetState} state */
export const progressOf = ({ limit }) => ({ limit: limit > FIRST_WORDS ? String(limit) : "" });

/** Returns the state with the visitor's preferences applied. @param {SheetState} state @param {Preferences} preferences */
export const preferred = (state, preferences) => ({ ...state, search: rack.searchWith(state.search, preferences) });

/**
 * Returns the state with a switch changed. A stem is learnt by the words that use all of it, so grouping by the blank
 * turns on `exact` too.
 * @param {SheetState} state @param {{byBlank?: boolean, exact?: boolean}} fields @returns {SheetState}
 */
export function edited(state, fields) {
  const exact = fields.exact ?? (fields.byBlank || state.search.exact);
  return { search: { ...state.search, exact }, byBlank: fields.byBlank ?? state.byBlank, limit: FIRST_WORDS };
}

/** Returns the state with twice as many words shown. @param {SheetState} state */
export const moreAsked = (state) => ({ ...state, limit: state.limit * 2 });

/** Returns "". A sheet that is replaced need not be kept, as its search is kept on Words. */
export const describe = () => "";
