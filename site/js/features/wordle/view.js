// The Wordle form: coloured guesses in, and the likely answers and the best next guesses out, or at the end a review.

import {
  addOptions,
  button,
  byId,
  element,
  redraw,
  redrawEach,
  setAttribute,
  setText,
  showChoice,
  writeForm,
} from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { keepingFocus } from "../../ui/focus.js";
import { UNCOLOURED } from "../../ui/guess-text.js";
import { showMessage } from "../../ui/messages.js";
import { counted } from "../../ui/numbers.js";
import { Puzzle } from "../../ui/puzzle.js";
import { GuessRows } from "./guess-rows.js";
import { reviewParts } from "./review-view.js";
import * as wordle from "./state.js";
import { hasWon, meanOf } from "./summary.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { HintBox } from "../../ui/hint-box.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { WordleReply } from "./replies.js"
 * @import { WordleState } from "./state.js"
 */

/** How many next guesses are suggested. */
const NEXT_GUESSES = 6;
const MASK = "•";
const WORDS_ALONE = "For a review, say that the last word was the answer. For advice, tap each row’s colours.";

/** Returns a chance as a whole percentage, which is never 0%, nor 100% unless it is certain. @param {number} chance */
function percent(chance) {
  const whole = Math.round(100 * chance);
  if (whole === 0) return "<1%";
  return whole === 100 && chance < 1 ? ">99%" : `${whole}%`;
}

/** Returns the line above the results, or "" if the reply has none. @param {WordleReply | undefined} reply */
function totalText(reply) {
  if (!reply || reply.error || reply.conflict) return "";
  const { review = [], likely } = reply;
  if (!review.length) return counted(likely, "likely answer");
  return review.some(hasWon) ? `Solved in ${review.length}` : "The game is over";
}

