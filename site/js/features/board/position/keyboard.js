// Turns what is typed in the board's field into tiles.
//
// A phone's keyboard says little of its keys, and rewrites whole words as it goes. So the field keeps what has been
// typed since the cursor was last put down, and each change is the difference from that.

import { tilesIn } from "../../../ui/tile-text.js";

/**
 * @typedef {object} Keys
 * @property {(tile: string) => (() => void) | undefined} type returns what takes that key back, if it did anything
 * @property {() => void} erase takes back the last key
 * @property {() => void} remove empties the cursor's square
 * @property {() => void} blank
 * @property {() => void} turn
 * @property {(rows: number, columns: number) => void} step
 * @typedef {{key: string, takeBack?: () => void}} Held a character of the field, and what deleting it does
 */

// So that there is always something for Backspace to delete.
const PADDING = " ".repeat(8);
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
// Not a modifier letter, such as the ˆ that a dead key shows while it waits.
const TILE = /^\[?[\p{Lu}\p{Ll}\p{Lo}\p{M}]/u;

export class BoardKeyboard {
  #field;
  #keys;
  /** @type {Held[]} */
  #held = [];

  /** @param {HTMLInputElement} field @param {Keys} keys */
  constructor(field, keys) {
    this.#field = field;
    this.#keys = keys;
    field.addEventListener("input", () => this.#changed());
    field.addEventListener("keydown", (event) => this.#pressed(event));
    this.startAgain();
  }

  startAgain() {
    this.#field.value = PADDING;
    this.#field.setSelectionRange(PADDING.length, PADDING.length);
    this.#held = [...PADDING].map((key) => ({ key, takeBack: this.#keys.erase }));
  }

  #changed() {
    const [held, now] = [this.#held, tilesIn(this.#field.value.normalize())];
    let same = 0;
    while (same < held.length && held[same].key.toLowerCase() === now[same]?.toLowerCase()) same++;
    while (held.length > same) held.pop()?.takeBack?.();
    const added = now.slice(same);
    for (const key of added) held.push({ key, takeBack: this.#enter(key) });
    // A space has turned the cursor, and begun another word.
    if (!now.length || added.at(-1) === " ") this.startAgain();
  }

  /** @param {string} key @returns {Held["takeBack"]} */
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

  /** @param {KeyboardEvent} event */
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
