// The finder's columns of words. Their elements are reused from key to key, which saves the browser
// most of its styling.

import { element, setAttribute, setText } from "../dom.js";
import { counted, formatted } from "../numbers.js";
import { facesIn } from "../state/tiles.js";
import { drawTiles, spell, tileRow } from "./tiles.js";

/** @import { Column, Play } from "../engine/replies.js" */

/** Each length's column, also while no word has that length. @type {Map<number, HTMLElement>} */
const made = new Map();

/** @param {boolean} isLead the first row, which is drawn as tiles */
function newRow(isLead) {
  const parts = [element("span", { class: isLead ? "" : "spelled" }), element("span", { class: "score" })];
  return element("li", {}, element("button", { type: "button", class: isLead ? "word lead" : "word" }, ...parts));
}

/** @param {number} length */
function newColumn(length) {
  const bonus = element("span", { class: "bonus", title: "Bonus for playing seven tiles" });
  return element(
    "section",
    { class: "column", "data-length": length },
    element(
      "h2",
      {},
      element("span", {}, counted(length, "letter")),
      " ",
      bonus,
      " ",
      element("small", { class: "count" }),
    ),
    element("ol", { translate: "no" }),
    element("button", { type: "button", class: "more" }, "Show more ", element("small", { class: "left" })),
  );
}

/** @param {Element} column @param {string} selector */
const part = (column, selector) => /** @type {HTMLElement} */ (column.querySelector(selector));

/** @param {Element} row @param {Play} play */
function drawTitle(row, { text, ways }) {
  if (text) row.setAttribute("title", "A name or a phrase, and no game word");
  else if (ways === undefined) row.removeAttribute("title");
  else row.setAttribute("title", `${counted(ways, "way")} to draw it from a full bag`);
}

/**
 * They come last in the row, so that it is read word first, and the styles put them on either side.
 * @param {Element} row @param {Play} play
 */
function drawHooks(row, { front_hooks: front, back_hooks: back }) {
  for (const old of row.querySelectorAll(".hooks")) old.remove();
  for (const [side, hooks] of Object.entries({ front, back })) {
    const label = hooks && `${side} hooks ${facesIn(hooks).join(" ")}`;
    if (hooks) row.append(element("small", { class: `hooks ${side}`, role: "img", "aria-label": label }, hooks));
  }
}

/** @param {HTMLElement} column @param {Column} found @param {Record<string, number>} values */
function drawRows(column, { length, total, words }, values) {
  const list = part(column, "ol");
  const rows = [...list.children];
  for (const spare of rows.slice(words.length)) spare.remove();
  words.forEach((play, place) => {
    const row = /** @type {Element} */ ((rows[place] ?? list.appendChild(newRow(!place))).firstChild);
    const word = /** @type {Element} */ (row.firstChild);
    const score = /** @type {Element} */ (word.nextSibling);
    row.setAttribute("data-word", play.word);
    setAttribute(row, "data-score", String(play.score));
    row.classList.toggle("obscure", Boolean(play.obscure));
    row.classList.toggle("name", Boolean(play.text));
    if (play.text) word.textContent = play.text;
    else if (place) spell(word, play);
    else if (word.firstElementChild) drawTiles(word.firstElementChild, play.word, values, play);
    else word.replaceChildren(tileRow(play.word, values, play));
    // A name is no game word, so it has no score to show.
    setText(score, play.text ? "†" : String(play.score));
    if (play.text || play.ways !== undefined || row.hasAttribute("title")) drawTitle(row, play);
    if (play.front_hooks !== undefined || score.nextSibling) drawHooks(row, play);
  });
  // A two-letter tile makes a word wider than its length.
  const widest = Math.max(length, ...words.map(({ word, tiles }) => (tiles ? word.length : 0)));
  column.style.setProperty("--length", String(widest));
  const left = total - words.length;
  const bonus = words[0]?.bonus;
  column.setAttribute("data-total", String(total));
  setText(part(column, ".bonus"), bonus ? `+${bonus}` : "");
  const more = part(column, ".more");
  // From Show more, the keys go on at the first new word.
  if (more === document.activeElement)
    list.children[rows.length]?.querySelector("button")?.focus({ preventScroll: true });
  more.hidden = !left;
  setText(part(column, ".count"), formatted(total));
  setText(part(column, ".left"), `${formatted(left)} left`);
}

/**
 * Pauses after every `atOnce` columns, if there are more.
 * @param {HTMLElement} place @param {Column[]} columns @param {Record<string, number>} values @param {number} atOnce
 */
export function* drawColumns(place, columns, values, atOnce) {
  /** @param {Element} column */
  const lengthOf = (column) => Number(column.getAttribute("data-length"));
  for (const old of [...place.children]) if (!columns.some(({ length }) => length === lengthOf(old))) old.remove();
  for (const [number, column] of columns.entries()) {
    if (number && number % atOnce === 0) yield;
    const there = place.children[number] ?? null;
    const drawn = made.get(column.length) ?? newColumn(column.length);
    made.set(column.length, drawn);
    if (drawn !== there) place.insertBefore(drawn, there);
    drawRows(drawn, column, values);
  }
}

/**
 * Up and down go through the words, and left and right from column to column.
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
