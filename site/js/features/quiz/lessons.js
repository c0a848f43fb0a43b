// The words of a card that has been settled, each with its hooks and its first meaning.

import { byId, element, redrawEach, setAttribute } from "../../ui/dom.js";
import { Panel } from "../../ui/panel.js";
import { hookedWord } from "../study/hooked-word.js";

/**
 * @import { Ask, Client } from "../../engine/client.js"
 * @import { Card } from "../../engine/replies.js"
 * @typedef {{word: string, label: string}} Shown a word, and what is said beside it, such as "missed"
 * @typedef {{shown: Shown[], options: object}} LessonsState `options` are the solver's, for the visitor's game
 * @typedef {Record<string, {card?: Card, defined?: Card}>} Cards by word, its card without meanings and then with them
 */

/** Returns what is said under a word. @param {Cards[string]} replies */
function explanation({ card, defined }) {
  if (card && !card.valid) return card.usages?.length ? "It is not among your game’s words, though some allow it." : "";
  if (defined?.error) return "Its meaning could not be fetched.";
  return defined ? (defined.definitions[0] ?? "") : "…";
}

/** Returns a word's row. @param {Shown & Cards[string]} lesson */
function lessonRow({ word, label, card, defined }) {
  // A phony's hooks would make it look like a word to learn.
  const head = hookedWord(card?.valid ? card : { word });
  const line = element("div", {}, head, element("small", {}, label));
  return element("li", { "data-label": label }, line, element("p", {}, explanation({ card, defined })));
}

/** The list under a settled card. @extends {Panel<LessonsState, Cards>} */
export class Lessons extends Panel {
  /** @param {Client} client */
  constructor(client) {
    super(client, "lessons", { shown: [], options: {} });
  }

  /** Returns the words and the game, without the labels. @param {LessonsState} state */
  question({ shown, options }) {
    return [shown.map(({ word }) => word), options];
  }

  /**
   * Returns each word's card. The hooks are shown first, as each meaning may have to be fetched.
   * @param {LessonsState} state @param {Ask} ask @param {(cards: Cards) => void} showEarly
   */
  async answer({ shown, options }, ask, showEarly) {
    /** @type {Cards} */
    const cards = {};
    for (const { word } of shown) {
      const card = await ask({ op: "word", word, ...options, define: false });
      if (!card) return undefined;
      cards[word] = card.error ? { defined: card } : { card };
    }
    for (const { word } of shown.filter(({ word }) => cards[word].card?.valid)) {
      showEarly(cards);
      cards[word].defined = await ask({ op: "word", word, ...options });
      if (!cards[word].defined) return undefined;
    }
    return cards;
  }

  /** Makes the list show the words, with all that is known of them so far. */
  draw() {
    const cards = (this.isAnswered && this.answered?.reply) || {};
    const lessons = this.state.shown.map((shown) => ({ ...shown, ...cards[shown.word] }));
    setAttribute(byId("lessons"), "aria-busy", String(this.busy));
    redrawEach(byId("lessons"), lessons, lessonRow);
  }
}
