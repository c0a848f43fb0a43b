// Which view and dialog are on show, kept in step with the browser's history.
//
// Every way of going somewhere ends in `#arrive`, which shows what the present entry of the history holds. Every change
// to what is on show ends in `#saveAll`, which saves the visitor's work and writes that entry.

import { VIEWS } from "../features/table.js";
import { onOtherTab } from "../storage/store.js";
import { byId, element, redraw, setAttribute } from "../ui/dom.js";
import { goToTop, letGo } from "../ui/hold-still.js";
import { Dialogs } from "./dialogs.js";
import { currentPlace, onArrival, pushPlace, replacePlace } from "./history.js";
import { notLoadedNotice } from "./loading.js";
import { prefer, preferences } from "./preferences.js";
import { addTabs, drawTabs } from "./tabs.js";
import { migrateWork } from "./work.js";
import { HOME, WorkOrLink } from "./work-or-link.js";

/**
 * @import { View } from "../ui/view.js"
 * @import { Place } from "./history.js"
 */

export class Navigation {
  #loadFeature;
  /** What each view that has loaded is showing, by its name. @type {Map<string, WorkOrLink>} */
  #contents = new Map();
  /** What has become of each view that was asked for and has not loaded. @type {Map<string, "loading" | "failed">} */
  #unloaded = new Map();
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

  /** @param {(name: string) => Promise<any>} loadFeature returns a view or a dialog of features/table.js */
  constructor(loadFeature) {
    this.#loadFeature = loadFeature;
    this.dialogs = new Dialogs(
      loadFeature,
      () => this.closeDialog(),
      () => this.#saveSoon(),
    );
  }

  /** The name of the view on show. */
  get name() {
    return this.#name;
  }

  /** What the view on show is showing, unless it is still loading. */
  get content() {
    return this.#contents.get(this.#name);
  }

