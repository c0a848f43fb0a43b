// Clear and Copy link, which every view has. The one pair moves to the view on show.

import { byId } from "../dom.js";
import { addressOf } from "./address.js";
import { copy } from "./clipboard.js";

/** @import { Navigation } from "./navigation.js" */

/** @param {Navigation} navigation */
export function offerActions(navigation) {
  const [actions, said] = [byId("view-actions"), byId("shared")];
  navigation.onMove = () => {
    const slot = /** @type {HTMLElement} */ (byId(`${navigation.name}-view`).querySelector("[data-clear]"));
    if (actions.parentElement !== slot) slot.append(actions);
    byId("clear").setAttribute("href", slot.dataset.clear ?? "");
    said.textContent = "";
  };
  byId("share").addEventListener("click", async () => {
    const isCopied = await copy(addressOf(navigation.link));
    said.textContent = isCopied ? "Link copied" : "";
  });
}