/** @extends {Puzzle<WordleState, WordleReply>} */
export default class WordleView extends Puzzle {
  spoilerSwitch = "nudge";
  /** @type {GuessRows} */
  #rows = new GuessRows(byId("guess-rows"), (change) => this.change(change(this.state)));
  /** @type {HintBox} */
  #hints = this.hintBox();

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "wordle", wordle);
    addOptions(this.form, wordle.MENUS);
    this.part("more").addEventListener("click", () => this.change(wordle.moreAsked(this.state)));
  }

  /** @param {WordleState} state */
  question(state) {
    const { hard, offensive } = state.fields;
    const guesses = wordle.guessesAsked(state);
    return {
      op: "wordle",
      guesses,
      length: guesses.length ? null : wordle.sizeOf(state),
      hard,
      review: wordle.isOver(state),
      offensive,
      limit: state.rows,
    };
  }

  /** @param {WordleState} state @param {Ask} ask */
  answer(state, ask) {
    return ask(this.question(state));
  }

  draw() {
    const { state, answered } = this;
    const reply = answered?.reply;
    const counting = answered ? wordle.guessesAsked(answered.asked) : [];
    const size = wordle.sizeOf(state);
    const length = size in wordle.MENUS.length ? String(size) : state.fields.length;
    writeForm(this.form, { ...state.fields, length });
    showChoice(this.part("size"), length, wordle.MENUS.length[length]);
    setAttribute(this.form.querySelector("[data-clear]") ?? this.form, "data-clear", wordle.cleared(state));

    const atFault = reply?.conflict?.guesses.map((place) => counting[place].row) ?? [];
    const guesses = this.#guessesShown();
    this.#rows.draw(guesses, size, atFault, state.editing);
    const inputError = reply?.error?.field === "data" ? undefined : reply?.error;
    showMessage(this.part("message"), inputError?.message ?? reply?.conflict?.message);

    // With no colours yet, advice would take no account of any of the words.
    const isWordsAlone = wordle.isWordsAlone(state);
    const total = this.busy && wordle.isOver(state) ? "Reviewing…" : totalText(isWordsAlone ? undefined : reply);
    const review = reply?.review ?? [];
    const isWon = review.some(hasWon);
    this.drawFrame({ isEmpty: !guesses.length, reply, total, offer: wordle.offerFor(state) });
    setText(this.part("remark"), this.#remark(counting.length > 0));
    this.#drawColouring();
    const { nudge } = state.fields;
    // After a loss, the guesses that we would have made may give the answer away.
    const shownReview = nudge && !isWon ? [] : review;
    redraw(this.part("review"), shownReview, () => reviewParts(shownReview));
    this.#drawLists(reply?.likely && !isWon && !nudge && !isWordsAlone ? reply : undefined, counting.length > 0);
    const hintable = nudge && counting.length > 0 && !isWon ? (reply?.answers ?? []).map(({ word }) => word) : [];
    const about = () => (reply?.likely === 1 ? "The likely answer" : "One of the likely answers");
    this.#hints.draw({ hint: state.hint, words: hintable, about });
    const count = counting.length > 0 && total ? this.part("total") : undefined;
    this.markBest(this.part("next").querySelector("button") ?? count);
  }

  /** Returns each row's guess. An uncoloured one has the colours that the review gave it, or else its known greens. */
  #guessesShown() {
    const { state } = this;
    const review = (wordle.isWon(state) && this.answered?.reply.review) || [];
    const rows = wordle.guessesAsked(state).map(({ row }) => row);
    return wordle.guessesOf(state).map(({ word, marks }, row) => {
      if (marks !== UNCOLOURED) return { word, marks };
      return { word, marks: review[rows.indexOf(row)]?.marks ?? wordle.knownMarks(state, row, UNCOLOURED) };
    });
  }

  /** Returns the note under the total, or "". @param {boolean} hasGuesses whether any counts */
  #remark(hasGuesses) {
    const { total = 0, likely = 0, not_in_list: [unknown] = [], review = [] } = this.answered?.reply ?? {};
    const [uncoloured] = wordle.uncolouredGuesses(this.state);
    if (wordle.isWordsAlone(this.state)) return WORDS_ALONE;
    if (uncoloured) return `Tap the squares of ${uncoloured.word.toUpperCase()} to give it its colours.`;
    const leftOut = wordle.leftOut(this.state);
    if (leftOut) return leftOut;
    if (unknown) return `${unknown.toUpperCase()} is not in this list. Check its spelling.`;
    if (review.length) return `Skill ${meanOf(review, "skill")} and luck ${meanOf(review, "luck")}, of 100.`;
    const countsUnlikely = this.state.fields.nudge && hasGuesses && total > likely;
    return countsUnlikely ? `Counting unlikely ones, ${counted(total, "word")} fit.` : "";
  }

  /** Draws the two ways to colour a row without tapping its squares, where they apply. */
  #drawColouring() {
    const { state } = this;
    const row = wordle.uncolouredGuesses(state)[0]?.row;
    const hasGreens = row !== undefined && wordle.knownMarks(state, row, "").length > 0;
    const mayBeOver = wordle.mayBeWordsAlone(state);
    /** @param {string} label @param {(state: WordleState) => WordleState} change */
    const chip = (label, change) =>
      button(
        label,
        onFirstTap(() => this.change(change(this.state))),
        { class: "chip" },
      );
    const chips = () => [
      row !== undefined &&
        chip(hasGreens ? "The rest are grey" : "It is all grey", (now) => wordle.calledGrey(now, row)),
      mayBeOver && chip("The last was the answer", wordle.calledTheAnswer),
    ];
    const place = this.part("colouring");
    keepingFocus(place, () => redraw(place, [row, hasGreens, mayBeOver], chips), { fallback: byId("share") });
  }

  /**
   * Draws the next guesses and the answers, or with no reply hides them.
   * @param {WordleReply | undefined} reply @param {boolean} hasGuesses
   */
  #drawLists(reply, hasGuesses) {
    const { answers = [], total = 0, rare = [], hidden_chance: hiddenChance = 0, review } = reply ?? {};
    const next = review ? [] : (reply?.next.slice(0, NEXT_GUESSES) ?? []);
    this.part("lists").hidden = !reply;
    this.part("advice").hidden = !next.length;
    // Before any guess, the likeliest answers are only the commonest words.
    this.part("likely").hidden = !hasGuesses;
    const advice = next.map(({ word, skill }) => ({ word, figure: String(skill), isRare: rare.includes(word) }));
    redrawEach(this.part("next"), advice, (row) => this.#row(row, "data-guess"));
    const weighed = hasGuesses ? [...answers] : [];
    const hiddenPlace = [...answers, { chance: 0 }].findIndex(({ chance }) => chance < hiddenChance);
    const isHiddenInSight = hiddenPlace >= 0 && (hiddenPlace < answers.length || answers.length === total);
    if (hasGuesses && isHiddenInSight) weighed.splice(hiddenPlace, 0, { word: "", chance: hiddenChance });
    const likely = weighed.map(({ word, chance }) => ({ word, figure: percent(chance), isRare: rare.includes(word) }));
    this.drawAnswers(likely, (row) => this.#row(row, "data-likely"), answers.length < total);
    const hasRare = [...advice, ...likely].some(({ isRare }) => isRare);
    const key = [
      next.length > 0 && "The guess with the most skill should solve it soonest.",
      hasRare && "* A rarer word.",
    ];
    setText(this.part("key"), key.filter(Boolean).join(" "));
  }

  /**
   * Returns a row that makes its word the next guess. The word is also the value of `attribute`. With no word, the row
   * stands for the offensive ones, and shows them.
   * @param {{word: string, figure: string, isRare: boolean}} shown @param {string} attribute
   */
  #row({ word, figure, isRare }, attribute) {
    // The second tap of a hurried two would land on the next list.
    const take = onFirstTap(() =>
      word ? this.change(wordle.guessTaken(this.state, word)) : this.chooseOffensive(true),
    );
    const attributes = word
      ? { [attribute]: word, title: "Make it your next guess", class: isRare ? "rare" : undefined }
      : { "data-masked": true, "aria-label": `An offensive word, ${figure}. Show such words` };
    const row = button(element("b", {}, word || MASK.repeat(wordle.sizeOf(this.state))), take, attributes);
    row.append(element("small", {}, figure));
    return element("li", {}, row);
  }
}
