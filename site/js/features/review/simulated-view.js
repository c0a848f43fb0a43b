// Draws what a simulation of one turn found: the best few turns with their chances, and the move that was played.

import { element } from "../../ui/dom.js";
import { inCapitals } from "../board/moves/move-parts.js";
import { asPercent } from "../board/simulation/ranking.js";

/** @import { Judged } from "../board/replies.js" */

const BEST_SHOWN = 3;

/** Returns one turn's row. @param {Judged} turn */
function rowOf({ at, word, score, exchange, chance, why, played }) {
  const other = exchange ? ["Exchange ", inCapitals(exchange)] : ["Pass"];
  return element(
    "li",
    { class: "move" },
    element("small", {}, at),
    element("b", {}, ...(word ? [inCapitals(word)] : other)),
    element("span", { class: "points" }, asPercent(chance)),
    element("small", { class: "leave" }, [played && "Played.", why && `${why}.`].filter(Boolean).join(" ")),
    element("small", { class: "equity" }, word && `scores ${score}`),
  );
}

/** Returns a heading and a list of the best turns and the one that was played. @param {Judged[]} turns the best first */
export function simulatedParts(turns) {
  const shown = turns.filter((turn, place) => place < BEST_SHOWN || turn.played);
  return [element("h2", {}, "Chance of winning, by simulation"), element("ol", {}, ...shown.map(rowOf))];
}
