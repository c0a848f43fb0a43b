// Draws Board's grid and the tools beside it, and handles their taps and keys: typing tiles, painting premiums, Undo
// and zooming.

import { button, byId, inputById, redraw, setAttribute, setOff, setText } from "../../../ui/dom.js";
import { focusInPlace } from "../../../ui/focus.js";
import { drawStrays, drawWarnings } from "../moves/cautions.js";
import { withTurns } from "../moves/turns.js";
import { drawDoubts } from "../screenshot/doubts.js";
import * as board from "../state.js";
import { describeCursor, GridView, PREMIUMS } from "./grid-view.js";
import { BoardKeyboard } from "./keyboard.js";
import { centreOf, fromRows, isBlank, sizeOf, squareNamed } from "./squares.js";
import * as typing from "./typing.js";
import { Zoom } from "./zoom.js";

/**
 * @import { GridPicture } from "./grid-view.js"
 * @import { LineTurn, Moves } from "../replies.js"
 * @import { BoardState } from "../state.js"
 * @import Board from "../view.js"
 */

const WAYS = /** @type {const} */ (["undo", "redo"]);

/** The grid and its tools. */
export class PositionView {
  #view;
  #field = inputById("square-field");
  #zoom = new Zoom(byId("grid-window"), byId("zoom"));
  #grid = new GridView(byId("grid"), (square, cell) => this.#tap(square, cell));
  /** @type {BoardKeyboard} */
  #keyboard = new BoardKeyboard(this.#field, {
    type: (tile) => this.#typeTile(tile),
    erase: () => this.#type(typing.erased),
    remove: () => this.#type(typing.deleted),
    blank: () => this.#type((state) => typing.blankToggled(state, this.language)),
    turn: () => this.#change((state) => this.#pressed(state, state.cursor?.square ?? centreOf(state.position.squares))),
    step: (rows, columns) => this.#change((state) => typing.cursorMoved(state, rows, columns)),
  });

  /** @param {Board} view */
  constructor(view) {
    this.#view = view;
    this.#field.addEventListener("focus", () => {
      if (!view.state.cursor) this.#change((state) => typing.tapped(state, centreOf(state.position.squares)));
      this.#keyboard.startAgain();
    });
    this.#field.addEventListener("blur", () => this.#change(typing.wordEnded));
    /** @type {Record<string, (state: BoardState) => BoardState>} */
    const tools = {
      "mark-blank": (state) => typing.blankPressed(state, this.language),
      paint: (state) => board.brushTaken(state, state.brush === null ? "d" : null),
      "wipe-layout": (state) => board.laidOut(state, Array(state.position.squares.length).fill(""), this.#gameLayout),
      "usual-layout": (state) => board.laidOut(state, this.#gameLayout, this.#gameLayout),
    };
    for (const [id, change] of Object.entries(tools)) byId(id).addEventListener("click", () => this.#useTool(change));
    byId("through").addEventListener("click", () => {
      if (board.throughOffered(view.state)) view.showFirstMove(board.throughToggled(view.state));
    });
    byId("end-editing").addEventListener("click", () => view.showFirstMove());
    byId("board-rack").addEventListener("focus", () => {
      if (board.isEditing(view.state)) this.#change(board.firstMoveShown);
    });
    for (const way of WAYS) byId(`board-${way}`).addEventListener("click", () => this.#travel(way));
    // Otherwise the field would lose the focus, and a phone its keyboard.
    for (const id of ["mark-blank", "board-undo", "board-redo", "through", "zoom"]) {
      byId(id).addEventListener("mousedown", (event) => event.preventDefault());
    }
    document.addEventListener("keydown", (event) => this.#undoByKey(event));
  }

  /** The word list's language, which decides a letter's capital. */
  get language() {
    return this.#field.lang || undefined;
  }

  /** The premiums of the game on show, once the solver has told them. */
  get #gameLayout() {
    return fromRows(this.#view.client.game(this.#view.game)?.premiums ?? []);
  }

  /**
   * Applies a change to Board's state, and returns whether it did anything.
   * @param {(state: BoardState) => BoardState} change
   * @returns {boolean}
   */
  #change(change) {
    const next = change(this.#view.state);
    if (next === this.#view.state) return false;
    this.#view.change(next);
    return true;
  }

  /**
   * Applies a key's change, unless premiums are being painted, and returns whether it did anything.
   * @param {(state: BoardState) => BoardState} change
   */
  #type(change) {
    return this.#view.state.brush === null && this.#change(change);
  }

  /** Types a tile at the cursor, and returns what takes the key back, if it did anything. @param {string} tile */
  #typeTile(tile) {
    const view = this.#view;
    if (!this.#type((state) => typing.tileTyped(state, tile, view.hasLastTurns))) return undefined;
    const takeBack = view.state.cursor?.isPastEdge ? typing.backOnBoard : typing.erased;
    return () => void this.#type(takeBack);
  }

  /**
   * Applies a change that is not typing, and so starts the field again.
   * @param {(state: BoardState) => BoardState} change
   */
  #useTool(change) {
    this.#change(change);
    this.#keyboard.startAgain();
  }

  /** Undoes or redoes one step. @param {"undo" | "redo"} way */
  #travel(way) {
    this.#view.travel(way);
    this.#keyboard.startAgain();
  }

  /**
   * Undoes for Ctrl-Z, and with Shift redoes. The fields that are no part of the position keep their own Undo.
   * @param {KeyboardEvent} event
   */
  #undoByKey(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.key?.toLowerCase() !== "z" || !(event.ctrlKey || event.metaKey)) return;
    if (byId("board-view").hidden || target.closest("dialog, #grid-text, #board-name")) return;
    event.preventDefault();
    this.#travel(event.shiftKey ? "redo" : "undo");
  }

  /**
   * Returns the state after a press on a square, which puts the cursor there or paints it.
   * @param {BoardState} state
   * @param {number} square
   */
  #pressed(state, square) {
    if (state.brush === null) return typing.tapped(state, square);
    const layout = state.position.layout ?? this.#gameLayout;
    const isLayoutKnown = layout.length === state.position.squares.length;
    return isLayoutKnown ? board.painted(state, square, this.#gameLayout) : state;
  }

  /**
   * Handles a tap on a square.
   * @param {number} square
   * @param {HTMLElement} cell
   */
  #tap(square, cell) {
    const isPainting = this.#view.state.brush !== null;
    this.#zoom.inIfSmall(cell);
    this.#useTool((state) => this.#pressed(state, square));
    // Painting needs no keyboard.
    if (!isPainting) this.#field.focus();
  }

  /** Puts the cursor on a square, ready for typing. @param {number} square */
  #goTo(square) {
    this.#useTool((state) => typing.goneTo(state, square));
    this.#field.focus();
  }

  /**
   * Draws the grid, with some turns on it, and then its tools and its warnings.
   * @param {Moves} reply
   * @param {LineTurn[]} line one move, or the first turns of an endgame, of which the last stands out
   */
  draw(reply, line) {
    const { state, client } = this.#view;
    const { cursor, position } = state;
    const squares = withTurns(position.squares, line.slice(0, -1));
    const lastTurn = line.at(-1)?.at ? { ...line[line.length - 1], equity: 0 } : undefined;
    const layout = position.layout ?? this.#gameLayout;
    // The word that is being typed is not wrong yet.
    /** @template {{squares: number[]}} Word @param {Word[]} [words] */
    const finished = (words = []) => words.filter((word) => !word.squares.includes(cursor?.typed.at(-1)?.square ?? -1));
    const strays = finished(reply.not_in_list);
    const adrift = finished(reply.adrift);
    /** @type {GridPicture} */
    const picture = {
      squares,
      layout: layout.length === squares.length ? layout : [],
      values: client.valuesOf(this.#view.game),
      move: lastTurn,
      strays: strays.flatMap((word) => word.squares),
      adrift: adrift.flatMap((word) => word.squares),
      unsure: position.unsure,
      cursor,
      through: squareNamed(state.through, squares),
    };
    this.#grid.draw(picture);
    this.#drawCursor(picture);
    this.#drawTools();
    drawDoubts(this.#view, (square) => this.#goTo(square));
    // While a screenshot's squares are in doubt, a tile that it missed is the likelier reason for a word to be adrift.
    const warnedOf = position.unsure.length ? [] : adrift;
    const premature = (reply.adrift ?? []).filter((word) => !warnedOf.includes(word)).map((word) => word.warning);
    const warnings = (reply.warnings ?? []).filter((warning) => !premature.includes(warning));
    drawWarnings(warnings);
    drawStrays(this.#view, strays);
  }

  /**
   * Lays the field over the cursor's square, and describes that square to a screen reader.
   * @param {GridPicture} picture
   */
  #drawCursor(picture) {
    const { squares, cursor } = picture;
    const size = sizeOf(squares);
    const square = cursor?.square ?? centreOf(squares);
    const { style } = byId("grid-frame");
    // With no cursor, keys would go nowhere, and a phone's keyboard would stay over the answer.
    if (!cursor && document.activeElement === this.#field) focusInPlace(byId("best-move"));
    setText(byId("cursor-said"), describeCursor(picture));
    style.setProperty("--size", String(size));
    style.setProperty("--row", String(Math.floor(square / size)));
    style.setProperty("--column", String(square % size));
    this.#zoom.draw(size, cursor ? this.#grid.cellAt(square) : undefined, board.showsTools(this.#view.state));
  }

  /** Shows which tools are on, and which can be used. */
  #drawTools() {
    const { state } = this.#view;
    const inHand = typing.tileInHand(state);
    const isBlankInHand = inHand !== null && isBlank(state.position.squares[inHand]);
    const offered = board.throughOffered(state);
    byId("board-tools").hidden = !board.showsTools(state);
    byId("end-editing").hidden = !board.isEditing(state);
    setOff(byId("mark-blank"), inHand === null);
    setAttribute(byId("mark-blank"), "aria-pressed", String(isBlankInHand));
    setOff(byId("board-undo"), !state.saved?.shown?.undo.length && !state.justRuled.length);
    setOff(byId("board-redo"), !state.saved?.shown?.redo.length);
    setText(byId("through"), `Through ${offered || "…"}`);
    setOff(byId("through"), !offered);
    setAttribute(byId("through"), "aria-pressed", String(Boolean(offered) && offered === state.through));
    setAttribute(byId("paint"), "aria-pressed", String(state.brush !== null));
    setOff(byId("usual-layout"), !state.position.layout);
    byId("palette").hidden = state.brush === null;
    this.#drawBrushes(state);
  }

  /**
   * Draws a button for each premium that can be painted. Quadruples are offered only where a layout has some.
   * @param {BoardState} state
   */
  #drawBrushes({ brush, position: { layout } }) {
    const hasQuadruples = [...this.#gameLayout, ...(layout ?? [])].some((mark) => /q/i.test(mark));
    const marks = Object.keys(PREMIUMS).filter((mark) => hasQuadruples || !/q/i.test(mark));
    const place = byId("brushes");
    redraw(place, marks, () =>
      marks.map((mark) => {
        const [label, name] = PREMIUMS[mark];
        const take = () => this.#change((state) => board.brushTaken(state, mark));
        return button(label, take, { class: label.toLowerCase(), "aria-label": `${label}, ${name}` });
      }),
    );
    marks.forEach((mark, at) => {
      setAttribute(place.children[at], "aria-pressed", String(mark === brush));
    });
  }
}
