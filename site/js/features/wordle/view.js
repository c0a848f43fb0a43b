// The Wordle form: coloured guesses in, and the likely answers and the best next guesses out.

import {
  addOptions,
  button,
  byId,
  element,
  redrawEach,
  setAttribute,
  setText,
  showChoice,
  writeForm,
} from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { showMessage } from "../../ui/messages.js";
import { counted, formatted } from "../../ui/numbers.js";
import { Puzzle } from "../../ui/puzzle.js";
import { GuessRows } from "./guess-rows.js";
import * as wordle from "./state.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { WordleReply } from "./replies.js"
 * @import { WordleState } from "./state.js"
 */

/** How many next guesses are suggested. */
const NEXT_GUESSES = 6;
/** From here up, one decimal place would round to 10.0 or more. */
const LEAST_SHOWN_WHOLE = 9.95;

/** Returns a chance as a whole percentage, which is never 0%, nor 100% unless it is certain. @param {number} chance */
function percent(chance) {
  const whole = Math.round(100 * chance);
  if (whole === 0) return "<1%";
  return whole === 100 && chance < 1 ? ">99%" : `${whole}%`;
}

/** Returns how many answers a guess leaves on average, with a decimal place if they are few. @param {number} left */
const answersLeftText = (left) => (left < LEAST_SHOWN_WHOLE ? left.toFixed(1) : formatted(Math.round(left)));

/**
 * Returns the line above the results, or "" if the reply has none.
 * @param {WordleReply | undefined} reply @param {boolean} isWon @param {number} guessCount
 */
function totalText(reply, isWon, guessCount) {
  if (!reply || reply.error || reply.conflict) return "";
  return isWon ? `Solved in ${guessCount}` : counted(reply.likely, "likely answer");
}

/** @extends {Puzzle<WordleState, WordleReply>} */
export default class WordleView extends Puzzle {
  spoilerSwitch = "nudge";
  /** @type {GuessRows} */
  #rows = new GuessRows(byId("guess-rows"), (change) => this.change(change(this.state)));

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
    const guesses = wordle.guessesOf(state);
    const size = wordle.sizeOf(state);
    const isWon = !reply?.conflict && counting.some(({ marks }) => /^g+$/.test(marks));
    const length = size in wordle.MENUS.length ? String(size) : state.fields.length;
    writeForm(this.form, { ...state.fields, length });
    showChoice(this.part("size"), length, wordle.MENUS.length[length]);
    setAttribute(this.form.querySelector("[data-clear]") ?? this.form, "data-clear", wordle.cleared(state));

    // A guess that has yet to be coloured may well conflict with the others, which is no mistake.
    const atFault = reply?.conflict?.guesses.map((place) => counting[place].row) ?? [];
    const { editing } = state;
    const uncolouredWord = editing?.isFresh && atFault.includes(editing.row) ? guesses[editing.row]?.word : "";
    this.#rows.draw(guesses, size, uncolouredWord ? [] : atFault, editing);
    const inputError = reply?.error?.field === "data" ? undefined : reply?.error;
    const conflict = uncolouredWord ? "" : reply?.conflict?.message;
    showMessage(this.part("message"), inputError?.message ?? conflict);

    const total = totalText(reply, isWon, counting.length);
    this.drawFrame({ isEmpty: !guesses.length, reply, total, offer: wordle.offerFor(state) });
    setText(this.part("remark"), this.#remark(uncolouredWord, counting.length > 0 && !isWon));
    this.#drawLists(reply?.total && !isWon && !state.fields.nudge ? reply : undefined, counting.length > 0);
    const count = counting.length > 0 && total ? this.part("total") : undefined;
    this.markBest(this.part("next").querySelector("button") ?? count);
  }

  /**
   * Returns the note under the total, or "".
   * @param {string} uncolouredWord a guess that waits for its colours, or ""
   * @param {boolean} isUnderWay whether there are guesses, and none has won
   */
  #remark(uncolouredWord, isUnderWay) {
    if (uncolouredWord) return `Tap the squares of ${uncolouredWord.toUpperCase()} to give it its colours.`;
    const leftOut = wordle.leftOut(this.state);
    if (leftOut) return leftOut;
    const { total = 0, likely = 0 } = this.answered?.reply ?? {};
    const countsUnlikely = this.state.fields.nudge && isUnderWay && total > likely;
    return countsUnlikely ? `Counting unlikely ones, ${counted(total, "word")} fit.` : "";
  }

  /**
   * Draws the next guesses and the answers, or with no reply hides them.
   * @param {WordleReply | undefined} reply @param {boolean} hasGuesses
   */
  #drawLists(reply, hasGuesses) {
    const { next = [], answers = [], total = 0 } = reply ?? {};
    this.part("lists").hidden = !reply;
    // Before any guess, the likeliest answers are only the commonest words.
    this.part("likely").hidden = !hasGuesses;
    redrawEach(this.part("next"), next.slice(0, NEXT_GUESSES), ({ word, left }) =>
      this.#row(word, answersLeftText(left), "data-guess"),
    );
    this.drawAnswers(
      hasGuesses ? answers : [],
      ({ word, chance }) => this.#row(word, percent(chance), "data-likely"),
      answers.length < total,
    );
  }

  /**
   * Returns a row that makes its word the next guess. The word is also the value of `attribute`.
   * @param {string} word @param {string} figure @param {string} attribute
   */
  #row(word, figure, attribute) {
    // The second tap of a hurried two would land on the next list.
    const take = onFirstTap(() => this.change(wordle.guessTaken(this.state, word)));
    const row = button(element("b", {}, word), take, { [attribute]: word, title: "Make it your next guess" });
    row.append(element("small", {}, figure));
    return element("li", {}, row);
  }
}
