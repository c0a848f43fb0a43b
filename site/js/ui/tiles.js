// Draws letters as tiles, or as text with some letters set apart. Either is a run of parts, each of them one node.

import { element, setAttribute } from "./dom.js";
import { facesIn } from "./tile-text.js";

/**
 * @typedef {{blanks?: number[], board?: number[], tiles?: string[]}} TileMarks the positions of a word's blanks and
 *   board letters, and its tiles if any has two letters
 * @typedef {{tag?: "span" | "mark" | "b", text: string, kind?: string, value?: number}} TextPart with no tag, bare text
 * @typedef {{part: TextPart, node: Element | Text, textNode: Text}} Drawn
 */

/** What each place holds, which is quicker to remember than to ask. @type {WeakMap<Element, Drawn[]>} */
const drawnParts = new WeakMap();

/** Returns a part with the new nodes that show it. @param {TextPart} part @returns {Drawn} */
function drawPart(part) {
  const textNode = new Text(part.text);
  const node = part.tag ? element(part.tag, { class: part.kind, "data-value": part.value }, textNode) : textNode;
  return { part, node, textNode };
}

/** Makes a drawn part's nodes show another part. @param {Drawn} drawn @param {TextPart} part one with the same tag */
function redrawPart(drawn, part) {
  const before = drawn.part;
  const node = /** @type {Element} */ (drawn.node);
  if (part.text !== before.text) drawn.textNode.data = part.text;
  if (part.kind !== before.kind) setAttribute(node, "class", part.kind);
  if (part.value !== before.value) setAttribute(node, "data-value", part.value?.toString());
  drawn.part = part;
}

/**
 * Makes a place hold these parts. Whatever can be is kept and rewritten, which is much quicker than making it anew.
 * @param {Element} place one that nothing else writes in
 * @param {TextPart[]} parts
 */
function rewrite(place, parts) {
  let drawn = drawnParts.get(place);
  if (!drawn) {
    drawn = [];
    drawnParts.set(place, drawn);
  }
  while (drawn.length > parts.length) drawn.pop()?.node.remove();
  for (let position = 0; position < parts.length; position++) {
    const old = drawn[position];
    const part = parts[position];
    if (old && old.part.tag === part.tag) {
      redrawPart(old, part);
    } else {
      drawn[position] = drawPart(part);
      if (old) old.node.replaceWith(drawn[position].node);
      else place.append(drawn[position].node);
    }
  }
}

/**
 * Makes a row show letters as tiles.
 * @param {Element} row
 * @param {string} letters a `?` is a blank that stands for nothing yet
 * @param {Record<string, number>} [values] with none, the tiles show no values
 * @param {TileMarks} [marks]
 */
export function drawTiles(row, letters, values, { blanks = [], board = [], tiles = facesIn(letters) } = {}) {
  /** @type {(letter: string, position: number) => TextPart} */
  const asTile = (letter, position) => {
    const isBlank = letter === "?" || blanks.includes(position);
    const kind = isBlank ? "tile blank" : board.includes(position) ? "tile board" : "tile";
    return {
      tag: blanks.includes(position) ? "mark" : "span",
      text: letter,
      kind: letter.length > 1 ? `${kind} pair-tile` : kind,
      value: values && (isBlank ? 0 : (values[letter] ?? 0)),
    };
  };
  rewrite(row, tiles.map(asTile));
}

/**
 * Returns a new row of tiles, as `drawTiles` draws them.
 * @param {string} letters @param {Record<string, number>} [values] @param {TileMarks} [marks]
 */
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
  if (!blanks.length && !board.length) return rewrite(place, [{ text: word }]);
  // Text stands between any two marks, even if empty, so that one word's parts mostly fit the next.
  /** @type {TextPart[]} */
  const parts = [{ text: "" }];
  (tiles ?? [...word]).forEach((letter, position) => {
    const tag = blanks.includes(position) ? "mark" : board.includes(position) && "b";
    if (tag) parts.push({ tag, text: letter }, { text: "" });
    else parts[parts.length - 1].text += letter;
  });
  rewrite(place, parts);
}
