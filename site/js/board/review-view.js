// Draws a record: its summary, and one turn beside the best move.

import { button, byId, element, focusInPlace, redraw, setAttribute, setOff, setText } from "../dom.js";
import { arithmetic, exchangeAdvice, inCapitals, moveParts } from "./moves-view.js";
import { scoresBefore } from "./state.js";
import { summaryParts } from "./summary-view.js";
import { verdictOfTurn } from "./verdicts.js";

/**
 * @import { Event, Held, Move, Player, Review, Turn } from "./replies.js"
 * @import { OpenReview } from "./state.js"
 * @typedef {object} Means
 * @property {boolean} hasEquity
 * @property {boolean} isThinking whether the last turns are still being searched
 * @property {(turn: number, isBest?: boolean) => void} show
 * @property {(turn: Held) => void} use takes one to a board of the visitor's own
 * @property {(word: string) => Element} link
 */

/** An exchange, a pass or a change of the score, between two plays. @param {Event} event @param {Means} means */
function between(event, means) {
  const { kind, player, rack, tiles, recorded, notes, best, exchange, gave_up: gaveUp } = event;
  const done = { exchange: ["exchanged ", tiles && inCapitals(tiles)], pass: ["passed"] }[kind];
  if (!done)
    return [
      element("p", { class: "quiet" }, `${player} ${recorded < 0 ? "lost" : "gained"} ${Math.abs(recorded)}`),
      quotation(notes),
    ];
  const better = exchange
    ? exchangeAdvice(exchange)
    : best
      ? [`The best was ${best.at} ${best.word} for ${best.score}.`]
      : [];
  const said = element(
    "p",
    { class: "between" },
    element("b", {}, player),
    " ",
    ...done,
    rack && ", holding ",
    rack && inCapitals(rack),
  );
  said.append(`. ${verdictOfTurn(event, means)} `, ...(gaveUp ? better : []));
  if (rack) said.append(button(`Use this ${kind}’s position`, () => means.use(event), { class: "link" }));
  return [said, quotation(notes)];
}

/** @param {Turn} turn @param {Player[]} players */
function standing(turn, players) {
  const { mine, theirs } = scoresBefore(turn, players);
  return mine === undefined ? "" : `, at ${mine} to ${theirs}`;
}

/** @param {string[]} notes */
const quotation = (notes) => notes.length > 0 && element("blockquote", {}, notes.join("\n"));

/** @param {Review} reply @param {OpenReview} review @param {Means} means */
export function drawReview({ turns = [], players = [] }, { turn: number, showsBest, hasSummary }, means) {
  const { hasEquity, show, link } = means;
  byId("review-summary").hidden = !hasSummary || !turns.length;
  setAttribute(byId("summary-button"), "aria-expanded", String(hasSummary));
  redraw(byId("review-summary"), players, () =>
    summaryParts(players, turns, (turn) => {
      show(turn);
      focusInPlace(byId("summary-button"));
    }),
  );
  const turn = turns[number];
  setText(byId("turn-number"), turn ? `Play ${number + 1} of ${turns.length}` : "Reading the game…");
  setOff(byId("turn-before"), !number);
  setOff(byId("turn-after"), number >= turns.length - 1);
  const hadFocus = byId("turn").contains(document.activeElement);

  /** @param {string} title @param {Move} move @param {boolean} isBest */
  function choice(title, move, isBest) {
    const row = button(false, () => show(number, isBest), {
      class: "move",
      "aria-pressed": String(isBest === showsBest),
    });
    for (const part of moveParts(move, hasEquity && !turn.endgame)) row.append(part || "");
    return [element("h2", {}, title), row, arithmetic(move, link)];
  }

  const isNew = redraw(byId("turn"), [turn, showsBest, means.isThinking], () => {
    if (!turn) return [];
    const { player, rack, withdrawn, recorded, score, best, exchange, notes, before = [], after = [] } = turn;
    return [
      ...before.flatMap((event) => between(event, means)),
      element(
        "p",
        {},
        element("b", {}, player),
        turn.partial ? " holds at least " : " holds ",
        inCapitals(rack),
        standing(turn, players),
      ),
      ...choice(withdrawn ? "Played, and withdrawn" : "Played", turn, false),
      recorded !== score && element("p", { class: "quiet" }, `The record says ${recorded}. Check the game.`),
      ...(best ? choice("Best", best, true) : []),
      !best && turn.endgame && !turn.hides_best && element("p", {}, "The best turn was to pass."),
      exchange && element("p", {}, ...exchangeAdvice(exchange)),
      element("p", { class: "verdict" }, verdictOfTurn(turn, means)),
      quotation(notes),
      ...after.flatMap((event) => between(event, means)),
    ];
  });
  if (isNew && hadFocus) focusInPlace(byId("turn").querySelector("[aria-pressed=true]"));
}
