// The Board view: a position in, and every move out. It is loaded when it is first opened.

import { addOptions, button, byId, focusInPlace, redraw, setAttribute, setText, writeForm } from "../dom.js";
import { opened } from "../state/card.js";
import { facesIn } from "../state/tiles.js";
import { drawGames, RefusedLine, UsageMenu } from "../views/game.js";
import { drawHidden } from "../views/hidden-words.js";
import { showMessage, showRetry } from "../views/messages.js";
import { View } from "../views/view.js";
import { BoardsPanel } from "./boards-panel.js";
import { Intake } from "./intake.js";
import * as model from "./link.js";
import { MoveList } from "./move-list.js";
import { PositionView } from "./position-view.js";
import { drawReview } from "./review-view.js";
import { SavedBoards } from "./saved.js";
import * as board from "./state.js";

/**
 * @import { Ask } from "../views/panel.js"
 * @import { Shell } from "../views/view.js"
 * @import { Moves, Pasted, Review } from "./replies.js"
 * @import { Screenshots } from "./screenshots.js"
 * @import { BoardState, Fields, OpenReview } from "./state.js"
 */

const PANELS = /** @type {const} */ (["paste", "unseen"]);
const BETTER_IS_HIDDEN = "A better move is hidden as offensive.";
/** The fields whose errors have no place of their own. */
const OF_THE_BOARD = ["grid", "through", "premiums", "refused", "tiles", "gcg"];

