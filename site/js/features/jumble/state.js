// The Jumble view's state, and the pure functions that change it. The circled letters of the clues make the final
// answer. Its shape is the lengths of its words as they are typed, and its outline is the solver's reading of that. In
// hints, no answer is shown, and letters are revealed one at a time.

import { readFields } from "../../ui/link-fields.js";
import { FIRST_REACH, pinsAfterPress, readReach, writeReach } from "../phrases/answer-state.js";
import * as clue from "./clue-state.js";
import { answersLeft, fingerprint, NO_HINTS, readHinted, writeHinted } from "./hints.js";
import { lengthsOf, letterAt, readKnown, squaresOf, within, withLetter, without } from "./known-letters.js";

/**
 * @import { Answer, Punctuation, Part, Phrases } from "../../engine/replies.js"
 * @import { Reach } from "../phrases/answer-state.js"
 * @import { Clue } from "./clue-state.js"
 * @import { Preferences } from "../../ui/link-fields.js"
 * @import { Hinted } from "./hints.js"
 * @import { Outline } from "./known-letters.js"
 * @typedef {typeof DEFAULTS} Fields
 * @typedef {object} JumbleState
 * @property {Clue[]} clues one for each row, blank or not
 * @property {Fields} fields
 * @property {string[]} known the final answer's letters, typed or revealed, as known-letters.js has them
 * @property {Outline | null} outline null until the solver has read the shape
 * @property {Punctuation[]} marks the punctuation that is printed around each part of the outline
 * @property {number[]} requote words tapped to gain or lose the quotation marks of a pun, until the solver has rewritten the shape
 * @property {Hinted} hinted
 * @property {number} owed letters of the final answer that have been asked for, and wait for the search to end
 * @property {Reach} reach how many answers to show, and how long to search
 */

export const DEFAULTS = { shape: "", pin: "", hints: false, offensive: false };
/** The daily puzzle has this many, so there are never fewer rows. */
const DAILY_CLUES = 4;
const CLUE_KEY = /^(?:clue|circles)(\d\d?)$/;

/**
 * Returns the clue that a link has under a number, from 1.
 * @param {URLSearchParams} link @param {number} number @returns {Clue}
 */
function clueFromLink(link, number) {
  const [scramble, circles, pick, shown] = ["clue", "circles", "pick", "shown"].map((key) => link.get(key + number));
  const squares = (circles?.match(/\d{1,4}/g) ?? []).map(Number);
  return {
    scramble: scramble ?? "",
    circles: clue.inOrder(squares),
    pick: pick ?? "",
    shown: shown ?? "",
    typing: null,
  };
}

/** Returns the state that a link describes. @param {URLSearchParams} link @returns {JumbleState} */
export function fromLink(link) {
  const clueNumbers = [...link.keys()].map((key) => Number(key.match(CLUE_KEY)?.[1] ?? 0));
  const rows = clueNumbers.reduce((highest, number) => Math.max(highest, number), DAILY_CLUES);
  return {
    clues: Array.from({ length: rows }, (_, row) => clueFromLink(link, row + 1)),
    fields: readFields(DEFAULTS, link),
    known: readKnown(link.get("known") ?? ""),
    outline: null,
    marks: [],
    requote: (link.get("requote")?.match(/\d+/g) ?? []).map(Number),
    hinted: readHinted(link),
    owed: 0,
    reach: readReach(link),
  };
}

/** Returns a link to the puzzle as the paper prints it. @param {JumbleState} state */
export function toLink({ clues, fields, requote }) {
  const link = new URLSearchParams();
  clues.forEach(({ scramble, circles }, row) => {
    // A row that was added is in the link even while it is blank.
    if (scramble || row >= DAILY_CLUES) link.set(`clue${row + 1}`, scramble);
    if (circles.length) link.set(`circles${row + 1}`, circles.join("."));
  });
  if (fields.shape) link.set("shape", fields.shape);
  if (requote.length) link.set("requote", requote.join("."));
  return link;
}

/**
 * Returns what else outlasts a reload. Any of this may give some of the answer away.
 * @param {JumbleState} state @returns {Record<string, string>}
 */
export function progressOf({ clues, fields, known, hinted, reach }) {
  const ofClues = clues.flatMap(({ pick, shown }, row) => [
    [`pick${row + 1}`, pick],
    [`shown${row + 1}`, shown],
  ]);
  const ofAnswer = { pin: fields.pin, known: known.join(","), ...writeHinted(hinted), ...writeReach(reach) };
  return { ...Object.fromEntries(ofClues), ...ofAnswer };
}

