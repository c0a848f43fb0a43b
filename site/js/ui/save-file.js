// Saving text as a file.

import { element } from "./dom.js";

/** @param {string} name @param {string} text @param {string} type */
export function saveAs(name, text, type) {
  // Excel reads a file as UTF-8 only if it has a byte-order mark.
  const href = URL.createObjectURL(new Blob([type.startsWith("text/") ? "\ufeff" : "", text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
