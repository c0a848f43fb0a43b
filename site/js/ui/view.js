// A view, such as Words or Board. This class declares all that the shell needs of one, and all that it gets in return.

import { byId, fieldValue } from "./dom.js";
import { PREFERENCES } from "./link-fields.js";
import { Panel } from "./panel.js";

/**
 * @import { Client } from "../engine/client.js"
 * @import { ListInUse } from "../engine/list-in-use.js"
 * @import { Ruling } from "../storage/ruled-words.js"
 * @import { Choices, Preferences } from "./link-fields.js"
 * @typedef {{usage: string, refused: string[], accepted: string[]}} Allowed
 * @typedef {{preferences: Choices, work: Record<string, string[]>}} Belongings what the shell keeps for the visitor.
 *   Each view's work is the text on show, and then the earlier ones.
 * @typedef {{tiles: string, letters?: string, board?: string, names?: boolean, repeat?: boolean, usage?: string}}
 *   CardSearch the search that a word was found by, which decides its score
 * @typedef {object} Shell what a view may ask of the page around it
 * @property {Client} client
 * @property {ListInUse} wordList
 * @property {() => Preferences} preferences the visitor's own
 * @property {() => Preferences} settings those, or what the link on show asks for in their place
 * @property {(name: string, value: string | boolean) => void} prefer for that preference's own control
 * @property {(name: string) => string} workIn the text of this tab's work in another view
 * @property {() => Belongings} belongings for a backup
 * @property {(belongings: Belongings) => number} restore from a backup, and returns how many preferences that changed
 * @property {(tiles: string) => Allowed} allowed which words a game takes, as the solver's options
 * @property {(tiles: string) => string} ownUsage the visitor's own for a game, whatever a link asks for
 * @property {(tiles: string, usage: string) => void} chooseUsage
 * @property {(usage: string) => void} lendUsage for the question on show alone
 * @property {(tiles: string, words: string[], ruling?: Ruling) => void} rule notes that a game has refused or accepted
 *   some words, or with no ruling takes that back
 * @property {(text?: string) => void} showWork shows the keeper's piece, or starts another that has this text
 * @property {(word: string, search: CardSearch) => void} openCard
 * @property {(name: string, state?: unknown) => void} openDialog
 * @property {() => string} language that of what is on show, or else of the chosen list; "" until that is open
 * @property {() => boolean} isLink whether a link is on show, and not the visitor's work
 * @property {() => View<any, any> | undefined} viewOnShow returns nothing while it is loading
 * @property {(name: string) => Promise<any>} whenShown returns a view once it is on show
 * @property {(name: string, text?: string) => void} goTo shows a view, and with a text starts a piece of work in it
 */

/**
 * @typedef {{id: string, text: string, edited?: number}} Piece of work, written as a link is, and when it was last stored
 * @typedef {object} Keeper stores a view's work
 * @property {Piece} piece this tab's
 * @property {string[]} earlier the texts that have been displaced, and can be brought back from above the view
 * @property {(piece: Piece) => void} hold makes one this tab's, as it is shown
 * @property {(piece: Piece) => void} save after an edit
 * @property {(text: string) => void} clear
 * @property {(piece: Piece) => void} displaceBy starts another, and keeps this one
 * @property {(piece: Piece, isSame: (one: string, other: string) => boolean) => boolean} returnTo goes to one that
 *   an entry of the history names, and returns false if it no longer has it
 * @property {(text: string, isKept: boolean) => void} setEarlier puts a text among the earlier ones, or takes it out
 */

/**
 * The pure functions of a view's state, which its state.js exports.
 * @template State
 * @typedef {object} Model
 * @property {(link: URLSearchParams) => State} fromLink reads what `toLink` and `progressOf` write
 * @property {(state: State) => URLSearchParams} toLink the whole question, and nothing private
 * @property {(state: State) => Record<string, string>} progressOf what else outlasts a reload; "" is left out
 * @property {(state: State, preferences: Preferences) => State} preferred
 * @property {(state: State, fields: any) => State} edited
 * @property {(state: State) => string} describe in a few words; "" if it has nothing that is worth keeping
 */

/**
 * The base of every view. It listens to the form `#<name>-form`, whose named fields are the state's.
 * @template State, Reply @extends {Panel<State, Reply>}
 */
export class View extends Panel {
  /** What the page calls a piece of work in this view. */
  noun = "search";
  /** Whether one takes long to enter, so that a copy is kept when another tab or Back replaces it. */
  isLaborious = false;
  /** Whether there is a new one each day, so that the page offers to start today's in place of an older one. */
  isDaily = false;
  /** For a view that stores its work in a way of its own. @type {Keeper | undefined} */
  keeper;
  /** The name of the preference that hides its answers, if it has one. Its links then hide them too. */
  spoilerSwitch = "";
  /** The element that has `data-best`. @type {Element | null | undefined} */
  #best;
  /** Called after each thing that the visitor does, with the state that it changed. @type {(before: State) => void} */
  onAct = () => {};

  /** @param {Shell} shell @param {string} name @param {Model<State>} model */
  constructor(shell, name, model) {
    super(shell.client, name, model.fromLink(new URLSearchParams()));
    this.shell = shell;
    this.model = model;
    this.form = /** @type {HTMLFormElement} */ (byId(`${name}-form`));
    this.form.addEventListener("input", ({ target }) => {
      const field = /** @type {HTMLInputElement} */ (target);
      const isPreference = field.name in PREFERENCES && !(field.name === "tiles" && this.ownsGame(this.state));
      if (isPreference) shell.prefer(field.name, fieldValue(field));
      else if (field.name) this.edit({ [field.name]: fieldValue(field) });
    });
  }

  /**
   * Returns whether the game is part of this work, so that a change of the usual game leaves it alone.
   * @param {State} _state
   */
  ownsGame(_state) {
    return false;
  }

  /**
   * Returns the code of the language that is part of this work, or "" if it follows the visitor's word list.
   * @param {State} _state
   */
  languageOf(_state) {
    return "";
  }

  /** Gives work that has a language of its own that of the visitor's word list instead. */
  takeOwnLanguage() {}

  /** Returns whether the step from that state to this one has edited the question, and not only looked at it. @param {State} before */
  isEditedSince(before) {
    return String(this.model.toLink(before)) !== String(this.model.toLink(this.state));
  }

  /**
   * Takes a state that the visitor has brought about, and tells the shell. Any other goes to `update`.
   * @param {State} state
   */
  change(state) {
    const before = this.state;
    this.update(state);
    this.onAct(before);
  }

  /** Gives some fields the values that the visitor has entered. @param {object} fields */
  edit(fields) {
    this.change(this.model.edited(this.state, fields));
  }

  /** Marks the element that has the view's first answer, in place of any other. @param {Element | null | undefined} best */
  markBest(best) {
    if (best === this.#best) return;
    this.#best?.removeAttribute("data-best");
    best?.setAttribute("data-best", "");
    this.#best = best;
  }

  /** Sets the visitor's preference for showing offensive words. @param {boolean} offensive */
  chooseOffensive = (offensive) => this.shell.prefer("offensive", offensive);
}
