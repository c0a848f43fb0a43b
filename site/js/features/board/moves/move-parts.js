// Draws the parts of a move: its row in a list, and the arithmetic of its score. Board and Review share them.
//
// A move's *leave* is the tiles that it keeps, and its *equity* is its score plus their worth.

import { element } from "../../../ui/dom.js";
import { inWords } from "../../../ui/numbers.js";
import { facesIn } from "../../../ui/tile-text.js";
import { isBlank } from "../position/squares.js";
import { asPercent } from "../simulation/ranking.js";

/** @import { Exchange, Formed, Move } from "../replies.js" */

/** Returns an element that shows tiles in capitals. @param {string} tiles */
export const inCapitals = (tiles) => element("span", { class: "capitals", translate: "no" }, facesIn(tiles).join(""));

/** Returns a move's main word, with its blanks marked and the board's own letters quieter. @param {Omit<Move, "equity">} move */
export function wordOf({ word, words, tiles }) {
  const laid = new Map(tiles);
  const squares = words.find((formed) => formed.word === word)?.squares ?? [];
  const letters = facesIn(word).map((face, place) => {
    if (!laid.has(squares[place])) return element("span", { class: "lying" }, face);
    return isBlank(face) ? element("mark", {}, face) : face;
  });
  return element("b", { translate: "no" }, ...letters);
}

/**
 * Returns the contents of a move's row: its square, word, score, leave, and its chance or else its equity.
 * @param {Move} move
 * @param {boolean} hasEquity
 * @param {number} [chance]
 */
export function moveParts(move, hasEquity, chance) {
  const leave = element("small", { class: "leave" }, move.leave && "keeps ", inCapitals(move.leave));
  const worth = chance === undefined ? hasEquity && `${move.equity.toFixed(1)} equity` : `wins ${asPercent(chance)}`;
  const equity = worth && element("small", { class: "equity" }, worth);
  const parts = [element("small", {}, move.at), wordOf(move), element("span", { class: "points" }, String(move.score))];
  return [...parts, leave, equity].flatMap((part) => [part, " "]);
}

/** Returns how one word is scored, such as `(4×2 + 1 + 1) × 2 = 20`. @param {Formed} word */
function sum({ values, letter_times: times, word_times: wordTimes, score }) {
  const letters = values.map((value, place) => (times[place] > 1 ? `${value}×${times[place]}` : value)).join(" + ");
  return `${wordTimes > 1 ? `(${letters}) × ${wordTimes}` : letters} = ${score}`;
}

/** Returns the line for the bonus of a whole rack, such as `Seven tiles: 50`. @param {Move} move */
function bonusLine({ tiles, bonus }) {
  const count = inWords(tiles.length);
  return element("li", {}, `${count[0].toUpperCase()}${count.slice(1)} tiles: ${bonus}`);
}

/**
 * Returns a list that shows how each of a move's words is scored, and any bonus.
 * @param {Move} move
 * @param {(word: string) => Element} link makes the button for a word
 */
export function arithmetic(move, link) {
  const lines = move.words.map((word) => {
    const caution = !word.valid && element("em", {}, " not in this list");
    return element("li", {}, link(facesIn(word.word).join("")), " ", sum(word), caution);
  });
  return element("ul", { class: "arithmetic" }, ...lines, move.bonus > 0 && bonusLine(move));
}

/** Returns the parts of a sentence that advises exchanging tiles. @param {Exchange} exchange */
export function exchangeAdvice({ tiles, leave }) {
  const kept = leave ? [" and keep ", inCapitals(leave)] : [];
  return ["Better than any move: exchange ", inCapitals(tiles), ...kept, "."];
}

/**
 * Returns a list item for each letter that is not on the board or the rack, with its count.
 * @param {Record<string, number>} unseen
 */
export function unseenTiles(unseen) {
  return Object.entries(unseen).map(([face, count]) =>
    element("li", {}, element("b", { class: "capitals" }, face), " ", String(count)),
  );
}
