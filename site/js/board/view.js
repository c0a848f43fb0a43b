// The Board view: a position in, and every move out. It is loaded when it is first opened.

import {
  addOptions,
  button,
  byId,
  element,
  focusInPlace,
  inputById,
  redraw,
  redrawEach,
  setAttribute,
  setOff,
  setText,
  writeForm,
} from "../dom.js";
import { counted } from "../numbers.js";
import { opened } from "../state/card.js";
import { drawHidden } from "../views/hidden-words.js";
import { offerTileSets } from "../views/language.js";
import { showMessage, showRetry } from "../views/messages.js";
import { View } from "../views/view.js";
import { describeCursor, GridView } from "./grid-view.js";
import { BoardKeyboard } from "./keyboard.js";
import { arithmetic, exchangeAdvice, moveParts, unseenTiles } from "./moves-view.js";
import { drawReview } from "./review-view.js";
import { fromRows, isBlank, nameOf, SIZE } from "./squares.js";
import * as board from "./state.js";

/**
 * @import { Ask } from "../views/panel.js"
 * @import { Shell } from "../views/view.js"
 * @import { Move, Moves, Review } from "./replies.js"
 * @import { BoardState } from "./state.js"
 */

const CENTRE = (SIZE ** 2 - 1) / 2;
// More than a record may have. The solver then refuses it, without all of a huge file being read.
const MOST_BYTES = 5_000_000;
const PANELS = /** @type {const} */ (["paste", "unseen"]);
const BEST_IS_HIDDEN = "The best move is hidden as offensive.";
const BETTER_IS_HIDDEN = "A better move is hidden as offensive.";

