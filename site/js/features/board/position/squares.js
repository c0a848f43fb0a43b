// A board's squares as plain values, and the functions that name, move and write them.
//
// `squares` is one array, row by row, and a `square` is an index into it. Each item is "" or a tile as a grid writes
// it: `A`, `a` for a blank, or `[CH]`. A *layout* is the same, with a premium's mark in place of a tile. A board's
// *size* is its width, which is odd so that it has a centre.

import { tilesIn } from "../../../ui/tile-text.js";

/** The width of most boards, which a link need not give. Each game's own is in the solver's `info`. */
export const USUAL_SIZE = 15;
/** The largest odd width whose columns can each be named by one letter. */
export const MAX_SIZE = 25;
const MOST_SQUARES = MAX_SIZE ** 2;

/** Returns a board's width. @param {string[]} squares */
export const sizeOf = (squares) => Math.sqrt(squares.length);

/** Returns the smallest odd width that holds all but the empty squares at the end. @param {string[]} squares */
export function sizeToHold(squares) {
  const width = Math.ceil(Math.sqrt(squares.findLastIndex(Boolean) + 1));
  return width % 2 ? width : width + 1;
}

/** Returns a board's middle square. @param {string[]} squares */
export const centreOf = (squares) => (squares.length - 1) / 2;

/** Returns a column's letter. @param {number} column from 0 */
export const columnName = (column) => String.fromCharCode("A".charCodeAt(0) + column);

/**
 * Returns a square's name, such as `H8`.
 * @param {number} square
 * @param {number} size
 */
export const nameOf = (square, size) => `${columnName(square % size)}${Math.floor(square / size) + 1}`;

/**
 * Returns the square that has a name such as `H8`, or null if the board has none.
 * @param {string} name
 * @param {string[]} squares
 * @returns {number | null}
 */
export function squareNamed(name, squares) {
  const square = squares.findIndex((_, other) => nameOf(other, sizeOf(squares)) === name);
  return square < 0 ? null : square;
}

/**
 * Returns the square so many rows down and columns across from another, or null if that is off the board.
 * @param {number} square
 * @param {number} rows
 * @param {number} columns
 * @param {number} size
 */
export function beside(square, rows, columns, size) {
  const [row, column] = [Math.floor(square / size) + rows, (square % size) + columns];
  return Math.min(row, column) < 0 || Math.max(row, column) >= size ? null : row * size + column;
}

/** Returns whether a tile is a blank, which is written in lower case. @param {string} tile */
export const isBlank = (tile) => tile !== tile.toUpperCase();

/** Returns how many squares are not empty. @param {string[]} squares */
export const countTiles = (squares) => squares.filter(Boolean).length;

/**
 * Returns a copy of the squares with one of them replaced.
 * @param {string[]} squares
 * @param {number} square
 * @param {string} tile
 */
export const withTile = (squares, square, tile) => squares.map((other, place) => (place === square ? tile : other));

/**
 * Returns the same squares in the same order, cut into rows of another width.
 * @param {string[]} squares
 * @param {number} size
 */
export const refolded = (squares, size) => Array.from({ length: size ** 2 }, (_, square) => squares[square] ?? "");

/**
 * Returns the tiles around the centre of a board of another size, less any that fall off.
 * @param {string[]} squares
 * @param {number} size
 */
export function recentred(squares, size) {
  const oldSize = sizeOf(squares);
  const margin = (oldSize - size) / 2;
  return refolded([], size).map((_, square) => {
    const from = beside(0, Math.floor(square / size) + margin, (square % size) + margin, oldSize);
    return from === null ? "" : squares[from];
  });
}

/**
 * Returns the squares as the solver takes a grid: a string for each row, with a dot for an empty square.
 * @param {string[]} squares
 * @returns {string[]}
 */
export function asRows(squares) {
  const size = sizeOf(squares);
  const rows = Array.from({ length: size }, (_, row) => squares.slice(row * size, (row + 1) * size));
  return rows.map((row) => row.map((tile) => tile || ".").join(""));
}

/** Returns the squares of a grid that the solver has given. @param {string[]} rows */
export const fromRows = (rows) => rows.flatMap((row) => tilesIn(row).map((tile) => (tile === "." ? "" : tile)));

/**
 * Returns the squares as a link writes them: the tiles in order, with a number for each run of empty squares, as in
 * `108WINDY`.
 * @param {string[]} squares
 */
export function asLink(squares) {
  const dotted = squares.map((tile) => tile || ".").join("");
  return dotted.replace(/\.+$/, "").replace(/\.+/g, (run) => String(run.length));
}

/** Returns the squares that a link lists, which need not fill a board. @param {string} text */
export function fromLink(text) {
  const pieces = text.match(/\d{1,3}|\[\p{L}{2}\]|[\p{L}\p{M}]/gu) ?? [];
  return pieces
    .slice(0, MOST_SQUARES)
    .flatMap((piece) => (/\d/.test(piece) ? Array(Number(piece)).fill("") : piece))
    .slice(0, MOST_SQUARES);
}

/** Returns the longest word across or down, by which a player knows the board. @param {string[]} squares */
export function longestWord(squares) {
  const size = sizeOf(squares);
  const turned = squares.map((_, square) => squares[(square % size) * size + Math.floor(square / size)]);
  const words = [...asRows(squares), ...asRows(turned)].flatMap((line) => line.split("."));
  return words.reduce((longest, word) => (word.length > longest.length ? word : longest));
}
