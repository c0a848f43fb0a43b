// Works out all that the Jumble view shows, as plain values: its picture. Nothing else decides what hints give away.

import { faceOf, facesIn, tilesIn } from "../../ui/tile-text.js";
import { answerList, NO_LIST } from "../phrases/answer-state.js";
import { fieldText, haveSameLetters, lettersIn } from "./clue-state.js";
import { answersLeft } from "./hints.js";
import { letterAt, squaresOf, without } from "./known-letters.js";
import { rowsAsked } from "./state.js";

/**
 * @import { Phrases, ReplyError } from "../../engine/replies.js"
 * @import { JumbleState } from "./state.js"
 * @typedef {{asked: JumbleState, reply: Phrases}} Answered a reply, which may be to an earlier state than today's
 * @typedef {{number: number, letter: string, isCircled: boolean, isOutside: boolean}} ClueSquare one is outside
 *   if it is past the end of the scramble
 * @typedef {{
 *   text: string, squares: ClueSquare[], choices: string[], pick: string, hinted: string, canReveal: boolean,
 *   error?: string,
 * }} CluePicture `hinted` is the word that hints are given of, or ""
 * @typedef {{known: string, likely: string}} FinalSquare its letter if that is known, and the best answer's
 */

/** How many squares a clue has before it is typed. */
const EMPTY_SQUARES = 5;
// Only so that a mangled link cannot flood the page before the solver refuses it.
const MOST_DRAWN = 100;

/**
 * Returns a reply's errors, whether it has one or several.
 * @param {Phrases | undefined} reply @returns {ReplyError[]}
 */
const errorsOf = (reply) => reply?.errors ?? (reply?.error ? [reply.error] : []);

/**
 * Returns which of the reply's clues is this row's, or -1.
 * @param {JumbleState} state @param {Answered | undefined} answered @param {number} row
 */
function placeInReply(state, answered, row) {
  const askedClue = answered?.asked.clues[row];
  if (!answered || !askedClue || !haveSameLetters(askedClue.scramble, state.clues[row].scramble)) return -1;
  return rowsAsked(answered.asked).indexOf(row);
}

/**
 * Returns the best final answer, or undefined. In hints, those that have been passed over do not count.
 * @param {JumbleState} state @param {Phrases | undefined} reply
 */
export const bestAnswer = ({ fields, hinted }, reply) =>
  (fields.hints ? answersLeft(hinted, reply) : reply?.answers)?.[0];

/**
 * Returns the anagram that a clue stands for, written as tiles, or "". It is the one picked, or else the one that the
 * best answer relies on. In hints it must also begin with the letters that are shown already.
 * @param {JumbleState} state @param {Answered | undefined} answered @param {number} row
 */
export function clueWord(state, answered, row) {
  const { pick, shown } = state.clues[row];
  const place = placeInReply(state, answered, row);
  const { words = [], spelled = [] } = answered?.reply.clues?.[place] ?? {};
  const fitting = spelled.filter((word) => !state.fields.hints || word.startsWith(shown));
  const relied = bestAnswer(state, answered?.reply)?.clues?.[place] ?? "";
  const wanted = [pick, relied].map((word) => spelled[words.indexOf(word)]);
  return wanted.find((word) => fitting.includes(word)) ?? fitting[0] ?? "";
}

/**
 * Returns what one clue's row shows.
 * @param {JumbleState} state @param {Answered | undefined} answered @param {number} row @returns {CluePicture}
 */
function cluePicture(state, answered, row) {
  const clue = state.clues[row];
  const { hints } = state.fields;
  const place = placeInReply(state, answered, row);
  const solved = answered?.reply.clues?.[place];
  const word = clueWord(state, answered, row);
  const letters = facesIn(hints ? clue.shown : word);
  const length = tilesIn(solved?.letters ?? "").length || lettersIn(clue.scramble).length || EMPTY_SQUARES;
  const inside = Array.from({ length: Math.min(length, MOST_DRAWN) }, (_, at) => at + 1);
  // A circle past the end keeps its square, so that it can be taken off.
  const outside = clue.circles.filter((circle) => !inside.includes(circle)).slice(0, MOST_DRAWN);
  const words = solved?.words ?? [];
  // A pick that is no answer, from a link or another word list, is offered too, so that it can be taken off.
  const choices = solved && clue.pick && !words.includes(clue.pick) ? [...words, clue.pick] : words;
  return {
    text: fieldText(clue),
    squares: [...inside, ...outside].map((number) => ({
      number,
      letter: letters[number - 1] ?? "",
      isCircled: clue.circles.includes(number),
      isOutside: outside.includes(number),
    })),
    choices: !hints && (choices.length > 1 || clue.pick) ? choices : [],
    pick: hints ? "" : clue.pick,
    hinted: hints ? word : "",
    canReveal: hints && word.length > clue.shown.length,
    error: errorsOf(answered?.reply).find((error) => error.clue === place)?.message,
  };
}

