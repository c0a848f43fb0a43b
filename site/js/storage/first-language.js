// The language that the visitor played in before they first chose a list in another. A saved board that names no
// language, as those of earlier releases do not, stays in that one.

import { readText, writeText } from "./store.js";

const KEY = "first language";

/** Returns its code, or "" if they have never changed language. */
export const firstLanguage = () => readText(KEY) ?? "";

/** Notes that the visitor has left a language. Only the first time counts. @param {string} language */
export function noteLanguageLeft(language) {
  if (!firstLanguage()) writeText(KEY, language);
}
