// One word in a column. A key rewrites a hundred of these, so each remembers what it shows, and asks the page nothing.

import { element, setAttribute } from "../../ui/dom.js";
import { focusInPlace } from "../../ui/focus.js";
import { counted } from "../../ui/numbers.js";
import { facesIn } from "../../ui/tile-text.js";
import { drawTiles, spell } from "../../ui/tiles.js";

/** @import { Play } from "../../engine/replies.js" */

/** Returns a row's tooltip, if it has one. @param {Play} play */
function titleOf({ text, ways }) {
  if (text) return "A name or a phrase, and no game word";
  return ways === undefined ? undefined : `${counted(ways, "way")} to draw it from a full bag`;
}

/** Returns the element for the hooks on one side, in a list that may be empty. @param {string} side @param {string | undefined} hooks */
export function hooksOn(side, hooks) {
  if (!hooks) return [];
  const label = `${side} hooks ${facesIn(hooks).join(" ")}`;
  return [element("small", { class: `hooks ${side}`, role: "img", "aria-label": label }, hooks)];
}

export class WordRow {
  #word;
  #score = new Text();
  #button;
  #isLead;
  /** @type {Element[]} */
  #hooks = [];
  /** @type {Partial<Play>} */
  #shown = {};

  /** @param {boolean} isLead the first row, which is drawn as tiles */
  constructor(isLead) {
    this.#isLead = isLead;
    this.#word = element("span", { class: isLead ? "tiles" : "spelled" });
    const score = element("span", { class: "score" }, this.#score);
    this.#button = element("button", { type: "button", class: isLead ? "word lead" : "word" }, this.#word, score);
    this.item = element("li", {}, this.#button);
  }

  focus() {
    focusInPlace(this.#button);
  }

  /** Makes the row show a word. @param {Play} play @param {Record<string, number>} values each letter's */
  draw(play, values) {
    const button = this.#button;
    const before = this.#shown;
    this.#shown = play;
    this.#drawWord(play, values);
    if (play.word !== before.word) button.setAttribute("data-word", play.word);
    if (play.obscure !== before.obscure) button.classList.toggle("obscure", Boolean(play.obscure));
    if (play.score !== before.score || play.text !== before.text) {
      button.setAttribute("data-score", String(play.score));
      // A name is no game word, so it has no score to show.
      this.#score.data = play.text ? "†" : String(play.score);
    }
    if (play.text !== before.text || play.ways !== before.ways) {
      button.classList.toggle("name", Boolean(play.text));
      this.#word.classList.toggle("tiles", this.#isLead && !play.text);
      setAttribute(button, "title", titleOf(play));
    }
    if (play.front_hooks !== before.front_hooks || play.back_hooks !== before.back_hooks) {
      for (const old of this.#hooks) old.remove();
      // They come last, so that the row is read word first, and the styles put them on either side.
      this.#hooks = [...hooksOn("front", play.front_hooks), ...hooksOn("back", play.back_hooks)];
      button.append(...this.#hooks);
    }
  }

  /** @param {Play} play @param {Record<string, number>} values */
  #drawWord(play, values) {
    if (play.text) spell(this.#word, { word: play.text, blanks: [] });
    else if (this.#isLead) drawTiles(this.#word, play.word, values, play);
    else spell(this.#word, play);
  }
}
