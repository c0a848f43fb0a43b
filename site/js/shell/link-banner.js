// The banner above a view. It says that a link is on show and what that has changed, or that the visitor's work has
// just been replaced, and leads back to that work. Over an earlier day's puzzle, it offers to start today's. It can be
// closed, and it goes when other work is shown.

import { button, byId, element, redraw } from "../ui/dom.js";
import { onFirstTap } from "../ui/double-taps.js";
import { keepingFocus } from "../ui/focus.js";
import { isOn } from "../ui/link-fields.js";
import { closeButton } from "../ui/messages.js";
import { preferences } from "./preferences.js";

/**
 * @import { WorkOrLink } from "./work-or-link.js"
 * @typedef {{sentence: string, action?: string, act?: () => void}} News `action` is the label of a button
 */

/** What to say of a link that turns each of these off, or on, against the visitor's own setting. */
const SAID_OF_LOAN = {
  offensive: { off: "This link hides offensive words.", on: "This link shows offensive words." },
  hints: { off: "", on: "This link turns Hints only on." },
  nudge: { off: "", on: "This link turns No spoilers on." },
};

/** The id of the work or the link whose banner the visitor has closed. @type {string | undefined} */
let closedFor;

/** Returns sentences about the settings that a link has changed, or "". @param {WorkOrLink} content */
function describeLoans({ lent, settings }) {
  if (!lent) return "";
  const own = preferences();
  return Object.entries(SAID_OF_LOAN)
    .filter(([name]) => isOn(settings[name]) !== isOn(own[name]))
    .map(([name, { off, on }]) => (isOn(settings[name]) ? on : off))
    .join(" ");
}

/** Returns what the banner has to say, if anything. @param {WorkOrLink} content @returns {News | undefined} */
function newsOf(content) {
  const { hidesOwnWork, justReplaced, earlierDay, view } = content;
  if (justReplaced) {
    const act = () => content.start(justReplaced);
    return { sentence: `This replaced your ${view.noun}.`, action: "Bring it back", act };
  }
  if (earlierDay) {
    const day = earlierDay.toLocaleDateString("en", { weekday: "short", month: "short", day: "numeric" });
    // As Clear does, with the same settings, but the old one can be brought back.
    const act = () => content.start(byId("clear").getAttribute("href")?.slice(1) ?? "");
    return { sentence: `This is from ${day}.`, action: "Start today’s", act };
  }
  const loans = describeLoans(content);
  if (!hidesOwnWork) return loans ? { sentence: loans } : undefined;
  return {
    sentence: loans || "This is from a link.",
    action: `Back to my ${view.noun}`,
    act: () => content.showWork(),
  };
}

/** Draws the banner. @param {WorkOrLink | undefined} content that of the view on show, or nothing while it is loading */
export function drawLinkBanner(content) {
  const place = byId("beside");
  const news = content && content.id !== closedFor ? newsOf(content) : undefined;

  function close() {
    closedFor = content?.id;
    drawLinkBanner(content);
  }

  function parts() {
    if (!news) return [];
    const { sentence, action, act } = news;
    return [element("p", {}, sentence), act && button(action, onFirstTap(act), { class: "link" }), closeButton(close)];
  }

  const fallback = byId("tabs").querySelector("[aria-current]");
  keepingFocus(place, () => redraw(place, news && [content?.id, news], parts), { fallback });
}
