// The Board view's state, and what changes the position as a whole. typing.js has the cursor, and link.js the links.

import * as grid from "./squares.js";

/**
 * @import { Move, Moves, Pasted, Player, Review, Turn } from "./replies.js"
 * @typedef {typeof DEFAULTS} Fields
 * @typedef {{square: number, was: string}} Typed a square that a key has passed, and what was on it
 * @typedef {{square: number, down: boolean, typed: Typed[], hasWritten?: boolean}} Cursor
 *   `typed` is the word that is being typed, which one Undo takes back whole once it `hasWritten` anything
 * @typedef {{squares: string[], layout: string[] | null, unsure: number[], rack: string, tiles: string} & typeof NO_SCORES} Position
 * @typedef {{text: string} | {file: string}} Offered a file is in base64
 * @typedef {{gcg: string, tiles: string, usage: string, turn: number, showsBest: boolean, hasSummary: boolean}} OpenReview
 *   with no `usage`, it is the visitor's own for that game
 * @typedef {object} BoardState
 * @property {string[]} squares
 * @property {string[] | null} layout the board's own premiums, in place of its game's
 * @property {number[]} unsure the squares that a screenshot left in doubt
 * @property {boolean} isSized whether the width of `squares` is known, as a link may leave that to its game
 * @property {Fields} fields
 * @property {boolean} isRackTyped whether typing in the rack was the last change
 * @property {Cursor | null} cursor
 * @property {string | null} brush the premium that a tap paints, while the layout is being painted
 * @property {string} through the name of the square that moves must cover
 * @property {string} chosen the move on show, by `keyOf`
 * @property {string[]} opened the moves that show their arithmetic. None closes, which would shift those below it.
 * @property {number} rows
 * @property {{paste: boolean, unseen: boolean}} panels which are unfolded
 * @property {Partial<Position>[]} undo what each change replaced, the latest last
 * @property {Offered | null} offered what the solver has yet to read
 * @property {string} refusal why it was refused
 * @property {OpenReview | null} review
 */

/** What an endgame needs to be told: the two scores, whether the turn is the other player's, and whether it is the last. */
export const NO_SCORES = { mine: "", theirs: "", waiting: false, last: false };
export const DEFAULTS = { rack: "", tiles: "scrabble", sort: "score", offensive: false, name: "", ...NO_SCORES };
export const MENUS = { sort: { score: "By score", equity: "By equity" } };
/** A list of moves as it begins. */
export const NEW_LIST = { chosen: "", opened: [], rows: 20 };
const MOST_UNDONE = 100;

/** @param {BoardState} state @returns {Position} */
const positionOf = ({ squares, layout, unsure, fields }) => ({
  squares,
  layout,
  unsure,
  rack: fields.rack,
  tiles: fields.tiles,
  mine: fields.mine,
  theirs: fields.theirs,
  waiting: fields.waiting,
  last: fields.last,
});

/** One that the last Undo takes back too. @param {BoardState} state @param {Partial<Position>} changes */
export function amended(state, changes) {
  const { squares, layout, unsure, ...fields } = { ...positionOf(state), ...changes };
  const resized = squares.length === state.squares.length ? {} : { cursor: null, through: "" };
  const fresh = { ...NEW_LIST, ...resized, isSized: true, refusal: "", isRackTyped: false };
  return { ...state, squares, layout, unsure, fields: { ...state.fields, ...fields }, ...fresh };
}

/** One that Undo takes back. @param {BoardState} state @param {Partial<Position>} given @returns {BoardState} */
export function moved(state, given) {
  const before = positionOf(state);
  if (JSON.stringify(before) === JSON.stringify({ ...before, ...given })) return state;
  // Tiles that are entered on the other player's turn are their move, whose score is not known.
  const changes = given.squares && before.waiting ? { waiting: false, theirs: "", ...given } : given;
  // Taking back a word must not take back a rack that has been typed since.
  const replaced = Object.fromEntries(Object.entries(before).filter(([name]) => name in changes));
  return { ...amended(state, changes), undo: [...state.undo.slice(-MOST_UNDONE), replaced] };
}

/** Clear, Back and another tab each bring a whole new state, and that can be undone too. */
export function succeeding(/** @type {BoardState} */ before, /** @type {BoardState} */ after) {
  const isWorthKeeping = before.squares.some(Boolean) || before.layout || before.fields.rack || before.undo.length;
  if (after === before || !isWorthKeeping) return after;
  return { ...after, undo: moved(before, positionOf(after)).undo };
}

