// The solver's judgements, as sentences.

import { counted } from "../numbers.js";

/** @import { Endgame, Verdict } from "./replies.js" */

/** @param {number} spread */
const signed = (spread) => (spread < 0 ? `−${-spread}` : `+${spread}`);

/** @param {string} typed */
const scoreIn = (typed) => (/^\s*[-−]?\d+\s*$/.test(typed) ? Number(typed.replace("−", "-")) : Number.NaN);

/** @param {number} spread @param {{mine: string, theirs: string}} scores */
function outcome(spread, { mine, theirs }) {
  const margin = scoreIn(mine) - scoreIn(theirs) + spread;
  if (margin === 0) return "it is a tie";
  if (margin) return `${margin > 0 ? "you" : "they"} win by ${Math.abs(margin)}`;
  if (!spread) return "neither gains on the other";
  return `${spread > 0 ? "you" : "they"} gain ${counted(Math.abs(spread), "point")} from here`;
}

/** @param {Endgame | undefined} endgame @param {{mine: string, theirs: string, waiting: boolean}} scores @param {boolean} isThinking */
export function verdictOn(endgame, scores, isThinking) {
  const { spread, proven } = endgame ?? {};
  if (spread === undefined) return "Thinking…";
  const said = outcome(scores.waiting ? -spread : spread, scores);
  if (proven) return `Proven: with best play, ${said}.`;
  return `${isThinking ? "Thinking… So far" : "Not proven. On this line"}, ${said}.`;
}

/** @param {Verdict} turn @param {{hasEquity: boolean, isThinking: boolean}} review */
export function verdictOfTurn(
  { gave_up: gaveUp, best, hides_best: hidesBest, partial, endgame },
  { hasEquity, isThinking },
) {
  const cost = hasEquity && !endgame ? `${gaveUp.toFixed(1)} in equity` : counted(gaveUp, "point");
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
