// The type of the solver's reply to a Wordle, as docs/json.md describes it.

/**
 * @import { PuzzleReply } from "../../ui/puzzle.js"
 * @typedef {{
 *   guess: string, marks: string, before: number, after: number, best: string, skill: number, luck: number,
 * }} Reviewed
 * @typedef {PuzzleReply & {
 *   likely: number,
 *   answers: {word: string, chance: number}[],
 *   next: {word: string, left: number, chance: number, skill: number}[],
 *   conflict?: {guesses: number[], message: string},
 *   hidden_chance?: number, not_in_list?: string[], rare?: string[], review?: Reviewed[],
 * }} WordleReply
 */

export {};
