// The words that the visitor's own game allows: its usage, less those that it has refused. Both are kept for each game.

import { refusedListName, refusedWords, setRefusedWords } from "../storage/refused.js";
import { byId } from "../ui/dom.js";
import { AMERICAN, INTERNATIONAL } from "../ui/link-fields.js";
import { showMessage } from "../ui/messages.js";
import { counted } from "../ui/numbers.js";
import { chosenUsage } from "./preferences.js";
import { storageMessage } from "./storage-message.js";

/**
 * @import { Client } from "../engine/client.js"
 * @import { Lent } from "./preferences.js"
 */

/** Returns the name of a game's list of refused words. @param {Client} client @param {string} tiles */
const listOf = (client, tiles) => refusedListName(client.gameNamed(tiles), client.info?.language);

/** Returns the usage that holds for a game. @param {Client} client @param {string} tiles @param {Lent} [lent] */
export function usageOf(client, tiles, lent) {
  const usage = chosenUsage(client.gameNamed(tiles), lent) ?? client.game(tiles)?.usage;
  return usage === AMERICAN && client.hasUsages ? AMERICAN : INTERNATIONAL;
}

/** Returns the solver's options for a game's words. @param {Client} client @param {string} tiles @param {Lent} [lent] */
export const allowedBy = (client, tiles, lent) => ({
  usage: usageOf(client, tiles, lent),
  refused: refusedWords(listOf(client, tiles)),
});

/**
 * Adds a word to those that a game has refused, or takes it off.
 * @param {Client} client @param {string} tiles @param {string} word @param {boolean} isRefused
 */
export function refuse(client, tiles, word, isRefused) {
  const list = listOf(client, tiles);
  const others = refusedWords(list).filter((other) => other !== word);
  const most = client.info?.limits.refused ?? 0;
  const placeInDialog = document.querySelector("dialog[open] [data-trouble]");
  const place = placeInDialog ?? byId("page-message");
  if (isRefused && others.length >= most) {
    return showMessage(place, `The limit is ${counted(most, "refused word")} for a game. Take one back first.`);
  }
  const isStored = setRefusedWords(list, isRefused ? [word, ...others] : others);
  // A dialog covers the page's own message about storage.
  showMessage(place, placeInDialog && !isStored ? storageMessage() : "");
}
