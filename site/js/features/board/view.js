// The Board view: a position in, and the best move out, with every other under it. It is loaded when it is first opened.
//
// Everything that it shows is in its state and in the solver's answer. An edit is a pure function of the state, and the
// shell then has the keeper save it. Undo, Clear and the like change the stored board, which the shell then shows.

import { firstLanguage } from "../../storage/first-language.js";
import { watchPersistence } from "../../storage/persistence.js";
import { onOtherTab } from "../../storage/store.js";
import { addOptions, button, byId, inputById, redraw, setAttribute, setText, writeForm } from "../../ui/dom.js";
import { focusInPlace } from "../../ui/focus.js";
import { drawGames, RuledWords, UsageMenu } from "../../ui/game-controls.js";
import { goToTop } from "../../ui/hold-still.js";
import { showMessage, showRetry } from "../../ui/messages.js";
import { listenToPicker } from "../../ui/picker.js";
import { facesIn } from "../../ui/tile-text.js";
import { View } from "../../ui/view.js";
import { BackupError, readBackup } from "../backup/backup.js";
import { answerTo } from "./answering.js";
import { chosenTurns, EndgameView } from "./endgame/endgame-view.js";
import { asEdited, boardContinuedBy, compared, isFreeFor, withIncoming } from "./intake/incoming.js";
import { intakeFor } from "./intake/intake.js";
import { ReceiptView } from "./intake/receipt-view.js";
import * as model from "./link.js";
import { BestLine, firstTurn } from "./moves/best-line.js";
import { cardButton } from "./moves/card-button.js";
import { drawDoubtful } from "./moves/cautions.js";
import { groupOf, MoveList } from "./moves/move-list.js";
import { drawScores } from "./moves/scores-row.js";
import { played } from "./moves/turns.js";
import { fitsOn, positionText } from "./position/position.js";
import { PositionView } from "./position/position-view.js";
import { uncoverResults } from "./position/sticky.js";
import { playQuestion, questionOf, studyOf } from "./questions.js";
import { BoardsPanel } from "./saved/boards-panel.js";
import { takeOverReleasedBoards } from "./saved/released-boards.js";
import { isListed, titleOf } from "./saved/saved-board.js";
import { SavedBoards } from "./saved/saved-boards.js";
import { rankedBy } from "./simulation/ranking.js";
import { Simulation } from "./simulation/simulation.js";
import { ThinkingLine } from "./simulation/thinking-line.js";
import * as board from "./state.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { Ruling } from "../../storage/ruled-words.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { Incoming, Receipt } from "./intake/incoming.js"
 * @import { Answer } from "./answering.js"
 * @import { BoardState } from "./state.js"
 * @import { Played } from "./moves/turns.js"
 */

/** The fields whose errors have no place of their own. */
const OF_THE_BOARD = ["grid", "through", "premiums", "refused", "accepted", "tiles", "usage"];
const NOTHING_SHARED = "No picture came with what was shared. Take a screenshot of your game, and share that.";
const PAST_THE_EDGE = "That letter is past the edge of the board. Did the word begin on the right square?";

