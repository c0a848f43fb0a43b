// The Words view: a rack in, columns of words out.

import { addOptions, byId, element, inputById, readForm, redraw, setText, writeForm } from "../dom.js";
import { counted } from "../numbers.js";
import { copy } from "../shell/clipboard.js";
import { opened } from "../state/card.js";
import * as words from "../state/words.js";
import { drawColumns, moveByArrow } from "./columns.js";
import { showErrors, showRetry } from "./messages.js";
import { tileRow } from "./tiles.js";
import { View } from "./view.js";

/**
 * @import { Client } from "../engine/client.js"
 * @import { Found, ReplyError } from "../engine/replies.js"
 * @import { CardState } from "../state/card.js"
 * @import { Search, WordsState } from "../state/words.js"
 * @import { Ask } from "./view.js"
 * @typedef {{found: Found, search: Search, error?: ReplyError}} Results
 *   with an error, the rest is of the last search that had none, so that a half-typed regex leaves the rows in place
 */

// The first row is tiles. On a phone the rest are set two, three or four abreast.
const WIDE_ROWS = 20;
const NARROW_ROWS = 13;
const NARROW = matchMedia("(max-width: 40rem)");
/** @type {Results} */
const NO_RESULTS = { found: { total: 0, columns: [], rack: "" }, search: words.DEFAULTS };

/** @param {Search} search */
const asksSomething = ({ letters, regex, board }) => Boolean(letters.trim() || regex || board.trim());

/** @extends {View<WordsState, Results>} */
export class Words extends View {
  fromLink = words.fromLink;
  toLink = words.toLink;
  #form = /** @type {HTMLFormElement} */ (byId("words-form"));
  #columns = byId("columns");
  #marksObscure = false;
  /** The rows that are in the columns. @type {Found | undefined} */
  #drawn;
  /** Called when there are words on show. */
  onResult = () => {};

