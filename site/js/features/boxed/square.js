// Draws the square: its twelve letters, and the lines of a solution. A field lies unseen over each side, and takes what
// is typed there.

import { element, fill, PLAIN_TYPING, redraw, setAttribute, setText, setValue } from "../../ui/dom.js";
import { pathThrough, svgElement } from "../../ui/svg.js";
import { LETTERS_A_SIDE, lettersIn, SIDE_NAMES } from "./state.js";

// In hundredths of the drawing's width: where the square's edges are, and the three places along a side.
const [NEAR, FAR] = [19, 81];
const ALONG = [29.5, 50, 70.5];
const DOT = 1.5;
/** For each side, the point of each of its letters. */
const POINTS = [
  ALONG.map((along) => [along, NEAR]),
  ALONG.map((along) => [FAR, along]),
  ALONG.map((along) => [along, FAR]),
  ALONG.map((along) => [NEAR, along]),
];

/** The square, which is both the puzzle's fields and its picture. */
export class Square {
  #paths = svgElement("g", {});
  #fields = SIDE_NAMES.map((name) =>
    element("input", {
      ...PLAIN_TYPING,
      "aria-label": `${name} side`,
      "aria-describedby": "boxed-message",
      class: "overlaid",
      enterkeyhint: "next",
    }),
  );
  #letters = SIDE_NAMES.map(() => ALONG.map(() => element("span", { "aria-hidden": "true" })));
  /** What each side's field should have. */
  #texts = SIDE_NAMES.map(() => "");
  /** The field in which a phone's keyboard is composing a word. @type {HTMLElement | undefined} */
  #composingIn;

  /** @param {HTMLElement} place @param {(side: number, text: string) => void} onType */
  constructor(place, onType) {
    const frame = svgElement("rect", { x: NEAR, y: NEAR, width: FAR - NEAR, height: FAR - NEAR });
    const dots = POINTS.flat().map(([cx, cy]) => svgElement("circle", { cx, cy, r: DOT, class: "peg" }));
    const picture = svgElement("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, frame, ...dots, this.#paths);
    const sides = SIDE_NAMES.map((name, side) =>
      element("div", { class: `side ${name.toLowerCase()}` }, this.#fields[side], ...this.#letters[side]),
    );
    fill(place, picture, ...sides);
    this.#fields.forEach((field, side) => {
      field.addEventListener("input", (event) => {
        const { value } = field;
        onType(side, value);
        // A phone's keyboard would carry a word that it is still composing into the next field.
        const isComposing = /** @type {InputEvent} */ (event).isComposing && value.length <= LETTERS_A_SIDE;
        if (lettersIn(value).length >= LETTERS_A_SIDE && !isComposing) this.#focusAfter(side);
      });
      field.addEventListener("compositionstart", () => {
        this.#composingIn = field;
      });
      field.addEventListener("compositionend", () => {
        this.#composingIn = undefined;
        this.#writeField(side);
      });
      field.addEventListener("click", () => {
        this.#focusOn(side);
        // A full side has no room for more, so it is typed over.
        if (field.value.length >= LETTERS_A_SIDE) field.select();
      });
      field.addEventListener("keydown", (event) => {
        if (event.key === "Backspace" && !field.value) this.#focusOn(side - 1);
        if (event.key === "Enter") this.#focusOn(side + 1);
      });
    });
  }

  /** Gives a side's field its letters, unless that would make a keyboard lose its place. @param {number} side */
  #writeField(side) {
    const [field, text] = [this.#fields[side], this.#texts[side]];
    if (field !== this.#composingIn && field.value.toLowerCase() !== text) setValue(field, text);
  }

  /** Moves on to the next side that has room, if any has. @param {number} side */
  #focusAfter(side) {
    this.#focusOn(this.#fields.findIndex((field, other) => other > side && field.value.length < LETTERS_A_SIDE));
  }

  /** Puts the caret at the end of a side, as it could not be seen anywhere else. @param {number} side */
  #focusOn(side) {
    const field = this.#fields[side];
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }

  /**
   * Shows the letters, and draws some words through them. A word with a letter that the square lacks is not drawn.
   * @param {string[][]} sides @param {string[]} words
   */
  draw(sides, words) {
    const used = new Set(words.flatMap(lettersIn));
    sides.forEach((letters, side) => {
      this.#texts[side] = letters.join("");
      this.#writeField(side);
      this.#letters[side].forEach((cell, place) => {
        setText(cell, letters[place] ?? "");
        cell.classList.toggle("next", place === letters.length);
        setAttribute(cell, "data-used", used.has(letters[place]) ? "" : undefined);
      });
    });
    const pointOf = new Map(sides.flatMap((letters, side) => letters.map((letter, at) => [letter, POINTS[side][at]])));
    redraw(this.#paths, [sides, words], () =>
      words.map((word, number) => {
        const points = lettersIn(word).map((letter) => pointOf.get(letter) ?? []);
        const isDrawn = points.length > 0 && points.every((point) => point.length);
        return isDrawn && pathThrough(points, 2 * DOT, `word-path ${number % 2 ? "even" : "odd"}`);
      }),
    );
  }
}
