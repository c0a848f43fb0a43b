// The line above a view. It says what a link on show has changed, and has the way back to the visitor's own work.

import { button, byId, element, focusInPlace, redraw } from "../dom.js";
import { isOn } from "../state/fields.js";
import { preferences } from "./preferences.js";

/** @import { Desk } from "./desk.js" */

/** What to say of a link that turns each of these off, or on, against the visitor's own setting. */
const LENT = {
  offensive: ["This link hides offensive words.", "This link shows offensive words."],
  hints: ["This link turns Hints only off.", "This link turns Hints only on."],
};

/** @param {Desk} desk */
function whatIsLent({ settings }) {
  const own = preferences();
  return Object.entries(LENT)
    .filter(([name]) => isOn(settings[name]) !== isOn(own[name]))
    .map(([name, [off, on]]) => (isOn(settings[name]) ? on : off))
    .join(" ");
}

/**
 * Once only, as the second tap of a hurried two would be about another piece of work.
 * @param {string} label @param {() => void} act @param {Parameters<typeof button>[2]} [attributes]
 */
const offer = (label, act, attributes) =>
  button(label, ({ detail: taps }) => taps > 1 || act(), { class: "link", ...attributes });

/** @param {Desk | undefined} desk */
export function drawBeside(desk) {
  const place = byId("beside");
  const { own = "", earlier = "" } = desk?.kept ?? {};
  const lent = desk ? whatIsLent(desk) : "";
  const hadFocus = place.contains(document.activeElement);
  const isNew = redraw(place, [desk?.name, own, earlier, lent], () => {
    if (!desk) return [];
    const { noun } = desk.view;
    if (own || lent) {
      return [
        element("p", {}, lent || "This is from a link."),
        own && offer(`Back to my ${noun}`, () => desk.leaveLink()),
      ];
    }
    if (!earlier) return [];
    const forget = () => {
      desk.forgetEarlier();
      drawBeside(desk);
    };
    return [
      element("p", { class: "earlier" }, `Earlier ${noun}: `, element("b", { translate: "no" }, earlier)),
      offer("Bring back", () => desk.bringBack(), { "aria-label": `Bring back my earlier ${noun}` }),
      offer("Forget", forget, { "aria-label": `Forget my earlier ${noun}` }),
    ];
  });
  if (isNew && hadFocus) focusInPlace(place.querySelector("button") ?? document.querySelector("nav [aria-current]"));
}
