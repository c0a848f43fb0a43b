// Which view and dialog are on show, kept in step with the browser's history.

import { byId, fill, setAttribute } from "../dom.js";
import { onOtherTab } from "../storage/store.js";
import { notice } from "../views/messages.js";
import { currentPlace, onArrival, pushPlace, replacePlace } from "./address.js";
import { Desk, HOME } from "./desk.js";
import { Dialogs } from "./dialogs.js";
import { prefer, preferences } from "./preferences.js";
import { letGo } from "./steady.js";
import { migrateWork } from "./work.js";

/**
 * @import { View } from "../views/view.js"
 * @import { Place } from "./address.js"
 * @import { Dialog } from "./dialogs.js"
 */

const NOT_LOADED = { message: "This view did not load. Check your connection, and try again." };

export class Navigation {
  /** @type {Record<string, View<any, any> | (() => Promise<View<any, any>>)>} */
  #views = {};
  /** Those of the views that are loaded. @type {Map<string, Desk>} */
  #desks = new Map();
  /** The views that are on their way. @type {Set<string>} */
  #loading = new Set();
  #dialogs = new Dialogs({}, () => {});
  #name = HOME;
  /** The place that was last written, which need not be written again. @type {Place | undefined} */
  #written;
  /**
   * A question that the visitor is carrying to another view's address, where it is their work and no link.
   * @type {{address: string, text: string} | undefined}
   */
  #carried;
  /** Those who wait for a view to be on show. @type {{name: string, resolve: (view: any) => void}[]} */
  #waiting = [];
  /** Whether the last arrival found the view as it was left, with no link to say otherwise. */
  isReturn = false;
  /** Called when what is on show may have changed. */
  onMove = () => {};

  /** That of the view on show, unless it is still loading. */
  get desk() {
    return this.#desks.get(this.#name);
  }

