// Chooses the cards of a quiz's next round: those of its deck that are due, and then new ones in the deck's order.

import { tilesIn } from "../../ui/tile-text.js";
import { countCards, dueAmong, languageOfCards, readCards, today } from "../study/cards.js";
import {
  askAboutDeck,
  DUE,
  deckRequest,
  deckToLink,
  quizzedSearches,
  setQuizzedSearches,
  sortOutDue,
} from "../study/decks.js";
import { ROUND_SIZE, roundOf } from "./state.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { ReplyError } from "../../engine/replies.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { Deck, Question } from "../study/decks.js"
 * @import { Round } from "./state.js"
 * @typedef {object} Deal what came of dealing
 * @property {Round} [dealt] if any card is due or new
 * @property {string[]} [waiting] otherwise, the deck's cards that have been answered and are not yet due
 * @property {boolean} [isAtLimit] whether it has new cards too, for which there is no room
 * @property {ReplyError} [error]
 */

/** The last deck that the solver listed, as a large one takes a second. @type {{key: string, letters: string[]} | undefined} */
let lastListed;

/** Returns a new list of some items in a random order. @template Item @param {Item[]} items */
export function shuffled(items) {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((one, other) => one.key - other.key).map(({ item }) => item);
}

/**
 * Returns a round of the first of some cards. Short ones need no typing, so they go first, and a phone's keyboard comes
 * up only once.
 * @param {string} language @param {string[]} cards
 */
export function roundFrom(language, cards) {
  const byLength = cards.slice(0, ROUND_SIZE).sort((one, other) => tilesIn(one).length - tilesIn(other).length);
  return roundOf(language, byLength);
}

/**
 * Returns the letters of all a deck's questions, or an error, or nothing if a newer request has replaced this one.
 * @param {Shell} shell @param {Deck} deck @param {Ask} ask
 * @returns {Promise<{letters: string[], error?: ReplyError} | undefined>}
 */
async function listDeck(shell, deck, ask) {
  const key = JSON.stringify([shell.client.listId, deckRequest(shell, deck)]);
  if (lastListed?.key === key) return lastListed;
  const reply = await askAboutDeck(shell, deck, ask, { answers: false });
  if (!reply || reply.error) return reply && { letters: [], error: reply.error };
  lastListed = { key, letters: reply.questions.map((/** @type {Question} */ { letters }) => letters) };
  return lastListed;
}

/** Returns the next round of the cards that are due, whatever their deck. @param {Shell} shell @param {Ask} ask @returns {Promise<Deal | undefined>} */
async function dealDue(shell, ask) {
  const language = languageOfCards(shell.client);
  const sorted = await sortOutDue(shell, dueAmong(readCards(language), today()), ask, ROUND_SIZE);
  if (!sorted?.askable.length) return sorted && { error: sorted.error };
  return { dealt: roundFrom(language, sorted.askable) };
}

/**
 * Returns a deck's next round, or why it has none, or nothing if a newer request has replaced this one.
 * @param {Shell} shell @param {Deck} deck @param {Ask} ask
 * @returns {Promise<Deal | undefined>}
 */
export async function deal(shell, deck, ask) {
  if (deck.name === DUE) return dealDue(shell, ask);
  const listed = await listDeck(shell, deck, ask);
  if (!listed || listed.error) return listed && { error: listed.error };
  const language = languageOfCards(shell.client);
  const cards = readCards(language);
  const inDeck = new Set(listed.letters);
  const due = dueAmong(cards, today()).filter((letters) => inDeck.has(letters));
  const fresh = listed.letters.filter((letters) => !cards.has(letters));
  const room = Math.max((shell.client.info?.limits.cards ?? 0) - countCards(), 0);
  const chosen = [...due, ...fresh.slice(0, room)];
  if (chosen.length) return { dealt: roundFrom(language, chosen) };
  return { waiting: listed.letters.filter((letters) => cards.has(letters)), isAtLimit: fresh.length > 0 };
}

/** Puts a deck first among the visitor's own, if it is a search. @param {Deck} deck */
export function rememberDeck(deck) {
  const text = String(deckToLink(deck));
  if (!deck.name && quizzedSearches()[0] !== text) setQuizzedSearches([text, ...quizzedSearches()]);
}
