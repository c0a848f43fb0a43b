// The Bee form: seven letters and the words found so far in, and what is left out: counts, hints, and then the words.

import { button, byId, element, redraw, setAttribute, setText, writeForm } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { keepingFocus } from "../../ui/focus.js";
import { showErrors } from "../../ui/messages.js";
import { counted } from "../../ui/numbers.js";
import { Puzzle } from "../../ui/puzzle.js";
import { faceOf } from "../../ui/tile-text.js";
import { countsOf } from "./counts.js";
import * as bee from "./state.js";
import { wordGroups } from "./word-groups.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { ReplyError } from "../../engine/replies.js"
 * @import { HintBox } from "../../ui/hint-box.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { BeeState } from "./state.js"
 * @import { BeeReply } from "./replies.js"
 * @typedef {{solved?: BeeReply, error?: ReplyError}} BeeAnswer it has both if only the published hints were refused
 */

const MOST_NAMED = 4;

/** Returns the line above the counts. @param {BeeReply} solved @param {boolean} countsAll */
function totalText({ total, left, has_progress: hasProgress }, countsAll) {
  if (countsAll) return counted(total, "word");
  return hasProgress ? `${counted(left.total, "word")} left` : counted(left.total, "likely word");
}

/** Returns a note that names some pasted words, or "" if there are none. @param {string} lead @param {string[]} words */
function noteOn(lead, words = []) {
  const named = words.slice(0, MOST_NAMED).join(", ").toUpperCase();
  const more = words.length > MOST_NAMED ? ` and ${words.length - MOST_NAMED} more` : "";
  return named && `${lead}: ${named}${more}.`;
}

