// Draws the progress of a large file that a search is waiting for.

import { element, redraw, setText } from "./dom.js";
import { megabytes } from "./numbers.js";

/** @import { Client } from "../engine/client.js" */

/** What the page calls each large file. */
const FILE_LABELS = {
  "definitions/index.bin": "the meanings",
  "definitions/clues.bin": "the meanings",
  "names.txt": "the names",
  "trigrams.bin": "common phrases",
};

/**
 * Draws a bar for the first such file that is being fetched, or clears the place if nothing waits for one.
 * @param {Element} place @param {Client} client @param {boolean} isWaiting
 */
export function drawFetching(place, client, isWaiting) {
  const [name = "", label] = Object.entries(FILE_LABELS).find(([file]) => client.downloads.has(file)) ?? [];
  const download = isWaiting ? client.downloads.get(name) : undefined;
  const id = `${place.id}-text`;
  redraw(place, Boolean(download), () =>
    download ? [element("progress", { "aria-labelledby": id }), element("span", { id })] : [],
  );
  if (!download) return;
  const { loaded, total } = download;
  const [bar, text] = place.children;
  bar.setAttribute("value", String(loaded / total));
  setText(text, `Fetching ${label}: ${megabytes(loaded)} of ${megabytes(total)} MB`);
}
