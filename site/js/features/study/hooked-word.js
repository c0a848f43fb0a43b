// Draws a word between its hooks, for a quiz's answers and for a sheet.

import { element } from "../../ui/dom.js";
import { hooksOn } from "../rack/word-row.js";

/**
 * Returns a button with the word in `data-opens`, for its view to open the card of.
 * @param {{word: string, front_hooks?: string, back_hooks?: string}} row
 */
export function hookedWord({ word, front_hooks: front, back_hooks: back }) {
  const attributes = { type: "button", class: "hooked-word", "data-opens": word };
  return element("button", attributes, element("b", {}, word), ...hooksOn("front", front), ...hooksOn("back", back));
}

/** Calls a function with each word that is pressed within a place. @param {Element} place @param {(word: string) => void} open */
export function onWordPressed(place, open) {
  place.addEventListener("click", ({ target }) => {
    const word = /** @type {Element} */ (target).closest("[data-opens]")?.getAttribute("data-opens");
    if (word) open(word);
  });
}
