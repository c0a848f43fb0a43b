// Draws the visitor's progress: a bar for each box, as tall as its cards are many.

import { element } from "../../ui/dom.js";
import { counted, formatted } from "../../ui/numbers.js";
import { WAITS } from "./schedule.js";

/** @import { Cards } from "./cards.js" */

/** Returns how many cards each box has. @param {Cards} cards */
export function countByBox(cards) {
  const counts = WAITS.map(() => 0);
  for (const { box } of cards.values()) counts[box]++;
  return counts;
}

/** Returns the plot. @param {number[]} counts of the cards in each box */
export function plotOf(counts) {
  const tallest = Math.max(...counts);
  const bars = counts.map((count, box) => {
    const bar = element("i");
    bar.style.setProperty("--share", String(count / tallest));
    return element(
      "div",
      {},
      element("b", {}, count > 0 && formatted(count)),
      bar,
      element("span", {}, `${WAITS[box]}d`),
    );
  });
  const said = counts.flatMap((count, box) => (count ? `${formatted(count)} at ${counted(WAITS[box], "day")}` : []));
  const total = counts.reduce((sum, count) => sum + count);
  const caption = `Your ${counted(total, "card")}, by the days that each waits. Further right is better known.`;
  const plot = element("div", { class: "bars", role: "img", "aria-label": said.join(", ") }, ...bars);
  return element("figure", {}, plot, element("figcaption", {}, caption));
}
