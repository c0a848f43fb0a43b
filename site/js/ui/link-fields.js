// Reads a view's plain fields from a link, and writes them to one. Each field's key in the link is its name.

/**
 * @typedef {Record<string, string | boolean>} Fields
 * @typedef {Record<string, string>} Preferences what the visitor last chose, written as a link has it
 * @typedef {Record<string, {value: string, chosen: number}>} Choices each preference that has been chosen, and when
 * @typedef {Record<string, Record<string, string>>} Menus for each field that is a menu, its values' labels
 */

/** The fields that outlive a search, as they are until the visitor chooses. @type {Preferences} */
export const PREFERENCES = { tiles: "scrabble", hints: "0", nudge: "0", offensive: "0" };
/** The usages, which say whose English words a game allows. Each game's is a preference too. */
export const [INTERNATIONAL, AMERICAN] = ["international", "american"];

/** Returns a field's value as a link has it. A switch is "1" or "0". @param {string | boolean} value */
export const asLinkValue = (value) => (typeof value === "string" ? value : String(Number(value)));

/** Returns whether a switch is on. @param {string} value a switch's, as a link has it */
export const isOn = (value) => value === "1" || value === "true";

/**
 * Returns the fields of `before`, with any values that `given` has for them. A value that a field cannot take is passed
 * over.
 * @template {Fields} Read
 * @param {Read} before
 * @param {URLSearchParams | Preferences} given
 * @param {Menus} [menus]
 * @returns {Read}
 */
export function readFields(before, given, menus = {}) {
  const link = new URLSearchParams(given);
  /** @type {Fields} */
  const fields = { ...before };
  for (const name in before) {
    const value = link.get(name);
    if (value === null) continue;
    if (typeof before[name] === "boolean") fields[name] = isOn(value);
    else if (!menus[name] || Object.hasOwn(menus[name], value)) fields[name] = value;
  }
  return /** @type {Read} */ (fields);
}

/**
 * Returns a link with the fields that differ from their defaults. The game is written even if it is the default, as the
 * reader's usual game may be another. No other preference is written.
 * @template {Fields} Written @param {Written} defaults @param {Written} fields
 */
export function writeFields(defaults, fields) {
  const link = new URLSearchParams();
  for (const name in defaults) {
    const isWritten = name in PREFERENCES ? name === "tiles" : fields[name] !== defaults[name];
    if (isWritten) link.set(name, asLinkValue(fields[name]));
  }
  return link;
}

/**
 * Returns a count of rows or the like, brought within bounds so that no link can flood the page.
 * @param {string | null | undefined} text @param {number} min @param {number} max
 */
export const readCount = (text, min, max) => Math.min(Math.max(Number.parseInt(text ?? "", 10) || 0, min), max);

/**
 * Returns the text of a link, escaped for chat apps. They take `*` and `_` for emphasis, and leave punctuation at the
 * end out of the link.
 * @param {URLSearchParams} link
 */
export function linkText(link) {
  return link
    .toString()
    .replace(/\+$/, "%20")
    .replace(/[*_]|[.-]$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
