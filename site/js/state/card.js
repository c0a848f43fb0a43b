// The state of a word's card. Its fields are named as the solver's are.

/**
 * @typedef {object} CardState
 * @property {string} word
 * @property {string} letters the rack that it is played from, if it came from a search
 * @property {string} board
 * @property {string} tiles
 */

/** @param {string} word @param {{letters?: string, board?: string, tiles: string}} search @returns {CardState} */
export const opened = (word, { letters = "", board = "", tiles }) => ({ word, letters, board, tiles });

/**
 * A word that is typed has nothing to do with the search behind the card, so it scores its face value.
 * @param {CardState} state @param {string} word
 */
export const typed = (state, word) => opened(word, { tiles: state.tiles });

/**
 * A hook or an anagram is another way to play the same tiles.
 * @param {CardState} state @param {string} word
 */
export const followed = (state, word) => opened(word, state);