/** The Board view. @extends {View<BoardState, Answer>} */
export default class Board extends View {
  noun = "board";
  ownsGame = model.ownsGame;
  /** @type {SavedBoards} */
  keeper;
  simulation = new Simulation(this.client, "board simulation", () => this.#drawAll(), true);
  /** @type {ThinkingLine} */
  #thinking = new ThinkingLine(this);
  /** @type {BoardsPanel} */
  #boards = new BoardsPanel(this);
  /** @type {PositionView} */
  #position = new PositionView(this);
  /** @type {ReceiptView} */
  #receipt = new ReceiptView(this);
  /** @type {BestLine} */
  #best = new BestLine(this);
  /** @type {MoveList} */
  #moves = new MoveList(this);
  /** @type {EndgameView} */
  #endgame = new EndgameView(this);
  #usage = new UsageMenu(byId("board-usage"), byId("board-usage-off"), this.client, (usage) =>
    this.#chooseUsage(usage),
  );
  #ruled = new RuledWords(byId("board-ruled"), this.shell);

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "board", model);
    this.client.prefetchSolver("moves", "board", "notation");
    takeOverReleasedBoards();
    this.keeper = new SavedBoards(() => this.state.step);
    this.keeper.onChange = () => this.#noteSavedBoards();
    onOtherTab(() => this.#noteSavedBoards());
    watchPersistence((isPersistent) => this.update({ ...this.state, isPersistent }));
    addOptions(this.form, board.MENUS);
    this.#listenForFiles();
    for (const panel of /** @type {const} */ (["paste", "unseen"])) {
      const toggle = () => this.change(board.panelSet(this.state, panel, !this.state.panels[panel]));
      byId(`${panel}-button`).addEventListener("click", toggle);
    }
  }

  /** Hands the intake whatever is pasted in the panel, picked, or shared by another app. */
  #listenForFiles() {
    const intake = intakeFor(this.shell);
    byId("use-grid").addEventListener("click", () => intake.takeText(inputById("grid-text").value));
    // A phone's keyboard may send no paste event for an image.
    for (const paste of this.form.querySelectorAll("[data-paste-picture]")) {
      paste.toggleAttribute("hidden", !navigator.clipboard?.read);
      paste.addEventListener("click", () => intake.takeCopiedPicture());
    }
    listenToPicker("boards-file", (file) => intake.takeBackup(file));
    listenToPicker("screenshot-file", (file) => intake.takeScreenshot(file));
    // The service worker holds an image that another app has shared, until the page that it opened asks.
    navigator.serviceWorker?.addEventListener("message", ({ data }) => {
      if (data.shared instanceof File && data.shared.size) intake.takeScreenshot(data.shared);
      else if (data.shared !== undefined) this.endReading(NOTHING_SHARED);
    });
    navigator.serviceWorker?.controller?.postMessage("shared?");
  }

  /** The name of the board's game. */
  get game() {
    return this.state.position.tiles;
  }

  /** Whether the game ends with one more turn each. */
  get hasLastTurns() {
    return this.client.game(this.game)?.end === "one more turn";
  }

  /** The latest answer and the state that it answers. Once that has been simulated, its moves are in that order. */
  get shownAnswer() {
    const { answered } = this;
    const result = answered && this.simulation.resultFor(this.#studyOf(answered.asked));
    return answered && result ? { ...answered, reply: rankedBy(answered.reply, result) } : answered;
  }

  /**
   * The latest answer, unless it is of an earlier position, whose moves must be neither drawn on this one nor played.
   */
  get currentAnswer() {
    const { shownAnswer: answered, state } = this;
    if (!answered) return undefined;
    const allowed = this.shell.allowed(this.game);
    const [asked, shown] = [answered.asked, state].map(({ position }) =>
      JSON.stringify(playQuestion(position, allowed)),
    );
    return asked === shown ? answered.reply : undefined;
  }

  /** Shows a board or a link that the shell has read. @param {BoardState} state */
  show(state) {
    super.show(board.arrived(this.state, state, this.keeper.list(this.shell.isLink())));
    this.simulation.show(this.#study);
  }

  /** Takes the view off show, and stops thinking. */
  hide() {
    this.simulation.hide();
    super.hide();
  }

  /** Asks again, as the word list has changed or a download may work now. */
  refresh() {
    this.simulation.answered = undefined;
    super.refresh();
    this.simulation.refresh();
    this.#readAgainInItsLanguage();
  }

  /**
   * Fits a new state to its game's board, and shows it. Every new state comes through here, whether the visitor or the
   * page has made it.
   * @param {BoardState} state
   */
  update(state) {
    super.update(board.fitted(state, this.#sizeOf(state.position.tiles)));
  }

  /**
   * Takes a state that the visitor has brought about. A link that they edit keeps its usage, on the board that it becomes.
   * An edit also fixes a board's language, if it has none yet.
   * @param {BoardState} changed
   */
  change(changed) {
    const state = this.#withLanguageFixed(board.uncovered(this.state, changed));
    const { usage } = this.shell.allowed(this.game);
    const isOtherUsage = this.shell.isLink() && !this.state.position.usage && usage !== this.shell.ownUsage(this.game);
    if (!isOtherUsage || !model.isEdit(this.state, state)) return super.change(state);
    // Before the edit too, as that is where Undo leads.
    this.update(board.withUsage(this.state, usage));
    super.change(board.withUsage(state, state.position.usage || usage));
  }

  /**
   * Returns an edited state with the language that is in force, or with none if it is now empty. A new board's game
   * becomes one that its language has.
   * @param {BoardState} state
   */
  #withLanguageFixed(state) {
    if (!model.isEdit(this.state, state)) return state;
    if (!model.ownsGame(state)) return board.withLanguage(state, "");
    const language = state.position.language || this.shell.language();
    const isInUse = language === this.shell.wordList.language;
    const tiles = isInUse ? this.client.gameNamed(state.position.tiles) : state.position.tiles;
    return board.withLanguage({ ...state, position: { ...state.position, tiles } }, language);
  }

  /** Returns the board's own language, or "". @param {BoardState} state */
  languageOf(state) {
    const isSaved = model.ownsGame(state) && !this.shell.isLink();
    return state.position.language || (isSaved ? firstLanguage() : "");
  }

  /** Puts a board that has a language in that of the visitor's word list, as a step. */
  takeOwnLanguage() {
    const { ownLanguage: language } = this.shell.wordList;
    if (this.languageOf(this.state)) this.change(board.stepTaken(this.state, { language }));
  }

  /**
   * Takes in a change to the form, but refuses a game whose board is too small for the tiles.
   * @param {Record<string, any>} fields
   */
  edit(fields) {
    const { position } = this.state;
    const size = fields.tiles && !position.layout && this.#sizeOf(fields.tiles);
    if (!size || fitsOn(position, size)) return super.edit(fields);
    const refusal = `These tiles do not fit that game’s ${size} × ${size} board. Start a new board for it.`;
    this.change(board.refused(this.state, refusal));
  }

  /** Returns whether the position or the name differs from an earlier state's. @param {BoardState} before */
  isEditedSince(before) {
    return model.isEdit(before, this.state);
  }

  /** Returns the part of a state that the answer depends on. @param {BoardState} state */
  question(state) {
    return questionOf(state, this.shell.allowed(state.position.tiles));
  }

  /**
   * Returns the moves and any endgame, or nothing once a newer question has been asked.
   * @param {BoardState} state
   * @param {Ask} ask
   * @param {(answer: Answer) => void} showEarly
   */
  answer(state, ask, showEarly) {
    return answerTo(this.client, this.question(state), ask, showEarly);
  }

  /** Plays one of the moves on show, for the player whose turn it is. @param {Played} move */
  play(move) {
    const answer = this.currentAnswer;
    if (!answer || answer.ending?.reply?.over) return;
    const isTheirTurn = Boolean(answer.ending?.isTheirTurn);
    this.change(played(this.state, move, { bag: answer.bag, isTheirTurn, hasLastTurns: this.hasLastTurns }));
    uncoverResults(byId("position"), byId("move-list"));
  }

  /** Ends any editing, and shows the first move and the top of the list. @param {BoardState} [state] to go on from */
  showFirstMove(state = this.state) {
    // A field that kept the focus would keep a phone's keyboard over the answer.
    if (document.activeElement !== byId("best-play")) focusInPlace(byId("best-move"));
    this.change(board.firstMoveShown(state));
    uncoverResults(byId("position"), byId("move-list"));
  }

  /** Returns a button that opens a word's card, for this board's game and words. @param {string} word as a grid writes it */
  cardButton(word) {
    return cardButton(this.shell, word, this.game, this.state.position.usage);
  }

  /**
   * Plays the move that has this key, if it is still listed. A row may have been drawn for an earlier position.
   * @param {string} key
   */
  playListed(key) {
    const move = this.#listedMove(key);
    if (move) this.play(move);
  }

  /** Notes that the board's game has refused or accepted some words. @param {string[]} words @param {Ruling} ruling */
  rule = (words, ruling) => {
    this.shell.rule(this.game, words, ruling);
    this.update({ ...this.state, justRuled: words });
  };

  /**
   * Takes the board on show one step through its history. If the last press ruled on a word, Undo takes back that.
   * @param {"undo" | "redo"} way
   */
  travel(way) {
    const { justRuled } = this.state;
    if (way === "undo" && justRuled.length) {
      this.shell.rule(this.game, justRuled);
      return this.update({ ...this.state, justRuled: [] });
    }
    if (this.shell.isLink()) return;
    this.keeper[way]();
    this.shell.showWork();
  }

  /** Shows a saved board. @param {string} id */
  openBoard(id) {
    this.keeper.open(id);
    this.shell.showWork();
  }

  /** Shows a new, empty board. */
  startBoard() {
    this.shell.showWork("");
  }

  /** Shows that a file, a paste or a screenshot is being read. */
  beginReading() {
    this.update(board.readingBegun(this.state));
  }

  /** Shows that the reading is over, and why it was refused if it was. @param {string} refusal or "" */
  endReading(refusal) {
    this.update(board.readingEnded(this.state, refusal));
  }

  /**
   * Puts a position on the board that it continues, or else on one that has nothing to lose.
   * @param {Incoming} incoming
   */
  takeIncoming(incoming) {
    const { boards, shownId } = this.keeper.list(this.shell.isLink());
    const languageOnShow = this.shell.language();
    const rackSize = this.client.info?.tiles[this.client.gameNamed(incoming.tiles)].rack_size ?? 0;
    const continued = boardContinuedBy(boards, shownId, incoming, rackSize);
    if (continued) this.keeper.open(continued.id);
    this.shell.showWork();
    const isFree = shownId !== "" && isFreeFor(this.state.position, incoming);
    if (!continued && !isFree) this.startBoard();
    // A new board is in the language that this was read in, which may have been borrowed for the last one.
    this.#lay({ ...incoming, language: incoming.language || (continued ? "" : languageOnShow) });
    goToTop();
  }

  /** Reads the last screenshot again if the list in use is now in its language, whose own letters were not known before. */
  async #readAgainInItsLanguage() {
    const { receipt } = this.state;
    const { file, language } = receipt?.incoming ?? {};
    const isAsLaid = () => this.state.receipt === receipt && positionText(this.state.position) === receipt?.laid;
    if (!receipt || !file || language !== this.shell.wordList.language || !isAsLaid()) return;
    const incoming = await intakeFor(this.shell).readAgain(file);
    if (incoming && isAsLaid()) this.#lay(incoming, receipt);
  }

  /** Takes what came in last off the board on show, and puts it on another. @param {string} id or "" for a new one */
  moveIncoming(id) {
    const { receipt, position } = this.state;
    if (!receipt) return;
    const isAsLaid = positionText(position) === receipt.laid;
    this.keeper.takeBack(receipt.before, receipt.laid);
    if (id) this.openBoard(id);
    else this.startBoard();
    this.#lay(isAsLaid ? receipt.incoming : asEdited(receipt.incoming, position));
  }

  /** Adds what a backup holds, and says what that was. @param {string} text @param {string} source what to call it */
  async takeBackup(text, source) {
    try {
      const report = await readBackup(this.shell, text);
      this.#noteSavedBoards();
      const { shown, shownId, boards: [first] = [] } = this.state.saved ?? {};
      if (shownId && !shown && first) this.openBoard(first.id);
      this.update(board.remarked(board.panelSet(this.state, "boards", true), report));
    } catch (error) {
      if (!(error instanceof BackupError)) throw error;
      this.update(board.refused(this.state, `${source} was not read. ${error.message}`));
    }
  }

  /** Makes the page show the state and the latest answer, by way of the simulation, which follows them. */
  draw() {
    this.simulation.update(this.#study);
  }

  /**
   * Returns what to simulate for a state that has been answered, with the scores and the budget that are on show.
   * @param {BoardState} asked
   */
  #studyOf(asked) {
    const { mine, theirs, isTheirScoreStale } = this.state.position;
    const position = { ...asked.position, mine, theirs, isTheirScoreStale };
    const state = { ...asked, position, thinkingBudget: this.state.thinkingBudget };
    return studyOf(state, this.shell.allowed(position.tiles), this.client.info?.limits.simulation_budget ?? 0);
  }

  /** What should be simulated now, or null. While the bag has tiles, a rack that is not full is still being typed. */
  get #study() {
    const { bag, total } = this.currentAnswer ?? {};
    const typed = facesIn(this.state.position.rack.replace(/[\s,;]/g, "")).length;
    const isFull = typed >= (this.client.info?.tiles[this.client.gameNamed(this.game)]?.rack_size ?? 0);
    return bag && total && isFull ? this.#studyOf(this.state) : null;
  }

  /** Draws every part of the view. */
  #drawAll() {
    const { position, panels, refusal, isReading, cursor } = this.state;
    const answer = this.shownAnswer?.reply ?? {};
    const { error } = answer;
    this.#drawRules(answer);
    for (const [panel, isOpen] of Object.entries(panels)) {
      byId(`${panel}-panel`).hidden = !isOpen;
      setAttribute(byId(`${panel}-button`), "aria-expanded", String(isOpen));
    }
    this.#boards.draw();
    showMessage(byId("rack-message"), error?.field === "letters" ? error.message : "", byId("board-rack"));
    const boardError = error && OF_THE_BOARD.includes(error.field) ? error.message : "";
    showMessage(byId("grid-message"), cursor?.isPastEdge ? PAST_THE_EDGE : boardError);
    showMessage(byId("offer-message"), refusal);
    showRetry(byId("board-notice"), error, () => this.refresh());
    setText(byId("screenshot-text"), isReading ? "Reading…" : "Screenshot");
    byId("screenshot-label").classList.toggle("first", !position.squares.some(Boolean));
    setAttribute(byId("move-list"), "aria-busy", String(isReading || (this.busy && !this.isAnswered)));
    const chosen = this.#listedMove(this.state.chosen);
    this.#receipt.draw();
    this.#endgame.draw(answer.ending);
    this.#best.draw();
    this.#thinking.draw(answer);
    drawScores(position, answer);
    drawDoubtful(this, answer.doubtful);
    this.#moves.draw(answer, chosen);
    this.#position.draw(answer, chosen ? [chosen] : this.#unlistedTurns());
  }

  /** Returns the turns to draw on the board when no listed move is chosen: those chosen of an endgame, or else the first. */
  #unlistedTurns() {
    const { state, answered, currentAnswer } = this;
    const line = chosenTurns(currentAnswer?.ending, state);
    if (line.length || board.isEditing(state)) return line;
    const first = answered && firstTurn(currentAnswer, answered.asked);
    return first ? [first] : [];
  }

  /** Draws the form, and all else that decides which moves there are. @param {Answer} answer */
  #drawRules({ off }) {
    const { position, name, sort, through, saved } = this.state;
    const { rack, tiles, mine, theirs, waiting, lastTurns, layout } = position;
    const language = this.languageOf(this.state);
    const allowed = this.shell.allowed(tiles);
    drawGames(byId("board-tiles"), this.client, tiles);
    const fields = {
      name,
      sort,
      rack,
      mine,
      theirs,
      waiting,
      last: lastTurns > 0,
      tiles: this.client.gameNamed(tiles),
    };
    writeForm(this.form, fields);
    // A board that has a name is for one opponent, and Clear begins the next game with them.
    const kept = name ? `&${new URLSearchParams({ name, tiles, ...(language && { language }) })}` : "";
    setAttribute(byId("board-actions"), "data-clear", `#view=board&grid=${kept}`);
    this.#usage.draw(position.usage || allowed.usage, off?.usage);
    this.#ruled.draw(tiles, allowed);
    const review = saved?.shown?.review;
    const { ownLanguage = language } = this.shell.wordList;
    const isForeign = Boolean(language) && language !== ownLanguage;
    const languages = this.client.info?.languages ?? {};
    redraw(byId("board-rules"), [Boolean(layout), through, review, isForeign && [language, ownLanguage]], () => [
      isForeign && `This board is in ${languages[language]}. `,
      isForeign && button(`Change it to ${languages[ownLanguage]}`, () => this.takeOwnLanguage(), { class: "link" }),
      isForeign && " ",
      layout && "This board has its own layout. ",
      review && "A review was saved with this board. ",
      review && button("Open the review", () => this.shell.goTo("review", review), { class: "link" }),
      through && `Only moves through ${through}. `,
      through && button("Show all", () => this.change(board.keptTo(this.state, "")), { class: "link" }),
    ]);
  }

  /** Returns the move of this position that has this key, if it is listed. @param {string} key */
  #listedMove(key) {
    const { moves = [], doubtful } = this.currentAnswer ?? {};
    return [...moves.flatMap(groupOf), doubtful].find((move) => move && board.keyOf(move) === key);
  }

  /**
   * Puts a position on the board on show, with a receipt.
   * @param {Incoming} incoming @param {Receipt} [earlier] that of the same screenshot's first reading
   */
  #lay(incoming, earlier) {
    const { saved, position } = this.state;
    const shown = saved?.shown;
    const next = this.#withLanguageFixed(withIncoming(this.state, incoming));
    const { clashing, beyond } = compared(position.squares, next.position.squares);
    const whereItWent = earlier ?? {
      updated: shown && isListed(shown) ? titleOf(shown) : "",
      gameBefore: position.tiles,
      replaced: clashing + beyond,
      before: shown?.now ?? "",
    };
    const receipt = { ...whereItWent, incoming, laid: positionText(next.position) };
    this.change({ ...board.panelSet(next, "boards", false), receipt, isComparing: false });
  }

  /** Reads the list of saved boards into the state again. */
  #noteSavedBoards() {
    this.update({ ...this.state, saved: this.keeper.list(this.shell.isLink()) });
  }

  /** Returns the width of a game's board, unless the list's language lacks that game. @param {string} tiles */
  #sizeOf(tiles) {
    return this.client.gameNamed(tiles) === tiles ? this.client.game(tiles)?.premiums.length : undefined;
  }

  /** Changes the board's own usage if it has one, or else the visitor's usage for its game. @param {string} usage */
  #chooseUsage(usage) {
    if (this.state.position.usage) this.edit({ usage });
    else this.shell.chooseUsage(this.game, usage);
  }
}
