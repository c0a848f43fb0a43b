// The page's dialogs, of which one at most is open, and all the ways in which a visitor closes one.

/**
 * @typedef {{name: string, state?: any}} OpenDialog
 * @typedef {object} Dialog
 * @property {HTMLDialogElement} element
 * @property {(state: any) => void} open
 * @property {() => void} close
 * @property {() => any} saved what `open` needs to show the same again
 * @property {() => void} [applyPreferences]
 */

export class Dialogs {
  #dialogs;
  /** @type {string | undefined} */
  #name;

  /** @param {Record<string, Dialog>} dialogs @param {() => void} askToClose */
  constructor(dialogs, askToClose) {
    this.#dialogs = dialogs;
    for (const [name, { element }] of Object.entries(dialogs)) this.#listen(name, element, askToClose);
  }

  /** @returns {OpenDialog | undefined} */
  get open() {
    return this.#name ? { name: this.#name, state: this.#dialogs[this.#name].saved() } : undefined;
  }

  /** @param {OpenDialog | undefined} wanted */
  show(wanted) {
    const before = this.#name;
    this.#name = wanted && Object.hasOwn(this.#dialogs, wanted.name) ? wanted.name : undefined;
    if (before && before !== this.#name) this.#dialogs[before].close();
    if (this.#name) this.#dialogs[this.#name].open(wanted?.state);
  }

  applyPreferences() {
    if (this.#name) this.#dialogs[this.#name].applyPreferences?.();
  }

  /** @param {string} name @param {HTMLDialogElement} element @param {() => void} askToClose */
  #listen(name, element, askToClose) {
    element.querySelector(".close")?.addEventListener("click", askToClose);
    // Escape, or Android's Back. A browser may skip `cancel`, and `close` comes late, when it may be open again.
    element.addEventListener("cancel", (event) => event.target === element && askToClose());
    element.addEventListener("close", () => this.#name === name && !element.open && askToClose());
    // The content fills the dialog, so only the backdrop is the dialog itself. Closing it before the tap has
    // ended would hand the rest of the tap to what lies beneath, and a drag that ends there is no tap.
    let beganOutside = false;
    element.addEventListener("pointerdown", (event) => {
      beganOutside = event.target === element;
    });
    element.addEventListener("click", (event) => beganOutside && event.target === element && askToClose());
  }
}
