// A ranked list of phrases, which the Phrases and Jumble views both show. It is searched for in slices, each a request
// with a little more budget than the last, so that early answers show and a keystroke cuts in. A near answer has a
// made-up word, as a pun may.

import { RANKING_DATA } from "../../storage/files.js";
import { button, element, redrawEach, setText } from "../../ui/dom.js";
import { keepingFocus } from "../../ui/focus.js";
import { showRetry } from "../../ui/messages.js";
import { furtherAsked, moreAsked } from "./answer-state.js";

/**
 * @import { Child } from "../../ui/dom.js"
 * @import { Answer, Part, Phrases } from "../../engine/replies.js"
 * @import { AnswerList, Reach } from "./answer-state.js"
 * @import { Ask } from "../../engine/client.js"
 * @import { View } from "../../ui/view.js"
 */

/** How much each slice adds to the budget. */
const SLICE_BUDGET = 4000;

/** The list with its status and its buttons, and the search that fills it. */
export class Answers {
  #view;
  #place;
  /** How far the solver has got with the latest search. Asking for less would start it again. */
  #reached = { search: "", budget: 0 };
  /** The latest near answers, and the search that they are of. @type {{search: string, answers?: Answer[]}} */
  #near = { search: "" };
  #notice = element("div");
  #status = element("p", { role: "status" });
  #list = element("ol", { class: "answers", translate: "no" });
  #progress = element("span", { class: "quiet", "aria-hidden": "true" });
  #more;
  #further;

  /** @param {View<any, Phrases>} view whose state has a `reach` @param {HTMLElement} place */
  constructor(view, place) {
    this.#view = view;
    this.#place = place;
    this.#more = button("Show more", () => view.change(moreAsked(view.state)), { "data-gives-way": true });
    this.#further = button("Search further", () => view.busy || view.change(furtherAsked(view.state)));
    const actions = element("p", { class: "actions" }, this.#more, this.#further, this.#progress);
    place.append(this.#notice, this.#status, this.#list, actions);
  }

  /**
   * Searches as far as `reach` says, showing each slice's reply early. It returns the last reply, or undefined if the
   * question was dropped.
   * @param {object} request
   * @param {Reach} reach
   * @param {Ask} ask
   * @param {(reply: Phrases) => void} showEarly
   * @returns {Promise<Phrases | undefined>}
   */
  async search(request, reach, ask, showEarly) {
    const search = JSON.stringify(request);
    this.#fetchRankingData();
    let budget = search === this.#reached.search ? this.#reached.budget : SLICE_BUDGET;
    for (;;) {
      this.#reached = { search, budget };
      const slice = { ...request, parts: true, limit: reach.rows, budget };
      /** @type {Phrases | undefined} */
      const reply = await ask({ ...slice, near: 0 });
      const { info } = this.#view.client;
      const target = info ? Math.min(info.budget * reach.budgets, info.max_budget) : 0;
      const isLast = !reply?.more || budget >= target;
      if (!reply || (isLast && !reply.near)) return reply;
      // Near answers come last, but those on show must not blink away meanwhile.
      showEarly({ ...reply, near: this.#near.search === search ? this.#near.answers : undefined });
      if (isLast) return this.#withNear(search, ask(slice));
      budget = Math.min(budget + SLICE_BUDGET, target);
    }
  }

  /**
   * Returns the reply that has a search's near answers, and remembers them.
   * @param {string} search @param {Promise<Phrases | undefined>} asking
   */
  async #withNear(search, asking) {
    const reply = await asking;
    if (reply) this.#near = { search, answers: reply.near };
    return reply;
  }

  /**
   * Starts to fetch the ranking data all together, where the solver would ask for one file after another. It asks again
   * for any that fails.
   */
  #fetchRankingData() {
    const { client } = this.#view;
    if (client.info?.off && !client.info.off.sort) for (const name of RANKING_DATA) client.supply(name).catch(() => {});
  }

  /**
   * Draws the list. If the word or the button that had the focus goes, the list itself takes it.
   * @template Row
   * @param {AnswerList} list
   * @param {Row[]} rows all that each answer's row depends on
   * @param {(row: Row) => HTMLElement} drawRow
   */
  draw({ status, progress, hasMore, goesFurther }, rows, drawRow) {
    const view = this.#view;
    const isFetching = view.busy && RANKING_DATA.some((name) => view.client.downloads.has(name));
    const drawParts = () => {
      this.#place.setAttribute("aria-busy", String(view.busy));
      showRetry(this.#notice, view.busy ? undefined : view.answered?.reply.error, () => view.refresh());
      setText(this.#status, isFetching ? "Fetching the ranking data…" : status);
      setText(this.#progress, progress);
      redrawEach(this.#list, rows, drawRow);
      this.#more.hidden = !hasMore;
      this.#further.hidden = !goesFurther;
    };
    keepingFocus(this.#place, drawParts, { preferred: () => this.#place });
  }
}

/**
 * Returns one part of an answer: a word to press, a word that the paper prints, or letters left over.
 * @param {Part} part @param {(part: Part) => void} onPress
 */
function drawPart(part, onPress) {
  const { kind, text } = part;
  if (kind === "printed") return element("span", { class: "printed" }, text);
  if (kind === "leftover") return element("span", { class: "leftover", title: "Left over: rearrange these" }, text);
  const isPinned = Boolean(part.pinned_as);
  const attributes = { "aria-pressed": String(isPinned), title: isPinned ? "Unpin" : "Pin this word" };
  return button(text, () => onPress(part), attributes);
}

/** Returns what follows a part of an answer: its punctuation, and a space unless that is a hyphen. @param {Part} part */
const after = (part) => (part.after?.endsWith("-") ? part.after : `${part.after ?? ""} `);

/** Returns an answer as the paper would print it. @param {Answer} answer */
export const answerText = ({ parts }) =>
  parts
    .map((part) => (part.before ?? "") + part.text + after(part))
    .join("")
    .trim();

/**
 * Returns the row of one answer. Pressing a word pins it, or unpins it.
 * @param {Answer} answer @param {(part: Part) => void} onPress @param {Child} [note]
 */
export function answerRow({ words, parts, meant }, onPress, note) {
  const drawn = parts.flatMap((part) => [part.before, drawPart(part, onPress), after(part)]);
  const phrase = element("span", { class: "phrase" }, ...drawn);
  const pun = meant && element("span", { class: "meant" }, "for ", element("i", {}, meant));
  return element("li", { "data-answer": words.join(" ") }, phrase, pun, note);
}
