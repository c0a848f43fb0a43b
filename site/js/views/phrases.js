// The Phrases view: multi-word anagrams.

import { byId, fill, inputById, showFaults } from "../dom.js";
import { restore, stateOf } from "../link.js";
import { Answers, answerRow } from "./answers.js";
import { tiles } from "./tiles.js";

/**
 * @import { Client } from "../engine/client.js"
 * @import { Phrases as Reply } from "../engine/replies.js"
 */

export class Phrases {
  form = /** @type {HTMLFormElement} */ (byId("phrases-form"));
  #include = inputById("phrase-include");
  #answers;

  /** @param {Client} client */
  constructor(client) {
    this.#answers = new Answers(client, byId("phrase-answers"), (reply) => this.#draw(reply));
  }

  get state() {
    return stateOf(this.form);
  }

  set state(state) {
    restore(this.form, state);
    if (["exclude", "most", "shortest", "offensive"].some((name) => state.has(name))) {
      byId("phrase-options").toggleAttribute("open", true);
    }
  }

  update() {
    const state = this.state;
    byId("phrases-welcome").hidden = state.has("text");
    // The lengths say both of these.
    for (const id of ["phrase-most", "phrase-shortest"]) inputById(id).disabled = state.has("lengths");
    this.#answers.search({
      op: "phrase",
      letters: state.get("text") ?? "",
      lengths: state.get("lengths"),
      include: state.get("include"),
      exclude: state.get("exclude"),
      max_words: Number(state.get("most")) || null,
      min_length: Number(state.get("shortest")) || null,
      offensive: state.has("offensive"),
    });
  }

  /** @param {Reply} reply */
  #draw({ error, answers, rest }) {
    showFaults(this.form, error ? [error] : []);
    const showsRest = rest && this.#include.value.trim();
    fill(byId("phrase-rest"), showsRest && "Left to use ", showsRest && tiles(rest));
    return this.state.has("text") ? answers?.map((answer) => answerRow(answer, this.#include)) : undefined;
  }
}
