// The endgame of the position on the board. It is searched a slice at a time, so that typing is never held up.

import { button, byId, element, redraw, redrawEach, setAttribute, setOff, setText } from "../dom.js";
import { facesIn } from "../state/tiles.js";
import { drawHidden } from "../views/hidden-words.js";
import { showRetry } from "../views/messages.js";
import { Panel } from "../views/panel.js";
import { inCapitals } from "./moves-view.js";
import * as board from "./state.js";
import { verdictOn } from "./verdicts.js";

/**
 * @import { Ask } from "../views/panel.js"
 * @import { Endgame, LineTurn } from "./replies.js"
 * @import { Board } from "./view.js"
 * @typedef {object} EndgameState
 * @property {string} request as JSON, without a budget
 * @property {number} budgets how many times the usual one it may take
 * @property {string} shown the turns that are laid out on the board, by `keyOfTurns`
 */

// About a tenth of a second's steps.
const SLICE = 2500;

/** @param {LineTurn[]} turns */
const keyOfTurns = (turns) => turns.map(board.keyOf).join();

/** @extends {Panel<EndgameState, Endgame>} */
export class EndgamePanel extends Panel {
  #view;
  #isOn = false;
  /** How far the solver has got, from where it goes on. */
  #reached = { request: "", budget: 0 };

  /** @param {Board} view */
  constructor(view) {
    super(view.client, "endgame", { request: "", budgets: 1, shown: "" });
    this.#view = view;
    byId("endgame-further").addEventListener("click", () => {
      if (!this.busy) this.update({ ...this.state, budgets: 2 * this.state.budgets });
    });
    byId("endgame-play").addEventListener("click", ({ detail: taps }) => {
      const [first] = this.#line;
      if (!this.#canPlay || taps === 2) return;
      if (view.state.fields.waiting) view.change(board.answered(view.state, first, view.hasOneMoreTurn));
      else view.play(first);
    });
  }

  /** @param {object | undefined} asked the position, if its bag is empty */
  follow(asked) {
    const [request, wasOn] = [JSON.stringify(asked), this.#isOn];
    this.#isOn = Boolean(asked);
    if (!asked && wasOn) this.hide();
    else if (asked && request !== this.state.request) this.show({ request, budgets: 1, shown: "" });
    else if (asked && !wasOn) this.show(this.state);
    else this.draw();
  }

  /** @param {EndgameState} state */
  question({ request, budgets }) {
    return [request, budgets];
  }

  /** @param {EndgameState} state @param {Ask} ask @param {(reply: Endgame) => void} showEarly */
  async answer({ request, budgets }, ask, showEarly) {
    const most = budgets * (this.client.info?.limits.endgame_budget ?? 0);
    for (let budget = this.#reached.request === request ? this.#reached.budget : 0; ; budget += SLICE) {
      /** @type {Endgame | undefined} */
      const reply = await ask({ ...JSON.parse(request), budget: Math.min(budget, most) });
      if (reply) this.#reached = { request, budget };
      if (!reply || reply.error || reply.proven || budget >= most) return reply;
      showEarly(reply);
    }
  }

  /** Nothing if it is of another position. */
  get #reply() {
    return this.#isOn && this.answered?.asked.request === this.state.request ? this.answered.reply : undefined;
  }

  /** As far as it may be shown. */
  get #line() {
    const line = this.#reply?.line ?? [];
    const hidden = this.#view.state.fields.offensive ? -1 : line.findIndex((turn) => turn.offensive);
    return hidden < 0 ? line : line.slice(0, hidden);
  }

  /** The verdict has already said how the last turn ends the game. */
  get #canPlay() {
    return this.#line.length > 0 && (this.#reply?.line?.length ?? 0) > 1;
  }

  /** The turns up to the one that the visitor has stepped to, unless the search has since found others. */
  get shownTurns() {
    const line = this.#line;
    return line.slice(0, line.findIndex((_, last) => keyOfTurns(line.slice(0, last + 1)) === this.state.shown) + 1);
  }

  /** Takes the line off the board. */
  putAway() {
    if (this.state.shown) this.update({ ...this.state, shown: "" });
  }

  draw() {
    const [view, reply, limits] = [this.#view, this.#reply, this.client.info?.limits];
    byId("endgame").hidden = !this.#isOn;
    setAttribute(byId("endgame"), "aria-busy", String(this.busy));
    if (!this.#isOn || !limits) return;
    const { error, other, line = [], proven } = reply ?? {};
    const canGoOn = 2 * this.state.budgets * limits.endgame_budget <= limits.max_endgame_budget;
    const { waiting } = view.state.fields;
    const theirs = other && waiting ? JSON.parse(this.state.request).letters : other;
    redraw(byId("endgame-other"), theirs, () => (theirs ? ["They hold ", inCapitals(theirs)] : ["The bag is empty."]));
    setText(
      byId("endgame-verdict"),
      error ? (error.field === "data" ? "" : error.message) : verdictOn(reply, view.state.fields, this.busy),
    );
    showRetry(byId("endgame-notice"), error, () => this.refresh());
    byId("endgame-further").style.visibility = !reply || error || proven || !canGoOn ? "hidden" : "";
    setOff(byId("endgame-further"), this.busy);
    byId("endgame-steps").hidden = Boolean(error);
    byId("endgame-last").hidden = !view.hasOneMoreTurn;
    setOff(byId("endgame-play"), !this.#canPlay);
    setText(byId("endgame-play"), this.#line[0]?.at === "" ? "Pass" : `Play ${this.#line[0]?.at ?? "it"}`);
    drawHidden(
      byId("endgame-hidden"),
      this.#line.length < line.length ? "The next turn is hidden as offensive." : 0,
      false,
      view.chooseOffensive,
    );
    const steps = this.#line.map((_, place) => ({
      turns: this.#line.slice(0, place + 1),
      isMine: place % 2 === Number(waiting),
    }));
    const list = byId("endgame-line");
    redrawEach(list, steps, ({ turns, isMine }) => this.#step(turns, isMine));
    steps.forEach(({ turns }, place) => {
      setAttribute(list.children[place].children[0], "aria-pressed", String(keyOfTurns(turns) === this.state.shown));
    });
  }

  /** @param {LineTurn[]} turns up to its own @param {boolean} isMine */
  #step(turns, isMine) {
    const { at, word, score } = turns[turns.length - 1];
    const show = () => {
      this.#view.change({ ...this.#view.state, chosen: "", cursor: null });
      this.update({ ...this.state, shown: keyOfTurns(turns) });
    };
    const step = button(element("small", {}, `${isMine ? "You" : "They"} ${at}`), show, {
      "data-step": `${at} ${word}`.trim(),
    });
    step.append(
      element("span", { translate: "no" }, element("b", {}, facesIn(word).join("") || "pass"), at && ` ${score}`),
    );
    return element("li", {}, step);
  }
}
