// The board's 225 squares as plain values. A square is "" or a tile as a grid writes it: `A`, `a` for a blank, `[CH]`.

import { tilesIn } from "../state/tiles.js";

export const SIZE = 15;
export const COLUMNS = "ABCDEFGHIJKLMNO";
/** @type {string[]} */
export const EMPTY = Array(SIZE ** 2).fill("");

/** @param {number} square from 0, row by row */
export const nameOf = (square) => `${COLUMNS[square % SIZE]}${Math.floor(square / SIZE) + 1}`;

/** @param {string | null} name @returns {number | null} */
export function squareNamed(name) {
  const square = EMPTY.findIndex((_, other) => nameOf(other) === name);
  return square < 0 ? null : square;
}

/** The square so many rows down and columns across, if it is on the board. */
export function beside(/** @type {number} */ square, /** @type {number} */ rows, /** @type {number} */ columns) {
  const [row, column] = [Math.floor(square / SIZE) + rows, (square % SIZE) + columns];
  return Math.min(row, column) < 0 || Math.max(row, column) >= SIZE ? null : row * SIZE + column;
}

/** @param {string} tile */
export const isBlank = (tile) => tile !== tile.toUpperCase();

/** @param {string[]} squares @returns {string[]} as the solver takes a grid */
export function asRows(squares) {
  const rows = Array.from({ length: SIZE }, (_, row) => squares.slice(row * SIZE, (row + 1) * SIZE));
  return rows.map((row) => row.map((tile) => tile || ".").join(""));
}

/** @param {string[]} rows as the solver gives a grid */
export const fromRows = (rows) => rows.flatMap((row) => tilesIn(row).map((tile) => (tile === "." ? "" : tile)));

/** The tiles in order, with a number for each run of empty squares: `108WINDY`. @param {string[]} squares */
export function asLink(squares) {
  const dotted = squares.map((tile) => tile || ".").join("");
  return dotted.replace(/\.+$/, "").replace(/\.+/g, (run) => String(run.length));
}

/** @param {string} text */
export function fromLink(text) {
  const pieces = text.match(/\d{1,3}|\[\p{L}{2}\]|[\p{L}\p{M}]/gu) ?? [];
  const squares = pieces
    .slice(0, EMPTY.length)
    .flatMap((piece) => (/\d/.test(piece) ? Array(Number(piece)).fill("") : piece));
  return EMPTY.map((_, square) => squares[square] ?? "");
}

/** By which a player knows the board. @param {string[]} squares */
export function longestWord(squares) {
  const turned = squares.map((_, square) => squares[(square % SIZE) * SIZE + Math.floor(square / SIZE)]);
  const words = [...asRows(squares), ...asRows(turned)].flatMap((line) => line.split("."));
  return words.reduce((longest, word) => (word.length > longest.length ? word : longest));
}
