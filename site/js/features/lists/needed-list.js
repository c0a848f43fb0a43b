// The notice that stands in a view's place when its link or its board is in a language for which the visitor has no
// list. One press fetches the site's list for it. That leaves the list that they have chosen as it is.

import { button, element, fill } from "../../ui/dom.js";
import { onFirstTap } from "../../ui/double-taps.js";
import { showMessage } from "../../ui/messages.js";
import { hasGeneralList, NOT_THE_GAMES_OWN, storeGeneralList } from "./general-lists.js";

/**
 * @import { Shell } from "../../ui/view.js"
 * @typedef {object} Need
 * @property {string} noun what needs the list, such as "link"
 * @property {string} language its code
 * @property {() => void} onStored
 * @property {() => void} doWithout
 * @property {() => void} [leave] starts other work, as the view's own controls are out of sight
 */

/** Returns the notice. @param {Shell} shell @param {Need} need */
export async function neededList(shell, { noun, language, onStored, doWithout, leave }) {
  const { client } = shell;
  const name = client.info?.languages[language];
  const own = client.info?.languages[shell.wordList.ownLanguage ?? "en"];
  const isOnSite = hasGeneralList(await client.manifest, language);
  const activity = element("div", {});
  let isFetching = false;

  async function fetchList() {
    if (isFetching) return;
    isFetching = true;
    const bar = element("progress", { "aria-label": `Fetching the ${name} list` });
    fill(activity, bar);
    try {
      await storeGeneralList(client, language, (share) => bar.setAttribute("value", String(share)));
      onStored();
    } catch (error) {
      showMessage(activity, /** @type {Error} */ (error).message);
    }
    isFetching = false;
  }

  const main = isOnSite
    ? button(`Get the ${name} list`, fetchList, { class: "primary" })
    : button("Choose a list", () => shell.openDialog("lists"), { class: "primary" });
  return element(
    "div",
    {},
    element("h2", { role: "status" }, `This ${noun} needs a word list in ${name}.`),
    element("p", { class: "actions" }, main, button(`Use ${own} anyway`, doWithout)),
    isOnSite && element("p", { class: "quiet" }, `${NOT_THE_GAMES_OWN} It is fetched once, and then works offline.`),
    activity,
    leave && element("p", {}, button(`Go to another ${noun}`, onFirstTap(leave), { class: "link" })),
  );
}