/** @extends {Puzzle<BeeState, BeeAnswer>} */
export default class BeeView extends Puzzle {
  isLaborious = true;
  #cells = Array.from({ length: bee.HIVE_SIZE }, (_, place) => button("", () => this.#chooseCentre(place)));
  /** @type {HintBox} */
  #hints = this.hintBox({
    "I found it": (word) => this.change(bee.withFound(this.state, word)),
    "The game refused it": (word) => this.#drop(word),
  });

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "bee", bee);
    byId("hive-cells").append(...this.#cells);
    const toggleWords = onFirstTap(() => this.edit({ revealed: !this.state.revealed }));
    this.part("reveal").addEventListener("click", toggleWords);
    byId("bee-pasted").addEventListener("paste", (event) => this.#pasteAtTheEnd(event));
  }

  /**
   * Adds what is pasted on a new line, unless it replaces all of a field's text. The fields are too small to aim in, and
   * a paste inside a word would spoil two.
   * @param {ClipboardEvent} event
   */
  #pasteAtTheEnd(event) {
    const { name, value, selectionStart, selectionEnd } = /** @type {HTMLTextAreaElement} */ (event.target);
    if (selectionEnd - selectionStart >= value.trim().length) return;
    event.preventDefault();
    this.edit({ [name]: `${value.trimEnd()}\n${event.clipboardData?.getData("text") ?? ""}` });
  }

  /** Makes a cell's letter the centre. An empty cell leads to the field. @param {number} place */
  #chooseCentre(place) {
    const centre = bee.cellsOf(this.state)[place];
    if (centre) this.edit({ centre });
    else byId("hive").focus();
  }

  /** Leaves out a word that the game has refused. @param {string} word */
  #drop(word) {
    this.change(bee.withDropped(this.state, word, true));
  }

  /** Returns whether the hive or the progress has changed. Which words are counted is only looking. @param {BeeState} before */
  isEditedSince(before) {
    const fields = /** @type {const} */ (["letters", "centre", "found", "published", "dropped"]);
    return fields.some((field) => before[field] !== this.state[field]);
  }

  /** @param {BeeState} state */
  question(state) {
    const { letters, centre, found, published, offensive } = state;
    return {
      op: "bee",
      letters,
      centre,
      found: found.trim() || [],
      published,
      refused: bee.droppedWords(state),
      offensive,
    };
  }

  /**
   * Returns the solver's reply, or nothing of it while the hive is unfinished.
   * @param {BeeState} state @param {Ask} ask @returns {Promise<BeeAnswer | undefined>}
   */
  async answer(state, ask) {
    if (bee.isUnfinished(state)) return {};
    const reply = await ask(this.question(state));
    const error = reply?.error;
    const solved = error?.field === "published" ? await ask({ ...this.question(state), published: "" }) : reply;
    return solved && (solved.error ? { error: solved.error } : { solved, error });
  }

  draw() {
    const { state } = this;
    const { solved, error } = this.answered?.reply ?? {};
    const isEmpty = !bee.describe(state);
    writeForm(this.form, state);
    showErrors(this.form, error ? [error] : []);
    this.#drawCells();
    const missing = isEmpty || !bee.isUnfinished(state) ? "" : `Type ${bee.HIVE_SIZE - bee.cellsOf(state).length} more`;
    const offer = error?.field === "letters" ? bee.offerFor(state) : undefined;
    const countsAll = state.rare && !bee.hasProgress(state);
    const total = solved ? totalText(solved, countsAll) : missing;
    this.drawFrame({ isEmpty, reply: { error, hidden: state.revealed ? solved?.hidden : 0 }, offer, total });
    const ignored = noteOn("Not counted, by this hive’s rules", solved?.ignored);
    const unknown = noteOn("Counted, but not in this list", solved?.not_in_list);
    setText(this.part("remark"), `${ignored} ${unknown}`.trim());
    this.part("rare").classList.toggle("unused", bee.hasProgress(state));
    redraw(this.part("hints"), [solved, countsAll], () => (solved ? countsOf(solved, countsAll) : []));
    const pangrams = solved?.words.filter(({ pangram }) => pangram).map(({ word }) => word) ?? [];
    const about = (/** @type {string} */ word) => (pangrams.includes(word) ? "A pangram" : "A missing word");
    this.#hints.draw({ hint: state.hint, words: state.revealed ? [] : (solved?.missing ?? []), about });
    this.#drawDropped();
    this.#drawWords(solved);
    // Until the words are asked for, their count is the answer.
    this.markBest(this.part("words").querySelector("button") ?? (solved && this.part("total")));
  }

  /** Puts the letters in the hive's cells, and marks the centre. */
  #drawCells() {
    const letters = bee.cellsOf(this.state);
    this.#cells.forEach((cell, place) => {
      setText(cell, faceOf(letters[place] ?? ""));
      setAttribute(cell, "aria-label", letters[place] ? undefined : "Empty");
      setAttribute(cell, "aria-pressed", String(letters[place] === bee.centreOf(this.state)));
    });
  }

  /** Draws the words that have been dropped, each as a button that takes it back. */
  #drawDropped() {
    const words = bee.droppedWords(this.state);
    /** @param {string} word */
    const chip = (word) => {
      const takeBack = onFirstTap(() => this.change(bee.withDropped(this.state, word, false)));
      return button(word, takeBack, { class: "chip", translate: "no", "aria-label": `Take back dropping ${word}` });
    };
    const contents = () => (words.length ? [element("span", {}, "Dropped:"), ...words.map(chip)] : []);
    const place = this.part("dropped");
    keepingFocus(place, () => redraw(place, words, contents), { fallback: this.part("reveal") });
  }

  /** Draws the words if they have been asked for, and the button that asks. @param {BeeReply | undefined} solved */
  #drawWords(solved) {
    const { revealed } = this.state;
    this.part("reveal").hidden = !solved?.total;
    setText(this.part("reveal"), revealed ? "Hide the words" : "Show the words");
    const words = revealed ? (solved?.words ?? []) : [];
    const hasProgress = Boolean(solved?.has_progress);
    /** @type {Parameters<typeof wordGroups>[2]} */
    const actions = { open: (word) => this.openCard(word), drop: (word) => this.#drop(word) };
    const place = this.part("words");
    keepingFocus(place, () => redraw(place, [words, hasProgress], () => wordGroups(words, hasProgress, actions)));
  }
}
