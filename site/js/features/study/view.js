// Study's front page: what is due today, a plot of progress, and the decks. It is loaded when it is first opened.

import { button, byId, element, fill, redraw, setAttribute, setOff, setText } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { keepingFocus } from "../../ui/focus.js";
import { drawGames, UsageMenu } from "../../ui/game-controls.js";
import { showMessage, showRetry } from "../../ui/messages.js";
import { counted } from "../../ui/numbers.js";
import { listenToPicker } from "../../ui/picker.js";
import { View } from "../../ui/view.js";
import * as quiz from "../quiz/state.js";
import { dueAmong, eraseCards, languageOfCards, readCards, today } from "./cards.js";
import {
  DUE,
  deckFromLink,
  deckToLink,
  ownGameOptions,
  quizzedSearches,
  READY,
  saveDeck,
  setQuizzedSearches,
  sortOutDue,
  titleOf,
} from "./decks.js";
import { countByBox, plotOf } from "./plot.js";
import { whenIs } from "./schedule.js";
import * as model from "./state.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { ReplyError } from "../../engine/replies.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { Cards } from "./cards.js"
 * @import { StudyState } from "./state.js"
 * @typedef {{resting: number, error?: ReplyError}} Checked how many due cards the present list has no word for
 */

/** Returns the deck of a link's text. @param {string} text */
const deckOf = (text) => deckFromLink(new URLSearchParams(text));

/** Returns a sentence on the next cards to come back, or "" if none is waiting. @param {Cards} cards @param {number} day today */
function nextToComeBack(cards, day) {
  const later = [...cards.values()].map(({ due }) => due).filter((due) => due > day);
  if (!later.length) return "";
  const next = later.reduce((soonest, due) => Math.min(soonest, due));
  return `Next: ${counted(later.filter((due) => due === next).length, "card")} ${whenIs(next, day)}.`;
}

