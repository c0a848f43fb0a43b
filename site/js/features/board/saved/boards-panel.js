// The Boards panel: the saved boards, Recently deleted, and the backup. It also draws what is said about them above the
// board.

import { button, byId, element, redraw, setAttribute, setText } from "../../../ui/dom.js";
import { onFirstTap } from "../../../ui/double-taps.js";
import { focusInPlace, keepingFocus } from "../../../ui/focus.js";
import { showMessage } from "../../../ui/messages.js";
import { counted } from "../../../ui/numbers.js";
import { saveBackup } from "../../backup/backup.js";
import { forgetEndgames } from "../endgame/search.js";
import { describePosition, readPosition } from "../position/position.js";
import { panelSet, refused, remarked } from "../state.js";
import { DAYS_KEPT, isJustClearedFrom, nearestPosition, titleOf, whenDeleted } from "./saved-board.js";
import { MOST_BOARDS } from "./saved-boards.js";

/**
 * @import { Child } from "../../../ui/dom.js"
 * @import { BoardList, SavedBoard } from "./saved-board.js"
 * @import Board from "../view.js"
 */

const AT_THE_LIMIT = `The limit is ${counted(MOST_BOARDS, "board")}. Delete one that you have finished with.`;
const DATES = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "numeric",
});

/** Returns a board of Recently deleted with the position that it would come back with. @param {SavedBoard} board */
const asDeleted = (board) => ({ ...board, now: nearestPosition(board) ?? board.now });

/**
 * Returns a button that is drawn as a link.
 * @param {string} label
 * @param {string} fullName
 * @param {() => unknown} act
 */
function action(label, fullName, act) {
  // The second tap of a hurried two would fall on the row that has taken this one's place.
  return button(label, onFirstTap(act), { class: "link", "aria-label": fullName });
}

/**
 * Draws a list's rows anew if they have changed, and keeps the focus near where it was.
 * @param {HTMLElement} list
 * @param {unknown} source
 * @param {() => Child[]} rows
 */
function redrawRows(list, source, rows) {
  const focusedRow = [...list.children].findIndex((row) => row.contains(document.activeElement));
  const preferred = () => {
    const row = list.children[focusedRow] ?? list.lastElementChild;
    return row?.querySelector(".link") ?? byId("new-board");
  };
  keepingFocus(list, () => redraw(list, source, rows), { preferred });
}

/** The Boards button, and the panel that it unfolds. */
export class BoardsPanel {
  #view;

  /** @param {Board} view */
  constructor(view) {
    this.#view = view;
    byId("boards-button").addEventListener("click", () =>
      view.change(panelSet(view.state, "boards", !view.state.panels.boards)),
    );
    byId("new-board").addEventListener("click", () => this.#startAnother());
    for (const id of ["save-boards", "save-boards-now"]) byId(id).addEventListener("click", () => this.#saveBackup());
    byId("board-name").addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      // Or the same key would go on to press the button that gets the focus, and open the panel again.
      event.preventDefault();
      this.#close();
    });
  }

  /** Draws the button and what is said above the board, and the lists if the panel is unfolded. */
  draw() {
    const { saved, panels, name, remark, isPersistent } = this.#view.state;
    setText(byId("boards-label"), name.trim() || "Boards");
    setAttribute(byId("boards-button"), "aria-label", name.trim() ? `Boards: ${name.trim()}` : undefined);
    if (!saved) return;
    showMessage(byId("boards-message"), saved.boards.length > MOST_BOARDS ? AT_THE_LIMIT : "");
    this.#drawRemark(saved, remark);
    const mayBeCleared = !isPersistent && saved.boards.length > 0;
    for (const id of ["boards-may-go", "board-may-go"]) byId(id).hidden = !mayBeCleared;
    if (!panels.boards) return;
    this.#drawBoards(saved);
    this.#drawBypassed(saved.shown?.bypassed ?? []);
    this.#drawDeleted(saved.deleted);
  }

