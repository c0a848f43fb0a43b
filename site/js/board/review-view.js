// Draws one turn of a record, beside the best move.

import { button, byId, element, focusInPlace, redraw, setOff, setText } from "../dom.js";
import { arithmetic, exchangeAdvice, inCapitals, moveParts } from "./moves-view.js";

/** @import { Event, Move, Turn } from "./replies.js" */

/** @param {Turn} turn @param {boolean} hasEquity */
function verdict({ gave_up: gaveUp, best, hides_best: hidesBest }, hasEquity) {
  if (gaveUp) return `It gave up ${hasEquity ? `${gaveUp.toFixed(1)} in equity` : `${gaveUp} points`}.`;
  if (hidesBest) return "Only a hidden move was better.";
  return best ? "Nothing in this list was better." : "This list has no move here.";
}

/** An exchange, a pass or a change of the score, between two plays. @param {Event} event */
function between({ kind, player, tiles, recorded, notes }) {
  const done = { exchange: ["exchanged ", tiles && inCapitals(tiles)], pass: ["passed"] }[kind];
  const scored = `${recorded < 0 ? "lost" : "gained"} ${Math.abs(recorded)}`;
  return [element("p", { class: "quiet" }, `${player} `, ...(done ?? [scored])), quotation(notes)];
}

/** @param {string[]} notes */
const quotation = (notes) => notes.length > 0 && element("blockquote", {}, notes.join("\n"));

/**
 * @param {Turn[]} turns
 * @param {{turn: number, showsBest: boolean}} review
 * @param {{hasEquity: boolean, show: (isBest: boolean) => void, link: (word: string) => Element}} means
 */
export function drawReview(turns, { turn: number, showsBest }, { hasEquity, show, link }) {
  const turn = turns[number];
  setText(byId("turn-number"), turn ? `Play ${number + 1} of ${turns.length}` : "Reading the game…");
  setOff(byId("turn-before"), !number);
  setOff(byId("turn-after"), number >= turns.length - 1);
  const hadFocus = byId("turn").contains(document.activeElement);

  /** @param {string} title @param {Move} move @param {boolean} isBest */
  function choice(title, move, isBest) {
    const row = button(false, () => show(isBest), { class: "move", "aria-pressed": String(isBest === showsBest) });
    for (const part of moveParts(move, hasEquity)) row.append(part || "");
    return [element("h2", {}, title), row, arithmetic(move, link)];
  }

  const isNew = redraw(byId("turn"), [turn, showsBest], () => {
    if (!turn) return [];
    const { player, rack, withdrawn, recorded, score, best, exchange, notes, before = [], after = [] } = turn;
    return [
      ...before.flatMap(between),
      element("p", {}, element("b", {}, player), " holds ", inCapitals(rack)),
      ...choice(withdrawn ? "Played, and withdrawn" : "Played", turn, false),
      recorded !== score && element("p", { class: "quiet" }, `The record says ${recorded}. Check the game.`),
      ...(best ? choice("Best", best, true) : []),
      exchange && element("p", {}, ...exchangeAdvice(exchange)),
      element("p", { class: "verdict" }, verdict(turn, hasEquity)),
      quotation(notes),
      ...after.flatMap(between),
    ];
  });
  if (isNew && hadFocus) focusInPlace(byId("turn").querySelector("[aria-pressed=true]"));
}
