// Stores the visitor's boards, and knows which one this tab shows. It is the Board view's `Keeper`, which
// ui/view.js describes. docs/architecture.md gives the format.
//
// Each board is one record, with its history. Every change reads that record afresh and writes it back, so tabs on one
// board share its history, and a tab that has slept through another's edit adds a step and replaces nothing.
//
// A board's *listing* is how its moves are sorted and narrowed. A *bypassed* position is one that was undone, and could
// not be redone once another edit followed. A board is *listed* if it shows under Boards, and not in Recently deleted.

import { newId, Records, readTabValue, readText, writeTabValue, writeText } from "../../../storage/store.js";
import { isEmptyText } from "../position/position.js";
import * as saved from "./saved-board.js";

/**
 * @import { Keeper, Piece } from "../../../ui/view.js"
 * @import { BoardList, SavedBoard } from "./saved-board.js"
 */

export const MOST_BOARDS = 200;
/** By their ids. @type {Records<Omit<SavedBoard, "id">>} */
const records = new Records("board", { format: 1, isLaborious: true, keepsBoth: true });

/** Returns a stored board, deleted or not, or nothing. @param {string} id @returns {SavedBoard | undefined} */
export function readBoard(id) {
  const record = records.read(id);
  return record && saved.isBoard(record) ? { ...record, id } : undefined;
}

/**
 * Stores a board, or removes it if it holds nothing.
 * @param {SavedBoard} board
 * @returns {boolean} whether that will last
 */
export function writeBoard(board) {
  const { id, ...record } = board;
  records.write(id, saved.isWorthStoring(board) ? record : undefined);
  return records.isStored(id);
}

/** Returns every stored board, deleted or not, the oldest first. */
export const allBoards = () => records.names.flatMap((id) => readBoard(id) ?? []).sort((a, b) => a.made - b.made);

/** Returns a board's id from a piece's, to which an earlier release added a suffix at each Clear. @param {string} id */
export const withoutSuffix = (id) => id.split(".")[0];

/** Returns whether a link's text has anything that a board would be stored for. @param {string} text */
const holdsAnything = (text) => saved.isWorthStoring(saved.newBoard("", text, 0));

/**
 * Returns a board as the shell handles work: its id, and the text of a link.
 * @param {SavedBoard} board
 * @returns {Piece}
 */
const pieceOf = (board) => ({ id: board.id, text: saved.textOf(board) });

/**
 * Returns the board for a tab to edit when storage has none of that id. If the tab shows anything, another tab has
 * erased it. It is then marked as deleted, so that the edit is kept and the board does not come back by itself.
 * @param {string} id @param {string} shownText
 * @returns {SavedBoard}
 */
function unstoredBoard(id, shownText) {
  const board = saved.newBoard(id, shownText, Date.now());
  return holdsAnything(shownText) ? { ...board, deleted: Date.now() } : board;
}

/**
 * The saved boards, and which of them this tab holds. The shell saves Board's work through this.
 * @implements {Keeper}
 */
export class SavedBoards {
  /** This tab's board, as the view last showed or changed it. @type {Piece | undefined} */
  #held;
  /** The id of the deleted board that this tab last had to leave, or was kept from going back to. */
  #vanishedId = "";
  /** The id for an empty board, when there is no other to show. */
  #spareId = newId();
  #stepOnShow;
  /**
   * The view's `step` at the last edit. Another edit with the same one is more of that step, as a word's next letter
   * is.
   * @type {number | undefined}
   */
  #openStep = 0;
  /** Starting a board replaces none, so there is no earlier work to offer above the view. @type {string[]} */
  earlier = [];
  /** Called after this tab has changed a stored board. Opening or starting one does not call it, as that is then shown. */
  onChange = () => {};

  /** @param {() => number} stepOnShow returns the `step` of the view's state */
  constructor(stepOnShow) {
    this.#stepOnShow = stepOnShow;
    for (const board of allBoards()) if (saved.isExpired(board, Date.now())) records.write(board.id, undefined);
    const own = readBoard(withoutSuffix(readTabValue("board")?.id ?? ""));
    this.#held = own && pieceOf(own);
  }

