// Asks the solver for the steps by which a word is hinted at. Every puzzle's hints come from here.

import { Panel } from "./panel.js";

/**
 * @import { Ask, Client } from "../engine/client.js"
 * @typedef {{letters: string, meaning: string}} HintStep all that has been told by one step, with `?` for a hidden letter
 */

/** Its state is the word, or "" for none. @extends {Panel<string, HintStep[]>} */
export class WordHints extends Panel {
  #onDraw;

  /** @param {Client} client @param {string} channel @param {() => void} onDraw called when there may be more to show */
  constructor(client, channel, onDraw) {
    super(client, channel, "");
    this.#onDraw = onDraw;
  }

  /** The steps of the word, or none while they are on their way. */
  get steps() {
    return this.answered?.asked === this.state ? this.answered.reply : [];
  }

  /** Returns a word's steps. Without the meanings, as offline, its letters are still given. @param {string} word @param {Ask} ask */
  async answer(word, ask) {
    if (!word) return [];
    let reply = await ask({ op: "hint", word });
    if (reply?.error) reply = await ask({ op: "hint", word, define: false });
    return reply && (reply.steps ?? []);
  }

  draw() {
    this.#onDraw();
  }
}
