// The rack, which is the first screen of Words: tiles and filters in, and columns of words out.

import { copy } from "../../ui/clipboard.js";
import { addOptions, byId, inputById, readForm, setAttribute, setText, writeForm } from "../../ui/dom.js";
import { drawFetching } from "../../ui/download-progress.js";
import { focusInPlace } from "../../ui/focus.js";
import { drawGames, RuledWords, UsageMenu } from "../../ui/game-controls.js";
import { drawHidden } from "../../ui/hidden-words.js";
import { showErrors, showMessage, showRetry } from "../../ui/messages.js";
import { counted } from "../../ui/numbers.js";
import { drawOffers } from "../../ui/offer-link.js";
import { saveAs } from "../../ui/save-file.js";
import { drawTiles, tileRow } from "../../ui/tiles.js";
import { View } from "../../ui/view.js";
import { drawColumns, moveByArrow } from "./columns.js";
import { drawWhatIsOff } from "./english-only.js";
import { addFilterFields, drawAdvice, drawChips } from "./filters.js";
import { isForAPuzzle, offersForRack } from "./offers.js";
import * as rack from "./state.js";

/**
 * @import { Advice, Found, ReplyError } from "../../engine/replies.js"
 * @import { Search, RackState } from "./state.js"
 * @import { Ask } from "../../engine/client.js"
 * @import { Shell } from "../../ui/view.js"
 * @typedef {{found: Found, search: Search, error?: ReplyError, advice?: Advice[]}} Results
 *   with an error, `found` and `search` are the last that had none, so that a half-typed regex leaves the rows in place
 */

// The first row is tiles. On a phone the rest are set two, three or four abreast.
const WIDE_ROWS = 20;
const NARROW_ROWS = 13;
// With no rack there is a column for every length, and laying them all out at once would hold up typing.
const COLUMNS_A_FRAME = 3;
const NARROW = matchMedia("(max-width: 40rem)");
/** @type {Results} */
const NO_RESULTS = { found: { total: 0, columns: [], rack: "" }, search: rack.DEFAULTS };