/**
 * Returns the state with the visitor's preferences in its fields.
 * @param {JumbleState} state @param {Preferences} preferences @returns {JumbleState}
 */
export const preferred = (state, preferences) => ({ ...state, fields: readFields(state.fields, preferences) });

/** Returns the scrambles and the shape, or "". @param {JumbleState} state */
export const describe = ({ clues, fields }) =>
  [...clues.map(({ scramble }) => scramble), fields.shape].filter(Boolean).join(" ").trim();

/** Returns the rows that have a scramble, which are the clues of a request. @param {JumbleState} state */
export const rowsAsked = ({ clues }) => [...clues.keys()].filter((row) => clues[row].scramble.trim());

/** Returns the request for the solver, without how far to search. @param {JumbleState} state */
export function request(state) {
  const { fields, known, outline, requote } = state;
  const clues = rowsAsked(state).map((row) => state.clues[row]);
  return {
    op: "jumble",
    clues: clues.map(({ scramble, circles, pick }) => ({ letters: scramble, circles, word: pick })),
    revealed: fields.hints ? clues.map(({ shown }) => shown) : [],
    lengths: fields.shape,
    requote,
    known: outline ? within(known, outline) : known,
    include: fields.pin,
    offensive: fields.offensive,
  };
}

/**
 * Returns, as a text to compare, all that decides which letters the final answer is made of.
 * @param {JumbleState} state
 */
function circledSource({ clues }) {
  const circled = clues.filter(({ circles }) => circles.length);
  return JSON.stringify(circled.map(({ scramble, circles, pick }) => [clue.lettersIn(scramble), circles, pick]));
}

/**
 * Returns the state without the letters that hints gave. Those that were typed stay.
 * @param {JumbleState} state @returns {JumbleState}
 */
function withoutHints(state) {
  return { ...state, known: without(state.known, state.hinted.revealed), hinted: NO_HINTS, owed: 0 };
}

/**
 * Returns `after`, without its hints if they no longer hold. Hints are of one puzzle, and go when its clues, circles or
 * lengths change.
 * @param {JumbleState} before @param {JumbleState} after
 */
function withHintsThatHold(before, after) {
  const isReshaped = before.outline && String(lengthsOf(before.outline)) !== String(lengthsOf(after.outline ?? []));
  return isReshaped || circledSource(before) !== circledSource(after) ? withoutHints(after) : after;
}

/** Returns whether two states ask the solver the same. @param {JumbleState} before @param {JumbleState} after */
const haveSameRequest = (before, after) => JSON.stringify(request(before)) === JSON.stringify(request(after));

/**
 * Returns the state with some changes. If that makes it another puzzle, its list starts from the top, and no letter of
 * it has been asked for.
 * @param {JumbleState} state @param {Partial<JumbleState>} changes @returns {JumbleState}
 */
function changed(state, changes) {
  const next = withHintsThatHold(state, { ...state, ...changes });
  return haveSameRequest(state, next) ? next : { ...next, reach: FIRST_REACH, owed: 0 };
}

/** Returns the state with some fields changed. @param {JumbleState} state @param {Partial<Fields>} fields */
export function edited(state, fields) {
  const next = { ...state.fields, ...fields };
  return changed(state, { fields: next, requote: next.shape === state.fields.shape ? state.requote : [] });
}

/**
 * Returns the state after a tap on a word's “pun” button.
 * @param {JumbleState} state @param {number} word of the final answer, from 0
 */
export function quoteTapped(state, word) {
  const others = state.requote.filter((other) => other !== word);
  return changed(state, { requote: state.requote.includes(word) ? others : [...others, word] });
}

/**
 * Returns the state with one row's clue changed.
 * @param {JumbleState} state @param {number} row @param {(clue: Clue) => Clue} change one of clue-state.js's
 */
export function clueChanged(state, row, change) {
  return changed(state, { clues: state.clues.map((other, at) => (at === row ? change(other) : other)) });
}

/** Returns the state with a blank clue at the end. @param {JumbleState} state */
export const clueAdded = (state) => changed(state, { clues: [...state.clues, clue.BLANK_CLUE] });

