// Carries the visitor's corrections of one screenshot over to the next, which may be misread in the same way.
// A position keeps the last reading for this. Wherever the two differ, the visitor has changed it.

import { beside, sizeOf } from "../position/squares.js";

/**
 * @import { Incoming } from "../intake/incoming.js"
 * @import { Position } from "../position/position.js"
 */

const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/**
 * Returns whether a move has been played next to a square between two readings.
 * @param {number} square @param {string[]} earlier @param {string[]} later
 */
function hasNewNeighbour(square, earlier, later) {
  const neighbours = SIDES.map(([rows, columns]) => beside(square, rows, columns, sizeOf(later)) ?? square);
  return neighbours.some((other) => later[other] && !earlier[other]);
}

/**
 * Returns an incoming screenshot with the corrections that were made to the last one of this position, and without the
 * doubts that were settled then. Anything else is returned as it is.
 * @param {Position} position @param {Incoming} incoming
 * @returns {Incoming}
 */
export function withCorrections(position, incoming) {
  const { lastRead } = position;
  if (!lastRead || !incoming.asRead || lastRead.squares.length !== incoming.squares.length) return incoming;
  /** @param {number} square */
  function isSettled(square) {
    if (incoming.squares[square] !== lastRead?.squares[square] || position.unsure.includes(square)) return false;
    // A tile that was added where none was seen is most likely a move that was only tried.
    if (!incoming.squares[square]) return incoming.unsure.includes(square);
    // A real tile may have been played where a false one was erased.
    return Boolean(position.squares[square]) || !hasNewNeighbour(square, lastRead.squares, incoming.squares);
  }
  const squares = incoming.squares.map((tile, square) => (isSettled(square) ? position.squares[square] : tile));
  const isSameTurn = String(squares) === String(position.squares) && incoming.rack === lastRead.rack;
  const rack = isSameTurn && position.rack ? position.rack : incoming.rack;
  return { ...incoming, squares, rack, unsure: incoming.unsure.filter((square) => !isSettled(square)) };
}
