// A board's squares as plain values, row by row. A square is "" or a tile as a grid writes it: `A`, `a` for a blank,
// `[CH]`. A layout is the same, with a premium's mark in place of a tile.

import { tilesIn } from "../../../ui/tile-text.js";

/** The widths that a board may have, the usual one first. */
export const SIZES = [15, 11, 21];
const MOST_SQUARES = Math.max(...SIZES) ** 2;

/** @param {string[]} squares */
export const sizeOf = (squares) => Math.sqrt(squares.length);

/** @param {string[]} squares */
export const centreOf = (squares) => (squares.length - 1) / 2;

/** @param {number} column from 0 */
export const columnName = (column) => String.fromCharCode(65 + column);

/** @param {number} square @param {number} size */
export const nameOf = (square, size) => `${columnName(square % size)}${Math.floor(square / size) + 1}`;

/** @param {string} name @param {string[]} squares @returns {number | null} */
export function squareNamed(name, squares) {
  const square = squares.findIndex((_, other) => nameOf(other, sizeOf(squares)) === name);
  return square < 0 ? null : square;
}

/**
 * The square so many rows down and columns across, if it is on the board.
 * @param {number} square @param {number} rows @param {number} columns @param {number} size
 */
export function beside(square, rows, columns, size) {
  const [row, column] = [Math.floor(square / size) + rows, (square % size) + columns];
  return Math.min(row, column) < 0 || Math.max(row, column) >= size ? null : row * size + column;
}

/** @param {string} tile */
export const isBlank = (tile) => tile !== tile.toUpperCase();

/** @param {string[]} squares */
export const countTiles = (squares) => squares.filter(Boolean).length;

/** @param {string[]} squares @param {number} square @param {string} tile */
export const withTile = (squares, square, tile) => squares.map((other, place) => (place === square ? tile : other));

/** The same squares in the same order, cut into rows of another width. @param {string[]} squares @param {number} size */
export const refolded = (squares, size) => Array.from({ length: size ** 2 }, (_, square) => squares[square] ?? "");

/** Around the centre of a board of another size, less any that fall off. @param {string[]} squares @param {number} size */
export function recentred(squares, size) {
  const [before, margin] = [sizeOf(squares), (sizeOf(squares) - size) / 2];
  return refolded([], size).map((_, square) => {
    const from = beside(0, Math.floor(square / size) + margin, (square % size) + margin, before);
    return from === null ? "" : squares[from];
  });
}

/** @param {string[]} squares @returns {string[]} as the solver takes a grid */
export function asRows(squares) {
  const size = sizeOf(squares);
  const rows = Array.from({ length: size }, (_, row) => squares.slice(row * size, (row + 1) * size));
  return rows.map((row) => row.map((tile) => tile || ".").join(""));
}

/** @param {string[]} rows as the solver gives a grid */
export const fromRows = (rows) => rows.flatMap((row) => tilesIn(row).map((tile) => (tile === "." ? "" : tile)));

/** The tiles in order, with a number for each run of empty squares: `108WINDY`. @param {string[]} squares */
export function asLink(squares) {
  const dotted = squares.map((tile) => tile || ".").join("");
  return dotted.replace(/\.+$/, "").replace(/\.+/g, (run) => String(run.length));
}

/** The squares that a link lists, which need not fill a board. @param {string} text */
export function fromLink(text) {
  const pieces = text.match(/\d{1,3}|\[\p{L}{2}\]|[\p{L}\p{M}]/gu) ?? [];
  return pieces
    .slice(0, MOST_SQUARES)
    .flatMap((piece) => (/\d/.test(piece) ? Array(Number(piece)).fill("") : piece))
    .slice(0, MOST_SQUARES);
}

/** By which a player knows the board. @param {string[]} squares */
export function longestWord(squares) {
  const size = sizeOf(squares);
  const turned = squares.map((_, square) => squares[(square % size) * size + Math.floor(square / size)]);
  const words = [...asRows(squares), ...asRows(turned)].flatMap((line) => line.split("."));
  return words.reduce((longest, word) => (word.length > longest.length ? word : longest));
}