  /** @param {Client} client @param {(card: CardState) => void} openCard */
  constructor(client, openCard) {
    super(client, "words", words.fromLink(new URLSearchParams(), {}));
    addOptions(this.#form, words.MENUS);
    this.#form.addEventListener("input", () => this.#edit(readForm(this.#form)));
    const blank = byId("blank-key");
    // Or the field would lose the focus, and a phone its keyboard.
    blank.addEventListener("pointerdown", (event) => event.preventDefault());
    blank.addEventListener("click", () => this.#typeBlank());
    byId("unfold").addEventListener("click", () => this.change(words.foldToggled(this.state)));
    byId("check-word").addEventListener("click", () => openCard(opened("", { tiles: this.state.search.tiles })));
    byId("copy").addEventListener("click", () => this.#copy());
    byId("save").addEventListener("click", () => this.#save());
    this.#columns.addEventListener("keydown", moveByArrow);
    this.#columns.addEventListener("click", (event) => {
      const pressed = /** @type {Element} */ (event.target).closest("button");
      if (pressed?.dataset.word) openCard(opened(pressed.dataset.word, this.#results.search));
      else if (pressed) this.#showMore(/** @type {HTMLElement} */ (pressed.closest(".column")));
    });
  }

  get #results() {
    return this.answered?.reply ?? NO_RESULTS;
  }

  /** The fields that have been filled in, which may have happened before the scripts arrived. */
  typedEarly() {
    const changed = Object.entries(readForm(this.#form)).filter(
      ([name, value]) => value !== Reflect.get(words.DEFAULTS, name),
    );
    return changed.length ? Object.fromEntries(changed) : undefined;
  }

  /** From now on obscure words are quieter. */
  markObscure() {
    this.#marksObscure = true;
    this.change(this.state);
  }

  /** @param {WordsState} state */
  question({ search, rows }) {
    return [search, rows, this.#marksObscure];
  }

  /** @param {WordsState} state @param {Ask} ask @returns {Promise<Results | undefined>} */
  async answer({ search, rows }, ask) {
    const request = { op: "find", ...search, mark_obscure: this.#marksObscure };
    /** @type {Found | undefined} */
    const found = await ask({ ...request, limit: NARROW.matches ? NARROW_ROWS : WIDE_ROWS });
    if (!found || found.error) return found && { ...this.#results, error: found.error };
    for (const [place, { length }] of found.columns.entries()) {
      if (!rows[length]) continue;
      /** @type {Found | undefined} */
      const longer = await ask({ ...request, length, limit: rows[length] });
      if (!longer || longer.error) return longer && { ...this.#results, error: longer.error };
      found.columns[place] = longer.columns[0] ?? found.columns[place];
    }
    return { found, search };
  }

  draw() {
    const { search, unfolded, note } = this.state;
    const { found, error, search: answered } = this.#results;
    writeForm(this.#form, search);
    byId("words-view").classList.toggle("unfolded", unfolded);
    byId("unfold").setAttribute("aria-expanded", String(unfolded));
    for (const [name, usual] of Object.entries(words.DEFAULTS)) {
      const isInUse = Reflect.get(search, name) !== usual;
      byId(name).closest(".folds")?.classList.toggle("in-use", isInUse);
    }
    showErrors(this.#form, error ? [error] : []);
    showRetry(byId("words-notice"), error, () => this.refresh());

    const values = this.client.info?.tiles[answered.tiles].values ?? {};
    const hasAnswer = asksSomething(answered) && asksSomething(search);
    byId("words-view").classList.toggle("refused", Boolean(error));
    byId("words-view").classList.toggle("empty", !asksSomething(search));
    byId("words-welcome").hidden = asksSomething(search) || found.total > 0;
    byId("words-nothing").hidden = !hasAnswer || found.total > 0 || Boolean(error);
    byId("exports").hidden = !found.total || Boolean(error);
    setText(byId("total"), hasAnswer && !error ? note || counted(found.total, "word") : "");
    redraw(byId("rack"), [found.rack, answered.tiles], () => [tileRow(found.rack, values)]);
    this.#columns.inert = Boolean(error);
    if (found !== this.#drawn) drawColumns(this.#columns, found.columns, values);
    this.#drawn = found;
    byId("results").setAttribute("aria-busy", String(this.busy));
    if (found.total) this.onResult();
  }

  /** @param {Partial<Search>} fields */
  #edit(fields) {
    const isSame = JSON.stringify(words.edited(this.state, fields).search) === JSON.stringify(this.state.search);
    this.change(words.edited(this.state, fields));
    // The results are promised to be busy from every input event until its rows are shown.
    if (isSame) this.refresh();
  }

  #typeBlank() {
    const letters = inputById("letters");
    letters.setRangeText("?", letters.selectionStart ?? 0, letters.selectionEnd ?? 0, "end");
    letters.focus();
    this.#edit({ letters: letters.value });
  }

  /** @param {HTMLElement} column */
  #showMore(column) {
    this.change(words.moreAsked(this.state, Number(column.dataset.length), column.querySelectorAll("li").length));
  }

  /** Every word of the search on show. @param {"text" | "csv"} format @returns {Promise<string>} */
  async #export(format) {
    // A channel for each press, so that a second does not cancel the first.
    const reply = await this.client.ask(`export ${Math.random()}`, { op: "export", format, ...this.#results.search });
    if (reply.error) throw new Error(reply.error.message);
    return reply.text;
  }

  async #copy() {
    const { search } = this.state;
    const done = `${counted(this.#results.found.total, "word")} copied`;
    const note = (await copy(this.#export("text"))) ? done : "Could not copy. Use Save CSV instead.";
    if (search === this.state.search) this.change(words.noted(this.state, note));
  }

  async #save() {
    try {
      // Excel reads a CSV as UTF-8 only if it has a byte-order mark.
      const href = URL.createObjectURL(new Blob(["\ufeff", await this.#export("csv")], { type: "text/csv" }));
      element("a", { href, download: "unjumble.csv" }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch {
      this.change(words.noted(this.state, "Could not save. Narrow the search, and try again."));
    }
  }
}
