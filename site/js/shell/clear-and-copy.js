// Clear and Copy link, which every view has. The one pair moves to the view on show.

import { copy } from "../ui/clipboard.js";
import { byId, setAttribute, setText } from "../ui/dom.js";
import { urlOf } from "./history.js";

/** @import { WorkOrLink } from "./work-or-link.js" */

const SAID_FOR_MS = 3000;
/** The link that was copied last. */
let copied = "";
let timer = 0;

/** Makes Copy link copy the question on show. @param {() => WorkOrLink | undefined} contentOnShow */
export function listenToCopyLink(contentOnShow) {
  byId("share").addEventListener("click", async () => {
    copied = contentOnShow()?.question ?? "";
    setText(byId("shared"), (await copy(urlOf(copied))) ? "Link copied" : "");
    clearTimeout(timer);
    timer = setTimeout(setText, SAID_FOR_MS, byId("shared"), "");
  });
}

/** Moves the pair to a view's toolbar, whose `data-clear` says where Clear leads. @param {WorkOrLink} content */
export function drawClearAndCopy(content) {
  const actions = byId("view-actions");
  const receipt = byId("shared");
  const slot = /** @type {HTMLElement} */ (byId(`${content.name}-view`).querySelector("[data-clear]"));
  if (actions.parentElement !== slot) slot.append(actions);
  setAttribute(byId("clear"), "href", slot.dataset.clear);
  if (receipt.textContent && content.question !== copied) setText(receipt, "");
}
