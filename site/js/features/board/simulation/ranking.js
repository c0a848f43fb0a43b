// Puts a simulation's result into Board's answer, whose first moves then stand in the order of their chances.

import { keyOf } from "../state.js";

/**
 * @import { Answer } from "../answering.js"
 * @import { Judged } from "../replies.js"
 * @typedef {{moves: Judged[], hasChances: boolean}} Result `hasChances` if it was for the scores that are on show
 */

/** Returns a chance in whole percent. An estimate is never sure, so it is never 0% or 100%. @param {number} chance */
export function asPercent(chance) {
  const percent = Math.round(100 * chance);
  if (percent > 99) return "over 99%";
  return percent < 1 ? "under 1%" : `${percent}%`;
}

/**
 * Returns an answer whose simulated moves come first, the best first, each with its reason and any chance.
 * @param {Answer} answer by equity
 * @param {Result} result
 * @returns {Answer}
 */
export function rankedBy(answer, { moves: judged, hasChances }) {
  const listed = answer.moves ?? [];
  const byKey = new Map(listed.map((move) => [keyOf(move), move]));
  const simulated = judged.flatMap(({ why, spot, chance, ...turn }) => {
    const move = byKey.get(keyOf(turn));
    return move ? { ...move, why, spot, chance: hasChances ? chance : undefined } : [];
  });
  const keys = new Set(judged.map(keyOf));
  const moves = [...simulated, ...listed.filter((move) => !keys.has(keyOf(move)))];
  // With no rival, the first by equity has the top score.
  const highest = answer.rival ?? listed[0];
  const [{ exchange: tiles, leave, equity }] = judged;
  return {
    ...answer,
    moves,
    isSimulated: true,
    rival: highest && highest.score > moves[0].score ? highest : undefined,
    exchange: tiles ? { tiles, leave, equity } : null,
  };
}