/**
 * Returns the state once a word of an answer has been pinned or unpinned.
 * @param {JumbleState} state @param {Part} part @param {string} pinsWhenAsked the pinned words that gave the answer
 */
export const wordPressed = (state, part, pinsWhenAsked) =>
  edited(state, { pin: pinsAfterPress(state.fields.pin, part, pinsWhenAsked) });

/**
 * Returns the state with letters typed into the final answer. Their squares no longer count as revealed.
 * @param {JumbleState} state
 * @param {number} first a square of the final answer, from 0
 * @param {string[]} letters for that square and those after it; "" opens one
 */
export function knownTyped(state, first, letters) {
  let { known } = state;
  let { revealed } = state.hinted;
  const squares = squaresOf(state.outline ?? []).slice(first, first + letters.length);
  for (const [at, square] of squares.entries()) {
    known = withLetter(known, square, letters[at]);
    revealed = withLetter(revealed, square, "");
  }
  const wasGuess = state.hinted.wasGuess && revealed.length > 0;
  return changed(state, { known, hinted: { ...state.hinted, revealed, wasGuess } });
}

/**
 * Returns the state after Reveal a letter. `withReply` gives the letter, once the search has ended.
 * @param {JumbleState} state @returns {JumbleState}
 */
export const letterAsked = (state) => ({ ...state, owed: state.owed + 1 });

/**
 * Returns the state with its hints started afresh, on another answer.
 * @param {JumbleState} state @param {string[]} passed the answers before the one to hint at
 */
function withPassed(state, passed) {
  const { known, hinted } = withoutHints(state);
  return { ...changed(state, { known, hinted: { ...hinted, passed } }), owed: 0 };
}

/**
 * Returns the state with its hints moved on to the next answer.
 * @param {JumbleState} state @param {Answer} answer the one that the hints are of
 */
export const answerPassed = (state, answer) =>
  withPassed(state, [...new Set([...state.hinted.passed, fingerprint(answer)])]);

/**
 * Returns the state with its hints moved back to the previous answer. From the best answer, this only takes its letters
 * back.
 * @param {JumbleState} state
 */
export const wentBack = (state) => withPassed(state, state.hinted.passed.slice(0, -1));

/**
 * Returns how far to search. In hints, that is far enough to get past the answers that have been passed over.
 * @param {JumbleState} state
 */
export function reachOf({ reach, hinted, fields }) {
  return fields.hints ? { ...reach, rows: reach.rows + hinted.passed.length } : reach;
}

/**
 * Returns the state with the letters that are owed revealed from the best answer. They become known ones, so they stay,
 * and every later answer agrees with them.
 * @param {JumbleState} state @param {Answer | undefined} best @returns {JumbleState}
 */
function withOwedLetters(state, best) {
  if (!state.owed) return state;
  if (!best) return { ...state, owed: 0 };
  let { known } = state;
  let { revealed } = state.hinted;
  const open = squaresOf(state.outline ?? []).filter((square) => !letterAt(known, square));
  for (const square of open.slice(0, state.owed)) {
    known = withLetter(known, square, letterAt(best.spelled, square));
    revealed = withLetter(revealed, square, letterAt(best.spelled, square));
  }
  const wasGuess = state.hinted.wasGuess || best.guess;
  return { ...state, known, hinted: { ...state.hinted, revealed, wasGuess }, owed: 0 };
}

/**
 * Returns the state once it has taken in how the solver read the puzzle, and revealed any letters that are owed.
 * @param {JumbleState} state
 * @param {Phrases} reply to this state's own request
 * @param {boolean} busy whether the search goes on, so that its best answer may yet change
 * @returns {JumbleState}
 */
export function withReply(state, reply, busy) {
  const rows = rowsAsked(state);
  const clues = state.clues.map((other, row) => {
    const solved = reply.clues?.[rows.indexOf(row)];
    return solved ? clue.withReply(other, solved) : other;
  });
  const read = { ...state, clues };
  if (reply.outline) Object.assign(read, { outline: reply.outline, marks: reply.marks ?? [], requote: [] });
  if (state.requote.length && reply.typed_shape) read.fields = { ...state.fields, shape: reply.typed_shape };
  const next = withHintsThatHold(state, read);
  const willAskAgain = !haveSameRequest(state, next);
  return busy || willAskAgain ? next : withOwedLetters(next, answersLeft(next.hinted, reply)[0]);
}
