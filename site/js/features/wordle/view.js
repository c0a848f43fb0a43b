// The Wordle form: coloured guesses in, and the likely answers and the best next guesses out.

import { addOptions, button, byId, element, redrawEach, setAttribute, setText, writeForm } from "../../ui/dom.js";
import { focusInPlace } from "../../ui/focus.js";
import { showMessage } from "../../ui/messages.js";
import { counted, formatted } from "../../ui/numbers.js";
import { Puzzle } from "../../ui/puzzle.js";
import { GuessRows } from "./guess-rows.js";
import * as wordle from "./state.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { Wordle } from "../../engine/puzzle-replies.js"
 * @import { WordleState } from "./state.js"
 */

const NEXT_GUESSES = 6;

/** @param {number} chance */
function percent(chance) {
  const whole = Math.round(100 * chance);
  return whole === 0 ? "<1%" : whole === 100 && chance < 1 ? ">99%" : `${whole}%`;
}

/** @extends {Puzzle<WordleState, Wordle>} */
export default class WordleView extends Puzzle {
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
    const { error, conflict } = reply ?? {};
    const asked = answered ? wordle.guessesAsked(answered.asked) : [];
    const [guesses, size] = [wordle.guessesOf(state), wordle.sizeOf(state)];
    const isWon = !conflict && asked.some(({ marks }) => /^g+$/.test(marks));
    writeForm(this.form, { ...state.fields, length: String(size in wordle.MENUS.length ? size : state.fields.length) });
    setAttribute(this.form.querySelector("[data-clear]") ?? this.form, "data-clear", wordle.cleared(state));
    const atFault = conflict?.guesses.map((place) => asked[place].row) ?? [];
    const uncoloured =
      state.mending?.isFresh && atFault.includes(state.mending.row) && guesses[state.mending.row]?.word;
    this.#rows.draw(guesses, size, uncoloured ? [] : atFault);
    showMessage(
      this.part("message"),
      error && error.field !== "data" ? error.message : uncoloured ? "" : conflict?.message,
    );
    const total =
      !reply || error || conflict ? "" : isWon ? `Solved in ${asked.length}` : counted(reply.likely, "likely answer");
    this.drawFrame({ isEmpty: !guesses.length, reply, total, offer: wordle.offerFor(state) });
    const others = reply?.total && asked.length && !isWon ? reply.total - reply.likely : 0;
    const rest =
      state.fields.nudge && others ? `Counting unlikely ones, ${counted(reply?.total ?? 0, "word")} fit.` : "";
    setText(
      this.part("remark"),
      uncoloured
        ? `Tap the squares of ${uncoloured.toUpperCase()} to give it its colours.`
        : wordle.leftOut(state) || rest,
    );
    this.#drawLists(reply?.total && !isWon && !state.fields.nudge ? reply : undefined, asked.length > 0);
  }

  /** @param {Wordle | undefined} reply @param {boolean} hasGuesses */
  #drawLists(reply, hasGuesses) {
    const { next = [], answers = [], total = 0 } = reply ?? {};
    const [list, more] = [this.part("answers"), this.part("more")];
    const before = list.children.length;
    this.part("lists").hidden = !reply;
    // Before any guess, the likeliest answers are only the commonest words.
    this.part("likely").hidden = !hasGuesses;
    redrawEach(this.part("next"), next.slice(0, NEXT_GUESSES), ({ word, left }) =>
      this.#row(word, left < 9.95 ? left.toFixed(1) : formatted(Math.round(left)), "data-guess"),
    );
    redrawEach(list, hasGuesses ? answers : [], ({ word, chance }) => this.#row(word, percent(chance), "data-likely"));
    if (more === document.activeElement) focusInPlace(list.children[before]?.firstElementChild);
    more.hidden = answers.length >= total;
  }

  /** @param {string} word @param {string} figure @param {string} hook */
  #row(word, figure, hook) {
    /** The second tap of a hurried two would land on the next list. @param {MouseEvent} event */
    const take = ({ detail: taps }) => taps < 2 && this.change(wordle.guessTaken(this.state, word));
    const row = button(element("b", {}, word), take, { [hook]: word, title: "Make it your next guess" });
    row.append(element("small", {}, figure));
    return element("li", {}, row);
  }
}
