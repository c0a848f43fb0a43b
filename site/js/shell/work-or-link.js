// What one view has on show: the visitor's own work, or a link beside it. A link is never written anywhere but in
// its own entry of the history. Editing its question makes a new piece of work of it.

import { newId } from "../storage/store.js";
import { AMERICAN, linkText, PREFERENCES } from "../ui/link-fields.js";
import { usageOf } from "./allowed-words.js";
import { lentBy, settingsWith } from "./preferences.js";
import { Work } from "./work.js";

/**
 * @import { Keeper, Piece, View } from "../ui/view.js"
 * @import { Lent } from "./preferences.js"
 * @typedef {Piece & {link?: string, lent?: Lent}} Shown what an entry of the history holds. `link` is as it came.
 * @typedef {{text: string, description: string}} Earlier a piece of work that has been displaced
 */

export const HOME = "words";

export class WorkOrLink {
  /** @type {Keeper} */
  #work;
  /** Which piece, or which opening of a link, is on show. @type {Omit<Shown, "text"> | undefined} */
  #shown;
  /** The work on show as it was last saved, so that only a change is saved. */
  #saved = "";

  /** @param {string} name @param {View<any, any>} view */
  constructor(name, view) {
    this.name = name;
    this.view = view;
    this.#work = view.keeper ?? new Work(name, (text) => Boolean(this.#describe(text)), view.isLaborious);
    view.onAct = (before) => (this.isLink || this.lent?.usage) && view.isEditedSince(before) && this.#adopt(before);
  }

  get isLink() {
    return this.#shown?.link !== undefined;
  }

  get lent() {
    return this.#shown?.lent;
  }

