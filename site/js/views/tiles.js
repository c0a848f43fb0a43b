// Letters drawn as tiles.

import { element, setAttribute } from "../dom.js";
import { facesIn } from "../state/tiles.js";

/**
 * @typedef {{blanks?: number[], board?: number[], tiles?: string[]}} Marks `tiles` are a word's, if one has two letters
 */

/**
 * Makes a place hold these parts. Whatever can be is kept and rewritten, which is much quicker than making it anew.
 * @param {Element} place
 * @param {{tag: string, text: string}[]} parts
 */
function rewrite(place, parts) {
  let old = place.firstChild;
  for (const { tag, text } of parts) {
    if (old?.nodeName.toLowerCase() === tag) {
      const written = old.firstChild ?? old;
      if (written.nodeValue !== text) written.nodeValue = text;
      old = old.nextSibling;
    } else {
      place.insertBefore(tag === "#text" ? new Text(text) : element(/** @type {"span"} */ (tag), {}, text), old);
    }
  }
  while (place.childNodes.length > parts.length) place.lastChild?.remove();
}

/**
 * @param {Element} row one that `tileRow` made
 * @param {string} letters a `?` is a blank that stands for nothing yet
 * @param {Record<string, number>} [values] with none, the tiles show no values
 * @param {Marks} [marks]
 */
export function drawTiles(row, letters, values, { blanks = [], board = [], tiles = facesIn(letters) } = {}) {
  rewrite(
    row,
    tiles.map((text, position) => ({ tag: blanks.includes(position) ? "mark" : "span", text })),
  );
  tiles.forEach((letter, position) => {
    const isBlank = letter === "?" || blanks.includes(position);
    const kind = isBlank ? "tile blank" : board.includes(position) ? "tile board" : "tile";
    const tile = row.children[position];
    setAttribute(tile, "class", letter.length > 1 ? `${kind} pair-tile` : kind);
    setAttribute(tile, "data-value", values && String(isBlank ? 0 : (values[letter] ?? 0)));
  });
}

/** @param {string} letters @param {Record<string, number>} [values] @param {Marks} [marks] */
export function tileRow(letters, values, marks) {
  const row = element("span", { class: "tiles", translate: "no" });
  drawTiles(row, letters, values, marks);
  return row;
}

/**
 * Writes a word as text, with only its blanks and board letters set apart.
 * @param {Element} place
 * @param {{word: string, blanks: number[], board?: number[], tiles?: string[]}} play
 */
export function spell(place, { word, blanks, board = [], tiles }) {
  // Text stands between any two marks, even if empty, so that one word's parts mostly fit the next.
  const parts = [{ tag: "#text", text: "" }];
  (tiles ?? [...word]).forEach((letter, position) => {
    const tag = blanks.includes(position) ? "mark" : board.includes(position) && "b";
    if (tag) parts.push({ tag, text: letter }, { tag: "#text", text: "" });
    else parts[parts.length - 1].text += letter;
  });
  rewrite(place, parts);
}
