// Draws Board's answer: the line under the board that has the first move and Play, and the sentence that sets that
// move beside the first in the other order.

import { button, byId, element, redraw, setText } from "../../../ui/dom.js";
import { onFirstTap } from "../../../ui/double-taps.js";
import { focusInPlace, keepingFocus } from "../../../ui/focus.js";
import { visibleLine } from "../endgame/endgame-view.js";
import { isEmpty } from "../position/position.js";
import * as board from "../state.js";
import { inCapitals, wordOf } from "./move-parts.js";

/**
 * @import { Answer } from "../answering.js"
 * @import { LineTurn } from "../replies.js"
 * @import { BoardState } from "../state.js"
 * @import Board from "../view.js"
 */

/** How long it takes to notice that the move has changed. */
const TIME_TO_SEE_MS = 600;

/**
 * Returns the turn to offer under the board, which is the first listed move. In an endgame it is the one that the search
 * would play, unless the visitor has asked for the highest score, or for only the moves through one square.
 * @param {Answer | undefined} answer @param {BoardState} asked the state that it answers
 * @returns {LineTurn | undefined}
 */
export function firstTurn(answer, asked) {
  if (!answer || answer.ending?.reply?.over) return undefined;
  const wantsBestOfAll = asked.sort === "equity" && !asked.through;
  const [searched] = wantsBestOfAll ? visibleLine(answer.ending, asked) : [];
  return searched ?? answer.moves?.[0];
}

/** Returns what the line calls its turn. @param {Answer} answer @param {BoardState} asked */
function titleOf({ note: lacksEquity, ending, isSimulated }, { sort, through }) {
  // A search or a simulation needs no equity to find the best turn, but it cannot be kept to one square.
  const isSearched = (ending && !through) || isSimulated;
  const isByScore = sort === "score" || (lacksEquity && !isSearched);
  if (ending?.isTheirTurn) return isByScore ? "Their highest" : "Their best";
  return isByScore ? "Highest score" : "Best";
}

/** Returns what the line says when it has no turn. @param {Answer | undefined} answer @param {BoardState} state */
function whyNoTurn(answer, { position, isReading }) {
  if (isReading) return "Reading…";
  if (answer?.ending?.reply?.over) return "The game is over.";
  if (isEmpty(position)) return "The best move shows here.";
  if (!position.rack.trim()) return "Type your rack to see the best move.";
  if (!answer) return "Looking for moves…";
  return answer.error ? "" : "This rack has no move here.";
}

/** The line and its sentence. */
export class BestLine {
  #view;
  #play = byId("best-play");
  /** The answer that was last drawn, the key of its turn, and when a simulation last put another in that one's place. */
  #drawn = { answer: /** @type {unknown} */ (undefined), key: "", replacedAt: Number.NEGATIVE_INFINITY };

  /** @param {Board} view */
  constructor(view) {
    this.#view = view;
    // The second tap of a hurried two would play a move that has yet to be seen.
    this.#play.addEventListener(
      "click",
      onFirstTap(() => this.#press()),
    );
  }

  /** Whether the line's turn is the one that is drawn on the board. */
  get #isOnBoard() {
    const { state, shownAnswer: answered } = this.#view;
    const turn = answered && firstTurn(answered.reply, answered.asked);
    if (!turn || board.isEditing(state)) return false;
    // It is drawn when nothing is chosen, and when it has itself been chosen in the list or among an endgame's turns.
    return !state.chosen || [board.keyOf(turn), board.keyOfLine([turn])].includes(state.chosen);
  }

  /** Plays the turn if it is on the board, and otherwise puts it there. */
  #press() {
    const view = this.#view;
    if (!this.#isOnBoard) return view.showFirstMove();
    // The finger was on its way to the move that was there before.
    if (performance.now() - this.#drawn.replacedAt < TIME_TO_SEE_MS) return;
    const turn = view.answered && firstTurn(view.currentAnswer, view.answered.asked);
    if (turn) view.play(turn);
  }

  /** Makes the line flash if a simulation has just changed its turn. @param {LineTurn | undefined} turn */
  #noteReplacement(turn) {
    const answer = this.#view.answered?.reply;
    const key = turn ? board.keyOf(turn) : "";
    const before = this.#drawn;
    const isReplaced = answer === before.answer && key !== before.key;
    this.#drawn = { answer, key, replacedAt: isReplaced ? performance.now() : before.replacedAt };
    if (isReplaced) byId("best-line").animate([{ opacity: 0.15 }, { opacity: 1 }], TIME_TO_SEE_MS);
  }

  /** Makes the line and the sentence show the latest answer. */
  draw() {
    const view = this.#view;
    const { reply, asked = view.state } = view.shownAnswer ?? {};
    const turn = firstTurn(reply, asked);
    this.#noteReplacement(turn);
    const title = reply && turn ? titleOf(reply, asked) : whyNoTurn(reply, view.state);
    redraw(byId("best-move"), [title, turn], () => [
      element("small", {}, title),
      " ",
      ...(turn ? turnParts(turn) : []),
    ]);
    if (!turn && this.#play === document.activeElement) focusInPlace(byId("best-move"));
    this.#play.hidden = !turn;
    const isOnBoard = this.#isOnBoard;
    this.#play.classList.toggle("primary", isOnBoard);
    byId("best-line").classList.toggle("aside", !isOnBoard);
    const action = turn?.at ? "Play" : "Pass";
    setText(this.#play, isOnBoard ? action : "Show");
    view.markBest(turn && byId("best-line"));
    const place = byId("other-order");
    // With no rival, the sentence would deny that the doubtful move scores more.
    const isCompared = turn && reply && !reply.note && !reply.ending && (reply.rival || !reply.doubtful);
    const source = isCompared && [asked.sort, reply.rival, turn.word];
    const sentence = () => (isCompared ? this.#comparison(reply, asked.sort, turn.word) : []);
    keepingFocus(place, () => redraw(place, source, sentence), { fallback: byId("best-move") });
  }

  /** Returns the sentence on the other order's first move, with a way to that order. @param {Answer} answer @param {string} sort @param {string} word of the first move in this order */
  #comparison({ rival }, sort, word) {
    const isByScore = sort === "score";
    const alsoFirst = isByScore ? " is the best move too." : " has the top score too.";
    if (!rival) return [element("span", {}, inCapitals(word), alsoFirst)];
    const opening = isByScore ? "The best move is " : "The highest score is ";
    const change = onFirstTap(() => this.#view.edit({ sort: isByScore ? "equity" : "score" }));
    const label = isByScore ? "Show the best moves first" : "Show the highest scores first";
    return [
      element("span", {}, opening, element("b", {}, inCapitals(rival.word)), `, for ${rival.score}.`),
      button("Show", change, { class: "link", "aria-label": label }),
    ];
  }
}

/** Returns a turn's word, square and score. @param {LineTurn} turn */
function turnParts(turn) {
  if (!turn.at) return [element("b", {}, "Pass")];
  const score = element("span", { class: "points" }, String(turn.score));
  return [wordOf(turn), " ", element("small", {}, turn.at), " ", score];
}
