// Copies text to the clipboard. Where the browser will not, as over plain http, a dialog offers the text, selected.

import { byId, inputById } from "./dom.js";

/** The dialog that offers the text, with the methods that `Navigation` needs of any dialog. */
export const copying = {
  element: /** @type {HTMLDialogElement} */ (byId("copying")),
  askToOpen() {},
  open() {
    // The text is not kept in the history, so a reload or Forward has nothing to show.
    if (!inputById("copy-text").value) return;
    if (!this.element.open) this.element.showModal();
    inputById("copy-text").focus();
    inputById("copy-text").select();
  },
  close() {
    this.element.close();
    inputById("copy-text").value = "";
  },
  saved() {},
};

/**
 * Copies a text, or else offers it in the dialog. Call it straight from the click, even if the text is yet to come:
 * Safari allows no later copying.
 * @param {string | Promise<string>} text
 * @returns {Promise<boolean>} whether it is on the clipboard. It rejects only if the text does.
 */
export async function copy(text) {
  const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
  // A failure is reported below, where the text is awaited.
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    inputById("copy-text").value = await text;
    copying.askToOpen();
    return false;
  }
}
