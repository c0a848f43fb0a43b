// The Board view's state as a link, which is also how a board is saved. This is the view's `Model`.

import { counted } from "../numbers.js";
import { readCount, readFields, writeFields } from "../state/fields.js";
import * as grid from "./squares.js";
import { DEFAULTS, MENUS, NEW_LIST, turnShown } from "./state.js";

export { edited } from "./state.js";

/**
 * @import { Preferences } from "../state/fields.js"
 * @import { BoardState } from "./state.js"
 */

const MOST_ROWS_KEPT = 2000;
// A longer record goes into the link without its notes.
const LONGEST_IN_LINK = 4000;
const EVENTS_AND_HEADINGS = /^(>[^:\n]+:.*[-+]\d|#(player|lexicon|board-layout|tile-distribution|game-type)).*/gm;

/** @param {URLSearchParams} link */
function readBoard(link) {
  const [listed, premiums] = [grid.fromLink(link.get("grid") ?? ""), link.get("premiums")];
  const given = grid.SIZES.find((size) => String(size) === link.get("size"));
  // Until the game's own size is known, one that holds every tile will do.
  const size = given ?? grid.SIZES.find((one) => one ** 2 >= listed.length) ?? grid.SIZES[0];
  const marks = grid.fromLink(premiums ?? "").map((mark) => (/^[dtq]$/i.test(mark) ? mark : ""));
  const layout = premiums ? grid.refolded(marks, size) : null;
  return { squares: grid.refolded(listed, size), layout, isSized: Boolean(given) };
}

/** @param {URLSearchParams} link @returns {BoardState} */
export function fromLink(link) {
  const [gcg, turn] = [link.get("game"), Math.max(0, Number.parseInt(link.get("turn") ?? "1", 10) - 1 || 0)];
  const [tiles, usage] = [link.get("tiles") ?? DEFAULTS.tiles, link.get("usage") ?? ""];
  const position = link.has("behind") ? new URLSearchParams(link.get("behind") ?? "") : link;
  const through = position.get("through") ?? "";
  const board = readBoard(position);
  const unsure = new Set((link.get("unsure")?.match(/\d+/g) ?? []).map(Number));
  return {
    ...board,
    unsure: [...unsure].filter((square) => square < board.squares.length),
    fields: readFields(readFields(DEFAULTS, link, MENUS), position, MENUS),
    isRackTyped: false,
    cursor: null,
    brush: null,
    through: /^[A-U]\d\d?$/.test(through) ? through : "",
    ...NEW_LIST,
    rows: readCount(link.get("rows"), NEW_LIST.rows, MOST_ROWS_KEPT),
    panels: { paste: false, unseen: false },
    undo: [],
    offered: null,
    refusal: "",
    review: gcg ? { gcg, tiles, usage, turn, showsBest: false, hasSummary: !turn } : null,
  };
}

/** @param {BoardState} state */
function positionLink({ squares, layout, isSized, fields, through }) {
  const link = writeFields(DEFAULTS, { ...fields, name: "" });
  const [size, hasTiles] = [grid.sizeOf(squares), squares.some(Boolean)];
  if (isSized && size !== grid.SIZES[0] && (hasTiles || layout)) link.set("size", String(size));
  if (hasTiles) link.set("grid", grid.asLink(squares));
  if (layout) link.set("premiums", grid.asLink(layout) || "0");
  if (through) link.set("through", through);
  return link;
}

/** During a review the question is the record, and the position that waits behind it is private. */
export function toLink(/** @type {BoardState} */ state) {
  if (!state.review) return positionLink(state);
  const { gcg, tiles, usage, turn } = state.review;
  const game = gcg.length > LONGEST_IN_LINK ? (gcg.match(EVENTS_AND_HEADINGS) ?? []).join("\n") : gcg;
  return new URLSearchParams({ tiles, game, turn: String(turn + 1), ...(usage && { usage }) });
}

/** @param {BoardState} state @returns {Record<string, string>} */
export const progressOf = (state) => ({
  name: state.fields.name,
  unsure: state.unsure.join("."),
  behind: state.review ? String(positionLink(state)) : "",
  rows: state.rows > NEW_LIST.rows ? String(state.rows) : "",
});

/** @param {BoardState} state @param {Preferences} preferences @returns {BoardState} */
export const preferred = (state, preferences) => ({ ...state, fields: readFields(state.fields, preferences, MENUS) });

/** @param {BoardState} state */
export const nameOf = ({ fields, squares }) =>
  fields.name.trim() || grid.longestWord(squares).toUpperCase() || "Unnamed";

/** What is on it, in a few words; "" if nothing is. @param {BoardState} state */
export function contentsOf({ squares, layout, fields, review }) {
  const [laid, rack] = [grid.countTiles(squares), fields.rack.trim().toUpperCase()];
  const tiles = laid && `${counted(laid, "tile")} with ${grid.longestWord(squares).toUpperCase()}`;
  return [review && "a review", rack && `rack ${rack}`, tiles, layout && "its own layout"].filter(Boolean).join(", ");
}

/** @param {BoardState} state */
export const describe = (state) => [state.fields.name.trim(), contentsOf(state)].filter(Boolean).join(": ");

/** A board with nothing to it is of the visitor's usual game. @param {BoardState} state */
export function ownsGame({ squares, layout, fields, review }) {
  return Boolean(fields.name || fields.rack || layout || review) || squares.some(Boolean);
}

/** Stepping through a record is only reading it. @param {BoardState} before @param {BoardState} after */
export function isEdit(before, after) {
  const [one, other] = [before, after].map((state) => `${toLink(turnShown(state, 0))} ${state.fields.name}`);
  return one !== other || (after.offered !== null && after.offered !== before.offered);
}
