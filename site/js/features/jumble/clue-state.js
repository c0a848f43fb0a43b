// The state of one clue of a Jumble, and the pure functions that change it. A clue is a scrambled word. Its answer goes
// in a row of squares, and the letters of the circled squares go into the final answer.
//
// Numbers typed after a scramble are circles, and only the solver knows how to read them. So the text goes to it as it
// is, and `withReply` moves the circles out of it.

import { tilesIn } from "../../ui/tile-text.js";

/**
 * @import { SolvedClue } from "../../engine/replies.js"
 * @typedef {object} Clue
 * @property {string} scramble
 * @property {number[]} circles from 1, in order
 * @property {string} pick the one anagram to use, if there is one
 * @property {string} shown the first letters of its answer, which hints have revealed
 * @property {Typing | null} typing
 *
 * @typedef {object} Typing an edit, from its first key until the field is left and the solver has read it
 * @property {string} text what the field has. It keeps its numbers meanwhile, as a 1 may become a 10.
 * @property {number[]} before the circles as they were, which deleting the numbers brings back
 * @property {boolean} adds whether its numbers add to those, as they do when only its end has been changed
 * @property {boolean} isRead whether the solver has read the text
 * @property {boolean} isLeft whether the field has lost the focus
 */

/** @type {Clue} */
export const BLANK_CLUE = { scramble: "", circles: [], pick: "", shown: "", typing: null };

/**
 * Returns the letters of a text in lower case, for drawing until the solver has answered.
 * @param {string} text @returns {string[]}
 */
export const lettersIn = (text) =>
  text
    .normalize()
    .toLowerCase()
    .match(/\[\p{L}{2}\]|[\p{L}\p{M}]/gu) ?? [];

/** Returns whether two texts have the same letters in the same order. @param {string} one @param {string} other */
export const haveSameLetters = (one, other) => lettersIn(one).join("") === lettersIn(other).join("");

/** Returns circles in order, each once. @param {number[]} circles */
export const inOrder = (circles) => [...new Set(circles)].sort((one, other) => one - other);

/** Returns the text that a clue's field shows. @param {Clue} clue */
export const fieldText = ({ scramble, typing }) => (typing && !typing.isLeft ? typing.text : scramble);

/**
 * Returns whether one text is the other with a character added at its end.
 * @param {string} one @param {string} other
 */
const differByLastKey = (one, other) => one.slice(0, -1) === other || other.slice(0, -1) === one;

/**
 * Returns the clue once its field has this text. Other letters drop its pick and its hints.
 * @param {Clue} clue @param {string} text @returns {Clue}
 */
export function typed(clue, text) {
  if (!text) return BLANK_CLUE;
  const before = clue.typing?.before ?? clue.circles;
  const adds = (clue.typing?.adds ?? true) && differByLastKey(fieldText(clue), text);
  const edited = { ...clue, scramble: text, typing: { text, before, adds, isRead: false, isLeft: false } };
  return haveSameLetters(text, clue.scramble) ? edited : { ...edited, pick: "", shown: "" };
}

/** Returns the clue once its field has lost the focus. @param {Clue} clue @returns {Clue} */
export function fieldLeft(clue) {
  const { typing } = clue;
  return { ...clue, typing: typing && !typing.isRead ? { ...typing, isLeft: true } : null };
}

/**
 * Returns the clue with any numbers that were typed in it moved to its circles.
 * @param {Clue} clue @param {SolvedClue} solved the solver's reading of this very scramble @returns {Clue}
 */
export function withReply(clue, solved) {
  const { typing } = clue;
  if (typing?.isRead) return clue;
  const before = typing?.before ?? clue.circles;
  const read = { ...clue, circles: before, typing: typing && !typing.isLeft ? { ...typing, isRead: true } : null };
  if (!solved.typed) return read;
  const kept = !typing || typing.adds ? before : [];
  return { ...read, scramble: solved.typed.scramble, circles: inOrder([...kept, ...solved.typed.circles]) };
}

/**
 * Returns the clue with a square's circle put on or taken off.
 * @param {Clue} clue @param {number} square @returns {Clue}
 */
export function squareTapped(clue, square) {
  const others = clue.circles.filter((circle) => circle !== square);
  return { ...clue, circles: clue.circles.includes(square) ? others : inOrder([...others, square]), typing: null };
}

/**
 * Returns the clue with one anagram as the only one to use.
 * @param {Clue} clue @param {string} word one of its answers, or "" to let any of them count @returns {Clue}
 */
export const picked = (clue, word) => ({ ...clue, pick: word });

/**
 * Returns the clue with one more letter of its answer shown.
 * @param {Clue} clue @param {string} word an answer that begins with what is shown @returns {Clue}
 */
export const revealed = (clue, word) => ({
  ...clue,
  shown: tilesIn(word)
    .slice(0, tilesIn(clue.shown).length + 1)
    .join(""),
});
