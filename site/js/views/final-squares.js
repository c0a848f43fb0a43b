// The circles of the Jumble's final answer. Each takes a known letter, and shows the best answer's.

import { element, fill, PLAIN_TYPING } from "../dom.js";

export class FinalSquares {
  #place;
  #drawn = "[]";
  /** Each word's inputs. @type {HTMLInputElement[][]} */
  #words = [];
  /** A pattern for each word, such as `r?m`. @type {string[]} */
  known = [];

  /** @param {HTMLElement} place */
  constructor(place) {
    this.#place = place;
    /** @param {Event} event @param {number} step */
    const move = (event, step) => {
      const inputs = this.#words.flat();
      inputs[inputs.indexOf(/** @type {HTMLInputElement} */ (event.target)) + step]?.focus();
    };
    place.addEventListener("focusin", (event) => /** @type {HTMLInputElement} */ (event.target).select());
    place.addEventListener("input", (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      input.value = [...input.value.replace(/[\s,?]/g, "")].at(-1) ?? "";
      const known = this.#words.map((inputs) => inputs.map(({ value }) => value || "?").join(""));
      this.known = /[^?]/.test(known.join("")) ? known : [];
      if (input.value) move(event, 1);
    });
    place.addEventListener("keydown", (event) => {
      const isEmpty = !(/** @type {HTMLInputElement} */ (event.target).value);
      const step = { ArrowLeft: -1, ArrowRight: 1, Backspace: isEmpty ? -1 : 0 }[event.key];
      if (!step) return;
      if (event.key !== "Backspace") event.preventDefault();
      move(event, step);
    });
  }

  /** @param {(number | string)[]} shape lengths and printed words @param {string[]} letters to show faintly */
  show(shape, letters) {
    if (JSON.stringify(shape) !== this.#drawn) {
      this.#drawn = JSON.stringify(shape);
      this.#words = [];
      const parts = shape.map((part) =>
        typeof part === "string" ? element("span", { class: "printed" }, part) : this.#word(part),
      );
      fill(this.#place, ...parts);
    }
    this.#words.forEach((inputs, number) => {
      const known = [...(this.known[number] ?? "")];
      inputs.forEach((input, place) => {
        const value = known[place]?.replace("?", "") ?? "";
        if (input.value !== value) input.value = value;
      });
    });
    this.#words.flat().forEach((input, place) => {
      input.placeholder = letters[place] ?? "";
    });
  }

  /** @param {number} length */
  #word(length) {
    const inputs = Array.from({ length }, (_, place) =>
      element("input", { ...PLAIN_TYPING, "aria-label": `Word ${this.#words.length + 1}, square ${place + 1}` }),
    );
    this.#words.push(inputs);
    return element(
      "span",
      { class: "squares" },
      ...inputs.map((input) => element("span", { class: "square circled" }, input)),
    );
  }
}
