// The types of the solver's replies to `moves`, `simulate`, `endgame` and `game` (asked with `parts`), and to `paste` and `read`,
// as docs/json.md describes them. This file has no code.

/**
 * @import { ReplyError } from "../../engine/replies.js"
 * @typedef {{
 *   word: string, squares: number[], valid: boolean, values: number[], letter_times: number[], word_times: number,
 *   score: number,
 * }} Formed
 * @typedef {{
 *   at: string, word: string, score: number, leave: string, equity: number, bonus: number, words: Formed[],
 *   tiles: [number, string][], alike?: Move[], why?: string, spot?: number, chance?: number,
 * }} Move the last three are put in from a simulation
 * @typedef {{tiles: string, leave: string, equity: number}} Exchange
 * @typedef {{at: string, word: string, squares: number[]}} Stray
 * @typedef {{
 *   error?: ReplyError, note?: string, total?: number, moves?: Move[], rival?: Move, doubtful?: Move & {lacks: string[]},
 *   exchange?: Exchange | null, unseen?: Record<string, number>, bag?: number | null, warnings?: string[],
 *   hidden?: number, hides_best?: boolean, not_in_list?: Stray[], adrift?: (Stray & {warning: string})[],
 *   off?: Record<string, string>,
 * }} Moves
 * @typedef {{
 *   at: string, word: string, score: number, leave: string, equity: number, chance: number, why: string, spot?: number,
 *   exchange?: string, played?: boolean,
 * }} Judged
 * @typedef {{error?: ReplyError, moves?: Judged[], settled?: boolean, unfinished?: boolean}} Simulated
 * @typedef {Omit<Move, "equity"> & {offensive?: boolean}} LineTurn a pass has only an empty `at` and `word`
 * @typedef {{
 *   error?: ReplyError, spread?: number, proven?: boolean, other?: string, line?: LineTurn[], steps?: number,
 *   unfinished?: boolean, over?: boolean, leftovers?: number[],
 * }} Endgame
 * @typedef {{
 *   best: Move | null, exchange: Exchange | null, gave_up: number, hides_best?: boolean, partial?: boolean,
 *   endgame?: {best: number, played: number, proven: boolean},
 * }} Verdict
 * @typedef {{
 *   player: string, rack: string, grid: string[], recorded: number, notes: string[], totals_before: number[],
 * }} Held the position that a player had before a turn
 * @typedef {Held & Verdict & {kind: string, tiles?: string}} Event only an exchange or a pass has a grid and a verdict
 * @typedef {Move & Held & Verdict & {
 *   withdrawn: boolean, totals: number[], not_in_list: Stray[], challenge_bonus?: number, bag?: number | null,
 *   before?: Event[], after?: Event[],
 * }} Turn
 * @typedef {{
 *   name: string, score: number, gave_up: number, not_judged: number,
 *   costliest: {turn: number, kind: string, gave_up: number}[], missed_bingos: {turn: number, word: string}[],
 * }} Player
 * @typedef {{
 *   error?: ReplyError, turns?: Turn[], players?: Player[], warnings?: string[], note?: string,
 *   off?: Record<string, string>, unfinished?: boolean,
 * }} Review
 * @typedef {{
 *   error?: ReplyError, grid?: string[], letters?: string, gcg?: string, tiles?: string, usage?: string,
 *   warnings?: string[],
 * }} Pasted
 * @typedef {{
 *   tiles: string | null, grid: string[], letters: string, premiums: string[], unsure: number[], own_layout?: boolean,
 *   unsure_letters?: number[], warnings?: string[], board_box: number[], rack_box?: number[], turned?: number,
 *   scores?: number[], language?: string,
 * }} Reading
 */

export {};
