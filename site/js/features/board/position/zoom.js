// Enlarges a large board, whose squares are too small for a finger on a phone. A tap on a square does it, as in the
// games' own apps, and so does the Zoom button.

import { setAttribute } from "../../../ui/dom.js";
import { USUAL_SIZE } from "./squares.js";

const SMALLEST_TO_TAP_PX = 24;

/** The Zoom button, and the pane in which the enlarged board scrolls. */
export class Zoom {
  #pane;
  #button;
  /** The cursor's cell when the board was last drawn. @type {HTMLElement | undefined} */
  #cursor;

  /** @param {HTMLElement} pane in which the board scrolls @param {HTMLElement} button */
  constructor(pane, button) {
    this.#pane = pane;
    this.#button = button;
    button.addEventListener("click", () => this.#set(!this.#isIn, this.#cursor ?? pane.querySelector(".centre")));
    this.#set(false);
  }

  /** Whether the board is enlarged. */
  get #isIn() {
    return this.#pane.classList.contains("zoomed");
  }

  /** Zooms in on a cell that has been tapped, if it is too small to tap with ease. @param {HTMLElement} cell */
  inIfSmall(cell) {
    if (!this.#button.hidden && cell.offsetWidth < SMALLEST_TO_TAP_PX) this.#set(true, cell);
  }

  /**
   * Zooms in or out.
   * @param {boolean} isIn
   * @param {Element | null} [still] a square that is to stay where it is
   */
  #set(isIn, still) {
    const before = still?.getBoundingClientRect();
    this.#pane.classList.toggle("zoomed", isIn);
    setAttribute(this.#button, "aria-pressed", String(isIn));
    const after = still?.getBoundingClientRect();
    if (!before || !after) return;
    const centreMovedRight = (after.left + after.right - before.left - before.right) / 2;
    const centreMovedDown = (after.top + after.bottom - before.top - before.bottom) / 2;
    this.#pane.scrollBy(centreMovedRight, centreMovedDown);
  }

  /**
   * Offers the button for a large board, zooms out when editing ends, and follows the cursor.
   * @param {number} size
   * @param {HTMLElement | undefined} cursor its square
   * @param {boolean} isEditing
   */
  draw(size, cursor, isEditing) {
    this.#button.hidden = size <= USUAL_SIZE;
    // The move that is then drawn may be anywhere.
    if (this.#isIn && (this.#button.hidden || !isEditing)) this.#set(false);
    if (this.#isIn && cursor && cursor !== this.#cursor) this.#bringIntoSight(cursor);
    this.#cursor = cursor;
  }

  /**
   * Scrolls the pane alone until a cell is in sight, and clear of the headings that stick to its edges.
   * @param {HTMLElement} cell
   */
  #bringIntoSight(cell) {
    const box = cell.getBoundingClientRect();
    const pane = this.#pane.getBoundingClientRect();
    const heading = box.width / 2;
    this.#pane.scrollBy(
      Math.min(0, box.left - pane.left - heading) + Math.max(0, box.right - pane.right),
      Math.min(0, box.top - pane.top - heading) + Math.max(0, box.bottom - pane.bottom),
    );
  }
}
