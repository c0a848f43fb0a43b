// The Review view: a game's record, with each turn beside the best. It is loaded when it is first opened.
// Its work is its own, and it changes no saved board.

import { askInSlices } from "../../engine/slices.js";
import { byId, element, redraw, setAttribute, setOff, setText } from "../../ui/dom.js";
import { drawGames, RuledWords, UsageMenu } from "../../ui/game-controls.js";
import { drawHidden } from "../../ui/hidden-words.js";
import { showMessage, showRetry } from "../../ui/messages.js";
import { listenToPicker } from "../../ui/picker.js";
import { View } from "../../ui/view.js";
import { intakeFor } from "../board/intake/intake.js";
import { cardButton } from "../board/moves/card-button.js";
import { GridView } from "../board/position/grid-view.js";
import { asLink, fromRows, sizeOf } from "../board/position/squares.js";
import { uncoverResults } from "../board/position/sticky.js";
import { Simulation } from "../board/simulation/simulation.js";
import { simulatedParts } from "./simulated-view.js";
import * as model from "./state.js";
import { drawReview } from "./turn-view.js";

/**
 * @import { Held, Player, Review as Reply, Turn } from "../board/replies.js"
 * @import { Ask } from "../../engine/client.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { ReviewState } from "./state.js"
 */

const BETTER_IS_HIDDEN = "A better move is hidden as offensive.";
const ONLY_BY_SCORE = "Turns are judged by score, as the worth of the tiles that are kept is not known for this game.";
/** So that a board's name, with the number of the play, fits its field. */
const LONGEST_NAME = 28;

