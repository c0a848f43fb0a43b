// The cursor, and what each key does to the tiles. Each exported function returns Board's next state, unless it says
// otherwise. A *step* is what one Undo takes back.

import { afterTyping } from "../moves/turns.js";
import { amended, doubtsBut, stepTaken } from "../state.js";
import { beside, isBlank, sizeOf, withTile } from "./squares.js";

/** @import { BoardState, Cursor } from "../state.js" */

/**
 * Puts the cursor down on a square, with no word begun.
 * @param {BoardState} state
 * @param {number} square
 * @param {boolean} down
 * @returns {BoardState}
 */
const cursorAt = (state, square, down) => ({ ...state, cursor: { square, down, typed: [] }, chosen: "" });

/**
 * Returns the square so far along the cursor's way, or null off the board.
 * @param {BoardState} state
 * @param {Cursor} cursor
 * @param {number} distance
 */
const along = ({ position }, { square, down }, distance) =>
  beside(square, down ? distance : 0, down ? 0 : distance, sizeOf(position.squares));

/**
 * Puts the cursor on a tapped square. A first tap goes across, and a second turns.
 * @param {BoardState} state
 * @param {number} square
 */
export const tapped = (state, square) => cursorAt(state, square, state.cursor?.square === square && !state.cursor.down);

/**
 * Puts the cursor on a square, going across, and ends any painting.
 * @param {BoardState} state
 * @param {number} square
 */
export const goneTo = (state, square) => ({ ...cursorAt(state, square, false), brush: null });

/**
 * Moves the cursor, unless that would take it off the board.
 * @param {BoardState} state
 * @param {number} rows
 * @param {number} columns
 */
export function cursorMoved(state, rows, columns) {
  const { cursor, position } = state;
  const square = cursor && beside(cursor.square, rows, columns, sizeOf(position.squares));
  return cursor && square !== null ? cursorAt(state, square, cursor.down) : state;
}

/**
 * Ends the word that is being typed, as the visitor has gone on to something else.
 * @param {BoardState} state
 * @returns {BoardState}
 */
export function wordEnded(state) {
  const { cursor } = state;
  return cursor?.typed.length ? { ...state, cursor: { square: cursor.square, down: cursor.down, typed: [] } } : state;
}

/**
 * Puts a tile on a square, or with "" empties it. The keys of one word make one step.
 * @param {BoardState} state @param {number} square @param {string} tile
 * @param {Cursor} cursor as it is to be afterwards
 * @param {boolean} [hasLastTurns]
 * @returns {BoardState}
 */
function written(state, square, tile, cursor, hasLastTurns = false) {
  const { position } = state;
  const next = { ...cursor, isPastEdge: false };
  if (position.squares[square] === tile && !position.unsure.includes(square)) return { ...state, cursor: next };
  const squares = withTile(position.squares, square, tile);
  const changes = { squares, unsure: doubtsBut(position, square), ...afterTyping(position, squares, hasLastTurns) };
  const changed = (cursor.hasWritten ? amended : stepTaken)(state, changes);
  return { ...changed, cursor: { ...next, hasWritten: cursor.typed.length > 0 } };
}

/**
 * Puts a tile on the cursor's square, and moves the cursor on.
 * @param {BoardState} state
 * @param {string} tile in capitals
 * @param {boolean} [hasLastTurns] whether the game ends with one more turn each
 * @returns {BoardState}
 */
export function tileTyped(state, tile, hasLastTurns) {
  const { cursor, position } = state;
  if (!cursor) return state;
  const { square } = cursor;
  // At the edge the cursor stays on the last tile, which one key too many must not replace.
  if (cursor.typed.at(-1)?.square === square) return { ...state, cursor: { ...cursor, isPastEdge: true } };
  const was = position.squares[square];
  const next = { ...cursor, square: along(state, cursor, 1) ?? square, typed: [...cursor.typed, { square, was }] };
  // Typing a word through a blank leaves it one, unless that is what is in doubt.
  const isSameTile = was.toUpperCase() === tile.toUpperCase() && !position.unsure.includes(square);
  return written(state, square, isSameTile ? was : tile, next, hasLastTurns);
}

/** Takes back a letter that was past the edge. @param {BoardState} state @returns {BoardState} */
export const backOnBoard = (state) => ({ ...state, cursor: state.cursor && { ...state.cursor, isPastEdge: false } });

/**
 * Returns the square of the tile that was just typed, or else is at the cursor or behind it, or null.
 * @param {BoardState} state
 */
export function tileInHand(state) {
  const { cursor, position } = state;
  if (!cursor) return null;
  const near = [cursor.typed.at(-1)?.square, cursor.square, along(state, cursor, -1)];
  return near.find((square) => position.squares[square ?? -1]) ?? null;
}

/**
 * Takes back a key, for Backspace, so a tile that was typed through or over is there again.
 * @param {BoardState} state
 */
export function erased(state) {
  const { cursor } = state;
  if (!cursor) return state;
  const square = tileInHand(state);
  if (square === null) return cursorMoved(state, -Number(cursor.down), -Number(!cursor.down));
  const was = cursor.typed.at(-1)?.was ?? "";
  return written(state, square, was, { ...cursor, square, typed: cursor.typed.slice(0, -1) });
}

/** Empties the cursor's own square and no other, for Delete. @param {BoardState} state */
export function deleted(state) {
  const { cursor, position } = state;
  if (!cursor || !position.squares[cursor.square]) return state;
  return written(state, cursor.square, "", { square: cursor.square, down: cursor.down, typed: [] });
}

/**
 * Makes the tile in hand a blank, or a blank a tile, for the `?` key. This is part of the word that is being typed.
 * @param {BoardState} state
 * @param {string} [language] for its capitals
 */
export function blankToggled(state, language) {
  const square = tileInHand(state);
  if (square === null || !state.cursor) return state;
  const tile = state.position.squares[square];
  const other = isBlank(tile) ? tile.toLocaleUpperCase(language) : tile.toLocaleLowerCase(language);
  return written(state, square, other, state.cursor);
}

/** Makes the next key begin a step, though the word goes on. @param {BoardState} state @returns {BoardState} */
const stepEnded = (state) => (state.cursor ? { ...state, cursor: { ...state.cursor, hasWritten: false } } : state);

/**
 * Does what `?` does, for the Blank button, as a step of its own.
 * @param {BoardState} state
 * @param {string} [language]
 */
export const blankPressed = (state, language) => stepEnded(blankToggled(stepEnded(state), language));
