// The type of the solver's reply to a Wordle, as docs/json.md describes it.

/**
 * @import { PuzzleReply } from "../../ui/puzzle.js"
 * @typedef {PuzzleReply & {
 *   likely: number,
 *   answers: {word: string, chance: number}[],
 *   next: {word: string, left: number, chance: number}[],
 *   conflict?: {guesses: number[], message: string},
 * }} WordleReply
 */

export {};
