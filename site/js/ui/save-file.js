// Saves text as a file on the visitor's device.

import { element } from "./dom.js";

/** Nothing says when the browser has read the file, so it is given ample time. */
const URL_LIFETIME_MS = 60_000;

/**
 * Downloads a text as a file of this name and media type.
 * @param {string} name @param {string} text @param {string} type
 */
export function saveAs(name, text, type) {
  // Excel reads a file as UTF-8 only if it has a byte-order mark.
  const byteOrderMark = type.startsWith("text/") ? "\ufeff" : "";
  const href = URL.createObjectURL(new Blob([byteOrderMark, text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFETIME_MS);
}