/** Returns why there is no answer to give hints of. @param {JumbleState} state @param {Phrases} reply */
function whyNoAnswer(state, reply) {
  if (reply.answers?.length) return "That was the last answer.";
  const hasOwnLetters = state.fields.pin.trim() || without(state.known, state.hinted.revealed).length;
  if (hasOwnLetters) return "Your letters fit no answer. Change one, or take it out.";
  if (state.known.length) return "The revealed letters no longer fit. Take them back.";
  return "No phrase fits, so the answer may be a pun. Mark its word, or turn off hints to see near answers.";
}

/**
 * Returns the sentence that is shown in place of the answers, in hints.
 * @param {JumbleState} state @param {FinalSquare[]} squares @param {Phrases} reply @param {boolean} busy
 */
function hintFor(state, squares, reply, busy) {
  if (!squares.length) return "Give the answer’s shape to get hints for it.";
  if (busy) return "Searching…";
  const best = bestAnswer(state, reply);
  if (!best) return whyNoAnswer(state, reply);
  const doubt = best.guess || state.hinted.wasGuess ? " It is only a guess." : "";
  const firstOpen = squares.findIndex(({ known }) => !known);
  if (firstOpen < 0) return `Those letters use every circle.${state.hinted.wasGuess ? doubt : ""}`;
  const start = squares.slice(0, firstOpen).map(({ known }) => known.toUpperCase());
  const which = best === reply.answers?.[0] && !state.hinted.passed.length ? "best" : "next";
  if (start.length) return `The ${which} answer begins ${start.join(" ")}.${doubt}`;
  return `${which === "best" ? "An" : "The next"} answer is ready.${doubt}`;
}

/** Returns why there is no final answer if the cause is up among the clues, or else "". @param {CluePicture[]} clues */
function waitingFor(clues) {
  const faulty = clues.findIndex(({ error }) => error);
  return faulty < 0 ? "" : `There is no final answer until clue ${faulty + 1} is mended.`;
}

/**
 * Returns what stands at the top of the view when no final answer does.
 * @param {boolean} hints @param {boolean} isSearched whether there is enough of the puzzle to look for one @param {boolean} busy
 */
function insteadOfBest(hints, isSearched, busy) {
  if (hints) return "The final answer stays hidden.";
  if (!isSearched) return "The final answer will appear here.";
  return busy ? "Searching…" : "No phrase fits. See under Final answer.";
}

/** Returns, for each word to find, whether it is in quotation marks or is about to be. @param {JumbleState} state */
function quotedWords({ outline, marks, requote }) {
  const ofWords = marks.filter((_, place) => typeof outline?.[place] === "number");
  return ofWords.map(({ quoted }, word) => Boolean(quoted) !== requote.includes(word));
}

/**
 * Returns all that the view shows.
 * @param {JumbleState} state @param {Answered | undefined} answered @param {boolean} busy
 */
export function picture(state, answered, busy) {
  const { hints } = state.fields;
  const reply = answered?.reply;
  const errors = errorsOf(reply);
  const hasCircles = rowsAsked(state).some((row) => state.clues[row].circles.length);
  const showsAnswers = hasCircles && !hints;
  const best = (showsAnswers && reply?.answers?.[0]?.spelled) || [];
  const squares = squaresOf(state.outline ?? []).map((square) => ({
    known: faceOf(letterAt(state.known, square)),
    likely: faceOf(letterAt(best, square)),
  }));
  // Letters that the circles lack are an error too, but to a solver they are just a wrong guess.
  const givesHints = hints && hasCircles && errors.every(({ field }) => field === "known");
  const clues = state.clues.map((_, row) => cluePicture(state, answered, row));
  const { passed, revealed } = state.hinted;
  const hasAnswer = givesHints && (busy || Boolean(bestAnswer(state, reply)));
  return {
    clues,
    waiting: waitingFor(clues),
    errors: errors.filter((error) => error.clue === undefined),
    hidden: rowsAsked(state).length ? reply?.hidden : 0,
    showsOffensive: state.fields.offensive && rowsAsked(state).length > 0,
    outline: state.outline ?? [],
    marks: state.marks,
    quoted: quotedWords(state),
    squares,
    hint: givesHints && reply ? hintFor(state, squares, reply, busy) : "",
    offersHints: hints && hasCircles && squares.length > 0,
    canReveal: hasAnswer && squares.some(({ known }) => !known),
    canMoveOn: hasAnswer,
    canGoBack: passed.length > 0 || revealed.length > 0,
    goBack: passed.length || !revealed.length ? "Previous answer" : "Take letters back",
    best: showsAnswers ? (reply?.answers?.[0] ?? reply?.near?.[0]) : undefined,
    isBestNear: !reply?.answers?.length,
    insteadOfBest: insteadOfBest(hints, hasCircles && !errors.length, busy),
    list: showsAnswers ? answerList(state.reach, reply, busy) : NO_LIST,
    near: (showsAnswers && reply?.near) || [],
  };
}
