// The Board view: a position in, and every move out. It is loaded when it is first opened.

import { addOptions, button, byId, focusInPlace, redraw, setAttribute, setText, writeForm } from "../dom.js";
import { opened } from "../state/card.js";
import { facesIn } from "../state/tiles.js";
import { drawGames, RefusedLine, UsageMenu } from "../views/game.js";
import { drawHidden } from "../views/hidden-words.js";
import { showMessage, showRetry } from "../views/messages.js";
import { View } from "../views/view.js";
import { BoardsPanel } from "./boards-panel.js";
import { EndgamePanel } from "./endgame.js";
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
 * @import { Held, Move, Moves, Pasted, Review } from "./replies.js"
 * @import { Screenshots } from "./screenshots.js"
 * @import { BoardState, Fields, OpenReview } from "./state.js"
 */

const PANELS = /** @type {const} */ (["paste", "unseen"]);
const REVIEW_PARTS = 5;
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
  /** @type {EndgamePanel} */
  #endgame = new EndgamePanel(this);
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
    this.#endgame.onChange = () => this.#drawPosition();
  }

  #listenToReview() {
    for (const [id, step] of Object.entries({ "turn-before": -1, "turn-after": 1 })) {
      byId(id).addEventListener("click", () => {
        const turn = (this.state.review?.turn ?? 0) + step;
        if (this.#turns[turn]) this.change(board.turnShown(this.state, turn));
      });
    }
    byId("summary-button").addEventListener("click", () =>
      this.change(board.reviewChanged(this.state, { hasSummary: !this.state.review?.hasSummary })),
    );
    byId("use-turn").addEventListener("click", () => this.#use(this.#turns[this.state.review?.turn ?? 0]));
    byId("close-review").addEventListener("click", () => {
      // A friend's record has no position behind it, and the visitor's own is what they expect.
      const isAlone = !model.describe(board.reviewClosed(this.state));
      if (!(isAlone && this.shell.leaveLink())) this.change(board.reviewClosed(this.state));
      focusInPlace(byId("move-list"));
    });
  }

  /** On a new board, so that Back returns to the review. @param {Held | undefined} turn */
  #use(turn) {
    if (!turn) return;
    const number = this.state.review?.turn ?? 0;
    const { players = [] } = this.answered?.reply ?? {};
    const scores = turn === this.#turns[number] ? board.scoresBefore(this.#turns[number], players) : {};
    const state = board.boardOfTurn(this.state, turn, scores);
    this.shell.showWork(
      `${model.toLink(state)}&${new URLSearchParams({ name: `${turn.player.slice(0, 28)}, play ${number + 1}` })}`,
    );
    focusInPlace(byId("move-list"));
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

  /**
   * A record is shown at once, and its last turns are then searched further, a part at a time.
   * @param {BoardState} state @param {Ask} ask @param {(reply: Review) => void} showEarly
   */
  async answer(state, ask, showEarly) {
    const request = this.question(state);
    if (request.op !== "game") return ask(request);
    for (let part = 0; ; part++) {
      /** @type {Review | undefined} */
      const reply = await ask({
        ...request,
        budget: Math.round(((this.client.info?.limits.endgame_budget ?? 0) * part) / REVIEW_PARTS),
      });
      const turns = reply?.turns?.flatMap((turn) => [turn, ...(turn.before ?? []), ...(turn.after ?? [])]) ?? [];
      if (!reply || part === REVIEW_PARTS || turns.every(({ endgame }) => endgame?.proven !== false)) return reply;
      showEarly(reply);
    }
  }

  /** @param {BoardState} state */
  change(state) {
    // The scores are typed while a step of the endgame is on show, and anything else is done to the position itself.
    if (state.fields.mine === this.state.fields.mine && state.fields.theirs === this.state.fields.theirs)
      this.#endgame.putAway();
    super.change(state);
  }

  /** Near the end, whose turn it is begins to matter. @param {Pick<Move, "tiles" | "leave" | "score">} move */
  play(move) {
    const { bag } = this.answered?.reply ?? {};
    const isLate = typeof bag === "number" && bag <= (move.tiles?.length ?? 0);
    this.change(
      board.played(this.state, move, isLate ? { waiting: true, last: bag === 0 && this.hasOneMoreTurn } : {}),
    );
  }

  get hasOneMoreTurn() {
    return this.client.game(this.state.fields.tiles)?.end === "one more turn";
  }

  refresh() {
    super.refresh();
    this.#endgame.refresh();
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
    if (review) this.#drawReview(review, reply);
    else {
      redraw(byId("turn"), null, () => []);
      this.#moves.draw(reply, this.#chosen(reply));
    }
    this.#endgame.follow(this.#endgameAsked(reply));
    this.#drawPosition();
  }

  #drawPosition() {
    const [{ review }, reply] = [this.state, this.answered?.reply ?? {}];
    if (review) this.#position.draw({}, undefined, this.#turns[review.turn], []);
    else
      this.#position.draw(
        reply,
        this.#chosen(reply),
        undefined,
        this.#isOfThisPosition ? this.#endgame.shownTurns : [],
      );
  }

  /** Nothing unless the moves on show are of a position whose bag is empty. @param {Moves} reply */
  #endgameAsked({ bag, unseen = {} }) {
    const asked = this.answered?.asked;
    if (bag !== 0 || !asked?.fields.rack.trim() || this.state.review || byId("board-view").hidden) return undefined;
    const [position, { waiting, last }] = [board.positionAsked(asked), this.state.fields];
    const others = Object.entries(unseen).map(([face, count]) => (face.length > 1 ? `[${face}]` : face).repeat(count));
    const letters = (waiting && others.join("")) || position.letters;
    return { op: "endgame", ...position, letters, ...this.shell.allowed(position.tiles), last_turn: last, parts: true };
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
  #drawReview(review, { note, players, warnings = [] }) {
    drawReview({ turns: this.#turns, players: this.#turns.length ? players : [] }, review, {
      hasEquity: !note,
      isThinking: this.busy,
      show: (turn, isBest) => this.change(board.turnShown(this.state, turn, isBest)),
      use: (turn) => this.#use(turn),
      link: this.wordLink,
    });
    setText(byId("review-warnings"), this.#turns.length ? warnings.join(" ") : "");
    const hides = this.#turns[review.turn]?.hides_best;
    drawHidden(byId("moves-hidden"), hides ? BETTER_IS_HIDDEN : 0, this.state.fields.offensive, this.chooseOffensive);
  }

  /** A move of an earlier position must be neither shown on this one nor played. */
  get #isOfThisPosition() {
    const [{ squares, fields }, asked] = [this.state, this.answered?.asked];
    // By value, as a link to the same position makes its squares anew and asks nothing.
    return JSON.stringify([asked?.squares, asked?.fields.rack]) === JSON.stringify([squares, fields.rack]);
  }

  /** @param {Moves} reply */
  #chosen({ moves = [], doubtful }) {
    const isChosen = (/** @type {Move | undefined} */ move) => move && board.keyOf(move) === this.state.chosen;
    return this.#isOfThisPosition ? [...moves, doubtful].find(isChosen) : undefined;
  }
}
