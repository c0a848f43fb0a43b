// The progress of a large file that a search is waiting for.

import { element, redraw, setText } from "./dom.js";
import { megabytes } from "./numbers.js";

/** @import { Client } from "../engine/client.js" */

const CALLED = {
  "definitions/index.bin": "the meanings",
  "definitions/clues.bin": "the meanings",
  "names.txt": "the names",
  "trigrams.bin": "common phrases",
};

/** @param {Element} place @param {Client} client @param {boolean} isWaiting */
export function drawFetching(place, client, isWaiting) {
  const [name = "", called] = Object.entries(CALLED).find(([file]) => client.downloads.has(file)) ?? [];
  const download = isWaiting ? client.downloads.get(name) : undefined;
  const id = `${place.id}-text`;
  redraw(place, Boolean(download), () =>
    download ? [element("progress", { "aria-labelledby": id }), element("span", { id })] : [],
  );
  if (!download) return;
  const [{ loaded, total }, [bar, text]] = [download, place.children];
  bar.setAttribute("value", String(loaded / total));
  setText(text, `Fetching ${called}, just this once: ${megabytes(loaded)} of ${megabytes(total)} MB`);
}
