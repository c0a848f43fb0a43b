// The browser's storage of small texts. Where that is full or forbidden, they last for as long as the page does.

import { ROOT } from "./files.js";

/** @typedef {"localStorage" | "sessionStorage"} Area kept for good, or for as long as this tab */

/** What storage has refused. @type {Record<Area, Map<string, string | undefined>>} */
const refused = { localStorage: new Map(), sessionStorage: new Map() };

/** Sites may share an origin. @param {string} key */
const fullKey = (key) => `unjumble ${key} ${ROOT.pathname}`;

/** @param {Area} area @param {string} key */
export function recall(area, key) {
  if (refused[area].has(key)) return refused[area].get(key);
  try {
    return window[area].getItem(fullKey(key)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Nothing if it is missing or damaged. @param {Area} area @param {string} key @returns {any} */
export function recallJson(area, key) {
  try {
    return JSON.parse(recall(area, key) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/** The keys in storage that begin so. @param {Area} area @param {string} start */
export function keysFrom(area, start) {
  const [before, after] = fullKey("\0").split("\0");
  try {
    const ours = Object.keys(window[area]).filter((key) => key.startsWith(before + start) && key.endsWith(after));
    return ours.map((key) => key.slice(before.length, -after.length));
  } catch {
    return [];
  }
}

/**
 * For a caller that has its own plan for what storage refuses.
 * @param {Area} area @param {string} key @param {string | undefined} value undefined forgets it
 * @returns {boolean} whether it is stored
 */
export function store(area, key, value) {
  try {
    if (value === undefined) window[area].removeItem(fullKey(key));
    else window[area].setItem(fullKey(key), value);
    return true;
  } catch {
    return false;
  }
}

/** As `store`, but what is refused can still be recalled. @type {typeof store} */
export function remember(area, key, value) {
  const isStored = store(area, key, value);
  if (isStored) refused[area].delete(key);
  else refused[area].set(key, value);
  return isStored;
}

/** @param {() => void} listener called when another tab may have changed what is kept for good */
export function onOtherTab(listener) {
  addEventListener("storage", listener);
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

export const newId = () => Math.random().toString(36).slice(2);
