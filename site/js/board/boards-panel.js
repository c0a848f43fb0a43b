// The list of saved boards, with the ways to open, add, delete, save and read them.

import { button, byId, element, focusInPlace, redraw, setAttribute, setText } from "../dom.js";
import { counted } from "../numbers.js";
import { newId, onOtherTab } from "../storage/memory.js";
import { saveAs } from "../views/download.js";
import { showMessage } from "../views/messages.js";
import { asFile, BoardsFileError, fromFile } from "./boards-file.js";
import { contentsOf, describe, nameOf } from "./link.js";
import { keyOf, MOST_BOARDS, stateOf } from "./saved.js";
import { gameOf } from "./state.js";

/**
 * @import { Shell } from "../views/view.js"
 * @import { Saved, SavedBoards } from "./saved.js"
 * @import { BoardState } from "./state.js"
 */

const LIMIT = `The limit is ${counted(MOST_BOARDS, "board")}.`;

export class BoardsPanel {
  #boards;
  #shell;
  #isOpen = false;
  /** They keep their rows, with Undo, for as long as the page lasts. @type {Saved[]} */
  #deleted = [];
  #remark = "";
  #refusal = "";

  /** @param {SavedBoards} boards @param {Shell} shell */
  constructor(boards, shell) {
    this.#boards = boards;
    this.#shell = shell;
    boards.onChange = (remark) => this.say(remark);
    onOtherTab(() => this.draw());
    byId("boards-button").addEventListener("click", () => {
      this.#isOpen = !this.#isOpen;
      this.say();
    });
    byId("new-board").addEventListener("click", () => this.#startAnother());
    byId("save-boards").addEventListener("click", () => {
      const texts = boards.all.map(({ text }) => text);
      if (texts.length) saveAs("unjumble-boards.json", asFile(texts), "application/json");
      this.say(texts.length ? `${counted(texts.length, "board")} saved to a file.` : "There is no board to save yet.");
    });
    byId("board-name").addEventListener("keydown", ({ key }) => key === "Enter" && this.#close());
  }

  /** @param {string} [remark] @param {string} [refusal] */
  say(remark = "", refusal = "") {
    [this.#remark, this.#refusal] = [remark, refusal];
    this.draw();
  }

  /** Adds those that are not here already. @param {string} text @param {string} source what to call it */
  read(text, source) {
    try {
      const here = this.#boards.all.map((board) => board.text);
      const listed = fromFile(text).filter((one) => describe(stateOf(one)));
      const added = [...new Set(listed)].filter((one) => !here.includes(one));
      if (here.length + added.length > MOST_BOARDS) {
        throw new BoardsFileError(`It has ${counted(added.length, "new board")}. ${LIMIT} Delete some first.`);
      }
      this.#boards.add(added.map((one, place) => ({ id: newId(), text: one, made: Date.now() + place })));
      this.#isOpen = true;
      const known = listed.length - added.length;
      this.say(`${counted(added.length, "board")} added.${known ? ` You had ${known} already.` : ""}`);
    } catch (error) {
      if (!(error instanceof BoardsFileError)) throw error;
      this.say("", `${source} was not read. ${error.message}`);
    }
  }

  draw() {
    byId("boards-panel").hidden = !this.#isOpen;
    setAttribute(byId("boards-button"), "aria-expanded", String(this.#isOpen));
    showMessage(byId("boards-message"), this.#refusal || this.#boards.trouble);
    setText(byId("boards-remark"), this.#remark);
    if (!this.#isOpen) return;
    const [list, all, { client }] = [byId("saved-boards"), this.#boards.all, this.#shell];
    const deleted = this.#deleted.filter(({ id }) => !all.some((board) => keyOf(board.id) === keyOf(id)));
    const rows = [...all, ...deleted].sort((one, other) => one.made - other.made);
    const current = this.#shell.isLink() ? "" : keyOf(this.#boards.piece.id);
    const focused = [...list.children].findIndex((row) => row.contains(document.activeElement));
    const isNew = redraw(list, [rows, deleted, current, Boolean(client.info)], () =>
      rows.map((board) => (deleted.includes(board) ? this.#deletedRow(board) : this.#row(board, current))),
    );
    if (isNew && focused >= 0) focusInPlace(list.children[focused]?.lastElementChild);
  }

  /** @param {Saved} board @param {string} current */
  #row(board, current) {
    const state = stateOf(board.text);
    const details = [this.#shell.client.info?.games[gameOf(state)]?.label, contentsOf(state)].filter(Boolean);
    const open = button(element("b", { translate: "no" }, nameOf(state)), () => this.#open(board), {
      class: "saved",
      "aria-current": keyOf(board.id) === current && "true",
    });
    open.append(element("small", {}, details.join(" · ")));
    const remove = () => {
      this.#deleted = [...this.#deleted.filter(({ id }) => keyOf(id) !== keyOf(board.id)), board];
      this.#boards.remove(board);
      if (keyOf(board.id) === current) this.#shell.showWork();
      this.draw();
    };
    return element(
      "li",
      {},
      open,
      button("Delete", remove, { class: "link", "aria-label": `Delete ${nameOf(state)}` }),
    );
  }

  /** @param {Saved} board */
  #deletedRow(board) {
    const name = nameOf(stateOf(board.text));
    const undo = button("Undo", () => this.#boards.add([board]), {
      class: "link",
      "aria-label": `Undo deleting ${name}`,
    });
    return element("li", {}, element("p", { class: "quiet" }, `Deleted: ${name}`), undo);
  }

  /** @param {Saved} board */
  #open(board) {
    this.#boards.open(board);
    this.#shell.showWork();
    this.#close();
  }

  #startAnother() {
    if (this.#boards.all.length >= MOST_BOARDS) return this.say("", `${LIMIT} Delete one first.`);
    this.#shell.showWork("");
    this.say();
    focusInPlace(byId("board-name"));
  }

  #close() {
    this.#isOpen = false;
    this.say();
    focusInPlace(byId("boards-button"));
  }
}
