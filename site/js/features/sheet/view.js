// The sheet, which shows a search's words from A to Z between their hooks, to be read or printed. It is loaded when it is
// first opened.

import { byId, element, fill, setAttribute, setText, writeForm } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { gameAndUsage } from "../../ui/game-controls.js";
import { drawHidden } from "../../ui/hidden-words.js";
import { showMessage, showRetry } from "../../ui/messages.js";
import { counted, formatted } from "../../ui/numbers.js";
import { drawOffers } from "../../ui/offer-link.js";
import { View } from "../../ui/view.js";
import * as rack from "../rack/state.js";
import { hookedWord, onWordPressed } from "../study/hooked-word.js";
import * as model from "./state.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { ReplyError } from "../../engine/replies.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { SheetState } from "./state.js"
 * @typedef {{word: string, front_hooks: string, back_hooks: string}} Row
 * @typedef {{letter: string, rows: Row[]}} Group
 * @typedef {{total?: number, groups?: Group[], unused?: string[], hidden?: number, blanks?: number, error?: ReplyError}} Reply
 *   the solver's, with how many blanks the rack has
 */

/** The share of the rows whose hooks get room for one line. The rest wrap, or a few would widen every column. */
const SHARE_UNWRAPPED = 0.95;
/** A list of up to this many hooks never wraps. */
const NEVER_WRAPPED = 3;

/** Returns how many letters' room a share of some texts need. @param {string[]} texts @param {number} share */
function lengthHolding(texts, share) {
  const lengths = texts.map(({ length }) => length).sort((one, other) => one - other);
  const longest = lengths.at(-1) ?? 0;
  return Math.max(lengths[Math.ceil(lengths.length * share) - 1] ?? 0, Math.min(longest, NEVER_WRAPPED));
}

/** Returns one group: its letter, and its rows. @param {Group} group */
function groupOf({ letter, rows }) {
  const heading = element("h3", { title: letter ? undefined : "With no blank" }, letter || "–");
  const list = element("ul", {}, ...rows.map((row) => element("li", {}, hookedWord(row))));
  return element("div", { "data-group": letter }, heading, list);
}

/** Fills the sheet, and gives its hooks and its words widths that line them up. @param {Group[]} groups */
function drawGroups(groups) {
  const sheet = byId("sheet");
  const rows = groups.flatMap((group) => group.rows);
  /** @param {keyof Row} part @param {number} share */
  const lengthOf = (part, share) =>
    lengthHolding(
      rows.map((row) => row[part]),
      share,
    );
  const front = lengthOf("front_hooks", SHARE_UNWRAPPED);
  const back = lengthOf("back_hooks", SHARE_UNWRAPPED);
  sheet.style.setProperty("--word-length", String(lengthOf("word", 1)));
  sheet.style.setProperty("--hooks-length", String(front + back));
  // The two sides share any room that a column has to spare.
  sheet.style.setProperty("--front", `minmax(0, ${front}fr)`);
  sheet.style.setProperty("--back", `minmax(0, ${back}fr)`);
  fill(sheet, ...groups.map(groupOf));
}

/** Returns the offer of a rack's sheet with a blank added, as a stem. @param {SheetState} state */
function stemOffer(state) {
  const search = { ...state.search, letters: `${state.search.letters.trim()}?`, exact: true };
  return {
    label: "Add a blank, to learn it as a stem",
    link: `#view=sheet&${model.toLink({ ...state, search, byBlank: true })}`,
  };
}

/** The Sheet view. @extends {View<SheetState, Reply>} */
export default class Sheet extends View {
  noun = "sheet";
  /** The groups that are in the page. @type {Group[] | undefined} */
  #drawn;

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "sheet", model);
    this.client.prefetchSolver("study");
    byId("print-sheet").addEventListener(
      "click",
      onFirstTap(() => print()),
    );
    byId("quiz-sheet").addEventListener("click", () =>
      shell.goTo("quiz", String(rack.searchToLink(this.state.search))),
    );
    byId("sheet-more").addEventListener("click", () => this.change(model.moreAsked(this.state)));
    onWordPressed(byId("sheet"), (word) => shell.openCard(word, this.state.search));
  }

  /** Returns false, as grouping is only looking. So a friend's link stays a link. */
  isEditedSince() {
    return false;
  }

  /** Returns the state, and the words that its game allows. @param {SheetState} state */
  question(state) {
    return [state, this.shell.allowed(state.search.tiles)];
  }

  /** Returns the sheet. It is grouped by the blank only if there is just one. @param {SheetState} state @param {Ask} ask @returns {Promise<Reply | undefined>} */
  async answer({ search, byBlank, limit }, ask) {
    if (!rack.asksSomething(search)) return {};
    const options = { ...rack.options(search), ...this.shell.allowed(search.tiles) };
    // A blank can be typed in several ways, and this gives the rack as the solver reads it.
    const found = await ask({ op: "find", ...options, sort: "alpha", hooks: false, limit: 0 });
    if (!found || found.error) return found && { error: found.error };
    const blanks = found.rack.split("?").length - 1;
    const sheet = await ask({ op: "sheet", ...options, by_blank: byBlank && blanks === 1, limit });
    return sheet && { ...sheet, blanks };
  }

  /** Makes the page show the state and the latest reply. */
  draw() {
    const { search, byBlank } = this.state;
    const isAsked = rack.asksSomething(search);
    const title = rack.describeSearch(search);
    const isSameSearch = this.answered && rack.describeSearch(this.answered.asked.search) === title;
    const { total, groups, unused = [], hidden, blanks, error } = (isSameSearch && this.answered?.reply) || {};
    const shown = groups?.reduce((count, { rows }) => count + rows.length, 0) ?? 0;
    byId("sheet-top").hidden = !isAsked;
    byId("sheet-welcome").hidden = isAsked;
    byId("by-blank").hidden = blanks !== 1;
    byId("every-tile").hidden = !search.letters.trim();
    drawOffers(byId("sheet-offer"), blanks === 0 && search.letters.trim() ? [stemOffer(this.state)] : []);
    writeForm(this.form, { byBlank, exact: search.exact });
    setText(byId("sheet-title"), title);
    const count =
      total === undefined ? "" : `${shown < total ? `${formatted(shown)} of ` : ""}${counted(total, "word")}`;
    const game = gameAndUsage(this.client, search.tiles, this.shell.allowed(search.tiles).usage);
    setText(byId("sheet-total"), [count || (this.busy && "Loading…"), game].filter(Boolean).join(" · "));
    showMessage(byId("sheet-message"), error?.field === "data" ? "" : error?.message);
    showRetry(byId("sheet-notice"), error, () => this.refresh());
    if (groups !== this.#drawn) drawGroups(groups ?? []);
    this.#drawn = groups;
    byId("sheet-more").hidden = shown >= (total ?? 0);
    const letters = unused.join(" ").toLocaleUpperCase(this.client.info?.language ?? "en");
    setText(byId("sheet-unused"), letters && `No word with ${letters}.`);
    drawHidden(byId("sheet-hidden"), hidden, false, this.chooseOffensive);
    setAttribute(byId("sheet"), "aria-busy", String(this.busy));
    this.markBest(byId("sheet").querySelector("button"));
  }
}
