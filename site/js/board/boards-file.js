// The file that all the boards are saved to. docs/architecture.md gives the format.

const FORMAT = 1;
const KIND = "Unjumble boards";

/** Its message is for the visitor. */
export class BoardsFileError extends Error {}

/** @param {string} text */
export const isBoardsFile = (text) => text.includes(`"${KIND}"`);

/** @param {string[]} boards each written as a link is */
export function asFile(boards) {
  const entries = boards.map((text) => Object.fromEntries(new URLSearchParams(text)));
  return `${JSON.stringify({ kind: KIND, format: FORMAT, boards: entries }, null, 2)}\n`;
}

/** @param {unknown} entry */
const isBoard = (entry) =>
  entry?.constructor === Object && Object.values(entry).every((value) => ["string", "number"].includes(typeof value));

/** @param {string} text @returns {string[]} */
export function fromFile(text) {
  // In UTF-16, every other byte of this file is 0.
  if (text.includes("\0")) throw new BoardsFileError("It is not UTF-8 text. Choose the file as Unjumble saved it.");
  if (!isBoardsFile(text)) throw new BoardsFileError("It is not a file of boards. Choose one that Save all wrote.");
  const damaged = new BoardsFileError("It is damaged or cut short. Choose another copy of it.");
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if (file.format > FORMAT) throw new BoardsFileError("It is from a later version of Unjumble. Reload the page.");
  if (!Array.isArray(file.boards) || !file.boards.every(isBoard)) throw damaged;
  return file.boards.map((/** @type {Record<string, string>} */ entry) => String(new URLSearchParams(entry)));
}