/** The Review view. @extends {View<ReviewState, Reply>} */
export default class Review extends View {
  noun = "review";
  isLaborious = true;
  withReply = model.withReply;
  #grid = new GridView(byId("review-grid"));
  #usage = new UsageMenu(byId("review-usage"), byId("review-usage-off"), this.client, (usage) =>
    this.#chooseUsage(usage),
  );
  #ruled = new RuledWords(byId("review-ruled"), this.shell);

  #simulation = new Simulation(this.client, "review simulation", () => this.#drawSimulation(), false);

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "review", model);
    this.client.prefetchSolver("review", "endgame", "moves", "board", "notation");
    const intake = intakeFor(shell);
    listenToPicker("review-file", (file) => intake.takeFile(file));
    byId("turn-before").addEventListener("click", () => this.#stepBy(-1));
    byId("turn-after").addEventListener("click", () => this.#stepBy(1));
    byId("summary-button").addEventListener("click", () => this.edit({ hasSummary: !this.state.hasSummary }));
    byId("simulate-turn").addEventListener("click", () => this.edit({ isSimulated: true }));
    byId("use-turn").addEventListener("click", () => this.#tryOnBoard(this.#reply.turns?.[this.state.turn]));
    byId("close-review").addEventListener("click", () => {
      if (this.state.behind) location.assign(`#view=board&${this.state.behind}`);
      else shell.goTo("board");
    });
  }

  /** The name of the record's game. */
  get game() {
    return this.state.tiles;
  }

  /** Returns true, as a record is of one game, whatever the visitor usually plays. */
  ownsGame() {
    return true;
  }

  /** Returns false, as nothing here changes the record. So a friend's link stays a link. */
  isEditedSince() {
    return false;
  }

  /** Returns the request for a state's record to be reviewed. @param {ReviewState} state */
  question({ gcg, tiles, usage, offensive }) {
    return { op: "game", gcg, tiles, ...this.shell.allowed(tiles), ...(usage && { usage }), offensive, parts: true };
  }

  /**
   * Returns the solver's review. A record is shown at once, and its last turns are then searched further.
   * @param {ReviewState} state
   * @param {Ask} ask
   * @param {(reply: Reply) => void} showEarly
   */
  async answer(state, ask, showEarly) {
    return state.gcg ? askInSlices(ask, this.question(state), showEarly) : {};
  }

  /** Puts the view on show. @param {ReviewState} state */
  show(state) {
    super.show(state);
    this.#simulation.show(this.#study);
  }

  /** Takes the view off show, and stops any simulation. */
  hide() {
    this.#simulation.hide();
    super.hide();
  }

  /** Asks again, as the word list has changed or a download may work now. */
  refresh() {
    this.#simulation.answered = undefined;
    super.refresh();
    this.#simulation.refresh();
  }

  /** Shows that a file is being read. */
  beginReading() {
    this.update(model.edited(this.state, { isReading: true }));
  }

  /** Shows that the reading is over, and why it was refused if it was. @param {string} refusal or "" */
  endReading(refusal) {
    this.update(model.edited(this.state, { isReading: false, refusal }));
  }

  /** Makes the page show the state and the latest reply. */
  draw() {
    const { gcg, tiles, usage, turn: number, offensive, isReading, refusal } = this.state;
    const { error, note = "", warnings = [], off, turns = [], players = [] } = this.#reply;
    const allowed = this.shell.allowed(tiles);
    const turn = turns[number];
    byId("review-view").classList.toggle("no-turns", !gcg || Boolean(error));
    setAttribute(byId("review-results"), "aria-busy", String(this.busy || isReading));
    byId("review-game").hidden = !gcg;
    drawGames(byId("review-tiles"), this.client, tiles);
    this.#usage.draw(usage || allowed.usage, off?.usage);
    this.#ruled.draw(tiles, allowed);
    showMessage(byId("review-message"), refusal || (error?.field === "data" ? "" : error?.message));
    showRetry(byId("review-notice"), error, () => this.refresh());
    setText(byId("review-note"), note && ONLY_BY_SCORE);
    setText(byId("review-warnings"), warnings.join(" "));
    drawHidden(byId("review-hidden"), turn?.hides_best ? BETTER_IS_HIDDEN : 0, offensive, this.chooseOffensive);
    this.#drawGrid(turn);
    drawReview({ turns, players }, this.state, {
      game: this.client.game(tiles)?.label ?? "",
      hasEquity: !note,
      isThinking: this.busy,
      show: (place) => this.#showTurn(place),
      choose: (showsBest) => this.edit({ showsBest }),
      plot: (plotsChance) => this.edit({ plotsChance }),
      use: (held) => this.#tryOnBoard(held),
      study: (player) => this.#addToStudy(player),
      link: (word) => cardButton(this.shell, word, tiles, usage),
    });
    this.markBest(turn && byId("turn-choices"));
    this.#simulation.update(this.#study);
  }

  /** The play on show, if it can be simulated: its rack is known, the bag has tiles, and the game is between two. */
  get #turnToSimulate() {
    const turn = this.#reply.turns?.[this.state.turn];
    return turn?.bag && !turn.partial && this.#reply.players?.length === 2 ? turn : undefined;
  }

  /** What should be simulated now, or null. */
  get #study() {
    const turn = this.#turnToSimulate;
    if (!turn || !this.state.isSimulated) return null;
    const { op: _op, gcg: _gcg, ...words } = this.question(this.state);
    const scores = model.scoresBefore(turn, this.#reply.players ?? []);
    const played = `${turn.at} ${turn.word}`;
    return {
      position: { ...words, parts: false, grid: turn.grid, as_written: true, letters: turn.rack, played },
      scores: scores && [scores.mine, scores.theirs],
      budget: this.client.info?.limits.simulation_budget ?? 0,
    };
  }

  /** Draws the Simulate button, and what came of pressing it. */
  #drawSimulation() {
    const { state: study, isThinking, answered } = this.#simulation;
    const result = this.#simulation.resultFor(study);
    const error = study && !isThinking && answered?.reply.error?.message;
    byId("simulate-turn").hidden = !this.#turnToSimulate;
    setOff(byId("simulate-turn"), Boolean(study));
    const remark = error || (study && "Playing out the next turns…");
    redraw(byId("turn-simulated"), [result, remark], () =>
      result ? simulatedParts(result.moves) : [remark && element("p", { class: "quiet" }, remark)],
    );
  }

  /** The latest reply, or an empty one if that is of another record. @returns {Reply} */
  get #reply() {
    return this.answered?.asked.gcg === this.state.gcg ? this.answered.reply : {};
  }

  /**
   * Draws the board with a turn's move on it, or with the best move, or empty if there is no turn.
   * @param {Turn | undefined} turn
   */
  #drawGrid(turn) {
    const { tiles, showsBest } = this.state;
    const layout = fromRows(this.client.game(tiles)?.premiums ?? []);
    const squares = turn ? fromRows(turn.grid) : layout.map(() => "");
    if (!squares.length) return;
    byId("review-frame").style.setProperty("--size", String(sizeOf(squares)));
    this.#grid.draw({
      squares,
      layout: layout.length === squares.length ? layout : [],
      values: this.client.valuesOf(tiles),
      move: showsBest ? turn?.best : turn,
      strays: showsBest ? [] : turn?.not_in_list.flatMap((word) => word.squares),
    });
  }

  /** Goes so many plays on or back, if the record has that play. @param {number} plays */
  #stepBy(plays) {
    const turn = this.state.turn + plays;
    if (this.#reply.turns?.[turn]) this.#showTurn(turn);
  }

  /** Shows a play, with its verdict in sight. @param {number} turn */
  #showTurn(turn) {
    this.change(model.turnShown(this.state, turn));
    uncoverResults(byId("review-position"), byId("review-results"));
  }

  /** Puts the position before a turn on a new board, from which Back returns here. @param {Held | undefined} turn */
  #tryOnBoard(turn) {
    if (!turn) return;
    const { tiles, usage, turn: number } = this.state;
    const inForce = usage || this.shell.allowed(tiles).usage;
    const scores = model.scoresBefore(turn, this.#reply.players ?? []);
    const link = new URLSearchParams({
      name: `${turn.player.slice(0, LONGEST_NAME)}, play ${number + 1}`,
      tiles,
      lexicon: inForce === this.shell.ownUsage(tiles) ? usage : inForce,
      rack: turn.rack,
      size: String(turn.grid.length),
      grid: asLink(fromRows(turn.grid)),
      mine: String(scores?.mine ?? ""),
      theirs: String(scores?.theirs ?? ""),
    });
    this.shell.goTo("board", String(link));
  }

  /** Makes cards of the bingos that a player missed, and says what came of that. @param {Player} player */
  async #addToStudy({ name, missed_bingos: missed }) {
    const { gcg, tiles } = this.state;
    const words = missed.map(({ word }) => word);
    const outcome = await import("../study/missed-bingos.js").then(
      ({ addMissedBingos }) => addMissedBingos(this.client, words, this.shell.allowed(tiles).accepted),
      () => "Study did not load. Check your connection, and reload the page.",
    );
    if (gcg === this.state.gcg) this.edit({ studied: { ...this.state.studied, [name]: outcome } });
  }

  /** Changes the record's own usage if it names one, or else the visitor's usage for its game. @param {string} usage */
  #chooseUsage(usage) {
    if (this.state.usage) this.edit({ usage });
    else this.shell.chooseUsage(this.game, usage);
  }
}
