// The state of a word's card, and the pure functions that make one. Its fields are named as the solver's are.

/**
 * @typedef {object} CardState
 * @property {string} word
 * @property {string} letters the rack that it is played from, if it came from a search
 * @property {string} board the letters on the board that the search played through
 * @property {string} tiles the game
 * @property {string} usage that of the board or the record that it came from, or "" for the visitor's own
 * @property {boolean} names whether the search took in names and phrases
 * @property {boolean} offensive
 */

/**
 * Returns the state of a card for a word that a search has found.
 * @param {string} word @param {Partial<CardState> & {tiles: string, repeat?: boolean}} search @returns {CardState}
 */
export function opened(
  word,
  { letters = "", board = "", tiles, usage = "", names = false, offensive = false, repeat },
) {
  // Letters that repeat are no rack to play from.
  return { word, letters: repeat ? "" : letters, board, tiles, usage, names, offensive };
}

/**
 * Returns the state for a word typed into the card. It has nothing to do with the search behind the card, so it scores
 * its face value.
 * @param {CardState} state @param {string} word
 */
export const typed = (state, word) => opened(word, { ...state, letters: "", board: "" });

/**
 * Returns the state for a hook or an anagram that was pressed, which is another way to play the same tiles.
 * @param {CardState} state @param {string} word
 */
export const followed = (state, word) => opened(word, state);
