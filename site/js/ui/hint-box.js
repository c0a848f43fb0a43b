// The hints that a puzzle gives in place of an answer. One press hints at one word, a step at a time: its length and
// first letters, its meaning with the word masked, and then each other letter.

import { button, element, redraw, setAttribute, setOff, setText } from "./dom.js";
import { onFirstTap } from "./double-taps.js";
import { keepingFocus } from "./focus.js";
import { hintedAt, nextWordTaken, stepTaken } from "./hint-steps.js";
import { counted } from "./numbers.js";
import { tileRow } from "./tiles.js";
import { WordHints } from "./word-hints.js";

/**
 * @import { Client } from "../engine/client.js"
 * @typedef {object} Hinting what a puzzle has to hint at
 * @property {string} hint how far that has got, as hint-steps.js writes it
 * @property {string[]} words those to hint at, in turn. With none, the box is hidden.
 * @property {(word: string) => string} [about] returns what a word is to the puzzle, such as "The first word"
 * @typedef {Record<string, (word: string) => void>} Actions by label, what else can be done with the word
 */

/** The box, with its buttons above what they have told, so that a press moves neither. */
export class HintBox {
  #place;
  #actions;
  #wordHints;
  /** @type {Hinting} */
  #hinting = { hint: "", words: [] };
  #more;
  #another;
  #told = element("div", { class: "hint-told", role: "status" });

  /**
   * @param {Client} client @param {HTMLElement} place
   * @param {(hint: string) => void} onChange given the new `hint` @param {Actions} [actions]
   */
  constructor(client, place, onChange, actions = {}) {
    this.#place = place;
    this.#actions = actions;
    this.#wordHints = new WordHints(client, place.id, () => this.#drawBox());
    // A double tap would give away a step that was not asked for.
    const step = onFirstTap(() => {
      const isWaiting = this.#hinted.steps > 0 && this.#wordHints.busy;
      if (!isWaiting && !this.#isSpelled) onChange(stepTaken(this.#hinting.hint, this.#hinting.words));
    });
    const moveOn = onFirstTap(() => onChange(nextWordTaken(this.#hinting.hint, this.#hinting.words)));
    this.#more = button("Hint", step, { class: "primary" });
    this.#another = button("Another word", moveOn, { class: "link" });
    place.append(element("p", { class: "actions" }, this.#more, this.#another), this.#told);
  }

  /** The word that is being hinted at, and the steps taken. */
  get #hinted() {
    return hintedAt(this.#hinting.hint, this.#hinting.words);
  }

  /** Whether every step has been taken. */
  get #isSpelled() {
    const { length } = this.#wordHints.steps;
    return length > 0 && this.#hinted.steps >= length;
  }

  /**
   * Shows the hints so far. WordHints calls #drawBox now, and again if it has to fetch the word's steps.
   * @param {Hinting} hinting
   */
  draw(hinting) {
    this.#hinting = hinting;
    const { word, steps } = this.#hinted;
    this.#wordHints.show(steps ? word : "");
  }

  #drawBox() {
    const { words, about } = this.#hinting;
    const { word, steps } = this.#hinted;
    const told = this.#wordHints.steps.slice(0, steps).at(-1);
    this.#place.hidden = !word;
    setAttribute(this.#place, "aria-busy", String(steps > 0 && this.#wordHints.busy));
    setText(this.#more, steps ? "Next hint" : "Hint");
    setOff(this.#more, this.#isSpelled);
    this.#another.hidden = !steps || words.length < 2;
    const contents = () => {
      if (!told) return [];
      const letters = [...told.letters];
      const tiles = tileRow(told.letters, undefined, { tiles: letters });
      const actions = Object.entries(this.#actions).map(([label, act]) =>
        button(
          label,
          onFirstTap(() => act(word)),
          { class: "link" },
        ),
      );
      return [
        element("small", {}, [about?.(word), counted(letters.length, "letter")].filter(Boolean).join(", ")),
        tiles,
        told.meaning && element("p", { class: "hint-meaning" }, told.meaning),
        actions.length > 0 && element("p", {}, ...actions),
      ];
    };
    keepingFocus(this.#told, () => redraw(this.#told, [word, told, about?.(word)], contents), { fallback: this.#more });
  }
}
