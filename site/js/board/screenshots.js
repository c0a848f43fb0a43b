// Reads a screenshot into the right board, and shows it beside the reading. It is loaded when the first one is given.

import { button, byId, element, fill, setAttribute, setText } from "../dom.js";
import { FileError } from "../storage/files.js";
import { nameOf } from "./link.js";
import { decoded, ImageError, pixelsOf } from "./pixels.js";
import { agreement, isFreeFor, withReading } from "./reading.js";
import { keyOf, stateOf } from "./saved.js";
import { refused } from "./state.js";

/**
 * @import { Reading } from "./replies.js"
 * @import { Board } from "./view.js"
 * @typedef {{canvas: HTMLCanvasElement, reading: Reading}} Shot
 */

const CHANNEL = "screenshot";
/** Fetched while the image is decoded. The solver would ask for them, but be sent the pixels again for each. */
const FILES = ["solver-screenshot.zip", "glyphs.bin"];

/** @param {HTMLCanvasElement} whole @param {number[]} box */
function cutFrom(whole, [left, top, right, bottom]) {
  const part = element("canvas", { width: Math.round(right - left), height: Math.round(bottom - top) });
  part.getContext("2d")?.drawImage(whole, -left, -top);
  return part;
}

export class Screenshots {
  #view;
  /** The file that is being read. @type {File | undefined} */
  #file;
  /** One that was read while another view was on show. @type {Shot | undefined} */
  #waiting;
  /** The one on show, and the board that it is of. @type {(Shot & {board: string}) | undefined} */
  #shown;
  /** Whether its moves have yet to be brought into sight. */
  #isUnseen = false;

  /** @param {Board} view */
  constructor(view) {
    this.#view = view;
    byId("close-shot").addEventListener("click", () => this.#forget());
  }

  get isBusy() {
    return Boolean(this.#file ?? this.#waiting);
  }

  /** @param {File} file */
  async take(file) {
    const view = this.#view;
    this.#file = file;
    view.update(refused(view.state, ""));
    const outcome = await this.#read(file).catch((error) => {
      if (error instanceof ImageError || error instanceof FileError) return error.message;
      throw error;
    });
    if (this.#file !== file) return;
    this.#file = undefined;
    this.#waiting = typeof outcome === "string" ? undefined : outcome;
    view.update(refused(view.state, typeof outcome === "string" ? outcome : ""));
  }

  /** @param {File} file @returns {Promise<Shot | string | undefined>} or why it was not read */
  async #read(file) {
    const { client } = this.#view;
    const info = await client.ask(CHANNEL, { op: "info" });
    if (!info?.limits) return info?.error.message;
    const [canvas] = await Promise.all([decoded(file, info.limits), ...FILES.map((name) => client.supply(name))]);
    const pixels = await pixelsOf(canvas);
    const reading = this.#file === file && (await client.ask(CHANNEL, { op: "read", ...pixels }));
    return reading ? (reading.error?.message ?? { canvas, reading }) : undefined;
  }

  /** Goes to the board that a reading continues, or else to an empty one. @param {Reading} reading */
  #goToBoard(reading) {
    const { keeper, shell, state } = this.#view;
    const ranked = [keeper.piece, ...keeper.all].map((board) => ({
      board,
      score: agreement(stateOf(board.text), reading),
    }));
    const { board, score } = ranked.reduce((best, one) => (one.score > best.score ? one : best));
    if (score) {
      keeper.open(board);
      shell.showWork();
    } else if (shell.isLink() || !isFreeFor(state, reading)) shell.showWork("");
    return score > 0;
  }

  /** @param {Shot} shot */
  #lay(shot) {
    const [view, { canvas, reading }] = [this.#view, shot];
    this.#waiting = undefined;
    const isUpdate = this.#goToBoard(reading);
    const game = view.client.info?.games[reading.tiles ?? ""];
    const before = nameOf(view.state);
    view.change(withReading(view.state, reading, Boolean(game)));
    this.#shown = { ...shot, board: keyOf(view.keeper.piece.id) };
    const said = [
      isUpdate
        ? `This updated your board “${before}”. Undo takes that back.`
        : `Read${game ? ` as ${game.label}` : ""}, and saved in Boards as “${nameOf(view.state)}”.`,
      !reading.tiles && "The game could not be told, so choose it above.",
      !reading.letters && "No rack was found, so type yours.",
      reading.unsure_letters?.length && "Check the rack.",
      ...(reading.warnings ?? []),
    ];
    setText(byId("shot-said"), said.filter(Boolean).join(" "));
    const picture = button(cutFrom(canvas, reading.board_box), () => this.#compare(Boolean(byId("shot-over").hidden)), {
      id: "compare",
      "aria-label": "Compare: lay the screenshot over the board",
    });
    if (reading.rack_box) picture.append(cutFrom(canvas, reading.rack_box));
    picture.append(element("span", {}, "Compare"));
    fill(byId("shot-picture"), picture);
    fill(byId("shot-over"), cutFrom(canvas, reading.board_box));
    this.#compare(false);
    this.#isUnseen = true;
    view.draw();
  }

  /** @param {boolean} isOver */
  #compare(isOver) {
    byId("shot-over").hidden = !isOver;
    setAttribute(byId("compare"), "aria-pressed", String(isOver));
  }

  #forget() {
    this.#shown = undefined;
    for (const id of ["shot-picture", "shot-over"]) fill(byId(id));
    byId("shot-over").hidden = true;
    this.#view.draw();
  }

  /** The screenshot's own square, if it is still at hand. @param {number} square */
  pictureOf(square) {
    if (!this.#shown) return undefined;
    const { canvas, reading } = this.#shown;
    const [[left, top, right, bottom], size] = [reading.board_box, reading.grid.length];
    const [width, height] = [(right - left) / size, (bottom - top) / size];
    const [x, y] = [left + (square % size) * width, top + Math.floor(square / size) * height];
    return cutFrom(canvas, [x, y, x + width, y + height]);
  }

  /** What the pictures of squares depend on. */
  get reading() {
    return this.#shown?.reading;
  }

  draw() {
    const { keeper, shell, state } = this.#view;
    const [waiting, isInSight] = [this.#waiting, !byId("board-view").hidden];
    // Not in the middle of this drawing.
    if (waiting && isInSight) queueMicrotask(() => this.#waiting === waiting && this.#lay(waiting));
    const isGone = () =>
      shell.isLink() ||
      keyOf(keeper.piece.id) !== this.#shown?.board ||
      state.review ||
      !(state.fields.rack || state.squares.some(Boolean));
    if (this.#shown && isInSight && isGone()) this.#forget();
    byId("shot").hidden = !this.#shown;
    // Until the moves are drawn, the page may be too short to scroll.
    if (this.#isUnseen && !this.#view.busy) queueMicrotask(() => this.#showMoves());
  }

  #showMoves() {
    this.#isUnseen = false;
    if (byId("moves").getBoundingClientRect().top > innerHeight - 100) byId("rack-row").scrollIntoView();
  }
}
