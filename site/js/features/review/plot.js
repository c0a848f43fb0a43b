// Draws the first player's lead over a recorded game, or their chance of winning it.

import { button, element } from "../../ui/dom.js";
import { svgElement } from "../../ui/svg.js";
import { asPercent } from "../board/simulation/ranking.js";

/**
 * @import { Player, Turn } from "../board/replies.js"
 * @typedef {{values: number[], lowest: number, even: number, highest: number, caption: string}} Curve
 *   `values` has one for the start and one after each play, and `even` is where neither player is ahead
 */

// These are the plot's own units, which are stretched to fit the page.
const [WIDTH, HEIGHT] = [300, 48];
const MARGIN = 4;

/** Returns the first player's lead over the best of the others. @param {string} name @param {Turn[]} turns @returns {Curve} */
function leads(name, turns) {
  const values = [0, ...turns.map(({ totals: [first, ...others] }) => first - Math.max(...others))];
  const [highest, lowest] = [Math.max(...values), Math.min(...values)];
  const caption = `${name}’s lead, play by play: at most ${highest} ahead, and ${-lowest} behind`;
  return { values, lowest, even: 0, highest, caption };
}

/** Returns a player's chance of winning. @param {string} name @param {Turn[]} turns @returns {Curve} */
function chances(name, turns) {
  const even = 0.5;
  const values = [even, ...turns.map(({ player, chance = even }) => (player === name ? chance : 1 - chance))];
  const [best, worst] = [Math.max(...values), Math.min(...values)].map(asPercent);
  const caption = `${name}’s chance of winning, play by play: at best ${best}, and at worst ${worst}`;
  return { values, lowest: 0, even, highest: 1, caption };
}

/**
 * Returns the plot, with a button that changes it if the record has chances.
 * @param {Player[]} players @param {Turn[]} turns
 * @param {boolean} plotsChance @param {(isChance: boolean) => void} choose
 */
export function plotOf([{ name }], turns, plotsChance, choose) {
  const hasChances = turns.every(({ chance }) => chance !== undefined);
  const { values, lowest, even, highest, caption } = (plotsChance && hasChances ? chances : leads)(name, turns);
  /** @param {number} value */
  const y = (value) => MARGIN + ((highest - value) / (highest - lowest || 1)) * (HEIGHT - 2 * MARGIN);
  const points = values.map((value, turn) => `${(turn * WIDTH) / turns.length},${y(value)}`).join(" ");
  const plot = svgElement(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svgElement("polygon", { points: `${points} ${WIDTH},${y(even)}` }),
    svgElement("line", { x1: 0, x2: WIDTH, y1: y(even), y2: y(even) }),
    svgElement("polyline", { points }),
  );
  const label = plotsChance ? "Plot the lead" : "Plot the chance of winning";
  const change = hasChances && button(label, () => choose(!plotsChance), { class: "link" });
  return element("figure", {}, plot, element("figcaption", {}, caption, " ", change));
}
