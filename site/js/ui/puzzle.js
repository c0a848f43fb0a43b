// What the puzzles' forms have in common, the Jumble's apart. Their elements' ids begin with their names.

import { byId, redrawEach, setAttribute, setText } from "./dom.js";
import { focusInPlace } from "./focus.js";
import { drawHidden } from "./hidden-words.js";
import { HintBox } from "./hint-box.js";
import { isOn } from "./link-fields.js";
import { showRetry } from "./messages.js";
import { drawOffers } from "./offer-link.js";
import { View } from "./view.js";

/**
 * @import { Actions } from "./hint-box.js"
 * @import { Offer } from "./offers.js"
 * @import { Model, Shell } from "./view.js"
 * @import { ReplyError } from "../engine/replies.js"
 * @typedef {object} PuzzleReply what the solver's reply to every puzzle has
 * @property {number} total how many answers there are
 * @property {number} [hidden] how many offensive words were left out
 * @property {ReplyError} [error]
 */

/** The base of those views. @template State, Reply @extends {View<State, Reply>} */
export class Puzzle extends View {
  noun = "puzzle";
  isDaily = true;
  #name;

  /** @param {Shell} shell @param {string} name @param {Model<State>} model */
  constructor(shell, name, model) {
    super(shell, name, model);
    this.#name = name;
  }

  /**
   * Returns a new box of hints, in this form's element for them. The state must have a field `hint`.
   * @param {Actions} [actions]
   */
  hintBox(actions) {
    return new HintBox(this.client, this.part("hint"), (hint) => this.change({ ...this.state, hint }), actions);
  }

  /** Returns one of this form's elements, such as `#bee-total` for "total". @param {string} part */
  part(part) {
    return byId(`${this.#name}-${part}`);
  }

  /**
   * Opens a word's card, for the visitor's game. With `names`, the word may be a name or a phrase.
   * @param {string} word
   */
  openCard(word, names = false) {
    this.shell.openCard(word, { tiles: this.shell.settings().tiles, names });
  }

  /**
   * Draws all that surrounds the results: the welcome, the total, any offer or notice, and the hidden words' line.
   * @param {{isEmpty: boolean, total: string, reply?: Partial<PuzzleReply>, offer?: Offer}} frame
   */
  drawFrame({ isEmpty, total, reply, offer }) {
    this.part("view").classList.toggle("empty", isEmpty);
    this.part("welcome").hidden = !isEmpty;
    setText(this.part("total"), total);
    setAttribute(this.part("results"), "aria-busy", String(this.busy));
    showRetry(this.part("notice"), reply?.error, () => this.refresh());
    drawOffers(this.part("offer"), offer ? [offer] : []);
    const areShown = !isEmpty && isOn(this.shell.settings().offensive);
    drawHidden(this.part("shown"), 0, areShown, this.chooseOffensive);
    drawHidden(this.part("hidden"), isEmpty ? 0 : reply?.hidden, false, this.chooseOffensive);
  }

  /**
   * Draws the list of answers, and Show more if there are others. That button hands the focus to the first new row.
   * @template Answer
   * @param {Answer[]} answers @param {(answer: Answer) => Element} drawRow @param {boolean} hasMore
   */
  drawAnswers(answers, drawRow, hasMore) {
    const list = this.part("answers");
    const showMore = this.part("more");
    const rowsBefore = list.children.length;
    redrawEach(list, answers, drawRow);
    if (showMore === document.activeElement) focusInPlace(list.children[rowsBefore]?.querySelector("button"));
    showMore.hidden = !hasMore;
  }

  /** Marks one of the answers' rows as the chosen one, or with -1 none. @param {number} chosen its place */
  markChosen(chosen) {
    [...this.part("answers").querySelectorAll("button")].forEach((row, place) => {
      setAttribute(row, "aria-pressed", String(place === chosen));
    });
  }
}
