// The dialog that shows a word's card: whether the list has it, and its score, hooks, anagrams and definitions. A hook
// is a letter that makes another word when put before or after this one.

import { button, byId, element, inputById, redraw, setText, setValue } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { focusInPlace } from "../../ui/focus.js";
import { drawHidden } from "../../ui/hidden-words.js";
import { AMERICAN, isOn, PREFERENCES } from "../../ui/link-fields.js";
import { showMessage, showRetry } from "../../ui/messages.js";
import { inWords } from "../../ui/numbers.js";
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
 * @typedef {object} CardReplies
 * @property {Reply} [card] without the definitions
 * @property {Reply} [defined] with the definitions, which may have to be fetched
 * @property {boolean} [mayBeName] whether the verdict must wait for them
 */

/**
 * Returns one line of the card's facts, which says "none" if it has no details.
 * @param {string} term @param {Child[]} details
 */
function fact(term, ...details) {
  const none = element("span", { class: "quiet" }, "none");
  return element("div", {}, element("dt", {}, term), element("dd", {}, ...(details.length ? details : [none])));
}

/**
 * Returns the sum that gives a word's score.
 * @param {Reply} card @param {number} rackSize how many tiles earn the bonus
 */
function arithmetic({ points, score, bonus }, rackSize) {
  const sum = element("span", {}, `${points.join(" + ")} = `, element("b", {}, String(score)));
  if (bonus) sum.append(`, plus ${bonus} for ${inWords(rackSize)} tiles = `, element("b", {}, String(score + bonus)));
  return sum;
}

/**
 * Returns whether a word is allowed, and if not why. Only the definitions tell a name from a word that the list lacks.
 * @param {Reply | undefined} card
 * @param {Reply | undefined} defined
 * @param {boolean} isRefused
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

/**
 * Returns who allows a word. The North American words are from an old list, so one that they lack may yet be allowed.
 * @param {string[]} usages
 */
const usageOf = (usages) =>
  usages.includes(AMERICAN) ? "North American too" : "International; a North American game may refuse it";

/**
 * Returns a word's definitions, or a line that says why there are none. After an error it returns undefined.
 * @param {Reply | undefined} defined @param {string} [whyOff] why there are no built-in meanings
 */
function meanings(defined, whyOff = "") {
  if (!defined) return element("p", { class: "quiet" }, "Looking it up…");
  if (defined.error) return undefined;
  if (!defined.meanings.length)
    return element("p", { class: "quiet" }, `No definition is available for this word. ${whyOff}`.trim());
  const items = defined.meanings.map(({ base, part, text, name, model_written: isModelWritten }) => {
    const source = base === defined.word ? part || "from this list" : `${part}, ${name ? "as" : "from"} ${base}`;
    const label = isModelWritten && element("small", { title: "Written by a language model" }, "model-written");
    return element("li", {}, element("i", {}, source), " ", text, label && " ", label);
  });
  return element("ul", {}, ...items);
}

/** @extends {Panel<CardState, CardReplies>} */
export default class Card extends Panel {
  element = /** @type {HTMLDialogElement} */ (byId("card"));
  #input = inputById("card-word");
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell.client, "card", opened("", { tiles: PREFERENCES.tiles }));
    this.#shell = shell;
    this.#input.addEventListener("input", () => this.update(typed(this.state, this.#input.value)));
    const toggleRefusal = onFirstTap(() => {
      const card = this.answered?.reply.card;
      if (card) shell.refuse(this.state.tiles, card.word, card.valid);
    });
    byId("card-refuse").addEventListener("click", toggleRefusal);
  }

  /** Shows the dialog, with a word's card. @param {CardState} state */
  open(state) {
    if (!this.element.open) this.element.showModal();
    // Through `opened`, as this may be a whole search, or an earlier release's state in the history.
    this.show(this.#withPreferences(opened(state.word, state)));
    // A phone's keyboard would cover the card of a word that is already chosen.
    (state.word ? byId("card-title") : this.#input).focus();
  }

  /** Brings the card into line with preferences that have changed. */
  applyPreferences() {
    this.update(this.#withPreferences(this.state));
  }

  /** @param {CardState} state */
  #withPreferences(state) {
    return { ...state, offensive: isOn(this.#shell.settings().offensive) };
  }

  /** Closes the dialog and empties it, so that the next card never opens on this word. */
  close() {
    this.element.close();
    this.hide();
    this.answered = undefined;
    showMessage(byId("card-trouble"));
    this.refresh();
  }

  /** Returns what the history keeps, to open this card again. */
  saved() {
    return this.state;
  }

  /** @param {CardState} state */
  question(state) {
    return { op: "word", ...state, ...this.#shell.allowed(state.tiles) };
  }

  /**
   * Asks for the card and shows it early, and then returns it with its definitions.
   * @param {CardState} state
   * @param {Ask} ask
   * @param {(replies: CardReplies) => void} showEarly
   * @returns {Promise<CardReplies | undefined>}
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
    this.#drawVerdict(card, defined, mayBeName);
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

  /**
   * Draws whether the word is allowed, and the button that refuses it or allows it again.
   * @param {Reply | undefined} card @param {Reply | undefined} defined @param {boolean | undefined} mayBeName
   */
  #drawVerdict(card, defined, mayBeName) {
    const verdict = byId("card-verdict");
    const isRefused = Boolean(card && !card.valid && this.question(this.state).refused.includes(card.word));
    const [className, sentence] = verdictOn(mayBeName ? undefined : card, defined, isRefused);
    verdict.className = className;
    setText(verdict, sentence);
    byId("card-refuse").hidden = !(card?.valid || isRefused);
    // The card covers the menu that says which game this is for.
    const game = this.client.game(this.state.tiles)?.label ?? "";
    setText(byId("card-refuse"), isRefused ? `Allow it again in ${game}` : `My game refused this (${game})`);
  }

  /** Returns what the card shows until a word is typed. */
  #invitation() {
    const example = this.#wordButton("Try “quixotic”", "quixotic");
    return element("p", { class: "quiet" }, "Type any word to see if it is in the list. ", example);
  }

  /** Returns a button that opens another word's card. @param {string} label @param {string} word */
  #wordButton(label, word) {
    return button(label, () => this.open(followed(this.state, word)), { class: "chip", translate: "no", title: word });
  }

  /** Returns the word as tiles, and the list of its facts. @param {Reply} card */
  #facts(card) {
    const { word, leave } = card;
    const values = this.client.valuesOf(this.state.tiles);
    const tileSet = this.client.info?.tiles[this.client.gameNamed(this.state.tiles)];
    const rackSize = tileSet?.rack_size ?? 0;
    const facts = element(
      "dl",
      {},
      fact("Score", arithmetic(card, rackSize)),
      leave !== null && fact("Tiles left", ...(leave ? [tileRow(leave, values)] : [])),
      card.usages?.length ? fact("Usage", usageOf(card.usages)) : undefined,
      fact("Front hooks", ...facesIn(card.front_hooks).map((hook) => this.#wordButton(hook, hook + word))),
      fact("Back hooks", ...facesIn(card.back_hooks).map((hook) => this.#wordButton(hook, word + hook))),
      fact("Anagrams", ...card.anagrams.map((other) => this.#wordButton(other, other))),
    );
    const tiles = tileRow(word, values, card);
    tiles.style.setProperty("--count", String(tiles.children.length));
    return [tiles, facts];
  }
}
