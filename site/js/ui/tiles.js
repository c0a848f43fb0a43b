// Letters drawn as tiles.

import { element, setAttribute } from "./dom.js";
import { facesIn } from "./tile-text.js";

/**
 * @typedef {{blanks?: number[], board?: number[], tiles?: string[]}} Marks `tiles` are a word's, if one has two letters
 * @typedef {{tag?: "span" | "mark" | "b", text: string, kind?: string, value?: number}} Part with no tag, bare text
 * @typedef {{part: Part, node: Element | Text, textNode: Text}} Drawn
 */

/** What each place holds, which is quicker to remember than to ask. @type {WeakMap<Element, Drawn[]>} */
const held = new WeakMap();

/** @param {Part} part @returns {Drawn} */
function drawPart(part) {
  const textNode = new Text(part.text);
  const node = part.tag ? element(part.tag, { class: part.kind, "data-value": part.value }, textNode) : textNode;
  return { part, node, textNode };
}

/** @param {Drawn} drawn @param {Part} part one with the same tag */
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
 * @param {Part[]} parts
 */
function rewrite(place, parts) {
  let drawn = held.get(place);
  if (!drawn) {
    drawn = [];
    held.set(place, drawn);
  }
  while (drawn.length > parts.length) drawn.pop()?.node.remove();
  for (let position = 0; position < parts.length; position++) {
    const [old, part] = [drawn[position], parts[position]];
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
 * @param {Element} row
 * @param {string} letters a `?` is a blank that stands for nothing yet
 * @param {Record<string, number>} [values] with none, the tiles show no values
 * @param {Marks} [marks]
 */
export function drawTiles(row, letters, values, { blanks = [], board = [], tiles = facesIn(letters) } = {}) {
  /** @type {(letter: string, position: number) => Part} */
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
  if (!blanks.length && !board.length) return rewrite(place, [{ text: word }]);
  // Text stands between any two marks, even if empty, so that one word's parts mostly fit the next.
  /** @type {Part[]} */
  const parts = [{ text: "" }];
  (tiles ?? [...word]).forEach((letter, position) => {
    const tag = blanks.includes(position) ? "mark" : board.includes(position) && "b";
    if (tag) parts.push({ tag, text: letter }, { text: "" });
    else parts[parts.length - 1].text += letter;
  });
  rewrite(place, parts);
}
