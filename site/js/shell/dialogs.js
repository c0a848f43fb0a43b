// The page's dialogs, of which one at most is open, and all the ways in which a visitor closes one.

import { DIALOGS } from "../features/table.js";
import { byId, redraw } from "../ui/dom.js";
import { notLoadedNotice } from "./loading.js";

/**
 * @import { Manifest } from "../storage/files.js"
 * @typedef {{name: string, state?: any}} OpenDialog
 * @typedef {object} Dialog
 * @property {HTMLDialogElement} element
 * @property {(state: any) => void} open
 * @property {() => void} close
 * @property {() => any} saved returns what `open` needs to show the same again
 * @property {() => void} [onChange] for the shell to set, if what `saved` returns can change
 * @property {() => void} [applyPreferences]
 * @property {() => void} [refresh] called when the word list has changed
 * @property {(manifest: Manifest) => void} [showOffline] called once the page can be used with no network
 * @property {(files: File[]) => void} [takeFiles] that have been dropped on the page
 */

export class Dialogs {
  /** Those that have loaded, by name. @type {Map<string, Dialog>} */
  #loaded = new Map();
  /** @type {Map<string, Promise<Dialog | undefined>>} */
  #loading = new Map();
  /** The one that is open, or will be once it has loaded. @type {OpenDialog | undefined} */
  #wanted;
  #loadFeature;
  #askToClose;
  #onChange;

  /**
   * @param {(name: string) => Promise<Dialog>} loadFeature
   * @param {() => void} askToClose called when the visitor closes one
   * @param {() => void} onChange called when what one would save has changed
   */
  constructor(loadFeature, askToClose, onChange) {
    this.#loadFeature = loadFeature;
    this.#askToClose = askToClose;
    this.#onChange = onChange;
  }

  /** The one that is open, with what would show the same again. @returns {OpenDialog | undefined} */
  get open() {
    const dialog = this.#shown;
    return this.#wanted && dialog ? { name: this.#wanted.name, state: dialog.saved() } : this.#wanted;
  }

  /** Takes in a dialog whose markup is in the page. @param {string} name @param {Dialog} dialog */
  add(name, dialog) {
    this.#loaded.set(name, dialog);
    dialog.onChange = this.#onChange;
    this.#listen(name, dialog.element);
    if (this.#wanted?.name === name) dialog.open(this.#wanted.state);
    return dialog;
  }

  /** Returns a dialog of the table once it has loaded, or nothing if it has failed to. @param {string} name */
  load(name) {
    const loading =
      this.#loading.get(name) ??
      this.#loadFeature(name).then(
        (dialog) => this.add(name, dialog),
        () => undefined,
      );
    this.#loading.set(name, loading);
    return loading;
  }

  /** Opens one dialog in place of any other, or with none closes it. @param {OpenDialog | undefined} wanted */
  show(wanted) {
    const before = this.#shown;
    const isKnown = wanted && (this.#loaded.has(wanted.name) || DIALOGS.includes(wanted.name));
    this.#wanted = isKnown ? wanted : undefined;
    if (before !== this.#shown) before?.close();
    if (this.#shown) this.#shown.open(wanted?.state);
    else if (this.#wanted) this.#loadToOpen(this.#wanted.name);
  }

  applyPreferences() {
    this.#shown?.applyPreferences?.();
  }

  /** Tells each that the word list has changed. */
  refresh() {
    for (const dialog of this.#loaded.values()) dialog.refresh?.();
  }

  get #shown() {
    return this.#wanted && this.#loaded.get(this.#wanted.name);
  }

  /** @param {string} name */
  async #loadToOpen(name) {
    if (await this.load(name)) return;
    redraw(byId("page-message"), name, () => [notLoadedNotice()]);
    if (this.#wanted?.name === name) this.#askToClose();
  }

  /** @param {string} name @param {HTMLDialogElement} element */
  #listen(name, element) {
    const askToClose = () => this.#askToClose();
    element.querySelector(".close")?.addEventListener("click", askToClose);
    // Escape, or Android's Back. A browser may skip `cancel`, and `close` comes late, when it may be open again.
    element.addEventListener("cancel", (event) => event.target === element && askToClose());
    element.addEventListener("close", () => this.#wanted?.name === name && !element.open && askToClose());
    // The content fills the dialog, so only the backdrop is the dialog itself. Closing it before the tap has
    // ended would hand the rest of the tap to what lies beneath, and a drag that ends there is no tap.
    let beganOutside = false;
    element.addEventListener("pointerdown", (event) => {
      beganOutside = event.target === element;
    });
    element.addEventListener("click", (event) => beganOutside && event.target === element && askToClose());
  }
}
