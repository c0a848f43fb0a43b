// What one view has on show: the visitor's own work, or a link that stands beside it.
//
// Work is saved by the view's keeper. A link is never written anywhere but in its own entry of the browser's history,
// and editing its question makes a new piece of work of it. Sorting or filtering is only looking, and leaves it a link.
// Both are held as texts, written as the keys of a link are.

import { newId } from "../storage/store.js";
import { AMERICAN, isOn, linkText, PREFERENCES } from "../ui/link-fields.js";
import { usageOf } from "./allowed-words.js";
import { lentBy, onlyHiding, settingsWith, withUsageLent } from "./preferences.js";
import { Work } from "./work.js";

/**
 * @import { Keeper, Piece, View } from "../ui/view.js"
 * @import { Lent } from "./preferences.js"
 * @typedef {Piece & {link?: string, lent?: Lent}} Shown what an entry of the history holds. If that is a link, `link`
 *   is its address as it came.
 * @typedef {{text: string, description: string}} Earlier a piece of work that another has replaced
 */

/** The name of the view that an address shows if it names none. */
export const HOME = "words";

export class WorkOrLink {
  /** @type {Keeper} */
  #keeper;
  /** Which piece of work, or which opening of a link, is on show. @type {Omit<Shown, "text"> | undefined} */
  #shown;
  /** The text of the work on show as it was last saved, so that only a change is saved. */
  #savedText = "";
  /** The text of the work that has just been replaced, and the id of what replaced it. @type {{text: string, by: string} | undefined} */
  #replaced;

  /** @param {string} name the view's, as links have it @param {View<any, any>} view */
  constructor(name, view) {
    this.name = name;
    this.view = view;
    this.#keeper = view.keeper ?? new Work(name, (text) => Boolean(this.#describe(text)), view.isLaborious);
    view.onAct = (before) => this.#afterAct(before);
  }

  /** The id of the piece of work, or of the opening of a link, that is on show. */
  get id() {
    return this.#shown?.id;
  }

  get isLink() {
    return this.#shown?.link !== undefined;
  }

  /** What a link has asked for in place of the visitor's preferences, if anything. */
  get lent() {
    return this.#shown?.lent;
  }

  /** The code of the language that what is on show must be in, or "" if the visitor's own list will do. */
  get language() {
    return this.view.languageOf(this.view.state) || (this.lent?.language ?? "");
  }

  /** The preferences that hold for what is on show. */
  get settings() {
    return settingsWith(this.lent);
  }

