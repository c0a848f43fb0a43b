// The type of the solver's reply to a Spelling Bee, as docs/json.md describes it.

/**
 * @import { PuzzleReply } from "../../ui/puzzle.js"
 * @typedef {{word: string, points: number, pangram: boolean, everyday: boolean}} BeeWord
 * @typedef {{lengths: Record<string, Record<string, number>>, starts: Record<string, number>}} BeeHints
 * @typedef {PuzzleReply & {points: number, pangrams: number, words: BeeWord[], hints: BeeHints}} BeeReply
 */

export {};
