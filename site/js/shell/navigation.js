// Which view and dialog are on show, kept in step with the address and with what the browser remembers.

import { byId, fieldValue } from "../dom.js";
import { asLinkValue, linkText, PREFERENCES } from "../state/fields.js";
import { currentPlace, onArrival, pushPlace, replacePlace } from "./address.js";
import { lastLink, prefer, preferences, rememberLink } from "./memory.js";

/**
 * @import { View } from "../views/view.js"
 * @import { Preferences } from "../state/fields.js"
 * @import { OpenDialog, Place } from "./address.js"
 * @typedef {View<any, any> & {
 *   fromLink: (link: URLSearchParams, preferences: Preferences) => any,
 *   toLink: (state: any, preferences: Preferences) => URLSearchParams,
 *   defaults: object,
 *   edited: (state: any, fields: object) => any,
 * }} Page a view that has a tab
 * @typedef {{
 *   element: HTMLDialogElement, open: (state: any) => void, close: () => void, saved: () => any,
 * }} Dialog `saved` gives what `open` needs to show the same again
 */

const HOME = "words";

export class Navigation {
  #pages;
  /** @type {Record<string, Dialog>} */
  #dialogs = {};
  /** The views that have been on show since the page loaded. @type {Set<string>} */
  #visited = new Set();
  /** @type {string | undefined} */
  #dialog;
  #written = "";
  name = HOME;
  /** Whether the last arrival found the view as it was left, with no link to say otherwise. */
  isReturn = false;
  /** Called when the link, or the view on show, has changed. */
  onMove = () => {};

  /** @param {Record<string, Page>} pages by the name that links have for each */
  constructor(pages) {
    this.#pages = pages;
  }

  get page() {
    return this.#pages[this.name];
  }

  get link() {
    return this.#linkOf(this.name);
  }

