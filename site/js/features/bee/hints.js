// A Spelling Bee's hints: how many words there are by first letter and length, and by first two letters.

import { element } from "../../ui/dom.js";
import { counted } from "../../ui/numbers.js";

/** @import { Bee } from "../../engine/puzzle-replies.js" */

/** @param {number[]} counts */
const sum = (counts) => counts.reduce((total, count) => total + count, 0);

/** @param {string} name @param {number[]} counts */
function gridRow(name, counts) {
  const cells = [...counts, sum(counts)].map((count) => element("td", {}, String(count || "·")));
  return element("tr", {}, element("th", { scope: "row" }, name), ...cells);
}

/** @param {Bee} bee @param {boolean} hasPangram whether any word is one, counted or not */
export function hintsOf({ total, points, pangrams, hints }, hasPangram) {
  const rows = Object.entries(hints.lengths);
  const lengths = [...new Set(rows.flatMap(([, counts]) => Object.keys(counts)))].sort((a, b) => Number(a) - Number(b));
  const doubt = hasPangram ? "" : ". No word uses all seven, so check them.";
  const said = element("p", {}, `${counted(points, "point")}, ${counted(pangrams, "pangram")}${doubt}`);
  if (!total) return [said];
  const heads = [...lengths, "All"].map((length) => element("th", { scope: "col" }, length));
  const grid = element(
    "table",
    { "aria-label": "Words by their start and size" },
    element("thead", {}, element("tr", {}, element("td"), ...heads)),
    element(
      "tbody",
      { translate: "no" },
      ...rows.map(([first, counts]) =>
        gridRow(
          first,
          lengths.map((length) => counts[length] ?? 0),
        ),
      ),
    ),
    element(
      "tfoot",
      {},
      gridRow(
        "All",
        lengths.map((length) => sum(rows.map(([, counts]) => counts[length] ?? 0))),
      ),
    ),
  );
  const starts = Object.entries(hints.starts).map(([start, count]) =>
    element("li", {}, element("b", {}, start), ` ${count}`),
  );
  return [said, grid, element("ul", { "aria-label": "Words by their first two", translate: "no" }, ...starts)];
}
