// The Jumble view, which unscrambles the clues and finds the final answer from their circled letters.

import { button, byId, element, redraw, redrawEach, setOff, setText, writeForm } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { drawHidden } from "../../ui/hidden-words.js";
import { showErrors } from "../../ui/messages.js";
import { View } from "../../ui/view.js";
import { Answers, answerRow, answerText } from "../phrases/answer-list.js";
import { picked, revealed } from "./clue-state.js";
import { ClueRow } from "./clue-view.js";
import { bestAnswer, clueWord, picture } from "./display.js";
import { FinalSquares } from "./final-squares.js";
import * as jumble from "./state.js";

/**
 * @import { Answer, Part, Phrases as Reply, ReplyError } from "../../engine/replies.js"
 * @import { Clue } from "./clue-state.js"
 * @import { CluePicture } from "./display.js"
 * @import { JumbleState } from "./state.js"
 * @import { Ask } from "../../engine/client.js"
 * @import { Shell } from "../../ui/view.js"
 * @typedef {{answer: Answer, relied: {row: number, word: string}[]}} AnswerRow
 *   `relied` is the anagram that the answer takes of each clue that has several
 */

/** @extends {View<JumbleState, Reply>} */
export default class Jumble extends View {
  noun = "puzzle";
  isLaborious = true;
  spoilerSwitch = "hints";
  isDaily = true;
  /** @type {ClueRow[]} */
  #rows = [];
  /** @type {FinalSquares} */
  #final = new FinalSquares(
    byId("final-squares"),
    (first, letters) => this.change(jumble.knownTyped(this.state, first, letters)),
    (word) => this.change(jumble.quoteTapped(this.state, word)),
  );
  /** Whether the solver has searched for a final answer, and so has the data for it. */
  #hasSearched = false;
  /** @type {Answers} */
  #answers = new Answers(this, byId("jumble-answers"));

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "jumble", jumble);
    this.client.prefetchSolver("jumble", "phrases", "puns");
    this.form.addEventListener("keydown", (event) => {
      const row = this.#rows.findIndex(({ input }) => input === event.target);
      if (event.key === "Enter" && row >= 0) (this.#rows[row + 1]?.input ?? byId("shape")).focus();
    });
    byId("add-clue").addEventListener("click", () => {
      this.change(jumble.clueAdded(this.state));
      this.#rows.at(-1)?.input.focus();
    });
    byId("reveal").addEventListener("click", () => {
      if (picture(this.state, this.answered, this.busy).canReveal) this.change(jumble.letterAsked(this.state));
    });
    // A double tap would pass over an answer unseen, and during a search the one on show may be passed already.
    const moveOn = onFirstTap(() => {
      const answer = bestAnswer(this.state, this.answered?.reply);
      if (answer && !this.busy) this.change(jumble.answerPassed(this.state, answer));
    });
    byId("move-on").addEventListener("click", moveOn);
    byId("go-back").addEventListener("click", () => this.change(jumble.wentBack(this.state)));
  }

  /** @param {JumbleState} state */
  question(state) {
    return [jumble.request(state), jumble.reachOf(state)];
  }

  /**
   * Returns the solved clues and the final answers. Until a search has run, the clues are asked for first.
   * @param {JumbleState} state @param {Ask} ask @param {(reply: Reply) => void} showEarly
   */
  async answer(state, ask, showEarly) {
    const request = jumble.request(state);
    if (!this.#hasSearched) {
      // The clues need not wait for the rest of the ranking data.
      const clues = await ask({ ...request, parts: true, final: false });
      if (clues?.error?.field === "data") return this.#withoutRanking(request, clues.error, ask);
      if (clues?.complete !== false) return clues;
      showEarly(clues);
    }
    const reply = await this.#answers.search(request, jumble.reachOf(state), ask, showEarly);
    if (reply?.error?.field === "data") return this.#withoutRanking(request, reply.error, ask);
    this.#hasSearched ||= Boolean(reply?.found);
    return reply;
  }

  /**
   * Returns a reply with only the clues solved, for when the ranking data could not be fetched.
   * @param {object} request @param {ReplyError} error @param {Ask} ask @returns {Promise<Reply | undefined>}
   */
  async #withoutRanking(request, error, ask) {
    let reply = await ask({ ...request, parts: true, final: false });
    if (reply?.error?.field === "data") reply = await ask({ ...request, parts: true, ranked: false });
    const message = `${error.message} Meanwhile only the clues are solved.`;
    return reply && { ...reply, answers: undefined, error: { ...error, message } };
  }

  /** @param {JumbleState} state @param {Reply} reply */
  withReply(state, reply) {
    return jumble.withReply(state, reply, this.busy);
  }

  draw() {
    const shown = picture(this.state, this.answered, this.busy);
    writeForm(this.form, this.state.fields);
    this.#drawClues(shown.clues);
    showErrors(this.form, shown.errors);
    drawHidden(byId("jumble-hidden"), shown.hidden, shown.showsOffensive, this.chooseOffensive);
    this.#final.draw(shown);
    this.#drawBest(shown);
    setText(byId("jumble-waiting"), shown.waiting);
    this.#drawHints(shown);
    byId("near").hidden = !shown.near.length;

    const drawRow = (/** @type {AnswerRow} */ row) =>
      answerRow(row.answer, (part) => this.#togglePin(part), this.#note(row));
    this.#answers.draw(shown.list, this.#answerRows(shown.list.answers), drawRow);
    redrawEach(byId("near-answers"), this.#answerRows(shown.near), drawRow);
  }

  /** Draws the line at the top, which has the likeliest final answer. @param {ReturnType<typeof picture>} shown */
  #drawBest({ best, isBestNear, insteadOfBest }) {
    const line = byId("jumble-best");
    const title = isBestNear ? "Nearest" : best?.guess ? "Best guess" : "Answer";
    redraw(line, best ? [title, best.parts] : insteadOfBest, () => [
      element("small", {}, best ? title : insteadOfBest),
      best && " ",
      best && element("b", { class: "capitals" }, answerText(best)),
    ]);
    this.markBest(best && line);
  }

  /** Draws a row for each clue, and Add a clue if the solver takes more. @param {CluePicture[]} clues */
  #drawClues(clues) {
    while (this.#rows.length > clues.length) this.#rows.pop()?.element.remove();
    while (this.#rows.length < clues.length) this.#addRow();
    for (const [row, clue] of clues.entries()) this.#rows[row].draw(clue);
    byId("add-clue").hidden = clues.length >= (this.client.info?.limits.clues ?? Infinity);
  }

  /** Draws the hint for the final answer, and its buttons. @param {ReturnType<typeof picture>} shown */
  #drawHints(shown) {
    byId("hint-buttons").hidden = !shown.offersHints;
    setOff(byId("reveal"), !shown.canReveal);
    setOff(byId("move-on"), !shown.canMoveOn);
    setOff(byId("go-back"), !shown.canGoBack);
    setText(byId("go-back"), shown.goBack);
    setText(byId("hint"), shown.hint);
  }

  #addRow() {
    const row = this.#rows.length;
    const reveal = () => this.#changeClue(row, (clue) => revealed(clue, clueWord(this.state, this.answered, row)));
    this.#rows.push(new ClueRow(this.client, row + 1, (change) => this.#changeClue(row, change), reveal));
    byId("clues").append(this.#rows[row].element);
  }

  /** @param {number} row @param {(clue: Clue) => Clue} change */
  #changeClue(row, change) {
    this.change(jumble.clueChanged(this.state, row, change));
  }

  /** Pins a word of an answer, or unpins it. @param {Part} part */
  #togglePin(part) {
    this.change(jumble.wordPressed(this.state, part, this.answered?.asked.fields.pin ?? ""));
  }

  /**
   * Returns each answer with the anagrams of the clues that it relies on.
   * @param {Answer[]} answers @returns {AnswerRow[]}
   */
  #answerRows(answers) {
    if (!this.answered) return [];
    const { asked, reply } = this.answered;
    const rows = jumble.rowsAsked(asked);
    return answers.map((answer) => {
      const used = (answer.clues ?? []).map((word, place) => ({ row: rows[place], word }));
      return { answer, relied: used.filter((_, place) => (reply.clues?.[place].words.length ?? 0) > 1) };
    });
  }

  /**
   * Returns the small print of an answer: the phrase that it is close to, and a button to pick each anagram that it
   * relies on.
   * @param {AnswerRow} row
   */
  #note({ answer, relied }) {
    const like = !answer.meant && answer.like;
    const note = element("small", {}, like && `close to “${like}”`);
    if (relied.length) note.append(like ? " · with" : "with");
    for (const { row, word } of relied) {
      const pick = () => this.#changeClue(row, (clue) => picked(clue, word));
      note.append(" ", button(word, pick, { title: "Use only this answer" }));
    }
    return note;
  }
}
