// A part of the page that asks the solver and draws its reply: a view, or a word's card. All that it does goes one way:
//
//   event -> next state (by a function of state.js) -> update(state) -> a request, if the question is new
//                                                                    -> draw(), which is right with no reply yet

/**
 * @import { Ask, Client } from "../engine/client.js"
 */

/**
 * The base of every panel. A subclass must have `answer` and `draw`, and may have `question` and `withReply`.
 * @template State, Reply
 */
export class Panel {
  /**
   * The latest reply, and the state that it answers, which may be an earlier one.
   * @type {{asked: State, reply: Reply} | undefined}
   */
  answered;
  /** Whether a better reply is on its way. */
  busy = false;
  /** Called after each `update`. */
  onChange = () => {};
  #channel;
  #isShown = false;
  /** The question that is being answered, or has been. @type {{question: string, hasReply: boolean} | undefined} */
  #asking;

  /** @param {Client} client @param {string} channel @param {State} state */
  constructor(client, channel, state) {
    this.client = client;
    this.#channel = channel;
    this.state = state;
  }

  /** Whether the latest reply is to the question of the present state, though a better one may follow. */
  get isAnswered() {
    return Boolean(this.#asking?.hasReply);
  }

  /** Returns the part of a state that the reply depends on. @param {State} state @returns {unknown} */
  question(state) {
    return state;
  }

  /**
   * Asks the solver all that a state needs, and returns the reply, or undefined if the question was dropped.
   * @param {State} _state
   * @param {Ask} _ask
   * @param {(reply: Reply) => void} _showEarly for a reply that a better one will follow
   * @returns {Promise<Reply | undefined>}
   */
  async answer(_state, _ask, _showEarly) {
    throw new Error("A panel must say what it asks.");
  }

  /**
   * Returns the state, once it has taken in a reply to its own question.
   * @param {State} state @param {Reply} _reply @returns {State}
   */
  withReply(state, _reply) {
    return state;
  }

  /** Makes the page show `state`, `answered` and `busy`, whatever it showed before. */
  draw() {
    throw new Error("A panel must say how it is drawn.");
  }

  /**
   * Takes a new state and draws it. If the panel is on show and the question is new, it asks the solver.
   * @param {State} state
   */
  update(state) {
    const isAnswered = !this.busy && this.#isAsked(state);
    this.state = isAnswered && this.answered ? this.withReply(state, this.answered.reply) : state;
    if (this.#isShown && !this.#isAsked(this.state)) this.#ask();
    this.draw();
    this.onChange();
  }

  /** Puts the panel on show, with this state. @param {State} state */
  show(state) {
    this.#isShown = true;
    this.update(state);
  }

  /** Takes the panel off show. An unfinished question is dropped, which leaves the solver to the others. */
  hide() {
    this.#isShown = false;
    if (this.busy) this.#forget();
    this.draw();
  }

  /** Asks again, as the word list has changed or a download may work now. */
  refresh() {
    this.#forget();
    this.update(this.state);
  }

  /** Drops the question, so that the next `update` asks it again. */
  #forget() {
    this.#asking = undefined;
    this.busy = false;
    this.client.cancel(this.#channel);
  }

  /** Returns whether a state's question is the one that was asked last. @param {State} state */
  #isAsked(state) {
    return this.#asking?.question === JSON.stringify(this.question(state));
  }

  /** Asks the present state's question, and takes in each reply unless another question has been asked since. */
  async #ask() {
    const asking = { question: JSON.stringify(this.question(this.state)), hasReply: false };
    this.#asking = asking;
    this.busy = true;
    /** @type {Ask} */
    const ask = async (request) => (this.#asking === asking ? this.client.ask(this.#channel, request) : undefined);
    /** @param {Reply | undefined} reply @param {boolean} busy */
    const hear = (reply, busy) => {
      if (reply === undefined || this.#asking !== asking) return;
      this.busy = busy;
      asking.hasReply = true;
      const next = this.withReply(this.state, reply);
      // A reply that changes the question has done its job, and the next one is the one to show.
      if (this.#isAsked(next)) this.answered = { asked: next, reply };
      this.update(next);
    };
    hear(await this.answer(this.state, ask, (early) => hear(early, true)), false);
  }
}
