// Draws the two scores, which an endgame needs to say who wins, and a simulation to give a chance.

import { byId, setText } from "../../../ui/dom.js";
import { showMessage } from "../../../ui/messages.js";
import { isEmpty } from "../position/position.js";
import { asPercent } from "../simulation/ranking.js";
import { scoreFault, scoresOf } from "./turns.js";

/**
 * @import { Position } from "../position/position.js"
 * @import { Move, Moves } from "../replies.js"
 */

/**
 * Returns the chance of winning in a sentence, or else what it is waiting for.
 * @param {Position} position @param {Move | undefined} best
 */
function aboutChance(position, best) {
  if (position.isTheirScoreStale) return "Add their last move to their score, for your chance of winning.";
  if (!scoresOf(position)) return "Give both for your chance of winning.";
  return best?.chance === undefined ? "" : `With the best move, your chance of winning is ${asPercent(best.chance)}.`;
}

/**
 * Shows the scores' fields if anything can use them, with what is wrong with either.
 * @param {Position} position @param {Moves} answer
 */
export function drawScores(position, { bag, moves = [] }) {
  byId("scores").hidden = typeof bag !== "number" || isEmpty(position);
  setText(byId("scores-needed"), bag ? aboutChance(position, moves[0]) : "");
  for (const whose of /** @type {const} */ (["mine", "theirs"])) {
    showMessage(byId(`${whose}-message`), scoreFault(position, whose), byId(`score-${whose}`));
  }
}
