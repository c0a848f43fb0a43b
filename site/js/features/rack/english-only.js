// Turns off the rack's controls that need an English word list, and says why.

import { byId, setText } from "../../ui/dom.js";

/**
 * @import { Info } from "../../engine/replies.js"
 * @import { Search } from "./state.js"
 */

/**
 * Draws those controls. One that is in use stays enabled, so that it can be turned off.
 * @param {HTMLFormElement} form @param {Info | undefined} info @param {Search} search
 */
export function drawWhatIsOff(form, info, search) {
  const off = info?.off ?? {};
  for (const name of /** @type {const} */ (["everyday", "names", "meaning"])) {
    form.querySelector(`[name=${name}]`)?.toggleAttribute("disabled", name in off && !search[name]);
    setText(byId(`${name}-off`), off[name] ?? "");
  }
  const common = /** @type {Element} */ (form.querySelector("#sort [value=common]"));
  common.toggleAttribute("disabled", "sort" in off);
  setText(common, "sort" in off ? "Commonest (English only)" : "Commonest");
}
