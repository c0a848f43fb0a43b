// The quiz, which asks a deck's cards a round at a time. It is loaded when it is first opened.
// Each outcome is stored with its card at once, so a quiz can be left at any point.

import { byId, redraw, setAttribute, setText } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { focusInPlace } from "../../ui/focus.js";
import { gameAndUsage } from "../../ui/game-controls.js";
import { showMessage, showRetry } from "../../ui/messages.js";
import { counted } from "../../ui/numbers.js";
import { facesIn, tilesIn } from "../../ui/tile-text.js";
import { View } from "../../ui/view.js";
import { dropCard, languageOfCards, readCard, recordAttempt, takeBackMiss, today } from "../study/cards.js";
import { cardsRequest, ownGameOptions, saveDeck, titleOf } from "../study/decks.js";
import { onWordPressed } from "../study/hooked-word.js";
import { whenIs } from "../study/schedule.js";
import { drawCard, isJudged, wordsToShow } from "./card-view.js";
import { deal, rememberDeck, roundFrom, shuffled } from "./dealing.js";
import { noRoundParts, scoreParts } from "./ending-view.js";
import { Lessons } from "./lessons.js";
import * as model from "./state.js";

/**
 * @import { Ask } from "../../engine/client.js"
 * @import { Shell } from "../../ui/view.js"
 * @import { Card } from "../../engine/replies.js"
 * @import { Question } from "../study/decks.js"
 * @import { Deal } from "./dealing.js"
 * @import { QuizState, Round } from "./state.js"
 * @typedef {Deal & {questions?: Question[]}} Reply a deal if there is no round, and otherwise the round's questions
 */

/** How many shuffles are tried for one that is new and spells no answer. */
const SHUFFLE_TRIES = 20;
const MISS_SHOWN_MS = 600;
/** @type {Record<string, boolean>} */
const VERDICT_KEYS = { y: true, n: false };

/** The Quiz view. @extends {View<QuizState, Reply>} */
export default class Quiz extends View {
  noun = "quiz";
  withReply = model.withReply;
  #lessons = new Lessons(this.client);
  /** Settles once the solver has read every word that has been entered, which it does in turn. */
  #entering = Promise.resolve();
  /** How many entries the solver has yet to read. */
  #unreadCount = 0;
  /** The controls that were last given the focus, so that they get it only when they come. */
  #focusedFor = "";
  /** When the card on show was missed, if it has been. */
  #missedAt = -Infinity;

