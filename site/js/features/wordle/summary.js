// Sums up a reviewed game, in a text that can be shared as it gives no letter away.

import { formatted } from "../../ui/numbers.js";
import { TRIES } from "./state.js";

/** @import { Reviewed } from "./replies.js" */

/** @type {Record<string, string>} */
const SQUARES = { x: "⬜", y: "🟨", g: "🟩" };

/** Returns whether a guess won. @param {Reviewed} row */
export const hasWon = ({ marks }) => /^g+$/.test(marks);

/**
 * Returns a game's mean skill or luck. A sure win says nothing of either, and counts only if it is the one guess.
 * @param {Reviewed[]} review @param {"skill" | "luck"} measure
 */
export function meanOf(review, measure) {
  const telling = review.filter((row) => review.length === 1 || row.before > 1 || !hasWon(row));
  return Math.round(telling.reduce((sum, row) => sum + row[measure], 0) / telling.length);
}

/** Returns the text to share. @param {Reviewed[]} review */
export function summaryOf(review) {
  const score = review.some(hasWon) ? review.length : "X";
  const rows = review.map((row) => {
    const squares = [...row.marks].map((mark) => SQUARES[mark]).join("");
    return `${squares} ${hasWon(row) ? "" : `${formatted(row.after)} left, `}skill ${row.skill}, luck ${row.luck}`;
  });
  const means = `skill ${meanOf(review, "skill")}, luck ${meanOf(review, "luck")}`;
  return [`Wordle ${score}/${TRIES}: ${means}`, ...rows].join("\n");
}
