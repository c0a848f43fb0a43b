// What has been typed into the rack's form, but looks like a question for Crossword, Wordle or Bee.

import { guessesAsked } from "../../ui/guess-text.js";
import { asGuesses, asPattern, isClue, isPattern, offer } from "../../ui/offers.js";

/**
 * @import { Offer } from "../../ui/offers.js"
 * @import { Search } from "./state.js"
 */

const HIVE_SIZE = 7;

/** Returns a link to the view that a search seems to be for, if there is one. @param {Search} search @returns {Offer | undefined} */
export function offerForRack({ letters, regex, board, meaning, guesses, repeat, has }) {
  if (isPattern(letters)) return asPattern(letters, meaning);
  // In a regex a dot is a gap already.
  if (isPattern(regex, /[?_]/g)) return asPattern(regex, meaning);
  if (isClue(letters))
    return offer("Take this to Crossword, as a clue", "crossword", { clue: letters, pattern: board });
  if (guessesAsked(guesses).length) return offer("See what to guess next, in Wordle", "wordle", { guesses });
  if (repeat && new Set(letters.trim()).size === HIVE_SIZE && has.trim().length === 1)
    return offer("See the points and hints, in Bee", "bee", { letters, centre: has.trim() });
  if (board.trim() && !letters.trim())
    return offer("Order these by a clue, in Crossword", "crossword", { pattern: board, clue: meaning });
  return asGuesses(letters) ?? asGuesses(regex);
}
