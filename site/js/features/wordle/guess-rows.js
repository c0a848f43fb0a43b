// Draws the Wordle guesses: a field for each, and its letters as squares that a tap colours.

import { element, PLAIN_TYPING, setAttribute, setText, setValue } from "../../ui/dom.js";
import { colourOf, guessesIn } from "../../ui/guess-text.js";
import { facesIn } from "../../ui/tile-text.js";
import * as wordle from "./state.js";

/**
 * @import { Guess } from "../../ui/guess-text.js"
 * @import { WordleState } from "./state.js"
 */

// Only so that a mangled link cannot flood the page before the solver refuses it.
const MOST_ROWS = 21;
const MOST_SQUARES = 30;

/** Returns an element's index among its siblings. @param {Element} node */
const placeOf = (node) => [...(node.parentElement?.children ?? [])].indexOf(node);
/** Returns the index of the row that an event's target is in. @param {EventTarget | null} within */
const rowOf = (within) => placeOf(/** @type {Element} */ (/** @type {Element} */ (within).closest("li")));

/** The list of guesses. It reports each thing that the visitor does as a function from one state to the next. */
export class GuessRows {
  #list;

  /** @param {HTMLElement} list @param {(change: (state: WordleState) => WordleState) => void} onChange */
  constructor(list, onChange) {
    this.#list = list;
    list.addEventListener("input", (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      onChange((state) => wordle.typedIn(state, rowOf(input), input.value));
    });
    // A field would lose the line breaks between shared squares.
    list.addEventListener("paste", (event) => {
      const text = (event.clipboardData?.getData("text") ?? "").slice(0, MOST_ROWS * MOST_SQUARES);
      if (!guessesIn(text, 1).some(({ marks }) => marks)) return;
      event.preventDefault();
      onChange((state) => wordle.typedIn(state, rowOf(event.target), text));
    });
    // Or the field would lose the focus, and a phone its keyboard.
    list.addEventListener("mousedown", (event) => event.target instanceof HTMLButtonElement && event.preventDefault());
    list.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      if (target.dataset.mark) onChange((state) => wordle.markTapped(state, rowOf(target), placeOf(target)));
      else this.#focusOn(rowOf(target));
    });
    list.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target instanceof HTMLInputElement) this.#focusOn(rowOf(target) + 1);
    });
  }

  /** @param {number} row */
  #focusOn(row) {
    this.#list.children[row]?.querySelector("input")?.focus();
  }

  /**
   * Draws a row for each guess, and an empty one for the next until one wins.
   * @param {Guess[]} guesses @param {number} size the answer's length @param {number[]} atFault rows to mark as wrong
   */
  draw(guesses, size, atFault) {
    const isWon = guesses.at(-1)?.marks === "g".repeat(size);
    // The row that is being typed in stays, even once it is empty.
    const focused = [...this.#list.children].findIndex((row) => row.contains(document.activeElement));
    const count = Math.min(Math.max(guesses.length + (isWon ? 0 : 1), focused + 1), MOST_ROWS);
    while (this.#list.children.length > count) this.#list.lastElementChild?.remove();
    for (let row = 0; row < count; row++) {
      const shown = this.#list.children[row] ?? this.#list.appendChild(newRow(row + 1));
      drawRow(shown, guesses[row] ?? { word: "", marks: "" }, size);
      setAttribute(shown.children[0], "aria-invalid", atFault.includes(row) ? "true" : undefined);
    }
  }
}

/** Returns an empty row, numbered from 1. @param {number} number */
function newRow(number) {
  const label = `Wordle guess ${number}`;
  const placeholder = number === 1 ? "a guess" : "next guess";
  const input = element("input", {
    "aria-label": label,
    placeholder,
    translate: "no",
    enterkeyhint: "next",
    ...PLAIN_TYPING,
  });
  const squares = element("span", { role: "group", "aria-label": `Colours of guess ${number}`, translate: "no" });
  return element("li", {}, input, squares);
}

/**
 * Makes a row show a guess, with at least `size` squares.
 * @param {Element} row @param {Guess} guess @param {number} size
 */
function drawRow(row, { word, marks }, size) {
  const [input, squares] = row.children;
  const letters = facesIn(word);
  const count = Math.min(Math.max(size, letters.length), MOST_SQUARES);
  setValue(/** @type {HTMLInputElement} */ (input), word);
  while (squares.children.length > count) squares.lastElementChild?.remove();
  for (let place = 0; place < count; place++) {
    const square = squares.children[place] ?? squares.appendChild(element("button", { type: "button" }));
    const letter = letters[place] ?? "";
    const mark = marks[place] ?? (letters[place] && "x");
    setText(square, letter);
    setAttribute(square, "data-mark", mark);
    // A square with nothing in it only leads to the field, which the keyboard reaches anyway.
    setAttribute(square, "tabindex", mark ? undefined : "-1");
    setAttribute(square, "aria-label", mark ? `${letter.toUpperCase() || "Empty"}, ${colourOf(mark)}` : "Empty");
  }
}
