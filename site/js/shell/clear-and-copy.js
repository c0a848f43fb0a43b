// Clear and Copy link, which every view has. The one pair moves to the view on show.

import { copy } from "../ui/clipboard.js";
import { byId, setAttribute, setText } from "../ui/dom.js";
import { isOn } from "../ui/link-fields.js";
import { urlOf } from "./history.js";

/** @import { WorkOrLink } from "./work-or-link.js" */

const SAID_FOR_MS = 4000;
/** The link that was copied last. */
let copied = "";
let timer = 0;

/** Returns what is said of a copied link. For a puzzle, that includes whether it spoils it. @param {WorkOrLink} content */
function receiptFor({ view: { spoilerSwitch, form }, settings }) {
  if (!spoilerSwitch) return "Link copied";
  if (isOn(settings[spoilerSwitch])) return "Link copied. It hides the answer from your friend.";
  const label = form.querySelector(`[name=${spoilerSwitch}]`)?.closest("label")?.textContent?.trim();
  return `Link copied. It shows the answer. To hide that, turn on ${label} first.`;
}

/** Makes Copy link copy the question on show. @param {() => WorkOrLink | undefined} contentOnShow */
export function listenToCopyLink(contentOnShow) {
  byId("share").addEventListener("click", async () => {
    const content = contentOnShow();
    copied = content?.question ?? "";
    setText(byId("shared"), (await copy(urlOf(copied))) && content ? receiptFor(content) : "");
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
