// The Bee form: seven letters in, and the hints and then the words out.

import { button, byId, element, redraw, setAttribute, setText, writeForm } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { showErrors } from "../../ui/messages.js";
import { counted, formatted } from "../../ui/numbers.js";
import { Puzzle } from "../../ui/puzzle.js";
import { faceOf } from "../../ui/tile-text.js";
import { hintsOf } from "./hints.js";
import * as bee from "./state.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { BeeState } from "./state.js"
 * @import { BeeReply, BeeWord } from "./replies.js"
 * @typedef {{all?: BeeReply, everyday?: BeeReply}} BeeReplies for every word, and for only the everyday ones
 */

/** @extends {Puzzle<BeeState, BeeReplies>} */
export default class BeeView extends Puzzle {
  #cells = Array.from({ length: bee.HIVE_SIZE }, (_, place) => button("", () => this.#chooseCentre(place)));

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "bee", bee);
    byId("hive-cells").append(...this.#cells);
    const toggleWords = onFirstTap(() => this.edit({ revealed: !this.state.revealed }));
    this.part("reveal").addEventListener("click", toggleWords);
  }

  /** Makes a cell's letter the centre. An empty cell leads to the field. @param {number} place */
  #chooseCentre(place) {
    const centre = bee.cellsOf(this.state)[place];
    if (centre) this.edit({ centre });
    else byId("hive").focus();
  }

  /** Returns whether the hive has changed. Which words are counted is only looking. @param {BeeState} before */
  isEditedSince({ letters, centre }) {
    return letters !== this.state.letters || centre !== this.state.centre;
  }

  /** @param {BeeState} state */
  question({ letters, centre, offensive }) {
    return { op: "bee", letters, centre, offensive };
  }

  /**
   * Returns the replies for all words and for everyday ones, or neither while the hive is unfinished.
   * @param {BeeState} state @param {Ask} ask @returns {Promise<BeeReplies | undefined>}
   */
  async answer(state, ask) {
    if (bee.isUnfinished(state)) return {};
    const all = await ask(this.question(state));
    if (!all || all.error) return all && { all };
    const everyday = await ask({ ...this.question(state), everyday: true });
    return everyday && { all, everyday };
  }

  draw() {
    const { state } = this;
    const { all: reply, everyday } = this.answered?.reply ?? {};
    const all = reply?.error ? undefined : reply;
    const isEmpty = !bee.describe(state);
    writeForm(this.form, state);
    showErrors(this.form, reply?.error ? [reply.error] : []);
    this.#drawCells();
    const missing = isEmpty || !bee.isUnfinished(state) ? "" : `Type ${bee.HIVE_SIZE - bee.cellsOf(state).length} more`;
    const offer = reply?.error?.field === "letters" ? bee.offerFor(state) : undefined;
    const hinted = state.rare || everyday?.total === all?.total ? all : everyday;
    const total = hinted ? counted(hinted.total, hinted === all ? "word" : "everyday word") : missing;
    this.drawFrame({ isEmpty, reply: state.revealed || !all ? reply : undefined, offer, total });
    redraw(this.part("hints"), [hinted?.hints, hinted?.points, all?.pangrams], () =>
      hinted && all ? hintsOf(hinted, all.pangrams > 0) : [],
    );
    this.part("reveal").hidden = !all?.total;
    setText(this.part("reveal"), state.revealed ? "Hide the words" : "Show the words");
    const words = state.revealed ? (all?.words ?? []) : [];
    redraw(this.part("words"), words, () => this.#groups(words));
    // Until the words are asked for, their count is the answer.
    this.markBest(this.part("words").querySelector("button") ?? (hinted && this.part("total")));
  }

  /** Puts the letters in the hive's cells, and marks the centre. */
  #drawCells() {
    const letters = bee.cellsOf(this.state);
    this.#cells.forEach((cell, place) => {
      setText(cell, faceOf(letters[place] ?? ""));
      setAttribute(cell, "aria-label", letters[place] ? undefined : "Empty");
      setAttribute(cell, "aria-pressed", String(letters[place] === bee.centreOf(this.state)));
    });
  }

  /** Returns the words in three groups: pangrams, everyday words and rarer ones. @param {BeeWord[]} words */
  #groups(words) {
    const pangrams = words.filter((word) => word.pangram);
    const everyday = words.filter((word) => !word.pangram && word.everyday);
    const rarer = words.filter((word) => !word.pangram && !word.everyday);
    return [
      this.#group("Pangrams", pangrams),
      this.#group(words.every((word) => word.everyday) ? "Words" : "Everyday words", everyday),
      this.#group("Rarer words", rarer),
    ];
  }

  /**
   * Returns a section of words that open their cards, or undefined if there are none.
   * @param {string} heading @param {BeeWord[]} words
   */
  #group(heading, words) {
    if (!words.length) return undefined;
    const rows = words.map(({ word, points, everyday }) => {
      const row = button(element("b", {}, word), () => this.openCard(word), {
        "data-bee": word,
        "data-points": points,
        class: everyday ? undefined : "rare",
      });
      row.append(element("small", {}, String(points)));
      return element("li", {}, row);
    });
    const title = element("h2", {}, `${heading} `, element("small", {}, formatted(words.length)));
    return element("section", {}, title, element("ol", { class: "rows", translate: "no" }, ...rows));
  }
}
