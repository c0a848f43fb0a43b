// The line above a view. It says what a link on show has changed, and has the way back to the visitor's own work.

import { button, byId, element, redraw } from "../ui/dom.js";
import { focusInPlace } from "../ui/focus.js";
import { isOn } from "../ui/link-fields.js";
import { preferences } from "./preferences.js";

/**
 * @import { Child } from "../ui/dom.js"
 * @import { WorkOrLink, Earlier } from "./work-or-link.js"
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

/** @param {WorkOrLink} content */
function whatIsLent({ settings }) {
  const own = preferences();
  return Object.entries(LENT)
    .filter(([name]) => isOn(settings[name]) !== isOn(own[name]))
    .map(([name, [off, on]]) => (isOn(settings[name]) ? on : off))
    .join(" ");
}

/**
 * @param {WorkOrLink} content @param {string} label @param {() => unknown} act
 * @param {Parameters<typeof button>[2]} [attributes]
 */
function offer(content, label, act, attributes) {
  /** @param {MouseEvent} event */
  function press({ detail: taps }) {
    // The second tap of a hurried two would undo the first.
    if (taps === 2) return;
    act();
    drawLinkBanner(content);
  }
  return button(label, press, { class: "link", ...attributes });
}

/** @param {WorkOrLink} content @param {Earlier} row @param {boolean} isKept */
function earlierRow(content, { text, description }, isKept) {
  const named = element("p", { translate: "no", class: isKept ? undefined : "quiet" }, description);
  /** @param {string} label @param {() => void} act */
  const about = (label, act) => offer(content, label, act, { "aria-label": `${label}: ${description}` });
  if (!isKept)
    return element(
      "li",
      {},
      named,
      about("Undo forgetting", () => content.keepEarlier(text, true)),
    );
  const bring = about("Bring back", () => content.start(text));
  return element(
    "li",
    {},
    named,
    bring,
    about("Forget", () => content.keepEarlier(text, false)),
  );
}

/** @param {WorkOrLink} content @param {Earlier[]} earlier @returns {Child[]} */
function earlierWork(content, earlier) {
  const { noun } = content.view;
  const toggle = () => {
    unfolded = unfolded ? undefined : { beside: content.shown.id, rows: earlier };
  };
  const fold = offer(content, "All", toggle, {
    class: "link unfold",
    "aria-label": "All my earlier work",
    "aria-expanded": String(Boolean(unfolded)),
  });
  if (unfolded) {
    const rows = unfolded.rows.map((row) =>
      earlierRow(
        content,
        row,
        earlier.some(({ text }) => text === row.text),
      ),
    );
    return [element("p", {}, "Your earlier work is kept here."), fold, element("ul", {}, ...rows)];
  }
  const bring = offer(content, "Bring it back", () => content.start(earlier[0].text));
  return earlier.length ? [element("p", {}, `This replaced your ${noun}.`), bring, fold] : [];
}

/** @param {WorkOrLink | undefined} content */
export function drawLinkBanner(content) {
  const place = byId("beside");
  const { hasOwn = false, earlier = [] } = content?.kept ?? {};
  const lent = content ? whatIsLent(content) : "";
  if (unfolded && unfolded.beside !== content?.shown.id) unfolded = undefined;
  const focused = [...place.querySelectorAll("button")].findIndex((one) => one.matches(":focus"));
  const isNew = redraw(place, [content?.name, hasOwn, earlier, lent, unfolded], () => {
    if (!content) return [];
    if (!hasOwn && !lent) return earlierWork(content, earlier);
    const back = hasOwn && offer(content, `Back to my ${content.view.noun}`, () => content.showWork());
    return [element("p", {}, lent || "This is from a link."), back];
  });
  if (!isNew || focused < 0) return;
  const near = [...place.querySelectorAll("button")].slice(0, focused + 1).at(-1);
  focusInPlace(near ?? document.querySelector("nav [aria-current]"));
}