  /** @param {string} name */
  #linkOf(name) {
    const page = this.#pages[name];
    const fields = page.toLink(page.state, preferences());
    return linkText(new URLSearchParams([...(name === HOME ? [] : [["view", name]]), ...fields]));
  }

  /** @param {Record<string, Dialog>} dialogs */
  start(dialogs) {
    this.#dialogs = dialogs;
    for (const [name, { element }] of Object.entries(dialogs)) this.#closeOnRequest(name, element);
    for (const page of Object.values(this.#pages)) page.onChange = () => this.record();
    document.addEventListener("click", (event) => this.#followLink(event));
    // Before the view hears of it, so that the link is written knowing the new preference.
    document.addEventListener("input", (event) => this.#keepPreference(event), { capture: true });
    onArrival(
      () => this.#arrive(),
      () => this.closeDialog(),
    );
    this.#arrive();
  }

  /** Puts a view in the place of one that has stood in for it. @param {string} name @param {Page} page */
  replace(name, page) {
    const link = new URLSearchParams(this.#linkOf(name));
    this.#pages[name] = page;
    page.onChange = () => this.record();
    page.state = page.fromLink(link, preferences());
    if (this.name === name) page.show(page.state);
  }

  /** Writes the state down, once any request has left, so that the solver works meanwhile. */
  record() {
    queueMicrotask(() => this.#write(replacePlace));
  }

  /** Sets a preference, for every view that has it. @param {string} name @param {string | boolean} value */
  prefer(name, value) {
    prefer(name, asLinkValue(value));
    for (const [view, page] of Object.entries(this.#pages)) {
      if (!(name in page.defaults)) continue;
      // Or the view would come back with the old choice.
      const link = new URLSearchParams(lastLink(view));
      if (link.has(name)) {
        link.delete(name);
        rememberLink(view, linkText(link));
      }
      page.change(page.edited(page.state, { [name]: value }));
    }
  }

  /** @param {Event} event */
  #keepPreference(event) {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (PREFERENCES.includes(field.name)) this.prefer(field.name, fieldValue(field));
  }

  /** @param {string} name @param {unknown} [state] */
  openDialog(name, state) {
    const write = this.#dialog ? replacePlace : pushPlace;
    this.#write(replacePlace);
    this.#showDialog({ name, state });
    this.#write(write);
  }

  closeDialog() {
    this.#showDialog(undefined);
    // Even if nothing has changed, as this may be the entry beneath, which has an older link.
    this.#written = "";
    this.#write(replacePlace);
  }

  /** @param {string} name @param {HTMLDialogElement} element */
  #closeOnRequest(name, element) {
    element.querySelector(".close")?.addEventListener("click", () => this.closeDialog());
    // Escape, or Android's Back. A browser may skip `cancel`, and `close` comes late, when it may be open again.
    element.addEventListener("cancel", (event) => event.target === element && this.closeDialog());
    element.addEventListener("close", () => this.#dialog === name && !element.open && this.closeDialog());
    // The content fills the dialog, so only the backdrop is the dialog itself. Closing it before the tap has
    // ended would hand the rest of the tap to what lies beneath, and a drag that ends there is no tap.
    let beganOutside = false;
    element.addEventListener("pointerdown", (event) => {
      beganOutside = event.target === element;
    });
    element.addEventListener("click", (event) => beganOutside && event.target === element && this.closeDialog());
  }

  /** @param {(place: Place) => void} write not called if nothing has changed */
  #write(write) {
    const name = this.#dialog;
    const place = { link: this.link, dialog: name ? { name, state: this.#dialogs[name].saved() } : undefined };
    if (JSON.stringify(place) === this.#written) return;
    this.#written = JSON.stringify(place);
    write(place);
    rememberLink(this.name, place.link);
    this.onMove();
  }

  /** @param {URLSearchParams} link */
  #nameIn(link) {
    const name = link.get("view") ?? "";
    return Object.hasOwn(this.#pages, name) ? name : HOME;
  }

  /**
   * @param {string} name
   * @param {URLSearchParams} [link] with none, the view is as it was left
   * @param {Preferences} [chosen]
   */
  #showPage(name, link, chosen = preferences()) {
    const page = this.#pages[name];
    const isAsLeft = !link && this.#visited.has(name);
    const state = isAsLeft ? page.state : page.fromLink(link ?? new URLSearchParams(lastLink(name)), chosen);
    this.name = name;
    this.#visited.add(name);
    for (const [other, view] of Object.entries(this.#pages)) {
      byId(`${other}-view`).hidden = other !== name;
      const tab = /** @type {Element} */ (document.querySelector(`nav [data-view="${other}"]`));
      if (other === name) tab.setAttribute("aria-current", "page");
      else tab.removeAttribute("aria-current");
      if (other !== name) view.hide();
    }
    page.show(state);
  }

  /** @param {OpenDialog | undefined} wanted */
  #showDialog(wanted) {
    const before = this.#dialog;
    this.#dialog = wanted && Object.hasOwn(this.#dialogs, wanted.name) ? wanted.name : undefined;
    if (before && before !== this.#dialog) this.#dialogs[before].close();
    if (this.#dialog) this.#dialogs[this.#dialog].open(wanted?.state);
  }

  #arrive() {
    const place = currentPlace();
    const link = new URLSearchParams(place.link);
    const name = this.#nameIn(link);
    // A view holds more than its link does, such as how far its columns are open, and Back must not lose that.
    const isUnmoved = this.#visited.has(name) && place.link === this.#linkOf(name);
    // An address that says only which view, or nothing, is a return to it. One that we wrote means just what it says.
    this.isReturn = !place.isOwn && !hasFields(link);
    this.#showPage(name, isUnmoved || this.isReturn ? undefined : link);
    this.#showDialog(place.dialog);
    this.#written = "";
    this.#write(replacePlace);
  }

  /** Tabs, examples and Clear. @param {MouseEvent} event */
  #followLink(event) {
    const anchor = /** @type {Element} */ (event.target).closest("a[href^='#']");
    if (!(anchor instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.#write(replacePlace);
    const link = new URLSearchParams(anchor.hash.slice(1));
    // What is set now stays set, even if it came from a link and not from the visitor.
    const set = [...new URLSearchParams(this.link)].filter(([key]) => PREFERENCES.includes(key));
    const chosen = { ...preferences(), ...Object.fromEntries(set) };
    this.#showPage(this.#nameIn(link), hasFields(link) ? link : undefined, chosen);
    this.#write(pushPlace);
  }
}

/** @param {URLSearchParams} link */
const hasFields = (link) => [...link.keys()].some((key) => key !== "view");
