// Letters drawn as tiles.

import { element } from "../dom.js";
import { facesIn } from "../state/tiles.js";

/**
 * @param {string} letters a `?` is a blank that stands for nothing yet
 * @param {Record<string, number>} [values] with none, the tiles show no values
 * @param {{blanks?: number[], board?: number[], tiles?: string[]}} [marks] `tiles` are a word's, if one has two letters
 */
export function tileRow(letters, values, { blanks = [], board = [], tiles = facesIn(letters) } = {}) {
  return element(
    "span",
    { class: "tiles", translate: "no" },
    ...tiles.map((letter, position) => {
      const isBlank = letter === "?" || blanks.includes(position);
      const kind = isBlank ? "tile blank" : board.includes(position) ? "tile board" : "tile";
      const fit = letter.length > 1 ? " pair-tile" : "";
      const value = values && (isBlank ? 0 : (values[letter] ?? 0));
      return element(blanks.includes(position) ? "mark" : "span", { class: kind + fit, "data-value": value }, letter);
    }),
  );
}

/**
 * Writes a word as text, with only its blanks and board letters set apart.
 * @param {Element} place
 * @param {{word: string, blanks: number[], board?: number[], tiles?: string[]}} play
 */
export function spell(place, { word, blanks, board = [], tiles }) {
  if (!blanks.length && !board.length) {
    place.textContent = word;
    return;
  }
  /** @type {(Node | string)[]} */
  const parts = [""];
  (tiles ?? [...word]).forEach((letter, position) => {
    const tag = blanks.includes(position) ? "mark" : board.includes(position) && "b";
    if (tag) parts.push(element(tag, {}, letter), "");
    else parts[parts.length - 1] += letter;
  });
  place.replaceChildren(...parts.filter(Boolean));
}
