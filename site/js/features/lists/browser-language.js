// Offers the list for the browser's own language on the empty first screen, to a visitor who has never chosen a list.

import { activeName } from "../../storage/lists.js";
import { readText, writeText } from "../../storage/store.js";
import { button, byId, fill } from "../../ui/dom.js";
import { closeButton } from "../../ui/messages.js";
import { hasGeneralList } from "./general-lists.js";

/** @import { Shell } from "../../ui/view.js" */

/** The key that is set once the visitor has closed the offer. */
const DECLINED = "language declined";

/** Returns the code by which the solver knows a browser's language. Norwegian has three. @param {string} tag */
const codeOf = (tag) =>
  tag
    .toLowerCase()
    .split("-")[0]
    .replace(/^n[bn]$/, "no");

/** Draws the offer if there is one to make, and else clears its place. @param {Shell} shell */
export async function offerBrowserLanguage({ client, wordList, openDialog }) {
  const place = byId("language-offer");
  const manifest = await client.manifest;
  const language = navigator.languages.map(codeOf).find((code) => hasGeneralList(manifest, code));
  const hasChosen = (await activeName().catch(() => undefined)) !== undefined || wordList.name || wordList.siteName;
  if (!language || hasChosen || readText(DECLINED)) return fill(place);

  function decline() {
    writeText(DECLINED, "1");
    fill(place);
  }

  const accept = () => openDialog("lists", { language });
  fill(place, button(`Play in ${client.info?.languages[language]}`, accept), closeButton(decline));
}
