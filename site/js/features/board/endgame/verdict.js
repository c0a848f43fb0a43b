// Puts who wins an endgame into a sentence. The *spread* is the points that one player gains on the other from here.

import { counted } from "../../../ui/numbers.js";
import { scoresOf } from "../moves/turns.js";

/**
 * @import { Position } from "../position/position.js"
 * @import { Ending } from "../answering.js"
 */

const ADD_THEIR_MOVE = "To see who wins, add the move that you typed to their score.";

/** Returns a clause that says how the game will end. @param {number} spread the visitor's @param {Position} position */
function forecast(spread, position) {
  const scores = scoresOf(position);
  if (!scores && !spread) return "neither gains on the other";
  if (!scores) return `${spread > 0 ? "you" : "they"} gain ${counted(Math.abs(spread), "point")} from here`;
  const margin = scores.mine - scores.theirs + spread;
  return margin ? `${margin > 0 ? "you" : "they"} win by ${Math.abs(margin)}` : "it is a tie";
}

/** Returns a clause such as `you gain 8`, or "" for no change. @param {string} who @param {number} points */
const changeOf = (who, points) => (points ? `${who} ${points > 0 ? "gain" : "lose"} ${Math.abs(points)}` : "");

/**
 * Returns the sentences for a game that is over.
 * @param {number} myChange what the tiles that are left do to the visitor's score
 * @param {number} theirChange
 * @param {Position} position
 */
function result(myChange, theirChange, position) {
  const changes = [changeOf("you", myChange), changeOf("they", theirChange)].filter(Boolean).join(" and ");
  const leftovers = changes && ` For the tiles left, ${changes}.`;
  const scores = scoresOf(position);
  const advice = position.isTheirScoreStale ? ADD_THEIR_MOVE : "Type the two scores for the final score.";
  if (!scores) return `The game is over.${leftovers} ${advice}`;
  const mine = scores.mine + myChange;
  const theirs = scores.theirs + theirChange;
  const winner = `${mine > theirs ? "you" : "they"} win by ${Math.abs(mine - theirs)}`;
  return `The game is over: ${mine === theirs ? "it is a tie" : winner}. Final score: ${mine} to ${theirs}.${leftovers}`;
}

/**
 * Returns what is known of how the game ends.
 * @param {Ending} ending
 * @param {Position} position
 * @param {boolean} isThinking
 */
export function verdictOn({ reply, isTheirTurn }, position, isThinking) {
  const { spread, proven, leftovers } = reply ?? {};
  if (leftovers) {
    const [myChange, theirChange] = isTheirTurn ? leftovers.toReversed() : leftovers;
    return result(myChange, theirChange, position);
  }
  if (spread === undefined) return "Thinking…";
  const outcome = forecast(isTheirTurn ? -spread : spread, position);
  const unproven = isThinking ? "Thinking… So far" : "Not proven. On this line";
  const sentence = `${proven ? "Proven: with best play" : unproven}, ${outcome}.`;
  return position.isTheirScoreStale ? `${sentence} ${ADD_THEIR_MOVE}` : sentence;
}
