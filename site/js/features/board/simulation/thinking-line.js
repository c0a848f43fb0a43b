// Draws the line under Board's answer: that the page is thinking, and then the reason for the move and its chance.

import { button, byId, element, redraw, setAttribute, setOff } from "../../../ui/dom.js";
import { scoresOf } from "../moves/turns.js";
import { thoughtLonger } from "../state.js";
import { asPercent } from "./ranking.js";

/**
 * @import { Answer } from "../answering.js"
 * @import Board from "../view.js"
 */

/** The line, with Think longer. */
export class ThinkingLine {
  #view;

  /** @param {Board} view */
  constructor(view) {
    this.#view = view;
    byId("think-longer").addEventListener("click", () => {
      const { simulation } = view;
      if (simulation.canGoOn && simulation.state) view.change(thoughtLonger(view.state, simulation.state.budget));
    });
  }

  /** Makes the line show the simulation. @param {Answer} answer */
  draw({ moves = [], exchange }) {
    const [best] = moves;
    const { simulation, state } = this.#view;
    const { isThinking, canGoOn } = simulation;
    const line = byId("thinking");
    // It keeps its place while the next position's moves are on their way.
    line.hidden = !simulation.state && !(this.#view.busy && !line.hidden);
    setAttribute(line, "data-state", simulation.state ? (isThinking ? "thinking" : "done") : "");
    const chance = best?.chance === undefined ? "" : `Wins ${asPercent(best.chance)}`;
    const plainly = exchange ? "It is the best move that lays tiles" : "It wins most often";
    const why = best?.why === undefined ? "" : best.why || plainly;
    const sentence = [why, chance].filter(Boolean).join(". ");
    const askForScores = () => byId(state.position.mine.trim() ? "score-theirs" : "score-mine").focus();
    const offer = sentence && !chance && button("Your chance?", askForScores, { class: "link" });
    // The last reason stays on show while it thinks longer, but not while it works out a chance for new scores.
    const isWaiting = isThinking && (!sentence || (!chance && scoresOf(state.position)));
    redraw(byId("why"), [sentence, Boolean(isWaiting)], () =>
      isWaiting ? [element("i", {}, "Thinking ahead…")] : [sentence && `${sentence}. `, offer],
    );
    const longer = byId("think-longer");
    // It keeps its place and the focus while it is at work.
    const isAtWork = isThinking && state.thinkingBudget > 0;
    longer.hidden = !(canGoOn || isAtWork) || !simulation.state;
    longer.textContent = isAtWork ? "Thinking…" : "Think longer";
    setOff(longer, isAtWork);
  }
}
