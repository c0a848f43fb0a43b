// Draws a board's squares, for Board and for Review. It is a table, so that a screen reader can explore it. Typing goes
// through one field that lies over the cursor, which keyboard.js reads.

import { element, fill, setText } from "../../../ui/dom.js";
import { faceOf } from "../../../ui/tile-text.js";
import { centreOf, columnName, isBlank, nameOf, sizeOf } from "./squares.js";

/**
 * @import { Move } from "../replies.js"
 * @import { Cursor } from "../state.js"
 * @typedef {object} GridPicture all that is drawn on a board
 * @property {string[]} squares
 * @property {string[]} layout a mark for each square, or none until the solver has started
 * @property {Record<string, number>} values each letter's points
 * @property {Move | null | undefined} move to show on it
 * @property {number[]} [strays] the squares of words that the list lacks
 * @property {number[]} [adrift] the squares of words that touch nothing
 * @property {number[]} [unsure] the squares that a screenshot left in doubt
 * @property {Cursor | null} [cursor]
 * @property {number | null} [through] the square that moves must cover
 */

/** The label and the full name of each premium, by its mark in a layout. @type {Record<string, string[]>} */
export const PREMIUMS = {
  d: ["DL", "double letter"],
  t: ["TL", "triple letter"],
  q: ["QL", "quadruple letter"],
  D: ["DW", "double word"],
  T: ["TW", "triple word"],
  Q: ["QW", "quadruple word"],
};

/** Returns a tile as a screen reader should say it. @param {string} tile */
const spoken = (tile) => (isBlank(tile) ? `blank ${faceOf(tile)}` : faceOf(tile));

/**
 * Returns what a screen reader says of the cursor's square, or "" if there is no cursor.
 * @param {GridPicture} picture
 */
export function describeCursor({ cursor, squares, layout, strays = [], unsure = [] }) {
  if (!cursor) return "";
  const { square, down } = cursor;
  const content = squares[square] ? spoken(squares[square]) : (PREMIUMS[layout[square]]?.[1] ?? "empty");
  const stray = strays.includes(square) ? ", in a word that the list lacks" : "";
  const doubt = unsure.includes(square) ? ", in doubt" : "";
  return `${nameOf(square, sizeOf(squares))}, ${down ? "down" : "across"}: ${content}${stray}${doubt}`;
}

/** One board's table. */
export class GridView {
  #table;
  #takesTaps;
  /** @type {HTMLElement[]} */
  #cells = [];

  /**
   * @param {HTMLElement} table
   * @param {(square: number, cell: HTMLElement) => void} [onTap] unless it is only to be looked at
   */
  constructor(table, onTap) {
    this.#table = table;
    this.#takesTaps = Boolean(onTap);
    if (!onTap) return;
    // Otherwise the field would lose the focus, and a phone its keyboard.
    table.addEventListener("mousedown", (event) => event.preventDefault());
    table.addEventListener("click", ({ target }) => {
      const square = this.#cells.indexOf(/** @type {HTMLElement} */ (target));
      if (square >= 0) onTap(square, this.#cells[square]);
    });
  }

  /** Returns a square's cell. @param {number} square */
  cellAt(square) {
    return this.#cells[square];
  }

  /** Makes the headings and the empty cells for a board of this size. @param {string[]} squares */
  #build(squares) {
    const size = sizeOf(squares);
    const lines = [...Array(size).keys()];
    this.#cells = squares.map((_, square) => element("td", { "data-square": this.#takesTaps && nameOf(square, size) }));
    const headings = lines.map((column) => element("th", { scope: "col" }, columnName(column)));
    const rows = lines.map((row) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, String(row + 1)),
        ...this.#cells.slice(row * size, (row + 1) * size),
      ),
    );
    fill(
      this.#table,
      element("thead", {}, element("tr", {}, element("td"), ...headings)),
      element("tbody", {}, ...rows),
    );
  }

  /** Makes the table show a picture, and touches only the cells that change. @param {GridPicture} picture */
  draw({ squares, layout, values, move, strays = [], adrift = [], unsure = [], cursor, through }) {
    if (squares.length !== this.#cells.length) this.#build(squares);
    const laid = new Map(move?.tiles);
    const formed = move?.words.flatMap((word) => word.squares) ?? [];
    const language = this.#table.lang || undefined;
    this.#cells.forEach((cell, square) => {
      const tile = laid.get(square) ?? squares[square];
      const [label, name] = PREMIUMS[layout[square]] ?? [];
      const looks = {
        taken: tile,
        blank: isBlank(tile),
        pair: tile.length >= "[CH]".length,
        laid: laid.has(square),
        formed: formed.includes(square),
        stray: strays.includes(square) || adrift.includes(square),
        unsure: unsure.includes(square),
        centre: square === centreOf(squares),
        through: square === through,
        spot: square === move?.spot,
        [cursor?.down ? "cursor down" : "cursor across"]: square === cursor?.square,
      };
      const classes = Object.entries(looks).flatMap(([look, applies]) => (applies ? look : []));
      const className = [label?.toLowerCase(), ...classes].join(" ").trim();
      const face = faceOf(tile);
      const value = tile && !isBlank(tile) ? String(values[face.toLocaleLowerCase(language)] ?? "") : "";
      const text = face || (label ?? "");
      if (cell.className === className && cell.textContent === text && cell.dataset.value === value) return;
      setText(cell, text);
      cell.className = className;
      cell.dataset.value = value;
      const description = tile ? spoken(tile) + (laid.has(square) ? ", played" : "") : name;
      if (description) cell.setAttribute("aria-label", description);
      else cell.removeAttribute("aria-label");
    });
  }
}
