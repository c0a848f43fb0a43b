// The Board view's state.

import { counted } from "../numbers.js";
import { readCount, readFields, writeFields } from "../state/fields.js";
import { MENUS as WORDS_MENUS } from "../state/words.js";
import * as grid from "./squares.js";

/**
 * @import { Preferences } from "../state/fields.js"
 * @import { Move, Moves, Review, Turn } from "./replies.js"
 * @typedef {typeof DEFAULTS} Fields
 * @typedef {{square: number, down: boolean, typed: number[]}} Cursor
 *   `typed` is the squares of the word that is being typed, which one Undo takes back whole
 * @typedef {{squares: string[], rack: string, tiles: string}} Position
 * @typedef {object} BoardState
 * @property {string[]} squares
 * @property {Fields} fields
 * @property {Cursor | null} cursor
 * @property {number | null} through the square that moves must cover
 * @property {string} chosen the move on show, by `keyOf`
 * @property {string[]} opened the moves that show their arithmetic. None closes, which would shift those below it.
 * @property {number} rows
 * @property {{paste: boolean, unseen: boolean}} panels which are unfolded
 * @property {Partial<Position>[]} undo what each change replaced, the latest last
 * @property {{grid?: string, gcg?: string} | null} offered text that the solver has yet to read
 * @property {string} refusal why it was refused
 * @property {{gcg: string, turn: number, showsBest: boolean} | null} review
 */

export const DEFAULTS = { rack: "", tiles: "scrabble", sort: "score", offensive: false };
export const MENUS = { tiles: WORDS_MENUS.tiles, sort: { score: "By score", equity: "By equity" } };
const FIRST_ROWS = 20;
const MOST_ROWS_KEPT = 2000;
/** A list of moves as it begins. */
const NEW_LIST = { chosen: "", opened: [], rows: FIRST_ROWS };
const MOST_UNDONE = 100;
// A longer record goes into the link without its notes.
const LONGEST_IN_LINK = 4000;

/** @param {URLSearchParams} link @returns {BoardState} */
export function fromLink(link) {
  const [gcg, turn] = [link.get("game"), Math.max(0, Number.parseInt(link.get("turn") ?? "1", 10) - 1 || 0)];
  return {
    squares: grid.fromLink(link.get("grid") ?? ""),
    fields: readFields(DEFAULTS, link, MENUS),
    cursor: null,
    through: grid.squareNamed(link.get("through")),
    ...NEW_LIST,
    rows: readCount(link.get("rows"), FIRST_ROWS, MOST_ROWS_KEPT),
    panels: { paste: false, unseen: false },
    undo: [],
    offered: null,
    refusal: "",
    review: gcg ? { gcg, turn, showsBest: false } : null,
  };
}

/** @param {BoardState} state */
function positionLink({ squares, fields, through }) {
  const link = writeFields(DEFAULTS, fields);
  if (squares.some(Boolean)) link.set("grid", grid.asLink(squares));
  if (through !== null) link.set("through", grid.nameOf(through));
  return link;
}