  /** The views that have loaded. */
  get views() {
    return [...this.#contents.values()].map(({ view }) => view);
  }

  /** Shows the view that the address names, and follows the history from then on. @param {View<any, any>} home */
  start(home) {
    addTabs();
    for (const name of Object.keys(VIEWS)) migrateWork(name, preferences().tiles);
    this.#add(HOME, home);
    document.addEventListener("click", (event) => this.#followLink(event));
    onOtherTab(() => {
      this.content?.followOtherTabs();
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
    if (this.dialogs.open) this.closeDialog();
    if (name !== this.#name || !this.content) this.#leaveFor(`view=${name}`, text);
    else if (text) {
      this.content.start(text);
      goToTop();
    }
  }

  /** Returns a view once it is loaded and on show, which may be at once. @param {string} name @returns {Promise<any>} */
  whenShown(name) {
    if (this.content?.name === name) return Promise.resolve(this.content.view);
    return new Promise((resolve) => this.#waiting.push({ name, resolve }));
  }

  /** Changes a preference, in every view. @param {string} name @param {string | boolean} value */
  prefer(name, value) {
    prefer(name, value);
    this.applyPreferences();
  }

  /** Opens a dialog, in an entry of its own so that Back closes it. @param {string} name @param {unknown} [state] */
  openDialog(name, state) {
    const writeEntry = this.dialogs.open ? replacePlace : pushPlace;
    this.#saveAll();
    this.dialogs.show({ name, state });
    this.#saveAll(writeEntry);
  }

  closeDialog() {
    this.dialogs.show(undefined);
    // The entry is written even if nothing has changed, as it may be the one beneath the dialog's, with an older link.
    this.#written = undefined;
    this.#saveAll();
  }

  /** @param {string} name @param {View<any, any>} view */
  #add(name, view) {
    this.#contents.set(name, new WorkOrLink(name, view));
    view.onChange = () => this.#saveSoon();
  }

  /** Loads a view, and shows it if it is still the one that is wanted. @param {string} name */
  async #load(name) {
    this.#unloaded.set(name, "loading");
    const view = await this.#loadFeature(name).catch(() => undefined);
    if (view) {
      this.#unloaded.delete(name);
      this.#add(name, view);
    } else this.#unloaded.set(name, "failed");
    if (this.#name === name) this.#arrive();
  }

  /** Shows the preferences as they are now, in every view and the dialog. */
  applyPreferences() {
    for (const content of this.#contents.values()) content.applyPreferences();
    this.dialogs.applyPreferences();
  }

  /** Saves once any request has left, so that the solver works meanwhile. */
  #saveSoon() {
    queueMicrotask(() => this.#saveAll());
  }

  /**
   * Saves each view's work, and writes what is on show to the history. Clearing `#written` first forces a write, and
   * keeps it to `writeEntry`.
   * @param {(place: Place) => void} writeEntry
   */
  #saveAll(writeEntry = replacePlace) {
    for (const content of this.#contents.values()) content.save();
    const { address, shown } = this.content ?? currentPlace();
    const place = { address, shown, dialog: this.dialogs.open };
    const before = this.#written;
    this.#written = place;
    // Another link or piece of work gets an entry of its own, so that Back returns to the one before.
    if (before && before.shown?.id !== shown?.id) pushPlace(place);
    else if (JSON.stringify(before) !== JSON.stringify(place)) writeEntry(place);
    this.onMove();
  }

  /** Shows one view's section, or what is keeping it, and hides the others. @param {string} name */
  #showSection(name) {
    this.#name = name;
    for (const [other, content] of this.#contents) {
      byId(`${other}-view`).hidden = other !== name;
      if (other !== name) content.leave();
    }
    drawTabs(name);
    if (!this.content && !this.#unloaded.has(name)) this.#load(name);
    const status = this.#unloaded.get(name);
    const noticeBox = byId("view-loading");
    setAttribute(noticeBox, "aria-busy", status === "loading" ? "true" : undefined);
    redraw(noticeBox, status, () => [
      status === "loading" && element("p", { class: "quiet" }, "Loading…"),
      status === "failed" && notLoadedNotice(),
    ]);
  }

  /** Returns the name of the view that a link is for. @param {URLSearchParams} link */
  #nameIn(link) {
    const name = link.get("view") ?? "";
    // This is how the links of earlier releases name a review.
    if (name === "board" && link.get("game")) return "review";
    return Object.hasOwn(VIEWS, name) ? name : HOME;
  }

  /** Shows the present entry of the history. While its view loads there is no `content`, and this runs again after. */
  #arrive() {
    const { address, shown, dialog } = currentPlace();
    const link = new URLSearchParams(address);
    const name = this.#nameIn(link);
    letGo();
    this.#showSection(name);
    // An address that says only which view, or nothing, is a return to it.
    this.isReturn = !shown && !hasFields(link);
    // In turn: a question carried from another view, an entry that we wrote, a return, and someone's link.
    if (address === this.#carried?.address && !shown) this.content?.start(this.#carried.text);
    else if (shown) this.content?.restore(shown);
    else if (this.isReturn) this.content?.showAsLeft();
    else this.content?.open(address);
    if (this.content) this.#carried = undefined;
    if (!shown) scrollTo(0, 0);
    this.dialogs.show(dialog);
    this.#written = undefined;
    this.#saveAll();
    if (this.content) this.#endWaits(this.content);
  }

  /** Resolves the promises that `whenShown` gave for a view. @param {WorkOrLink} content the one on show */
  #endWaits({ name, view }) {
    for (const waiter of this.#waiting) if (waiter.name === name) waiter.resolve(view);
    this.#waiting = this.#waiting.filter((waiter) => waiter.name !== name);
  }

  /** Goes to another view's address, in a new entry. @param {string} address @param {string} [text] to carry there */
  #leaveFor(address, text) {
    this.#saveAll();
    this.#carried = text ? { address, text } : undefined;
    pushPlace({ address });
    this.#arrive();
  }

  /** Handles a press on a link within the page: a tab, an example, an offer or Clear. @param {MouseEvent} event */
  #followLink(event) {
    const anchor = /** @type {Element} */ (event.target).closest("a[href^='#']");
    if (!(anchor instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const address = anchor.hash.slice(1);
    const link = new URLSearchParams(address);
    if (this.#nameIn(link) !== this.#name) this.#leaveFor(address, hasFields(link) ? address : undefined);
    else if (hasFields(link)) {
      this.#saveAll();
      this.content?.start(address, anchor.id === "clear");
      // An example is hidden once it has results, which begin at the top.
      const isNowHidden = !anchor.offsetParent;
      if (isNowHidden) scrollTo(0, 0);
    }
  }
}

/** Whether a link says more than which view it is for. @param {URLSearchParams} link */
const hasFields = (link) => [...link.keys()].some((key) => key !== "view");
