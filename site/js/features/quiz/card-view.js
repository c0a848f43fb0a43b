// Draws the card on show: its tiles, what is asked, and the words that have been entered.

import { button, byId, element, inputById, redraw, setAttribute, setOff, setText, setValue } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { keepingFocus } from "../../ui/focus.js";
import { counted } from "../../ui/numbers.js";
import { tilesIn } from "../../ui/tile-text.js";
import { drawTiles } from "../../ui/tiles.js";
import { isOpen, marked } from "./state.js";

/**
 * @import { Question } from "../study/decks.js"
 * @import { Shown } from "./lessons.js"
 * @import { QuizState, Round } from "./state.js"
 */

/** Returns whether a question is if its letters are a word, and not what words they make. @param {Question | undefined} question */
export const isJudged = (question) => question?.valid !== undefined;

/** Returns the line under the tiles. @param {Round} round @param {Question | undefined} question */
function statusOf(round, question) {
  if (!question) return "Your present words have no answer for this card.";
  const isKnown = round.outcomes[round.place];
  if (isJudged(question)) {
    if (isOpen(round)) return "Is it a word?";
    return `${isKnown ? "Right" : "Wrong"}: it is ${question.valid ? "a word" : "not in this list"}`;
  }
  const { found, missed, wrong } = marked(round, question);
  const words = counted(question.answers.length, "word");
  if (isOpen(round)) return found.length ? `${words}, ${found.length} found` : words;
  if (isKnown) return found.length === 1 ? "Right" : `Right: all ${found.length} found`;
  return missed.length ? `Missed ${missed.length} of ${words}` : `All found, but ${wrong.length} wrong`;
}

/** Returns the words to explain under a settled card, the missed ones first. @param {Round} round @param {Question} question @returns {Shown[]} */
export function wordsToShow(round, question) {
  if (isOpen(round)) return [];
  if (isJudged(question)) return [{ word: question.answers[0] ?? question.letters, label: "" }];
  const { found, missed } = marked(round, question);
  return [...missed.map((word) => ({ word, label: "missed" })), ...found.map((word) => ({ word, label: "found" }))];
}

/**
 * Draws the wrong words, each of which can be taken back, and while the card is open the right ones too.
 * @param {Round} round @param {Question | undefined} question @param {(word: string) => void} takeBack
 */
function drawEntered(round, question, takeBack) {
  const { found = [], wrong = [] } = question ? marked(round, question) : {};
  const words = round.words.filter((word) => wrong.includes(word) || (isOpen(round) && found.includes(word)));
  /** @param {string} word */
  const chip = (word) => {
    if (!wrong.includes(word)) return element("span", { class: "found" }, word);
    const act = onFirstTap(() => takeBack(word));
    const made = button(element("small", {}, "Take back"), act, { class: "chip" });
    made.append(" ", element("s", {}, word));
    return made;
  };
  const place = byId("entered");
  keepingFocus(place, () => redraw(place, [words, wrong], () => words.map(chip)), { fallback: byId("your-word") });
}

/** Draws Yes, No and Next, with the one that was pressed marked. @param {Round} round @param {Question | undefined} question */
function drawJudging(round, question) {
  const isKnown = round.outcomes[round.place];
  const isAsking = isOpen(round) && isJudged(question);
  const said = isOpen(round) ? undefined : question?.valid === isKnown;
  for (const [id, verdict] of /** @type {const} */ ([
    ["say-yes", true],
    ["say-no", false],
  ])) {
    setOff(byId(id), !isAsking);
    setAttribute(byId(id), "aria-pressed", String(said === verdict));
  }
  setOff(byId("judged-next"), isAsking);
  byId("slip").hidden = !isJudged(question) || isKnown !== false;
}

/**
 * Draws the card.
 * @param {QuizState} state @param {Round} round
 * @param {Question | undefined} question there is none if the list has changed since the card was dealt
 * @param {{values: Record<string, number>, takeBack: (word: string) => void}} context
 */
export function drawCard({ typed, shuffled, remark }, round, question, { values, takeBack }) {
  const letters = shuffled || round.cards[round.place];
  const isTyped = Boolean(question) && !isJudged(question);
  const outcome = round.outcomes[round.place];
  setAttribute(byId("quiz-card"), "data-known", isOpen(round) ? undefined : String(outcome));
  drawTiles(byId("quiz-tiles"), letters, values);
  byId("quiz-tiles").style.setProperty("--count", String(tilesIn(letters).length));
  setAttribute(byId("quiz-tiles"), "aria-label", tilesIn(letters).join(" "));
  setText(byId("quiz-status"), statusOf(round, question));
  for (const id of ["shuffle", "give-up", "typing"]) byId(id).hidden = !isTyped;
  byId("judging").hidden = isTyped;
  setOff(byId("give-up"), !isOpen(round));
  setValue(inputById("your-word"), typed);
  setAttribute(byId("your-word"), "placeholder", isOpen(round) ? "a word" : undefined);
  setText(byId("enter-word"), isOpen(round) ? "Enter" : "Next");
  setText(byId("quiz-remark"), remark);
  drawJudging(round, question);
  drawEntered(round, question, takeBack);
}