/** Study's front page. @extends {View<StudyState, Checked>} */
export default class Study extends View {
  #usage = new UsageMenu(byId("study-usage"), byId("study-usage-off"), this.client, (usage) =>
    this.shell.chooseUsage(this.shell.preferences().tiles, usage),
  );
  /**
   * The cards as they were stored when the state last changed. Reading them takes a while if there are very many.
   * @type {{cards: Cards, due: string[]}}
   */
  #stored = { cards: new Map(), due: [] };

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "study", model);
    this.client.prefetchSolver("study");
    const readyRows = Object.entries(READY).map(([name, { about }]) => this.#deckRow(`deck=${name}`, about));
    fill(byId("ready-decks"), ...readyRows);
    /** @param {string} id @param {() => unknown} act */
    const onPress = (id, act) => byId(id).addEventListener("click", onFirstTap(act));
    onPress("save-cards", () => this.#stored.cards.size && this.#saveDeck(`deck=${DUE}`));
    onPress("erase-cards", () => this.#stored.cards.size && this.#erase());
    onPress("study-backup", () => this.#withBackups(({ saveBackup }) => saveBackup(shell)));
    listenToPicker("study-file", (file) => this.#withBackups(({ readBackupFile }) => readBackupFile(shell, file)));
  }

  /** Takes a new state, and reads the cards afresh if the view is in sight. @param {StudyState} state */
  update(state) {
    if (!byId("study-view").hidden) {
      const cards = readCards(languageOfCards(this.client));
      this.#stored = { cards, due: dueAmong(cards, today()) };
    }
    super.update(state);
  }

  /** Puts the view on show, with nothing said of an earlier visit's files. */
  show() {
    super.show(model.fromLink());
  }

  /** Returns all that decides which of the due cards can be asked. */
  question() {
    return [languageOfCards(this.client), this.#stored.due, ownGameOptions(this.shell)];
  }

  /** Returns how many due cards are resting. @param {StudyState} _state @param {Ask} ask */
  async answer(_state, ask) {
    // Which cards are in use is not known until the word list is open.
    if (!this.client.info) return (await ask({ op: "info" })) && { resting: 0 };
    return sortOutDue(this.shell, this.#stored.due, ask, 1);
  }

  /** Makes the page show the stored cards and decks. */
  draw() {
    const { cards } = this.#stored;
    const { tiles, usage } = ownGameOptions(this.shell);
    setAttribute(byId("study-today"), "aria-busy", String(this.busy));
    drawGames(byId("study-tiles"), this.client, tiles);
    this.#usage.draw(usage);
    this.#drawDue();
    const counts = countByBox(cards);
    redraw(byId("study-plot"), counts, () => [cards.size > 0 && plotOf(counts)]);
    this.#drawOwnDecks();
    this.#drawUnfinishedQuiz();
    for (const id of ["save-cards", "erase-cards"]) setOff(byId(id), !cards.size);
    setText(byId("study-note"), this.state.note);
    showMessage(byId("study-message"), this.state.refusal);
  }

  /** Draws how many cards are due, and how many more are resting. */
  #drawDue() {
    const { cards, due } = this.#stored;
    const { resting = 0, error } = (this.isAnswered && this.answered?.reply) || {};
    const count = due.length - resting;
    let heading = `${counted(count, "card")} due today`;
    let remark = "";
    if (!this.client.info) heading = "Loading…";
    else if (!cards.size) {
      heading = "Nothing is due yet";
      remark = "Pick a deck. Each card that you answer comes back, sooner if you missed it.";
    } else if (!count) {
      heading = "Nothing is due today";
      remark = nextToComeBack(cards, today());
    }
    setText(byId("due-count"), heading);
    setText(byId("due-remark"), remark);
    byId("study-start").hidden = !count;
    const rest = `Kept, but not asked, as your present words have no answer: ${counted(resting, "card")}.`;
    setText(byId("study-resting"), resting ? rest : "");
    showRetry(byId("study-notice"), error, () => this.refresh());
    this.markBest(byId("study-view").hidden ? undefined : byId("study-due"));
  }

  /** Draws the link to a quiz that has been begun and not finished, or hides it. Its deck's own link goes on with it too. */
  #drawUnfinishedQuiz() {
    const { deck, round } = quiz.fromLink(new URLSearchParams(this.shell.workIn("quiz")));
    const isUnfinished = round?.language === languageOfCards(this.client) && quiz.isUnderWay(round);
    const link = byId("study-continue");
    link.hidden = !isUnfinished;
    setText(link, isUnfinished ? `Go on: ${titleOf(deck)}, ${quiz.placeIn(round)}` : "");
    for (const start of this.form.querySelectorAll("[data-deck]")) {
      const text = start.getAttribute("data-deck");
      const goesOn = isUnfinished && text === String(deckToLink(deck));
      setAttribute(start, "href", goesOn ? "#view=quiz" : `#view=quiz&${text}`);
    }
  }

  /** Draws a row for each search that the visitor has been quizzed on. */
  #drawOwnDecks() {
    const searches = quizzedSearches();
    const list = byId("own-decks");
    /** @param {string} text */
    const row = (text) => {
      const forget = onFirstTap(() => {
        setQuizzedSearches(quizzedSearches().filter((other) => other !== text));
        this.edit({ note: `“${titleOf(deckOf(text))}” is off the list. Its cards still come back.` });
      });
      const label = `Take off the list: ${titleOf(deckOf(text))}`;
      return this.#deckRow(text, "Your search", button("", forget, { class: "dismiss", "aria-label": label }));
    };
    const fallback = byId("ready-decks").querySelector("a");
    keepingFocus(list, () => redraw(list, searches, () => searches.map(row)), { fallback });
  }

  /**
   * Returns a deck's row, which starts a quiz on it or saves it.
   * @param {string} text the deck, written as a link is @param {string} about @param {Element} [more] another control
   */
  #deckRow(text, about, more) {
    const title = titleOf(deckOf(text));
    const start = element("a", { "data-deck": text }, element("b", {}, title), element("small", {}, about));
    const attributes = { class: "link", title: "Save it for Anki", "aria-label": `Save CSV: ${title}` };
    const save = onFirstTap(() => this.#saveDeck(text));
    return element("li", {}, start, more, button("CSV", save, attributes));
  }

  /** Downloads a deck for Anki, and says so. @param {string} text the deck, written as a link is */
  async #saveDeck(text) {
    this.edit({ note: "Making the file…" });
    this.edit({ note: await saveDeck(this.shell, deckOf(text)) });
  }

  /** Erases the cards of the present language, if the visitor confirms that. */
  #erase() {
    const cards = counted(this.#stored.cards.size, "card");
    if (!confirm(`Erase ${cards}, with all your progress on them, for good?`)) return;
    eraseCards(languageOfCards(this.client));
    this.edit({ note: `${cards} erased.` });
  }

  /**
   * Loads the code for backups, which brings much of Board's, and says what came of using it.
   * @param {(module: typeof import("../backup/backup.js")) => string | Promise<string>} use
   */
  async #withBackups(use) {
    const module = await import("../backup/backup.js").catch(() => undefined);
    if (!module) return this.edit({ refusal: "That did not load. Check your connection, and reload the page." });
    try {
      this.edit({ note: await use(module) });
    } catch (error) {
      if (!(error instanceof module.BackupError)) throw error;
      this.edit({ refusal: `That file was not read. ${error.message}` });
    }
  }
}
