// Draws how each player of a record did, and the lead over the game.

import { button, element } from "../../ui/dom.js";
import { counted } from "../../ui/numbers.js";
import { inCapitals } from "../board/moves/move-parts.js";

/** @import { Player, Turn } from "../board/replies.js" */

// These are the plot's own units, which are stretched to fit the page.
const [WIDTH, HEIGHT] = [300, 48];
const MARGIN = 4;

/**
 * Returns a new SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Element[]} children
 */
function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const name in attributes) made.setAttribute(name, String(attributes[name]));
  made.append(...children);
  return made;
}

/**
 * Returns a plot of the first player's lead over the best of the others, play by play.
 * @param {Player[]} players
 * @param {Turn[]} turns
 */
function leadPlot(players, turns) {
  const leads = [0, ...turns.map(({ totals: [first, ...others] }) => first - Math.max(...others))];
  const [highest, lowest] = [Math.max(...leads), Math.min(...leads)];
  /** @param {number} lead */
  const y = (lead) => MARGIN + ((highest - lead) / (highest - lowest || 1)) * (HEIGHT - 2 * MARGIN);
  const points = leads.map((lead, turn) => `${(turn * WIDTH) / turns.length},${y(lead)}`).join(" ");
  const plot = svgElement(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svgElement("polygon", { points: `${points} ${WIDTH},${y(0)}` }),
    svgElement("line", { x1: 0, x2: WIDTH, y1: y(0), y2: y(0) }),
    svgElement("polyline", { points }),
  );
  const caption = `${players[0].name}’s lead, play by play: at most ${highest} ahead, and ${-lowest} behind`;
  return element("figure", {}, plot, element("figcaption", {}, caption));
}

/**
 * Returns one player's section: their score, their costliest turns, and the bingos that they missed.
 * @param {Player} player
 * @param {(turn: number) => void} goTo
 */
function summaryOf({ name, score, gave_up: gaveUp, costliest, missed_bingos: missed, not_judged: notJudged }, goTo) {
  const costs = costliest.map(({ turn, kind, gave_up: cost }) => {
    const label = kind === "play" ? "Play" : `${kind[0].toUpperCase()}${kind.slice(1)} at`;
    return button(`${label} ${turn + 1}: −${cost}`, () => goTo(turn), { class: "chip" });
  });
  const bingos = missed.map(({ turn, word }) => button(inCapitals(word), () => goTo(turn), { class: "chip" }));
  return element(
    "section",
    {},
    element("h2", {}, element("span", { translate: "no" }, name), " ", element("span", {}, String(score))),
    element("p", {}, `Gave up ${gaveUp} points`),
    element("p", {}, ...costs),
    element("p", {}, missed.length ? `Missed ${counted(missed.length, "bingo")}` : "Missed no bingo"),
    element("p", {}, ...bingos),
    notJudged > 0 && element("p", { class: "quiet" }, `${counted(notJudged, "rack")} not fully known`),
  );
}

/**
 * Returns the summary's contents: a section for each player, and then the plot.
 * @param {Player[]} players
 * @param {Turn[]} turns
 * @param {(turn: number) => void} goTo
 */
export const summaryParts = (players, turns, goTo) => [
  ...players.map((player) => summaryOf(player, goTo)),
  players.length > 1 && leadPlot(players, turns),
];
