// A word's card: validity, score, hooks, anagrams and definitions.

import { button, byId, element, fill, inputById, retryNotice, showMessage } from "../dom.js";
import { tiles } from "./tiles.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Client } from "../engine/client.js"
 * @import { Card as Reply } from "../engine/replies.js"
 * @typedef {{letters?: string, board?: string, tiles: string}} Game what the word is played from
 */

/** @param {string} term @param {Child[]} details */
function fact(term, ...details) {
  const none = element("span", { class: "quiet" }, "none");
  return element("div", {}, element("dt", {}, term), element("dd", {}, ...(details.length ? details : [none])));
}

/** @param {Reply} card */
function meanings(card) {
  if (!card.meanings.length) return element("p", { class: "quiet" }, "No definition is available for this word.");
  return element(
    "ul",
    {},
    ...card.meanings.map(({ base, part, text }) =>
      element("li", {}, element("i", {}, base === card.word ? part : `${part}, from ${base}`), " ", text),
    ),
  );
}

export class Card {
  #dialog = /** @type {HTMLDialogElement} */ (byId("card"));
  #input = inputById("card-word");
  #body = byId("card-body");
  #meanings = byId("card-meanings");
  #verdict = byId("card-verdict");
  #client;
  /** @type {Game} */
  #game = { tiles: "scrabble" };

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
    this.#input.addEventListener("input", () => this.#update());
  }

  /** @param {string} word @param {Game} game */
  open(word, { letters, board, tiles }) {
    this.#game = { letters, board, tiles };
    this.#input.value = word;
    if (!this.#dialog.open) {
      this.#clear();
      this.#dialog.showModal();
    }
    // A phone's keyboard would cover the card of a word that is already chosen.
    (word ? byId("card-title") : this.#input).focus();
    this.#update();
  }

  #clear() {
    for (const part of [this.#body, this.#meanings, this.#verdict]) fill(part);
  }

  async #update() {
    const request = { op: "word", word: this.#input.value, ...this.#game };
    if (!request.word.trim()) {
      this.#client.cancel("card");
      showMessage(byId("card-message"), undefined, this.#input);
      this.#clear();
      const example = button("Try “quixotic”", () => this.open("quixotic", this.#game), { class: "chip" });
      return fill(this.#body, element("p", { class: "quiet" }, "Type any word to see if it is in the list. ", example));
    }
    // First without definitions, which may have to be fetched.
    /** @type {Reply | undefined} */
    const card = await this.#client.ask("card", { ...request, define: false });
    if (!card) return;
    showMessage(byId("card-message"), card.error?.message, this.#input);
    if (card.error) return this.#clear();
    this.#draw(card);
    fill(this.#meanings, element("p", { class: "quiet" }, "Looking it up…"));
    /** @type {Reply | undefined} */
    const defined = await this.#client.ask("card", request);
    if (!defined) return;
    const fault = defined.error && { ...defined.error, message: `No definition: ${defined.error.message}` };
    fill(this.#meanings, fault ? retryNotice(fault, () => this.#update()) : meanings(defined));
  }

  /** @param {Reply} card */
  #draw(card) {
    const { word, points, score, bonus, leave } = card;
    const values = this.#client.info?.tiles[this.#game.tiles].values;
    /** @param {string} label @param {string} other */
    const link = (label, other) =>
      button(label, () => this.open(other, this.#game), { class: "chip", translate: "no", title: other });
    this.#verdict.className = card.valid ? "valid" : "invalid";
    this.#verdict.textContent = card.valid ? `${word} is valid in this word list` : `${word} is not in this word list`;
    const sum = `${points.join(" + ")} = `;
    const withBonus = bonus > 0 && `, plus ${bonus} for seven tiles = `;
    fill(
      this.#body,
      tiles(word, values, card),
      element(
        "dl",
        {},
        fact(
          "Score",
          element(
            "span",
            {},
            sum,
            element("b", {}, String(score)),
            withBonus,
            withBonus && element("b", {}, String(score + bonus)),
          ),
        ),
        leave !== null && fact("Tiles left", ...(leave ? [tiles(leave, values)] : [])),
        fact("Front hooks", ...[...card.front_hooks].map((hook) => link(hook, hook + word))),
        fact("Back hooks", ...[...card.back_hooks].map((hook) => link(hook, word + hook))),
        fact("Anagrams", ...card.anagrams.map((other) => link(other, other))),
      ),
    );
  }
}
