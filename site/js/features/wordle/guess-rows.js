// Draws the Wordle guesses, each as one row of squares. A field lies unseen over each row, and takes what is typed there.
// Once the row is full, taps go through to its squares, and colour them.

import { element, PLAIN_TYPING, setAttribute, setText, setValue } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { keepingFocus } from "../../ui/focus.js";
import { colourOf, guessesIn, UNCOLOURED } from "../../ui/guess-text.js";
import { facesIn } from "../../ui/tile-text.js";
import * as wordle from "./state.js";

/**
 * @import { Guess } from "../../ui/guess-text.js"
 * @import { WordleState } from "./state.js"
 */

// Only so that a mangled link cannot flood the page before the solver refuses it.
const MOST_ROWS = 21;
const MOST_SQUARES = 30;
const MOST_PASTED = 2000;
const GREY = "x";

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
    // A field would lose the line breaks between shared squares, or between words.
    list.addEventListener("paste", (event) => {
      const text = (event.clipboardData?.getData("text") ?? "").slice(0, MOST_PASTED);
      if (!guessesIn(text, 1).some(({ marks }) => marks) && !text.trim().includes("\n")) return;
      event.preventDefault();
      onChange((state) => wordle.typedIn(state, rowOf(event.target), text));
    });
    // Or the field would lose the focus, and a phone its keyboard.
    list.addEventListener("mousedown", (event) => event.target instanceof HTMLButtonElement && event.preventDefault());
    // The next row moves up under the finger.
    const remove = onFirstTap((event) => onChange((state) => wordle.rowRemoved(state, rowOf(event.target))));
    list.addEventListener("click", (event) => {
      const { target } = event;
      if (!(target instanceof HTMLElement) || !target.matches("button, input")) return;
      if (target.matches(".remove")) remove(event);
      else if (target.dataset.mark) onChange((state) => wordle.markTapped(state, rowOf(target), placeOf(target)));
      else this.#focusOn(rowOf(target));
    });
    list.addEventListener("keydown", (event) => {
      const { key, target } = event;
      if (!(target instanceof HTMLInputElement) || event.isComposing || event.altKey || event.metaKey) return;
      const rows = { Enter: 1, ArrowDown: 1, ArrowUp: -1, ArrowLeft: 0, ArrowRight: 0 }[key];
      if (rows === undefined) return;
      event.preventDefault();
      this.#focusOn(rowOf(target) + rows);
    });
  }

  /** Puts the caret at the end of a row's word, as it could not be seen anywhere else. @param {number} row */
  #focusOn(row) {
    const input = this.#list.children[row]?.querySelector("input");
    input?.focus();
    input?.setSelectionRange(input.value.length, input.value.length);
  }

  /**
   * Draws a row for each guess, and an empty one for the next once the last is whole, until the game ends.
   * @param {Guess[]} guesses @param {number} size the answer's length @param {number[]} atFault rows to mark as wrong
   * @param {WordleState["editing"]} editing
   */
  draw(guesses, size, atFault, editing) {
    const last = guesses.at(-1);
    const isWhole = last && Math.max(facesIn(last.word).length, last.marks.length) >= size;
    const needsNext = !last || (isWhole && last.marks !== "g".repeat(size) && guesses.length < wordle.TRIES);
    // The row that is being typed in stays, even once it is empty.
    const focused = [...this.#list.children].findIndex((row) => row.firstElementChild === document.activeElement);
    const count = Math.min(Math.max(guesses.length + Number(needsNext), focused + 1), MOST_ROWS);
    keepingFocus(this.#list, () => {
      while (this.#list.children.length > count) this.#list.lastElementChild?.remove();
    });
    for (let row = 0; row < count; row++) {
      const shown = this.#list.children[row] ?? this.#list.appendChild(newRow(row + 1));
      const guess = guesses[row] ?? { word: "", marks: "" };
      drawSquares(shown, guess, size);
      shown.classList.toggle("unused", row >= guesses.length);
      // A field that is rewritten while it is typed in would make a phone's keyboard lose its place.
      setValue(/** @type {HTMLInputElement} */ (shown.children[0]), editing?.row === row ? editing.text : guess.word);
      setAttribute(shown.children[0], "aria-invalid", atFault.includes(row) ? "true" : undefined);
    }
  }
}

/** Returns an empty row, numbered from 1. @param {number} number */
function newRow(number) {
  const label = `Wordle guess ${number}`;
  const input = element("input", {
    "aria-label": label,
    class: "overlaid",
    translate: "no",
    enterkeyhint: "next",
    ...PLAIN_TYPING,
  });
  const squares = element("span", { role: "group", "aria-label": `Colours of guess ${number}`, translate: "no" });
  // The keyboard reaches the field without it.
  const edit = element("button", {
    type: "button",
    class: "edit",
    tabindex: -1,
    "aria-label": `Type in row ${number}`,
  });
  const remove = element("button", { type: "button", class: "remove", "aria-label": `Remove row ${number}` });
  return element("li", {}, input, squares, edit, remove);
}

/**
 * Makes a row's squares show a guess. There are at least `size` of them.
 * @param {Element} row @param {Guess} guess @param {number} size
 */
function drawSquares(row, { word, marks }, size) {
  const squares = row.children[1];
  const letters = facesIn(word);
  const count = Math.min(Math.max(size, letters.length), MOST_SQUARES);
  const isFull = letters.length >= size;
  row.classList.toggle("full", isFull);
  while (squares.children.length > count) squares.lastElementChild?.remove();
  for (let place = 0; place < count; place++) {
    const square = squares.children[place] ?? squares.appendChild(element("button", { type: "button" }));
    const letter = letters[place] ?? "";
    const given = marks[place] ?? (letter ? GREY : undefined);
    // Until the word is whole, a tap is for typing.
    const isUndecided = letter && [GREY, UNCOLOURED].includes(given ?? "") && !isFull;
    const mark = isUndecided ? undefined : given;
    square.classList.toggle("next", place === letters.length);
    setText(square, letter);
    setAttribute(square, "data-mark", mark);
    // A square with no colour only leads to the field, which the keyboard reaches anyway.
    setAttribute(square, "tabindex", mark ? undefined : "-1");
    setAttribute(
      square,
      "aria-label",
      [letter.toUpperCase() || "Empty", mark && (mark === UNCOLOURED ? "no colour yet" : colourOf(mark))]
        .filter(Boolean)
        .join(", "),
    );
  }
}
