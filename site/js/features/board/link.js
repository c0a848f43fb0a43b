// The Board view's state as a link, to be shared or saved. This is the view's `Model`, which ui/view.js describes.

import { isOn, readCount } from "../../ui/link-fields.js";
import { describePosition, isEmpty, positionText, privateKeys, readPosition, sharedKeys } from "./position/position.js";
import { MENUS, NEW_LIST, newState } from "./state.js";

export { edited } from "./state.js";

/**
 * @import { Preferences } from "../../ui/link-fields.js"
 * @import { BoardState } from "./state.js"
 */

const MOST_ROWS_KEPT = 2000;

/**
 * Returns the state that a link describes. A key that is missing or bad takes its usual value.
 * @param {URLSearchParams} link
 * @returns {BoardState}
 */
export function fromLink(link) {
  const state = newState(readPosition(link));
  const sort = link.get("sort") ?? "";
  const through = link.get("through") ?? "";
  return {
    ...state,
    name: link.get("name") ?? "",
    sort: Object.hasOwn(MENUS.sort, sort) ? sort : state.sort,
    through: /^[A-Z]\d\d?$/.test(through) ? through : "",
    rows: readCount(link.get("rows"), NEW_LIST.rows, MOST_ROWS_KEPT),
  };
}

/** Returns the link that a friend would be sent. @param {BoardState} state */
export function toLink({ position, sort, through }) {
  const link = sharedKeys(position);
  if (position.usage) link.set("usage", position.usage);
  if (sort !== "equity") link.set("sort", sort);
  if (through) link.set("through", through);
  return link;
}

/**
 * Returns the keys that are saved beside the link, and not shared.
 * @param {BoardState} state
 * @returns {Record<string, string>}
 */
export const progressOf = ({ position, name, rows }) => ({
  ...Object.fromEntries(privateKeys(position)),
  name,
  rows: rows > NEW_LIST.rows ? String(rows) : "",
});

/**
 * Returns the state with the visitor's preferences applied.
 * @param {BoardState} state
 * @param {Preferences} preferences
 * @returns {BoardState}
 */
export function preferred(state, { offensive, tiles = state.position.tiles }) {
  return { ...state, offensive: isOn(offensive), position: { ...state.position, tiles } };
}

/** Returns a board's name and what is on it, in a few words. @param {BoardState} state */
export const describe = ({ name, position }) => [name.trim(), describePosition(position)].filter(Boolean).join(": ");

/**
 * Returns whether a board has a game of its own. One with nothing to it is of the visitor's usual game.
 * @param {BoardState} state
 */
export const ownsGame = ({ name, position }) => Boolean(name) || !isEmpty(position);

/**
 * Returns whether the position or the name has changed. Sorting the moves is only looking.
 * @param {BoardState} before
 * @param {BoardState} after
 */
export const isEdit = (before, after) =>
  before.name !== after.name || positionText(before.position) !== positionText(after.position);
