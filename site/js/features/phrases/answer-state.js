// The pure functions that the Jumble and Phrases views share, for how far a list of answers goes and for pinning its
// words. A pinned word is one that every answer must have. A budget is how much work the solver may do in a search.

import { readCount } from "../../ui/link-fields.js";
import { counted, formatted } from "../../ui/numbers.js";

/**
 * @import { Answer, Part, Phrases } from "../../engine/replies.js"
 * @typedef {{rows: number, budgets: number}} Reach how many answers to show, and how many usual budgets to spend
 * @typedef {object} AnswerList what a list of answers shows
 * @property {Answer[]} answers
 * @property {string} status
 * @property {string} progress for beside the buttons, which may be far below the status
 * @property {boolean} hasMore whether Show more is offered
 * @property {boolean} goesFurther whether Search further is offered
 */

/** @type {Reach} */
export const FIRST_REACH = { rows: 10, budgets: 1 };
const MORE_ROWS = 30;
/** The most that a link may ask for. @type {Reach} */
const MAX_LINK_REACH = { rows: 1000, budgets: 64 };

/** Returns the reach that a link asks for. @param {URLSearchParams} link @returns {Reach} */
export const readReach = (link) => ({
  rows: readCount(link.get("rows"), FIRST_REACH.rows, MAX_LINK_REACH.rows),
  budgets: readCount(link.get("budgets"), FIRST_REACH.budgets, MAX_LINK_REACH.budgets),
});

/** Returns a reach's keys in a link, each empty if it is as at first. @param {Reach} reach */
export const writeReach = ({ rows, budgets }) => ({
  rows: rows > FIRST_REACH.rows ? String(rows) : "",
  budgets: budgets > FIRST_REACH.budgets ? String(budgets) : "",
});

/** @type {AnswerList} */
export const NO_LIST = { answers: [], status: "", progress: "", hasMore: false, goesFurther: false };

/** Returns the state after Show more. @template {{reach: Reach}} State @param {State} state @returns {State} */
export const moreAsked = (state) => ({ ...state, reach: { ...state.reach, rows: state.reach.rows + MORE_ROWS } });

/**
 * Returns the state after Search further, which doubles the budget.
 * @template {{reach: Reach}} State @param {State} state @returns {State}
 */
export const furtherAsked = (state) => ({ ...state, reach: { ...state.reach, budgets: state.reach.budgets * 2 } });

/**
 * Returns the text of a field of pinned words, once a press has pinned or unpinned one of an answer's words.
 * @param {string} field
 * @param {Part} part
 * @param {string} fieldWhenAsked the field as it was when the answer was asked for
 */
export function pinsAfterPress(field, part, fieldWhenAsked) {
  const pins = field.split(/[\s,;]+/).filter(Boolean);
  if (part.pinned_as) {
    const place = pins.indexOf(part.pinned_as);
    return pins.filter((_, other) => other !== place).join(" ");
  }
  // A second press, before the answers have caught up with the first.
  if (field !== fieldWhenAsked && pins.includes(part.text)) return field;
  return [...pins, part.text].join(" ");
}

/** Returns the status of a search that has ended. @param {Phrases} reply @param {number} shown */
function outcomeText({ complete, found }, shown) {
  if (!complete) return `Stopped short after ${counted(found, "answer")}.`;
  if (found > shown) return `The best of ${formatted(found)} answers`;
  return found ? counted(found, "answer") : "No answer fits. Loosen a condition.";
}

/**
 * Returns what the list shows for a reply.
 * @param {Reach} reach @param {Phrases | undefined} reply @param {boolean} busy @returns {AnswerList}
 */
export function answerList(reach, reply, busy) {
  if (!reply?.answers) return NO_LIST;
  const status = busy ? "Searching…" : outcomeText(reply, reply.answers.length);
  const wentFurther = reach.budgets > 1;
  return {
    answers: reply.answers,
    status,
    progress: wentFurther ? status : "",
    hasMore: reply.found > reply.answers.length,
    goesFurther: reply.more && (!busy || wentFurther || reach.rows > FIRST_REACH.rows),
  };
}
