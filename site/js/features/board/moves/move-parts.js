// Draws moves: a row of the list, and what a chosen one is made of.

import { element } from "../../../ui/dom.js";
import { facesIn } from "../../../ui/tile-text.js";
import { isBlank } from "../position/squares.js";

/** @import { Exchange, Formed, Move } from "../replies.js" */

/** @param {string} tiles */
export const inCapitals = (tiles) => element("span", { class: "capitals", translate: "no" }, facesIn(tiles).join(""));

/** Its blanks are marked, and the board's own letters are quieter. @param {Move} move */
function wordOf({ word, words, tiles }) {
  const laid = new Map(tiles);
  const squares = words.find((formed) => formed.word === word)?.squares ?? [];
  const letters = facesIn(word).map((face, place) => {
    if (!laid.has(squares[place])) return element("span", { class: "lying" }, face);
    return isBlank(face) ? element("mark", {}, face) : face;
  });
  return element("b", { translate: "no" }, ...letters);
}

/** @param {Move} move @param {boolean} hasEquity */
export function moveParts(move, hasEquity) {
  const leave = element("small", { class: "leave" }, move.leave && "keeps ", inCapitals(move.leave));
  const equity = hasEquity && element("small", { class: "equity" }, `${move.equity.toFixed(1)} equity`);
  const parts = [element("small", {}, move.at), wordOf(move), element("span", { class: "points" }, String(move.score))];
  return [...parts, leave, equity].flatMap((part) => [part, " "]);
}

/** `(4×2 + 1 + 1) × 2 = 20` @param {Formed} word */
function sum({ values, letter_times: times, word_times: wordTimes, score }) {
  const letters = values.map((value, place) => (times[place] > 1 ? `${value}×${times[place]}` : value)).join(" + ");
  return `${wordTimes > 1 ? `(${letters}) × ${wordTimes}` : letters} = ${score}`;
}

/** @param {Move} move @param {(word: string) => Element} link */
export function arithmetic({ words, bonus }, link) {
  const lines = words.map((word) =>
    element(
      "li",
      {},
      link(facesIn(word.word).join("")),
      " ",
      sum(word),
      !word.valid && element("em", {}, " not in this list"),
    ),
  );
  return element("ul", { class: "arithmetic" }, ...lines, bonus > 0 && element("li", {}, `Seven tiles: ${bonus}`));
}

/** @param {Exchange} exchange */
export function exchangeAdvice({ tiles, leave, equity }) {
  const kept = leave ? [" and keep ", inCapitals(leave)] : [];
  return ["Better than any move: exchange ", inCapitals(tiles), ...kept, `, for ${equity.toFixed(1)} equity.`];
}

/** @param {Record<string, number>} unseen */
export function unseenTiles(unseen) {
  return Object.entries(unseen).map(([face, count]) =>
    element("li", {}, element("b", { class: "capitals" }, face), " ", String(count)),
  );
}
