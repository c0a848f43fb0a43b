// What the browser keeps of the visitor's ways: each view's last link, and the preferences. The page works without.

import { PREFERENCES } from "../state/fields.js";
import { ROOT } from "../storage/files.js";

/**
 * @import { Preferences } from "../state/fields.js"
 * @typedef {"localStorage" | "sessionStorage"} Area kept for good, or for as long as this tab
 */

/** Sites may share an origin. @param {string} key */
const fullKey = (key) => `unjumble ${key} ${ROOT.pathname}`;

/** @param {Area} area @param {string} key */
export function recall(area, key) {
  try {
    return window[area].getItem(fullKey(key)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {Area} area @param {string} key @param {string | undefined} value undefined forgets it */
export function remember(area, key, value) {
  try {
    if (value === undefined) window[area].removeItem(fullKey(key));
    else window[area].setItem(fullKey(key), value);
  } catch {
    // Storage is full or forbidden, and the link still has the view on show.
  }
}

/** This tab's own comes first, so that two tabs can hold two puzzles. @param {string} view */
export const lastLink = (view) => recall("sessionStorage", `view ${view}`) ?? recall("localStorage", `view ${view}`);

/** @param {string} view @param {string} link */
export function rememberLink(view, link) {
  // A tab that only shows its old search must not undo a newer one's.
  if (link === recall("sessionStorage", `view ${view}`)) return;
  remember("sessionStorage", `view ${view}`, link);
  remember("localStorage", `view ${view}`, link);
}

export function preferences() {
  /** @type {Preferences} */
  const chosen = {};
  for (const name of PREFERENCES) {
    const value = recall("localStorage", `preference ${name}`);
    if (value !== undefined) chosen[name] = value;
  }
  return chosen;
}

/** @param {string} name @param {string} value */
export const prefer = (name, value) => remember("localStorage", `preference ${name}`, value);
