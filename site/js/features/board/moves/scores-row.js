// Draws the two scores, which an endgame needs to say who wins, and a simulation to give a chance.

import { byId, setText } from "../../../ui/dom.js";
import { showMessage } from "../../../ui/messages.js";
import { isEmpty } from "../position/position.js";
import { scoreFault, scoresOf } from "./turns.js";

/** @import { Position } from "../position/position.js" */

/** Returns what the scores still need before there can be a chance of winning, or "". @param {Position} position */
function whatIsNeeded(position) {
  if (position.isTheirScoreStale) return "Add their last move to their score, for your chance of winning.";
  return scoresOf(position) ? "" : "Give both for your chance of winning.";
}

/**
 * Shows the scores' fields if anything can use them, with what is wrong with either.
 * @param {Position} position @param {number | null | undefined} bag how many tiles it has, if that is known
 */
export function drawScores(position, bag) {
  byId("scores").hidden = typeof bag !== "number" || isEmpty(position);
  setText(byId("scores-needed"), bag ? whatIsNeeded(position) : "");
  for (const whose of /** @type {const} */ (["mine", "theirs"])) {
    showMessage(byId(`${whose}-message`), scoreFault(position, whose), byId(`score-${whose}`));
  }
}
