// The state of a word's card. Its fields are named as the solver's are.

/**
 * @typedef {object} CardState
 * @property {string} word
 * @property {string} letters the rack that it is played from, if it came from a search
 * @property {string} board
 * @property {string} tiles
 * @property {boolean} names
 * @property {boolean} offensive
 */

/**
 * @param {string} word
 * @param {Partial<CardState> & {tiles: string, repeat?: boolean}} search
 * @returns {CardState}
 */
export function opened(word, { letters = "", board = "", tiles, names = false, offensive = false, repeat }) {
  // Letters that repeat are no rack to play from.
  return { word, letters: repeat ? "" : letters, board, tiles, names, offensive };
}

/**
 * A word that is typed has nothing to do with the search behind the card, so it scores its face value.
 * @param {CardState} state @param {string} word
 */
export const typed = (state, word) => opened(word, { ...state, letters: "", board: "" });

/**
 * A hook or an anagram is another way to play the same tiles.
 * @param {CardState} state @param {string} word
 */
export const followed = (state, word) => opened(word, state);
