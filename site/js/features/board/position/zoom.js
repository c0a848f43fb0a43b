// A large board's squares are too small for a finger on a phone, so a tap enlarges it, as the games' own apps do.

import { setAttribute } from "../../../ui/dom.js";
import { SIZES } from "./squares.js";

const SMALLEST_TO_TAP_PX = 24;

export class Zoom {
  #pane;
  #button;
  /** @type {HTMLElement | undefined} */
  #cursor;
  #move = "";

  /** @param {HTMLElement} pane in which the board scrolls @param {HTMLElement} button */
  constructor(pane, button) {
    this.#pane = pane;
    this.#button = button;
    button.addEventListener("click", () => this.#set(!this.#isIn, this.#cursor ?? pane.querySelector(".centre")));
    this.#set(false);
  }

  get #isIn() {
    return this.#pane.classList.contains("zoomed");
  }

  /** @param {HTMLElement} cell that has been tapped */
  inIfSmall(cell) {
    if (!this.#button.hidden && cell.offsetWidth < SMALLEST_TO_TAP_PX) this.#set(true, cell);
  }

  /** @param {boolean} isIn @param {Element | null} [still] a square that is to stay where it is */
  #set(isIn, still) {
    const before = still?.getBoundingClientRect();
    this.#pane.classList.toggle("zoomed", isIn);
    setAttribute(this.#button, "aria-pressed", String(isIn));
    const after = still?.getBoundingClientRect();
    if (!before || !after) return;
    const [across, down] = [
      after.left + after.right - before.left - before.right,
      after.top + after.bottom - before.top - before.bottom,
    ];
    this.#pane.scrollBy(across / 2, down / 2);
  }

  /** @param {number} size @param {HTMLElement | undefined} cursor its square @param {string} move the one on show */
  draw(size, cursor, move) {
    this.#button.hidden = size <= SIZES[0];
    // A move may be anywhere.
    if (this.#isIn && (this.#button.hidden || (move && move !== this.#move))) this.#set(false);
    if (this.#isIn && cursor && cursor !== this.#cursor) this.#bringIntoSight(cursor);
    [this.#cursor, this.#move] = [cursor, move];
  }

  /** By scrolling the pane alone, and clear of the headings that stick to its edges. @param {HTMLElement} cell */
  #bringIntoSight(cell) {
    const [box, pane] = [cell, this.#pane].map((one) => one.getBoundingClientRect());
    const heading = box.width / 2;
    this.#pane.scrollBy(
      Math.min(0, box.left - pane.left - heading) + Math.max(0, box.right - pane.right),
      Math.min(0, box.top - pane.top - heading) + Math.max(0, box.bottom - pane.bottom),
    );
  }
}
