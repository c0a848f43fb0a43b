// A ranked list of phrases, searched for in slices so that early answers show and a keystroke cuts in.

import { button, counted, element, fill, formatted, retryNotice } from "../dom.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Client } from "../engine/client.js"
 * @import { Answer, Phrases } from "../engine/replies.js"
 */

const SLICE = 4000;
const FIRST_ROWS = 10;
const MORE_ROWS = 30;

export class Answers {
  #client;
  #place;
  #onReply;
  #request = {};
  #limit = FIRST_ROWS;
  #rounds = 1;
  #budget = 0;
  #status = element("p", { role: "status" });
  #list = element("ol", { class: "answers", translate: "no" });
  #notice = element("div");
  #more = button("Show more", () => this.#goOn(MORE_ROWS, 0), { hidden: true });
  #further = button("Search further", () => this.#goOn(0, 1), { hidden: true });

  /**
   * @param {Client} client
   * @param {HTMLElement} place
   * @param {(reply: Phrases) => HTMLElement[] | undefined} onReply gives the rows, or nothing to show no list
   */
  constructor(client, place, onReply) {
    this.#client = client;
    this.#place = place;
    this.#onReply = onReply;
    place.append(this.#notice, this.#status, this.#list, element("p", { class: "actions" }, this.#more, this.#further));
  }

  /** @param {object} request */
  search(request) {
    [this.#request, this.#limit, this.#rounds, this.#budget] = [request, FIRST_ROWS, 1, SLICE];
    this.#run();
  }

  /** @param {number} rows @param {number} rounds */
  #goOn(rows, rounds) {
    this.#limit += rows;
    this.#rounds += rounds * this.#rounds;
    this.#run();
  }

  async #run() {
    this.#place.ariaBusy = "true";
    for (;;) {
      /** @type {Phrases | undefined} */
      const reply = await this.#client.ask(this.#place.id, {
        ...this.#request,
        limit: this.#limit,
        budget: this.#budget,
      });
      if (!reply) return;
      const { budget = 0, max_budget: most = 0 } = this.#client.info ?? {};
      const target = Math.min(budget * this.#rounds, most);
      const goesOn = Boolean(reply.more) && this.#budget < target;
      this.#draw(reply, goesOn);
      if (!goesOn) break;
      this.#budget = Math.min(this.#budget + SLICE, target);
    }
    this.#place.ariaBusy = "false";
  }

  /** @param {Phrases} reply @param {boolean} goesOn */
  #draw(reply, goesOn) {
    // The rows are about to be replaced, and the focus would be lost with them.
    if (document.activeElement?.closest(".answers")) this.#place.focus({ preventScroll: true });
    const rows = this.#onReply(reply);
    fill(
      this.#notice,
      retryNotice(reply.error, () => this.#run()),
    );
    fill(this.#list, ...(rows ?? []));
    this.#more.hidden = !rows || reply.found <= rows.length;
    this.#further.hidden = !rows || !reply.more || (goesOn && this.#rounds === 1);
    if (!rows) this.#status.textContent = "";
    else if (goesOn) this.#status.textContent = "Searching…";
    else if (!reply.complete) this.#status.textContent = `Stopped short after ${counted(reply.found, "answer")}.`;
    else if (reply.found > rows.length) this.#status.textContent = `The best of ${formatted(reply.found)} answers`;
    else
      this.#status.textContent = reply.found ? counted(reply.found, "answer") : "No answer fits. Loosen a condition.";
  }
}

/** @param {HTMLInputElement} field */
const wordsIn = (field) => field.value.split(/[\s,;]+/).filter(Boolean);

/**
 * One answer. Pressing a word pins it in the field, or unpins it.
 * @param {Answer} answer
 * @param {HTMLInputElement} pinField
 * @param {{shape?: (number | string)[], note?: Child}} [options] the shape tells which words are printed
 */
export function answerRow({ words, text, open }, pinField, { shape = [], note } = {}) {
  let number = -1;
  const parts = text.split(" ").map((shown, place) => {
    if (typeof shape[place] === "string") return element("span", { class: "printed" }, shown);
    const word = words[++number];
    if (number === open) return element("span", { class: "leftover", title: "Left over: rearrange these" }, word);
    const pinned = wordsIn(pinField);
    const others = pinned.filter((other) => other.toLowerCase() !== word);
    const isPinned = others.length < pinned.length;
    const toggle = () => {
      pinField.value = (isPinned ? others : [...pinned, word]).join(" ");
      pinField.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return button(shown, toggle, { "aria-pressed": String(isPinned), title: isPinned ? "Unpin" : "Pin this word" });
  });
  return element(
    "li",
    { "data-answer": words.join(" ") },
    element("span", { class: "phrase" }, ...parts.flatMap((part) => [part, " "])),
    note,
  );
}
