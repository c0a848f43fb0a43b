// The cursor, and what each key does to the tiles.

import { beside, isBlank, sizeOf, withTile } from "./squares.js";
import { amended, doubtsBut, moved } from "./state.js";

/** @import { BoardState, Cursor } from "./state.js" */

/** @param {BoardState} state @param {number} square @param {boolean} down @returns {BoardState} */
const cursorAt = (state, square, down) => ({ ...state, cursor: { square, down, typed: [] }, chosen: "" });

/** The square so many steps along the cursor's way. @param {BoardState} state @param {Cursor} cursor @param {number} steps */
const along = ({ squares }, { square, down }, steps) =>
  beside(square, down ? steps : 0, down ? 0 : steps, sizeOf(squares));

/** A first tap goes across, and a second turns. @param {BoardState} state @param {number} square */
export const tapped = (state, square) => cursorAt(state, square, state.cursor?.square === square && !state.cursor.down);

/** @param {BoardState} state @param {number} square */
export const goneTo = (state, square) => ({ ...cursorAt(state, square, false), brush: null });

/** @param {BoardState} state @param {number} rows @param {number} columns */
export function stepped(state, rows, columns) {
  const { cursor, squares } = state;
  const square = cursor && beside(cursor.square, rows, columns, sizeOf(squares));
  return cursor && square !== null ? cursorAt(state, square, cursor.down) : state;
}

/** The visitor has gone on to something else. @param {BoardState} state @returns {BoardState} */
export function wordEnded(state) {
  const { cursor } = state;
  return cursor?.typed.length ? { ...state, cursor: { square: cursor.square, down: cursor.down, typed: [] } } : state;
}

/**
 * @param {BoardState} state @param {number} square @param {string} tile
 * @param {Cursor} cursor as it is to be afterwards
 * @returns {BoardState}
 */
function written(state, square, tile, cursor) {
  if (state.squares[square] === tile && !state.unsure.includes(square)) return { ...state, cursor };
  const changed = (cursor.hasWritten ? amended : moved)(state, {
    squares: withTile(state.squares, square, tile),
    unsure: doubtsBut(state, square),
  });
  return { ...changed, cursor: { ...cursor, hasWritten: cursor.typed.length > 0 } };
}

/** @param {BoardState} state @param {string} tile in capitals @returns {BoardState} */
export function tileTyped(state, tile) {
  const { cursor } = state;
  // At the edge the cursor stays on the last tile, which one key too many must not replace.
  if (!cursor || cursor.typed.at(-1)?.square === cursor.square) return state;
  const [{ square }, was] = [cursor, state.squares[cursor.square]];
  const next = { ...cursor, square: along(state, cursor, 1) ?? square, typed: [...cursor.typed, { square, was }] };
  // Typing a word through a blank leaves it one, unless that is what is in doubt.
  const isThere = was.toUpperCase() === tile.toUpperCase() && !state.unsure.includes(square);
  return written(state, square, isThere ? was : tile, next);
}

/** The tile that was just typed, or else the one at the cursor or behind it. @param {BoardState} state */
export function tileInHand(state) {
  const { cursor, squares } = state;
  if (!cursor) return null;
  const near = [cursor.typed.at(-1)?.square, cursor.square, along(state, cursor, -1)];
  return near.find((square) => squares[square ?? -1]) ?? null;
}

/** It takes back a key, so a tile that was typed through or over is there again. @param {BoardState} state */
export function erased(state) {
  const [{ cursor }, square] = [state, tileInHand(state)];
  if (!cursor) return state;
  if (square === null) return stepped(state, -Number(cursor.down), -Number(!cursor.down));
  return written(state, square, cursor.typed.at(-1)?.was ?? "", {
    ...cursor,
    square,
    typed: cursor.typed.slice(0, -1),
  });
}

/** @param {BoardState} state @param {string} [language] for its capitals */
export function blankToggled(state, language) {
  const square = tileInHand(state);
  if (square === null || !state.cursor) return state;
  const tile = state.squares[square];
  const other = isBlank(tile) ? tile.toLocaleUpperCase(language) : tile.toLocaleLowerCase(language);
  return written(state, square, other, state.cursor);
}
