// The Bee form: seven letters in, and the hints and then the words out.

import { button, byId, element, redraw, setAttribute, setText, writeForm } from "../../ui/dom.js";
import { showErrors } from "../../ui/messages.js";
import { counted, formatted } from "../../ui/numbers.js";
import { Puzzle } from "../../ui/puzzle.js";
import { faceOf } from "../../ui/tile-text.js";
import { hintsOf } from "./hints.js";
import * as bee from "./state.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { BeeState } from "./state.js"
 * @import { Bee, BeeWord } from "../../engine/puzzle-replies.js"
 * @typedef {{all?: Bee, everyday?: Bee}} Replies
 */

/** @extends {Puzzle<BeeState, Replies>} */
export default class BeeView extends Puzzle {
  #cells = Array.from({ length: bee.HIVE_SIZE }, (_, place) => button("", () => this.#chooseCentre(place)));

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "bee", bee);
    byId("hive-cells").append(...this.#cells);
    this.part("reveal").addEventListener("click", ({ detail: taps }) => {
      // The second tap of a hurried two would undo the first.
      if (taps !== 2) this.edit({ revealed: !this.state.revealed });
    });
  }

  /** @param {number} place */
  #chooseCentre(place) {
    const centre = bee.cellsOf(this.state)[place];
    if (centre) this.edit({ centre });
    else byId("hive").focus();
  }

  /** @param {BeeState} state */
  question({ letters, centre, offensive }) {
    return { op: "bee", letters, centre, offensive };
  }

  /** @param {BeeState} state @param {Ask} ask @returns {Promise<Replies | undefined>} */
  async answer(state, ask) {
    if (bee.isUnfinished(state)) return {};
    const all = await ask(this.question(state));
    if (!all || all.error) return all && { all };
    const everyday = await ask({ ...this.question(state), everyday: true });
    return everyday && { all, everyday };
  }

  draw() {
    const { state } = this;
    const { all: reply, everyday } = this.answered?.reply ?? {};
    const all = reply?.error ? undefined : reply;
    const [cells, isEmpty] = [bee.cellsOf(state), !bee.describe(state)];
    writeForm(this.form, state);
    showErrors(this.form, reply?.error ? [reply.error] : []);
    this.#cells.forEach((cell, place) => {
      setText(cell, faceOf(cells[place] ?? ""));
      setAttribute(cell, "aria-label", cells[place] ? undefined : "Empty");
      setAttribute(cell, "aria-pressed", String(cells[place] === bee.centreOf(state)));
    });
    const missing = isEmpty || !bee.isUnfinished(state) ? "" : `Type ${bee.HIVE_SIZE - cells.length} more`;
    const offer = reply?.error?.field === "letters" ? bee.offerFor(state) : undefined;
    const hinted = state.rare || everyday?.total === all?.total ? all : everyday;
    const total = hinted ? counted(hinted.total, hinted === all ? "word" : "everyday word") : missing;
    this.drawFrame({ isEmpty, reply: state.revealed || !all ? reply : undefined, offer, total });
    redraw(this.part("hints"), [hinted?.hints, hinted?.points, all?.pangrams], () =>
      hinted && all ? hintsOf(hinted, all.pangrams > 0) : [],
    );
    this.part("reveal").hidden = !all?.total;
    setText(this.part("reveal"), state.revealed ? "Hide the words" : "Show the words");
    const words = state.revealed ? (all?.words ?? []) : [];
    redraw(this.part("words"), words, () => [
      this.#group(
        "Pangrams",
        words.filter((one) => one.pangram),
      ),
      this.#group(
        words.every((one) => one.everyday) ? "Words" : "Everyday words",
        words.filter((one) => !one.pangram && one.everyday),
      ),
      this.#group(
        "Rarer words",
        words.filter((one) => !one.pangram && !one.everyday),
      ),
    ]);
  }

  /** @param {string} heading @param {BeeWord[]} words */
  #group(heading, words) {
    const rows = words.map(({ word, points, everyday }) => {
      const row = button(element("b", {}, word), () => this.openCard(word), {
        "data-bee": word,
        "data-points": points,
        class: everyday ? undefined : "rare",
      });
      row.append(element("small", {}, String(points)));
      return element("li", {}, row);
    });
    const title = element("h2", {}, `${heading} `, element("small", {}, formatted(words.length)));
    return (
      words.length > 0 && element("section", {}, title, element("ol", { class: "rows", translate: "no" }, ...rows))
    );
  }
}
