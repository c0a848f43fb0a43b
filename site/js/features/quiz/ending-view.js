// Makes what stands in a card's place: a round's score, or why a deck has no round.

import { button, element } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { counted } from "../../ui/numbers.js";
import { facesIn } from "../../ui/tile-text.js";
import { DUE } from "../study/decks.js";
import { missedIn } from "./state.js";

/**
 * @import { Deck, Question } from "../study/decks.js"
 * @import { Deal } from "./dealing.js"
 * @import { Round } from "./state.js"
 */

/** Returns a row of controls that ends with the way back to Study. @param {(Element | false)[]} controls */
const actions = (...controls) =>
  element("div", { class: "actions" }, ...controls, element("a", { href: "#view=study", class: "link" }, "Done"));

/** Returns a missed card's row: its letters, and its words to press. @param {Question} question @param {string[]} unfound */
function missedRow({ letters, answers }, unfound) {
  const words = answers.map((word) => {
    const chip = element("button", { type: "button", class: "chip", "data-opens": word }, word);
    if (unfound.includes(word)) chip.append(" ", element("small", {}, "missed"));
    return chip;
  });
  const answered = words.length ? words : [element("small", {}, "not in this list")];
  return element("li", {}, element("b", {}, facesIn(letters).join("")), ...answered);
}

/**
 * Returns a finished round's score, the ways to go on, and the cards that were missed.
 * @param {Round} round @param {Question[]} questions
 * @param {{dealMore: () => void, practise: (cards: string[]) => void}} goOn
 */
export function scoreParts(round, questions, { dealMore, practise }) {
  const missed = missedIn(round);
  const known = round.outcomes.filter(Boolean).length;
  const rows = questions
    .filter(({ letters }) => missed.includes(letters))
    .map((question) => missedRow(question, round.unfound));
  const again = onFirstTap(() => practise(missed));
  return [
    element("h3", {}, `You knew ${known} of ${known + missed.length}`),
    element("p", { class: "quiet" }, missed.length ? "What you missed comes back tomorrow." : "None was missed."),
    actions(
      button("More cards", onFirstTap(dealMore), { class: "primary" }),
      missed.length > 0 && button("Retry missed", again),
    ),
    element("ul", { translate: "no" }, ...rows),
  ];
}

/**
 * Returns why a deck has no round, with an offer of practice if it has cards.
 * @param {Deck} deck @param {Deal} deal @param {number} most how many cards there may be
 * @param {(cards: string[]) => void} practise
 */
export function noRoundParts(deck, { waiting = [], isAtLimit }, most, practise) {
  let heading = "Nothing here is due";
  let reason = `You have answered its ${counted(waiting.length, "card")}. Practice changes when one comes back only if you miss it.`;
  if (deck.name === DUE) {
    heading = "Nothing more is due today";
    reason = "A deck has new cards to learn.";
  } else if (isAtLimit) {
    heading = "There is no room for new cards";
    reason = `The limit is ${counted(most, "card")}. Drop some as they come up, or erase them under Study.`;
  } else if (!waiting.length) {
    heading = "This deck has no words";
    reason = "None of your game’s words fits it.";
  }
  const offer = onFirstTap(() => practise(waiting));
  return [
    element("h3", {}, heading),
    element("p", { class: "quiet" }, reason),
    actions(waiting.length > 0 && button("Practise anyway", offer, { class: "primary" })),
  ];
}