  /**
   * Says what came of the last action, or else that a board has been cleared or deleted.
   * @param {BoardList} saved
   * @param {string} remark
   */
  #drawRemark({ shown, deleted, vanished }, remark) {
    const isJustCleared = shown && deleted.some((copy) => isJustClearedFrom(copy, shown));
    const gone = vanished && !this.#view.state.justDeleted.includes(vanished.id) ? vanished : undefined;
    redraw(byId("boards-remark"), [remark, isJustCleared, gone?.id], () => {
      if (remark) return [remark];
      if (!gone) return [isJustCleared && `That game waits under Boards, in Recently deleted, for ${DAYS_KEPT} days.`];
      const title = titleOf(asDeleted(gone));
      const restore = () => this.#view.openBoard(this.#view.keeper.restore(gone.id));
      return [`“${title}” has been deleted. `, action("Bring it back", `Bring it back: ${title}`, restore)];
    });
  }

  /**
   * Draws the saved boards, the oldest first. One that has just been deleted keeps its place.
   * @param {BoardList} saved
   */
  #drawBoards({ boards, deleted, shownId }) {
    const { client, state } = this.#view;
    const gone = deleted.filter(({ id }) => state.justDeleted.includes(id));
    const rows = [...boards, ...gone].sort((one, other) => one.made - other.made);
    const source = [rows.map(({ id, changed, deleted }) => [id, changed, deleted]), shownId, Boolean(client.info)];
    redrawRows(byId("saved-boards"), source, () =>
      rows.map((board) => (gone.includes(board) ? this.#goneRow(board) : this.#row(board, shownId))),
    );
  }

  /** Draws the positions that Redo no longer reaches, each with a way to bring it back. @param {string[]} positions */
  #drawBypassed(positions) {
    const { keeper, shell } = this.#view;
    byId("bypassed").hidden = !positions.length;
    /** @param {string} position */
    const row = (position) => {
      const described = describePosition(readPosition(position));
      const bringBack = () => {
        keeper.bringBack(position);
        shell.showWork();
      };
      return element(
        "li",
        {},
        element("small", {}, described),
        action("Bring back", `Bring back ${described}`, bringBack),
      );
    };
    redrawRows(byId("bypassed-positions"), positions, () => positions.map(row));
  }

  /** Draws Recently deleted. @param {SavedBoard[]} deleted */
  #drawDeleted(deleted) {
    byId("recently-deleted").hidden = !deleted.length;
    setText(byId("deleted-count"), String(deleted.length));
    const source = [deleted.map(({ id, changed }) => [id, changed]), Boolean(this.#view.client.info)];
    redrawRows(byId("deleted-boards"), source, () => deleted.map((board) => this.#deletedRow(asDeleted(board))));
  }

  /**
   * Returns a board's title, and the lines that tell it from another of that name.
   * @param {SavedBoard} board
   * @param {string} when
   */
  #labelOf(board, when) {
    const position = readPosition(board.now);
    const { labels = {}, languages = {} } = this.#view.client.info ?? {};
    const language = position.language === "en" ? "" : languages[position.language];
    const game = [labels[position.tiles], language && `in ${language}`].filter(Boolean).join(" ");
    const details = [game, describePosition(position), board.review && "a review"].filter(Boolean).join(" · ");
    return [
      element("b", { translate: "no" }, titleOf(board)),
      element("span", { class: "when" }, when),
      element("small", {}, details),
    ];
  }

  /**
   * Returns a saved board's row, which opens or deletes it.
   * @param {SavedBoard} board
   * @param {string} shownId
   */
  #row(board, shownId) {
    const { id, changed, isFromBackup } = board;
    const attributes = { class: "saved", "data-board": id, "aria-current": id === shownId && "true" };
    const open = button(false, () => this.#open(id), attributes);
    open.append(...this.#labelOf(board, `${isFromBackup ? "From a backup, " : ""}${DATES.format(changed)}`));
    const remove = action("Delete", `Delete ${titleOf(board)}`, () => this.#delete(id));
    return element("li", {}, open, remove);
  }

  /** Returns the row that keeps a board's place just after it has been deleted. @param {SavedBoard} board */
  #goneRow(board) {
    const title = titleOf(board);
    const undo = action("Undo", `Undo deleting ${title}`, () => this.#view.keeper.restore(board.id));
    return element("li", {}, element("p", { class: "quiet" }, `Deleted: ${title}`), undo);
  }

  /** Returns a deleted board's row, which restores or erases it. @param {SavedBoard} board */
  #deletedRow(board) {
    const { keeper, shell } = this.#view;
    const title = titleOf(board);
    const restore = () => {
      keeper.restore(board.id);
      // It may have gone back onto the board on show.
      if (!shell.isLink()) shell.showWork();
    };
    const erase = () => {
      if (!confirm(`Erase “${title}” for good?`)) return;
      keeper.erase(board.id);
      forgetEndgames();
    };
    return element(
      "li",
      {},
      element("p", { class: "saved" }, ...this.#labelOf(board, DATES.format(whenDeleted(board)))),
      action("Restore", `Restore ${title}`, restore),
      action("Erase", `Erase ${title} for good`, erase),
    );
  }

  /** Shows a board, and folds the panel. @param {string} id */
  #open(id) {
    this.#view.openBoard(id);
    this.#close();
  }

  /** Moves a board to Recently deleted, and shows another if it was on show. @param {string} id */
  #delete(id) {
    const view = this.#view;
    view.change({ ...view.state, justDeleted: [...view.state.justDeleted, id] });
    view.keeper.delete(id);
    if (id === view.state.saved?.shownId) view.shell.showWork();
  }

  /** Starts a new board, ready to be named, unless there are too many. */
  #startAnother() {
    const view = this.#view;
    if ((view.state.saved?.boards.length ?? 0) >= MOST_BOARDS) return view.change(refused(view.state, AT_THE_LIMIT));
    view.startBoard();
    focusInPlace(byId("board-name"));
  }

  /** Downloads a backup, and says what it holds. */
  #saveBackup() {
    const view = this.#view;
    view.change(remarked(view.state, saveBackup(view.shell)));
  }

  /** Folds the panel, and gives its button the focus. */
  #close() {
    this.#view.change(panelSet(this.#view.state, "boards", false));
    focusInPlace(byId("boards-button"));
  }
}
