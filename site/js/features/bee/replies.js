// The type of the solver's reply to a Spelling Bee, as docs/json.md describes it.

/**
 * @import { PuzzleReply } from "../../ui/puzzle.js"
 * @typedef {{
 *   word: string, points: number, pangram: boolean, everyday: boolean, likely: boolean, found: boolean,
 * }} BeeWord
 * @typedef {{lengths: Record<string, Record<string, number>>, starts: Record<string, number>}} BeeCounts
 * @typedef {PuzzleReply & {
 *   points: number, pangrams: number, words: BeeWord[], hints: BeeCounts,
 *   left: BeeCounts & {total: number, pangrams: number}, missing: string[], score: number, genius: number,
 *   ignored: string[], not_in_list: string[], has_progress: boolean,
 * }} BeeReply
 */

export {};
