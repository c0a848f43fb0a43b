// The visitor's saved boards, which are the Board view's work. docs/architecture.md gives the format.
//
// Each board has a key of its own in storage, so tabs on different boards never meet, and tabs on the same one follow
// each other. A piece's id is its board's key, with a suffix once the board has been cleared.

import { counted } from "../numbers.js";
import { keysFrom, newId, recall, recallJson, remember, store } from "../storage/memory.js";
import { contentsOf, describe, fromLink } from "./link.js";

/**
 * @import { Keeper, Piece } from "../views/view.js"
 * @import { BoardState } from "./state.js"
 * @typedef {Piece & {made: number}} Saved
 * @typedef {Saved & {base?: string}} Unsaved `base` is the stored text that it was made from
 */

const FORMAT = 1;
const PREFIX = "saved board ";
export const MOST_BOARDS = 200;
const MOST_UNDO_KEPT = 6;
const STAYS = "It stays until you close this tab. Delete a board, or save them all to a file.";

/** @param {string} id */
export const keyOf = (id) => id.split(".")[0];
/** @param {string} text */
export const stateOf = (text) => fromLink(new URLSearchParams(text));
/** @param {{text: string}} board */
const isWorthKeeping = ({ text }) => Boolean(describe(stateOf(text)));

/** Nothing if it is missing, damaged or of a later release. @param {string} key @returns {Saved | undefined} */
function readStored(key) {
  const { format, id, text, made } = recallJson("localStorage", PREFIX + key) ?? {};
  return format === FORMAT && typeof id === "string" && typeof text === "string" ? { id, text, made } : undefined;
}

const allStored = () => keysFrom("localStorage", PREFIX).flatMap((key) => readStored(key.slice(PREFIX.length)) ?? []);

/** @param {Saved} board @returns {boolean} whether there was room for it */
function writeStored({ id, text, made }) {
  const before = readStored(keyOf(id));
  const isOneMore = !(before && isWorthKeeping(before)) && isWorthKeeping({ text });
  if (isOneMore && allStored().filter(isWorthKeeping).length >= MOST_BOARDS) return false;
  return store("localStorage", PREFIX + keyOf(id), JSON.stringify({ format: FORMAT, id, text, made }));
}

/** @param {Saved} board @returns {Saved} */
function copyOf({ text, made }) {
  const link = new URLSearchParams(text);
  link.set("name", `${link.get("name") ?? "Board"} (other tab)`);
  return { id: newId(), text: String(link), made };
}

/** @implements {Keeper} */
export class SavedBoards {
  /** This tab's board, as it last read or wrote it. @type {Piece | undefined} */
  #held = recallJson("sessionStorage", "board");
  /** What there has been no room for, by key. @type {Record<string, Unsaved>} */
  #unsaved = recallJson("sessionStorage", "unsaved boards") ?? {};
  /** What Undo takes back, as it was last noted. @type {BoardState["undo"] | undefined} */
  #noted;
  /** None is ever displaced. @type {string[]} */
  earlier = [];
  /** Called after each change, perhaps with something that the visitor should know. @type {(remark?: string) => void} */
  onChange = () => {};

  constructor() {
    // An empty board is stored only so that other tabs see it cleared.
    for (const board of allStored())
      if (!isWorthKeeping(board)) store("localStorage", PREFIX + keyOf(board.id), undefined);
    this.#takeOverWork();
  }

