// The line that says how many offensive words a view hid, with the way to see them and to hide them again.

import { button, redraw } from "./dom.js";
import { focusInPlace } from "./focus.js";
import { counted } from "./numbers.js";

/**
 * @param {Element} place
 * @param {number | string | undefined} hidden how many, or a sentence about one of them
 * @param {boolean} areShown whether the visitor has asked for them, and there are results to say so of
 * @param {(offensive: boolean) => void} choose
 */
export function drawHidden(place, hidden, areShown, choose) {
  const hadFocus = place.contains(document.activeElement);
  redraw(place, [hidden, areShown], () => {
    if (areShown) return ["Offensive words are shown. ", button("Hide them", () => choose(false), { class: "link" })];
    if (!hidden) return [];
    const isSentence = typeof hidden === "string";
    const show = button(isSentence || hidden === 1 ? "Show it" : "Show them", () => choose(true), { class: "link" });
    return [isSentence ? hidden : `${counted(hidden, "offensive word")} hidden.`, " ", show];
  });
  if (hadFocus) focusInPlace(place.querySelector("button"));
}
