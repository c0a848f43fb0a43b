// A view's plain fields, to and from a link. Each field's key in the link is its name.

/**
 * @typedef {Record<string, string | boolean>} Fields
 * @typedef {Record<string, string>} Preferences what the visitor last chose, written as a link has it
 */

/** The fields that outlive a search. A link that leaves one out means the visitor's own choice. */
export const PREFERENCES = ["tiles", "hints", "offensive"];

/** @param {string | boolean} value */
export const asLinkValue = (value) => (typeof value === "string" ? value : String(Number(value)));

/**
 * A value that a field cannot take gives its default.
 * @template {Fields} Read
 * @param {Read} defaults
 * @param {URLSearchParams} link
 * @param {Preferences} preferences
 * @param {Record<string, Record<string, string>>} [menus] for each field that is a menu, its values' labels
 * @returns {Read}
 */
export function readFields(defaults, link, preferences, menus = {}) {
  /** @type {Fields} */
  const fields = { ...defaults };
  for (const name in defaults) {
    const value = link.get(name) ?? preferences[name];
    if (value === undefined) continue;
    if (typeof defaults[name] === "boolean") fields[name] = value === "1" || value === "true";
    else if (!menus[name] || Object.hasOwn(menus[name], value)) fields[name] = value;
  }
  return /** @type {Read} */ (fields);
}

/**
 * A field is left out only if both this visitor and a new one would get the same without it.
 * @template {Fields} Written
 * @param {Written} defaults
 * @param {Written} fields
 * @param {Preferences} preferences
 */
export function writeFields(defaults, fields, preferences) {
  const link = new URLSearchParams();
  for (const name in defaults) {
    const value = asLinkValue(fields[name]);
    if (fields[name] !== defaults[name] || value !== (preferences[name] ?? value)) link.set(name, value);
  }
  return link;
}

/**
 * The text of a link. Chat apps take `*` and `_` for emphasis, and leave punctuation at the end out of the link.
 * @param {URLSearchParams} link
 */
export function linkText(link) {
  return link
    .toString()
    .replace(/\+$/, "%20")
    .replace(/[*_]|[.-]$/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