  /** The oldest first. @returns {Saved[]} */
  get all() {
    const stored = allStored().filter(({ id }) => !(keyOf(id) in this.#unsaved));
    return [...stored, ...Object.values(this.#unsaved)].filter(isWorthKeeping).sort((a, b) => a.made - b.made);
  }

  /** Why a board is not saved, if one is not. */
  get trouble() {
    if (!Object.values(this.#unsaved).some(isWorthKeeping)) return "";
    if (this.all.length > MOST_BOARDS)
      return `The limit is ${counted(MOST_BOARDS, "board")}, so one is not saved. ${STAYS}`;
    return `This browser’s storage is full or turned off, so a change to a board is not saved. ${STAYS}`;
  }

  /** One that another tab has deleted stays on show, and an edit saves it again. @returns {Piece} */
  get piece() {
    const held = this.#held ?? this.#find(recall("localStorage", "last board") ?? "") ?? this.all[0];
    const { id = newId(), text = "" } = (held && this.#find(keyOf(held.id))) ?? held ?? {};
    return { id, text };
  }

  get isBehind() {
    return this.piece.text !== this.#held?.text;
  }

  /** @param {string} before @param {string} after */
  isSuccessor(before, after) {
    return keyOf(before) === keyOf(after);
  }

  /** @param {Piece} piece */
  hold({ id, text }) {
    this.#held = { id, text };
    remember("sessionStorage", "board", JSON.stringify(this.#held));
  }

  /** Makes it this tab's, and the next visit's. @param {Piece} piece */
  open(piece) {
    this.hold(piece);
    remember("localStorage", "last board", keyOf(piece.id));
  }

  /** @param {Piece} piece */
  save(piece) {
    const key = keyOf(piece.id);
    const { base, made = Date.now() } = this.#unsaved[key] ?? { ...readStored(key), base: this.#held?.text };
    this.#unsaved[key] = { ...piece, made, base };
    this.open(piece);
    this.#flush();
  }

  /** @param {string} text */
  clear(text) {
    this.save({ id: `${keyOf(this.piece.id)}.${newId()}`, text });
  }

  /** @param {Piece} piece */
  displaceBy(piece) {
    this.save(piece);
  }

  /** Back undoes Clear, and never an edit. @type {Keeper["returnTo"]} */
  returnTo(piece, isSame) {
    const board = this.#find(keyOf(piece.id));
    const wasCleared = board && board.id !== piece.id && contentsOf(stateOf(piece.text));
    if (board && !wasCleared) return this.open(board);
    if (board && !contentsOf(stateOf(board.text))) {
      this.hold(board);
      return this.save(piece);
    }
    const twin = this.all.find(({ text }) => isSame(text, piece.text));
    if (twin) this.open(twin);
    else this.save(board ? { id: newId(), text: piece.text } : piece);
  }

  keepEarlier() {}

  get #undoKey() {
    return `undo ${keyOf(this.#held?.id ?? "")}`;
  }

  /** A phone may reload the page while a move is tried in the game, which may then refuse it. @param {BoardState} state */
  note({ undo }) {
    if (undo === this.#noted) return;
    this.#noted = undo;
    store("sessionStorage", this.#undoKey, undo.length ? JSON.stringify(undo.slice(-MOST_UNDO_KEPT)) : undefined);
  }

  /** @param {BoardState} state @returns {BoardState} */
  resumed(state) {
    return { ...state, undo: recallJson("sessionStorage", this.#undoKey) ?? [] };
  }

  /** @param {Saved[]} boards new ones, or ones that have been deleted */
  add(boards) {
    for (const board of boards) this.#unsaved[keyOf(board.id)] = board;
    this.#flush();
  }

  /** @param {Piece} board */
  remove({ id }) {
    delete this.#unsaved[keyOf(id)];
    store("localStorage", PREFIX + keyOf(id), undefined);
    if (keyOf(this.#held?.id ?? "") === keyOf(id)) this.open(this.all[0] ?? { id: newId(), text: "" });
    this.#flush();
  }

  /** @param {string} key @returns {Saved | undefined} */
  #find(key) {
    return this.#unsaved[key] ?? readStored(key);
  }

  /** Stores all that there is room for. */
  #flush() {
    let remark;
    for (const [key, board] of Object.entries(this.#unsaved)) {
      const stored = readStored(key);
      // A tab that was asleep may not have heard of another's edit.
      if (stored && ![board.base, board.text].includes(stored.text) && isWorthKeeping(stored)) {
        if (!writeStored(copyOf(stored))) continue;
        board.base = stored.text;
        remark = "Another tab had changed this board too. Its version is among your boards.";
      }
      if (writeStored(board)) delete this.#unsaved[key];
    }
    const isAllSaved = !Object.keys(this.#unsaved).length;
    remember("sessionStorage", "unsaved boards", isAllSaved ? undefined : JSON.stringify(this.#unsaved));
    this.onChange(remark);
  }

  /** Before there were saved boards, this view kept its work as the others do. */
  #takeOverWork() {
    const { now, earlier = [] } = recallJson("localStorage", "work board") ?? {};
    const own = recallJson("sessionStorage", "work board");
    const pieces = [now, own, ...earlier.map((/** @type {string} */ text) => ({ id: newId(), text }))];
    for (const [place, piece] of pieces.entries()) {
      if (!piece || !isWorthKeeping(piece)) continue;
      const twin = this.all.find(({ text }) => text === piece.text);
      const board = twin ?? {
        id: this.#find(piece.id) ? newId() : piece.id,
        text: piece.text,
        made: Date.now() + place,
      };
      if (!twin) this.add([board]);
      if (piece === now || piece === own) this.open(board);
    }
    this.#flush();
    if (this.trouble) return;
    for (const area of /** @type {const} */ (["localStorage", "sessionStorage"]))
      remember(area, "work board", undefined);
  }
}
