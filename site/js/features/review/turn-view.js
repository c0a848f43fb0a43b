// Draws a record: its summary, and one turn beside the best move.

import { button, byId, element, redraw, setAttribute, setOff, setText } from "../../ui/dom.js";
import { focusInPlace } from "../../ui/focus.js";
import { counted } from "../../ui/numbers.js";
import { facesIn } from "../../ui/tile-text.js";
import { arithmetic, exchangeAdvice, inCapitals, moveParts } from "../board/moves/move-parts.js";
import { scoresBefore } from "./state.js";
import { summaryParts } from "./summary-view.js";
import { verdictOfTurn } from "./verdicts.js";

/**
 * @import { Event, Held, Move, Player, Review, Turn } from "../board/replies.js"
 * @import { ReviewState } from "./state.js"
 * @typedef {object} Means what drawing needs from the view
 * @property {string} game its name, as the menu has it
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

/** Returns the end of a sentence that gives the scores before a play, or "". @param {Turn} turn @param {Player[]} players */
function standing(turn, players) {
  const scores = scoresBefore(turn, players);
  return scores ? `, at ${scores.mine} to ${scores.theirs}` : "";
}

/** @param {string[]} notes */
const quotation = (notes) => notes.length > 0 && element("blockquote", {}, notes.join("\n"));

/** @param {Review} reply @param {ReviewState} review @param {Means} means */
export function drawReview({ turns = [], players = [] }, { turn: number, showsBest, hasSummary }, means) {
  const { hasEquity, show, link } = means;
  byId("review-summary").hidden = !hasSummary || !turns.length;
  setAttribute(byId("summary-button"), "aria-expanded", String(hasSummary));
  /** @param {number} place */
  const goTo = (place) => {
    show(place);
    focusInPlace(byId("summary-button"));
  };
  redraw(byId("review-summary"), [players, means.game], () => [
    ...summaryParts(players, turns, goTo),
    element("p", { class: "quiet" }, `Scored as ${means.game}.`),
  ]);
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
    const {
      player,
      rack,
      withdrawn,
      recorded,
      score,
      best,
      exchange,
      notes,
      before = [],
      after = [],
      challenge_bonus: bonus,
    } = turn;
    const lacked = turn.not_in_list.map(({ word }) => facesIn(word).join("").toUpperCase());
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
      bonus !== undefined && element("p", {}, `It was challenged and stood, for ${counted(bonus, "more point")}.`),
      lacked.length > 0 && element("p", { class: "caution" }, `Not in this list: ${lacked.join(", ")}.`),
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
