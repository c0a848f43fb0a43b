// Draws Board's list of moves, and all that is said around it: their count, any advice to exchange, and the unseen
// tiles.
//
// Moves that differ only in a blank's letter are *alike*, and share a row.

import { button, byId, element, redraw, redrawEach, setText, showChoice } from "../../../ui/dom.js";
import { keepingFocus } from "../../../ui/focus.js";
import { rulingButtons } from "../../../ui/game-controls.js";
import { drawHidden } from "../../../ui/hidden-words.js";
import { counted } from "../../../ui/numbers.js";
import { isEmpty } from "../position/position.js";
import * as board from "../state.js";
import { asListWord } from "./card-button.js";
import { arithmetic, exchangeAdvice, inCapitals, moveParts, unseenTiles } from "./move-parts.js";

/**
 * @import { Child } from "../../../ui/dom.js"
 * @import { Answer } from "../answering.js"
 * @import { Move, Moves } from "../replies.js"
 * @import Board from "../view.js"
 * @typedef {{move: Move, group: Move[], isChosen: boolean, isOpen: boolean, hasEquity: boolean}} Row
 *   `group` has the moves that are alike, and `move` is the one of them that the row shows
 */

const BEST_IS_HIDDEN = "The best move is hidden as offensive.";
const ABOUT_EQUITY = "Best counts the tiles that you keep as well as the score. The two together are a move’s equity.";
const ABOUT_SIMULATION =
  "The first few are in the order of how often they win, when the next turns are played out with many racks.";
const ONLY_BY_SCORE =
  "These moves are ordered by score, as the worth of the tiles that you keep is not known for this game.";
/** How many of a row's other words are named until it is opened. */
const ALIKE_IN_SIGHT = 3;

/** Returns what is said of the order of an answer's moves. @param {Answer} answer */
function aboutOrder({ note, isSimulated }) {
  if (!isSimulated) return note ? ONLY_BY_SCORE : ABOUT_EQUITY;
  return note ? ABOUT_SIMULATION : `${ABOUT_SIMULATION} ${ABOUT_EQUITY}`;
}

/** Returns a row's moves: its first, and those that are alike. @param {Move} move */
export const groupOf = (move) => [move, ...(move.alike ?? [])];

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
   * @param {Move | undefined} chosen the move that the visitor has put on the board
   */
  draw(reply, chosen) {
    const { moves = [], total = 0, exchange, hidden, note, error, ending } = reply;
    const { state, answered, chooseOffensive } = this.#view;
    const { position, offensive, sort } = state;
    const isRackTyped = Boolean(position.rack.trim());
    const hasRack = Boolean(ending || (isRackTyped && answered?.asked.position.rack.trim())) && !error;
    const isOver = Boolean(ending?.reply?.over);
    byId("playing").hidden = isOver;
    byId("moves-bar").hidden = isOver || isEmpty(position);
    byId("order-menu").hidden = Boolean(note);
    showChoice(byId("board-sort"), sort, Reflect.get(board.MENUS.sort, sort));
    setText(byId("order-footnote"), moves.length ? aboutOrder(reply) : "");
    setText(byId("move-count"), hasRack ? `${ending?.isTheirTurn ? "Their " : ""}${counted(total, "move")}` : "");
    redraw(byId("exchange"), exchange, () => (exchange ? exchangeAdvice(exchange) : []));
    keepingFocus(byId("playing"), () => this.#drawRows(reply, chosen), {
      preferred: () => byId("playing").querySelector("[aria-pressed=true]") ?? byId("move-list"),
    });
    for (const id of ["board-welcome", "board-example"]) byId(id).hidden = !isEmpty(position);
    byId("more-moves").hidden = moves.flatMap(groupOf).length >= total;
    drawHidden(byId("moves-hidden"), reply.hides_best ? BEST_IS_HIDDEN : 0, hasRack && offensive, chooseOffensive);
    drawHidden(byId("moves-footnote"), reply.hides_best ? 0 : hidden, false, chooseOffensive);
    this.#drawUnseen(reply);
  }

  /** Draws the rows that have changed. @param {Moves} reply @param {Move | undefined} chosen */
  #drawRows({ moves = [], note }, chosen) {
    const { opened } = this.#view.state;
    /** @param {Move[]} group @returns {Row} */
    function asRow(group) {
      const keys = group.map(board.keyOf);
      const lastOpened = opened.findLast((key) => keys.includes(key));
      const move = group[lastOpened ? keys.indexOf(lastOpened) : 0];
      return {
        move,
        group,
        isChosen: chosen !== undefined && board.keyOf(move) === board.keyOf(chosen),
        isOpen: Boolean(lastOpened),
        hasEquity: !note,
      };
    }
    redrawEach(byId("moves"), moves.map(groupOf).map(asRow), (row) => element("li", {}, ...this.#row(row)));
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
   * @returns {Child[]}
   */
  #row({ move, group, isChosen, isOpen, hasEquity }) {
    const view = this.#view;
    const key = board.keyOf(move);
    const attributes = { class: "move", "data-move": key, "aria-pressed": String(isChosen) };
    const row = button(false, () => view.change(board.chose(view.state, key)), attributes);
    const others = group.filter((other) => other !== move);
    for (const part of [...moveParts(move, hasEquity, move.chance), smallPrint(move.why, others)])
      row.append(part || "");
    if (!isOpen) return [row];
    const made = move.words.map(({ word }) => asListWord(word, view.client.info?.language));
    const details = [
      others.length > 0 && element("p", { class: "alike" }, ...group.map((one) => this.#alikeChip(one, one === move))),
      arithmetic(move, (word) => view.cardButton(word)),
      // The word that a game refuses may be a cross-word.
      rulingButtons(made, "refused", view.rule),
      button("Play it", () => view.playListed(key), { class: "primary" }),
    ];
    return [row, element("div", { class: "opened" }, ...details)];
  }

  /** Returns the button that makes a row show one of its moves. @param {Move} move @param {boolean} isShown */
  #alikeChip(move, isShown) {
    const choose = () => this.#view.change(board.chose(this.#view.state, board.keyOf(move)));
    return button(inCapitals(move.word), choose, { class: "chip", "aria-pressed": String(isShown) });
  }
}

/**
 * Returns the small print that gives a row's reason and names its other words, or false if it has neither.
 * @param {string | undefined} why @param {Move[]} others
 */
function smallPrint(why, others) {
  const named = others.slice(0, ALIKE_IN_SIGHT).map(({ word }) => word);
  const more = others.length > named.length && ` and ${others.length - named.length} more`;
  const words = others.length ? ["or ", inCapitals(named.join(", ")), more, why && ". "] : [];
  return Boolean(why || others.length) && element("small", { class: "others" }, ...words, why);
}
