// The dialog that shows a word's card: whether the list has it and what it means, and then its score, hooks and
// anagrams. A hook is a letter that makes another word when put before or after this one.

import { RULINGS } from "../../storage/ruled-words.js";
import { button, byId, element, inputById, redraw, setText, setValue } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { focusInPlace } from "../../ui/focus.js";
import { SAYINGS } from "../../ui/game-controls.js";
import { drawHidden } from "../../ui/hidden-words.js";
import { isOn, PREFERENCES } from "../../ui/link-fields.js";
import { showMessage, showNotice, showRetry } from "../../ui/messages.js";
import { counted, inWords } from "../../ui/numbers.js";
import { Panel } from "../../ui/panel.js";
import { facesIn } from "../../ui/tile-text.js";
import { tileRow } from "../../ui/tiles.js";
import { followed, opened, typed } from "./state.js";

/**
 * @import { Child } from "../../ui/dom.js"
 * @import { Card as Reply, Info } from "../../engine/replies.js"
 * @import { CardState } from "./state.js"
 * @import { Ask } from "../../engine/client.js"
 * @import { Ruling } from "../../storage/ruled-words.js"
 * @import { Shell } from "../../ui/view.js"
 * @typedef {object} CardReplies
 * @property {Reply} [card] without the definitions
 * @property {Reply} [defined] with the definitions, which may have to be fetched
 * @property {boolean} [mayBeName] whether the verdict must wait for them
 */

/** How many meanings are shown until the rest are unfolded. */
const MEANINGS_IN_SIGHT = 3;
const IS_PHRASE = /\S[\s-]+\S/;

/**
 * Returns one line of the card's facts, or false if it has no details.
 * @param {string} term @param {Child[]} details
 */
