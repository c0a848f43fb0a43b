// The Letter Boxed form: four sides in, and hints and then the shortest solutions out.

import { button, element, setText, writeForm } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { showErrors } from "../../ui/messages.js";
import { counted, formatted } from "../../ui/numbers.js";
import { Puzzle } from "../../ui/puzzle.js";
import { Square } from "./square.js";
import * as boxed from "./state.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { ReplyError } from "../../engine/replies.js"
 * @import { HintBox } from "../../ui/hint-box.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { BoxedState } from "./state.js"
 * @typedef {{
 *   solutions?: string[][], total?: number, complete?: boolean, rare?: string[], hidden?: number, error?: ReplyError,
 * }} BoxedReply as docs/json.md describes it, or empty while the square is unfinished
 */

/** With fewer letters than this, the first word is still being typed. */
const SHORTEST_WORD = 3;

/** Returns the words that the visitor has begun with, less one that is still being typed. @param {BoxedState} state */
function openingOf({ fields }) {
  const words = fields.first.split(/[\s,;/–-]+/).filter(Boolean);
  return (words.at(-1)?.length ?? 0) < SHORTEST_WORD ? words.slice(0, -1) : words;
}

/** Returns the line above the solutions, which gives none away. @param {BoxedReply} reply */
function totalText({ solutions = [], total }) {
  if (total === undefined) return "";
  return total ? `Solved in ${counted(solutions[0].length, "word")}` : "No solution";
}

/** Returns the note under that line, or "". @param {BoxedReply} reply @param {boolean} hasOpening */
function remarkOn({ solutions = [], total, complete, rare = [] }, hasOpening) {
  if (total === undefined) return "";
  if (!total) return hasOpening ? "Nothing in this list finishes that. Try another first word." : "Check the letters.";
  const needsRare = solutions[0].some((word) => rare.includes(word));
  const count = complete ? counted(total, "solution") : `Over ${formatted(total)} solutions`;
  return `${count}.${needsRare ? " The best has a rarer word, which the game may refuse." : ""}`;
}

/** @extends {Puzzle<BoxedState, BoxedReply>} */
export default class BoxedView extends Puzzle {
  /** @type {Square} */
  #square = new Square(this.part("square"), (side, text) => this.change(boxed.typedIn(this.state, side, text)));
  /** @type {HintBox} */
  #hints = this.hintBox();

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "boxed", boxed);
    const toggle = onFirstTap(() => this.change({ ...this.state, revealed: !this.state.revealed }));
    this.part("reveal").addEventListener("click", toggle);
    this.part("more").addEventListener("click", () => this.change(boxed.moreAsked(this.state)));
  }

  /** @param {BoxedState} state */
  question(state) {
    const sides = boxed.sidesOf(state).map((side) => side.join(""));
    const first = openingOf(state).join(" ");
    return { op: "boxed", sides, first, offensive: state.fields.offensive, limit: state.rows };
  }

  /** @param {BoxedState} state @param {Ask} ask */
  async answer(state, ask) {
    return boxed.lettersMissing(state) ? {} : ask(this.question(state));
  }

  draw() {
    const { state, answered } = this;
    const reply = answered?.reply ?? {};
    const { solutions = [], total = 0, rare = [], error, hidden } = reply;
    const opening = answered ? openingOf(answered.asked) : [];
    const isEmpty = !boxed.describe(state);
    const missing = boxed.lettersMissing(state);
    writeForm(this.form, state.fields);
    showErrors(this.form, error ? [error] : []);
    const frameReply = { error, hidden: state.revealed ? hidden : 0 };
    this.drawFrame({
      isEmpty,
      reply: frameReply,
      total: missing && !isEmpty ? `Type ${missing} more` : totalText(reply),
    });
    setText(this.part("remark"), remarkOn(reply, opening.length > 0));
    this.part("reveal").hidden = !total;
    setText(this.part("reveal"), state.revealed ? "Hide the solutions" : "Show the solutions");

    const shown = state.revealed ? solutions : [];
    const chosen = shown[state.chosen] ?? shown[0];
    this.#square.draw(boxed.sidesOf(state), chosen ?? openingOf(state));
    const rows = shown.map((words, place) => ({ words, place, isRare: words.some((word) => rare.includes(word)) }));
    this.drawAnswers(rows, (row) => this.#row(row), state.revealed && solutions.length < total);
    this.markChosen(shown.indexOf(chosen));
    const [best = []] = solutions;
    const about = (/** @type {string} */ word) => `Word ${best.lastIndexOf(word) + 1} of ${best.length}`;
    this.#hints.draw({ hint: state.hint, words: state.revealed ? [] : best.slice(opening.length), about });
    this.markBest(this.part("answers").querySelector("button") ?? (total ? this.part("total") : undefined));
  }

  /** Returns a solution's row, which draws it on the square. @param {{words: string[], place: number, isRare: boolean}} row */
  #row({ words, place, isRare }) {
    const choose = () => this.change({ ...this.state, chosen: place });
    const attributes = { "data-solution": words.join(" "), class: isRare ? "rare" : undefined };
    const row = button(element("b", {}, words.join(" – ")), choose, attributes);
    if (isRare) row.append(element("small", {}, "rarer"));
    return element("li", {}, row);
  }
}
