// Draws a Spelling Bee's words, once they are asked for, in groups.

import { button, element } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { formatted } from "../../ui/numbers.js";

/**
 * @import { BeeWord } from "./replies.js"
 * @typedef {{open: (word: string) => void, drop: (word: string) => void}} Actions
 */

/** Returns the heading that a word goes under. @param {BeeWord} word @param {boolean} hasProgress */
function headingOf({ pangram, everyday, likely, found }, hasProgress) {
  if (found) return "Found";
  if (hasProgress) return likely ? "Likeliest left" : "Less likely";
  if (pangram) return "Pangrams";
  return everyday ? "Everyday words" : "Rarer words";
}
const HEADINGS = ["Pangrams", "Everyday words", "Rarer words", "Likeliest left", "Less likely", "Found"];

/** Returns a word's row. One that is likely and not found can be dropped. @param {BeeWord} word @param {Actions} actions */
function wordRow({ word, points, likely, found }, { open, drop }) {
  const attributes = { "data-bee": word, "data-points": points, class: likely ? undefined : "rare" };
  const row = button(element("b", {}, word), () => open(word), attributes);
  row.append(element("small", {}, String(points)));
  const label = `The game refused ${word}`;
  const dropOnce = onFirstTap(() => drop(word));
  const dropping = likely && !found && button("×", dropOnce, { class: "drop-word", "aria-label": label, title: label });
  return element("li", {}, row, dropping);
}

/** Returns a section for each group that has any words. @param {BeeWord[]} words @param {boolean} hasProgress @param {Actions} actions */
export function wordGroups(words, hasProgress, actions) {
  return HEADINGS.map((heading) => {
    const rows = words.filter((word) => headingOf(word, hasProgress) === heading).map((word) => wordRow(word, actions));
    const title = element("h2", {}, `${heading} `, element("small", {}, formatted(rows.length)));
    return rows.length > 0 && element("section", {}, title, element("ol", { class: "rows", translate: "no" }, ...rows));
  });
}
