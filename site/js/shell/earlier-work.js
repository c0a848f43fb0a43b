// The folded list under a view, of the work that has been replaced there and can be brought back.

import { button, byId, element, redraw } from "../ui/dom.js";
import { onFirstTap } from "../ui/double-taps.js";
import { keepingFocus } from "../ui/focus.js";
import { goToTop } from "../ui/hold-still.js";

/** @import { Earlier, WorkOrLink } from "./work-or-link.js" */

/**
 * The rows as they were when a piece was first forgotten, and the id of the work that was on show then. They are kept so
 * that the forgotten piece keeps its row, with Undo.
 * @type {{shownId: string | undefined, rows: Earlier[]} | undefined}
 */
let frozen;

/** Returns one row. @param {WorkOrLink} content @param {Earlier} row @param {boolean} isKept or else just forgotten */
function earlierRow(content, { text, description }, isKept) {
  /** @param {string} label @param {() => void} act */
  const action = (label, act) =>
    button(label, onFirstTap(act), { class: "link", "aria-label": `${label}: ${description}` });

  function bringBack() {
    byId("earlier").removeAttribute("open");
    content.start(text);
    goToTop();
  }

  function toggleForgotten() {
    frozen ??= { shownId: content.id, rows: content.earlier };
    content.setEarlier(text, !isKept);
    drawEarlierWork(content);
  }

  const title = element("p", { translate: "no", class: isKept ? undefined : "quiet" }, description);
  const forget = action(isKept ? "Forget" : "Undo forgetting", toggleForgotten);
  return element("li", {}, title, isKept && action("Bring back", bringBack), forget);
}

/** Draws the list. @param {WorkOrLink | undefined} content that of the view on show, or nothing while it is loading */
export function drawEarlierWork(content) {
  if (frozen?.shownId !== content?.id) frozen = undefined;
  const earlier = content?.earlier ?? [];
  const rows = frozen?.rows ?? earlier;
  const keptTexts = earlier.map(({ text }) => text);
  const list = byId("earlier-rows");
  const parts = () => rows.map((row) => content && earlierRow(content, row, keptTexts.includes(row.text)));
  byId("earlier").hidden = !rows.length;
  const fallback = byId("tabs").querySelector("[aria-current]");
  keepingFocus(list, () => redraw(list, [content?.name, rows, keptTexts], parts), { fallback });
}
