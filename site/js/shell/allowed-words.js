// The words that the visitor's own game allows: its usage and those that it has accepted, less those that it has
// refused. All three are kept for each game.

import { RULINGS, ruledListName, ruledWords, setRuledWords } from "../storage/ruled-words.js";
import { byId } from "../ui/dom.js";
import { AMERICAN, INTERNATIONAL } from "../ui/link-fields.js";
import { showNotice } from "../ui/messages.js";
import { counted } from "../ui/numbers.js";
import { chosenUsage } from "./preferences.js";
import { storageMessage } from "./storage-message.js";

/**
 * @import { Client } from "../engine/client.js"
 * @import { Ruling } from "../storage/ruled-words.js"
 * @import { Lent } from "./preferences.js"
 */

/** Returns the name of a game's lists of ruled words. @param {Client} client @param {string} tiles */
const listOf = (client, tiles) => ruledListName(client.gameNamed(tiles), client.info?.language);

/** Returns the usage that holds for a game. @param {Client} client @param {string} tiles @param {Lent} [lent] */
export function usageOf(client, tiles, lent) {
  const usage = chosenUsage(client.gameNamed(tiles), lent) ?? client.game(tiles)?.usage;
  return usage === AMERICAN && client.hasUsages ? AMERICAN : INTERNATIONAL;
}

/** Returns the solver's options for a game's words. @param {Client} client @param {string} tiles @param {Lent} [lent] */
export const allowedBy = (client, tiles, lent) => ({
  usage: usageOf(client, tiles, lent),
  refused: ruledWords("refused", listOf(client, tiles)),
  accepted: ruledWords("accepted", listOf(client, tiles)),
});

/**
 * Notes that a game has refused or accepted some words, in place of any earlier ruling on them.
 * @param {Client} client @param {string} tiles @param {string[]} words
 * @param {Ruling | undefined} ruling with none, the earlier one is only taken back
 */
export function rule(client, tiles, words, ruling) {
  const list = listOf(client, tiles);
  const placeInDialog = document.querySelector("dialog[open] [data-trouble]");
  const place = placeInDialog ?? byId("page-message");
  /** @param {Ruling} kind */
  function wordsAfter(kind) {
    const others = ruledWords(kind, list).filter((other) => !words.includes(other));
    return kind === ruling ? [...words, ...others] : others;
  }
  const most = (ruling && client.info?.limits[ruling]) ?? 0;
  if (ruling && wordsAfter(ruling).length > most) {
    return showNotice(place, `The limit is ${counted(most, `${ruling} word`)} for a game. Take one back first.`);
  }
  const areStored = RULINGS.map((kind) => setRuledWords(kind, list, wordsAfter(kind))).every(Boolean);
  // A dialog covers the page's own message about storage.
  showNotice(place, placeInDialog && !areStored ? storageMessage() : "");
}