  /** Returns the boards as the page shows them. @param {boolean} isLinkOnShow @returns {BoardList} */
  list(isLinkOnShow) {
    const all = allBoards();
    const shownId = isLinkOnShow ? "" : (this.#held?.id ?? "");
    return {
      boards: all.filter(saved.isListed),
      deleted: saved.recentlyDeleted(all),
      shownId,
      shown: all.find(({ id }) => id === shownId),
      vanished: isLinkOnShow ? undefined : all.find(({ id, deleted }) => deleted && id === this.#vanishedId),
    };
  }

  /** This tab's board as it is stored now. If that is gone, it is the last one opened, or any, or an empty one. */
  get piece() {
    const held = this.#held;
    const board = held && readBoard(held.id);
    if (board && !board.deleted) return pieceOf(board);
    const isNewAndEmpty = held && !board && !holdsAnything(held.text);
    if (isNewAndEmpty) return held;
    const last = readBoard(readText("last board") ?? "");
    const other = last && !last.deleted ? last : allBoards().find(saved.isListed);
    return other ? pieceOf(other) : { id: this.#spareId, text: "" };
  }

  /** Makes a board this tab's, and notes if the one that it leaves has been deleted. @param {Piece} piece */
  hold({ id, text }) {
    const left = id === this.#held?.id ? undefined : this.#held;
    if (left) this.#vanishedId = readBoard(left.id)?.deleted ? left.id : "";
    if (id === this.#spareId) this.#spareId = newId();
    this.#held = { id, text };
    writeTabValue("board", { id });
  }

  /** Makes a board this tab's, and the next visit's. @param {string} id */
  open(id) {
    const board = readBoard(id);
    this.#open(board ? pieceOf(board) : { id, text: "" });
  }

  /** Stores what the visitor has changed since the view last showed or saved its board. @param {Piece} piece */
  save(piece) {
    const heldText = this.#held?.text ?? "";
    const before = saved.partsOf(heldText);
    const after = saved.partsOf(piece.text);
    let board = readBoard(piece.id) ?? unstoredBoard(piece.id, heldText);
    if (after.name !== before.name) board = { ...board, name: after.name };
    if (after.listing !== before.listing) board = { ...board, listing: after.listing };
    if (after.now !== before.now) board = this.#withEdit(board, before.now, after.now);
    this.#open(piece);
    this.#store(board);
  }

  /** Starts another board. @param {Piece} piece */
  displaceBy(piece) {
    this.#open(piece);
    writeBoard(saved.newBoard(piece.id, piece.text, Date.now()));
  }

  /** Empties this tab's board, as a step, and leaves a copy of it in Recently deleted. @param {string} text */
  clear(text) {
    const { now, listing } = saved.partsOf(text);
    // With nothing stored there is nothing to keep, but the view's order of moves is still reset.
    if (!this.#heldBoard) return this.#open({ id: this.#held?.id ?? newId(), text });
    this.#changeHeld((board) => this.#keepingWhatIsCleared(board, { ...saved.withStep(board, now), listing }));
  }

  /**
   * Goes to the board that Back or Forward names, and changes none. Returns false if it has been erased.
   * @type {Keeper["returnTo"]}
   */
  returnTo(piece) {
    const board = readBoard(withoutSuffix(piece.id));
    if (!board && holdsAnything(piece.text)) return false;
    // `piece` then passes on to another board, and `hold` notes that this one has vanished.
    if (board?.deleted) this.#held = pieceOf(board);
    else this.#open(board ? pieceOf(board) : piece);
    return true;
  }

  /** A keeper must have this, but `earlier` is always empty. */
  setEarlier() {}

  /** Takes back the last step of this tab's board. Undoing Clear also removes the copy that Clear left. */
  undo() {
    this.#changeHeld((board) => {
      const back = saved.undone(board);
      const isItsCopy = (/** @type {SavedBoard} */ copy) => copy.clearedFrom === board.id && copy.now === back.now;
      for (const copy of allBoards().filter(isItsCopy)) records.write(copy.id, undefined);
      return back;
    });
  }

  /** Takes again the step that was last undone on this tab's board. */
  redo() {
    this.#changeHeld((board) => this.#keepingWhatIsCleared(board, saved.redone(board)));
  }

  /** Puts one of its bypassed positions on this tab's board, as a step. @param {string} position */
  bringBack(position) {
    this.#changeHeld((board) => saved.withStep(board, position));
  }

  /**
   * Returns this tab's board to the position that it had before something was put on it by mistake.
   * @param {string} before @param {string} mistaken
   */
  takeBack(before, mistaken) {
    this.#changeHeld((board) => {
      const isLastStep = board.now === mistaken && board.undo.at(-1) === before;
      return isLastStep ? saved.withStepAmended(board, before) : saved.withStep(board, before);
    });
  }

  /** Moves a board to Recently deleted. @param {string} id */
  delete(id) {
    const board = readBoard(id);
    if (board) writeBoard({ ...board, deleted: Date.now() });
    this.onChange();
  }

  /** Brings a board back from Recently deleted. @param {string} id @returns {string} the id that it then has */
  restore(id) {
    const board = readBoard(id);
    if (!board) return id;
    const origin = readBoard(board.clearedFrom ?? "");
    // Or there would be two of one name, one of them empty.
    const goesToOrigin = origin && !origin.deleted && saved.isJustClearedFrom(board, origin);
    const back = goesToOrigin ? saved.undone(origin) : saved.restored(board);
    writeBoard(back);
    if (goesToOrigin) records.write(id, undefined);
    this.onChange();
    return back.id;
  }

  /**
   * Removes a board of Recently deleted for good. If Clear made it, the unnamed board that was emptied goes too.
   * @param {string} id
   */
  erase(id) {
    const board = readBoard(id);
    if (board && !saved.isListed(board)) {
      records.write(id, undefined);
      const origin = readBoard(board.clearedFrom ?? "");
      // Its history has the same game, so it would otherwise appear in Recently deleted in its copy's stead.
      const isOnlyEmptied = origin && !origin.deleted && !saved.isListed(origin);
      if (isOnlyEmptied && saved.isJustClearedFrom(board, origin)) records.write(origin.id, undefined);
    }
    this.onChange();
  }

  /** Makes a board this tab's, and notes it for the next visit. @param {Piece} piece */
  #open(piece) {
    this.hold(piece);
    if (readText("last board") !== piece.id) writeText("last board", piece.id);
  }

