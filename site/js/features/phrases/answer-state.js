// What the Jumble and Phrases views share: how far a list of answers goes, and pinning its words.

import { readCount } from "../../ui/link-fields.js";
import { counted, formatted } from "../../ui/numbers.js";

/**
 * @import { Answer, Part, Phrases } from "../../engine/replies.js"
 * @typedef {{rows: number, budgets: number}} Reach the answers to show, and the solver's usual budgets to spend
 * @typedef {object} AnswerList
 * @property {Answer[]} answers
 * @property {string} status
 * @property {string} progress for beside the buttons, which may be far below the status
 * @property {boolean} hasMore
 * @property {boolean} goesFurther
 */

/** @type {Reach} */
export const FIRST_REACH = { rows: 10, budgets: 1 };
const MORE_ROWS = 30;
/** @type {Reach} */
const MOST_KEPT = { rows: 1000, budgets: 64 };

/** @param {URLSearchParams} link @returns {Reach} */
export const readReach = (link) => ({
  rows: readCount(link.get("rows"), FIRST_REACH.rows, MOST_KEPT.rows),
  budgets: readCount(link.get("budgets"), FIRST_REACH.budgets, MOST_KEPT.budgets),
});

/** @param {Reach} reach */
export const writeReach = ({ rows, budgets }) => ({
  rows: rows > FIRST_REACH.rows ? String(rows) : "",
  budgets: budgets > FIRST_REACH.budgets ? String(budgets) : "",
});

/** @type {AnswerList} */
export const NO_LIST = { answers: [], status: "", progress: "", hasMore: false, goesFurther: false };

/** @template {{reach: Reach}} State @param {State} state @returns {State} */
export const moreAsked = (state) => ({ ...state, reach: { ...state.reach, rows: state.reach.rows + MORE_ROWS } });

/** @template {{reach: Reach}} State @param {State} state @returns {State} */
export const furtherAsked = (state) => ({ ...state, reach: { ...state.reach, budgets: state.reach.budgets * 2 } });

/**
 * The text of a field of pinned words, once one of an answer's words has been pressed.
 * @param {string} field
 * @param {Part} part
 * @param {string} asked the field as it was when the answer was asked for
 */
export function pinsAfterPress(field, part, asked) {
  const pins = field.split(/[\s,;]+/).filter(Boolean);
  if (part.pinned_as) {
    const place = pins.indexOf(part.pinned_as);
    return pins.filter((_, other) => other !== place).join(" ");
  }
  // A second press, before the answers have caught up with the first.
  if (field !== asked && pins.includes(part.text)) return field;
  return [...pins, part.text].join(" ");
}

/** @param {Phrases} reply @param {number} shown */
function outcome({ complete, found }, shown) {
  if (!complete) return `Stopped short after ${counted(found, "answer")}.`;
  if (found > shown) return `The best of ${formatted(found)} answers`;
  return found ? counted(found, "answer") : "No answer fits. Loosen a condition.";
}

/** @param {Reach} reach @param {Phrases | undefined} reply @param {boolean} busy @returns {AnswerList} */
export function answerList(reach, reply, busy) {
  if (!reply?.answers) return NO_LIST;
  const status = busy ? "Searching…" : outcome(reply, reply.answers.length);
  const wentFurther = reach.budgets > 1;
  return {
    answers: reply.answers,
    status,
    progress: wentFurther ? status : "",
    hasMore: reply.found > reply.answers.length,
    goesFurther: reply.more && (!busy || wentFurther || reach.rows > FIRST_REACH.rows),
  };
}
