// Draws what became of a screenshot or a paste: which board it went to, the others that it could go to instead, and a
// screenshot's scores and its own picture to compare with.

import { button, byId, element, fill, redraw, setAttribute, setText } from "../../../ui/dom.js";
import { keepingFocus } from "../../../ui/focus.js";
import { AMERICAN } from "../../../ui/link-fields.js";
import { counted } from "../../../ui/numbers.js";
import { readPosition } from "../position/position.js";
import { titleOf } from "../saved/saved-board.js";
import { correctionsKept } from "../screenshot/corrections.js";
import { scoresGiven, stepTaken } from "../state.js";
import { byLikelihood } from "./incoming.js";

/**
 * @import { Picture, Receipt } from "./incoming.js"
 * @import { BoardState } from "../state.js"
 * @import Board from "../view.js"
 */

/** Returns a copy of a canvas, or of a part of it. @param {HTMLCanvasElement} whole */
function copyOf(whole, { left = 0, top = 0, width = whole.width, height = whole.height } = {}) {
  const part = element("canvas", { width: Math.round(width), height: Math.round(height) });
  part.getContext("2d")?.drawImage(whole, -left, -top);
  return part;
}

/** Returns one square of a screenshot's board. @param {Picture} picture @param {number} square @param {number} size */
export function pictureOfSquare({ board }, square, size) {
  const width = board.width / size;
  const height = board.height / size;
  return copyOf(board, { left: (square % size) * width, top: Math.floor(square / size) * height, width, height });
}

/** Returns the receipt, unless it has been closed, or its step has been undone or cleared. @param {BoardState} state */
export function standingReceipt({ receipt, saved, position }) {
  const board = saved?.shown;
  if (!receipt || !board || !(position.rack || position.squares.some(Boolean))) return undefined;
  return board.now === receipt.laid || board.undo.includes(receipt.laid) ? receipt : undefined;
}

/** The receipt, which is the note under the answer, of what became of a screenshot or a paste. */
export class ReceiptView {
  #view;
  /** The one that has been cut up for the page. @type {Picture | undefined} */
  #drawnPicture;

  /** @param {Board} view */
  constructor(view) {
    this.#view = view;
    byId("close-shot").addEventListener("click", () => view.change({ ...view.state, receipt: null }));
    byId("compare").addEventListener("click", () =>
      view.change({ ...view.state, isComparing: !view.state.isComparing }),
    );
  }

  /** Draws the receipt, or hides it if none stands. */
  draw() {
    const { state } = this.#view;
    const receipt = standingReceipt(state);
    const picture = receipt?.incoming.picture;
    byId("shot").hidden = !receipt;
    setText(byId("shot-said"), receipt ? this.#sentences(receipt) : "");
    this.#drawPicture(picture);
    byId("shot-over").hidden = !(picture && state.isComparing);
    setAttribute(byId("compare"), "aria-pressed", String(state.isComparing));
    this.#drawKept(receipt);
    this.#drawScores(receipt?.incoming.scores ?? []);
    if (receipt) this.#drawOtherBoards(receipt);
  }

  /** Returns what is said of it. @param {Receipt} receipt */
  #sentences({ incoming, updated, gameBefore, replaced, laid }) {
    const { client, state } = this.#view;
    const labelOf = (/** @type {string} */ game) => client.game(game)?.label;
    const game = new URLSearchParams(laid).get("tiles") ?? gameBefore;
    const isAnotherGame = labelOf(game) !== labelOf(gameBefore);
    const title = titleOf({ name: state.name, now: laid });
    const sentences = updated
      ? [
          `This updated your board “${updated}”${title === updated ? "" : `, which is now “${title}”`}.`,
          replaced > 0 && `It took off ${counted(replaced, "tile")}, which Undo puts back.`,
          isAnotherGame && `Its game is now ${labelOf(game)}.`,
        ]
      : [`Read as ${labelOf(game)}, and saved in Boards as “${title}”.`];
    const words = incoming.usage === AMERICAN ? "North American" : "international";
    return [...sentences, incoming.usage && `It names ${words} words.`, ...incoming.cautions].filter(Boolean).join(" ");
  }

  /**
   * Draws a screenshot's board and rack, to compare with what was read, unless they are drawn already.
   * @param {Picture | undefined} picture
   */
  #drawPicture(picture) {
    byId("compare").hidden = !picture;
    if (picture === this.#drawnPicture) return;
    this.#drawnPicture = picture;
    fill(byId("compare"), picture?.board, picture?.rack, element("span", {}, "Compare"));
    fill(byId("shot-over"), picture && copyOf(picture.board));
  }

  /** Names the corrections that were kept against the picture, and offers to drop them. @param {Receipt} [receipt] */
  #drawKept(receipt) {
    const view = this.#view;
    const { position } = view.state;
    const asRead = receipt?.incoming.asRead;
    const kept = receipt && asRead ? correctionsKept(readPosition(receipt.laid), position, asRead) : [];
    const usePicture = () => view.change(stepTaken(view.state, { ...asRead }));
    const contents = () =>
      kept.length
        ? [
            `Your corrections were kept: ${kept.join(", ")}. `,
            button("Use the picture’s", usePicture, { class: "link" }),
          ]
        : [];
    const place = byId("shot-kept");
    keepingFocus(place, () => redraw(place, [kept, receipt?.laid], contents), { fallback: byId("move-list") });
  }

  /** Draws the two scores that a screenshot shows, for the visitor to say which is theirs. @param {number[]} scores */
  #drawScores(scores) {
    const view = this.#view;
    const { position } = view.state;
    const [first, second] = scores.map(String);
    /** @param {string} mine @param {string} theirs */
    const chip = (mine, theirs) =>
      button(`You ${mine}, they ${theirs}`, () => view.change(scoresGiven(view.state, mine, theirs)), {
        class: "chip",
        "aria-pressed": String(position.mine === mine && position.theirs === theirs),
      });
    const contents = () =>
      first ? [element("span", {}, "Scores:"), chip(first, second), first !== second && chip(second, first)] : [];
    const place = byId("shot-scores");
    keepingFocus(place, () => redraw(place, [scores, position.mine, position.theirs], contents), {
      preferred: () => place.querySelector('[aria-pressed="true"]'),
      fallback: byId("move-list"),
    });
  }

  /**
   * Draws a button for each other board that the position could go on, the likeliest first.
   * @param {Receipt} receipt
   */
  #drawOtherBoards({ incoming, updated, laid }) {
    const view = this.#view;
    const { boards = [], shownId } = view.state.saved ?? {};
    const others = boards.filter(({ id }) => id !== shownId);
    const place = byId("other-boards");
    /** @param {string} id @param {string} label @param {string} fullName */
    const chip = (id, label, fullName) =>
      button(label, () => view.moveIncoming(id), {
        class: "chip",
        translate: id ? "no" : undefined,
        "aria-label": fullName,
      });
    const contents = () => {
      const chips = byLikelihood(others, incoming).map((board) =>
        chip(board.id, titleOf(board), `Put it on ${titleOf(board)} instead`),
      );
      if (updated) chips.unshift(chip("", "New board", "Make it a new board"));
      return chips.length ? [element("span", {}, "Or put it on:"), ...chips] : [];
    };
    const source = [laid, updated, others.map(({ id, changed }) => [id, changed])];
    keepingFocus(place, () => redraw(place, source, contents), {
      preferred: () => place.querySelector("button"),
      fallback: byId("move-list"),
    });
  }
}
