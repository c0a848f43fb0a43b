// The letter grid form, for Boggle, Strands and Squaredle: a grid in, and its words out, each with its path.

import { addOptions, button, element, redraw, setAttribute, setText, showChoice, writeForm } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { keepingFocus } from "../../ui/focus.js";
import { showErrors } from "../../ui/messages.js";
import { counted } from "../../ui/numbers.js";
import { Puzzle } from "../../ui/puzzle.js";
import { GridView } from "./grid-view.js";
import * as trace from "./state.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { ReplyError } from "../../engine/replies.js"
 * @import { HintBox } from "../../ui/hint-box.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { TraceState } from "./state.js"
 * @typedef {{word: string, path: number[], everyday: boolean}} Traced
 * @typedef {{
 *   words?: Traced[], total?: number, squares?: string[], width?: number, hidden?: number, error?: ReplyError,
 * }} TraceReply as docs/json.md describes it, or empty while there is no grid
 */

const NO_THEME = "The puzzle’s theme is not known here, so these are all the words that the grid makes.";

/** @extends {Puzzle<TraceState, TraceReply>} */
export default class TraceView extends Puzzle {
  spoilerSwitch = "hints";
  isLaborious = true;
  /** @type {GridView} */
  #grid = new GridView(this.part("grid"), (square) => this.#setAside([square], !this.state.used.includes(square)));
  /** @type {HintBox} */
  #hints = this.hintBox();

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "trace", trace);
    addOptions(this.form, trace.MENUS);
    this.part("more").addEventListener("click", () => this.change(trace.moreAsked(this.state)));
  }

  /** Sets some squares aside, or brings them back. @param {number[]} squares @param {boolean} areUsed */
  #setAside(squares, areUsed) {
    this.change(trace.withUsed(this.state, squares, areUsed));
  }

  /** Returns whether the grid or its used squares have changed. Narrowing the words is only looking. @param {TraceState} before */
  isEditedSince({ fields, used }) {
    return fields.grid !== this.state.fields.grid || String(used) !== String(this.state.used);
  }

  /** @param {TraceState} state */
  question({ fields: { grid, shortest, spanning, offensive }, used, rows }) {
    return { op: "trace", grid, min_length: Number(shortest), used, spanning, offensive, limit: rows };
  }

  /** @param {TraceState} state @param {Ask} ask */
  async answer(state, ask) {
    if (!trace.describe(state)) return {};
    const reply = await ask(this.question(state));
    if (reply?.error?.field !== "used") return reply;
    // The grid has been cut short since the squares were set aside, so only those that it still has can be.
    const { squares = [] } = (await ask({ ...this.question(state), used: [], limit: 0 })) ?? {};
    return ask({ ...this.question(state), used: state.used.filter((square) => square < squares.length) });
  }

  draw() {
    const { fields, used, hint } = this.state;
    const reply = this.answered?.reply ?? {};
    const { words = [], total, squares = [], width = 1, error } = reply;
    // A row is too short for most of the time that it is being typed, which is no mistake.
    const isUneven = error?.code === "mismatch";
    writeForm(this.form, fields);
    showChoice(this.part("shortest"), fields.shortest, trace.MENUS.shortest[fields.shortest]);
    setAttribute(this.form.querySelector("[data-clear]") ?? this.form, "data-clear", trace.cleared(this.state));
    showErrors(this.form, error && !isUneven ? [error] : []);
    this.drawFrame({
      isEmpty: !trace.describe(this.state),
      reply,
      total: total === undefined ? "" : counted(total, "word"),
    });
    setText(this.part("remark"), isUneven ? error.message : "");
    setText(this.part("theme"), total ? NO_THEME : "");

    const shown = fields.hints ? [] : words;
    const chosen = shown.find(({ word }) => word === this.state.chosen) ?? shown[0];
    this.#grid.draw({ squares, width }, used, chosen?.path ?? []);
    this.#drawActions(chosen);
    this.drawAnswers(shown, (word) => this.#row(word), !fields.hints && words.length < (total ?? 0));
    this.markChosen(shown.indexOf(chosen));
    const hintable = fields.hints ? words.map(({ word }) => word) : [];
    this.#hints.draw({ hint, words: hintable, about: () => "A word of the grid" });
    this.markBest(this.part("answers").querySelector("button") ?? (total ? this.part("total") : undefined));
  }

  /** Draws what can be done with the word whose path is drawn, and with the squares set aside. @param {Traced | undefined} chosen */
  #drawActions(chosen) {
    const hasUsed = this.state.used.length > 0;
    /** @param {string} label @param {() => void} act */
    const action = (label, act) => button(label, onFirstTap(act), { class: "link" });
    const contents = () => [
      chosen && action("Set it aside", () => this.#setAside(chosen.path, true)),
      chosen && action("Its meaning", () => this.openCard(chosen.word)),
      hasUsed && action("Bring all back", () => this.#setAside(this.state.used, false)),
    ];
    const place = this.part("actions");
    keepingFocus(place, () => redraw(place, [chosen, hasUsed], contents), { fallback: this.part("shortest") });
  }

  /** Returns a word's row, which draws its path. @param {Traced} traced */
  #row({ word, everyday }) {
    const choose = () => this.change({ ...this.state, chosen: word });
    const attributes = { "data-traced": word, class: everyday ? undefined : "rare" };
    return element("li", {}, button(element("b", {}, word), choose, attributes));
  }
}
