// Puts the solver's judgement of one turn of a record into sentences. What a turn *gave up* is how much less it was
// worth than the best one.

import { counted } from "../../ui/numbers.js";

/** @import { Verdict } from "../board/replies.js" */

/** Returns a change of the lead with its sign, such as `+12`. @param {number} spread */
const signed = (spread) => (spread < 0 ? `−${-spread}` : `+${spread}`);

/**
 * Returns a sentence or two on what a turn gave up, and how sure that is.
 * @param {Verdict} turn
 * @param {{hasEquity: boolean, isThinking: boolean}} review
 */
export function verdictOfTurn(
  { gave_up: gaveUp, best, hides_best: hidesBest, partial, endgame },
  { hasEquity, isThinking },
) {
  const cost =
    hasEquity && !endgame ? `${gaveUp.toFixed(1)} points, counting the tiles that were kept` : counted(gaveUp, "point");
  if (partial)
    return best
      ? `It gave up ${cost}, going by the tiles that are known.`
      : "The record gives only some of the tiles, so this turn is not judged.";
  if (endgame) {
    const change = `From here to the end, the lead changes by ${signed(endgame.played)}`;
    if (isThinking && !endgame.proven) return "Thinking…";
    const lost = `It gave up ${cost}. ${change}, and could have by ${signed(endgame.best)}.`;
    const kept = `Nothing ${endgame.proven ? "was" : "was found that is"} better. ${change}.`;
    return `${gaveUp ? lost : kept} ${endgame.proven ? "That is proven." : "That is not proven."}`;
  }
  if (gaveUp) return `It gave up ${cost}.`;
  if (hidesBest) return "Only a hidden move was better.";
  return best ? "Nothing in this list was better." : "This list has no move here.";
}
