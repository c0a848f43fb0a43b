// On a phone, a board stays at the top of the screen while its results scroll under it.

import { letGo } from "../../../ui/hold-still.js";

/**
 * Scrolls back until the first of the results is in sight, as they have been replaced. A board that sticks does not move.
 * @param {Element} board @param {Element} results
 */
export function uncoverResults(board, results) {
  const { right, bottom } = board.getBoundingClientRect();
  const { left, top } = results.getBoundingClientRect();
  const isBeside = left >= right;
  const covered = (isBeside ? 0 : bottom) - top;
  if (covered < 1) return;
  letGo();
  scrollBy(0, -covered);
}