  /** @param {Shell} shell */
  constructor(shell) {
    super(shell, "quiz", model);
    this.client.prefetchSolver("study");
    /** @param {string} id @param {() => unknown} act */
    const onPress = (id, act) => byId(id).addEventListener("click", onFirstTap(act));
    onPress("enter-word", () => this.#enterOrGoOn());
    onPress("give-up", () => this.#giveUp());
    onPress("say-yes", () => this.#judge(true));
    onPress("say-no", () => this.#judge(false));
    onPress("judged-next", () => this.#goOn());
    onPress("slip", () => this.#takeBack());
    onPress("drop-card", () => this.#drop());
    onPress("save-deck", () => this.#save());
    byId("shuffle").addEventListener("click", () => this.#shuffle());
    this.form.addEventListener("submit", () => {
      // A hurried second Enter would pass over a miss, and the chance to take it back.
      if (performance.now() - this.#missedAt > MISS_SHOWN_MS) this.#enterOrGoOn();
    });
    // Or the field would lose the focus, and a phone its keyboard.
    for (const id of ["quiz-line", "enter-word", "entered"]) {
      byId(id).addEventListener("pointerdown", (event) => event.preventDefault());
    }
    addEventListener("keydown", (event) => this.#hearKey(event));
    onWordPressed(this.form, (word) => shell.openCard(word, ownGameOptions(shell)));
  }

  /** Returns whether something that the visitor did has changed the round, which makes a friend's link their own quiz. @param {QuizState} before */
  isEditedSince(before) {
    return before.round !== this.state.round;
  }

  /** Returns the deck if a round must be dealt, and otherwise the round's cards. @param {QuizState} state */
  question(state) {
    return [languageOfCards(this.client), ownGameOptions(this.shell), this.#roundIn(state)?.cards ?? state.deck];
  }

  /** Returns a deal, or the questions of the round. @param {QuizState} state @param {Ask} ask @returns {Promise<Reply | undefined>} */
  async answer(state, ask) {
    if (!titleOf(state.deck)) return {};
    // Which cards are in use is not known until the word list is open.
    if (!this.client.info) return (await ask({ op: "info" })) && {};
    const round = this.#roundIn(state);
    return round ? ask(cardsRequest(this.shell, round.cards)) : deal(this.shell, state.deck, ask);
  }

  /** Puts the view on show. @param {QuizState} state */
  show(state) {
    this.#lessons.show(this.#lessons.state);
    super.show(state);
  }

  /** Takes the view off show. A deck that had no round is dealt again on the visitor's return, as cards may be due by then. */
  hide() {
    this.#focusedFor = "";
    this.#lessons.hide();
    super.hide();
    if (this.isAnswered && !this.state.round) this.refresh();
  }

  /** Asks again, as the word list has changed or a download may work now. */
  refresh() {
    super.refresh();
    this.#lessons.refresh();
  }

  /** Returns a state's round, unless its cards are of another language than the list's. @param {QuizState} state */
  #roundIn({ round }) {
    return round?.language === languageOfCards(this.client) ? round : undefined;
  }

  /** The reply to the present question, or an empty one. @returns {Reply} */
  get #reply() {
    const { asked, reply } = this.answered ?? {};
    // While a change of usage is being answered, the same cards stay on show.
    const hasSameCards = Boolean(reply?.questions) && String(asked?.round?.cards) === String(this.state.round?.cards);
    return ((this.isAnswered || hasSameCards) && this.client.info && reply) || {};
  }

  /** The round and the question of the card on show, if there is one. @returns {{round: Round, question?: Question} | undefined} */
  get #card() {
    const round = this.#roundIn(this.state);
    const { questions } = this.#reply;
    if (!round || !questions || model.isOver(round)) return undefined;
    return { round, question: questions.find(({ letters }) => letters === round.cards[round.place]) };
  }

  /** Makes the page show the state and the latest reply. */
  draw() {
    const title = titleOf(this.state.deck);
    const round = this.#roundIn(this.state);
    const card = this.#card;
    const { error } = this.#reply;
    const options = ownGameOptions(this.shell);
    for (const id of ["quiz-top", "quiz-tools"]) byId(id).hidden = !title;
    byId("quiz-welcome").hidden = Boolean(title);
    setText(byId("quiz-title"), title);
    setText(byId("quiz-game"), gameAndUsage(this.client, options.tiles, options.usage));
    setText(byId("quiz-place"), round ? model.placeIn(round) : "");
    const refusal = title ? error?.message : this.state.remark;
    showMessage(byId("quiz-message"), error?.field === "data" ? "" : refusal);
    showRetry(byId("quiz-notice"), error, () => this.refresh());
    setAttribute(byId("quiz-results"), "aria-busy", String(this.busy || this.#unreadCount > 0));
    byId("quiz-card").hidden = !card;
    if (card) {
      const context = { values: this.client.valuesOf(options.tiles), takeBack: this.#takeBack };
      drawCard(this.state, card.round, card.question, context);
      this.#drawFate(card.round);
    }
    this.#lessons.update({ shown: card?.question ? wordsToShow(card.round, card.question) : [], options });
    const heading = this.#drawEnding();
    byId("quiz-dealing").hidden = !title || !this.busy || Boolean(card || heading);
    this.markBest(card ? byId("quiz-tiles") : heading);
    this.#placeFocus();
  }

  /** Draws when a settled card comes back. @param {Round} round */
  #drawFate(round) {
    byId("card-fate").hidden = model.isOpen(round);
    if (model.isOpen(round)) return;
    const card = readCard(round.language, round.cards[round.place]);
    let fate = "It is not among your cards.";
    if (card) fate = card.due > today() ? `It comes back ${whenIs(card.due, today())}.` : "It is due again.";
    else if (!round.day) fate = `It is not kept, as the limit is ${counted(this.#mostCards, "card")}.`;
    setText(byId("comes-back"), fate);
    byId("drop-card").hidden = !card;
  }

  /** Draws a finished round's score, or why there is no round. Returns its heading, or null if it draws neither. */
  #drawEnding() {
    const { deck } = this.state;
    const round = this.#roundIn(this.state);
    const reply = this.#reply;
    const isScored = round && model.isOver(round) && reply.questions;
    const hasNoRound = !round && titleOf(deck) && this.isAnswered && this.client.info && !reply.error;
    /** @param {string[]} cards */
    const practise = (cards) => this.#showRound(roundFrom(languageOfCards(this.client), shuffled(cards)));
    const source = isScored ? [round, reply.questions] : hasNoRound && [deck, reply];
    redraw(byId("quiz-ending"), source, () => {
      if (isScored) return scoreParts(round, isScored, { dealMore: () => this.#showRound(), practise });
      return hasNoRound ? noRoundParts(deck, reply, this.#mostCards, practise) : [];
    });
    return byId("quiz-ending").querySelector("h3");
  }

  /** Gives the focus to the control that the next key is for, whenever that becomes another. */
  #placeFocus() {
    const card = this.#card;
    /** @type {Element | null} */
    let wanted = byId("quiz-ending").querySelector("button, a");
    if (card) wanted = byId(card.question && !isJudged(card.question) ? "your-word" : "judged-next");
    const occasion = `${wanted?.id} ${wanted?.textContent} ${card?.round.place} ${card?.round.outcomes.length}`;
    if (byId("quiz-view").hidden || occasion === this.#focusedFor) return;
    this.#focusedFor = occasion;
    if (!document.querySelector("dialog[open]")) focusInPlace(wanted);
  }

  /** How many cards the visitor may have. */
  get #mostCards() {
    return this.client.info?.limits.cards ?? 0;
  }

  /** Shows a round at its present card, with the field empty. With no round, one is dealt. @param {Round} [round] */
  #showRound(round) {
    setText(byId("quiz-note"), "");
    this.#missedAt = -Infinity;
    this.change(model.withRound(this.state, round));
  }

  /** Stores the outcome of the card on show, and shows its answers. @param {Round} round @param {boolean} isKnown */
  #settle(round, isKnown) {
    const day = recordAttempt(round.language, round.cards[round.place], isKnown, this.#mostCards);
    rememberDeck(this.state.deck);
    if (!isKnown) this.#missedAt = performance.now();
    this.edit({ round: model.settled(round, isKnown, day ?? 0), shuffled: "" });
  }

  /** Goes to the next card, unless this one waits for an answer. */
  #goOn() {
    const card = this.#card;
    if (card && !(card.question && model.isOpen(card.round)))
      this.#showRound(model.advanced(card.round, card.question));
  }

  /** Enters the words in the field while the card is open, and otherwise goes on. */
  #enterOrGoOn() {
    const card = this.#card;
    if (card && model.isOpen(card.round)) this.#enterTyped(card.round);
    else this.#goOn();
  }

  /** Empties the field, and has its words entered once any earlier ones have been. @param {Round} round */
  #enterTyped(round) {
    const entries = this.state.typed.split(/[\s,]+/).filter(Boolean);
    if (entries.length) {
      this.#unreadCount++;
      this.#entering = this.#entering.then(async () => {
        await this.#enter(entries, round);
        this.#unreadCount--;
        this.draw();
      });
    }
    this.edit({ typed: "" });
  }

  /** Returns the card on show if it is still open, and is the one that a round was at. @param {Round} round */
  #stillOpen({ cards, place }) {
    const { round, question } = this.#card ?? {};
    return round && model.isOpen(round) && question?.letters === cards[place] ? { round, question } : undefined;
  }

  /** Has the solver read some typed words, and adds them to the card, which is settled if none is left. @param {string[]} entries @param {Round} typedIn */
  async #enter(entries, typedIn) {
    const request = { op: "word", letters: typedIn.cards[typedIn.place], ...ownGameOptions(this.shell), define: false };
    /** @type {Card[]} */
    const readings = [];
    for (const word of entries) readings.push(await this.client.ask("quiz entry", { ...request, word }));
    const card = this.#stillOpen(typedIn);
    if (!card) return;
    const { round, remark } = model.entered(card.round, card.question, readings);
    const unread = entries.filter((_, place) => readings[place].error).join(" ");
    if (model.marked(round, card.question).missed.length)
      this.edit({ round, remark, typed: this.state.typed || unread });
    else this.#settle(round, model.isFlawless(round, card.question));
  }

  /** Settles the card as it stands, once any word that is still in the field has been entered. */
  async #giveUp() {
    const round = this.#card?.round;
    if (!round || !model.isOpen(round)) return;
    this.#enterTyped(round);
    await this.#entering;
    const card = this.#stillOpen(round);
    if (card) this.#settle(card.round, model.isFlawless(card.round, card.question));
  }

  /** Settles a card that asks whether it is a word. @param {boolean} verdict the visitor's */
  #judge(verdict) {
    const { round, question } = this.#card ?? {};
    if (round && model.isOpen(round) && isJudged(question)) this.#settle(round, verdict === question?.valid);
  }

  /** Takes Y and N for Yes and No. @param {KeyboardEvent} event */
  #hearKey({ key, repeat, ctrlKey, metaKey, altKey }) {
    const isMeant = !(repeat || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]"));
    const verdict = VERDICT_KEYS[key?.toLowerCase()];
    if (isMeant && verdict !== undefined && !byId("quiz-view").hidden) this.#judge(verdict);
  }

  /**
   * Takes back a slip. A settled card that then has no flaw is known after all.
   * @param {string} [word] the wrong one, or with none the press of Yes or No
   */
  #takeBack = (word) => {
    const card = this.#card;
    if (!card?.question) return;
    const round = word ? model.withoutWord(card.round, word) : card.round;
    const isMended = round.outcomes[round.place] === false && (!word || model.isFlawless(round, card.question));
    if (isMended && round.day) takeBackMiss(round.language, round.cards[round.place], round.day);
    this.edit({ round: isMended ? model.settled(round, true) : round });
    if (!word) focusInPlace(byId("judged-next"));
  };

  /** Puts the tiles in another order, which spells no answer if that can be avoided. */
  #shuffle() {
    const question = this.#card?.question;
    if (!question) return;
    const before = this.state.shuffled || question.letters;
    const orders = Array.from({ length: SHUFFLE_TRIES }, () => shuffled(tilesIn(before)).join(""));
    const isUseful = (/** @type {string} */ order) =>
      order !== before && !question.answers.includes(facesIn(order).join(""));
    this.edit({ shuffled: orders.find(isUseful) ?? before });
  }

  /** Removes the card on show from the visitor's cards, if they confirm that. */
  #drop() {
    const round = this.#card?.round;
    if (!round || !confirm("Drop this card, with your progress on it? It comes back only as a deck’s new card."))
      return;
    dropCard(round.language, round.cards[round.place]);
    this.#goOn();
  }

  /** Downloads the whole deck for Anki, and says so. */
  async #save() {
    setText(byId("quiz-note"), "Making the file…");
    setText(byId("quiz-note"), await saveDeck(this.shell, this.state.deck));
  }
}