  /** This tab's board, unless it is not stored or has been deleted. */
  get #heldBoard() {
    const board = readBoard(this.#held?.id ?? "");
    return board?.deleted ? undefined : board;
  }

  /**
   * Stores a change to this tab's board, unless that is not stored or has been deleted.
   * @param {(board: SavedBoard) => SavedBoard} change
   */
  #changeHeld(change) {
    const board = this.#heldBoard;
    if (board) this.#store(change(board));
  }

  /** Stores a board as changed just now. @param {SavedBoard} board */
  #store(board) {
    this.#vanishedId = "";
    writeBoard({ ...board, changed: Date.now(), isFromBackup: undefined });
    this.onChange();
  }

  /**
   * Returns a board with an edit, as a new step or as more of the last.
   * @param {SavedBoard} board
   * @param {string} before
   * @param {string} after
   */
  #withEdit(board, before, after) {
    const step = this.#stepOnShow();
    const isSameStep = step === this.#openStep && board.now === before;
    const edited = isSameStep ? saved.withStepAmended(board, after) : saved.withStep(board, after);
    // If the step has been typed away to nothing, more keys must not be added to the one before it.
    this.#openStep = edited.undo.length < board.undo.length ? undefined : step;
    return edited;
  }

  /**
   * Returns `after`, having put a copy of `before` in Recently deleted if that change empties it.
   * @param {SavedBoard} before
   * @param {SavedBoard} after
   */
  #keepingWhatIsCleared(before, after) {
    if (isEmptyText(after.now) && !isEmptyText(before.now)) {
      writeBoard({ ...before, id: newId(), redo: [], bypassed: [], deleted: Date.now(), clearedFrom: before.id });
    }
    return after;
  }
}
