// The line above a view. It says what a link on show has changed, and has the way back to the visitor's own work.

import { button, byId, element, focusInPlace, redraw } from "../dom.js";
import { isOn } from "../state/fields.js";
import { preferences } from "./preferences.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Desk, Earlier } from "./desk.js"
 */

/** What to say of a link that turns each of these off, or on, against the visitor's own setting. */
const LENT = {
  offensive: ["This link hides offensive words.", "This link shows offensive words."],
  hints: ["This link turns Hints only off.", "This link turns Hints only on."],
  nudge: ["This link turns No spoilers off.", "This link turns No spoilers on."],
};

/**
 * The list of earlier work as it was unfolded, and beside which piece. A forgotten one keeps its row, with Undo.
 * @type {{beside: string, rows: Earlier[]} | undefined}
 */
let unfolded;

/** @param {Desk} desk */
function whatIsLent({ settings }) {
  const own = preferences();
  return Object.entries(LENT)
    .filter(([name]) => isOn(settings[name]) !== isOn(own[name]))
    .map(([name, [off, on]]) => (isOn(settings[name]) ? on : off))
    .join(" ");
}

/**
 * @param {Desk} desk @param {string} label @param {() => unknown} act
 * @param {Parameters<typeof button>[2]} [attributes]
 */
function offer(desk, label, act, attributes) {
  /** @param {MouseEvent} event */
  function press({ detail: taps }) {
    // The second tap of a hurried two would undo the first.
    if (taps === 2) return;
    act();
    drawBeside(desk);
  }
  return button(label, press, { class: "link", ...attributes });
}

/** @param {Desk} desk @param {Earlier} row @param {boolean} isKept */
function earlierRow(desk, { text, description }, isKept) {
  const named = element("p", { translate: "no", class: isKept ? undefined : "quiet" }, description);
  /** @param {string} label @param {() => void} act */
  const about = (label, act) => offer(desk, label, act, { "aria-label": `${label}: ${description}` });
  if (!isKept)
    return element(
      "li",
      {},
      named,
      about("Undo forgetting", () => desk.keepEarlier(text, true)),
    );
  const bring = about("Bring back", () => desk.start(text));
  return element(
    "li",
    {},
    named,
    bring,
    about("Forget", () => desk.keepEarlier(text, false)),
  );
}

/** @param {Desk} desk @param {Earlier[]} earlier @returns {Child[]} */
function earlierWork(desk, earlier) {
  const { noun } = desk.view;
  const toggle = () => {
    unfolded = unfolded ? undefined : { beside: desk.shown.id, rows: earlier };
  };
  const fold = offer(desk, "All", toggle, {
    class: "link unfold",
    "aria-label": "All my earlier work",
    "aria-expanded": String(Boolean(unfolded)),
  });
  if (unfolded) {
    const rows = unfolded.rows.map((row) =>
      earlierRow(
        desk,
        row,
        earlier.some(({ text }) => text === row.text),
      ),
    );
    return [element("p", {}, "Your earlier work is kept here."), fold, element("ul", {}, ...rows)];
  }
  const bring = offer(desk, "Bring it back", () => desk.start(earlier[0].text));
  return earlier.length ? [element("p", {}, `This replaced your ${noun}.`), bring, fold] : [];
}

/** @param {Desk | undefined} desk */
export function drawBeside(desk) {
  const place = byId("beside");
  const { hasOwn = false, earlier = [] } = desk?.kept ?? {};
  const lent = desk ? whatIsLent(desk) : "";
  if (unfolded && unfolded.beside !== desk?.shown.id) unfolded = undefined;
  const focused = [...place.querySelectorAll("button")].findIndex((one) => one.matches(":focus"));
  const isNew = redraw(place, [desk?.name, hasOwn, earlier, lent, unfolded], () => {
    if (!desk) return [];
    if (!hasOwn && !lent) return earlierWork(desk, earlier);
    const back = hasOwn && offer(desk, `Back to my ${desk.view.noun}`, () => desk.showWork());
    return [element("p", {}, lent || "This is from a link."), back];
  });
  if (!isNew || focused < 0) return;
  const near = [...place.querySelectorAll("button")].slice(0, focused + 1).at(-1);
  focusInPlace(near ?? document.querySelector("nav [aria-current]"));
}
