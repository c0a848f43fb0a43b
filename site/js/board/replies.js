// The replies to `moves` and `game`, with `parts`, and to `paste` and `read`, as docs/json.md describes them. Types only.

/**
 * @import { ReplyError } from "../engine/replies.js"
 * @typedef {{
 *   word: string, squares: number[], valid: boolean, values: number[], letter_times: number[], word_times: number,
 *   score: number,
 * }} Formed
 * @typedef {{
 *   at: string, word: string, score: number, leave: string, equity: number, bonus: number, words: Formed[],
 *   tiles: [number, string][],
 * }} Move
 * @typedef {{tiles: string, leave: string, equity: number}} Exchange
 * @typedef {{at: string, word: string, squares: number[]}} Stray
 * @typedef {{
 *   error?: ReplyError, note?: string, total?: number, moves?: Move[], doubtful?: Move & {lacks: string[]},
 *   exchange?: Exchange | null, unseen?: Record<string, number>, bag?: number | null, warnings?: string[],
 *   hidden?: number, hides_best?: boolean, not_in_list?: Stray[], adrift?: (Stray & {warning: string})[],
 *   off?: Record<string, string>,
 * }} Moves
 * @typedef {{kind: string, player: string, tiles?: string, recorded: number, notes: string[]}} Event
 * @typedef {Move & {
 *   player: string, rack: string, grid: string[], recorded: number, withdrawn: boolean, notes: string[],
 *   best: Move | null, exchange: Exchange | null, gave_up: number, hides_best?: boolean, before?: Event[],
 *   after?: Event[],
 * }} Turn
 * @typedef {{turns?: Turn[]}} Review
 * @typedef {{grid?: string[], letters?: string, gcg?: string, tiles?: string, usage?: string}} Pasted
 * @typedef {{
 *   tiles: string | null, grid: string[], letters: string, premiums: string[], unsure: number[], own_layout?: boolean,
 *   unsure_letters?: number[], warnings?: string[], board_box: number[], rack_box?: number[],
 * }} Reading
 */

export {};