/** During a review the question is the record, and the position that waits behind it is private. */
export function toLink(/** @type {BoardState} */ state) {
  if (!state.review) return positionLink(state);
  const { gcg, turn } = state.review;
  const game = gcg.length > LONGEST_IN_LINK ? (gcg.match(/^\s*(>|#player).*/gm) ?? []).join("\n") : gcg;
  return new URLSearchParams({ tiles: state.fields.tiles, game, turn: String(turn + 1) });
}

/** @param {BoardState} state @returns {Record<string, string>} */
export const progressOf = (state) => ({
  ...(state.review && Object.fromEntries(positionLink(state))),
  rows: state.rows > FIRST_ROWS ? String(state.rows) : "",
});

/** @param {BoardState} state @param {Preferences} preferences @returns {BoardState} */
export const preferred = (state, preferences) => ({ ...state, fields: readFields(state.fields, preferences, MENUS) });

/** @param {BoardState} state */
export function describe({ squares, fields, review }) {
  const laid = squares.filter(Boolean).length;
  const tiles = laid && `${grid.longestWord(squares)} among ${counted(laid, "tile")}`;
  const parts = [review && "a review", tiles, fields.rack.trim() && `rack ${fields.rack.trim().toUpperCase()}`];
  return parts.filter(Boolean).join(", ");
}

/** An empty board is of the visitor's usual game. @param {BoardState} state */
export const ownsGame = ({ squares, review }) => squares.some(Boolean) || Boolean(review);

/** Stepping through a record is only reading it. @param {BoardState} before @param {BoardState} after */
export function isEdit(before, after) {
  const [one, other] = [before, after].map((state) => String(toLink(turnShown(state, 0))));
  return one !== other || (after.offered !== null && after.offered !== before.offered);
}

/** @param {BoardState} state */
export function request({ squares, fields, through, rows, offered, review }) {
  const { rack, ...options } = fields;
  const gcg = offered ? offered.gcg : review?.gcg;
  if (gcg !== undefined) return { op: "game", gcg, tiles: fields.tiles, offensive: fields.offensive, parts: true };
  const only = through === null ? "" : grid.nameOf(through);
  const asked = { op: "moves", grid: offered?.grid ?? grid.asRows(squares), ...options, parts: true };
  // A fault in the rack must not keep a pasted grid from being read.
  return offered ? { ...asked, letters: "" } : { ...asked, letters: rack, through: only, limit: rows };
}

/** @param {BoardState} state @returns {Position} */
const positionOf = ({ squares, fields }) => ({ squares, rack: fields.rack, tiles: fields.tiles });

/** @param {BoardState} state @param {Position} position @returns {BoardState} */
function at(state, { squares, ...fields }) {
  return { ...state, squares, fields: { ...state.fields, ...fields }, ...NEW_LIST, refusal: "" };
}

/** One that Undo takes back. @param {BoardState} state @param {Partial<Position>} changes @returns {BoardState} */
function moved(state, changes) {
  const [before, after] = [positionOf(state), { ...positionOf(state), ...changes }];
  if (JSON.stringify(before) === JSON.stringify(after)) return state;
  // Taking back a word must not take back a rack that has been typed since.
  const replaced = Object.fromEntries(Object.entries(before).filter(([name]) => name in changes));
  return { ...at(state, after), undo: [...state.undo.slice(-MOST_UNDONE), replaced] };
}

/** Clear, an example and Back each bring a whole new state, and that can be undone too. */
export function succeeding(/** @type {BoardState} */ before, /** @type {BoardState} */ after) {
  const isWorthKeeping = before.squares.some(Boolean) || before.fields.rack || before.undo.length;
  if (after === before || !isWorthKeeping) return after;
  return { ...after, undo: moved(before, positionOf(after)).undo };
}

/** @param {BoardState} state @param {Partial<Fields>} fields @returns {BoardState} */
export const edited = (state, fields) => ({ ...state, fields: { ...state.fields, ...fields }, ...NEW_LIST });

/** @param {BoardState} state @returns {BoardState} */
export function undone(state) {
  const last = state.undo.at(-1);
  if (!last) return state;
  const cursor = state.cursor && { ...state.cursor, square: state.cursor.typed[0] ?? state.cursor.square, typed: [] };
  return { ...at(state, { ...positionOf(state), ...last }), cursor, undo: state.undo.slice(0, -1) };
}

/** A second tap turns the cursor. @param {BoardState} state @param {number} square @returns {BoardState} */
export function tapped(state, square) {
  const { cursor } = state;
  const down = cursor?.square === square ? !cursor.down : (cursor?.down ?? false);
  return { ...state, cursor: { square, down, typed: [] }, chosen: "" };
}

/** @param {BoardState} state @param {number} rows @param {number} columns */
export function stepped(state, rows, columns) {
  const square = state.cursor && grid.beside(state.cursor.square, rows, columns);
  return square === null ? state : tapped(state, square);
}

/** @param {BoardState} state @param {Cursor} cursor @param {number} square @param {string} tile @returns {BoardState} */
function written(state, cursor, square, tile) {
  const squares = state.squares.map((other, place) => (place === square ? tile : other));
  return cursor.typed.length ? at(state, { ...positionOf(state), squares }) : moved(state, { squares });
}

/** @param {BoardState} state @param {string} tile in capitals @returns {BoardState} */
export function tileTyped(state, tile) {
  const { cursor } = state;
  // At the edge the cursor stays on the last tile, which one key too many must not replace.
  if (!cursor || cursor.typed.at(-1) === cursor.square) return state;
  const { square, down } = cursor;
  // Typing a word through a blank leaves it one.
  const isThere = state.squares[square].toUpperCase() === tile.toUpperCase();
  const typed = isThere && !cursor.typed.length ? [] : [...cursor.typed, square];
  const next = grid.beside(square, Number(down), Number(!down)) ?? square;
  return { ...(isThere ? state : written(state, cursor, square, tile)), cursor: { square: next, down, typed } };
}

/** The tile that was just typed, or else the one at the cursor or behind it. @param {BoardState} state */
export function tileInHand({ cursor, squares }) {
  if (!cursor) return null;
  const behind = grid.beside(cursor.square, -Number(cursor.down), -Number(!cursor.down));
  return [cursor.typed.at(-1), cursor.square, behind].find((square) => squares[square ?? -1]) ?? null;
}

/** @param {BoardState} state @returns {BoardState} */
export function erased(state) {
  const [{ cursor }, square] = [state, tileInHand(state)];
  if (!cursor) return state;
  if (square === null) return stepped(state, -Number(cursor.down), -Number(!cursor.down));
  return { ...written(state, cursor, square, ""), cursor: { ...cursor, square, typed: cursor.typed.slice(0, -1) } };
}

/** @param {BoardState} state @param {string} [language] for its capitals */
export function blankToggled(state, language) {
  const square = tileInHand(state);
  if (square === null || !state.cursor) return state;
  const tile = state.squares[square];
  const other = grid.isBlank(tile) ? tile.toLocaleUpperCase(language) : tile.toLocaleLowerCase(language);
  return written(state, state.cursor, square, other);
}

/** @param {BoardState} state @returns {BoardState} */
export function throughToggled(state) {
  const square = state.through === null ? (state.cursor?.square ?? null) : null;
  return { ...state, through: square, ...NEW_LIST };
}

/** @param {Pick<Move, "at" | "word">} move */
export const keyOf = ({ at, word }) => `${at} ${word}`;

/** @param {BoardState} state @param {string} key @returns {BoardState} */
export const chose = (state, key) => ({ ...state, chosen: key, opened: [...state.opened, key], cursor: null });

/** @param {BoardState} state @param {keyof BoardState["panels"]} panel @returns {BoardState} */
export const panelToggled = (state, panel) => ({
  ...state,
  panels: { ...state.panels, [panel]: !state.panels[panel] },
});

/** @param {BoardState} state @returns {BoardState} */
export const moreAsked = (state) => ({ ...state, rows: state.rows * 3 });

/** @param {BoardState} state @param {Move} move @returns {BoardState} */
export function played(state, move) {
  const laid = new Map(move.tiles);
  const squares = state.squares.map((tile, square) => laid.get(square) ?? tile);
  return { ...moved(state, { squares, rack: move.leave }), through: null };
}

/** @param {BoardState} state @param {{grid?: string, gcg?: string}} offered @returns {BoardState} */
export const textOffered = (state, offered) => ({ ...state, offered, refusal: "" });

/** @param {BoardState} state @param {string} refusal @returns {BoardState} */
export const refused = (state, refusal) => ({ ...state, offered: null, refusal });

/**
 * Text that is refused leaves the position as it was.
 * @param {BoardState} state @param {Moves & Review} reply @returns {BoardState}
 */
export function heard(state, { error, grid: rows, turns }) {
  const { offered, review } = state;
  if (error?.field === "gcg") return { ...refused(state, error.message), review: offered ? review : null };
  if (offered && error) return refused(state, error.message);
  const taken = { offered: null, panels: { ...state.panels, paste: false } };
  if (offered?.gcg && turns) {
    return { ...state, ...taken, cursor: null, review: { gcg: offered.gcg, turn: 0, showsBest: false } };
  }
  if (offered && rows) return { ...moved(state, { squares: grid.fromRows(rows) }), ...taken, review: null };
  return review && turns && review.turn >= turns.length ? turnShown(state, turns.length - 1) : state;
}

/** @param {BoardState} state @param {number} turn @param {boolean} [showsBest] @returns {BoardState} */
export function turnShown(state, turn, showsBest = false) {
  return state.review ? { ...state, review: { ...state.review, turn, showsBest }, refusal: "" } : state;
}

/** @param {BoardState} state @param {Turn} [turn] to go on from, in place of the position that was kept */
export function reviewClosed(state, turn) {
  const next = turn ? moved(state, { squares: grid.fromRows(turn.grid), rack: turn.rack }) : state;
  return { ...next, review: null };
}
