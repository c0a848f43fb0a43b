// The Crossword form: a pattern and a clue in, and every answer that fits out, the likeliest first.

import { button, element, setText, writeForm } from "../../ui/dom.js";
import { drawFetching } from "../../ui/download-progress.js";
import { showErrors } from "../../ui/messages.js";
import { counted } from "../../ui/numbers.js";
import { Puzzle } from "../../ui/puzzle.js";
import * as crossword from "./state.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { HintBox } from "../../ui/hint-box.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { CrosswordState } from "./state.js"
 * @import { CrosswordAnswer, CrosswordReply } from "./replies.js"
 */

/** The download that the solver needs to rank answers by a clue. */
const MEANINGS_FILE = "definitions/clues.bin";

/** @extends {Puzzle<CrosswordState, Partial<CrosswordReply>>} */
export default class CrosswordView extends Puzzle {
  spoilerSwitch = "hints";
  /** @type {HintBox} */
  #hints = this.hintBox();

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "crossword", crossword);
    this.part("more").addEventListener("click", () => this.change(crossword.moreAsked(this.state)));
  }

  /** @param {CrosswordState} state */
  question({ fields: { pattern, clue, anagram, offensive }, rows }) {
    return { op: "crossword", pattern, clue, anagram, offensive, limit: rows };
  }

  /**
   * Returns the answers that fit the pattern, ranked by the clue if there is one.
   * @param {CrosswordState} state @param {Ask} ask @param {(reply: CrosswordReply) => void} showEarly
   */
  async answer(state, ask, showEarly) {
    const { fields } = state;
    const request = this.question(state);
    if (!crossword.describe(state)) return {};
    if (!fields.clue.trim() || this.client.has(MEANINGS_FILE)) return ask(request);
    // The pattern's own answers do not wait for the download, and are still there if it fails.
    const plain = await ask({ ...request, clue: "" });
    if (!plain || plain.error?.field === "data") return plain;
    if (!plain.error) showEarly(plain);
    const ranked = await ask(request);
    return ranked?.error?.field === "data" ? { ...plain, error: ranked.error } : ranked;
  }

  draw() {
    const { fields, hint } = this.state;
    const isEmpty = !crossword.describe(this.state);
    const reply = isEmpty ? undefined : this.answered?.reply;
    const { error, answers = [], total, matching = answers.length } = reply ?? {};
    // A clue may well be typed first, which is no mistake.
    const lacksPattern = error?.code === "missing";
    writeForm(this.form, fields);
    showErrors(this.form, error && !lacksPattern ? [error] : []);
    const offer = crossword.offerFor(this.state, total === 0 || (error?.field === "pattern" && !lacksPattern));
    this.drawFrame({ isEmpty, reply, offer, total: total === undefined ? "" : counted(total, "answer") });
    drawFetching(this.part("download"), this.client, this.busy);
    setText(this.part("remark"), lacksPattern ? error.message : this.#remark(total));
    const hasNoMatch = answers.length > 0 && !matching;
    setText(this.part("no-match"), hasNoMatch ? "Nothing matches this clue well. Crossing letters would help." : "");
    const rows = answers.map((answer, place) => ({
      ...answer,
      isFiller: place >= matching,
      isFirstFiller: place === matching,
    }));
    this.drawAnswers(fields.hints ? [] : rows, (row) => this.#row(row), !fields.hints && answers.length < (total ?? 0));
    const hintable = fields.hints ? answers.slice(0, matching).map(({ word }) => word) : [];
    this.#hints.draw({ hint, words: hintable, about: () => "A likely answer" });
    const first = this.part("answers").querySelector("button") ?? (hintable.length ? this.part("total") : undefined);
    this.markBest(hasNoMatch ? this.part("no-match") : first);
  }

  /** Returns advice if nothing fits, or why the clue is not used, or "". @param {number | undefined} total */
  #remark(total) {
    const off = this.client.info?.off;
    if (total === 0 && this.state.fields.anagram.trim())
      return "Nothing has both this pattern and the letters in “Anagram of”. Clear those if they are from another clue.";
    if (total === 0) return "Nothing fits. Check the crossing letters, or put ? for one that may be wrong.";
    return total && this.state.fields.clue.trim() && off?.meaning ? `The clue is not used. ${off.meaning}` : "";
  }

  /**
   * Returns an answer's row, which opens its card. *Filler* fits the pattern but not the clue, and has a heading.
   * @param {CrosswordAnswer & {isFiller: boolean, isFirstFiller: boolean}} answer
   */
  #row({ word, text, why, isFiller, isFirstFiller }) {
    const row = button(element("b", { translate: "no" }, text), () => this.openCard(word, true), {
      "data-entry": word,
    });
    row.append(element("small", {}, why));
    const heading = isFirstFiller && element("p", {}, "Weaker guesses that fit the pattern");
    return element("li", { class: isFiller ? "filler" : undefined }, heading, row);
  }
}
