// The solver's replies, as docs/json.md describes them. Types only.

/**
 * @typedef {{field: string, message: string, clue?: number, reload?: boolean}} Fault
 * @typedef {{values: Record<string, number>, bonus: number}} TileSet
 * @typedef {{
 *   words: number, unvalued: string, budget: number, max_budget: number, tiles: Record<string, TileSet>,
 * }} Info
 * @typedef {{
 *   word: string, score: number, blanks: number[], bonus: number, board?: number[], obscure?: boolean,
 * }} Play
 * @typedef {{length: number, total: number, words: Play[]}} Column
 * @typedef {{error?: Fault, total: number, columns: Column[], rack: string}} Found
 * @typedef {{words: string[], text: string, clues?: string[], open?: number, like?: string}} Answer
 * @typedef {{words: string[], letters: string}} SolvedClue
 * @typedef {{
 *   error?: Fault, errors?: Fault[], answers?: Answer[], near?: Answer[], complete: boolean, more: boolean,
 *   found: number, rest?: string, clues?: SolvedClue[], shape?: (number | string)[],
 * }} Phrases
 * @typedef {{
 *   error?: Fault, word: string, valid: boolean, points: number[], score: number, blanks: number[],
 *   board: number[], bonus: number, leave: string | null, front_hooks: string, back_hooks: string,
 *   anagrams: string[], meanings: {base: string, part: string, text: string}[],
 * }} Card
 */

export {};
