// The words that the visitor's own game allows: its usage, less those that it has refused. Both are kept for each game.

import { byId } from "../dom.js";
import { counted } from "../numbers.js";
import { AMERICAN, INTERNATIONAL } from "../state/fields.js";
import { RefusedWords } from "../storage/refused.js";
import { showMessage } from "../views/messages.js";
import { chosenUsage } from "./preferences.js";

/**
 * @import { Client } from "../engine/client.js"
 * @import { Lent } from "./preferences.js"
 */

const NOT_KEPT = "This browser’s storage is full, so that is remembered only until this page is closed.";

/** @param {Client} client @param {string} tiles */
const refusedBy = (client, tiles) => new RefusedWords(client.gameNamed(tiles), client.info?.language);

/** @param {Client} client @param {string} tiles @param {Lent} [lent] */
export function usageOf(client, tiles, lent) {
  const usage = chosenUsage(client.gameNamed(tiles), lent) ?? client.game(tiles)?.usage;
  return usage === AMERICAN && client.hasUsages ? AMERICAN : INTERNATIONAL;
}

/** @param {Client} client @param {string} tiles @param {Lent} [lent] */
export const allowedBy = (client, tiles, lent) => ({
  usage: usageOf(client, tiles, lent),
  refused: refusedBy(client, tiles).words,
});

/** @param {Client} client @param {string} tiles @param {string} word @param {boolean} isRefused */
export function refuse(client, tiles, word, isRefused) {
  const [list, most] = [refusedBy(client, tiles), client.info?.limits.refused ?? 0];
  const place = document.querySelector("dialog[open] [data-trouble]") ?? byId("page-message");
  if (isRefused && list.words.length >= most) {
    showMessage(place, `The limit is ${counted(most, "refused word")} for a game. Take one back first.`);
  } else showMessage(place, list.set(word, isRefused) ? "" : NOT_KEPT);
}
