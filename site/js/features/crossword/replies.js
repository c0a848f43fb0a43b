// The type of the solver's reply to a crossword, as docs/json.md describes it.

/**
 * @import { PuzzleReply } from "../../ui/puzzle.js"
 * @typedef {{word: string, text: string, why: string}} CrosswordAnswer
 * @typedef {PuzzleReply & {answers: CrosswordAnswer[], matching?: number}} CrosswordReply
 */

export {};
