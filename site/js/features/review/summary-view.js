// Draws how each player of a record did.

import { button, element } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { counted } from "../../ui/numbers.js";
import { inCapitals } from "../board/moves/move-parts.js";

/** @import { Player } from "../board/replies.js" */

/**
 * Returns one player's section: their score, their costliest turns, and the bingos that they missed.
 * @param {Player} player
 * @param {(turn: number) => void} goTo
 * @param {(player: Player) => Element} offerStudy returns the offer to learn those bingos
 */
function summaryOf(player, goTo, offerStudy) {
  const { name, score, gave_up: gaveUp, costliest, missed_bingos: missed, not_judged: notJudged } = player;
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
    missed.length > 0 && offerStudy(player),
    notJudged > 0 && element("p", { class: "quiet" }, `${counted(notJudged, "rack")} not fully known`),
  );
}

/**
 * Returns the button that adds a player's missed bingos to Study, with what came of pressing it.
 * @param {Player} player @param {string | undefined} outcome @param {(player: Player) => void} study
 */
function studyOffer(player, outcome, study) {
  const attributes = { class: "link", "aria-label": `Add to Study: ${player.name}’s missed bingos` };
  const add = button(
    "Add to Study",
    onFirstTap(() => study(player)),
    attributes,
  );
  const said = element("p", { class: "quiet" }, outcome, " ", element("a", { href: "#view=study" }, "Open Study"));
  return element("div", { class: "to-study" }, add, outcome && said);
}

/**
 * Returns a section for each player.
 * @param {Player[]} players @param {(turn: number) => void} goTo
 * @param {Record<string, string>} studied what came of adding each player's bingos, by their name
 * @param {(player: Player) => void} study adds them
 */
export function summaryParts(players, goTo, studied, study) {
  const outcomes = new Map(Object.entries(studied));
  const offerStudy = (/** @type {Player} */ player) => studyOffer(player, outcomes.get(player.name), study);
  return players.map((player) => summaryOf(player, goTo, offerStudy));
}
