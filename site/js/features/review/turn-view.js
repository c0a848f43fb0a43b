// Draws a record: its summary, and one turn beside the best move.

import { button, byId, element, redraw, setAttribute, setOff, setText } from "../../ui/dom.js";
import { focusInPlace, keepingFocus } from "../../ui/focus.js";
import { counted } from "../../ui/numbers.js";
import { facesIn } from "../../ui/tile-text.js";
import { arithmetic, exchangeAdvice, inCapitals, moveParts, wordOf } from "../board/moves/move-parts.js";
import { keyOf } from "../board/state.js";
import { plotOf } from "./plot.js";
import { scoresBefore } from "./state.js";
import { summaryParts } from "./summary-view.js";
import { verdictOfTurn } from "./verdicts.js";

/**
 * @import { Event, Held, Move, Player, Review, Turn } from "../board/replies.js"
 * @import { ReviewState } from "./state.js"
 * @typedef {object} ReviewContext what drawing needs from the view
 * @property {string} game its name, as the menu has it
 * @property {boolean} hasEquity
 * @property {boolean} isThinking whether the last turns are still being searched
 * @property {(turn: number) => void} show
 * @property {(isBest: boolean) => void} choose puts the best move on the board, or the one that was played
 * @property {(isChance: boolean) => void} plot makes the plot show the chance of winning, or the lead
 * @property {(turn: Held) => void} use takes one to a board of the visitor's own
 * @property {(player: Player) => void} study adds the bingos that one missed to the visitor's cards
 * @property {(word: string) => Element} link
 */

/** Returns the parts of a sentence on what was better than an exchange or a pass. @param {Event} event */
function betterThan({ best, exchange }) {
  if (exchange) return exchangeAdvice(exchange);
  return best ? [`The best was ${best.at} `, inCapitals(best.word), ` for ${best.score}.`] : [];
}

/**
 * Returns the paragraphs for what came between two plays: an exchange, a pass or a change of the score.
 * @param {Event} event
 * @param {ReviewContext} context
 */
function eventParts(event, context) {
  const { kind, player, rack, tiles, recorded, notes, gave_up: gaveUp } = event;
  const action = { exchange: ["exchanged ", tiles && inCapitals(tiles)], pass: ["passed"] }[kind];
  if (!action) {
    const change = `${player} ${recorded < 0 ? "lost" : "gained"} ${Math.abs(recorded)}`;
    return [element("p", { class: "quiet" }, change), quotation(notes)];
  }
  const holding = rack ? [", holding ", inCapitals(rack)] : [];
  const paragraph = element("p", { class: "between" }, element("b", {}, player), " ", ...action, ...holding);
  paragraph.append(`. ${verdictOfTurn(event, context)} `, ...(gaveUp ? betterThan(event) : []));
  if (rack) paragraph.append(button(`Use this ${kind}’s position`, () => context.use(event), { class: "link" }));
  return [paragraph, quotation(notes)];
}

/**
 * Returns the end of a sentence that gives the scores before a play, or "".
 * @param {Turn} turn
 * @param {Player[]} players
 */
function standing(turn, players) {
  const scores = scoresBefore(turn, players);
  return scores ? `, at ${scores.mine} to ${scores.theirs}` : "";
}

/** Returns the record's notes on a turn as a quotation, or false if there are none. @param {string[]} notes */
const quotation = (notes) => notes.length > 0 && element("blockquote", {}, notes.join("\n"));

/**
 * Returns the two buttons under the board, which put the move that was played on it, or the best one.
 * @param {Turn} turn @param {ReviewContext} context
 */
function choices(turn, context) {
  /** @param {string} title @param {Move} move @param {boolean} isBest */
  function choice(title, move, isBest) {
    const made = button(element("small", {}, title), () => context.choose(isBest));
    made.append(" ", wordOf(move), " ", element("span", { class: "points" }, String(move.score)));
    return made;
  }
  return [choice(`${turn.player} played`, turn, false), turn.best && choice("Best", turn.best, true)];
}