/** @param {BoardState} state @param {Partial<Fields>} fields @returns {BoardState} */
export function edited(state, fields) {
  return { ...state, fields: { ...state.fields, ...fields }, ...NEW_LIST, isRackTyped: "rack" in fields, refusal: "" };
}

/** @param {BoardState} state @returns {BoardState} */
export function undone(state) {
  const { cursor, undo } = state;
  const last = undo.at(-1);
  if (!last) return state;
  const rewound = cursor && { square: cursor.typed[0]?.square ?? cursor.square, down: cursor.down, typed: [] };
  return { ...amended({ ...state, cursor: rewound }, last), undo: undo.slice(0, -1) };
}

/** Whether no tile would fall off. @param {BoardState} state @param {number} size */
export const fitsOn = ({ squares }, size) =>
  grid.countTiles(grid.recentred(squares, size)) === grid.countTiles(squares);

/**
 * On a board as wide as its own layout, or else its game's, if no tile is lost by that.
 * @param {BoardState} state @param {number | undefined} gameSize once the solver has told it
 * @returns {BoardState}
 */
export function sized(state, gameSize) {
  const size = state.layout ? grid.sizeOf(state.layout) : gameSize;
  if (!size) return state;
  if (!state.isSized) {
    const cursor = size === grid.sizeOf(state.squares) ? state.cursor : null;
    return { ...state, squares: grid.refolded(state.squares, size), cursor, isSized: true };
  }
  if (size === grid.sizeOf(state.squares) || !fitsOn(state, size)) return state;
  return amended(state, { squares: grid.recentred(state.squares, size), unsure: [] });
}

/** @param {BoardState} state @param {string | null} brush @returns {BoardState} */
export const brushTaken = (state, brush) => ({ ...state, brush, chosen: "" });

/**
 * @param {BoardState} state @param {string[]} layout @param {string[]} usual its game's
 * @returns {BoardState}
 */
export const laidOut = (state, layout, usual) =>
  moved(state, { layout: String(layout) === String(usual) ? null : layout });

/** The doubts that are left once the visitor has seen to a square. @param {BoardState} state @param {number} square */
export const doubtsBut = ({ unsure }, square) => unsure.filter((other) => other !== square);

/** @param {BoardState} state */
export const doubtsDismissed = (state) => moved(state, { unsure: [] });

/** A second tap takes the premium off again. @param {BoardState} state @param {number} square @param {string[]} usual */
export function painted(state, square, usual) {
  const layout = state.layout ?? usual;
  return {
    ...laidOut(state, grid.withTile(layout, square, layout[square] === state.brush ? "" : (state.brush ?? "")), usual),
    unsure: doubtsBut(state, square),
  };
}

/** The square that the Through button would turn on, or off. @param {BoardState} state */
export function throughOffered({ cursor, squares, through }) {
  return cursor ? grid.nameOf(cursor.square, grid.sizeOf(squares)) : through;
}

/** @param {BoardState} state @param {string} through @returns {BoardState} */
export const keptTo = (state, through) => ({ ...state, through, ...NEW_LIST });

/** @param {BoardState} state */
export const throughToggled = (state) =>
  keptTo(state, throughOffered(state) === state.through ? "" : throughOffered(state));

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

/** @param {string[]} squares @param {Pick<Move, "tiles">[]} turns a pass has no tiles */
export function withTurns(squares, turns) {
  const laid = new Map(turns.flatMap(({ tiles = [] }) => tiles));
  return squares.map((tile, square) => laid.get(square) ?? tile);
}

/** @param {string} typed a score, or nothing @param {number} more */
const added = (typed, more) => (/^-?\d+$/.test(typed.trim()) ? String(Number(typed) + more) : typed);

/**
 * @param {BoardState} state @param {Pick<Move, "tiles" | "leave" | "score">} move
 * @param {{waiting?: boolean, last?: boolean}} [next] what is known of the turn after it
 * @returns {BoardState}
 */
export function played(state, move, next) {
  const { mine, theirs } = state.fields;
  const after = { squares: withTurns(state.squares, [move]), rack: move.leave, mine: added(mine, move.score), theirs };
  return { ...moved(state, { ...after, ...next }), through: "" };
}

