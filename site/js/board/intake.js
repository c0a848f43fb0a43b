// All that is pasted, picked or dropped on Board. Saved boards and links are the page's own, and the solver reads the rest.

import { byId, inputById } from "../dom.js";
import { isBoardsFile } from "./boards-file.js";
import { refused, textOffered } from "./state.js";

/**
 * @import { BoardsPanel } from "./boards-panel.js"
 * @import { Board } from "./view.js"
 */

// More than a record or the most boards may have, so all of a huge file need not be read to refuse it.
const MOST_BYTES = 5_000_000;
/** Any other file that is dropped is taken for a word list. */
const OUR_FILES = /\.(gcg|cgp|json)$/i;
const LINK_TO_A_BOARD = /^https?:\S*(#view=board&\S*)$/;

/** @param {Blob} bytes @returns {Promise<string>} */
export function inBase64(bytes) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(bytes);
  });
}

/** @param {string} id @param {(file: File) => unknown} take */
function listenToPicker(id, take) {
  const picker = inputById(id);
  const takePicked = () => {
    for (const file of picker.files ?? []) take(file);
    // Or choosing the same file again, after mending it, would be no change.
    picker.value = "";
  };
  picker.addEventListener("change", takePicked);
  // One may have been picked while this view was loading. It waits until the view is open.
  setTimeout(takePicked);
}

export class Intake {
  #board;
  #boards;

  /** @param {Board} board @param {BoardsPanel} boards */
  constructor(board, boards) {
    this.#board = board;
    this.#boards = boards;
    byId("use-grid").addEventListener("click", () => this.#takeText(inputById("grid-text").value));
    listenToPicker("game-file", (file) => this.#takeFile(file, false));
    listenToPicker("boards-file", (file) => this.#takeFile(file, true));
    listenToPicker("screenshot-file", (file) => this.takeScreenshot(file));
    // The service worker holds an image that another app has shared, until the page that it opened asks.
    navigator.serviceWorker?.addEventListener("message", ({ data }) => data.shared && this.takeScreenshot(data.shared));
    navigator.serviceWorker?.controller?.postMessage("shared?");
    document.addEventListener("paste", (event) => this.#pasted(event));
  }

  /** @param {File} file @returns {boolean} whether it is for this view */
  takeDropped(file) {
    if (!OUR_FILES.test(file.name)) return false;
    this.#takeFile(file, false);
    return true;
  }

  /** @param {File} file */
  async takeScreenshot(file) {
    const board = this.#board;
    byId("move-list").setAttribute("aria-busy", "true");
    this.#showTop();
    const module = await import("./screenshots.js").catch(() => undefined);
    if (!module)
      return board.update(refused(board.state, "The reader did not load. Check your connection, and reload."));
    board.screenshots ??= new module.Screenshots(board);
    await board.screenshots.take(file);
  }

  /** @param {ClipboardEvent} event */
  #pasted(event) {
    const [target, text] = [/** @type {Element} */ (event.target), event.clipboardData?.getData("text") ?? ""];
    if (
      event.defaultPrevented ||
      byId("board-view").hidden ||
      target.closest("dialog, #grid-text, #board-name") ||
      !text.trim()
    )
      return;
    // A few letters are for the field that they are pasted in.
    if (target.matches("input:not([type])") && !/[\n/>]/.test(text.trim())) return;
    event.preventDefault();
    this.#takeText(text);
    this.#showTop();
  }

  /** @param {string} text */
  #takeText(text) {
    const { state } = this.#board;
    const [, link] = text.trim().match(LINK_TO_A_BOARD) ?? [];
    if (link) location.hash = link;
    else if (isBoardsFile(text)) this.#boards.read(text, "What was pasted");
    else if (text.trim()) this.#board.change(textOffered(state, { text }));
    else this.#board.change(refused(state, "Paste a grid or a record first."));
  }

  /** @param {File} file @param {boolean} isOfBoards whether it was picked as such */
  async #takeFile(file, isOfBoards) {
    if (file.type.startsWith("image/")) return this.takeScreenshot(file);
    const bytes = file.slice(0, MOST_BYTES);
    const [text, encoded] = await Promise.all([bytes.text(), inBase64(bytes)]).catch(() => []);
    const { state } = this.#board;
    if (text === undefined)
      this.#board.change(refused(state, `“${file.name}” cannot be read. Choose the file itself.`));
    else if (isOfBoards || isBoardsFile(text)) this.#boards.read(text, `“${file.name}”`);
    else this.#board.change(textOffered(state, { file: encoded ?? "" }));
    this.#showTop();
  }

  /** It may have been given anywhere, and what is said of it is at the top. */
  #showTop() {
    byId("rack-row").scrollIntoView({ block: "nearest" });
  }
}
