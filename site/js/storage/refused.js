// The words that the visitor's games have refused. docs/architecture.md gives the format.

import { recallJson, remember } from "./memory.js";

const FORMAT = 1;

/** One game's, in one language. Each use reads storage anew, so two tabs never undo each other. */
export class RefusedWords {
  #key;

  /** @param {string} game @param {string | null | undefined} language */
  constructor(game, language) {
    this.#key = `refused ${game} ${language ?? "en"}`;
  }

  /** The latest first. @returns {string[]} */
  get words() {
    const { words } = recallJson("localStorage", this.#key) ?? {};
    return Array.isArray(words) ? words : [];
  }

  /** @param {string} word @param {boolean} isRefused @returns {boolean} whether that will outlast this page */
  set(word, isRefused) {
    const others = this.words.filter((other) => other !== word);
    const words = isRefused ? [word, ...others] : others;
    return remember("localStorage", this.#key, words.length ? JSON.stringify({ format: FORMAT, words }) : undefined);
  }
}
