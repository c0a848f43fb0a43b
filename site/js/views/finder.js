// The Words view: a rack in, columns of words out.

import { byId, copy, counted, element, fill, inputById, retryNotice, showFaults } from "../dom.js";
import { restore, stateOf } from "../link.js";
import { drawColumns, drawRows, moveByArrow } from "./columns.js";
import { tiles } from "./tiles.js";

/**
 * @import { Client } from "../engine/client.js"
 * @import { Found } from "../engine/replies.js"
 * @import { Card } from "./card.js"
 */

// The first row is tiles. On a phone the rest are set two, three or four abreast.
const WIDE_ROWS = 20;
const NARROW_ROWS = 13;
const MORE_ROWS = 48;
const NARROW = matchMedia("(max-width: 40rem)");

export class Finder {
  form = /** @type {HTMLFormElement} */ (byId("finder-form"));
  #letters = inputById("letters");
  #results = byId("results");
  #columns = byId("columns");
  #total = byId("total");
  #client;
  /** The query whose rows are on show. */
  #shown = this.#query();
  #marksObscure = false;
  /** Called when there are words on show. */
  onResult = () => {};

  /** @param {Client} client @param {Card} card */
  constructor(client, card) {
    this.#client = client;
    const blank = byId("blank-key");
    // Or the field would lose the focus, and a phone its keyboard.
    blank.addEventListener("pointerdown", (event) => event.preventDefault());
    blank.addEventListener("click", () => {
      const { selectionStart: start, selectionEnd: end } = this.#letters;
      this.#letters.setRangeText("?", start ?? 0, end ?? 0, "end");
      this.#letters.focus();
      this.#letters.dispatchEvent(new Event("input", { bubbles: true }));
    });
    this.#columns.addEventListener("keydown", moveByArrow);
    this.#columns.addEventListener("click", (event) => {
      const pressed = /** @type {Element} */ (event.target).closest("button");
      if (pressed?.dataset.word) card.open(pressed.dataset.word, this.#shown);
      else if (pressed) this.#showMore(/** @type {HTMLElement} */ (pressed.closest(".column")));
    });
    byId("check-word").addEventListener("click", () => card.open("", { tiles: this.#query().tiles }));
    byId("copy").addEventListener("click", () => this.#copy());
    byId("save").addEventListener("click", () => this.#save());
  }

  get state() {
    return stateOf(this.form);
  }

  set state(state) {
    restore(this.form, state);
  }

  #query() {
    const [letters, regex, board, tiles, sort] = ["letters", "regex", "board", "tiles", "sort"].map(
      (id) => inputById(id).value,
    );
    const [exact, everyday] = ["exact", "everyday"].map((id) => inputById(id).checked);
    return { letters, regex, board, tiles, sort, exact, everyday };
  }

  get #values() {
    return this.#client.info?.tiles[this.#shown.tiles].values ?? {};
  }

  /** @param {string} channel @param {object} fields @returns {Promise<Found | undefined>} */
  #find(channel, fields) {
    return this.#client.ask(channel, { op: "find", mark_obscure: this.#marksObscure, ...fields });
  }

  async update() {
    const query = this.#query();
    const marked = this.#marksObscure;
    const asked = this.#find("find", { ...query, limit: NARROW.matches ? NARROW_ROWS : WIDE_ROWS });
    this.#results.ariaBusy = "true";
    const found = await asked;
    if (!found) return;
    showFaults(this.form, found.error ? [found.error] : []);
    fill(
      byId("finder-notice"),
      retryNotice(found.error, () => this.update()),
    );
    // A half-typed regex leaves the last rows in place, faded, so that the page does not jump.
    byId("found").inert = Boolean(found.error);
    if (!found.error) {
      this.#shown = query;
      this.#draw(found);
    }
    this.#results.ariaBusy = "false";
    if (found.total) this.onResult();
    if (marked !== this.#marksObscure) this.markObscure();
  }

  /** @param {Found} found */
  #draw({ total, columns, rack }) {
    const isAsked = Boolean(rack || this.#shown.regex || this.#shown.board.trim());
    byId("finder-welcome").hidden = isAsked;
    byId("finder-nothing").hidden = !isAsked || total > 0;
    byId("exports").hidden = !total;
    fill(byId("rack"), tiles(rack, this.#values));
    this.#total.textContent = isAsked ? counted(total, "word") : "";
    drawColumns(this.#columns, columns, this.#values);
  }

  /** From now on obscure words are quieter. The rows on show are marked where they stand. */
  async markObscure() {
    this.#marksObscure = true;
    const limit = Math.max(0, ...[...this.#columns.querySelectorAll("ol")].map((list) => list.childElementCount));
    const shown = this.#shown;
    const found = limit ? await this.#find("marks", { ...shown, limit }) : undefined;
    if (!found || found.error || shown !== this.#shown) return;
    const obscure = new Set(found.columns.flatMap(({ words }) => words.filter((w) => w.obscure).map((w) => w.word)));
    for (const row of this.#columns.querySelectorAll("[data-word]")) {
      row.classList.toggle("obscure", obscure.has(row.getAttribute("data-word") ?? ""));
    }
  }

  /** @param {HTMLElement} column */
  async #showMore(column) {
    const offset = column.querySelectorAll("li").length;
    const length = Number(column.dataset.length);
    // More each time, so that the end of a long column is a few presses away.
    const limit = MORE_ROWS * Math.ceil(offset / MORE_ROWS);
    const shown = this.#shown;
    const found = await this.#find(`more ${length}`, { ...shown, length, offset, limit });
    if (!found || shown !== this.#shown) return;
    fill(
      byId("finder-notice"),
      retryNotice(found.error, () => this.update()),
    );
    if (!found.columns?.length) return;
    drawRows(column, found.columns[0], offset, this.#values);
    column.querySelectorAll("button")[offset]?.focus({ preventScroll: true });
  }

  /** Every word of the search on show. @param {"text" | "csv"} format @returns {Promise<string>} */
  async #export(format) {
    const reply = await this.#client.ask("export", { op: "export", format, ...this.#shown });
    if (reply && !reply.error) return reply.text;
    throw new Error(reply?.error.message);
  }

  async #copy() {
    const text = this.#export("text");
    const fault = await copy(text);
    this.#total.textContent = fault ?? `${counted((await text).split("\n").length - 1, "word")} copied`;
  }

  async #save() {
    try {
      // Excel reads a CSV as UTF-8 only if it has a byte-order mark.
      const href = URL.createObjectURL(new Blob(["\ufeff", await this.#export("csv")], { type: "text/csv" }));
      element("a", { href, download: "unjumble.csv" }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch {
      this.#total.textContent = "Could not save.";
    }
  }
}