/** The other player's turn of an endgame. @param {BoardState} state @param {Pick<Move, "tiles" | "score">} move @param {boolean} last */
export function answered(state, move, last) {
  const theirs = added(state.fields.theirs, move.score);
  return { ...moved(state, { squares: withTurns(state.squares, [move]), theirs, waiting: false, last }), through: "" };
}

/** The game that is on show. @param {BoardState} state */
export const gameOf = ({ review, fields }) => review?.tiles ?? fields.tiles;

/** @param {BoardState} state @param {{usage: string, refused: string[]}} [allowed] */
export function request(state, allowed) {
  const { fields, through, rows, offered, review } = state;
  if (offered) return { op: "paste", ...offered, tiles: fields.tiles };
  const common = { tiles: gameOf(state), ...allowed, offensive: fields.offensive, parts: true };
  if (review) return { op: "game", gcg: review.gcg, ...common, ...(review.usage && { usage: review.usage }) };
  return { op: "moves", ...positionAsked(state), ...common, sort: fields.sort, through, limit: rows };
}

/** @param {BoardState} state */
export function positionAsked({ squares, layout, fields }) {
  const premiums = layout && grid.asRows(layout);
  return { grid: grid.asRows(squares), as_written: true, premiums, letters: fields.rack, tiles: fields.tiles };
}

/** @param {BoardState} state @param {Offered} offered @returns {BoardState} */
export const textOffered = (state, offered) => ({ ...state, offered, refusal: "" });

/** @param {BoardState} state @param {string} refusal @returns {BoardState} */
export const refused = (state, refusal) => ({ ...state, offered: null, refusal });

/** @param {BoardState} state @param {Pasted} pasted @returns {BoardState} */
function taken(state, { gcg, grid: rows = [], tiles = state.fields.tiles, usage = "", letters }) {
  const closed = { offered: null, panels: { ...state.panels, paste: false }, cursor: null };
  if (gcg) return { ...state, ...closed, review: { gcg, tiles, usage, turn: 0, showsBest: false, hasSummary: true } };
  const squares = grid.fromRows(rows);
  const layout = state.layout?.length === squares.length ? state.layout : null;
  // A board with a layout of its own may be of another size than its game.
  const position = { squares, layout, unsure: [], ...(!layout && { tiles }), ...(letters && { rack: letters }) };
  return { ...moved(state, position), ...closed, review: null };
}

/**
 * What is refused leaves the position as it was.
 * @param {BoardState} state @param {Moves & Review & Pasted} reply @returns {BoardState}
 */
export function heard(state, reply) {
  const [{ offered, review }, { error, turns }] = [state, reply];
  if (offered) return error ? refused(state, error.message) : taken(state, reply);
  return review && turns && review.turn >= turns.length ? turnShown(state, turns.length - 1) : state;
}

/** @param {BoardState} state @param {Partial<OpenReview>} changes @returns {BoardState} */
export function reviewChanged(state, changes) {
  return state.review ? { ...state, review: { ...state.review, ...changes }, refusal: "" } : state;
}

/** @param {BoardState} state @param {number} turn @param {boolean} [showsBest] */
export const turnShown = (state, turn, showsBest = false) =>
  reviewChanged(state, { turn, showsBest, hasSummary: false });

/** @param {BoardState} state @returns {BoardState} */
export const reviewClosed = (state) => ({ ...state, review: null });

/**
 * A new board with a turn of the record on it.
 * @param {BoardState} state @param {{grid: string[], rack: string}} turn @param {Partial<Fields>} fields
 * @returns {BoardState}
 */
export function boardOfTurn(state, { grid: rows, rack }, fields) {
  const position = { squares: grid.fromRows(rows), layout: null, unsure: [], rack, tiles: gameOf(state) };
  const board = amended({ ...state, review: null, through: "" }, position);
  return { ...board, fields: { ...board.fields, ...NO_SCORES, ...fields } };
}

/** Those of a game between two. @param {Turn} turn @param {Player[]} players */
export function scoresBefore({ player, totals, recorded, withdrawn, after }, players) {
  const own = players.findIndex(({ name }) => name === player);
  // The last play's totals take in the tiles that were left.
  if (players.length !== 2 || after) return {};
  return { mine: String(totals[own] - (withdrawn ? 0 : recorded)), theirs: String(totals[1 - own]) };
}
