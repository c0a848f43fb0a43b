// Taking turns on Board: whose turn it is, and what playing a move does to the position and the scores.

import { countTiles } from "../position/squares.js";
import { firstMoveShown, stepTaken } from "../state.js";

/**
 * @import { Position } from "../position/position.js"
 * @import { Move } from "../replies.js"
 * @import { BoardState } from "../state.js"
 * @typedef {Pick<Move, "leave" | "score"> & Partial<Pick<Move, "tiles">>} Played a move, or with no tiles a pass
 * @typedef {object} Stage what the solver has told of the position that a move is played in
 * @property {number | null | undefined} bag how many tiles are left to draw, if that is known
 * @property {boolean} isTheirTurn
 * @property {boolean} hasLastTurns whether the game ends with one more turn each
 */

/** Returns a typed score as a number, or nothing if it is not a whole number. @param {string} typed */
export const scoreIn = (typed) => (/^\s*[-−]?\d+\s*$/.test(typed) ? Number(typed.replace("−", "-")) : undefined);

/** Returns the visitor's score and the other's, or nothing unless both are known. @param {Position} position */
export function scoresOf({ mine, theirs, isTheirScoreStale }) {
  const scores = { mine: scoreIn(mine), theirs: isTheirScoreStale ? undefined : scoreIn(theirs) };
  if (scores.mine === undefined || scores.theirs === undefined) return undefined;
  return { mine: scores.mine, theirs: scores.theirs };
}

/** Returns what is wrong with a typed score, or "". @param {Position} position @param {"mine" | "theirs"} whose */
export function scoreFault(position, whose) {
  const typed = position[whose].trim();
  const isBeingTyped = ["", "-", "−"].includes(typed);
  return isBeingTyped || scoreIn(typed) !== undefined ? "" : `“${typed}” is not a score. Type a whole number.`;
}

/**
 * Returns a typed score with more points on it. One that is not known stays so.
 * @param {string} typed
 * @param {number} points
 */
function added(typed, points) {
  const score = scoreIn(typed);
  return score === undefined ? typed : String(score + points);
}

/** Returns the squares once these turns' tiles are laid. @param {string[]} squares @param {Played[]} turns */
export function withTurns(squares, turns) {
  const laid = new Map(turns.flatMap(({ tiles = [] }) => tiles));
  return squares.map((tile, square) => laid.get(square) ?? tile);
}

/**
 * Returns the state after a move by the player whose turn it is.
 * @param {BoardState} state @param {Played} move @param {Stage} stage
 * @returns {BoardState}
 */
export function played(state, move, { bag, isTheirTurn, hasLastTurns }) {
  const { squares, mine, theirs, passes, lastTurns } = state.position;
  const laid = move.tiles?.length ?? 0;
  // Until the bag is empty the other rack is not known, so their turns are typed in and not waited for.
  const emptiesBag = typeof bag === "number" && bag <= laid;
  const mover = isTheirTurn
    ? { theirs: added(theirs, move.score), waiting: false }
    : {
        mine: added(mine, move.score),
        waiting: emptiesBag,
        rack: move.leave,
        // The next position that is asked about will follow a move of theirs.
        ...(!emptiesBag && { isTheirScoreStale: theirs !== "" }),
      };
  const changes = {
    ...mover,
    squares: withTurns(squares, [move]),
    passes: laid ? 0 : passes + 1,
    lastTurns: bag === 0 && hasLastTurns ? lastTurns + 1 : 0,
  };
  return { ...firstMoveShown(stepTaken(state, changes)), through: "", receipt: null };
}

/**
 * Returns what else changes when the visitor's typing gives the board these squares.
 * @param {Position} position @param {string[]} squares @param {boolean} hasLastTurns
 * @returns {Partial<Position>}
 */
export function afterTyping(position, squares, hasLastTurns) {
  if (countTiles(squares) <= countTiles(position.squares)) return {};
  if (!position.waiting) return { passes: 0 };
  // Tiles that are typed on the other player's turn are their move, whose score the visitor must add.
  const lastTurns = hasLastTurns ? position.lastTurns + 1 : 0;
  return { passes: 0, waiting: false, lastTurns, isTheirScoreStale: position.theirs !== "" };
}
