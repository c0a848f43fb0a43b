// The decks that a quiz can be on, and what the solver is asked about each. The visitor's own searches that have been
// quizzed are stored here, so that Study can offer them again.

import { Records } from "../../storage/store.js";
import { isOn } from "../../ui/link-fields.js";
import { counted, formatted } from "../../ui/numbers.js";
import { saveAs } from "../../ui/save-file.js";
import * as rack from "../rack/state.js";
import { languageOfCards, readCards } from "./cards.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { ReplyError } from "../../engine/replies.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { Search } from "../rack/state.js"
 * @typedef {{name: string, search: Search}} Deck `name` is that of a ready deck, or `DUE`, or "" for the search
 * @typedef {{letters: string, answers: string[], valid?: boolean}} Question
 */

/** The solver's ready decks, by its name for each. @type {Record<string, {title: string, about: string}>} */
export const READY = {
  twos: { title: "The twos", about: "Is it a word?" },
  threes: { title: "The threes", about: "Is it a word?" },
  jqxz: { title: "J, Q, X and Z", about: "Up to four letters" },
  sevens: { title: "Likeliest sevens", about: "The first 1,000" },
  eights: { title: "Likeliest eights", about: "The first 1,000" },
};
/** The name of the deck of all the visitor's cards, of which a quiz asks those that are due. */
export const DUE = "due";
const MOST_SEARCHES = 12;
/** How many due cards the solver is asked about at once. */
const BATCH = 500;
/** @type {Records<{searches: string[]}>} */
const records = new Records("decks", { format: 1 });

/** Returns the deck that a link names. @param {URLSearchParams} link @returns {Deck} */
export function deckFromLink(link) {
  const name = link.get("deck") ?? "";
  const isNamed = name === DUE || Object.hasOwn(READY, name);
  return isNamed ? { name, search: rack.DEFAULTS } : { name: "", search: rack.fromLink(link).search };
}

/** Returns the keys of a deck's link. They name no game, as a deck follows each visitor's own. @param {Deck} deck */
export function deckToLink({ name, search }) {
  const link = name ? new URLSearchParams({ deck: name }) : rack.searchToLink({ ...search, hooks: false });
  link.delete("tiles");
  return link;
}

/** Returns what the page calls a deck, or "" if it is a search for nothing. @param {Deck} deck */
export function titleOf({ name, search }) {
  if (name) return name === DUE ? "Due today" : READY[name].title;
  if (!rack.asksSomething(search)) return "";
  const order = search.sort === rack.DEFAULTS.sort ? "" : Reflect.get(rack.MENUS.sort, search.sort).toLowerCase();
  const words = [rack.describeSearch(search), search.exact && "every tile", search.everyday && "everyday", order];
  return words.filter(Boolean).join(", ");
}

/** Returns the solver's options for the visitor's own game, whatever a link asks for. @param {Shell} shell */
export function ownGameOptions(shell) {
  const { tiles, offensive } = shell.preferences();
  return { ...shell.allowed(tiles), usage: shell.ownUsage(tiles), tiles, offensive: isOn(offensive) };
}

/** Returns the request for the questions of some cards. @param {Shell} shell @param {string[]} cards */
export const cardsRequest = (shell, cards) => ({
  op: "quiz",
  cards,
  phonies: true,
  limit: "all",
  ...ownGameOptions(shell),
});

/** Returns the request for every question of a deck, which for `DUE` is every card, due or not. @param {Shell} shell @param {Deck} deck */
export function deckRequest(shell, { name, search }) {
  if (name === DUE) return cardsRequest(shell, [...readCards(languageOfCards(shell.client)).keys()]);
  const source = name ? { deck: name } : rack.options(search);
  return { op: "quiz", ...source, phonies: true, limit: "all", ...ownGameOptions(shell) };
}

/**
 * Returns the solver's reply about a whole deck, or an error if it is a search for more words than there may be cards.
 * @param {Shell} shell @param {Deck} deck @param {Ask} ask @param {object} [options] more fields for the request
 */
export async function askAboutDeck(shell, deck, ask, options) {
  const request = deckRequest(shell, deck);
  if (!deck.name) {
    // Counting the words takes a moment, where making their questions could take seconds.
    const found = await ask({ ...request, op: "find", names: false, hooks: false, limit: 0 });
    if (!found || found.error) return found;
    const most = shell.client.info?.limits.cards ?? 0;
    const message = `That search has ${formatted(found.total)} words. The limit is ${formatted(most)} cards, so narrow it.`;
    if (found.total > most) return { error: { field: "letters", code: "over_limit", message } };
  }
  return ask({ ...request, ...options });
}

/**
 * Sorts due cards into those that can be asked and those that are *resting*, as the present list has no word for them.
 * It stops once it has enough to ask, so with very many due it may not have seen all that rest.
 * @param {Shell} shell @param {string[]} due @param {Ask} ask @param {number} enough
 * @returns {Promise<{askable: string[], resting: number, error?: ReplyError} | undefined>} the letters of the first
 *   kind, and a count of the second
 */
export async function sortOutDue(shell, due, ask, enough) {
  const askable = [];
  let seen = 0;
  while (seen < due.length && askable.length < enough) {
    const batch = due.slice(seen, seen + BATCH);
    const reply = await ask({ ...cardsRequest(shell, batch), answers: false });
    if (!reply || reply.error) return reply && { askable: [], resting: 0, error: reply.error };
    const asked = new Set(reply.questions.map((/** @type {Question} */ { letters }) => letters));
    askable.push(...batch.filter((letters) => asked.has(letters)));
    seen += batch.length;
  }
  return { askable, resting: seen - askable.length };
}

/** Downloads a deck as a CSV file for Anki. Returns a sentence on what came of that. @param {Shell} shell @param {Deck} deck */
export async function saveDeck(shell, deck) {
  // A channel for each press, so that a second does not cancel the first.
  const channel = `deck ${Math.random()}`;
  const reply = await askAboutDeck(shell, deck, (request) => shell.client.ask(channel, request), {
    csv: true,
    hooks: true,
  });
  if (reply.error) return `That was not saved. ${reply.error.message}`;
  saveAs(`unjumble-${deck.name === DUE ? "cards" : deck.name || "search"}.csv`, reply.text, "text/csv");
  return `The file has ${counted(reply.total, "card")}. In Anki, choose File and then Import.`;
}

/** Returns the searches that the visitor has been quizzed on, each written as a link is, the latest first. @returns {string[]} */
export function quizzedSearches() {
  const searches = records.read("own")?.searches;
  return Array.isArray(searches) ? searches : [];
}

/** Replaces those searches. Only the first few are kept. @param {string[]} searches */
export function setQuizzedSearches(searches) {
  records.write("own", { searches: [...new Set(searches)].slice(0, MOST_SEARCHES) });
}
