// Wordle guesses: a field for each, and its letters as squares that a tap colours.

import { element, PLAIN_TYPING, setText, setValue } from "../dom.js";
import { guessTyped, MARKS, markTapped, readGuesses } from "../state/guesses.js";
import { facesIn } from "../state/tiles.js";

/** @import { Guess } from "../state/guesses.js" */

// Only so that a mangled link cannot flood the page before the solver refuses it.
const [MOST_ROWS, MOST_SQUARES] = [21, 30];

/** @param {string} mark */
export const colourOf = (mark) => Reflect.get(MARKS, mark) ?? "unknown";

export class GuessRows {
  #list;

  /** @param {HTMLElement} list @param {(change: (guesses: string) => string) => void} onChange */
  constructor(list, onChange) {
    this.#list = list;
    /** @param {Element} node */
    const placeOf = (node) => [...(node.parentElement?.children ?? [])].indexOf(node);
    /** @param {Element} within */
    const rowOf = (within) => placeOf(/** @type {Element} */ (within.closest("li")));
    list.addEventListener("input", (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      onChange((guesses) => guessTyped(guesses, rowOf(input), input.value));
    });
    list.addEventListener("click", (event) => {
      const square = /** @type {Element} */ (event.target).closest("button");
      if (square) onChange((guesses) => markTapped(guesses, rowOf(square), placeOf(square)));
    });
    list.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target instanceof HTMLInputElement) {
        list.children[rowOf(target) + 1]?.querySelector("input")?.focus();
      }
    });
  }

  /** There is always an empty row for the next guess. @param {string} text */
  draw(text) {
    const guesses = readGuesses(text);
    if (guesses.at(-1)?.word) guesses.push({ word: "", marks: "" });
    // The row that is being typed in stays, even once it is empty.
    const focused = [...this.#list.children].findIndex((row) => row.contains(document.activeElement));
    const count = Math.min(Math.max(guesses.length, focused + 1), MOST_ROWS);
    while (this.#list.children.length > count) this.#list.lastElementChild?.remove();
    for (let row = 0; row < count; row++) {
      const shown = this.#list.children[row] ?? this.#list.appendChild(newRow(row + 1));
      drawRow(shown, guesses[row] ?? { word: "", marks: "" });
    }
  }
}

/** @param {number} number */
function newRow(number) {
  const label = `Wordle guess ${number}`;
  const placeholder = number === 1 ? "a guess" : "next guess";
  const input = element("input", { "aria-label": label, placeholder, translate: "no", ...PLAIN_TYPING });
  const squares = element("span", { role: "group", "aria-label": `Colours of guess ${number}`, translate: "no" });
  return element("li", {}, input, squares);
}

/** @param {Element} row @param {Guess} guess */
function drawRow(row, { word, marks }) {
  const [input, squares] = row.children;
  const letters = facesIn(word).slice(0, MOST_SQUARES);
  setValue(/** @type {HTMLInputElement} */ (input), word);
  while (squares.children.length > letters.length) squares.lastElementChild?.remove();
  letters.forEach((letter, place) => {
    const square = squares.children[place] ?? squares.appendChild(element("button", { type: "button" }));
    setText(square, letter);
    square.setAttribute("data-mark", marks[place]);
    square.setAttribute("aria-label", `${letter.toUpperCase()}, ${colourOf(marks[place])}`);
  });
}
