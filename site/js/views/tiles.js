// Letters drawn as tiles.

import { element } from "../dom.js";

/**
 * @param {string} letters a `?` is a blank that stands for nothing yet
 * @param {Record<string, number>} [values] with none, the tiles show no values
 * @param {{blanks?: number[], board?: number[]}} [marks]
 */
export function tiles(letters, values, { blanks = [], board = [] } = {}) {
  return element(
    "span",
    { class: "tiles", translate: "no" },
    ...[...letters].map((letter, position) => {
      const isBlank = letter === "?" || blanks.includes(position);
      const kind = isBlank ? "tile blank" : board.includes(position) ? "tile board" : "tile";
      const value = values && (isBlank ? 0 : (values[letter] ?? 0));
      return element(blanks.includes(position) ? "mark" : "span", { class: kind, "data-value": value }, letter);
    }),
  );
}

/**
 * A word as text, with only its blanks and board letters set apart.
 * @param {string} word
 * @param {{blanks: number[], board?: number[]}} marks
 */
export function spelled(word, { blanks, board }) {
  const made = element("span", { class: "spelled" });
  let plain = "";
  [...word].forEach((letter, position) => {
    const tag = blanks.includes(position) ? "mark" : board?.includes(position) && "b";
    if (tag) {
      if (plain) made.append(plain);
      made.append(element(tag, tag === "b" ? { class: "board" } : {}, letter));
      plain = "";
    } else {
      plain += letter;
    }
  });
  if (plain) made.append(plain);
  return made;
}
