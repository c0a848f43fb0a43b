// Draws how each player of a record did.

import { button, element } from "../../ui/dom.js";
import { counted } from "../../ui/numbers.js";
import { inCapitals } from "../board/moves/move-parts.js";

/** @import { Player } from "../board/replies.js" */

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

/** Returns a section for each player. @param {Player[]} players @param {(turn: number) => void} goTo */
export const summaryParts = (players, goTo) => players.map((player) => summaryOf(player, goTo));
