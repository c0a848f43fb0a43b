// Draws the endgame of the position on the board: the other rack, the verdict and the best line.

import { button, byId, element, redraw, redrawEach, setAttribute, setOff, setText } from "../../../ui/dom.js";
import { drawHidden } from "../../../ui/hidden-words.js";
import { showRetry } from "../../../ui/messages.js";
import { inCapitals } from "../moves/move-parts.js";
import * as board from "../state.js";
import { verdictOn } from "./verdict.js";

/**
 * @import { Ending } from "../answering.js"
 * @import { LineTurn } from "../replies.js"
 * @import { BoardState } from "../state.js"
 * @import Board from "../view.js"
 */

/**
 * Returns the best line, up to any turn that is hidden as offensive.
 * @param {Ending | undefined} ending
 * @param {BoardState} state
 */
export function visibleLine(ending, { offensive }) {
  const line = ending?.reply?.line ?? [];
  const firstHidden = offensive ? -1 : line.findIndex((turn) => turn.offensive);
  return firstHidden < 0 ? line : line.slice(0, firstHidden);
}

/** Returns a line's beginnings: its first turn, its first two, and so on. @param {LineTurn[]} line */
const beginningsOf = (line) => line.map((_, last) => line.slice(0, last + 1));

/**
 * Returns the turns up to the one that the visitor has pressed, or none if the search has since found others.
 * @param {Ending | undefined} ending @param {BoardState} state
 */
export const chosenTurns = (ending, state) =>
  beginningsOf(visibleLine(ending, state)).find((turns) => board.keyOfLine(turns) === state.chosen) ?? [];

/** The endgame's part of Board, which is shown once the bag is empty. */
export class EndgameView {
  #view;

  /** @param {Board} view */
  constructor(view) {
    this.#view = view;
    byId("endgame-further").addEventListener("click", () => {
      const ending = view.currentAnswer?.ending;
      if (ending && !view.busy) view.change(board.searchedFurther(view.state, ending.budget));
    });
  }

  /**
   * Draws an endgame, or with none hides this part.
   * @param {Ending | undefined} ending the latest, which keeps its place on the page while the next is on its way
   */
  draw(ending) {
    const { state, busy, currentAnswer } = this.#view;
    for (const id of ["endgame", "endgame-verdict"]) byId(id).hidden = !ending;
    setAttribute(byId("endgame"), "aria-busy", String(busy && Boolean(ending)));
    if (!ending) return;
    const { error } = ending.reply ?? {};
    const current = currentAnswer ? ending : { ...ending, reply: undefined };
    redraw(byId("endgame-other"), ending.theirRack, () =>
      ending.theirRack ? ["They hold ", inCapitals(ending.theirRack)] : ["They have no tiles left."],
    );
    const errorSaid = error?.field === "data" ? "" : error?.message;
    setText(byId("endgame-verdict"), errorSaid ?? verdictOn(current, state.position, busy));
    showRetry(byId("endgame-notice"), error, () => this.#view.refresh());
    byId("endgame-steps").hidden = Boolean(error);
    this.#drawFurther(current);
    this.#drawLine(current);
    byId("endgame-last").hidden = !this.#view.hasLastTurns;
  }

  /** Offers Search further, if the result is not proven and the budget may be doubled. @param {Ending} ending */
  #drawFurther({ reply, budget }) {
    const { busy, client } = this.#view;
    const mayDouble = 2 * budget <= (client.info?.limits.max_endgame_budget ?? 0);
    const canGoOn = reply && !reply.error && !reply.proven && mayDouble;
    byId("endgame-further").style.visibility = canGoOn ? "" : "hidden";
    setOff(byId("endgame-further"), busy);
  }

  /** Draws the best line's turns. @param {Ending} ending */
  #drawLine(ending) {
    const { state, chooseOffensive } = this.#view;
    const line = visibleLine(ending, state);
    const steps = beginningsOf(line).map((turns, place) => ({
      turns,
      isMine: place % 2 === Number(ending.isTheirTurn),
    }));
    const list = byId("endgame-line");
    list.hidden = Boolean(ending.reply?.over);
    redrawEach(list, steps, ({ turns, isMine }) => this.#step(turns, isMine));
    steps.forEach(({ turns }, place) => {
      setAttribute(list.children[place].children[0], "aria-pressed", String(board.keyOfLine(turns) === state.chosen));
    });
    const isCutShort = line.length < (ending.reply?.line?.length ?? 0);
    drawHidden(
      byId("endgame-hidden"),
      isCutShort ? "The next turn is hidden as offensive." : 0,
      false,
      chooseOffensive,
    );
  }

  /**
   * Returns one turn of the line, as an item of its list.
   * @param {LineTurn[]} turns up to its own
   * @param {boolean} isMine
   */
  #step(turns, isMine) {
    const { at, word, score } = turns[turns.length - 1];
    const show = () => this.#view.change(board.chose(this.#view.state, board.keyOfLine(turns)));
    const step = button(element("small", {}, `${isMine ? "You" : "They"} ${at}`), show, {
      "data-step": `${at} ${word}`.trim(),
    });
    step.append(
      element("span", { translate: "no" }, element("b", {}, word ? inCapitals(word) : "pass"), at && ` ${score}`),
    );
    return element("li", {}, step);
  }
}