function fact(term, ...details) {
  return details.length > 0 && element("div", {}, element("dt", {}, term), element("dd", {}, ...details));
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
 * @param {Ruling | undefined} ruling the game's own, if it has given one
 * @returns {[string, string]} a class and a sentence
 */
function verdictOn(card, defined, ruling) {
  if (!card) return ["", ""];
  if (ruling === "refused") return ["invalid", `${card.word} is left out, as your game refused it`];
  if (ruling === "accepted") return ["valid", `${card.word} counts, as your game allows it`];
  if (card.valid) return ["valid", `${card.text ?? card.word} is in this list`];
  if (card.usages?.length) return ["invalid", `${card.word} is not among the North American words`];
  if (defined?.name) return ["", `${defined.name} is a name or phrase, not a game word`];
  return ["invalid", `${card.word} is not in this list`];
}

/**
 * Returns the line that says that a word has no meaning here, with a link to its page in Wiktionary.
 * @param {Reply} card @param {Info | undefined} info
 */
function noMeaning({ word, text, name }, info) {
  // The English Wiktionary defines the words of every language, under a heading for each. Its search, unlike a page's
  // own address, also finds a word whose capital or accents the list has folded away.
  const search = new URLSearchParams({ search: text ?? name ?? word });
  const href = `https://en.wiktionary.org/w/index.php?${search}`;
  const link = element("a", { href, target: "_blank", rel: "noopener noreferrer" }, "Look it up in Wiktionary");
  return element(
    "p",
    { class: "quiet" },
    `No definition is available for this word. ${info?.off?.meaning ?? ""} `,
    link,
  );
}

/**
 * Returns a word's definitions, or a line that says why there are none. After an error it returns undefined.
 * @param {Reply | undefined} defined @param {Info | undefined} info
 */
function meanings(defined, info) {
  if (!defined) return element("p", { class: "quiet" }, "Looking it up…");
  if (defined.error) return undefined;
  if (!defined.meanings.length) return noMeaning(defined, info);
  const items = defined.meanings.map(({ base, part, text, name, built, model_written: isModelWritten }) => {
    const origin = built ?? (base === defined.word ? "" : `${name ? "as" : "from"} ${base}`);
    const source = [part || "from this list", origin].filter(Boolean).join(", ");
    const label = isModelWritten && element("small", { title: "Written by a language model" }, "model-written");
    return element("li", {}, element("i", {}, source), " ", text, label && " ", label);
  });
  const list = element("ul", {}, ...items.slice(0, MEANINGS_IN_SIGHT));
  const rest = items.slice(MEANINGS_IN_SIGHT);
  if (!rest.length) return list;
  const more = element(
    "details",
    {},
    element("summary", {}, counted(rest.length, "more meaning")),
    element("ul", {}, ...rest),
  );
  return element("div", {}, list, more);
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
    const rule = onFirstTap(() => {
      const card = this.answered?.reply.card;
      if (card && this.isAnswered) shell.rule(this.state.tiles, [card.word], this.#rulingOffered(card));
    });
    byId("card-rule").addEventListener("click", rule);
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
    showNotice(byId("card-trouble"));
    this.refresh();
  }

  /** Returns what the history keeps, to open this card again. */
  saved() {
    return this.state;
  }

  /** @param {CardState} state */
  question(state) {
    const allowed = this.#shell.allowed(state.tiles);
    return { op: "word", ...state, ...allowed, usage: state.usage || allowed.usage };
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
    const mayBeName = !card.valid && (state.names || IS_PHRASE.test(state.word));
    showEarly({ card, mayBeName });
    const defined = await ask(question);
    // Without the definitions, that cannot be told at all.
    return defined && { card, defined, mayBeName: mayBeName && Boolean(defined.error) };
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
    redraw(byId("card-meanings"), [card, defined], () => [card && meanings(defined, this.client.info)]);
    drawHidden(byId("card-hidden"), card?.hidden, false, (offensive) => {
      this.#shell.prefer("offensive", offensive);
      focusInPlace(byId("card-title"));
    });
    showRetry(byId("card-notice"), defined?.error ?? defined?.partial, () => this.refresh());
  }

  /** Returns the ruling that the visitor's game has given on a word, if any. @param {Reply} card */
  #rulingOn({ word }) {
    const allowed = this.#shell.allowed(this.state.tiles);
    return RULINGS.find((ruling) => allowed[ruling].includes(word));
  }

  /** Returns the ruling that the button would note, or nothing if it would take one back. @param {Reply} card @returns {Ruling | undefined} */
  #rulingOffered(card) {
    if (this.#rulingOn(card)) return undefined;
    return card.valid ? "refused" : "accepted";
  }

  /**
   * Draws whether the word is allowed, and the button that tells of the game's own ruling or takes that back.
   * @param {Reply | undefined} card @param {Reply | undefined} defined @param {boolean | undefined} mayBeName
   */
  #drawVerdict(card, defined, mayBeName) {
    const verdict = byId("card-verdict");
    const [className, sentence] = verdictOn(mayBeName ? undefined : card, defined, card && this.#rulingOn(card));
    verdict.className = className;
    setText(verdict, sentence);
    const offered = card && this.#rulingOffered(card);
    const isNoGameWord = offered === "accepted" && (this.state.names || IS_PHRASE.test(this.state.word));
    byId("card-ruling").hidden = !card || isNoGameWord;
    setText(byId("card-rule"), offered ? `${SAYINGS[offered]} this` : "Take that back");
    // The card covers the menu that says which game this is for.
    setText(byId("card-game"), this.client.game(this.state.tiles)?.label ?? "");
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
      leave && fact("Tiles left", tileRow(leave, values)),
      card.valid && card.usages?.length === 1 && fact("Usage", "International; a North American game may refuse it"),
      fact("Front hooks", ...facesIn(card.front_hooks).map((hook) => this.#wordButton(hook, hook + word))),
      fact("Back hooks", ...facesIn(card.back_hooks).map((hook) => this.#wordButton(hook, word + hook))),
      fact("Anagrams", ...card.anagrams.map((other) => this.#wordButton(other, other))),
    );
    const tiles = tileRow(word, values, card);
    tiles.style.setProperty("--count", String(tiles.children.length));
    return [tiles, facts];
  }
}
