// The Review view's state, the pure functions that change it, and its link. This is the view's `Model`, which
// ui/view.js describes.

import { isOn, PREFERENCES } from "../../ui/link-fields.js";

/**
 * @import { Player, Review, Turn } from "../board/replies.js"
 * @import { Preferences } from "../../ui/link-fields.js"
 * @typedef {object} ReviewState
 * @property {string} gcg the record, or "" if none is open
 * @property {string} tiles
 * @property {string} usage the one that the record or its link names, or "" for the visitor's own
 * @property {boolean} offensive
 * @property {number} turn the play on show, from 0
 * @property {boolean} showsBest whether the board has the best move on it, and not the one that was played
 * @property {boolean} hasSummary
 * @property {boolean} plotsChance whether the plot has the chance of winning, and not the lead
 * @property {boolean} isSimulated whether the play on show has been asked to be simulated
 * @property {Record<string, string>} studied what came of adding each player's missed bingos to Study, by their name
 * @property {string} behind the link of a position that a released link had beside its record
 * @property {boolean} isReading whether another file is being read
 * @property {string} refusal why the last one was refused
 */

// A longer record goes into a link without its notes.
const LONGEST_IN_LINK = 4000;
const EVENTS_AND_HEADINGS = /^(>[^:\n]+:.*[-+]\d|#(player|lexicon|board-layout|tile-distribution|game-type)).*/gm;
const POSITION_KEYS = ["rack", "tiles", "sort", "grid", "through"];

/** Returns the position that a released link has beside its record, as a link, or "". @param {URLSearchParams} link */
function positionBehind(link) {
  const inline = new URLSearchParams([...link].filter(([key]) => POSITION_KEYS.includes(key)));
  const position = new URLSearchParams(link.get("behind") ?? inline);
  return position.get("grid") || position.get("rack") ? String(position) : "";
}

/**
 * Returns the state that a link describes.
 * @param {URLSearchParams} link
 * @returns {ReviewState}
 */
export function fromLink(link) {
  const turn = Math.max(1, Number.parseInt(link.get("turn") ?? "", 10) || 1) - 1;
  return {
    gcg: link.get("record") ?? link.get("game") ?? "",
    tiles: link.get("tiles") ?? PREFERENCES.tiles,
    usage: link.get("usage") ?? "",
    offensive: false,
    turn,
    showsBest: false,
    hasSummary: turn === 0,
    plotsChance: false,
    isSimulated: false,
    behind: positionBehind(link),
    studied: {},
    isReading: false,
    refusal: "",
  };
}

/** Returns the link that a friend would be sent, which is empty if no record is open. @param {ReviewState} state */
export function toLink({ gcg, tiles, usage, turn }) {
  if (!gcg) return new URLSearchParams();
  const game = gcg.length > LONGEST_IN_LINK ? (gcg.match(EVENTS_AND_HEADINGS) ?? []).join("\n") : gcg;
  return new URLSearchParams({ tiles, game, turn: String(turn + 1), ...(usage && { usage }) });
}

/**
 * Returns the keys that are saved beside the link, among them the whole of a record that the link has shortened.
 * @param {ReviewState} state
 * @returns {Record<string, string>}
 */
export const progressOf = ({ gcg, behind }) => ({ record: gcg.length > LONGEST_IN_LINK ? gcg : "", behind });

/**
 * Returns the state with the visitor's preferences applied.
 * @param {ReviewState} state
 * @param {Preferences} preferences
 * @returns {ReviewState}
 */
export const preferred = (state, { offensive }) => ({ ...state, offensive: isOn(offensive) });

/**
 * Returns the state with these fields changed, and no refusal on show.
 * @param {ReviewState} state
 * @param {Partial<ReviewState>} fields
 * @returns {ReviewState}
 */
export const edited = (state, fields) => ({ ...state, refusal: "", ...fields });

/**
 * Returns the players' nicknames, by which the visitor knows a record, or "" if none is open.
 * @param {ReviewState} state
 */
export function describe({ gcg }) {
  const nicknames = new Set([...gcg.matchAll(/^>\s*([^:\n]{1,30}):/gm)].map(([, nickname]) => nickname));
  return gcg && ([...nicknames].slice(0, 2).join(" and ") || "A game");
}

/**
 * Returns the state that shows one play.
 * @param {ReviewState} state
 * @param {number} turn
 */
export const turnShown = (state, turn) =>
  edited(state, { turn, showsBest: false, hasSummary: false, isSimulated: false });

/**
 * Returns the state once a reply has come. A link may name a play that its record does not have, and gets the last.
 * @param {ReviewState} state
 * @param {Review} reply
 */
export const withReply = (state, { turns }) =>
  turns && state.turn >= turns.length ? turnShown(state, turns.length - 1) : state;

/**
 * Returns the scores before a turn, that of its player first, or nothing unless the game is between two.
 * @param {Pick<Turn, "player" | "totals_before">} turn @param {Player[]} players
 */
export function scoresBefore({ player, totals_before: totals }, players) {
  const own = players.findIndex(({ name }) => name === player);
  return players.length === 2 ? { mine: totals[own], theirs: totals[1 - own] } : undefined;
}
