// Adds the bingos that a player missed in a reviewed game to the visitor's cards.

import { counted } from "../../ui/numbers.js";
import { addCards, countCards, fromWritten, languageOfCards, readCards } from "./cards.js";

/**
 * @import { Client } from "../../engine/client.js"
 * @import { Question } from "./decks.js"
 */

/**
 * Makes a card, due at once, for the letters of each word that has none. Returns a sentence on what came of that.
 * @param {Client} client
 * @param {string[]} words as a grid writes them
 * @param {string[]} accepted the words that the game allowed, though the list lacks them
 */
export async function addMissedBingos(client, words, accepted) {
  const reply = await client.ask(`bingos ${Math.random()}`, { op: "quiz", cards: words, accepted, limit: "all" });
  if (reply.error) return `Nothing was added. ${reply.error.message}`;
  const language = languageOfCards(client);
  const cards = readCards(language);
  /** @type {Question[]} */
  const fresh = reply.questions.filter((/** @type {Question} */ { letters }) => !cards.has(letters));
  const most = client.info?.limits.cards ?? 0;
  if (!fresh.length) return "They are all in Study already.";
  if (countCards() + fresh.length > most) return `Nothing was added. The limit is ${counted(most, "card")}.`;
  addCards(language, fromWritten(Object.fromEntries(fresh.map(({ letters }) => [letters, ""]))));
  return `${counted(fresh.length, "card")} added, due today.`;
}
