// Fetches a feature's styles and markup.

import { element } from "./dom.js";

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
 * @param {URL} url @returns {Promise<Element>}
 */
export function loadMarkup(url) {
  return new Promise((resolve, reject) => {
    // Unlike fetch, this parses what it gets.
    const request = Object.assign(new XMLHttpRequest(), { responseType: "document", onerror: reject });
    request.onload = () => {
      const markup = request.status === 200 && request.responseXML?.body.firstElementChild;
      if (markup) resolve(markup);
      else reject(new Error(`${url} did not load.`));
    };
    request.open("GET", url);
    request.send();
  });
}
