// A quiz's state, and the pure functions that change it. This is the view's `Model`, which ui/view.js describes.
//
// A quiz goes in *rounds* of a few cards from its deck. The card on show is *open* until its answers are shown, when its
// *outcome* is settled and stored. A link that is copied has only the deck, as each visitor has their own cards.

import { parseJson } from "../../storage/store.js";
import { deckFromLink, deckToLink } from "../study/decks.js";

/**
 * @import { Card } from "../../engine/replies.js"
 * @import { Deck, Question } from "../study/decks.js"
 * @typedef {object} Round
 * @property {string} language that of its cards
 * @property {string[]} cards the letters of each
 * @property {number} place that of the card on show, which is past the last once the round is over
 * @property {(boolean | null)[]} outcomes whether each card so far was known, or null if it could not be asked
 * @property {string[]} words those that have been entered for the card on show, right or wrong
 * @property {string[]} unfound the answers of the earlier cards that were not entered
 * @property {number} day that by which the outcome of the card on show was stored, or 0 if it was not
 *
 * @typedef {object} QuizState
 * @property {Deck} deck
 * @property {Round} [round] there is none until one has been dealt
 * @property {string} typed what is in the field
 * @property {string} shuffled the card's tiles as they have been shuffled, or ""
 * @property {string} remark on the last thing that was entered, or on a link that names no known deck
 */

/** How many cards a round has at most. */
export const ROUND_SIZE = 20;
const MOST_WORDS = 200;

/** Returns whether a value is a list of no more than so many texts. @param {unknown} value @param {number} most */
const isTexts = (value, most) =>
  Array.isArray(value) && value.length <= most && value.every((item) => typeof item === "string");

/** Returns the round that a text holds, or nothing if it is missing or damaged. @param {string | null} text @returns {Round | undefined} */
function readRound(text) {
  const { language, cards, place, outcomes, words, unfound = [], day } = parseJson(text ?? "") ?? {};
  const isWhole =
    isTexts([language], 1) &&
    isTexts(cards, ROUND_SIZE) &&
    isTexts(words, MOST_WORDS) &&
    isTexts(unfound, Infinity) &&
    Array.isArray(outcomes) &&
    outcomes.length <= cards.length &&
    [outcomes.length, Math.max(outcomes.length - 1, 0)].includes(place) &&
    Number.isInteger(day);
  return isWhole ? { language, cards, place, outcomes, words, unfound, day } : undefined;
}

/** Returns the state that a link, or saved work, gives. @param {URLSearchParams} link @returns {QuizState} */
export function fromLink(link) {
  const round = readRound(link.get("round"));
  const deck = deckFromLink(link);
  const remark = link.get("deck") && !deck.name ? "This link names a deck that Study does not have." : "";
  return { deck, round, typed: link.get("typed") ?? "", shuffled: "", remark };
}

/** Returns the keys that name the deck. @param {QuizState} state */
export const toLink = ({ deck }) => deckToLink(deck);

/** Returns the keys that let a quiz go on after a reload. @param {QuizState} state */
export const progressOf = ({ round, typed }) => ({ round: round ? JSON.stringify(round) : "", typed });

/** Returns the state as it is, as a quiz takes no preference from a link. @param {QuizState} state */
export const preferred = (state) => state;

/** Returns the state with these fields changed, and no older remark. @param {QuizState} state @param {Partial<QuizState>} fields */
export const edited = (state, fields) => ({ ...state, remark: "", ...fields });

/** Returns "". A quiz that is replaced need not be kept, as its answers are stored with the cards. */
export const describe = () => "";

/** Returns a round of these cards, not yet begun. @param {string} language @param {string[]} cards @returns {Round} */
export const roundOf = (language, cards) => ({
  language,
  cards,
  place: 0,
  outcomes: [],
  words: [],
  unfound: [],
  day: 0,
});

/** Returns the state with another round, or with none so that one is dealt. @param {QuizState} state @param {Round} [round] */
export const withRound = (state, round) => edited(state, { round, typed: "", shuffled: "" });

/** Returns the state with a round that the reply has dealt, unless it has one in that language. @param {QuizState} state @param {{dealt?: Round}} reply */
export const withReply = (state, { dealt }) =>
  dealt && dealt.language !== state.round?.language ? withRound(state, dealt) : state;

/** Returns whether every card of a round has been seen. @param {Round} round */
export const isOver = ({ place, cards }) => place >= cards.length;

/** Returns whether something has been answered in a round, and it is not over. @param {Round} round */
export const isUnderWay = (round) => !isOver(round) && round.outcomes.length + round.words.length > 0;

/** Returns whether the card on show has yet to be settled. @param {Round} round */
export const isOpen = ({ place, outcomes }) => outcomes.length === place;

/** Returns how far a round has got, such as "3 of 20". @param {Round} round */
export const placeIn = ({ place, cards }) => `${Math.min(place + 1, cards.length)} of ${cards.length}`;

/** Returns the letters of the cards that were missed. @param {Round} round */
export const missedIn = ({ cards, outcomes }) => cards.filter((_, place) => outcomes[place] === false);

/** Returns the answers that have been entered and have not, and the entered words that are none. @param {Round} round @param {Question} question */
export const marked = ({ words }, { answers }) => ({
  found: words.filter((word) => answers.includes(word)),
  missed: answers.filter((word) => !words.includes(word)),
  wrong: words.filter((word) => !answers.includes(word)),
});

/** Returns whether all of a card's words have been entered, and no other. @param {Round} round @param {Question} question */
export function isFlawless(round, question) {
  const { missed, wrong } = marked(round, question);
  return !missed.length && !wrong.length;
}

/**
 * Returns the round with some words entered, and a remark on the first that does not count, or "".
 * @param {Round} round @param {Question} question
 * @param {Card[]} readings the solver's reply to `word` for each, as played from the card's tiles
 */
export function entered(round, { answers }, readings) {
  const words = [...round.words];
  const remarks = [];
  for (const { word, valid, leave, error } of readings) {
    const isHidden = valid && leave === "" && !answers.includes(word);
    if (error) remarks.push(error.message);
    else if (words.includes(word)) remarks.push("You have entered that already.");
    else if (isHidden) remarks.push("That is valid, but hidden as offensive, so it does not count.");
    else words.push(word);
  }
  return { round: { ...round, words: words.slice(-MOST_WORDS) }, remark: remarks[0] ?? "" };
}

/** Returns the round with an entered word taken back. @param {Round} round @param {string} word @returns {Round} */
export const withoutWord = (round, word) => ({ ...round, words: round.words.filter((other) => other !== word) });

/** Returns the round with the card on show settled, or settled anew. @param {Round} round @param {boolean} isKnown @returns {Round} */
export const settled = (round, isKnown, day = round.day) => ({
  ...round,
  outcomes: [...round.outcomes.slice(0, round.place), isKnown],
  day,
});

/** Returns the round at its next card. One that is left open has no outcome. @param {Round} round @param {Question} [question] @returns {Round} */
export function advanced(round, question) {
  const outcomes = isOpen(round) ? [...round.outcomes, null] : round.outcomes;
  const unfound = [...round.unfound, ...(question ? marked(round, question).missed : [])];
  return { ...round, place: round.place + 1, outcomes, words: [], unfound, day: 0 };
}
