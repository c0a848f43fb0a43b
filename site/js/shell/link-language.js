// Gives a link or a saved board the language that it names. A stored list in that language is borrowed while it is on
// show. If there is none, a notice stands in the view's place, as its results would be nonsense.

import { button, byId, element, fill, redraw } from "../ui/dom.js";
import { onFirstTap } from "../ui/double-taps.js";
import { closeButton } from "../ui/messages.js";
import { notLoadedNotice } from "./loading.js";

/**
 * @import { Shell } from "../ui/view.js"
 * @import { WorkOrLink } from "./work-or-link.js"
 */

/** The language that was last borrowed, if any, with the number of times that a list had been chosen by then. */
let asked = "";
/** How many borrowings are under way. */
let borrowings = 0;
/** The id of what was on show when the visitor last chose a list. @type {string | undefined} */
let shownAtChoice;
/** That number of times, when this last drew. */
let choicesSeen = 0;

/**
 * Says why the list that has just been chosen is not in use, if what was on show has kept another language.
 * @param {Shell} shell @param {WorkOrLink} content @param {string | undefined} language that of the content
 */
function drawLanguageKept(shell, content, language) {
  const { choices, ownLanguage = "" } = shell.wordList;
  const names = shell.client.info?.languages ?? {};
  if (content.id !== shownAtChoice) shownAtChoice = undefined;
  if (choices !== choicesSeen) shownAtChoice = content.id;
  choicesSeen = choices;
  const isKept = language && language !== ownLanguage && shownAtChoice !== undefined;

  function close() {
    shownAtChoice = undefined;
    drawLanguageKept(shell, content, language);
  }

  redraw(byId("language-kept"), isKept && [language, ownLanguage], () =>
    isKept
      ? [
          element("p", { role: "status" }, `This ${nounOf(content)} stays in ${names[language]}.`),
          content.isLink
            ? button(`Use ${names[ownLanguage]}`, () => content.dropLanguage(), { class: "link" })
            : button(
                `Start one in ${names[ownLanguage]}`,
                onFirstTap(() => content.start("")),
                { class: "link" },
              ),
          closeButton(close),
        ]
      : [],
  );
}

/** Returns what the page calls what is on show. @param {WorkOrLink} content */
const nounOf = (content) => (content.isLink ? "link" : content.view.noun);

/**
 * Has the right list opened for what is on show, and until that is in use draws a notice in the view's place. The shell
 * calls this after every change, the closing of a dialog included.
 * @param {Shell} shell @param {() => WorkOrLink | undefined} contentOnShow
 */
export function followLinkLanguage(shell, contentOnShow) {
  const { client, wordList } = shell;
  const { info } = client;
  const content = contentOnShow();
  if (!content) {
    byId("main").classList.remove("lacks-list");
    redraw(byId("link-language"), false, () => []);
  }
  if (!info || !content) return;
  const language = Object.hasOwn(info.languages, content.language) ? content.language : undefined;
  const wanted = language ? `${language} ${wordList.choices}` : "";

  function borrow() {
    asked = wanted;
    borrowings++;
    wordList.borrow(language).then(() => {
      borrowings--;
      followLinkLanguage(shell, contentOnShow);
    });
  }

  // A list that has just been chosen stays in use until its dialog is closed.
  if (wanted !== asked && !document.querySelector("#lists[open]")) borrow();
  const isWaiting = borrowings > 0 || wanted !== asked;
  drawLanguageKept(shell, content, language);
  const isLacked = Boolean(language) && language !== wordList.language;
  const place = byId("link-language");
  byId("main").classList.toggle("lacks-list", isLacked);
  redraw(place, isLacked && [language, isWaiting, content.id], () => {
    if (!language || !isLacked) return [];
    const notice = element("div", {}, element("p", { class: "quiet", "aria-busy": "true" }, "Loading…"));
    if (isWaiting) return [notice];
    const noun = nounOf(content);
    const doWithout = () => content.dropLanguage();
    const leave = content.isLink ? undefined : () => content.start("");
    const onStored = () => {
      asked = "";
      followLinkLanguage(shell, contentOnShow);
    };
    import("../features/lists/needed-list.js")
      .then(({ neededList }) => neededList(shell, { noun, language, onStored, doWithout, leave }))
      .catch(notLoadedNotice)
      .then((loaded) => fill(notice, loaded));
    return [notice];
  });
}
