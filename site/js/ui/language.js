// Draws what the page shows of the word list's language: a key for each tile that a keyboard may lack, and the `lang`
// of the text that has the list's words.
//
// A feature's markup says what takes part. A text field takes tiles unless it has `data-no-tiles`. An element is in the
// list's language if it has `translate="no"` or `data-in-language`.

import { button, redraw, setText } from "./dom.js";
import { faceOf } from "./tile-text.js";

/**
 * @import { Info } from "../engine/replies.js"
 */

const TAKES_TILES = "input:not([type], [data-no-tiles])";
/** Where the list's words are shown or typed. A capital İ needs to know that it is Turkish. */
const IN_LANGUAGE = "[translate=no]:not(h1), [data-in-language]";

/** The field that takes tiles and last had the focus. @type {HTMLInputElement | undefined} */
let lastField;
addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches(TAKES_TILES)) lastField = target;
});

/**
 * Types a tile at the caret of the field that was last typed in, or else of the first in sight.
 * @param {Element} bar @param {string} tile
 */
function typeTile(bar, tile) {
  const fields = /** @type {HTMLInputElement[]} */ ([...(bar.parentElement?.querySelectorAll(TAKES_TILES) ?? [])]);
  const inSight = fields.filter(({ offsetParent }) => offsetParent);
  const field = inSight.find((candidate) => candidate === lastField) ?? inSight[0];
  // In a regex, brackets mean either letter.
  const data = ["regex", "meaning"].includes(field.id) ? faceOf(tile) : tile;
  field.focus();
  field.setRangeText(data, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  field.dispatchEvent(new InputEvent("input", { bubbles: true, data }));
}

/** Returns the key that types a tile. @param {Element} bar @param {string} tile */
function tileKey(bar, tile) {
  const key = button(faceOf(tile), () => typeTile(bar, tile), { "aria-label": `Type ${faceOf(tile)}` });
  // Or the field would lose the focus, and a phone its keyboard.
  key.addEventListener("pointerdown", (event) => event.preventDefault());
  return key;
}

/** Draws the keys, sets each `lang`, and says so if the list cannot rank answers. @param {Info} info */
export function drawLanguage({ language, keys, off }) {
  for (const bar of document.querySelectorAll(".tile-keys"))
    redraw(bar, keys, () => keys.map((tile) => tileKey(bar, tile)));
  for (const place of document.querySelectorAll(IN_LANGUAGE)) {
    if (language) place.setAttribute("lang", language);
    else place.removeAttribute("lang");
  }
  const unranked = off?.sort ? `${off.sort} Answers are in no useful order, and no pun is heard.` : "";
  for (const note of document.querySelectorAll(".unranked")) setText(note, unranked);
}
