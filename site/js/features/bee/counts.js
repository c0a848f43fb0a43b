// Draws a Spelling Bee's counts: how many words there are by first letter and length, and by first two letters. A
// pangram is a word that uses all seven letters.

import { element } from "../../ui/dom.js";
import { counted, formatted } from "../../ui/numbers.js";

/** @import { BeeCounts, BeeReply } from "./replies.js" */

/** @param {number[]} counts */
const sum = (counts) => counts.reduce((total, count) => total + count, 0);

/** Returns a row of the grid: its name, its counts and their sum. @param {string} name @param {number[]} counts */
function gridRow(name, counts) {
  const cells = [...counts, sum(counts)].map((count) => element("td", {}, String(count || "·")));
  return element("tr", {}, element("th", { scope: "row" }, name), ...cells);
}

/** Returns the table of counts, by first letter down and by length across. @param {BeeCounts["lengths"]} byLetter */
function grid(byLetter) {
  const rows = Object.entries(byLetter);
  const lengths = [...new Set(rows.flatMap(([, counts]) => Object.keys(counts)))].sort((a, b) => Number(a) - Number(b));
  const headings = [...lengths, "All"].map((length) => element("th", { scope: "col" }, length));
  const letterRows = rows.map(([letter, counts]) => {
    const byLength = lengths.map((length) => counts[length] ?? 0);
    return gridRow(letter, byLength);
  });
  const totals = lengths.map((length) => sum(rows.map(([, counts]) => counts[length] ?? 0)));
  const table = element(
    "table",
    { "aria-label": "Words by their start and size" },
    element("thead", {}, element("tr", {}, element("td"), ...headings)),
    element("tbody", { translate: "no" }, ...letterRows),
    element("tfoot", {}, gridRow("All", totals)),
  );
  // The styles make the figures smaller if there are many lengths.
  table.style.setProperty("--columns", String(headings.length + 1));
  return table;
}

/** Returns the list of counts by first two letters. @param {BeeCounts["starts"]} starts */
function startsList(starts) {
  const items = Object.entries(starts).map(([start, count]) => element("li", {}, element("b", {}, start), ` ${count}`));
  return element("ul", { "aria-label": "Words by their first two", translate: "no" }, ...items);
}

/** Returns the sentence above the counts. @param {BeeReply} reply @param {boolean} countsAll rarer words too */
function summaryOf({ points, pangrams, left, score, genius, has_progress: hasProgress }, countsAll) {
  const doubt = pangrams ? "" : " No word uses all seven, so check them.";
  if (countsAll) return `${counted(points, "point")}, ${counted(pangrams, "pangram")}.${doubt}`;
  if (!hasProgress) return `${counted(left.pangrams, "pangram")}. Genius is about ${counted(genius, "point")}.${doubt}`;
  const standing = score < genius ? `${formatted(genius - score)} to Genius` : "which is Genius";
  return `${counted(score, "point")}, ${standing}. ${counted(left.pangrams, "pangram")} left.${doubt}`;
}

/**
 * Returns the counts' elements: a summary, and then the grid and the list if any words are left.
 * @param {BeeReply} reply @param {boolean} countsAll whether they are of every word, and not of the likely ones left
 */
export function countsOf(reply, countsAll) {
  const { lengths, starts } = countsAll ? reply.hints : reply.left;
  const summary = element("p", {}, summaryOf(reply, countsAll));
  return Object.keys(lengths).length ? [summary, grid(lengths), startsList(starts)] : [summary];
}
