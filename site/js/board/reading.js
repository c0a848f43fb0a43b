// What a screenshot's reading does to the boards: which one it continues, and what it makes of that one.

import { countTiles, fromRows, isBlank } from "./squares.js";
import { moved, NO_SCORES } from "./state.js";

/**
 * @import { Reading } from "./replies.js"
 * @import { BoardState } from "./state.js"
 */

// A saved board may have a move that was not played after all, or a slip, but only beside many tiles that agree.
const MOST_DIFFERING = 7;
const AGREEING_FOR_EACH = 5;

/** @param {string} one @param {string} other */
const isSameLetter = (one, other) => one.toUpperCase() === other.toUpperCase();

/** How many of a board's tiles the reading has too, or 0 if it is of another game. @param {BoardState} state @param {Reading} reading */
export function agreement({ squares, fields }, { grid, tiles }) {
  const read = fromRows(grid);
  if (read.length !== squares.length) return 0;
  const agreeing = countTiles(squares.filter((tile, square) => isSameLetter(tile, read[square])));
  const differing = countTiles(squares) - agreeing;
  // One opening word may well be in two games, but a board may also have been typed in under the wrong game.
  const isEnough = !tiles || tiles === fields.tiles ? agreeing > 1 : agreeing > MOST_DIFFERING;
  return isEnough && differing <= Math.min(MOST_DIFFERING, agreeing / AGREEING_FOR_EACH) ? agreeing : 0;
}

/** An empty board with another rack is a game that waits for its first move. @param {BoardState} state @param {Reading} reading */
export const isFreeFor = ({ squares, fields, review }, { letters }) =>
  !review && !squares.some(Boolean) && ["", letters].includes(fields.rack.trim().toLowerCase());

/**
 * What the visitor has already settled outranks a doubt, and a blank that they marked stays one.
 * @param {BoardState} state one that the reading continues, or an empty one
 * @param {Reading} reading
 * @param {boolean} hasGame whether the word list's language has the reading's game
 * @returns {BoardState}
 */
export function withReading(state, reading, hasGame) {
  const read = fromRows(reading.grid);
  /** @param {number} square */
  const settled = (square) => (state.unsure.includes(square) ? "" : (state.squares[square] ?? ""));
  const squares = read.map((tile, square) => {
    const known = settled(square);
    return known && (reading.unsure.includes(square) || (isBlank(known) && isSameLetter(known, tile))) ? known : tile;
  });
  const position = {
    squares,
    unsure: reading.unsure.filter((square) => !settled(square)),
    layout: reading.own_layout || !hasGame ? fromRows(reading.premiums) : null,
    rack: reading.letters,
    tiles: (hasGame && reading.tiles) || state.fields.tiles,
  };
  // Any scores were those of the position before.
  const scores = String(squares) === String(state.squares) ? {} : NO_SCORES;
  return {
    ...moved(state, { ...position, ...scores }),
    cursor: null,
    brush: null,
    through: "",
    review: null,
    refusal: "",
  };
}
