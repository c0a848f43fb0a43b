// Carries the visitor's corrections of one screenshot over to the next, which may be misread in the same way.
// A position keeps the last reading for this. Wherever the two differ, the visitor has changed it.

import { beside, nameOf, sizeOf } from "../position/squares.js";

/**
 * @import { Incoming } from "../intake/incoming.js"
 * @import { LastRead, Position } from "../position/position.js"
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
 * doubts that were settled then. A paste, which has no `asRead`, is returned as it is.
 * @param {Position} position @param {Incoming} incoming
 * @returns {Incoming}
 */
export function withCorrections(position, incoming) {
  const { lastRead } = position;
  if (!lastRead || !incoming.asRead || lastRead.squares.length !== incoming.squares.length) return incoming;
  /** Returns whether the visitor has already said what is on a square that is read as it was. @param {number} square */
  const isSettled = (square) => {
    const [read, shown] = [lastRead.squares[square], position.squares[square]];
    if (incoming.squares[square] !== read || position.unsure.includes(square)) return false;
    // A tile may since have been played on a square that the visitor left empty.
    if (!shown && hasNewNeighbour(square, lastRead.squares, incoming.squares)) return false;
    // A tile that was added where nothing was in doubt is most likely a move that was only tried.
    return lastRead.unsure.includes(square) || (read !== "" && shown !== read);
  };
  const squares = incoming.squares.map((tile, square) => (isSettled(square) ? position.squares[square] : tile));
  const isSameTurn = String(squares) === String(position.squares) && incoming.rack === lastRead.rack;
  const rack = isSameTurn && position.rack ? position.rack : incoming.rack;
  return { ...incoming, squares, rack, unsure: incoming.unsure.filter((square) => !isSettled(square)) };
}

/**
 * Returns the names of the squares, and "the rack", in which a correction was kept against a screenshot and still stands.
 * @param {Position} laid the position that the screenshot made @param {Position} now @param {LastRead} asRead
 */
export function correctionsKept(laid, now, asRead) {
  if (now.squares.length !== asRead.squares.length) return [];
  const squares = [...asRead.squares.keys()].filter(
    (square) => laid.squares[square] !== asRead.squares[square] && now.squares[square] === laid.squares[square],
  );
  const names = squares.map((square) => nameOf(square, sizeOf(now.squares)));
  return laid.rack !== asRead.rack && now.rack === laid.rack ? [...names, "the rack"] : names;
}
