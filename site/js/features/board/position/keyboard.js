// Turns what is typed in the board's field into tiles.
//
// A phone's keyboard says little of its keys, and rewrites whole words as it goes. So the field keeps what has been
// typed since the cursor was last put down, and each change is the difference from that.

import { tilesIn } from "../../../ui/tile-text.js";

/**
 * @typedef {object} Keys what each key does to the board
 * @property {(tile: string) => (() => void) | undefined} type returns what takes that key back, if it did anything
 * @property {() => void} erase takes back the last key
 * @property {() => void} remove empties the cursor's square
 * @property {() => void} blank makes a tile a blank, or a blank a tile
 * @property {() => void} turn changes between across and down
 * @property {(rows: number, columns: number) => void} step moves the cursor
 * @typedef {{key: string, takeBack?: () => void}} FieldKey a character of the field, and what deleting it does
 */

/** The field begins with this, so that there is always something for Backspace to delete. */
const PADDING = " ".repeat(8);
/** The rows and the columns by which each arrow key moves the cursor. @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** Matches any letter but a modifier, such as the ˆ that a dead key shows while it waits. */
const TILE = /^\[?[\p{Lu}\p{Ll}\p{Lo}\p{M}]/u;

/** Listens to the board's field, and calls `Keys` for what is typed there. */
export class BoardKeyboard {
  #field;
  #keys;
  /** @type {FieldKey[]} */
  #fieldKeys = [];

  /** @param {HTMLInputElement} field @param {Keys} keys */
  constructor(field, keys) {
    this.#field = field;
    this.#keys = keys;
    field.addEventListener("input", () => this.#changed());
    field.addEventListener("keydown", (event) => this.#pressed(event));
    this.startAgain();
  }

  /** Empties the field of what has been typed, as the cursor has been put down anew. */
  startAgain() {
    this.#field.value = PADDING;
    this.#field.setSelectionRange(PADDING.length, PADDING.length);
    this.#fieldKeys = [...PADDING].map((key) => ({ key, takeBack: this.#keys.erase }));
  }

  /** Takes back the keys that have gone from the field, and enters those that are new. */
  #changed() {
    const keys = this.#fieldKeys;
    const typed = tilesIn(this.#field.value.normalize());
    let unchanged = 0;
    while (unchanged < keys.length && keys[unchanged].key.toLowerCase() === typed[unchanged]?.toLowerCase())
      unchanged++;
    while (keys.length > unchanged) keys.pop()?.takeBack?.();
    const added = typed.slice(unchanged);
    for (const key of added) keys.push({ key, takeBack: this.#enter(key) });
    // A space has turned the cursor, and begun another word.
    if (!typed.length || added.at(-1) === " ") this.startAgain();
  }

  /**
   * Acts on one typed character, and returns what takes it back, if anything does.
   * @param {string} key
   * @returns {FieldKey["takeBack"]}
   */
  #enter(key) {
    const capital = key.toLocaleUpperCase(this.#field.lang || undefined);
    if (key === "?") {
      this.#keys.blank();
      return this.#keys.blank;
    }
    if (key === " ") this.#keys.turn();
    const isTile = TILE.test(key) && capital.length === key.length;
    return isTile ? this.#keys.type(capital) : undefined;
  }

  /** Acts on a key that types nothing, such as an arrow. @param {KeyboardEvent} event */
  #pressed(event) {
    const { key } = event;
    if (event.isComposing) return;
    if (key in ARROWS) this.#keys.step(...ARROWS[key]);
    else if (key === "Enter") this.#keys.turn();
    else if (key === "Delete") this.#keys.remove();
    else if (!["Home", "End"].includes(key)) return;
    event.preventDefault();
    this.startAgain();
  }
}
