// The solver's replies to the forms, as docs/json.md describes them.

/**
 * @import { ReplyError } from "./replies.js"
 * @typedef {{total: number, hidden?: number, error?: ReplyError}} Counted
 * @typedef {Counted & {answers: {word: string, text: string, why: string}[]}} Crossword
 * @typedef {Counted & {
 *   likely: number,
 *   answers: {word: string, chance: number}[],
 *   next: {word: string, left: number, chance: number}[],
 *   conflict?: {guesses: number[], message: string},
 * }} Wordle
 * @typedef {{word: string, points: number, pangram: boolean, everyday: boolean}} BeeWord
 * @typedef {{lengths: Record<string, Record<string, number>>, starts: Record<string, number>}} Hints
 * @typedef {Counted & {points: number, pangrams: number, words: BeeWord[], hints: Hints}} Bee
 */

export {};
