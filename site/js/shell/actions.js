// Clear and Copy link, which every view has. The one pair moves to the view on show.

import { byId, setAttribute, setText } from "../dom.js";
import { copy } from "../views/clipboard.js";
import { urlOf } from "./address.js";

/** @import { Desk } from "./desk.js" */

const SAID_FOR_MS = 3000;
/** The link that was copied last. */
let copied = "";
let timer = 0;

/** @param {() => Desk | undefined} deskOnShow */
export function offerActions(deskOnShow) {
  byId("share").addEventListener("click", async () => {
    copied = deskOnShow()?.question ?? "";
    setText(byId("shared"), (await copy(urlOf(copied))) ? "Link copied" : "");
    clearTimeout(timer);
    timer = setTimeout(setText, SAID_FOR_MS, byId("shared"), "");
  });
}

/** @param {Desk} desk */
export function drawActions(desk) {
  const [actions, said] = [byId("view-actions"), byId("shared")];
  const slot = /** @type {HTMLElement} */ (byId(`${desk.name}-view`).querySelector("[data-clear]"));
  if (actions.parentElement !== slot) slot.append(actions);
  setAttribute(byId("clear"), "href", slot.dataset.clear);
  if (said.textContent && desk.question !== copied) setText(said, "");
}
