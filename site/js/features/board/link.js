// The Board view's state as a link, to be shared or saved. This is the view's `Model`, which views/view.js describes.

import { isOn, readCount } from "../../ui/link-fields.js";
import { describePosition, isEmpty, positionText, privateKeys, readPosition, sharedKeys } from "./position/position.js";
import { MENUS, NEW_LIST, newState } from "./state.js";

export { edited } from "./state.js";

/**
 * @import { Preferences } from "../../ui/link-fields.js"
 * @import { BoardState } from "./state.js"
 */

const MOST_ROWS_KEPT = 2000;

/** @param {URLSearchParams} link @returns {BoardState} */
export function fromLink(link) {
  const state = newState(readPosition(link));
  const sort = link.get("sort") ?? "";
  const through = link.get("through") ?? "";
  return {
    ...state,
    name: link.get("name") ?? "",
    sort: Object.hasOwn(MENUS.sort, sort) ? sort : state.sort,
    through: /^[A-U]\d\d?$/.test(through) ? through : "",
    rows: readCount(link.get("rows"), NEW_LIST.rows, MOST_ROWS_KEPT),
  };
}

/** @param {BoardState} state */
export function toLink({ position, sort, through }) {
  const link = sharedKeys(position);
  if (position.usage) link.set("usage", position.usage);
  if (sort !== "score") link.set("sort", sort);
  if (through) link.set("through", through);
  return link;
}

/** @param {BoardState} state @returns {Record<string, string>} */
export const progressOf = ({ position, name, rows }) => ({
  ...Object.fromEntries(privateKeys(position)),
  name,
  rows: rows > NEW_LIST.rows ? String(rows) : "",
});

/** @param {BoardState} state @param {Preferences} preferences @returns {BoardState} */
export function preferred(state, { offensive, tiles = state.position.tiles }) {
  return { ...state, offensive: isOn(offensive), position: { ...state.position, tiles } };
}

/** @param {BoardState} state */
export const describe = ({ name, position }) => [name.trim(), describePosition(position)].filter(Boolean).join(": ");

/** Whether a board has a game of its own. One with nothing to it is of the visitor's usual game. @param {BoardState} state */
export const ownsGame = ({ name, position }) => Boolean(name) || !isEmpty(position);

/** Whether the position or the name has changed. Sorting the moves is only looking. @param {BoardState} before @param {BoardState} after */
export const isEdit = (before, after) =>
  before.name !== after.name || positionText(before.position) !== positionText(after.position);
