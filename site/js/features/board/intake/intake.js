// Reads whatever is pasted, picked, dropped or shared for a game, and takes it to the view that it belongs in:
// a record to Review, and a position or a backup to Board. Nothing is changed until it has been read.

import { isImage } from "../../../ui/dom.js";
import { isBackup, MOST_BACKUP_BYTES } from "../../backup/backup.js";
import { inBase64 } from "./base64.js";
import { fromPaste } from "./incoming.js";

/**
 * @import { Ask } from "../../../engine/client.js"
 * @import { Shell } from "../../../ui/view.js"
 * @import { Incoming } from "./incoming.js"
 * @import { Pasted } from "../replies.js"
 * @import Board from "../view.js"
 * @typedef {object} Receiver a view that shows that something is being read, as Board and Review do
 * @property {string} game the one on show
 * @property {() => void} beginReading
 * @property {(refusal: string) => void} endReading with "" unless it was refused
 *
 * @typedef {{refusal: string} | {review: string} | {incoming: Incoming} | {backup: string, source: string}} Outcome
 *   a `review` is the text of its link, and a `backup` that of its file
 */

const CHANNEL = "intake";
// More than the solver takes, so all of a huge file need not be sent for it to be refused.
const MOST_BYTES_SENT = 2_000_000;
const OWN_LINK = /^https?:\S*(#view=(?:board|review)&\S*)$/;
/** More tabs, commas or semicolons than stand between a rack's tiles. */
const MANY_CELLS = /([\t,;][^\t,;]*){8}/;

/**
 * Returns whether pasted text has no sign of a grid or a record, and so is for the field that it was pasted in.
 * @param {string} text
 */
const isForTheField = (text) => !/[\n/>]/.test(text.trim()) && !MANY_CELLS.test(text);

/** Reads one thing at a time. A newer one takes the place of any that is still being read. */
class Intake {
  #shell;
  /**
   * What is being read, and the view that shows so. Only the latest counts.
   * @type {{receiver?: Receiver} | undefined}
   */
  #job;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    document.addEventListener("paste", (event) => this.#pasted(event));
  }

  /** The view on show, if it is one that shows what is being read. @returns {Receiver | undefined} */
  get #receiver() {
    const view = this.#shell.viewOnShow();
    return view && "beginReading" in view ? /** @type {any} */ (view) : undefined;
  }

  /** Takes an image, a record, a grid or a backup. @param {File} file */
  takeFile(file) {
    if (isImage(file)) this.takeScreenshot(file);
    else this.#take((ask, game) => this.#readFile(file, ask, game, false));
  }

  /** Takes a file that is meant to be a backup. @param {File} file */
  takeBackup(file) {
    this.#take((ask, game) => this.#readFile(file, ask, game, true));
  }

  /** Takes an image, and goes to Board while it is read. @param {File} file */
  async takeScreenshot(file) {
    // Reading takes a while, which Board shows.
    this.#shell.goTo("board");
    await this.#shell.whenShown("board");
    await this.#take(async (ask, game) => {
      const module = await import("../screenshot/reader.js").catch(() => undefined);
      if (!module) return { refusal: "The reader did not load. Check your connection, and reload." };
      return module.readScreenshot(this.#shell.client, ask, file, game);
    });
  }

  /**
   * Returns the position in a screenshot that has been read before, or nothing if that fails or something else is read.
   * @param {File} file @returns {Promise<Incoming | undefined>}
   */
  async readAgain(file) {
    if (this.#job) return undefined;
    const { client } = this.#shell;
    const receiver = this.#receiver;
    const job = { receiver };
    this.#job = job;
    receiver?.beginReading();
    const game = client.gameNamed(receiver?.game ?? this.#shell.preferences().tiles);
    const { readScreenshot } = await import("../screenshot/reader.js");
    const outcome = await readScreenshot(client, this.#askFor(job), file, game).catch(reportError);
    if (this.#job !== job) return undefined;
    this.#job = undefined;
    receiver?.endReading("");
    return outcome && "incoming" in outcome ? outcome.incoming : undefined;
  }

  /** Returns a way to ask the solver, which gives nothing once this job is not the latest. @param {object} job @returns {Ask} */
  #askFor(job) {
    return async (request) => (this.#job === job ? this.#shell.client.ask(CHANNEL, request) : undefined);
  }

  /** Takes the image that is on the clipboard. */
  async takeCopiedPicture() {
    // The browser may first ask whether the page may read it.
    this.#receiver?.beginReading();
    const items = await navigator.clipboard.read().catch(() => undefined);
    for (const item of items ?? []) {
      const type = item.types.find((type) => type.startsWith("image/"));
      if (type) return this.takeScreenshot(new File([await item.getType(type)], "copied", { type }));
    }
    const refusal = items
      ? "No picture has been copied. Copy a screenshot of your game first."
      : "The browser did not allow the clipboard to be read. Allow that, or press Screenshot and pick the picture.";
    return this.#take(async () => ({ refusal }));
  }

  /**
   * Takes text that is pasted on Board or Review, unless it is meant for the field that has the focus.
   * @param {ClipboardEvent} event
   */
  #pasted(event) {
    const target = /** @type {Element} */ (event.target);
    const text = event.clipboardData?.getData("text") ?? "";
    if (event.defaultPrevented || !this.#receiver || !text.trim()) return;
    if (target.closest("dialog, #grid-text, #board-name")) return;
    if (target.matches("input:not([type])") && isForTheField(text)) return;
    event.preventDefault();
    this.takeText(text);
  }

  /** Takes a link, a record, a grid or a backup. @param {string} text */
  takeText(text) {
    const [, link] = text.trim().match(OWN_LINK) ?? [];
    if (link) return location.assign(link);
    this.#take(async (ask, game) => {
      if (!text.trim()) return { refusal: "Paste a grid or a record first." };
      if (isBackup(text)) return { backup: text, source: "What was pasted" };
      return outcomeOfPaste(await ask({ op: "paste", text, tiles: game }), game);
    });
  }

  /**
   * Returns what a file comes to, or nothing if a newer one has taken its place.
   * @param {File} file
   * @param {Ask} ask
   * @param {string} game
   * @param {boolean} isPickedAsBackup
   * @returns {Promise<Outcome | undefined>}
   */
  async #readFile(file, ask, game, isPickedAsBackup) {
    const source = `“${file.name}”`;
    if (file.size > MOST_BACKUP_BYTES) {
      return { refusal: `${source} is too large. The limit is 1 MB for a game, and 20 MB for a backup.` };
    }
    const text = await file.text().catch(() => undefined);
    if (text === undefined) return { refusal: `${source} cannot be read. Choose the file itself.` };
    if (isPickedAsBackup || isBackup(text)) return { backup: text, source };
    const encoded = await inBase64(file.slice(0, MOST_BYTES_SENT));
    return outcomeOfPaste(await ask({ op: "paste", file: encoded, tiles: game }), game);
  }

  /**
   * Reads one thing, and hands on what comes of it.
   * @param {(ask: Ask, game: string) => Promise<Outcome | undefined>} read
   */
  async #take(read) {
    const { client } = this.#shell;
    const receiver = this.#receiver;
    const job = { receiver };
    this.#job?.receiver?.endReading("");
    this.#job = job;
    receiver?.beginReading();
    const game = client.gameNamed(receiver?.game ?? this.#shell.preferences().tiles);
    const outcome = await read(this.#askFor(job), game).catch((error) => {
      reportError(error);
      return { refusal: "That could not be read. Reload the page, and try again." };
    });
    // A newer job has taken over, and has told the receiver.
    if (this.#job !== job || !outcome) return;
    this.#job = undefined;
    receiver?.endReading("refusal" in outcome ? outcome.refusal : "");
    if ("refusal" in outcome && receiver) return;
    if ("review" in outcome) this.#shell.goTo("review", outcome.review);
    else await this.#handToBoard(outcome, receiver);
  }

  /**
   * Gives Board a position, a backup or a refusal, once it is on show.
   * @param {Exclude<Outcome, {review: string}>} outcome
   * @param {Receiver | undefined} receiver that it was given in
   */
  async #handToBoard(outcome, receiver) {
    // A visitor who has gone on to another view meanwhile is not fetched back, and finds it when they return.
    if (this.#receiver === receiver) this.#shell.goTo("board");
    /** @type {Board} */
    const board = await this.#shell.whenShown("board");
    if ("incoming" in outcome) board.takeIncoming(outcome.incoming);
    else if ("backup" in outcome) await board.takeBackup(outcome.backup, outcome.source);
    else board.endReading(outcome.refusal);
  }
}

/** @type {Intake | undefined} */
let intake;

/**
 * Returns the page's one intake, which from then on also takes what is pasted on Board or Review.
 * @param {Shell} shell
 */
export function intakeFor(shell) {
  intake ??= new Intake(shell);
  return intake;
}

/**
 * Returns what a reply to `paste` comes to.
 * @param {Pasted | undefined} pasted
 * @param {string} game
 * @returns {Outcome | undefined}
 */
function outcomeOfPaste(pasted, game) {
  if (!pasted) return undefined;
  const { error, gcg, tiles = game, usage } = pasted;
  if (error) return { refusal: error.message };
  if (!gcg) return { incoming: fromPaste(pasted, game) };
  return { review: String(new URLSearchParams({ tiles, game: gcg, ...(usage && { usage }) })) };
}