/**
 * Returns the details of one play: the rack, the move, the best move, and the events around it.
 * @param {Turn} turn
 * @param {Player[]} players
 * @param {ReviewContext} context
 */
function turnParts(turn, players, context) {
  /** Returns a heading, a move and its arithmetic. @param {string} title @param {Move} move */
  function details(title, move) {
    const row = element("p", { class: "move" }, ...moveParts(move, context.hasEquity && !turn.endgame));
    return [element("h2", {}, title), row, arithmetic(move, context.link)];
  }

  const { player, rack, withdrawn, recorded, score, best, exchange, notes } = turn;
  const { before = [], after = [], challenge_bonus: bonus } = turn;
  const holds = turn.partial ? " holds at least " : " holds ";
  const lacked = turn.not_in_list.map(({ word }) => facesIn(word).join("").toUpperCase());
  return [
    ...before.flatMap((event) => eventParts(event, context)),
    element("p", {}, element("b", {}, player), holds, inCapitals(rack), standing(turn, players)),
    ...details(withdrawn ? "Played, and withdrawn" : "Played", turn),
    recorded !== score && element("p", { class: "quiet" }, `The record says ${recorded}. Check the game.`),
    bonus !== undefined && element("p", {}, `It was challenged and stood, for ${counted(bonus, "more point")}.`),
    lacked.length > 0 && element("p", { class: "caution" }, `Not in this list: ${lacked.join(", ")}.`),
    ...(best && keyOf(best) !== keyOf(turn) ? details("Best", best) : []),
    !best && turn.endgame && !turn.hides_best && element("p", {}, "The best turn was to pass."),
    exchange && element("p", {}, ...exchangeAdvice(exchange)),
    quotation(notes),
    ...after.flatMap((event) => eventParts(event, context)),
  ];
}

/**
 * Draws the summary, the buttons that step through the record, and the play on show.
 * @param {Review} reply
 * @param {ReviewState} review
 * @param {ReviewContext} context
 */
export function drawReview({ turns = [], players = [] }, review, context) {
  const { turn: number, showsBest, hasSummary, plotsChance, studied } = review;
  byId("review-summary").hidden = !hasSummary || !turns.length;
  setAttribute(byId("summary-button"), "aria-expanded", String(hasSummary));
  /** @param {number} place */
  const goTo = (place) => {
    focusInPlace(byId("summary-button"));
    context.show(place);
  };
  const summary = byId("review-summary");
  const summaryContents = () => [
    ...summaryParts(players, goTo, studied, context.study),
    players.length > 1 && plotOf(players, turns, plotsChance, context.plot),
    element("p", { class: "quiet" }, `Scored as ${context.game}.`),
  ];
  const source = [players, context.game, plotsChance, studied, turns.map(({ chance }) => chance)];
  const isInPlot = Boolean(document.activeElement?.closest("figure"));
  keepingFocus(summary, () => redraw(summary, source, summaryContents), {
    preferred: () => (isInPlot ? summary.querySelector("figure button") : undefined),
  });
  const turn = turns[number];
  setText(byId("turn-number"), turn ? `Play ${number + 1} of ${turns.length}` : "Reading the game…");
  setOff(byId("turn-before"), !number);
  setOff(byId("turn-after"), number >= turns.length - 1);
  setText(byId("turn-verdict"), turn ? verdictOfTurn(turn, context) : "");
  const buttons = byId("turn-choices");
  keepingFocus(buttons, () => redraw(buttons, turn, () => (turn ? choices(turn, context) : [])));
  for (const [place, choice] of [...buttons.children].entries()) {
    setAttribute(choice, "aria-pressed", String(showsBest === (place === 1)));
  }
  const details = byId("turn");
  const contents = () => (turn ? turnParts(turn, players, context) : []);
  keepingFocus(details, () => redraw(details, [turn, context.isThinking], contents));
}
