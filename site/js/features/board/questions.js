// Picks out the parts of Board's state that the solver's answer depends on. The solver is asked again only when they
// change.

import { scoresOf } from "./moves/turns.js";
import { asRows } from "./position/squares.js";

/**
 * @import { Allowed } from "../../ui/view.js"
 * @import { Position } from "./position/position.js"
 * @import { Study } from "./simulation/simulation.js"
 * @import { BoardState } from "./state.js"
 */

/** Returns the fields that describe a position to the solver. @param {Position} position @param {Allowed} allowed */
export function positionFields({ squares, layout, rack, tiles, usage }, allowed) {
  const premiums = layout && asRows(layout);
  const words = { ...allowed, usage: usage || allowed.usage };
  return { grid: asRows(squares), as_written: true, premiums, letters: rack, tiles, ...words, parts: true };
}

/**
 * Returns all that decides which moves a position has, and whose they are.
 * @param {Position} position
 * @param {Allowed} allowed
 */
export const playQuestion = (position, allowed) => {
  const { waiting, passes, lastTurns } = position;
  return { fields: positionFields(position, allowed), waiting, passes, lastTurns };
};

/** Returns all that the answer depends on. @param {BoardState} state @param {Allowed} allowed */
export function questionOf({ position, offensive, sort, through, rows, endgameBudget }, allowed) {
  const listing = { offensive, sort, through, limit: rows, grouped: true, rival: true };
  return { ...playQuestion(position, allowed), listing, endgameBudget };
}

/**
 * Returns what to simulate for a state whose bag has tiles, or null if the best move of all is not what is asked for.
 * @param {BoardState} state @param {Allowed} allowed @param {number} usualBudget
 * @returns {Study | null}
 */
export function studyOf({ position, offensive, sort, through, thinkingBudget }, allowed, usualBudget) {
  if (sort !== "equity" || through) return null;
  const scores = scoresOf(position);
  return {
    position: { ...positionFields(position, allowed), parts: false, offensive },
    scores: scores && [scores.mine, scores.theirs],
    budget: Math.max(usualBudget, thinkingBudget),
  };
}