/** @extends {View<BoardState, Moves & Review>} */
export class Board extends View {
  noun = "board";
  isLaborious = true;
  ownsGame = board.ownsGame;
  succeeding = board.succeeding;
  heard = board.heard;
  #field = inputById("square-field");
  /** They outlast a reply that is an error. */
  #premiums = "";
  /** @type {GridView} */
  #grid = new GridView(byId("grid"), (square) => this.#tap(square));
  /** @type {BoardKeyboard} */
  #keyboard = new BoardKeyboard(this.#field, {
    type: (tile) => this.change(board.tileTyped(this.state, tile)),
    erase: () => this.change(board.erased(this.state)),
    blank: () => this.change(board.blankToggled(this.state, this.#field.lang || undefined)),
    turn: () => this.change(board.tapped(this.state, this.state.cursor?.square ?? CENTRE)),
    undo: () => this.change(board.undone(this.state)),
    step: (rows, columns) => this.change(board.stepped(this.state, rows, columns)),
    paste: (grid) => this.change(board.textOffered(this.state, { grid })),
  });

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "board", board);
    addOptions(this.form, board.MENUS);
    for (const panel of PANELS) {
      byId(`${panel}-button`).addEventListener("click", () => this.change(board.panelToggled(this.state, panel)));
    }
    this.#field.addEventListener("focus", () => this.state.cursor || this.#tap(CENTRE));
    this.#listenToTools();
    this.#listenToFiles();
    this.#listenToReview();
    byId("moves").addEventListener("click", ({ target }) => {
      const key = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-move]"))?.dataset
        .move;
      if (key) this.change(board.chose(this.state, key));
    });
    byId("more-moves").addEventListener("click", () => this.change(board.moreAsked(this.state)));
  }

  #listenToTools() {
    /** @type {Record<string, (state: BoardState) => BoardState>} */
    const tools = {
      "mark-blank": (state) => board.blankToggled(state, this.#field.lang || undefined),
      "board-undo": board.undone,
      through: board.throughToggled,
    };
    for (const [id, change] of Object.entries(tools)) {
      // Or the field would lose the focus, and a phone its keyboard.
      byId(id).addEventListener("mousedown", (event) => event.preventDefault());
      byId(id).addEventListener("click", () => {
        this.change(change(this.state));
        this.#keyboard.startAgain();
      });
    }
  }

  #listenToFiles() {
    byId("use-grid").addEventListener("click", () => {
      const grid = inputById("grid-text").value;
      this.change(
        grid.trim() ? board.textOffered(this.state, { grid }) : board.refused(this.state, "Paste a grid first."),
      );
    });
    const picker = inputById("game-file");
    picker.addEventListener("change", () => {
      for (const file of picker.files ?? []) this.openFile(file);
      // Or choosing the same file again, after mending it, would be no change.
      picker.value = "";
    });
  }

  #listenToReview() {
    for (const [id, step] of Object.entries({ "turn-before": -1, "turn-after": 1 })) {
      byId(id).addEventListener("click", () => {
        const turn = (this.state.review?.turn ?? 0) + step;
        if (this.#turns[turn]) this.change(board.turnShown(this.state, turn));
      });
    }
    for (const id of ["close-review", "use-turn"]) {
      byId(id).addEventListener("click", () => {
        const turn = id === "use-turn" ? this.#turns[this.state.review?.turn ?? 0] : undefined;
        // A friend's record has no position behind it, and the visitor's own is what they expect.
        const isAlone = !turn && !board.describe({ ...this.state, review: null });
        if (!(isAlone && this.shell.leaveLink())) this.change(board.reviewClosed(this.state, turn));
        focusInPlace(byId("move-list"));
      });
    }
  }

  /** @param {File} file a game's record */
  async openFile(file) {
    const gcg = await file
      .slice(0, MOST_BYTES)
      .text()
      .catch(() => undefined);
    const unread = `“${file.name}” cannot be read. Choose the file itself.`;
    this.change(gcg === undefined ? board.refused(this.state, unread) : board.textOffered(this.state, { gcg }));
    // A file may be dropped anywhere, and its controls are at the top.
    byId("rack-row").scrollIntoView({ block: "nearest" });
  }

  /** @param {number} square */
  #tap(square) {
    if (this.state.review) return;
    this.change(board.tapped(this.state, square));
    this.#field.focus();
    this.#keyboard.startAgain();
  }

  /** @param {BoardState} before */
  isEditedSince(before) {
    return board.isEdit(before, this.state);
  }

  /** @param {BoardState} state */
  question(state) {
    return board.request(state);
  }

  /** @param {BoardState} state @param {Ask} ask */
  answer(state, ask) {
    return ask(board.request(state));
  }

  /** Those of the record that is open. */
  get #turns() {
    const isOfThis = this.answered?.asked.review?.gcg === this.state.review?.gcg;
    return (isOfThis && this.answered?.reply.turns) || [];
  }

  /** @param {string} word */
  #link = (word) =>
    button(
      word,
      () => this.shell.openCard(opened(word.toLocaleLowerCase(this.#field.lang || undefined), this.state.fields)),
      { class: "formed-word", translate: "no" },
    );

  draw() {
    const { fields, review, refusal, panels } = this.state;
    const reply = this.answered?.reply ?? {};
    const { error } = reply;
    this.#premiums = reply.premiums?.join("") ?? this.#premiums;
    writeForm(this.form, fields);
    offerTileSets(/** @type {HTMLSelectElement} */ (byId("board-tiles")), this.client.info);
    byId("board-view").classList.toggle("reviewing", Boolean(review));
    for (const panel of PANELS) {
      byId(`${panel}-panel`).hidden = !panels[panel];
      setAttribute(byId(`${panel}-button`), "aria-expanded", String(panels[panel]));
    }
    showMessage(byId("rack-message"), error?.field === "letters" ? error.message : "", byId("board-rack"));
    showMessage(byId("grid-message"), error?.field === "grid" ? error.message : "");
    showMessage(byId("offer-message"), refusal);
    showRetry(byId("board-notice"), error, () => this.refresh());
    setText(byId("no-equity"), reply.note && (review || fields.sort === "equity") ? reply.note : "");
    byId("move-list").setAttribute("aria-busy", String(this.busy));
    if (review) {
      const show = (/** @type {boolean} */ isBest) => this.change(board.turnShown(this.state, review.turn, isBest));
      drawReview(this.#turns, review, { hasEquity: !reply.note, show, link: this.#link });
      const hides = this.#turns[review.turn]?.hides_best;
      drawHidden(byId("moves-hidden"), hides ? BETTER_IS_HIDDEN : 0, fields.offensive, this.chooseOffensive);
    } else {
      redraw(byId("turn"), null, () => []);
      this.#drawMoves(reply);
    }
    this.#drawGrid(reply);
  }

  /** A move of an earlier position must be neither shown on this one nor played. @param {Moves} reply */
  #chosen({ moves }) {
    const { squares, fields, chosen } = this.state;
    const asked = this.answered?.asked;
    // By value, as a link to the same position makes its squares anew and asks nothing.
    const isOfThis = JSON.stringify([asked?.squares, asked?.fields.rack]) === JSON.stringify([squares, fields.rack]);
    return isOfThis ? moves?.find((move) => board.keyOf(move) === chosen) : undefined;
  }

  /** @param {Moves} reply */
  #drawGrid(reply) {
    const { squares, cursor, through, review, fields, undo } = this.state;
    const turn = review && this.#turns[review.turn];
    const looks = { premiums: this.#premiums, values: this.client.valuesOf(fields.tiles) };
    // The word that is being typed is not wrong yet.
    const strays = (reply.not_in_list ?? []).filter((stray) => !stray.squares.includes(cursor?.typed.at(-1) ?? -1));
    const picture = turn
      ? {
          ...looks,
          squares: fromRows(turn.grid),
          move: review.showsBest ? turn.best : turn,
          strays: [],
          cursor: null,
          through: null,
        }
      : {
          ...looks,
          squares,
          move: this.#chosen(reply),
          strays: strays.flatMap((stray) => stray.squares),
          cursor,
          through,
        };
    this.#grid.draw(picture);
    setText(byId("cursor-said"), describeCursor(picture));
    const square = cursor?.square ?? CENTRE;
    byId("grid-frame").style.setProperty("--row", String(Math.floor(square / SIZE)));
    byId("grid-frame").style.setProperty("--column", String(square % SIZE));

    const inHand = board.tileInHand(this.state);
    setOff(byId("mark-blank"), inHand === null);
    byId("mark-blank").setAttribute("aria-pressed", String(inHand !== null && isBlank(squares[inHand])));
    setOff(byId("board-undo"), !undo.length);
    const picked = through ?? cursor?.square;
    setText(byId("through"), picked === undefined ? "Through a square" : `Through ${nameOf(picked)}`);
    setOff(byId("through"), picked === undefined);
    byId("through").setAttribute("aria-pressed", String(through !== null));
    const lacked = strays.map(({ word, at }) => `${word} at ${at}`).join(", ");
    setText(
      byId("board-warnings"),
      [lacked && `Not in this list: ${lacked}.`, ...(reply.warnings ?? [])].join(" ").trim(),
    );
  }

  /** @param {Moves} reply */
  #drawMoves(reply) {
    const { moves = [], total = 0, exchange, unseen = {}, bag = 0, hidden, note, error } = reply;
    const { fields, squares } = this.state;
    const hasRack = Boolean(fields.rack.trim() && this.answered?.asked.fields.rack.trim()) && !error;
    const chosen = this.#chosen(reply);
    const hadFocus = byId("moves").contains(document.activeElement);
    setText(byId("move-count"), hasRack ? counted(total, "move") : "");
    byId("board-welcome").hidden = Boolean(fields.rack.trim());
    byId("board-example").hidden = squares.some(Boolean);
    redraw(byId("exchange"), exchange, () => (exchange ? exchangeAdvice(exchange) : []));
    const rows = moves.map((move) => ({
      move,
      isChosen: move === chosen,
      isOpen: this.state.opened.includes(board.keyOf(move)),
      hasEquity: !note,
    }));
    redrawEach(byId("moves"), rows, (row) => this.#row(row));
    if (hadFocus && !byId("moves").contains(document.activeElement)) {
      focusInPlace(byId("moves").querySelector("[aria-pressed=true]") ?? byId("move-list"));
    }
    byId("more-moves").hidden = moves.length >= total;
    const areShown = hasRack && fields.offensive;
    drawHidden(byId("moves-hidden"), reply.hides_best ? BEST_IS_HIDDEN : 0, areShown, this.chooseOffensive);
    drawHidden(byId("moves-footnote"), reply.hides_best ? 0 : hidden, false, this.chooseOffensive);
    const count = Object.values(unseen).reduce((sum, copies) => sum + copies, 0);
    setText(
      byId("unseen-count"),
      reply.unseen ? `${counted(count, "unseen tile")}, ${bag} in the bag` : "Unseen tiles",
    );
    redraw(byId("unseen"), unseen, () => unseenTiles(unseen));
  }

  /** @param {{move: Move, isChosen: boolean, isOpen: boolean, hasEquity: boolean}} row */
  #row({ move, isChosen, isOpen, hasEquity }) {
    const attributes = {
      type: "button",
      class: "move",
      "data-move": board.keyOf(move),
      "aria-pressed": String(isChosen),
    };
    const row = element("li", {}, element("button", attributes, ...moveParts(move, hasEquity)));
    const play = button("Play it", () => this.change(board.played(this.state, move)), { class: "primary" });
    if (isOpen) row.append(element("div", { class: "opened" }, arithmetic(move, this.#link), play));
    return row;
  }
}
