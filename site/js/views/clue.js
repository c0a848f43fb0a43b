// One clue of the Jumble: the scramble, and under it the squares with their circles.

import { button, element, fill, PLAIN_TYPING, showMessage } from "../dom.js";

/** @import { SolvedClue } from "../engine/replies.js" */

const EMPTY_SQUARES = 5;
// A link could ask for any number of squares.
const MOST_SQUARES = 40;

export class Clue {
  /** @type {Set<number>} */
  #circles = new Set();
  /** @type {SolvedClue | undefined} */
  #solved;
  #picked = "";
  #revealed = 0;
  #hints = false;
  #number;
  #squares;
  #choices = element("div", { class: "choices", translate: "no" });
  #message;

  /** @param {number} number from 1 */
  constructor(number) {
    this.#number = number;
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
    this.element = element("li", { class: "clue" }, this.input, this.#squares, this.#choices, this.#message);

    this.input.addEventListener("input", () => {
      // A digit is no letter of the scramble, but the number of a square to circle.
      const digits = this.input.value.match(/[1-9]/g);
      if (digits) this.input.value = this.input.value.replace(/[:,\s]*[1-9]/g, "");
      else [this.#picked, this.#revealed] = ["", 0];
      if (!this.input.value) this.#circles.clear();
      for (const digit of digits ?? []) this.#toggle(Number(digit));
    });
    this.#squares.addEventListener("keydown", (event) => {
      const square = /** @type {Element} */ (event.target);
      const next = { ArrowLeft: square.previousElementSibling, ArrowRight: square.nextElementSibling }[event.key];
      if (next instanceof HTMLElement) next.focus();
    });
    this.#draw();
  }

  get request() {
    return { letters: this.input.value, circles: [...this.#circles].sort((a, b) => a - b), word: this.#picked };
  }

  /** @param {URLSearchParams} state */
  save(state) {
    const { letters, circles, word } = this.request;
    for (const [name, value] of Object.entries({ clue: letters, circles: circles.join("."), pick: word })) {
      if (value) state.set(`${name}${this.#number}`, value);
    }
  }

  /** @param {URLSearchParams} state */
  restore(state) {
    const [letters, circles, pick] = ["clue", "circles", "pick"].map((name) => state.get(name + this.#number) ?? "");
    this.input.value = letters;
    this.#circles = new Set((circles.match(/\d+/g) ?? []).map(Number).filter((n) => n > 0 && n <= MOST_SQUARES));
    this.#picked = pick;
  }

  /** @param {string} word one of the clue's answers, or "" to let any of them count */
  pick(word) {
    this.#picked = word;
    this.#changed();
  }

  /** @param {SolvedClue | undefined} solved @param {string | undefined} fault @param {boolean} hints */
  show(solved, fault, hints) {
    const isSame = JSON.stringify([solved, hints]) === JSON.stringify([this.#solved, this.#hints]);
    [this.#solved, this.#hints] = [solved, hints];
    showMessage(this.#message, fault, this.input);
    if (!isSame) this.#draw();
  }

  #changed() {
    this.#draw();
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {number} square */
  #toggle(square) {
    if (!this.#circles.delete(square)) this.#circles.add(square);
    this.#changed();
  }

  #draw() {
    const words = this.#solved?.words ?? [];
    const answer = [...(words.includes(this.#picked) ? this.#picked : (words[0] ?? ""))];
    const length = [...(this.#solved?.letters ?? "")].length || EMPTY_SQUARES;
    // A circle past the end keeps its square, so that it can be taken off.
    const count = Math.max(length, ...this.#circles);
    // The squares are reused, so that the one with the focus keeps it.
    while (this.#squares.children.length > count) this.#squares.lastElementChild?.remove();
    for (let square = this.#squares.children.length + 1; square <= count; square++) {
      this.#squares.append(button("", () => this.#toggle(square), { class: "square", translate: "no" }));
    }
    [...this.#squares.children].forEach((square, place) => {
      const letter = this.#hints && place >= this.#revealed ? "" : (answer[place] ?? "");
      square.textContent = letter;
      square.ariaLabel = `Square ${place + 1}${letter && `: ${letter}`}`;
      square.ariaPressed = String(this.#circles.has(place + 1));
      square.classList.toggle("outside", place >= length);
    });
    this.#drawChoices(words, answer.length);
  }

  /** @param {string[]} words @param {number} length */
  #drawChoices(words, length) {
    const focused = [...this.#choices.children].indexOf(/** @type {Element} */ (document.activeElement));
    const reveal = () => {
      this.#revealed = Math.min(length, this.#revealed + 1);
      this.#draw();
    };
    /** @param {string} word */
    const choice = (word) =>
      button(word, () => this.pick(word === this.#picked ? "" : word), {
        class: "chip",
        "aria-pressed": String(word === this.#picked),
        title: "Use only this answer",
      });
    if (this.#hints) fill(this.#choices, length > 0 && button("Reveal a letter", reveal, { class: "chip" }));
    else fill(this.#choices, ...(words.length > 1 ? words.map(choice) : []));
    this.#choices.querySelectorAll("button")[focused]?.focus();
  }
}
