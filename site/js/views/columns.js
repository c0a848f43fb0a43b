// The finder's columns of words.

import { counted, element, formatted } from "../dom.js";
import { spelled, tiles } from "./tiles.js";

/** @import { Column, Play } from "../engine/replies.js" */

/** @param {Play} play @param {Record<string, number>} [values] to draw it as tiles */
function row(play, values) {
  return element(
    "li",
    {},
    element(
      "button",
      { type: "button", class: play.obscure ? "word obscure" : "word", "data-word": play.word, "data-score": play.score },
      values ? tiles(play.word, values, play) : spelled(play.word, play),
      element("span", { class: "score" }, String(play.score)),
    ),
  );
}

/**
 * Adds rows to a column, and offers those that remain.
 * @param {Element} column
 * @param {Play[]} plays
 * @param {Record<string, number>} values
 */
export function addRows(column, plays, values) {
  const list = /** @type {HTMLElement} */ (column.querySelector("ol"));
  const shown = list.childElementCount;
  list.append(...plays.map((play, place) => row(play, shown + place ? undefined : values)));
  column.querySelector(".more")?.remove();
  const left = Number(column.getAttribute("data-total")) - list.childElementCount;
  if (left > 0) {
    column.append(
      element("button", { type: "button", class: "more" }, "Show more ", element("small", {}, `${formatted(left)} left`)),
    );
  }
}

/** @param {Column} column @param {Record<string, number>} values */
export function drawColumn({ length, total, words }, values) {
  const bonus = words[0]?.bonus;
  const made = element(
    "section",
    { class: "column", "data-length": length, "data-total": total },
    element(
      "h2",
      {},
      counted(length, "letter"),
      " ",
      bonus > 0 && element("span", { class: "bonus", title: "Bonus for playing seven tiles" }, `+${bonus}`),
      " ",
      element("small", {}, formatted(total)),
    ),
    element("ol", { translate: "no" }),
  );
  made.style.setProperty("--length", String(length));
  addRows(made, words, values);
  return made;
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
  const buttons = (within) => [...(within?.querySelectorAll("button") ?? [])];
  const place = buttons(column).indexOf(/** @type {HTMLButtonElement} */ (from));
  /** @param {Element | null} other */
  const beside = (other) => buttons(other)[place] ?? buttons(other).at(-1);
  const to = {
    ArrowDown: () => buttons(column)[place + 1] ?? buttons(column.nextElementSibling)[0],
    ArrowUp: () => buttons(column)[place - 1] ?? buttons(column.previousElementSibling).at(-1),
    ArrowRight: () => beside(column.nextElementSibling),
    ArrowLeft: () => beside(column.previousElementSibling),
  }[event.key]?.();
  if (!to) return;
  event.preventDefault();
  to.focus();
}
