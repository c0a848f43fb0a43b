// Draws a letter grid as the solver has read it, with a word's path. A tap on a square sets it aside, or brings it back.

import { button, element, redraw, setAttribute } from "../../ui/dom.js";
import { pathThrough, svgElement } from "../../ui/svg.js";

/** @typedef {{squares: string[], width: number}} Grid each square's letters, which are none for a hole */

/** The radius of the dot at a path's start, in squares. */
const DOT = 0.36;

/** The drawn grid. */
export class GridView {
  #place;
  #onTap;
  #squares = element("div", { role: "group", "aria-label": "Squares. Press one to set it aside." });
  #picture = svgElement("svg", { "aria-hidden": "true" });

  /** @param {HTMLElement} place @param {(square: number) => void} onTap */
  constructor(place, onTap) {
    this.#place = place;
    this.#onTap = onTap;
    place.append(this.#picture, this.#squares);
  }

  /** Returns a square's button, or for a hole its empty place. @param {string} face @param {number} square */
  #square(face, square) {
    return face
      ? button(face, () => this.#onTap(square), { class: face.length > 1 ? "long" : undefined })
      : element("span");
  }

  /** @param {Grid} grid @param {number[]} used the squares that are set aside @param {number[]} path */
  draw({ squares, width }, used, path) {
    const height = squares.length / width;
    this.#place.hidden = !squares.length;
    this.#place.style.setProperty("--width", String(width));
    this.#place.style.setProperty("--height", String(height));
    redraw(this.#squares, squares, () => squares.map((face, square) => this.#square(face, square)));
    [...this.#squares.children].forEach((cell, square) => {
      if (squares[square]) setAttribute(cell, "aria-pressed", String(used.includes(square)));
      cell.classList.toggle("on-path", path.includes(square));
    });
    setAttribute(this.#picture, "viewBox", `0 0 ${width} ${height}`);
    const centres = path.map((square) => [(square % width) + 0.5, Math.floor(square / width) + 0.5]);
    redraw(this.#picture, centres, () => [centres.length > 0 && pathThrough(centres, DOT, "word-path")]);
  }
}
