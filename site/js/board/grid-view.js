// Draws the board. It is a table, so that a screen reader can explore it; typing goes through one field over the cursor.

import { element, setText } from "../dom.js";
import { faceOf } from "../state/tiles.js";
import { COLUMNS, isBlank, nameOf, SIZE } from "./squares.js";

/**
 * @import { Move } from "./replies.js"
 * @import { Cursor } from "./state.js"
 * @typedef {object} GridPicture
 * @property {string[]} squares
 * @property {string} premiums a mark for each square, or nothing until the solver has answered
 * @property {Record<string, number>} values
 * @property {Move | null | undefined} move to show on it
 * @property {number[]} strays the squares of words that the list lacks
 * @property {Cursor | null} cursor
 * @property {number | null} through
 */

/** @type {Record<string, string[]>} */
const PREMIUMS = {
  d: ["DL", "double letter"],
  t: ["TL", "triple letter"],
  D: ["DW", "double word"],
  T: ["TW", "triple word"],
};

/** @param {string} tile */
const spoken = (tile) => (isBlank(tile) ? `blank ${faceOf(tile)}` : faceOf(tile));

/** What a screen reader says of the cursor's square. @param {GridPicture} picture */
export function describeCursor({ cursor, squares, premiums, strays }) {
  if (!cursor) return "";
  const { square, down } = cursor;
  const content = squares[square] ? spoken(squares[square]) : (PREMIUMS[premiums[square]]?.[1] ?? "empty");
  const stray = strays.includes(square) ? ", in a word that the list lacks" : "";
  return `${nameOf(square)}, ${down ? "down" : "across"}: ${content}${stray}`;
}

export class GridView {
  #table;
  /** @type {HTMLElement[]} */
  #cells = [];

  /** @param {HTMLElement} table @param {(square: number) => void} onTap */
  constructor(table, onTap) {
    this.#table = table;
    const headings = [...COLUMNS].map((letter) => element("th", { scope: "col" }, letter));
    const rows = Array.from({ length: SIZE }, (_, row) => {
      const cells = Array.from({ length: SIZE }, (_, column) =>
        element("td", { "data-square": nameOf(row * SIZE + column) }),
      );
      this.#cells.push(...cells);
      return element("tr", {}, element("th", { scope: "row" }, String(row + 1)), ...cells);
    });
    table.append(element("thead", {}, element("tr", {}, element("td"), ...headings)), element("tbody", {}, ...rows));
    // Or the field would lose the focus, and a phone its keyboard.
    table.addEventListener("mousedown", (event) => event.preventDefault());
    table.addEventListener("click", ({ target }) => {
      const square = this.#cells.indexOf(/** @type {HTMLElement} */ (target));
      if (square >= 0) onTap(square);
    });
  }

  /** @param {GridPicture} picture */
  draw({ squares, premiums, values, move, strays, cursor, through }) {
    const laid = new Map(move?.tiles);
    const formed = move?.words.flatMap((word) => word.squares) ?? [];
    const language = this.#table.lang || undefined;
    this.#cells.forEach((cell, square) => {
      const tile = laid.get(square) ?? squares[square];
      const [label, name] = PREMIUMS[premiums[square]] ?? [];
      const looks = {
        taken: tile,
        blank: isBlank(tile),
        pair: tile.length > 3,
        laid: laid.has(square),
        formed: formed.includes(square),
        stray: strays.includes(square),
        through: square === through,
        [cursor?.down ? "cursor down" : "cursor across"]: square === cursor?.square,
      };
      const classes = Object.entries(looks).flatMap(([look, applies]) => (applies ? look : []));
      const className = [label?.toLowerCase(), ...classes].join(" ").trim();
      const face = faceOf(tile);
      const value = tile && !isBlank(tile) ? String(values[face.toLocaleLowerCase(language)] ?? "") : "";
      const text = face || (label ?? "");
      if (cell.className === className && cell.textContent === text && cell.dataset.value === value) return;
      setText(cell, text);
      Object.assign(cell, { className }).dataset.value = value;
      const said = tile ? spoken(tile) + (laid.has(square) ? ", played" : "") : name;
      if (said) cell.setAttribute("aria-label", said);
      else cell.removeAttribute("aria-label");
    });
  }
}
