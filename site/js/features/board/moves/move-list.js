// Draws Board's list of moves, and all that is said around it: their count, any advice to exchange, and the unseen
// tiles.
//
// The *doubtful* move is one that beats the listed ones, but makes a word that the visitor's game may refuse.

import { button, byId, element, redraw, redrawEach, setText } from "../../../ui/dom.js";
import { keepingFocus } from "../../../ui/focus.js";
import { drawHidden } from "../../../ui/hidden-words.js";
import { counted } from "../../../ui/numbers.js";
import { facesIn } from "../../../ui/tile-text.js";
import * as board from "../state.js";
import { asListWord, cardButton } from "./card-button.js";
import { arithmetic, exchangeAdvice, inCapitals, moveParts, unseenTiles } from "./move-parts.js";

/**
 * @import { Child } from "../../../ui/dom.js"
 * @import { Answer } from "../answering.js"
 * @import { Move, Moves } from "../replies.js"
 * @import Board from "../view.js"
 * @typedef {{move: Move, isChosen: boolean, isOpen: boolean, hasEquity: boolean}} Row
 */

const BEST_IS_HIDDEN = "The best move is hidden as offensive.";

/** The list of moves, with Show more. */
export class MoveList {
  #view;

  /** @param {Board} view */
  constructor(view) {
    this.#view = view;
    byId("more-moves").addEventListener("click", () => view.change(board.moreAsked(view.state)));
  }

  /**
   * Makes the list show an answer.
   * @param {Answer} reply
   * @param {Move | undefined} chosen the move that is drawn on the board
   */
  draw(reply, chosen) {
    const { moves = [], total = 0, exchange, hidden, note, error, ending } = reply;
    const { state, answered, chooseOffensive } = this.#view;
    const { position, offensive, sort } = state;
    const isRackTyped = Boolean(position.rack.trim());
    const hasRack = Boolean(ending || (isRackTyped && answered?.asked.position.rack.trim())) && !error;
    for (const id of ["playing", "moves-bar"]) byId(id).hidden = Boolean(ending?.reply?.over);
    setText(byId("no-equity"), note && sort === "equity" ? note : "");
    setText(byId("move-count"), hasRack ? `${ending?.isTheirTurn ? "Their " : ""}${counted(total, "move")}` : "");
    redraw(byId("exchange"), exchange, () => (exchange ? exchangeAdvice(exchange) : []));
    keepingFocus(byId("playing"), () => this.#drawRows(reply, chosen), {
      preferred: () => byId("playing").querySelector("[aria-pressed=true]") ?? byId("move-list"),
    });
    byId("board-welcome").hidden = isRackTyped || Boolean(ending);
    byId("board-example").hidden = position.squares.some(Boolean);
    byId("more-moves").hidden = moves.length >= total;
    drawHidden(byId("moves-hidden"), reply.hides_best ? BEST_IS_HIDDEN : 0, hasRack && offensive, chooseOffensive);
    drawHidden(byId("moves-footnote"), reply.hides_best ? 0 : hidden, false, chooseOffensive);
    this.#drawUnseen(reply);
  }

  /** Draws the rows that have changed. @param {Moves} reply @param {Move | undefined} chosen */
  #drawRows({ moves = [], doubtful, note }, chosen) {
    const { opened } = this.#view.state;
    /** @param {Move} move @returns {Row} */
    const asRow = (move) => ({
      move,
      isChosen: move === chosen,
      isOpen: opened.includes(board.keyOf(move)),
      hasEquity: !note,
    });
    redrawEach(byId("moves"), moves.map(asRow), (row) => element("li", {}, ...this.#row(row)));
    redrawEach(byId("doubtful"), doubtful ? [asRow(doubtful)] : [], (row) =>
      this.#doubtfulRow(row, doubtful?.lacks ?? []),
    );
  }

  /** Draws the tiles that are in the bag or on the other rack. @param {Moves} reply */
  #drawUnseen({ unseen, bag }) {
    const count = Object.values(unseen ?? {}).reduce((sum, copies) => sum + copies, 0);
    const summary = unseen ? `${counted(count, "unseen tile")}, ${bag} in the bag` : "Unseen tiles";
    setText(byId("unseen-count"), bag === null ? "This game’s bag is not known, so no tiles are counted." : summary);
    redraw(byId("unseen"), unseen, () => unseenTiles(unseen ?? {}));
  }

  /**
   * Returns a move's button and, once it has been opened, its arithmetic and its actions.
   * @param {Row} row
   * @param {Child[]} [parts] the button's contents, in place of the usual ones
   * @returns {Child[]}
   */
  #row({ move, isChosen, isOpen, hasEquity }, parts) {
    const view = this.#view;
    const key = board.keyOf(move);
    const attributes = {
      class: parts ? "doubt" : "move",
      "data-move": !parts && key,
      "aria-pressed": String(isChosen),
    };
    const row = button(false, () => view.change(board.chose(view.state, key)), attributes);
    for (const part of parts ?? moveParts(move, hasEquity)) row.append(part || "");
    if (!isOpen) return [row];
    const play = button("Play it", () => view.playListed(key), { class: "primary" });
    const link = (/** @type {string} */ word) => cardButton(view.shell, word, view.game);
    return [row, element("div", { class: "opened" }, arithmetic(move, link), this.#refusalButtons(move), play)];
  }

  /**
   * Returns the row of the doubtful move.
   * @param {Row} row
   * @param {string[]} lacks the words that the game may refuse
   */
  #doubtfulRow(row, lacks) {
    const { at, word, score } = row.move;
    const named = element("b", { translate: "no" }, facesIn(word).join(""));
    const parts = [
      `${at} `,
      named,
      ` for ${score} is better, but your game may refuse `,
      inCapitals(lacks.join(", ")),
      ".",
    ];
    return element("div", {}, ...this.#row(row, parts));
  }

  /**
   * Returns a button for each word of a move, to say that the game refused it. That may be a cross-word.
   * @param {Move} move
   */
  #refusalButtons({ words }) {
    const made = [...new Set(words.map(({ word }) => asListWord(word, this.#view.client.info?.language)))];
    /** @param {string} word @param {Child} label @param {string} kind */
    const refuse = (word, label, kind) =>
      button(label, () => this.#view.shell.refuse(this.#view.game, word, true), {
        class: kind,
        "aria-label": `My game refused this: ${word}`,
      });
    if (made.length === 1) return element("p", { class: "refusing" }, refuse(made[0], "My game refused this", "link"));
    return element(
      "p",
      { class: "refusing" },
      "My game refused:",
      ...made.map((word) => refuse(word, inCapitals(word), "chip")),
    );
  }
}
