// Turns what is typed in the board's field into tiles.
//
// A phone's keyboard says little of its keys, and rewrites whole words as it goes. So the field keeps what has been
// typed since the cursor was last put down, and each change is the difference from that.

import { tilesIn } from "../state/tiles.js";

/**
 * @typedef {object} Keys
 * @property {(tile: string) => void} type
 * @property {() => void} erase
 * @property {() => void} blank
 * @property {() => void} turn
 * @property {() => void} undo
 * @property {(rows: number, columns: number) => void} step
 * @property {(text: string) => void} paste
 */

// So that there is always something for Backspace to delete.
const PADDING = " ".repeat(8);
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class BoardKeyboard {
  #field;
  #keys;
  /** @type {string[]} */
  #held = [];

  /** @param {HTMLInputElement} field @param {Keys} keys */
  constructor(field, keys) {
    this.#field = field;
    this.#keys = keys;
    field.addEventListener("input", () => this.#changed());
    field.addEventListener("keydown", (event) => this.#pressed(event));
    field.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!text.trim().includes("\n")) return;
      event.preventDefault();
      keys.paste(text);
    });
    this.startAgain();
  }

  startAgain() {
    this.#field.value = PADDING;
    this.#field.setSelectionRange(PADDING.length, PADDING.length);
    this.#held = tilesIn(PADDING);
  }

  #changed() {
    const [before, now] = [this.#held, tilesIn(this.#field.value.normalize())];
    this.#held = now;
    let same = 0;
    while (same < before.length && before[same].toLowerCase() === now[same]?.toLowerCase()) same++;
    for (const _ of before.slice(same)) this.#keys.erase();
    for (const key of now.slice(same)) {
      const capital = key.toLocaleUpperCase(this.#field.lang || undefined);
      if (key === "?") this.#keys.blank();
      else if (key === " ") this.#keys.turn();
      else if (/^\[?[\p{L}\p{M}]/u.test(key) && capital.length === key.length) this.#keys.type(capital);
    }
    if (!now.length) this.startAgain();
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    const { key } = event;
    if (key in ARROWS) this.#keys.step(...ARROWS[key]);
    else if (key === "Enter") this.#keys.turn();
    else if (key === "Delete") this.#keys.erase();
    else if (key === "z" && (event.ctrlKey || event.metaKey)) this.#keys.undo();
    else if (!["Home", "End"].includes(key)) return;
    event.preventDefault();
    this.startAgain();
  }
}
