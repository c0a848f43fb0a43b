// A word's card: validity, score, hooks, anagrams and definitions.

import { button, byId, element, inputById, redraw, setText, setValue } from "../../ui/dom.js";
import { focusInPlace } from "../../ui/focus.js";
import { drawHidden } from "../../ui/hidden-words.js";
import { AMERICAN, isOn, PREFERENCES } from "../../ui/link-fields.js";
import { showMessage, showRetry } from "../../ui/messages.js";
import { Panel } from "../../ui/panel.js";
import { facesIn } from "../../ui/tile-text.js";
import { tileRow } from "../../ui/tiles.js";
import { followed, opened, typed } from "./state.js";

/**
 * @import { Child } from "../../ui/dom.js"
 * @import { Card as Reply } from "../../engine/replies.js"
 * @import { CardState } from "./state.js"
 * @import { Ask } from "../../engine/client.js"
 * @import { Shell } from "../../ui/view.js"
 * @typedef {{card?: Reply, defined?: Reply, mayBeName?: boolean}} Replies `defined` has the definitions, which may have
 *   to be fetched
 */

/** @param {string} term @param {Child[]} details */
function fact(term, ...details) {
  const none = element("span", { class: "quiet" }, "none");
  return element("div", {}, element("dt", {}, term), element("dd", {}, ...(details.length ? details : [none])));
}

/** @param {Reply} card */
function arithmetic({ points, score, bonus }) {
  const sum = element("span", {}, `${points.join(" + ")} = `, element("b", {}, String(score)));
  if (bonus) sum.append(`, plus ${bonus} for seven tiles = `, element("b", {}, String(score + bonus)));
  return sum;
}

/**
 * Only the definitions tell a name from a word that the list lacks.
 * @param {Reply | undefined} card @param {Reply | undefined} defined @param {boolean} isRefused
 * @returns {[string, string]} a class and a sentence
 */
function verdictOn(card, defined, isRefused) {
  if (!card) return ["", ""];
  if (card.valid) return ["valid", `${card.text ?? card.word} is in this list`];
  if (isRefused) return ["invalid", `${card.word} is left out, as your game refused it`];
  if (card.usages?.length) return ["invalid", `${card.word} is not among the North American words`];
  if (defined?.name) return ["", `${defined.name} is a name or phrase, not a game word`];
  return ["invalid", `${card.word} is not in this list`];
}

/** The North American words are from an old list, so one that they lack may yet be allowed. @param {string[]} usages */
const usageOf = (usages) =>
  usages.includes(AMERICAN) ? "North American too" : "International; a North American game may refuse it";

/** @param {Reply | undefined} defined @param {string} [why] there are no built-in meanings */
function meanings(defined, why = "") {
  if (!defined) return element("p", { class: "quiet" }, "Looking it up…");
  if (defined.error) return undefined;
  if (!defined.meanings.length)
    return element("p", { class: "quiet" }, `No definition is available for this word. ${why}`.trim());
  const items = defined.meanings.map(({ base, part, text, name, model_written: isModelWritten }) => {
    const source = base === defined.word ? part || "from this list" : `${part}, ${name ? "as" : "from"} ${base}`;
    const label = isModelWritten && element("small", { title: "Written by a language model" }, "model-written");
    return element("li", {}, element("i", {}, source), " ", text, label && " ", label);
  });
  return element("ul", {}, ...items);
}

