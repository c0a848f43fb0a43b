// The types of the solver's replies, as docs/json.md describes them. This file has no code.
// The client adds one field, `partial`, which is the reason that a reply has only the list's own definitions.

/**
 * @typedef {{field: string, code: string, message: string, clue?: number, file?: string}} ReplyError
 * @typedef {{values: Record<string, number>, bonus: number, rack_size: number}} TileSet
 * @typedef {{
 *   phrase: number, clues: number, cards: number, refused: number, accepted: number, endgame_budget: number, max_endgame_budget: number,
 *   image_bytes: number, image_pixels: number, simulation_budget: number, max_simulation_budget: number,
 *   image_sides: number[], reading_pixels: number, reading_side: number,
 * }} Limits
 * @typedef {{label: string, premiums: string[], usage: string, end: string}} Game
 * @typedef {{
 *   words: number, unvalued: string, budget: number, max_budget: number, tiles: Record<string, TileSet>,
 *   limits: Limits, language: string | null, languages: Record<string, string>,
 *   keys: string[], off: Record<string, string> | null, games: Record<string, Game>,
 *   labels: Record<string, string>,
 * }} Info
 * @typedef {{
 *   word: string, score: number, blanks: number[], bonus: number, board?: number[], obscure?: boolean,
 *   text?: string, ways?: number, front_hooks?: string, back_hooks?: string, tiles?: string[],
 * }} Play
 * @typedef {{length: number, total: number, words: Play[]}} Column
 * @typedef {{message: string, change: Record<string, unknown>, total: number | null}} Advice
 * @typedef {{
 *   error?: ReplyError, total: number, columns: Column[], rack: string, hidden?: number, advice?: Advice[],
 *   conflict?: {fields: string[], message: string}, partial?: ReplyError, off?: Record<string, string>,
 * }} Found
 * @typedef {{before?: string, after?: string, quoted?: boolean}} Punctuation
 * @typedef {Punctuation & {kind: "word" | "printed" | "leftover", text: string, pinned_as?: string}} Part
 * @typedef {{
 *   words: string[], spelled: string[], parts: Part[], guess: boolean, clues?: string[], like?: string, meant?: string,
 * }} Answer
 * @typedef {{
 *   words: string[], spelled: string[], letters: string, typed?: {scramble: string, circles: number[]},
 * }} SolvedClue
 * @typedef {{
 *   error?: ReplyError, errors?: ReplyError[], answers?: Answer[], near?: Answer[], complete: boolean, more: boolean,
 *   found: number, rest?: string, clues?: SolvedClue[], outline?: (number | string)[], hidden?: number,
 *   marks?: Punctuation[], typed_shape?: string,
 * }} Phrases
 * @typedef {{
 *   error?: ReplyError, word: string, valid: boolean, points: number[], score: number, blanks: number[],
 *   board: number[], bonus: number, leave: string | null, front_hooks: string, back_hooks: string,
 *   anagrams: string[], hidden: number, tiles?: string[], text?: string, name?: string, partial?: ReplyError,
 *   meanings: {base: string, part: string, text: string, name?: boolean, model_written?: boolean, built?: string}[],
 *   definitions: string[], usages?: string[],
 * }} Card
 */

export {};
