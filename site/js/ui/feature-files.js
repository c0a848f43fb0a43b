// Fetches a feature's styles and markup.

import { obtain } from "../storage/files.js";
import { element } from "./dom.js";

/** @import { Manifest } from "../storage/files.js" */

/**
 * Adds a stylesheet to the page, and returns once it applies. It rejects if the file does not load.
 * @param {URL} url
 */
export function loadStyles(url) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(element("link", { rel: "stylesheet", href: url.href }), { onload, onerror }));
  });
}

/**
 * Returns the first element of an HTML file, which is not yet in the page. It rejects if the file does not load.
 * @param {Manifest} manifest
 * @param {string} name the file's path in the site
 */
export async function loadMarkup(manifest, name) {
  // The service worker answers only for what a browser asks for by itself, so offline a plain fetch would fail.
  const html = new TextDecoder().decode(await obtain(manifest, name));
  return /** @type {Element} */ (new DOMParser().parseFromString(html, "text/html").body.firstElementChild);
}
