// The banner above a view. While a link is on show, it says what that has changed and leads back to the visitor's own
// work. Otherwise it offers any earlier work that has been replaced.

import { button, byId, element, redraw } from "../ui/dom.js";
import { onFirstTap } from "../ui/double-taps.js";
import { keepingFocus } from "../ui/focus.js";
import { isOn } from "../ui/link-fields.js";
import { preferences } from "./preferences.js";

/**
 * @import { Child } from "../ui/dom.js"
 * @import { Earlier, WorkOrLink } from "./work-or-link.js"
 */

/** What to say of a link that turns each of these off, or on, against the visitor's own setting. */
const SAID_OF_LOAN = {
  offensive: { off: "This link hides offensive words.", on: "This link shows offensive words." },
  hints: { off: "This link turns Hints only off.", on: "This link turns Hints only on." },
  nudge: { off: "This link turns No spoilers off.", on: "This link turns No spoilers on." },
};

/**
 * The list of earlier work as it was when it was unfolded, and the id of the piece that was on show then. It is kept so
 * that a piece which is forgotten keeps its row, with Undo.
 * @type {{shownId: string, rows: Earlier[]} | undefined}
 */
let unfolded;

/** Returns sentences about the settings that a link has changed, or "". @param {WorkOrLink} content */
function describeLoans({ lent, settings }) {
  if (!lent) return "";
  const own = preferences();
  return Object.entries(SAID_OF_LOAN)
    .filter(([name]) => isOn(settings[name]) !== isOn(own[name]))
    .map(([name, { off, on }]) => (isOn(settings[name]) ? on : off))
    .join(" ");
}

/**
 * Returns a button that acts and then draws the banner anew.
 * @param {WorkOrLink} content @param {string} label @param {() => unknown} act
 * @param {Parameters<typeof button>[2]} [attributes]
 */
function bannerButton(content, label, act, attributes) {
  const press = onFirstTap(() => {
    act();
    drawLinkBanner(content);
  });
  return button(label, press, { class: "link", ...attributes });
}

/** Returns one row of the unfolded list. @param {WorkOrLink} content @param {Earlier} row @param {boolean} isKept */
function earlierRow(content, { text, description }, isKept) {
  const title = element("p", { translate: "no", class: isKept ? undefined : "quiet" }, description);
  /** @param {string} label @param {() => void} act */
  const action = (label, act) => bannerButton(content, label, act, { "aria-label": `${label}: ${description}` });
  const actions = isKept
    ? [action("Bring back", () => content.start(text)), action("Forget", () => content.keepEarlier(text, false))]
    : [action("Undo forgetting", () => content.keepEarlier(text, true))];
  return element("li", {}, title, ...actions);
}

/** Returns the offer of earlier work, which is nothing if there is none. @param {WorkOrLink} content @param {Earlier[]} earlier @returns {Child[]} */
function earlierWork(content, earlier) {
  if (!earlier.length && !unfolded) return [];
  const toggle = () => {
    unfolded = unfolded ? undefined : { shownId: content.shown.id, rows: earlier };
  };
  const fold = bannerButton(content, "All", toggle, {
    class: "link unfold",
    "aria-label": "All my earlier work",
    "aria-expanded": String(Boolean(unfolded)),
  });
  if (unfolded) {
    const keptTexts = earlier.map(({ text }) => text);
    const rows = unfolded.rows.map((row) => earlierRow(content, row, keptTexts.includes(row.text)));
    return [element("p", {}, "Your earlier work is kept here."), fold, element("ul", {}, ...rows)];
  }
  const bringBack = bannerButton(content, "Bring it back", () => content.start(earlier[0].text));
  return [element("p", {}, `This replaced your ${content.view.noun}.`), bringBack, fold];
}

/** @param {WorkOrLink | undefined} content that of the view on show, or nothing while it is loading */
export function drawLinkBanner(content) {
  const place = byId("beside");
  const { name, hidesOwnWork = false, earlier = [] } = content ?? {};
  const loans = content ? describeLoans(content) : "";
  if (unfolded && unfolded.shownId !== content?.shown.id) unfolded = undefined;

  function parts() {
    if (!content) return [];
    if (!hidesOwnWork && !loans) return earlierWork(content, earlier);
    const back = hidesOwnWork && bannerButton(content, `Back to my ${content.view.noun}`, () => content.showWork());
    return [element("p", {}, loans || "This is from a link."), back];
  }

  const fallback = byId("tabs").querySelector("[aria-current]");
  keepingFocus(place, () => redraw(place, [name, hidesOwnWork, earlier, loans, unfolded], parts), { fallback });
}
