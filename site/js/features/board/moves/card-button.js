// Makes a word of a move into a button that opens its card, which has its meanings and its hooks.

import { button } from "../../../ui/dom.js";
import { facesIn } from "../../../ui/tile-text.js";

/** @import { Shell } from "../../../ui/view.js" */

/**
 * Returns a word as the list has it.
 * @param {string} tiles as a grid writes them
 * @param {string | null | undefined} language
 */
export const asListWord = (tiles, language) =>
  facesIn(tiles)
    .join("")
    .toLocaleLowerCase(language ?? undefined);

/**
 * Returns a button that opens a word's card, with the points of this game.
 * @param {Shell} shell
 * @param {string} word as a grid writes it
 * @param {string} game
 * @param {string} [usage] if the board or the record has its own
 */
export function cardButton(shell, word, game, usage) {
  const open = () => shell.openCard(asListWord(word, shell.client.info?.language), { tiles: game, usage });
  return button(word, open, { class: "formed-word", translate: "no" });
}