  get settings() {
    return settingsWith(this.#shown?.lent);
  }

  /** @returns {Shown} */
  get shown() {
    return { id: "", ...this.#shown, text: this.#textOf(this.view.state) };
  }

  /** For Copy link. */
  get question() {
    return this.#withName(this.#questionOf(this.view.state));
  }

  /** For the address bar, from which people share links too. */
  get address() {
    return this.#shown?.link ?? this.#addressOf(this.view.state);
  }

  /** Whether a link on show stands beside some work, and what has been displaced, the latest first. */
  get kept() {
    return {
      hasOwn: this.isLink && Boolean(this.#describe(this.#work.piece.text)),
      earlier: this.#work.earlier.map((text) => ({ text, description: this.#describe(text) })),
    };
  }

  showAsLeft() {
    if (!this.#shown) return this.showWork();
    this.follow();
    this.view.show(this.view.state);
  }

  /** Shows the piece of work that the keeper holds. @param {Lent} [lent] */
  showWork(lent) {
    const { piece } = this.#work;
    const read = this.#read(piece.text, lent);
    const text = this.#textOf(read);
    // A state has more than its text, such as a cursor.
    const isOnShow = !this.isLink && piece.id === this.#shown?.id && text === this.#saved;
    this.#work.hold(piece);
    this.#shown = { id: piece.id, lent };
    this.#saved = text;
    this.view.show(isOnShow ? this.#preferred(this.view.state, lent) : read);
  }

  /** An address with no entry of ours: a link, or the visitor's own in a tab that has lost its history. */
  open(/** @type {string} */ link) {
    const lent = lentBy(new URLSearchParams(link));
    // The usage is lent even so, as a released link to the visitor's own question must show what it did.
    if (link === this.#addressOf(this.#read(this.#work.piece.text), lent)) this.showWork({ ...lent, values: {} });
    else this.#showLink({ id: newId(), text: link, link, lent });
  }

  /** After a reload, Back or Forward. @param {Shown} shown */
  restore(shown) {
    if (shown.id === this.#shown?.id) return this.showAsLeft();
    if (shown.link !== undefined) return this.#showLink(shown);
    const { id, text, lent } = shown;
    if (this.#work.returnTo({ id, text }, (one, other) => this.#isSame(one, other))) return this.showWork(lent);
    // The entry is all that is left of it. As a link it is neither lost nor saved again unasked.
    this.#showLink({ id, text, link: this.#addressOf(this.#read(text), lent), lent });
  }

  /**
   * Clear, an example or earlier work. Only work that the visitor sees and clears is let go.
   * @param {string} text @param {boolean} [isClear]
   */
  start(text, isClear) {
    const fresh = this.#textOf(this.#read(text));
    this.#work.keepEarlier(text, false);
    if (!this.isLink && fresh === this.#saved) return this.showWork();
    if (isClear && !this.isLink) this.#work.clear(fresh);
    else this.#work.displaceBy({ id: newId(), text: fresh });
    this.showWork();
  }

  /** Shows what another tab has done to the same piece of work, where tabs share them. */
  follow() {
    if (!this.#shown || this.isLink) return;
    const { id, text } = this.#work.piece;
    if (id !== this.#shown.id || !this.#isSame(text, this.#saved)) this.showWork(this.lent);
  }

  /** @param {string} text @param {boolean} isKept */
  keepEarlier(text, isKept) {
    this.#work.keepEarlier(text, isKept);
  }

  save() {
    const { id, text } = this.shown;
    if (!this.#shown || this.isLink || text === this.#saved) return;
    this.#saved = text;
    this.#work.save({ id, text });
  }

  applyPreferences() {
    if (this.#shown) this.view.update(this.#preferred(this.view.state, this.#shown.lent));
  }

  /** @param {Shown} shown */
  #showLink({ text, ...shown }) {
    this.#shown = shown;
    this.view.show(this.#read(text, shown.lent));
  }

  /**
   * Makes a link that has just been edited the visitor's work, beginning as it was before the edit.
   * Its game stays, as that is part of the question. The other settings are the visitor's own from here on.
   * @param {unknown} before
   */
  #adopt(before) {
    const { values: { tiles } = {}, since = 0 } = this.#shown?.lent ?? {};
    const { isLink } = this;
    this.#shown = { id: isLink ? newId() : this.shown.id, lent: tiles ? { values: { tiles }, since } : undefined };
    if (isLink) {
      this.#saved = this.#textOf(before);
      this.#work.displaceBy({ id: this.#shown.id, text: this.#saved });
    }
    this.applyPreferences();
  }

  /** @param {string} text @param {Lent} [lent] */
  #read(text, lent) {
    const link = new URLSearchParams(text);
    if (!link.has("tiles")) link.set("tiles", settingsWith(lent).tiles);
    return this.#preferred(this.view.model.fromLink(link), lent);
  }

  /** @param {unknown} state @param {Lent} [lent] */
  #preferred(state, lent) {
    const settings = settingsWith(lent);
    if (this.view.ownsGame(state)) delete settings.tiles;
    return this.view.model.preferred(state, settings);
  }

  /** @param {unknown} state */
  #textOf(state) {
    const link = this.view.model.toLink(state);
    if (!this.view.ownsGame(state)) link.delete("tiles");
    for (const [key, value] of Object.entries(this.view.model.progressOf(state))) if (value) link.set(key, value);
    return String(link);
  }

  /** @param {unknown} state */
  #questionOf(state, lent = this.lent) {
    const link = this.view.model.toLink(state);
    const tiles = link.get("tiles");
    if (tiles && !link.has("usage") && usageOf(this.view.client, tiles, lent) === AMERICAN) link.set("usage", AMERICAN);
    return link;
  }

  /** @param {unknown} state */
  #addressOf(state, lent = this.lent) {
    const link = this.#questionOf(state, lent);
    if (link.get("tiles") === PREFERENCES.tiles && !this.view.ownsGame(state)) link.delete("tiles");
    return this.#withName(link);
  }

  /** @param {URLSearchParams} link */
  #withName(link) {
    return linkText(new URLSearchParams([...(this.name === HOME ? [] : [["view", this.name]]), ...link]));
  }

  /** @param {string} one @param {string} other */
  #isSame(one, other) {
    return this.#textOf(this.#read(one)) === this.#textOf(this.#read(other));
  }

  /** @param {string} text */
  #describe(text) {
    return text && this.view.model.describe(this.view.model.fromLink(new URLSearchParams(text)));
  }
}