  /** What the entry of the history should hold now. @returns {Shown} */
  get shown() {
    return { id: "", ...this.#shown, text: this.#textOf(this.view.state) };
  }

  /** The address that Copy link gives: the whole question, and nothing private. */
  get question() {
    const link = this.#questionOf(this.view.state);
    // The address bar leaves this out, to stay short, but a friend may have chosen another language.
    if (!link.has("words") && this.view.client.hasUsages) link.set("words", "en");
    return this.#withViewName(link);
  }

  /** The address for the address bar, from which people share links too. */
  get address() {
    return this.#shown?.link ?? this.#addressOf(this.view.state);
  }

  /** Whether a link is on show while the visitor has work of their own to go back to. */
  get hidesOwnWork() {
    return this.isLink && Boolean(this.#describe(this.#keeper.piece.text));
  }

  /** The work that has been replaced and can be brought back, the latest first. @returns {Earlier[]} */
  get earlier() {
    return this.#keeper.earlier.map((text) => ({ text, description: this.#describe(text) }));
  }

  /** The text of the work that the piece on show has just replaced, if that can be brought back. */
  get justReplaced() {
    const { text = "", by } = this.#replaced ?? {};
    return by === this.#shown?.id && this.#keeper.earlier.includes(text) ? text : undefined;
  }

  /** When the daily puzzle on show was last worked on, if that was before today. */
  get earlierDay() {
    if (!this.view.isDaily || this.isLink) return undefined;
    const { edited = Date.now(), text } = this.#keeper.piece;
    const isOld = edited < new Date().setHours(0, 0, 0, 0);
    return isOld && this.#describe(text) ? new Date(edited) : undefined;
  }

  /** Takes the view off show. */
  leave() {
    this.#replaced = undefined;
    this.view.hide();
  }

  /** Gives the question on show another usage, until it is edited. @param {string} usage */
  lendUsage(usage) {
    this.#changeLoans(withUsageLent(this.lent, usage));
  }

  /** Shows the question in the visitor's own word list, whatever language its link or its board named. */
  dropLanguage() {
    this.#changeLoans(this.lent && { ...this.lent, language: undefined });
    this.view.takeOwnLanguage();
  }

  /** Shows the keeper's piece after it has changed that by itself. If it is the one on show, its loans go on. */
  showKept() {
    this.showWork(this.#keeper.piece.id === this.#shown?.id ? this.lent : undefined);
  }

  /** Shows the view as the visitor left it, with anything that another tab has done since. */
  showAsLeft() {
    if (!this.#shown) return this.showWork();
    this.followOtherTabs();
    this.view.show(this.view.state);
  }

  /** Shows the piece of work that the keeper holds. @param {Lent} [lent] */
  showWork(lent) {
    const { piece } = this.#keeper;
    const state = this.#stateOf(piece.text, lent);
    const text = this.#textOf(state);
    // A state has more than its text, such as a cursor, so one that is on show already is kept.
    const isOnShow = !this.isLink && piece.id === this.#shown?.id && text === this.#savedText;
    this.#keeper.hold(piece);
    this.#shown = { id: piece.id, lent };
    this.#savedText = text;
    this.view.show(isOnShow ? this.#withSettings(this.view.state, lent) : state);
  }

  /**
   * Shows an address that has no entry of ours. It is a link, unless it is that of the visitor's own work, as in a tab
   * that has lost its history.
   * @param {string} address
   */
  open(address) {
    const lent = lentBy(new URLSearchParams(address));
    const ownAddress = this.#addressOf(this.#stateOf(this.#keeper.piece.text), lent);
    // Own work needs no loan of its game. It keeps the link's usage and language, and any switch that hides answers.
    if (address === ownAddress) this.showWork(onlyHiding(lent));
    else this.#showLink({ id: newId(), text: address, link: address, lent });
  }

  /** Shows what an entry of the history holds, after a reload, Back or Forward. @param {Shown} shown */
  restore(shown) {
    if (shown.id === this.#shown?.id) return this.showAsLeft();
    if (shown.link !== undefined) return this.#showLink(shown);
    const { id, text, lent } = shown;
    const couldReturn = this.#keeper.returnTo({ id, text }, (one, other) => this.#isSameWork(one, other));
    if (couldReturn) return this.showWork(lent);
    // The entry is all that is left of it. As a link it is neither lost nor saved again unasked.
    this.#showLink({ id, text, link: this.#addressOf(this.#stateOf(text), lent), lent });
  }

  /**
   * Starts a piece of work, for Clear, an example or earlier work. The piece that it replaces can be brought back,
   * unless the visitor was looking at that and pressed Clear.
   * @param {string} text @param {boolean} [isClear]
   */
  start(text, isClear) {
    const newText = this.#textOf(this.#stateOf(text));
    const isBroughtBack = this.#keeper.earlier.includes(text);
    // Earlier work that is brought back leaves that list.
    this.#keeper.setEarlier(text, false);
    if (!this.isLink && newText === this.#savedText) return this.showWork();
    if (isClear && !this.isLink) this.#keeper.clear(newText);
    else this.#displaceBy({ id: newId(), text: newText });
    // The visitor asked for this very swap, so no banner need offer to take it back.
    if (isBroughtBack) this.#replaced = undefined;
    this.showWork();
  }

  /** Shows what another tab has done to the work on show, in a view whose work the tabs share. */
  followOtherTabs() {
    if (!this.#shown || this.isLink) return;
    const { id, text } = this.#keeper.piece;
    if (id !== this.#shown.id || !this.#isSameWork(text, this.#savedText)) this.showWork(this.lent);
  }

  /** Forgets a piece of earlier work, or takes that back. @param {string} text @param {boolean} isKept */
  setEarlier(text, isKept) {
    this.#keeper.setEarlier(text, isKept);
  }

  /** Has the keeper save the work on show, if it has changed. */
  save() {
    if (!this.#shown || this.isLink) return;
    const { id, text } = this.shown;
    if (text === this.#savedText) return;
    this.#savedText = text;
    this.#keeper.save({ id, text });
  }

  applyPreferences() {
    if (this.#shown) this.view.update(this.#withSettings(this.view.state, this.lent));
  }

  /** @param {Shown} shown */
  #showLink({ text, ...shown }) {
    this.#shown = shown;
    this.view.show(this.#stateOf(text, shown.lent));
  }

  /** @param {Lent | undefined} lent */
  #changeLoans(lent) {
    if (this.#shown) this.#shown.lent = lent;
    this.#followWithAddress();
    this.applyPreferences();
  }

  /** Has the keeper start a piece, and notes the work that it replaces. @param {Piece} piece */
  #displaceBy(piece) {
    this.#replaced = { text: this.#keeper.piece.text, by: piece.id };
    this.#keeper.displaceBy(piece);
  }

  /**
   * Follows something that the visitor has done to a question that has loans, as every link has. An edit ends some of
   * those, and makes a link the visitor's work, beginning as it was before the edit.
   * @param {unknown} before the state that they changed
   */
  #afterAct(before) {
    const { isLink, lent, view } = this;
    if (!this.#shown || !lent) return;
    if (!view.isEditedSince(before)) {
      if (this.#addressOf(before) !== this.#addressOf(view.state)) this.#followWithAddress();
      return;
    }
    // Another rack is another question, so every loan ends. Any other view goes on in its link's usage and language.
    // Its game needs no loan, as a board or a review has that in its state.
    this.#shown = { id: isLink ? newId() : this.#shown.id, lent: this.name === HOME ? undefined : onlyHiding(lent) };
    if (isLink) {
      this.#savedText = this.#textOf(before);
      this.#displaceBy({ id: this.#shown.id, text: this.#savedText });
    }
    this.applyPreferences();
  }

  /** Makes a link's address say how it is now shown, for anyone who shares it from the address bar. */
  #followWithAddress() {
    if (this.#shown && this.isLink) this.#shown.link = this.#addressOf(this.view.state);
  }

  /** Returns the view's state for a text. @param {string} text @param {Lent} [lent] */
  #stateOf(text, lent) {
    const link = new URLSearchParams(text);
    if (!link.has("tiles")) link.set("tiles", settingsWith(lent).tiles);
    return this.#withSettings(this.view.model.fromLink(link), lent);
  }

  /** Returns a state with the preferences that hold for it. @param {unknown} state @param {Lent} [lent] */
  #withSettings(state, lent) {
    const settings = settingsWith(lent);
    if (this.view.ownsGame(state)) delete settings.tiles;
    return this.view.model.preferred(state, settings);
  }

  /** Returns the text that a state is saved as: its question and its private progress. @param {unknown} state */
  #textOf(state) {
    const link = this.view.model.toLink(state);
    if (!this.view.ownsGame(state)) link.delete("tiles");
    for (const [key, value] of Object.entries(this.view.model.progressOf(state))) if (value) link.set(key, value);
    return String(link);
  }

  /** Returns the keys that show anyone a state's results as they are here, whatever their own settings. @param {unknown} state */
  #questionOf(state, lent = this.lent) {
    const link = this.view.model.toLink(state);
    const tiles = link.get("tiles");
    const needsUsage = tiles && !link.has("usage") && usageOf(this.view.client, tiles, lent) === AMERICAN;
    if (needsUsage) link.set("usage", AMERICAN);
    const language = this.view.languageOf(state) || (lent?.language ?? this.view.client.info?.language);
    if (language && language !== "en") link.set("words", language);
    const { spoilerSwitch } = this.view;
    if (spoilerSwitch && isOn(settingsWith(lent)[spoilerSwitch])) link.set(spoilerSwitch, "1");
    return link;
  }

  /** Returns a state's address. It is kept short by leaving out the default game. @param {unknown} state */
  #addressOf(state, lent = this.lent) {
    const link = this.#questionOf(state, lent);
    if (link.get("tiles") === PREFERENCES.tiles && !this.view.ownsGame(state)) link.delete("tiles");
    return this.#withViewName(link);
  }

  /** Returns the address that has these keys in this view. @param {URLSearchParams} link */
  #withViewName(link) {
    const viewKey = this.name === HOME ? [] : [["view", this.name]];
    return linkText(new URLSearchParams([...viewKey, ...link]));
  }

  /** Whether two texts give the same state, however each is written. @param {string} one @param {string} other */
  #isSameWork(one, other) {
    return this.#textOf(this.#stateOf(one)) === this.#textOf(this.#stateOf(other));
  }

  /** Returns a few words for a piece of work, or "" if it has nothing worth keeping. @param {string} text */
  #describe(text) {
    return text && this.view.model.describe(this.view.model.fromLink(new URLSearchParams(text)));
  }
}
