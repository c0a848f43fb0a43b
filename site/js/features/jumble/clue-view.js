// Draws one clue of the Jumble: the scramble, and under it the squares with their circles.

import { button, element, PLAIN_TYPING, redraw, setAttribute, setText, setValue } from "../../ui/dom.js";
import { keepingFocus } from "../../ui/focus.js";
import { showMessage } from "../../ui/messages.js";
import { WordHints } from "../../ui/word-hints.js";
import { fieldLeft, picked, squareTapped, typed } from "./clue-state.js";

/**
 * @import { Client } from "../../engine/client.js"
 * @import { Clue } from "./clue-state.js"
 * @import { CluePicture, ClueSquare } from "./display.js"
 */

/** One clue's row. It reports each thing that the visitor does as a function from one clue to the next. */
export class ClueRow {
  #squares;
  #choices = element("div", { class: "choices", translate: "no" });
  #message;
  #onChange;
  #onReveal;
  #meaning = element("p", { class: "clue-meaning", role: "status" });
  /** Its word is the one whose meaning has been asked for. */
  #wordHints;

  /**
   * @param {Client} client
   * @param {number} number from 1
   * @param {(change: (clue: Clue) => Clue) => void} onChange
   * @param {() => void} onReveal
   */
  constructor(client, number, onChange, onReveal) {
    this.#onChange = onChange;
    this.#onReveal = onReveal;
    this.#wordHints = new WordHints(client, `hint ${number}`, () => this.#drawMeaning());
    this.#message = element("div", { id: `clue-message-${number}` });
    this.input = element("input", {
      ...PLAIN_TYPING,
      class: "scramble",
      translate: "no",
      placeholder: "scramble",
      enterkeyhint: "next",
      "aria-label": `Scramble ${number}`,
      "aria-describedby": this.#message.id,
    });
    this.#squares = element("div", { class: "squares", role: "group", "aria-label": `Circles of clue ${number}` });
    this.element = element(
      "li",
      { class: "clue" },
      this.input,
      this.#squares,
      this.#choices,
      this.#meaning,
      this.#message,
    );

    this.input.addEventListener("input", () => onChange((clue) => typed(clue, this.input.value)));
    // A moment later, as removing a row that has the focus fires this in the middle of a drawing.
    this.input.addEventListener("blur", () => queueMicrotask(() => onChange(fieldLeft)));
    this.#squares.addEventListener("click", (event) => {
      const square = /** @type {Element} */ (event.target).closest("button");
      if (square) onChange((clue) => squareTapped(clue, Number(square.value)));
    });
    this.#squares.addEventListener("keydown", (event) => {
      const square = /** @type {Element} */ (event.target);
      const next = { ArrowLeft: square.previousElementSibling, ArrowRight: square.nextElementSibling }[event.key];
      if (next instanceof HTMLElement) next.focus();
    });
  }

  /** Makes the row show a clue. @param {CluePicture} clue */
  draw({ text, squares, choices, pick, hinted, canReveal, error }) {
    if (this.#wordHints.state !== hinted) this.#wordHints.update("");
    const hasLetters = squares.some(({ letter }) => letter);
    setValue(this.input, text);
    this.#drawSquares(squares);
    const chips = () => [
      hinted && button("Reveal a letter", this.#onReveal, { class: "chip", "aria-disabled": String(!canReveal) }),
      hinted && hasLetters && button("Its meaning", () => this.#wordHints.show(hinted), { class: "chip" }),
      ...choices.map((word) => this.#choice(word, word === pick)),
    ];
    keepingFocus(this.#choices, () => redraw(this.#choices, [choices, pick, hinted, hasLetters, canReveal], chips));
    showMessage(this.#message, error, this.input);
  }

  /** Draws the word's masked meaning, if that has been asked for. */
  #drawMeaning() {
    const { steps, state: word, busy } = this.#wordHints;
    setAttribute(this.#meaning, "aria-busy", String(Boolean(word) && busy));
    setText(this.#meaning, word && !busy ? steps.at(-1)?.meaning || "No meaning is known for it." : "");
  }

  /**
   * Draws the squares. The buttons are reused, so that the one with the focus keeps it.
   * @param {ClueSquare[]} squares
   */
  #drawSquares(squares) {
    const buttons = this.#squares.children;
    while (buttons.length > squares.length) this.#squares.lastElementChild?.remove();
    while (buttons.length < squares.length) {
      this.#squares.append(element("button", { type: "button", class: "square", translate: "no" }));
    }
    this.#squares.style.setProperty("--count", String(squares.length));
    squares.forEach(({ number, letter, isCircled, isOutside }, place) => {
      const square = buttons[place];
      setText(square, isOutside ? String(number) : letter);
      square.setAttribute("value", String(number));
      square.setAttribute("aria-label", `Square ${number}${letter && `: ${letter}`}`);
      square.setAttribute("aria-pressed", String(isCircled));
      square.classList.toggle("outside", isOutside);
    });
  }

  /**
   * Returns the button that picks one of the clue's anagrams, or takes the pick off.
   * @param {string} word @param {boolean} isPicked
   */
  #choice(word, isPicked) {
    const attributes = { class: "chip", "aria-pressed": String(isPicked), title: "Use only this answer" };
    return button(word, () => this.#onChange((clue) => picked(clue, isPicked ? "" : word)), attributes);
  }
}