/** @extends {View<RackState, Results>} */
export class Rack extends View {
  withReply = rack.withReply;
  #tiles = byId("rack").appendChild(tileRow(""));
  #columns = byId("columns");
  #unfolds = this.form.querySelectorAll(".unfold");
  #usage = new UsageMenu(byId("usage"), byId("usage-off"), this.client, (usage) => this.#chooseUsage(usage));
  #ruled = new RuledWords(byId("words-ruled"), this.shell);
  /** Whether the solver has the data that tells everyday words from obscure ones. */
  #knowsCommonness = false;
  /** The rows that are in the columns. @type {Found | undefined} */
  #drawn;
  /** The drawing of those, until it is done. @type {Generator | undefined} */
  #drawing;
  /** Called when there are words on show. */
  onResult = () => {};

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "words", rack);
    addFilterFields(byId("filter-message"));
    addOptions(this.form, rack.MENUS);
    const blank = byId("blank-key");
    // Or the field would lose the focus, and a phone its keyboard.
    blank.addEventListener("pointerdown", (event) => event.preventDefault());
    blank.addEventListener("click", () => this.#typeBlank());
    for (const unfold of this.#unfolds) {
      unfold.addEventListener("click", () => this.change(rack.foldToggled(this.state)));
    }
    byId("show-words").addEventListener("click", () => {
      this.change(rack.foldToggled(this.state));
      byId("unfold").focus();
    });
    byId("more-tools").addEventListener("click", () => this.change(rack.toolsToggled(this.state)));
    byId("check-word").addEventListener("click", () =>
      shell.openCard("", { ...this.state.search, letters: "", board: "" }),
    );
    byId("quiz-me").addEventListener("click", () => shell.goTo("quiz", String(rack.toLink(this.state))));
    byId("as-sheet").addEventListener("click", () => shell.goTo("sheet", String(rack.toLink(this.state))));
    byId("copy").addEventListener("click", () => this.#copy());
    byId("save").addEventListener("click", () => this.#save());
    this.#columns.addEventListener("keydown", moveByArrow);
    this.#columns.addEventListener("click", (event) => {
      const pressed = /** @type {Element} */ (event.target).closest("button");
      if (pressed?.dataset.word) shell.openCard(pressed.dataset.word, this.#results.search);
      else if (pressed) this.#showMore(/** @type {HTMLElement} */ (pressed.closest(".column")));
    });
  }

  get #results() {
    return this.answered?.reply ?? NO_RESULTS;
  }

  /** Returns the fields that were filled in before the scripts arrived, or nothing if none was. */
  typedEarly() {
    const changed = Object.entries(readForm(this.form)).filter(
      ([name, value]) => value !== Reflect.get(rack.DEFAULTS, name),
    );
    return changed.length ? Object.fromEntries(changed) : undefined;
  }

  /**
   * Returns whether the rack has changed. Sorting and filtering are only looking, unless there is no rack and the filters
   * are the visitor's own whole question.
   * @param {RackState} before
   */
  isEditedSince(before) {
    const { letters } = this.state.search;
    if (letters || before.search.letters) return letters !== before.search.letters;
    const isFilteringLink = this.shell.isLink() && rack.asksSomething(before.search);
    return !isFilteringLink && rack.describe(before) !== rack.describe(this.state);
  }

  /** From now on obscure words are quieter, and an everyday word leads its equals. */
  markObscure() {
    this.#knowsCommonness = true;
    this.update(this.state);
  }

  /** @param {RackState} state */
  question({ search, rows }) {
    return [search, rows, this.#knowsCommonness, this.shell.allowed(search.tiles)];
  }

  /** Asks for the words, and again for each column that has been opened further. @param {RackState} state @param {Ask} ask @returns {Promise<Results | undefined>} */
  async answer({ search, rows }, ask) {
    const byCommonness = { mark_obscure: this.#knowsCommonness, everyday_first: this.#knowsCommonness };
    const request = { op: "find", ...this.#options(search), ...byCommonness };
    /** @type {Found | undefined} */
    const found = await ask({ ...request, advice: true, limit: NARROW.matches ? NARROW_ROWS : WIDE_ROWS });
    if (!found || found.error) return found && { ...this.#results, error: found.error, advice: found.advice };
    for (const [place, { length }] of found.columns.entries()) {
      if (!rows[length]) continue;
      /** @type {Found | undefined} */
      const longer = await ask({ ...request, length, limit: rows[length] });
      if (!longer || longer.error) return longer && { ...this.#results, error: longer.error };
      found.columns[place] = longer.columns[0] ?? found.columns[place];
    }
    // With no rack the longest words are curiosities, and would push the useful ones out of sight.
    if (!found.rack) found.columns.reverse();
    return { found, search, advice: found.advice };
  }

  /** Returns the solver's options for a search. @param {Search} search */
  #options(search) {
    return { ...rack.options(search), ...this.shell.allowed(search.tiles) };
  }

  /** @param {string} usage */
  #chooseUsage(usage) {
    this.shell.chooseUsage(this.state.search.tiles, usage);
  }

  draw() {
    this.#drawForm();
    this.#drawResults();
  }

  #drawForm() {
    const { search, unfolded, showsTools } = this.state;
    const { found, error } = this.#results;
    const allowed = this.shell.allowed(search.tiles);
    drawGames(byId("tiles"), this.client, search.tiles);
    writeForm(this.form, { ...search, tiles: this.client.gameNamed(search.tiles) });
    this.#usage.draw(allowed.usage, found.off?.usage);
    this.#ruled.draw(search.tiles, rack.asksSomething(search) ? allowed : { refused: [], accepted: [] });
    setAttribute(byId("more-tools"), "aria-expanded", String(showsTools));
    drawWhatIsOff(this.form, this.client.info, search);
    byId("words-view").classList.toggle("unfolded", unfolded);
    byId("filters").hidden = !unfolded;
    for (const unfold of this.#unfolds) unfold.setAttribute("aria-expanded", String(unfolded));
    this.#markFieldsInUse();
    const conflict = error || !rack.asksSomething(search) ? undefined : found.conflict;
    drawChips(byId("chips"), search, conflict?.fields ?? [], (fields) => this.edit(fields));
    // Beside a field if one of the two is on show in the panel, where a phone's keyboard would hide the chips.
    const field = unfolded && conflict?.fields.findLast((name) => byId("filters").querySelector(`#${name}`));
    const beside = conflict && field ? [{ field, code: "conflict", message: conflict.message }] : [];
    const isOfferedInstead = error?.field === "letters" && isForAPuzzle(search);
    showErrors(this.form, error && !isOfferedInstead ? [error] : beside);
    showMessage(byId("conflict"), field ? undefined : conflict?.message);
    showRetry(byId("words-notice"), error ?? found.partial, () => this.refresh());
    drawFetching(byId("words-download"), this.client, this.busy);
    drawOffers(byId("words-offer"), offersForRack(search));
  }

  /** Marks the fields that stay on show while the filters are folded away. */
  #markFieldsInUse() {
    const { search, touched } = this.state;
    for (const folding of this.form.querySelectorAll(".folds, .if-used")) {
      const name = (folding.querySelector("[name]") ?? folding).getAttribute("name") ?? "";
      const isSet = Reflect.get(search, name) !== Reflect.get(rack.DEFAULTS, name);
      const isInHand = touched.includes(name) || folding.contains(document.activeElement);
      folding.classList.toggle("in-use", isSet || isInHand);
    }
  }

  #drawResults() {
    const { search, note } = this.state;
    const { found, error, advice = [], search: answered } = this.#results;
    const values = this.client.valuesOf(answered.tiles);
    const isAsked = rack.asksSomething(search);
    const hasAnswer = isAsked && rack.asksSomething(answered) && !error;
    byId("words-view").classList.toggle("refused", Boolean(error));
    byId("words-view").classList.toggle("empty", !isAsked && !rack.chips(search).length);
    byId("words-welcome").hidden = isAsked || found.total > 0;
    byId("words-nothing").hidden = !hasAnswer || found.total > 0;
    byId("words-no-advice").hidden = advice.length > 0;
    drawAdvice(byId("advice"), isAsked ? advice : [], (change) => this.#takeAdvice(change));
    byId("exports").hidden = !found.total || Boolean(error);
    setText(byId("total"), hasAnswer ? note || counted(found.total, "word") : "");
    setText(byId("show-words"), hasAnswer && found.total ? `Show ${counted(found.total, "word")}` : "Close filters");
    setText(byId("hidden-count"), hasAnswer && found.hidden && !note ? `${found.hidden} hidden` : "");
    drawHidden(byId("words-shown"), 0, isAsked && search.offensive, this.chooseOffensive);
    drawHidden(byId("words-hidden"), hasAnswer ? found.hidden : 0, false, this.chooseOffensive);
    byId("names-note").hidden = !found.columns.some((column) => column.words.some((row) => row.text));
    this.#columns.inert = Boolean(error);
    this.#columns.classList.toggle("rackless", !found.rack);
    this.#columns.classList.toggle("hooked", answered.hooks);
    this.#columns.classList.toggle("named", !byId("names-note").hidden);
    if (found !== this.#drawn) {
      this.#drawn = found;
      drawTiles(this.#tiles, found.rack, values);
      this.#drawing = drawColumns(this.#columns, found.columns, values, found.rack ? Infinity : COLUMNS_A_FRAME);
      this.#drawMore(this.#drawing);
    }
    this.markBest(error ? undefined : this.#columns.querySelector(".lead"));
    this.#drawBusy();
    if (found.total) this.onResult();
  }

  /** Draws the next few columns, and the rest in later frames, unless newer rows have come. @param {Generator} drawing */
  #drawMore(drawing) {
    if (drawing !== this.#drawing) return;
    if (drawing.next().done) this.#drawing = undefined;
    else requestAnimationFrame(() => setTimeout(() => this.#drawMore(drawing)));
    this.#drawBusy();
  }

  #drawBusy() {
    byId("results").setAttribute("aria-busy", String(this.busy || Boolean(this.#drawing)));
  }

  /** @param {Partial<Search>} fields */
  edit(fields) {
    const isSame = JSON.stringify(rack.edited(this.state, fields).search) === JSON.stringify(this.state.search);
    this.change(rack.edited(this.state, fields));
    // Programs that drive the page wait on `aria-busy`, so every input event must turn that on and off.
    if (isSame) this.refresh();
  }

  /** Makes a suggested change, to this search alone. @param {Advice["change"]} change */
  #takeAdvice(change) {
    if (change.usage) this.shell.lendUsage(String(change.usage));
    else this.change(rack.advised(this.state, change));
  }

  #typeBlank() {
    const letters = inputById("letters");
    letters.setRangeText("?", letters.selectionStart ?? 0, letters.selectionEnd ?? 0, "end");
    focusInPlace(letters);
    this.edit({ letters: letters.value });
  }

  /** @param {HTMLElement} column */
  #showMore(column) {
    this.change(rack.moreAsked(this.state, Number(column.dataset.length), column.querySelectorAll("li").length));
  }

  /** Returns every word of the search on show, as text. @param {"text" | "csv"} format @returns {Promise<string>} */
  async #export(format) {
    // A channel for each press, so that a second does not cancel the first.
    const reply = await this.client.ask(`export ${Math.random()}`, {
      op: "export",
      format,
      ...this.#options(this.#results.search),
    });
    if (reply.error) throw new Error(reply.error.message);
    return reply.text;
  }

  async #copy() {
    const { search } = this.state;
    const done = `${counted(this.#results.found.total, "word")} copied`;
    const note = await copy(this.#export("text")).then(
      (isCopied) => (isCopied ? done : ""),
      () => "Could not copy. Narrow the search, and try again.",
    );
    if (search === this.state.search) this.change(rack.noted(this.state, note));
  }

  async #save() {
    try {
      saveAs("unjumble.csv", await this.#export("csv"), "text/csv");
    } catch {
      this.change(rack.noted(this.state, "Could not save. Narrow the search, and try again."));
    }
  }
}
