// Takes over the boards that earlier releases stored. docs/architecture.md gives their formats.
//
// An old key is removed only once its board is stored in the present format. A tab that is still open on an earlier
// release may write one again, and its edit then becomes one more step of the same board.

import { newId, Records, readTabValue, writeTabValue, writeText } from "../../../storage/store.js";
import { positionText, readPosition } from "../position/position.js";
import * as saved from "./saved-board.js";
import { allBoards, readBoard, withoutSuffix, writeBoard } from "./saved-boards.js";

/**
 * @import { Piece } from "../../../ui/view.js"
 * @import { SavedBoard } from "./saved-board.js"
 */

/** @type {Records<Piece & {made: number}>} */
const savedBoards = new Records("saved board", { format: 1 });
/** @type {Records<{now?: Piece, earlier?: string[]}>} */
const work = new Records("work", { format: 1 });
const REVIEW_KEYS = ["tiles", "game", "turn", "usage"];

/**
 * Returns a board from its text in an earlier release, where a review might be written over the position.
 * @param {string} id @param {string} text @param {number} made
 * @returns {SavedBoard}
 */
export function boardFromReleasedText(id, text, made) {
  const link = new URLSearchParams(text);
  const review = new URLSearchParams([...link].filter(([key]) => REVIEW_KEYS.includes(key)));
  // The position that waited behind a review has its own game, but its name and its doubts are outside.
  const own = new URLSearchParams(link.get("behind") ?? link);
  for (const key of ["name", "unsure", "rows"]) if (link.has(key)) own.set(key, link.get(key) ?? "");
  const board = { ...saved.newBoard(id, String(own), made), now: positionText(readPosition(own)) };
  return link.get("game") ? { ...board, review: String(review) } : board;
}

/**
 * Returns the positions before a board's history that this tab's Undo could have gone back to, the latest last.
 * @param {SavedBoard} board
 */
function tabsUndo({ id, now, undo }) {
  const [oldest = now] = undo;
  const positions = [];
  let position = readPosition(oldest);
  // Each entry has only what its step replaced.
  for (const { last, ...replaced } of (readTabValue(`undo ${id}`) ?? []).toReversed()) {
    const lastTurns = last === undefined ? position.lastTurns : Number(last);
    position = { ...position, ...replaced, lastTurns, isSized: true };
    positions.unshift(positionText(position));
  }
  return positions.filter((text) => text !== oldest);
}

/** Stores an old board under its own id if it can. @param {SavedBoard} old @returns {boolean} whether that will last */
function takeOver(old) {
  const present = readBoard(old.id);
  if (!present) return writeBoard(old);
  const { name, review = present.review } = old;
  return writeBoard({ ...saved.withStep(present, old.now), name, review });
}

/** Those that had a key each, and those that this tab had no room for. */
function takeOverSavedBoards() {
  /** @param {string} id @param {{text?: unknown, made?: unknown} | undefined} record */
  const takeRecord = (id, { text, made } = {}) =>
    typeof text === "string" && takeOver(boardFromReleasedText(id, text, Number(made) || Date.now()));
  for (const id of savedBoards.names) {
    if (takeRecord(id, savedBoards.read(id))) savedBoards.write(id, undefined);
  }
  for (const [id, record] of Object.entries(readTabValue("unsaved boards") ?? {})) takeRecord(id, record);
  writeTabValue("unsaved boards", undefined);
  for (const board of allBoards()) {
    const earlier = tabsUndo(board);
    if (earlier.length) writeBoard({ ...board, undo: [...earlier, ...board.undo] });
    writeTabValue(`undo ${board.id}`, undefined);
  }
}

/** Before there were saved boards, this view kept its work as the others do. */
function takeOverWork() {
  const { now, earlier = [] } = work.read("board") ?? {};
  /** @type {Piece | undefined} */
  const own = readTabValue("work board");
  let areAllStored = true;
  for (const [place, piece] of [now, own, ...earlier.map((text) => ({ id: newId(), text }))].entries()) {
    if (!piece?.text) continue;
    const id = readBoard(withoutSuffix(piece.id)) ? newId() : withoutSuffix(piece.id);
    const old = boardFromReleasedText(id, piece.text, Date.now() + place);
    const twin = allBoards().find((board) => board.now === old.now && board.review === old.review);
    areAllStored = writeBoard(twin ?? old) && areAllStored;
    if (piece === now) writeText("last board", (twin ?? old).id);
    if (piece === own) writeTabValue("board", { id: (twin ?? old).id });
  }
  if (now && areAllStored) work.write("board", undefined);
  writeTabValue("work board", undefined);
}

/** Stores, in the present format, every board that an earlier release has left. */
export function takeOverReleasedBoards() {
  takeOverSavedBoards();
  takeOverWork();
}
