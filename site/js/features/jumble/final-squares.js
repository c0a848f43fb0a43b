// Draws the circles of the Jumble's final answer. Each takes a known letter, and shows the best answer's faintly.

import { element, PLAIN_TYPING, redraw, setValue } from "../../ui/dom.js";
import { lettersIn } from "./clue-state.js";
import { typedInto } from "./typed-answer.js";

/**
 * @import { Punctuation } from "../../engine/replies.js"
 * @import { FinalSquare } from "./display.js"
 * @import { Outline } from "./known-letters.js"
 */

/** Returns the squares of one word. @param {number} length @param {number} number from 1 */
function wordSquares(length, number) {
  const squares = Array.from({ length }, (_, place) => {
    const input = element("input", { ...PLAIN_TYPING, "aria-label": `Word ${number}, square ${place + 1}` });
    return element("span", { class: "square circled" }, input);
  });
  const word = element("span", { class: "squares" }, ...squares);
  word.style.setProperty("--count", String(length));
  return word;
}

/**
 * Returns an element for each part of an outline: a printed word, or a word's squares and its “pun” button.
 * @param {Outline} outline
 */
function outlineParts(outline) {
  let words = 0;
  return outline.map((part) => {
    if (typeof part === "string") return element("span", { class: "final-word printed" }, part);
    words++;
    const label = `Word ${words} is a pun, in quotation marks`;
    const quote = element("button", { type: "button", class: "quote", "aria-label": label }, "“pun”");
    return element("span", { class: "final-word" }, wordSquares(part, words), quote);
  });
}

/** The final answer's squares, which can be typed in as if they were one field. */
export class FinalSquares {
  #place;
  #onTyped;
  /** @type {FinalSquare[]} */
  #squares = [];
  /** @type {Outline} */
  #outline = [];
  /**
   * What has been typed since the visitor chose a square. A later key may show that earlier ones were a printed word.
   * It began in square `first`, when the squares had the letters `before`, and has `filled` that many so far.
   * @type {{first: number, text: string, before: string[], filled: number} | undefined}
   */
  #run;

  /**
   * @param {HTMLElement} place
   * @param {(first: number, letters: string[]) => void} onTyped with letters for a square and those after it
   * @param {(word: number) => void} onQuote
   */
  constructor(place, onTyped, onQuote) {
    this.#place = place;
    this.#onTyped = onTyped;
    place.addEventListener("focusin", (event) => {
      this.#run = undefined;
      /** @type {HTMLInputElement} */ (event.target).select?.();
    });
    place.addEventListener("click", ({ target }) => {
      this.#run = undefined;
      const word = this.#quotes.indexOf(/** @type {HTMLButtonElement} */ (target));
      if (word >= 0) onQuote(word);
    });
    place.addEventListener("input", (event) => this.#takeInput(/** @type {InputEvent} */ (event)));
    place.addEventListener("keydown", (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      const step = { ArrowLeft: -1, ArrowRight: 1, Backspace: input.value ? 0 : -1 }[event.key];
      if (!step || !input.matches("input")) return;
      if (event.key !== "Backspace") event.preventDefault();
      this.#inputs[this.#inputs.indexOf(input) + step]?.focus();
    });
  }

  get #quotes() {
    return [...this.#place.querySelectorAll("button")];
  }

  get #inputs() {
    return [...this.#place.querySelectorAll("input")];
  }

  /** Spreads what has been typed over the squares, and moves the focus to the next. @param {InputEvent} event */
  #takeInput(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const first = this.#inputs.indexOf(input);
    // With the caret beside the old letter, that is still in the field.
    const old = this.#squares[first].known;
    const text = event.data ?? (input.value.length > 1 ? input.value.replace(old, "") : input.value);
    // An accent's dead key, which a letter will follow.
    if (event.isComposing && input.value && !lettersIn(text).length) return;
    if (!input.value) {
      this.#run = undefined;
      return this.#onTyped(first, [""]);
    }
    const run = this.#run ?? { first, text: "", before: this.#squares.map(({ known }) => known), filled: 0 };
    run.text += text.toLocaleLowerCase(this.#place.lang || undefined);
    const letters = typedInto(this.#outline, run.first, run.text);
    // Squares that turn out to have taken a printed word get their old letters back.
    const freed = run.before.slice(run.first + letters.length, run.first + run.filled);
    this.#onTyped(run.first, [...letters, ...freed]);
    const next = this.#inputs[run.first + letters.length] ?? this.#inputs.at(-1);
    next?.focus();
    next?.select();
    this.#run = { ...run, filled: letters.length };
  }

  /**
   * Makes the squares show the known letters and the likely ones, with the punctuation around each word.
   * @param {{outline: Outline, marks: Punctuation[], quoted: boolean[], squares: FinalSquare[]}} picture
   */
  draw({ outline, marks, quoted, squares }) {
    this.#squares = squares;
    this.#outline = outline;
    redraw(this.#place, outline, () => outlineParts(outline));
    for (const [place, part] of [...this.#place.children].entries()) {
      const { before = "", after = "" } = marks[place] ?? {};
      Object.assign(/** @type {HTMLElement} */ (part).dataset, { before, after });
    }
    for (const [word, quote] of this.#quotes.entries())
      quote.setAttribute("aria-pressed", String(Boolean(quoted[word])));
    this.#inputs.forEach((input, place) => {
      const isChanged = setValue(input, squares[place].known);
      if (isChanged && input === document.activeElement) input.select();
      input.placeholder = squares[place].likely;
    });
  }
}
