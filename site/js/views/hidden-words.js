// The line that says how many offensive words a view hid, with the way to see them and to hide them again.

import { button, redraw } from "../dom.js";
import { counted } from "../numbers.js";

/**
 * @param {Element} place
 * @param {number | undefined} hidden
 * @param {boolean} areShown whether the visitor has asked for them, and there are results to say so of
 * @param {(offensive: boolean) => void} choose
 */
export function drawHidden(place, hidden, areShown, choose) {
  const hadFocus = place.contains(document.activeElement);
  redraw(place, [hidden, areShown], () => {
    if (areShown) return ["Offensive words are shown. ", button("Hide them", () => choose(false), { class: "link" })];
    if (!hidden) return [];
    const show = button(hidden === 1 ? "Show it" : "Show them", () => choose(true), { class: "link" });
    return [`${counted(hidden, "offensive word")} hidden. `, show];
  });
  if (hadFocus) place.querySelector("button")?.focus({ preventScroll: true });
}
