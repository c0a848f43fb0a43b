// The browser's `localStorage` and `sessionStorage`, with this site's prefix on each key and no exceptions thrown.
// The rest of the page uses them through store.js.

import { ROOT } from "./files.js";

/** @typedef {"localStorage" | "sessionStorage"} Area kept for good, or for as long as this tab */

// Sites may share an origin, so a key ends with the site's path.
const KEY_START = "unjumble ";
const KEY_END = ` ${ROOT.pathname}`;

/** Returns the text under a key, or nothing. @param {Area} area @param {string} key */
export function getItem(area, key) {
  try {
    return window[area].getItem(KEY_START + key + KEY_END) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Stores a text, and returns what became of it. Storage is "off" where the visitor has blocked site data.
 * @param {Area} area
 * @param {string} key
 * @param {string | undefined} text with none, the key is removed
 * @returns {"stored" | "full" | "off"}
 */
export function setItem(area, key, text) {
  try {
    if (text === undefined) window[area].removeItem(KEY_START + key + KEY_END);
    else window[area].setItem(KEY_START + key + KEY_END, text);
    return "stored";
  } catch (error) {
    return /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "off";
  }
}

/** Returns all of this site's keys. @param {Area} area */
export function keysIn(area) {
  try {
    const ours = Object.keys(window[area]).filter((key) => key.startsWith(KEY_START) && key.endsWith(KEY_END));
    return ours.map((key) => key.slice(KEY_START.length, -KEY_END.length));
  } catch {
    return [];
  }
}

/** Calls a listener whenever another tab may have changed `localStorage`. @param {() => void} listener */
export function onOtherTab(listener) {
  addEventListener("storage", listener);
  // A tab that was frozen, or that Back brings out of the browser's cache, may have heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
