// Gives a link the language that it names. The visitor's own list in that language is used while the link is on show.
// If they have none, a notice stands in the view's place, as its results would be nonsense.

import { button, byId, element, redraw } from "../ui/dom.js";

/**
 * @import { Shell } from "../ui/view.js"
 * @import { WorkOrLink } from "./work-or-link.js"
 */

/** The language that the word list was last asked to borrow, if any. @type {string | undefined} */
let asked;
let isBorrowing = false;

/**
 * Has the right list opened for what is on show, and draws the notice if it is not in use.
 * @param {Shell} shell @param {() => WorkOrLink | undefined} contentOnShow
 */
export function followLinkLanguage(shell, contentOnShow) {
  const { info } = shell.client;
  const content = contentOnShow();
  if (!info || !content) return;
  const code = content.lent?.language ?? "";
  const language = Object.hasOwn(info.languages, code) ? code : undefined;
  if (language !== asked) {
    asked = language;
    isBorrowing = true;
    shell.wordList.borrow(language).then(() => {
      // Another link may have asked for another language meanwhile, which is still to come.
      if (language === asked) isBorrowing = false;
      followLinkLanguage(shell, contentOnShow);
    });
  }
  const lacked = language && language !== (info.language ?? "en") ? info.languages[language] : undefined;
  const place = byId("link-language");
  byId("main").classList.toggle("lacks-list", Boolean(lacked));
  redraw(place, [lacked, isBorrowing, lacked && content.id], () => {
    if (!lacked) return [];
    if (isBorrowing) return [element("p", { class: "quiet", "aria-busy": "true" }, "Loading…")];
    return [
      element("h2", { role: "status" }, `This link needs a word list in ${lacked}.`),
      element(
        "p",
        { class: "actions" },
        button("Choose a list", () => shell.openDialog("lists"), { class: "primary" }),
        button("Use my own list anyway", () => content.dropLanguage()),
      ),
    ];
  });
}
