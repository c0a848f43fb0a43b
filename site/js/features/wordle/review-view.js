// Draws a finished game's review: a row for each guess, a plot of the answers that were left, and a way to share it.

import { copy } from "../../ui/clipboard.js";
import { button, element, setText } from "../../ui/dom.js";
import { formatted } from "../../ui/numbers.js";
import { svgElement } from "../../ui/svg.js";
import { hasWon, summaryOf } from "./summary.js";

/** @import { Reviewed } from "./replies.js" */

// These are the plot's own units, which are stretched to fit the page.
const [WIDTH, HEIGHT] = [300, 48];
const MARGIN = 2;

/** Returns a cell with a figure up to 100, and a bar of that length. @param {number} figure @param {string} kind */
function barCell(figure, kind) {
  const bar = element("span", { class: `bar ${kind}` }, String(figure));
  bar.style.setProperty("--share", `${figure}%`);
  return element("td", {}, bar);
}

/** Returns one guess's row. @param {Reviewed} row */
function tableRow(row) {
  return element(
    "tr",
    { "data-reviewed": row.guess },
    element("th", { scope: "row", translate: "no" }, row.guess),
    element("td", {}, hasWon(row) ? "Solved" : formatted(row.after)),
    element("td", { translate: "no" }, row.best),
    barCell(row.skill, "skill"),
    barCell(row.luck, "luck"),
  );
}

/** Returns the plot. Its scale is logarithmic, or the first guess would flatten the rest. @param {Reviewed[]} review */
function plotOf(review) {
  const counts = [review[0].before, ...review.map((row) => (hasWon(row) ? 0 : row.after))];
  const highest = Math.log1p(Math.max(...counts));
  const y = (/** @type {number} */ count) => HEIGHT - MARGIN - (Math.log1p(count) / highest) * (HEIGHT - 2 * MARGIN);
  const points = counts.map((count, turn) => `${(turn * WIDTH) / review.length},${y(count)}`).join(" ");
  const plot = svgElement(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svgElement("polygon", { points: `${points} ${WIDTH},${HEIGHT} 0,${HEIGHT}` }),
    svgElement("polyline", { points }),
  );
  const caption = `Likely answers left: ${counts.map((count) => (count ? formatted(count) : "solved")).join(" → ")}`;
  return element("figure", {}, plot, element("figcaption", {}, caption));
}

/** Returns the review's elements, which are none if it is empty. @param {Reviewed[]} review */
export function reviewParts(review) {
  if (!review.length) return [];
  const headings = ["Guess", "Left", "Ours", "Skill", "Luck"].map((text) => element("th", { scope: "col" }, text));
  const head = element("thead", {}, element("tr", {}, ...headings));
  const receipt = element("small", { role: "status" });
  const share = async () => setText(receipt, (await copy(summaryOf(review))) ? "Copied, with no letters" : "");
  const key =
    "Ours is the guess that we would have made. Skill is how good yours was by what you knew, and luck is how kind its colours were. 50 is usual luck.";
  return [
    element("table", { "aria-label": "Review" }, head, element("tbody", {}, ...review.map(tableRow))),
    plotOf(review),
    element("p", { class: "actions" }, button("Copy summary", share), receipt),
    element("p", { class: "footnote" }, key),
  ];
}
