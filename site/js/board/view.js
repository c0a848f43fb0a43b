// The Board view: a position in, and every move out. It is loaded when it is first opened.

import {
  addOptions,
  button,
  byId,
  element,
  fieldValue,
  inputById,
  redraw,
  redrawEach,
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
 * @import { Client } from "../engine/client.js"
 * @import { CardState } from "../state/card.js"
 * @import { Ask } from "../views/view.js"
 * @import { Move, Moves, Review } from "./replies.js"
 * @import { BoardState } from "./state.js"
 */

const CENTRE = (SIZE ** 2 - 1) / 2;
// More than a record may have. The solver then refuses it, without all of a huge file being read.
const MOST_BYTES = 5_000_000;

/** @extends {View<BoardState, Moves & Review>} */
export class Board extends View {
  fromLink = board.fromLink;
  toLink = board.toLink;
  defaults = board.DEFAULTS;
  edited = board.edited;
  heard = board.heard;
  #form = /** @type {HTMLFormElement} */ (byId("board-form"));
  #field = inputById("square-field");
  #openCard;
  #chooseOffensive;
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

  /**
   * @param {Client} client
   * @param {(card: CardState) => void} openCard
   * @param {(offensive: boolean) => void} chooseOffensive
   */
  constructor(client, openCard, chooseOffensive) {
    super(client, "board", board.fromLink(new URLSearchParams(), {}));
    this.#openCard = openCard;
    this.#chooseOffensive = chooseOffensive;
    addOptions(this.#form, board.MENUS);
    this.#form.addEventListener("input", (event) => {
      const field = /** @type {HTMLInputElement} */ (event.target);
      if (field.name) this.change(board.edited(this.state, { [field.name]: fieldValue(field) }));
    });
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
        this.change(board.reviewClosed(this.state, turn));
        byId("move-list").focus({ preventScroll: true });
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
  }

  /** @param {number} square */
  #tap(square) {
    if (this.state.review) return;
    this.change(board.tapped(this.state, square));
    this.#field.focus();
    this.#keyboard.startAgain();
  }

  /** @param {BoardState} state */
  show(state) {
    super.show(board.arrived(this.state, state));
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
      () => this.#openCard(opened(word.toLocaleLowerCase(this.#field.lang || undefined), this.state.fields)),
      { class: "formed-word", translate: "no" },
    );

  draw() {
    const { fields, review, refusal } = this.state;
    const reply = this.answered?.reply ?? {};
    const { error } = reply;
    this.#premiums = reply.premiums?.join("") ?? this.#premiums;
    writeForm(this.#form, fields);
    offerTileSets(/** @type {HTMLSelectElement} */ (byId("board-tiles")), this.client.info);
    byId("board-view").classList.toggle("reviewing", Boolean(review));
    showMessage(byId("rack-message"), error?.field === "letters" ? error.message : "", byId("board-rack"));
    showMessage(byId("grid-message"), error?.field === "grid" ? error.message : "");
    showMessage(byId("offer-message"), refusal);
    showRetry(byId("board-notice"), error, () => this.refresh());
    setText(byId("no-equity"), reply.note && (review || fields.sort === "equity") ? reply.note : "");
    byId("move-list").setAttribute("aria-busy", String(this.busy));
    if (review) {
      const show = (/** @type {boolean} */ isBest) => this.change(board.turnShown(this.state, review.turn, isBest));
      drawReview(this.#turns, review, { hasEquity: !reply.note, show, link: this.#link });
    } else {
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
    byId("mark-blank").setAttribute("aria-disabled", String(inHand === null));
    byId("mark-blank").setAttribute("aria-pressed", String(inHand !== null && isBlank(squares[inHand])));
    byId("board-undo").setAttribute("aria-disabled", String(!undo.length));
    const picked = through ?? cursor?.square;
    setText(byId("through"), picked === undefined ? "Through a square" : `Through ${nameOf(picked)}`);
    byId("through").setAttribute("aria-disabled", String(picked === undefined));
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
    const rows = moves.map((move) => ({ move, isChosen: move === chosen, hasEquity: !note }));
    redrawEach(byId("moves"), rows, (row) => this.#row(row));
    if (hadFocus && !byId("moves").contains(document.activeElement)) {
      const next = byId("moves").querySelector("[aria-pressed=true]") ?? byId("move-list");
      /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
    }
    byId("more-moves").hidden = moves.length >= total;
    drawHidden(byId("moves-hidden"), hidden, hasRack && fields.offensive, this.#chooseOffensive);
    const count = Object.values(unseen).reduce((sum, copies) => sum + copies, 0);
    setText(
      byId("unseen-count"),
      reply.unseen ? `${counted(count, "unseen tile")}, ${bag} in the bag` : "Unseen tiles",
    );
    redraw(byId("unseen"), unseen, () => unseenTiles(unseen));
  }

  /** @param {{move: Move, isChosen: boolean, hasEquity: boolean}} row */
  #row({ move, isChosen, hasEquity }) {
    const attributes = {
      type: "button",
      class: "move",
      "data-move": board.keyOf(move),
      "aria-pressed": String(isChosen),
    };
    const row = element("li", {}, element("button", attributes, ...moveParts(move, hasEquity)));
    const play = button("Play it", () => this.change(board.played(this.state, move)), { class: "primary" });
    if (isChosen) row.append(element("div", { class: "chosen" }, arithmetic(move, this.#link), play));
    return row;
  }
}
