// What a visitor sees and does on Board, in a tab of fake-browser.js, and what the boards in its storage hold.

import { asLink } from "../../site/js/features/board/position/squares.js";

/** A position is compared by its tiles and its rack, as `112CAT/dog`. */
function positionIn(text) {
  const link = new URLSearchParams(text);
  return `${link.get("grid") ?? ""}/${link.get("rack") ?? ""}`;
}

export const EMPTY = positionIn("");

/** The boards in storage by id, read as docs/architecture.md describes them. */
export function boardsIn({ stored }) {
  const boards = new Map();
  for (const [key, value] of stored) {
    const [, id] = key.match(/^unjumble board (\w+) /) ?? [];
    if (!id) continue;
    const { now, undo, redo, bypassed, deleted } = JSON.parse(value);
    const reachable = [now, ...undo, ...redo, ...bypassed].map(positionIn);
    boards.set(id, { now: positionIn(now), reachable, isDeleted: Boolean(deleted) });
  }
  return boards;
}

export function positionOn(tab) {
  const squares = tab.all("#grid tbody td").map((cell) => (cell.matches(".taken:not(.laid)") ? cell.textContent : ""));
  return `${asLink(squares)}/${tab.find("#board-rack").value}`;
}

export async function typeWord(tab, square, word) {
  await tab.press(`[data-square=${square}]`);
  await tab.fill("#square-field", tab.find("#square-field").value + word);
}

export async function paste(tab, text) {
  await unfoldBoards(tab);
  if (!tab.find("#grid-text")) await tab.press("#paste-button");
  await tab.fill("#grid-text", text);
  await tab.press("#use-grid");
}

export function readScreenshot(tab, grid, letters) {
  const reading = { tiles: "scrabble", grid, letters, premiums: [], unsure: [], board_box: [0, 0, 15, 15] };
  return tab.pick("#screenshot-file", new File([JSON.stringify(reading)], "game.png", { type: "image/png" }));
}

export async function unfoldBoards(tab) {
  if (!tab.find("#boards-panel")) await tab.press("#boards-button");
}

/** The rows of a board of 15 squares with these words across it, each given as its row, its column and its letters. */
export function gridOf(...words) {
  const rows = Array(15).fill(".".repeat(15));
  for (const [row, column, word] of words) {
    rows[row] = rows[row].slice(0, column) + word + rows[row].slice(column + word.length);
  }
  return rows;
}
