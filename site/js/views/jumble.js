// The Jumble view: the clues, and the final answer from their circles.

import { button, byId, copy, element, fill, inputById, showFaults } from "../dom.js";
import { linkTo, restore, stateOf } from "../link.js";
import { Answers, answerRow } from "./answers.js";
import { Clue } from "./clue.js";
import { FinalSquares } from "./final-squares.js";

/**
 * @import { Client } from "../engine/client.js"
 * @import { Answer, Phrases as Reply } from "../engine/replies.js"
 */

const DAILY_CLUES = 4;
const MOST_CLUES = 8;

export class Jumble {
  form = /** @type {HTMLFormElement} */ (byId("jumble-form"));
  #pin = inputById("jumble-pin");
  #final = new FinalSquares(byId("final-squares"));
  /** @type {Clue[]} */
  #clues = [];
  /** The clues in the latest request, which are those with a scramble. @type {Clue[]} */
  #asked = [];
  #revealed = 0;
  /** @type {Reply | undefined} */
  #reply;
  #answers;

  /** @param {Client} client */
  constructor(client) {
    this.#answers = new Answers(client, byId("jumble-answers"), (reply) => this.#draw(reply));
    this.state = new URLSearchParams();
    byId("add-clue").addEventListener("click", () => this.#addClue().input.focus());
    byId("shape").addEventListener("input", () => {
      this.#final.known = [];
    });
    byId("reveal").addEventListener("click", () => {
      this.#revealed++;
      if (this.#reply) this.#draw(this.#reply);
    });
    byId("share").addEventListener("click", async () => {
      const state = new URLSearchParams([["view", "jumble"], ...this.state]);
      byId("shared").textContent = (await copy(linkTo(state))) ?? "Link copied";
    });
    this.form.addEventListener("keydown", (event) => {
      const place = this.#clues.findIndex(({ input }) => input === event.target);
      if (event.key === "Enter" && place >= 0) (this.#clues[place + 1]?.input ?? byId("shape")).focus();
    });
  }

  get state() {
    const state = new URLSearchParams();
    for (const clue of this.#clues) clue.save(state);
    for (const [name, value] of stateOf(this.form)) state.set(name, value);
    if (this.#final.known.length) state.set("known", this.#final.known.join(","));
    return state;
  }

  set state(state) {
    restore(this.form, state);
    this.#final.known = state.get("known")?.split(",") ?? [];
    this.#clues = [];
    fill(byId("clues"));
    let count = MOST_CLUES;
    while (count > DAILY_CLUES && !state.has(`clue${count}`)) count--;
    while (this.#clues.length < count) this.#addClue().restore(state);
  }

  #addClue() {
    const clue = new Clue(this.#clues.length + 1);
    this.#clues.push(clue);
    byId("clues").append(clue.element);
    byId("add-clue").hidden = this.#clues.length >= MOST_CLUES;
    return clue;
  }

  update() {
    this.#asked = this.#clues.filter(({ input }) => input.value.trim());
    this.#revealed = 0;
    byId("shared").textContent = "";
    this.#answers.search({
      op: "jumble",
      clues: this.#asked.map((clue) => clue.request),
      lengths: inputById("shape").value,
      known: this.#final.known,
      include: this.#pin.value,
    });
  }

  /** @param {Reply} reply */
  #draw(reply) {
    this.#reply = reply;
    const { clues = [], shape = [], answers = [], near = [] } = reply;
    const faults = reply.errors ?? (reply.error ? [reply.error] : []);
    const hints = inputById("hints").checked;
    for (const clue of this.#clues) {
      const place = this.#asked.indexOf(clue);
      clue.show(clues[place], faults.find((fault) => fault.clue === place)?.message, hints);
    }
    showFaults(this.form, faults);

    const best = [...(answers[0]?.words.join("") ?? "")];
    const isReady = !reply.error && this.#asked.some((clue) => clue.request.circles.length);
    this.#final.show(shape, hints ? best.slice(0, this.#revealed) : best);
    byId("jumble-welcome").hidden = isReady || faults.length > 0;
    byId("reveal").hidden = !(hints && shape.length && best.length);
    byId("hint").textContent = hints && isReady ? hintFor(shape.length > 0, best, this.#revealed) : "";
    byId("near").hidden = hints || !near.length;

    /** @param {Answer} answer */
    const row = (answer) => answerRow(answer, this.#pin, { shape, note: this.#note(answer, reply) });
    fill(byId("near-answers"), ...(hints ? [] : near.map(row)));
    return isReady && !hints ? answers.map(row) : undefined;
  }

  /**
   * Which anagram an answer relies on, for each clue that has several.
   * @param {Answer} answer @param {Reply} reply
   */
  #note({ clues: used = [], like }, { clues = [] }) {
    const relied = used.flatMap((word, place) => {
      const pick = () => this.#asked[place].pick(word);
      return clues[place].words.length > 1 ? [" ", button(word, pick, { title: "Use only this answer" })] : [];
    });
    const parts = [like && `close to “${like}”`, like && relied.length > 0 && " · ", relied.length > 0 && "with"];
    return element("small", {}, ...parts, ...relied);
  }
}

/** @param {boolean} hasShape @param {string[]} best @param {number} revealed */
function hintFor(hasShape, best, revealed) {
  if (!hasShape) return "Give the answer’s shape to get hints for it.";
  if (!best.length) return "No phrase of real words fits, so the answer may be a pun.";
  return revealed
    ? `The best answer begins ${best.slice(0, revealed).join(" ").toUpperCase()}.`
    : "An answer is ready.";
}
