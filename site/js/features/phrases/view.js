// The Phrases view, which finds the anagrams of a text that have several words.

import { addOptions, byId, inputById, redraw, setText, writeForm } from "../../ui/dom.js";
import { drawHidden } from "../../ui/hidden-words.js";
import { showErrors } from "../../ui/messages.js";
import { tileRow } from "../../ui/tiles.js";
import { View } from "../../ui/view.js";
import { Answers, answerRow } from "./answer-list.js";
import { answerList, NO_LIST } from "./answer-state.js";
import * as phrases from "./state.js";

/**
 * @import { Part, Phrases as Reply } from "../../engine/replies.js"
 * @import { PhrasesState } from "./state.js"
 * @import { Ask } from "../../engine/client.js"
 * @import { Shell } from "../../ui/view.js"
 */

/** @extends {View<PhrasesState, Reply>} */
export default class Phrases extends View {
  withReply = phrases.withReply;
  #options = /** @type {HTMLDetailsElement} */ (byId("phrase-options"));
  /** @type {Answers} */
  #answers = new Answers(this, byId("phrase-answers"));

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "phrases", phrases);
    this.client.prefetchSolver("phrases", "puns");
    addOptions(this.form, phrases.MENUS);
    this.#options.querySelector("summary")?.addEventListener("click", (event) => {
      event.preventDefault();
      this.change(phrases.foldToggled(this.state));
    });
  }

  /** Returns whether the text has changed. Narrowing its answers is only looking. @param {PhrasesState} before */
  isEditedSince(before) {
    return before.search.text !== this.state.search.text;
  }

  /** @param {PhrasesState} state */
  question(state) {
    return [phrases.request(state), state.reach];
  }

  /** @param {PhrasesState} state @param {Ask} ask @param {(reply: Reply) => void} showEarly */
  answer(state, ask, showEarly) {
    return this.#answers.search(phrases.request(state), state.reach, ask, showEarly);
  }

  draw() {
    const { search, reach, unfolded } = this.state;
    const reply = this.answered?.reply;
    const hasText = Boolean(search.text.trim());
    writeForm(this.form, search);
    this.#options.open = unfolded;
    setText(byId("phrase-rules"), unfolded ? "" : phrases.foldedRules(search));
    // The lengths say both of these.
    for (const id of ["phrase-most", "phrase-shortest"]) inputById(id).disabled = Boolean(search.lengths.trim());
    setText(byId("phrase-limit"), this.client.info ? `Up to ${this.client.info.limits.phrase} letters` : "");
    showErrors(this.form, reply?.error ? [reply.error] : []);
    byId("phrases-welcome").hidden = hasText;
    const answeredSearch = this.answered?.asked.search;
    const rest = search.include.trim() && answeredSearch?.include.trim() && reply?.rest;
    redraw(byId("phrase-rest"), rest, () => (rest ? ["Left to use ", tileRow(rest)] : []));
    const list = hasText && answeredSearch?.text.trim() ? answerList(reach, reply, this.busy) : NO_LIST;
    this.#answers.draw(list, list.answers, (answer) => answerRow(answer, (part) => this.#togglePin(part)));
    this.markBest(byId("phrase-answers").querySelector("[data-answer]"));
    drawHidden(byId("phrases-hidden"), hasText ? reply?.hidden : 0, hasText && search.offensive, this.chooseOffensive);
  }

  /** Pins a word of an answer, or unpins it. @param {Part} part */
  #togglePin(part) {
    this.change(phrases.wordPressed(this.state, part, this.answered?.asked.search.include ?? ""));
  }
}
