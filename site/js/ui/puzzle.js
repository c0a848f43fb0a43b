// What the Crossword, Wordle and Bee forms have in common. Their elements' ids begin with their names.

import { byId, setAttribute, setText } from "./dom.js";
import { drawHidden } from "./hidden-words.js";
import { isOn } from "./link-fields.js";
import { showRetry } from "./messages.js";
import { drawOffer } from "./offer-link.js";
import { View } from "./view.js";

/**
 * @import { Offer } from "./offers.js"
 * @import { Model, Shell } from "./view.js"
 * @import { Counted } from "../engine/puzzle-replies.js"
 */

/** @template State, Reply @extends {View<State, Reply>} */
export class Puzzle extends View {
  noun = "puzzle";
  #name;

  /** @param {Shell} shell @param {string} name @param {Model<State>} model */
  constructor(shell, name, model) {
    super(shell, name, model);
    this.#name = name;
  }

  /** @param {string} part */
  part(part) {
    return byId(`${this.#name}-${part}`);
  }

  /** @param {string} word */
  openCard(word, names = false) {
    this.shell.openCard(word, { tiles: this.shell.settings().tiles, names });
  }

  /** @param {{isEmpty: boolean, total: string, reply?: Partial<Counted>, offer?: Offer}} frame */
  drawFrame({ isEmpty, total, reply, offer }) {
    this.part("view").classList.toggle("empty", isEmpty);
    this.part("welcome").hidden = !isEmpty;
    setText(this.part("total"), total);
    setAttribute(this.part("results"), "aria-busy", String(this.busy));
    showRetry(this.part("notice"), reply?.error, () => this.refresh());
    drawOffer(this.part("offer"), offer);
    const areShown = !isEmpty && isOn(this.shell.settings().offensive);
    drawHidden(this.part("shown"), 0, areShown, this.chooseOffensive);
    drawHidden(this.part("hidden"), isEmpty ? 0 : reply?.hidden, false, this.chooseOffensive);
  }
}
