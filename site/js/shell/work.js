// Stores the visitor's work in one view. It is the `Keeper`, which ui/view.js describes, of every view but Board.
// docs/architecture.md gives the format.
//
// A piece of work is a text, written as a link is. Edits change a piece; Clear, an example and an edited link each
// start another. Each tab holds its own, so that two tabs can hold two puzzles, and the last edited is the next visit's.

import { newId, Records, readTabValue, readText, writeTabValue, writeText } from "../storage/store.js";
import { getItem, setItem } from "../storage/web-storage.js";

/**
 * @import { Keeper, Piece } from "../ui/view.js"
 * @typedef {{now: Piece, earlier: string[]}} Stored `earlier` is what has been displaced, the latest first
 */

const MOST_EARLIER = 8;
/** By the view's name. @type {Records<Stored>} */
const records = new Records("work", { format: 1 });

/** Returns a view's work, which is empty if none is stored. @param {string} view @returns {Stored} */
function readStored(view) {
  const { now, earlier } = records.read(view) ?? {};
  return typeof now?.text === "string" && Array.isArray(earlier)
    ? { now, earlier }
    : { now: { id: "", text: "" }, earlier: [] };
}

/** Returns the piece of work that a remembered link holds, if any. @param {string | undefined} text @param {string} game */
function pieceFromLink(text, game) {
  const link = new URLSearchParams(text ?? "");
  link.delete("view");
  if (!String(link)) return undefined;
  if (!link.has("tiles")) link.set("tiles", game);
  return { id: newId(), text: String(link) };
}

/**
 * Takes over what the release before this format remembered, which a tab that is still open on it may write again.
 * @param {string} view
 * @param {string} usualGame which a board of that release was scored by, unless it named its own
 */
export function migrateWork(view, usualGame) {
  const oldKey = `view ${view}`;
  const shared = pieceFromLink(readText(oldKey), usualGame);
  if (shared) {
    const { now, earlier } = readStored(view);
    records.write(view, { now: shared, earlier: [now.text, ...earlier].filter(Boolean) });
  }
  if (records.isStored(view)) writeText(oldKey, undefined);
  const own = pieceFromLink(getItem("sessionStorage", oldKey), usualGame);
  if (own) writeTabValue(`work ${view}`, own);
  setItem("sessionStorage", oldKey, undefined);
}

/** Returns this tab's piece of work in a view, or until it has one, the last edited in any. @param {string} view @returns {Piece} */
export const pieceIn = (view) => readTabValue(`work ${view}`) ?? readStored(view).now;

/** Returns each view's work for a backup: the text on show, and then the earlier ones. */
export function allWork() {
  const textsOf = (/** @type {Stored} */ { now, earlier }) => [now.text, ...earlier];
  return Object.fromEntries(records.names.map((view) => [view, textsOf(readStored(view))]));
}

/** Takes over a backup's work, in each view that has none of its own. @param {Record<string, string[]>} given */
export function restoreWork(given) {
  for (const [view, [text = "", ...earlier]] of Object.entries(given)) {
    const own = readStored(view);
    if (own.now.text || own.earlier.length || readTabValue(`work ${view}`)?.text) continue;
    records.write(view, { now: { id: newId(), text }, earlier });
    // Or this tab would go on showing its own empty piece.
    writeTabValue(`work ${view}`, undefined);
  }
}

/** @implements {Keeper} */
export class Work {
  #view;
  #isWorthKeeping;
  #isLaborious;

  /**
   * @param {string} view its name
   * @param {(text: string) => boolean} isWorthKeeping whether a piece has anything to bring back
   * @param {boolean} isLaborious whether a piece is also kept when another tab or Back replaces it
   */
  constructor(view, isWorthKeeping, isLaborious) {
    this.#view = view;
    this.#isWorthKeeping = isWorthKeeping;
    this.#isLaborious = isLaborious;
  }

  /** This tab's piece. */
  get piece() {
    return pieceIn(this.#view);
  }

  /** The texts of the pieces that have been replaced and can be brought back, the latest first. */
  get earlier() {
    const { text } = this.piece;
    return readStored(this.#view).earlier.filter((other) => other !== text && this.#isWorthKeeping(other));
  }

  /** Makes a piece this tab's. Merely showing one must not undo another tab's newer work. @param {Piece} piece */
  hold(piece) {
    writeTabValue(`work ${this.#view}`, piece);
  }

  /** Stores a piece in place of this tab's, which is gone for good. @param {Piece} piece */
  save(piece) {
    this.#write(piece, []);
  }

  /** Starts a piece with a new id, so that Back returns to the one that was cleared. @param {string} text */
  clear(text) {
    this.save({ id: newId(), text });
  }

  /** Makes the piece in an entry of the history this tab's again. @type {Keeper["returnTo"]} */
  returnTo({ id, text }, isSame) {
    const held = this.piece;
    // A piece that has been edited since that entry was left is not wound back.
    if (id === held.id) return true;
    if (isSame(text, held.text)) this.hold({ ...held, id });
    else if (this.#isLaborious) this.displaceBy({ id, text });
    else this.save({ id, text });
    return true;
  }

  /** Stores a piece in place of this tab's, which can be brought back. @param {Piece} piece */
  displaceBy(piece) {
    this.#write(piece, [this.piece.text]);
  }

  /** Puts a text among the displaced pieces, or takes it out. @param {string} text @param {boolean} isKept */
  setEarlier(text, isKept) {
    const stored = readStored(this.#view);
    const others = stored.earlier.filter((other) => other !== text);
    records.write(this.#view, { ...stored, earlier: isKept ? [text, ...others] : others });
  }

  /** Stores a piece as the latest and as this tab's. @param {Piece} piece @param {string[]} displaced texts to keep */
  #write({ id, text }, displaced) {
    const piece = { id, text, edited: Date.now() };
    const stored = readStored(this.#view);
    const before = this.piece.text;
    // What is stored is another tab's, unless it is what this tab had.
    const others = [...(this.#isLaborious ? [stored.now.text] : []), ...stored.earlier];
    const kept = new Set([...displaced, ...others.filter((text) => text !== before)]);
    kept.delete(piece.text);
    records.write(this.#view, { now: piece, earlier: [...kept].filter(this.#isWorthKeeping).slice(0, MOST_EARLIER) });
    this.hold(piece);
  }
}
