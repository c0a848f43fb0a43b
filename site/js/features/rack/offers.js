// What has been typed into the rack's form, but looks like a question for one of the puzzles.

import { guessesAsked } from "../../ui/guess-text.js";
import { asClue, asGuesses, asPattern, isClue, isPattern, isSeveralWords, offer } from "../../ui/offers.js";

/**
 * @import { Offer } from "../../ui/offers.js"
 * @import { Search } from "./state.js"
 */

const HIVE_SIZE = 7;
/** A rack may be typed in groups, so several words are taken for a phrase only if they have more letters than this. */
const LONGEST_GROUPED_RACK = 7;
/** A Jumble's scramble with the numbers of its circles. One digit at the end is more likely a slip. */
const SCRAMBLE_AND_CIRCLES = /^\p{L}{3,20}([\s:]+\d|\d[\s,.]*\d)[\d\s,.]{0,20}$/u;
/** A sign such as < or =, which no clue or name has. */
const SYMBOL = /\p{Sm}/u;

/** Returns the offers for text in the Letters field that is no rack. @param {Search} search @returns {Offer[]} */
function offersForLetters({ letters, board }) {
  const text = letters.trim();
  if (SCRAMBLE_AND_CIRCLES.test(text))
    return [offer("Take this to Jumble, with its circles", "jumble", { clue1: text })];
  if (isSeveralWords(text) && text.replace(/\P{L}/gu, "").length > LONGEST_GROUPED_RACK) {
    return [offer("Rearrange it into a phrase, in Phrases", "phrases", { text }), asClue(text, board)];
  }
  return isClue(letters) ? [asClue(letters, board)] : [];
}

/** Returns a link to each view that a search may be meant for, the likeliest first. @param {Search} search @returns {Offer[]} */
export function offersForRack(search) {
  const { letters, regex, board, meaning, guesses, repeat, has } = search;
  if (isPattern(letters)) return [asPattern(letters, meaning)];
  // In a regex a dot is a gap already.
  if (isPattern(regex, /[?_]/g)) return [asPattern(regex, meaning)];
  const forLetters = offersForLetters(search);
  if (forLetters.length) return forLetters;
  if (guessesAsked(guesses).length) return [offer("See what to guess next, in Wordle", "wordle", { guesses })];
  if (repeat && new Set(letters.trim()).size === HIVE_SIZE && has.trim().length === 1)
    return [offer("See the points and hints, in Bee", "bee", { letters, centre: has.trim() })];
  if (board.trim() && !letters.trim())
    return [offer("Order these by a clue, in Crossword", "crossword", { pattern: board, clue: meaning })];
  const forGuesses = asGuesses(letters) ?? asGuesses(regex);
  return forGuesses ? [forGuesses] : [];
}

/** Returns whether the Letters field has a question for a puzzle, and so is no mistake. @param {Search} search */
export function isForAPuzzle(search) {
  const isProse = offersForLetters(search).length > 0 && !SYMBOL.test(search.letters);
  return isProse || Boolean(asGuesses(search.letters));
}
