// The Jumble view's state.

import { FIRST_REACH, pinsAfterPress } from "./answers.js";
import * as clue from "./clue.js";
import { readFields, writeFields } from "./fields.js";
import { answersLeft, fingerprint, NO_HINTS, readHinted, writeHinted } from "./hints.js";
import { letterAt, readKnown, squaresOf, within, withLetter, without } from "./known.js";

/**
 * @import { Answer, Marks, Part, Phrases } from "../engine/replies.js"
 * @import { Reach } from "./answers.js"
 * @import { Clue } from "./clue.js"
 * @import { Preferences } from "./fields.js"
 * @import { Hinted } from "./hints.js"
 * @import { Outline } from "./known.js"
 * @typedef {typeof DEFAULTS} Fields
 * @typedef {object} JumbleState
 * @property {Clue[]} clues one for each row, blank or not
 * @property {Fields} fields
 * @property {string[]} known typed or revealed
 * @property {Outline | null} outline null until the solver has read the shape
 * @property {Marks[]} marks what is printed around each part of the outline
 * @property {number[]} requote words whose quotation marks have been tapped, until the solver has rewritten the shape
 * @property {Hinted} hinted
 * @property {number} owed letters of the final answer that have been asked for, and wait for the search to end
 * @property {Reach} reach
 */

export const DEFAULTS = { shape: "", pin: "", hints: false, offensive: false };
const DAILY_CLUES = 4;
const CLUE_KEY = /^(?:clue|circles)(\d\d?)$/;

/** @param {URLSearchParams} link @param {number} number @returns {Clue} */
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

/** @param {URLSearchParams} link @param {Preferences} preferences @returns {JumbleState} */
export function fromLink(link, preferences) {
  const rows = [...link.keys()].reduce(
    (most, key) => Math.max(most, Number(key.match(CLUE_KEY)?.[1] ?? 0)),
    DAILY_CLUES,
  );
  return {
    clues: Array.from({ length: rows }, (_, row) => clueFromLink(link, row + 1)),
    fields: readFields(DEFAULTS, link, preferences),
    known: readKnown(link.get("known") ?? ""),
    outline: null,
    marks: [],
    requote: (link.get("requote")?.match(/\d/g) ?? []).map(Number),
    hinted: readHinted(link),
    owed: 0,
    reach: FIRST_REACH,
  };
}

/** @param {JumbleState} state @param {Preferences} preferences */
export function toLink({ clues, fields, known, requote, hinted }, preferences) {
  const link = new URLSearchParams();
  clues.forEach(({ scramble, circles, pick, shown }, row) => {
    // A row that was added is in the link even while it is blank.
    if (scramble || row >= DAILY_CLUES) link.set(`clue${row + 1}`, scramble);
    for (const [key, value] of Object.entries({ circles: circles.join("."), pick, shown })) {
      if (value) link.set(`${key}${row + 1}`, value);
    }
  });
  for (const [key, value] of writeFields(DEFAULTS, fields, preferences)) link.set(key, value);
  const rest = { known: known.join(","), requote: requote.join("."), ...writeHinted(hinted) };
  for (const [key, value] of Object.entries(rest)) if (value) link.set(key, value);
  return link;
}

/** The rows that have a scramble, which are the clues of a request. @param {JumbleState} state */
export const rowsAsked = ({ clues }) => [...clues.keys()].filter((row) => clues[row].scramble.trim());

/** @param {JumbleState} state */
export function request(state) {
  const { fields, known, outline, requote } = state;
  const clues = rowsAsked(state).map((row) => state.clues[row]);
  return {
    op: "jumble",
    clues: clues.map(({ scramble, circles, pick }) => ({ letters: scramble, circles, word: pick })),
    lengths: fields.shape,
    requote,
    known: outline ? within(known, outline) : known,
    include: fields.pin,
    offensive: fields.offensive,
  };
}

/**
 * If that makes it another puzzle, its list starts from the top, and no letter of it has been asked for.
 * @param {JumbleState} state @param {Partial<JumbleState>} changes @returns {JumbleState}
 */
function changed(state, changes) {
  const next = { ...state, ...changes };
  const isSame = JSON.stringify(request(next)) === JSON.stringify(request(state));
  return isSame ? next : { ...next, reach: FIRST_REACH, owed: 0 };
}

/** @param {JumbleState} state @param {Partial<Fields>} fields */
export function edited(state, fields) {
  const next = { ...state.fields, ...fields };
  return changed(state, { fields: next, requote: next.shape === state.fields.shape ? state.requote : [] });
}

/** @param {JumbleState} state @param {number} word of the final answer, from 0 */
export function quoteTapped(state, word) {
  const others = state.requote.filter((other) => other !== word);
  return changed(state, { requote: state.requote.includes(word) ? others : [...others, word] });
}

/** @param {JumbleState} state @param {number} row @param {(clue: Clue) => Clue} change one of clue.js's */
export function clueChanged(state, row, change) {
  return changed(state, { clues: state.clues.map((other, at) => (at === row ? change(other) : other)) });
}

/** @param {JumbleState} state */
export const clueAdded = (state) => changed(state, { clues: [...state.clues, clue.BLANK_CLUE] });

/** @param {JumbleState} state @param {Part} part @param {string} asked the pinned words that gave the answer */
export const wordPressed = (state, part, asked) =>
  edited(state, { pin: pinsAfterPress(state.fields.pin, part, asked) });

/**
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

/** @param {JumbleState} state @returns {JumbleState} */
export const letterAsked = (state) => ({ ...state, owed: state.owed + 1 });

/**
 * The letters that it gave go with it, and those that were typed stay.
 * @param {JumbleState} state @param {Answer | undefined} answer with none, hints start again from the best
 */
export function answerPassed(state, answer) {
  const { revealed, passed } = state.hinted;
  const hinted = { ...NO_HINTS, passed: answer ? [...new Set([...passed, fingerprint(answer)])] : [] };
  return { ...changed(state, { known: without(state.known, revealed), hinted }), owed: 0 };
}

/** In hints, far enough to get past the answers that have been passed over. @param {JumbleState} state */
export function reachOf({ reach, hinted, fields }) {
  return fields.hints ? { ...reach, rows: reach.rows + hinted.passed.length } : reach;
}

/**
 * Revealed letters become known ones, so they stay, and every later answer agrees with them.
 * @param {JumbleState} state @param {Answer | undefined} best @returns {JumbleState}
 */
function paid(state, best) {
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
 * Takes in how the solver read the puzzle.
 * @param {JumbleState} state
 * @param {Phrases} reply to this state's own request
 * @param {boolean} busy whether the search goes on, so that its best answer may yet change
 * @returns {JumbleState}
 */
export function heard(state, reply, busy) {
  const rows = rowsAsked(state);
  const clues = state.clues.map((other, row) => {
    const solved = reply.clues?.[rows.indexOf(row)];
    return solved ? clue.heard(other, solved) : other;
  });
  const next = { ...state, clues };
  if (reply.outline) Object.assign(next, { outline: reply.outline, marks: reply.marks ?? [], requote: [] });
  if (state.requote.length && reply.typed_shape) next.fields = { ...state.fields, shape: reply.typed_shape };
  const willAskAgain = JSON.stringify(request(next)) !== JSON.stringify(request(state));
  return busy || willAskAgain ? next : paid(next, answersLeft(next.hinted, reply)[0]);
}