/** @extends {View<BoardState, Moves & Review & Pasted>} */
export class Board extends View {
  noun = "board";
  ownsGame = model.ownsGame;
  succeeding = board.succeeding;
  heard = board.heard;
  /** Once one has been given. @type {Screenshots | undefined} */
  screenshots;
  keeper = new SavedBoards();
  #boards = new BoardsPanel(this.keeper, this.shell);
  /** @type {Intake} */
  intake = new Intake(this, this.#boards);
  /** @type {PositionView} */
  #position = new PositionView(this);
  /** @type {MoveList} */
  #moves = new MoveList(this);
  #usage = new UsageMenu(byId("board-usage"), byId("board-usage-off"), this.client, (usage) =>
    this.#chooseUsage(usage),
  );
  #refused = new RefusedLine(byId("board-refused"), this.shell);

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "board", model);
    addOptions(this.form, board.MENUS);
    for (const panel of PANELS) {
      byId(`${panel}-button`).addEventListener("click", () => this.change(board.panelToggled(this.state, panel)));
    }
    this.#listenToReview();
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
        const isAlone = !turn && !model.describe({ ...this.state, review: null });
        if (!(isAlone && this.shell.leaveLink())) this.change(board.reviewClosed(this.state, turn));
        focusInPlace(byId("move-list"));
      });
    }
  }

  /** Not that of another game, which stands in for one that the list's language lacks. @param {string} tiles */
  #sizeOf(tiles) {
    return this.client.gameNamed(tiles) === tiles ? this.client.game(tiles)?.premiums.length : undefined;
  }

  /** @param {BoardState} state */
  update(state) {
    super.update(board.sized(state, this.#sizeOf(state.fields.tiles)));
  }

  /** @param {Partial<Fields>} fields */
  edit(fields) {
    const [{ state }, { tiles }] = [this, fields];
    const size = tiles && !state.layout && this.#sizeOf(tiles);
    if (tiles && state.review) this.change(board.reviewChanged(state, { tiles }));
    else if (size && !board.fitsOn(state, size)) {
      this.change(
        board.refused(state, `These tiles do not fit that game’s ${size} × ${size} board. Start a new board for it.`),
      );
    } else super.edit(fields);
  }

  /** @param {string} usage */
  #chooseUsage(usage) {
    if (this.state.review?.usage) this.change(board.reviewChanged(this.state, { usage }));
    else this.shell.chooseUsage(board.gameOf(this.state), usage);
  }

  /** @param {BoardState} before */
  isEditedSince(before) {
    return model.isEdit(before, this.state);
  }

  /** @param {BoardState} state */
  question(state) {
    return board.request(state, this.shell.allowed(board.gameOf(state)));
  }

  /** @param {BoardState} state @param {Ask} ask */
  answer(state, ask) {
    return ask(this.question(state));
  }

  /** Those of the record that is open. */
  get #turns() {
    const isOfThis = this.answered?.asked.review?.gcg === this.state.review?.gcg;
    return (isOfThis && this.answered?.reply.turns) || [];
  }

  /** As the list has it. @param {string} tiles as a grid writes them */
  asWord(tiles) {
    return facesIn(tiles).join("").toLocaleLowerCase(this.#position.language);
  }

  /** To its card. @param {string} word */
  wordLink = (word) => {
    const open = () => this.shell.openCard(opened(this.asWord(word), { tiles: board.gameOf(this.state) }));
    return button(word, open, { class: "formed-word", translate: "no" });
  };

  draw() {
    const { fields, review, refusal, panels } = this.state;
    const reply = this.answered?.reply ?? {};
    const { error } = reply;
    this.#drawGame(reply);
    this.#boards.draw();
    byId("board-view").classList.toggle("reviewing", Boolean(review));
    for (const panel of PANELS) {
      byId(`${panel}-panel`).hidden = !panels[panel];
      setAttribute(byId(`${panel}-button`), "aria-expanded", String(panels[panel]));
    }
    showMessage(byId("rack-message"), error?.field === "letters" ? error.message : "", byId("board-rack"));
    showMessage(byId("grid-message"), error && OF_THE_BOARD.includes(error.field) ? error.message : "");
    showMessage(byId("offer-message"), refusal);
    showRetry(byId("board-notice"), error, () => this.refresh());
    setText(byId("no-equity"), reply.note && (review || fields.sort === "equity") ? reply.note : "");
    this.screenshots?.draw();
    const isReading = Boolean(this.screenshots?.isBusy);
    setText(byId("screenshot-text"), isReading ? "Reading…" : "Screenshot");
    byId("screenshot-label").classList.toggle("first", !review && !this.state.squares.some(Boolean));
    byId("move-list").setAttribute("aria-busy", String(this.busy || isReading));
    const chosen = review ? undefined : this.#chosen(reply);
    if (review) this.#drawReview(review, reply);
    else {
      redraw(byId("turn"), null, () => []);
      this.#moves.draw(reply, chosen);
    }
    this.#position.draw(review ? {} : reply, chosen, review ? this.#turns[review.turn] : undefined);
  }

  /** All that decides which moves there are. @param {Moves} reply */
  #drawGame({ off }) {
    const { fields, layout, through, review } = this.state;
    const [tiles, name] = [board.gameOf(this.state), fields.name.trim()];
    const { usage, refused } = this.shell.allowed(tiles);
    drawGames(byId("board-tiles"), this.client, tiles);
    writeForm(this.form, { ...fields, tiles: this.client.gameNamed(tiles) });
    setText(byId("boards-label"), name || "Boards");
    setAttribute(byId("boards-button"), "aria-label", name ? `Boards: ${name}` : undefined);
    // A board that has a name is for one opponent, and Clear begins the next game with them.
    const kept = name ? `&${new URLSearchParams({ name, tiles: fields.tiles })}` : "";
    setAttribute(byId("board-actions"), "data-clear", `#view=board&grid=${kept}`);
    this.#usage.draw(review?.usage || usage, off?.usage);
    this.#refused.draw(tiles, refused);
    const rules = review ? [] : [Boolean(layout), through];
    redraw(byId("board-rules"), rules, () => [
      rules[0] && "This board has its own layout. ",
      rules[1] && `Only moves through ${through}. `,
      rules[1] && button("Show all", () => this.change(board.keptTo(this.state, "")), { class: "link" }),
    ]);
  }

  /** @param {OpenReview} review @param {Moves & Review} reply */
  #drawReview(review, { note, warnings = [] }) {
    const show = (/** @type {boolean} */ isBest) => this.change(board.turnShown(this.state, review.turn, isBest));
    drawReview(this.#turns, review, { hasEquity: !note, show, link: this.wordLink });
    setText(byId("review-warnings"), this.#turns.length ? warnings.join(" ") : "");
    const hides = this.#turns[review.turn]?.hides_best;
    drawHidden(byId("moves-hidden"), hides ? BETTER_IS_HIDDEN : 0, this.state.fields.offensive, this.chooseOffensive);
  }

  /** A move of an earlier position must be neither shown on this one nor played. @param {Moves} reply */
  #chosen({ moves = [], doubtful }) {
    const { squares, fields, chosen } = this.state;
    const asked = this.answered?.asked;
    // By value, as a link to the same position makes its squares anew and asks nothing.
    const isOfThis = JSON.stringify([asked?.squares, asked?.fields.rack]) === JSON.stringify([squares, fields.rack]);
    return isOfThis ? [...moves, doubtful].find((move) => move && board.keyOf(move) === chosen) : undefined;
  }
}
