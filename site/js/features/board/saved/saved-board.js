// One saved board with its history, as a plain value, and the pure functions that change it.
// saved-boards.js stores them. Every position here is a text, as position.js writes one.

import { isEmptyText, readPosition } from "../position/position.js";
import { longestWord } from "../position/squares.js";

/**
 * @typedef {object} SavedBoard
 * @property {string} id
 * @property {string} name
 * @property {string} now its position
 * @property {string[]} undo the positions before that, the latest last
 * @property {string[]} redo those that have been undone, the next to come back last
 * @property {string[]} bypassed those that were undone and then passed over by another edit, the latest first
 * @property {string} listing how its moves are listed, as the keys of a link
 * @property {number} made in milliseconds since 1970, as the other times are
 * @property {number} changed
 * @property {number} [deleted] when it went to Recently deleted
 * @property {string} [clearedFrom] for the copy that Clear leaves, the id of the board that was cleared
 * @property {string} [review] the link of a review that an earlier release kept in this board
 * @property {boolean} [isFromBackup] until it is next changed
 *
 * @typedef {object} BoardList all the saved boards, as the page shows them
 * @property {SavedBoard[]} boards the oldest first
 * @property {SavedBoard[]} deleted those in Recently deleted, the latest first
 * @property {string} shownId that of the board on show, or "" while a link is
 * @property {SavedBoard} [shown] that board, unless it has nothing to store yet
 * @property {SavedBoard} [vanished] one that this tab was showing or going back to, and found deleted
 */

/** How many steps Undo can take, and how many bypassed positions are kept. */
const MOST_STEPS = 50;
export const DAYS_KEPT = 30;
const DAY_MS = 24 * 60 * 60 * 1000;
const LISTING_KEYS = ["sort", "through", "rows"];

/** Returns a board's name, position and listing, from the text of a link. @param {string} text */
export function partsOf(text) {
  const link = new URLSearchParams(text);
  const name = link.get("name") ?? "";
  const listing = new URLSearchParams([...link].filter(([key]) => LISTING_KEYS.includes(key)));
  // `usage` is only for sharing. A position that has a usage of its own stores it as `lexicon`.
  for (const key of ["name", "usage", ...LISTING_KEYS]) link.delete(key);
  link.sort();
  return { name, now: String(link), listing: String(listing) };
}

/** Returns the text that `partsOf` takes apart. @param {SavedBoard} board */
export const textOf = ({ name, now, listing }) =>
  [now, listing, name && new URLSearchParams({ name })].filter(Boolean).join("&");

/**
 * Returns a board with no history.
 * @param {string} id
 * @param {string} text a link's
 * @param {number} time
 * @returns {SavedBoard}
 */
export const newBoard = (id, text, time) => ({
  id,
  ...partsOf(text),
  undo: [],
  redo: [],
  bypassed: [],
  made: time,
  changed: time,
});

/** Returns whether a value that was read from storage or a file has the shape of a board. @param {any} value */
export function isBoard(value) {
  const isText = (/** @type {unknown} */ one) => typeof one === "string";
  const isTime = (/** @type {unknown} */ one) => typeof one === "number" && !Number.isNaN(new Date(one).getTime());
  const { name, now, listing, review = "", undo, redo, bypassed, made, changed, deleted = 0 } = value ?? {};
  return (
    [name, now, listing, review].every(isText) &&
    [undo, redo, bypassed].every((list) => Array.isArray(list) && list.every(isText)) &&
    [made, changed, deleted].every(isTime)
  );
}

/** Returns the board with one more step, to this position. @param {SavedBoard} board @param {string} position */
export function withStep(board, position) {
  if (position === board.now) return board;
  const candidates = new Set([...board.redo, ...board.bypassed]);
  const bypassed = [...candidates].filter((other) => other !== position && !isEmptyText(other)).slice(0, MOST_STEPS);
  return { ...board, now: position, undo: [...board.undo, board.now].slice(-MOST_STEPS), redo: [], bypassed };
}

/**
 * Returns the board with its last step leading to this position instead. A step that then leads nowhere is dropped.
 * @param {SavedBoard} board @param {string} position
 */
export function withStepAmended(board, position) {
  const undo = position === board.undo.at(-1) ? board.undo.slice(0, -1) : board.undo;
  return { ...board, now: position, undo };
}

/** Returns the board a step back, if it has one. @param {SavedBoard} board */
export function undone(board) {
  const now = board.undo.at(-1);
  return now === undefined ? board : { ...board, now, undo: board.undo.slice(0, -1), redo: [...board.redo, board.now] };
}

/** Returns the board a step on, if it has one. @param {SavedBoard} board */
export function redone(board) {
  const now = board.redo.at(-1);
  return now === undefined ? board : { ...board, now, undo: [...board.undo, board.now], redo: board.redo.slice(0, -1) };
}

/** Returns whether a board has a row among the saved boards. @param {SavedBoard} board */
export const isListed = ({ deleted, name, review, now }) =>
  !deleted && (Boolean(name.trim() || review) || !isEmptyText(now));

/** Returns the nearest of a board's positions that is not empty, or nothing. @param {SavedBoard} board */
export const nearestPosition = ({ now, undo, redo, bypassed }) =>
  [now, ...redo.toReversed(), ...undo.toReversed(), ...bypassed].find((position) => !isEmptyText(position));

/** Returns whether a board holds anything at all, if only in its history. @param {SavedBoard} board */
export const isWorthStoring = (board) => Boolean(board.name || board.review || nearestPosition(board));

/**
 * Returns whether a deleted copy holds what Clear has just taken off a board.
 * @param {SavedBoard} copy
 * @param {SavedBoard} board
 */
export const isJustClearedFrom = (copy, board) =>
  copy.clearedFrom === board.id && copy.now === board.undo.at(-1) && isEmptyText(board.now) && !board.redo.length;

/** Returns when a board that is not listed stopped being so. @param {SavedBoard} board */
export const whenDeleted = ({ deleted, changed }) => deleted ?? changed;

/** Returns whether a board has waited its time in Recently deleted. @param {SavedBoard} board @param {number} time */
export const isExpired = (board, time) => !isListed(board) && time - whenDeleted(board) > DAYS_KEPT * DAY_MS;

/**
 * Returns the boards of Recently deleted, the latest first. One with no name that has been emptied by Undo or by hand
 * is among them, as nothing else leads to its history.
 * @param {SavedBoard[]} all
 */
export function recentlyDeleted(all) {
  const hasCopy = (/** @type {SavedBoard} */ board) => all.some((copy) => isJustClearedFrom(copy, board));
  const waiting = all.filter((board) => board.deleted || (!isListed(board) && !hasCopy(board)));
  return waiting.sort((one, other) => whenDeleted(other) - whenDeleted(one));
}

/** Returns a board of Recently deleted as it comes back, with something on it. @param {SavedBoard} board */
export function restored(board) {
  const back = { ...board, deleted: undefined, clearedFrom: undefined };
  return isListed(back) ? back : withStep(back, nearestPosition(back) ?? back.now);
}

/**
 * Returns what the page calls a board: its name, or else its longest word.
 * @param {Pick<SavedBoard, "name" | "now">} board
 */
export const titleOf = ({ name, now }) =>
  name.trim() || longestWord(readPosition(now).squares).toUpperCase() || "Unnamed";