  get views() {
    return [...this.#desks.values()].map(({ view }) => view);
  }

  /**
   * @param {Record<string, View<any, any> | (() => Promise<View<any, any>>)>} views by the name that links have for
   *   each. One that is a function is loaded when it is first opened.
   * @param {Record<string, Dialog>} dialogs
   */
  start(views, dialogs) {
    this.#views = views;
    this.#dialogs = new Dialogs(dialogs, () => this.closeDialog());
    for (const [name, view] of Object.entries(views)) {
      migrateWork(name, preferences().tiles);
      if (typeof view !== "function") this.#add(name, view);
    }
    document.addEventListener("click", (event) => this.#followLink(event));
    onOtherTab(() => {
      this.desk?.follow();
      this.applyPreferences();
    });
    onArrival(
      () => this.#arrive(),
      () => this.closeDialog(),
    );
    this.#arrive();
  }

  /** Shows a view. With a text, written as a link is, that becomes its work. @param {string} name @param {string} [text] */
  goTo(name, text) {
    if (this.#dialogs.open) this.closeDialog();
    if (name !== this.#name || !this.desk) this.#leaveFor(`view=${name}`, text);
    else if (text) this.desk.start(text);
  }

  /** Returns a view once it is loaded and on show, which may be at once. @param {string} name @returns {Promise<any>} */
  whenShown(name) {
    if (this.desk?.name === name) return Promise.resolve(this.desk.view);
    return new Promise((resolve) => this.#waiting.push({ name, resolve }));
  }

  /** Writes the state down, once any request has left, so that the solver works meanwhile. */
  record() {
    queueMicrotask(() => this.#write());
  }

  /** @param {string} name @param {string | boolean} value */
  prefer(name, value) {
    prefer(name, value);
    this.applyPreferences();
  }

  /** @param {string} name @param {unknown} [state] */
  openDialog(name, state) {
    const write = this.#dialogs.open ? replacePlace : pushPlace;
    this.#write();
    this.#dialogs.show({ name, state });
    this.#write(write);
  }

  closeDialog() {
    this.#dialogs.show(undefined);
    // Even if nothing has changed, as this may be the entry beneath, which has an older link.
    this.#written = undefined;
    this.#write();
  }

  /** @param {string} name @param {View<any, any>} view */
  #add(name, view) {
    this.#desks.set(name, new Desk(name, view));
    view.onChange = () => this.record();
  }

  /** @param {string} name @param {() => Promise<View<any, any>>} load */
  async #load(name, load) {
    if (this.#loading.has(name)) return;
    this.#loading.add(name);
    const place = byId(`${name}-loading`);
    place.setAttribute("aria-busy", "true");
    const view = await load().catch(() => undefined);
    place.removeAttribute("aria-busy");
    // A browser remembers a failed import for as long as the page lives.
    const reload = () => location.reload();
    if (!view) return fill(place, notice(NOT_LOADED, reload));
    place.remove();
    this.#add(name, view);
    if (this.#name === name) this.#arrive();
  }

  applyPreferences() {
    for (const desk of this.#desks.values()) desk.applyPreferences();
    this.#dialogs.applyPreferences();
  }

  /** Another link or piece of work gets an entry of its own, so that Back returns to the one before. */
  #write(/** @type {(place: Place) => void} */ write = replacePlace) {
    for (const desk of this.#desks.values()) desk.save();
    const { address, shown } = this.desk ?? currentPlace();
    const [before, place] = [this.#written, { address, shown, dialog: this.#dialogs.open }];
    this.#written = place;
    if (before && before.shown?.id !== shown?.id) pushPlace(place);
    else if (JSON.stringify(before) !== JSON.stringify(place)) write(place);
    this.onMove();
  }

  /** @param {string} name */
  #showSection(name) {
    this.#name = name;
    for (const other in this.#views) {
      byId(`${other}-view`).hidden = other !== name;
      if (other !== name) this.#desks.get(other)?.view.hide();
    }
    // Words has several forms, each a view of its own, and its tab stands for them all.
    const forms = byId("forms");
    forms.hidden = !forms.querySelector(`[data-view="${name}"]`);
    const ownTab = forms.hidden ? (byId(`${name}-view`).dataset.under ?? name) : HOME;
    for (const tab of document.querySelectorAll("a[data-view]")) {
      const current = forms.contains(tab) ? name : ownTab;
      setAttribute(tab, "aria-current", tab.getAttribute("data-view") === current ? "page" : undefined);
    }
  }

  /** @param {URLSearchParams} link */
  #nameIn(link) {
    const name = link.get("view") ?? "";
    // This is how released links name a review.
    if (name === "board" && link.get("game")) return "review";
    return Object.hasOwn(this.#views, name) ? name : HOME;
  }

  #arrive() {
    const { address, shown, dialog } = currentPlace();
    const link = new URLSearchParams(address);
    const name = this.#nameIn(link);
    const view = this.#views[name];
    letGo();
    this.#showSection(name);
    // An address that says only which view, or nothing, is a return to it.
    this.isReturn = !shown && !hasFields(link);
    if (!this.desk && typeof view === "function") this.#load(name, view);
    else if (address === this.#carried?.address && !shown) this.desk?.start(this.#carried.text);
    else if (shown) this.desk?.restore(shown);
    else if (this.isReturn) this.desk?.showAsLeft();
    else this.desk?.open(address);
    if (this.desk) this.#carried = undefined;
    if (!shown) scrollTo(0, 0);
    this.#dialogs.show(dialog);
    this.#written = undefined;
    this.#write();
    if (this.desk) this.#endWaits(this.desk);
  }

  /** @param {Desk} desk the one on show */
  #endWaits({ name, view }) {
    for (const waiter of this.#waiting) if (waiter.name === name) waiter.resolve(view);
    this.#waiting = this.#waiting.filter((waiter) => waiter.name !== name);
  }

  /** Goes to another view's address, in a new entry. @param {string} address @param {string} [text] to carry there */
  #leaveFor(address, text) {
    this.#write();
    this.#carried = text ? { address, text } : undefined;
    pushPlace({ address });
    this.#arrive();
  }

  /** Tabs, examples, offers and Clear. @param {MouseEvent} event */
  #followLink(event) {
    const anchor = /** @type {Element} */ (event.target).closest("a[href^='#']");
    if (!(anchor instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const address = anchor.hash.slice(1);
    const link = new URLSearchParams(address);
    if (this.#nameIn(link) !== this.#name) this.#leaveFor(address, hasFields(link) ? address : undefined);
    else if (hasFields(link)) {
      this.#write();
      this.desk?.start(address, anchor.id === "clear");
      // An example that has given way to its results.
      if (!anchor.offsetParent) scrollTo(0, 0);
    }
  }
}

/** @param {URLSearchParams} link */
const hasFields = (link) => [...link.keys()].some((key) => key !== "view");
