// The finder's columns of words. Their elements are reused from key to key, which saves the browser
// most of its styling.

import { element, setAttribute, setText } from "../../ui/dom.js";
import { counted, formatted } from "../../ui/numbers.js";
import { WordRow } from "./word-row.js";

/** @import { Column } from "../../engine/replies.js" */

// A column keeps this many rows that it has no word for, as the next key may bring some.
const SPARE_ROWS = 20;

class WordColumn {
  #bonus = element("span", { class: "bonus" });
  #count = element("small", { class: "count" });
  #list = element("ol", { translate: "no" });
  #left = element("small", { class: "left" });
  #more = element("button", { type: "button", class: "more", "data-gives-way": true }, "Show more ", this.#left);
  /** @type {WordRow[]} */
  #rows = [];
  #rowsShown = 0;

  /** @param {number} length */
  constructor(length) {
    const name = element("span", {}, counted(length, "letter"));
    const heading = element("h2", {}, name, " ", this.#bonus, " ", this.#count);
    this.section = element("section", { class: "column", "data-length": length }, heading, this.#list, this.#more);
  }

  /** @param {Column} column @param {Record<string, number>} values */
  draw({ length, total, words }, values) {
    const shownBefore = this.#rowsShown;
    this.#rowsShown = words.length;
    for (const spare of this.#rows.slice(words.length, shownBefore)) spare.item.remove();
    this.#rows.splice(words.length + SPARE_ROWS);
    for (const [place, play] of words.entries()) {
      this.#rows[place] ??= new WordRow(place === 0);
      this.#rows[place].draw(play, values);
      if (place >= shownBefore) this.#list.append(this.#rows[place].item);
    }
    // From Show more, the keys go on at the first new word.
    if (this.#more === document.activeElement && words.length > shownBefore) this.#rows[shownBefore].focus();

    // A two-letter tile makes a word wider than its length.
    const widest = words.reduce((most, { word, tiles }) => Math.max(most, tiles ? word.length : 0), length);
    this.section.style.setProperty("--length", String(widest));
    this.section.setAttribute("data-total", String(total));
    const left = total - words.length;
    const bonus = words[0]?.bonus;
    setText(this.#bonus, bonus ? `+${bonus}` : "");
    setAttribute(this.#bonus, "title", bonus ? "Bonus for playing all your tiles" : undefined);
    setText(this.#count, formatted(total));
    setText(this.#left, `${formatted(left)} left`);
    this.#more.hidden = !left;
  }
}

/** Each length's column, also while no word has that length. @type {Map<number, WordColumn>} */
const columnOfLength = new Map();

/**
 * Draws the columns. It is a generator, which pauses after every `atOnce` of them if there are more.
 * @param {HTMLElement} place @param {Column[]} columns @param {Record<string, number>} values @param {number} atOnce
 */
export function* drawColumns(place, columns, values, atOnce) {
  /** @param {Element} column */
  const lengthOf = (column) => Number(column.getAttribute("data-length"));
  for (const old of [...place.children]) if (!columns.some(({ length }) => length === lengthOf(old))) old.remove();
  for (const [number, column] of columns.entries()) {
    if (number && number % atOnce === 0) yield;
    const there = place.children[number] ?? null;
    const drawn = columnOfLength.get(column.length) ?? new WordColumn(column.length);
    columnOfLength.set(column.length, drawn);
    drawn.draw(column, values);
    if (drawn.section !== there) place.insertBefore(drawn.section, there);
  }
}

/**
 * Moves the focus by an arrow key. Up and down go through the words, and left and right from column to column.
 * @param {KeyboardEvent} event
 */
export function moveByArrow(event) {
  const from = /** @type {HTMLElement} */ (event.target);
  const column = from.closest(".column");
  if (!column || event.altKey || event.metaKey) return;
  /** @param {Element | null} within */
  const buttons = (within) => [...(within?.querySelectorAll("button") ?? [])].filter(({ hidden }) => !hidden);
  const place = buttons(column).indexOf(/** @type {HTMLButtonElement} */ (from));
  /** @param {Element | null} other */
  const beside = (other) => buttons(other)[place] ?? buttons(other).at(-1);
  /** @type {Record<string, () => HTMLElement | undefined>} */
  const moves = {
    ArrowDown: () => buttons(column)[place + 1] ?? buttons(column.nextElementSibling)[0],
    ArrowUp: () => buttons(column)[place - 1] ?? buttons(column.previousElementSibling).at(-1),
    ArrowRight: () => beside(column.nextElementSibling),
    ArrowLeft: () => beside(column.previousElementSibling),
  };
  const to = moves[event.key]?.();
  if (!to) return;
  event.preventDefault();
  to.focus();
}
