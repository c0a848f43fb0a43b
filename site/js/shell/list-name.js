// What the page says of the word list in use: its name in the header, and any letters that have no value.

import { byId, setText } from "../ui/dom.js";

/**
 * @import { ListInUse } from "../engine/list-in-use.js"
 * @import { Info } from "../engine/replies.js"
 */

const MOST_UNVALUED = 12;

/** @param {ListInUse} list @param {Info} info */
export function drawListName({ name, siteName = "Word list" }, { unvalued, language }) {
  setText(byId("list-name"), name || siteName);
  // Of a list that has a language, its row in the dialog says this.
  const letters = [...unvalued];
  const shown = letters.slice(0, MOST_UNVALUED).join(" ") + (letters.length > MOST_UNVALUED ? " …" : "");
  setText(byId("unvalued"), unvalued && !language ? `These letters have no tile value and score 0: ${shown}` : "");
}