/** @extends {Panel<CardState, Replies>} */
export default class Card extends Panel {
  element = /** @type {HTMLDialogElement} */ (byId("card"));
  #input = inputById("card-word");
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell.client, "card", opened("", { tiles: PREFERENCES.tiles }));
    this.#shell = shell;
    this.#input.addEventListener("input", () => this.update(typed(this.state, this.#input.value)));
    byId("card-refuse").addEventListener("click", ({ detail: taps }) => {
      const card = this.answered?.reply.card;
      // The second tap of a hurried two would undo the first.
      if (card && taps !== 2) shell.refuse(this.state.tiles, card.word, card.valid);
    });
  }

  /** @param {CardState} state */
  open(state) {
    if (!this.element.open) this.element.showModal();
    // Through `opened`, as this may be a whole search, or an earlier release's state in the history.
    this.show(this.#preferred(opened(state.word, state)));
    // A phone's keyboard would cover the card of a word that is already chosen.
    (state.word ? byId("card-title") : this.#input).focus();
  }

  applyPreferences() {
    this.update(this.#preferred(this.state));
  }

  /** @param {CardState} state */
  #preferred(state) {
    return { ...state, offensive: isOn(this.#shell.settings().offensive) };
  }

  /** Emptied, so that the next card never opens on this word. */
  close() {
    this.element.close();
    this.hide();
    this.answered = undefined;
    showMessage(byId("card-trouble"));
    this.refresh();
  }

  saved() {
    return this.state;
  }

  /** @param {CardState} state */
  question(state) {
    return { op: "word", ...state, ...this.#shell.allowed(state.tiles) };
  }

  /**
   * @param {CardState} state
   * @param {Ask} ask
   * @param {(replies: Replies) => void} showEarly
   * @returns {Promise<Replies | undefined>}
   */
  async answer(state, ask, showEarly) {
    if (!state.word.trim()) return {};
    const question = this.question(state);
    let card = await ask({ ...question, define: false, usages: this.client.hasUsages });
    // The usages take a download, which the verdict can do without.
    if (card?.error?.field === "data") card = await ask({ ...question, define: false });
    if (!card || card.error) return card && { card };
    // A verdict waits for the definitions if they may show it to be a name, so that it does not flash red first.
    const mayBeName = !card.valid && (state.names || /\S[\s-]+\S/.test(state.word));
    showEarly({ card, mayBeName });
    const defined = await ask(question);
    return defined && { card, defined };
  }

  draw() {
    const { card: reply, defined, mayBeName } = this.answered?.reply ?? {};
    const card = reply?.error ? undefined : reply;
    const isEmpty = !this.state.word.trim();
    const isLoading = this.busy && !reply;
    setValue(this.#input, this.state.word);
    showMessage(byId("card-message"), reply?.error?.message, this.#input);
    const verdict = byId("card-verdict");
    const isRefused = Boolean(card && !card.valid && this.question(this.state).refused.includes(card.word));
    const [kind, sentence] = verdictOn(mayBeName ? undefined : card, defined, isRefused);
    verdict.className = kind;
    setText(verdict, sentence);
    byId("card-refuse").hidden = !(card?.valid || isRefused);
    // The card covers the menu that says which game this is for.
    const game = this.client.game(this.state.tiles)?.label;
    setText(byId("card-refuse"), isRefused ? `Allow it again in ${game}` : `My game refused this (${game})`);
    redraw(byId("card-body"), [card, isEmpty, isLoading], () => {
      if (card) return this.#facts(card);
      return [isEmpty ? this.#invitation() : isLoading && element("p", { class: "quiet" }, "Loading…")];
    });
    redraw(byId("card-meanings"), [card, defined], () => [card && meanings(defined, this.client.info?.off?.meaning)]);
    drawHidden(byId("card-hidden"), card?.hidden, false, (offensive) => {
      this.#shell.prefer("offensive", offensive);
      focusInPlace(byId("card-title"));
    });
    showRetry(byId("card-notice"), defined?.error ?? defined?.partial, () => this.refresh());
  }

  #invitation() {
    const example = this.#link("Try “quixotic”", "quixotic");
    return element("p", { class: "quiet" }, "Type any word to see if it is in the list. ", example);
  }

  /** @param {string} label @param {string} word */
  #link(label, word) {
    return button(label, () => this.open(followed(this.state, word)), { class: "chip", translate: "no", title: word });
  }

  /** @param {Reply} card */
  #facts(card) {
    const { word, leave } = card;
    const values = this.client.valuesOf(this.state.tiles);
    const facts = element(
      "dl",
      {},
      fact("Score", arithmetic(card)),
      leave !== null && fact("Tiles left", ...(leave ? [tileRow(leave, values)] : [])),
      card.usages?.length ? fact("Usage", usageOf(card.usages)) : undefined,
      fact("Front hooks", ...facesIn(card.front_hooks).map((hook) => this.#link(hook, hook + word))),
      fact("Back hooks", ...facesIn(card.back_hooks).map((hook) => this.#link(hook, word + hook))),
      fact("Anagrams", ...card.anagrams.map((other) => this.#link(other, other))),
    );
    const tiles = tileRow(word, values, card);
    tiles.style.setProperty("--count", String(tiles.children.length));
    return [tiles, facts];
  }
}
