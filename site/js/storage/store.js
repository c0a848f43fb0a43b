// The one store for everything small that the page keeps: work, boards, word choices and preferences.
// docs/architecture.md lists its keys.
//
// It holds three sorts of thing. A *text* is a plain value, such as a preference. A *record* is an object with a format
// number. A *tab value* belongs to one tab, and lasts until that is closed.
//
// A write never fails. What the browser refuses is *unsaved*: this tab reads it as if it were stored, keeps it over a
// reload if the tab's own storage allows, and stores it once there is room.
// A record of a newer format is neither read nor replaced.

import { requestPersistence } from "./persistence.js";
import { getItem, keysIn, onOtherTab, setItem } from "./web-storage.js";

export { onOtherTab };

/**
 * @typedef {object} Kind what all the records of one kind have in common
 * @property {number} format
 * @property {boolean} [isLaborious] whether they are worth asking the browser to keep, and a warning if it cannot
 * @property {boolean} [keepsBoth] whether an unsaved one takes a new name if another tab stores under its own
 *
 * @typedef {object} Write one that has yet to be stored
 * @property {string} [text] with none, the key is to be removed
 * @property {string} [replaces] the text that was stored when it was made
 * @property {Kind} [kind] for a record
 * @property {Obstacle} [outcome] of the last try
 *
 * @typedef {"full" | "off" | "newer"} Obstacle why something is not stored
 */

const ASK_AGAIN_AFTER_MS = 7 * 24 * 60 * 60 * 1000;

/** Returns a random name, for a record or a piece of work. */
export const newId = () => Math.random().toString(36).slice(2);

/**
 * Returns the value that a text holds, or nothing if it is missing or damaged.
 * @param {string} [text]
 * @returns {any}
 */
export function parseJson(text) {
  try {
    return text ? (JSON.parse(text) ?? undefined) : undefined;
  } catch {
    return undefined;
  }
}

/** The tab values that the browser has refused, which last as long as this page. @type {Map<string, unknown>} */
const refusedTabValues = new Map();

/** Returns one of this tab's values, or nothing. @param {string} key @returns {any} */
export const readTabValue = (key) =>
  refusedTabValues.has(key) ? refusedTabValues.get(key) : parseJson(getItem("sessionStorage", key));

/**
 * Sets one of this tab's values.
 * @param {string} key
 * @param {unknown} value with none, it is removed
 */
export function writeTabValue(key, value) {
  if (setItem("sessionStorage", key, JSON.stringify(value)) === "stored") refusedTabValues.delete(key);
  else refusedTabValues.set(key, value);
}

/** The writes that the browser has refused so far, by key. @type {Map<string, Write>} */
const unsaved = new Map(readTabValue("unsaved") ?? []);
let hasMetNewerFormat = false;
let troubleListener = () => {};

/** Returns what the visitor should be told stands in the way of saving, if anything. @returns {Obstacle | undefined} */
export function storageTrouble() {
  // Whoever has turned storage off need not hear of it at every search.
  const isExpected = (/** @type {Write} */ { outcome, kind }) => outcome === "off" && !kind?.isLaborious;
  const worthSaying = [...unsaved.values()].find((write) => !isExpected(write));
  return worthSaying?.outcome ?? (hasMetNewerFormat ? "newer" : undefined);
}

/** Sets the one listener that is called when `storageTrouble` may have changed. @param {() => void} listener */
export function onStorageTrouble(listener) {
  troubleListener = listener;
}

/** Returns "stored", or what stands in the way. @param {string} key @param {Write} write */
function tryToStore(key, { text, kind }) {
  if (kind && parseJson(getItem("localStorage", key))?.format > kind.format) return "newer";
  return setItem("localStorage", key, text);
}

/** Gives way to what another tab has stored since an unsaved write was made, as that is the later of the two. */
function settleConflicts() {
  for (const [key, write] of [...unsaved]) {
    const stored = getItem("localStorage", key);
    if (stored === write.replaces) continue;
    unsaved.delete(key);
    const wouldBeLost = write.text !== undefined && write.text !== stored;
    if (!wouldBeLost || !write.kind?.keepsBoth) continue;
    // A key ends with its record's name, so this makes it another record of the same kind.
    unsaved.set(key + newId(), { ...write, replaces: undefined });
  }
}

/** Stores every unsaved write that it can, and keeps the rest in this tab. */
function storeUnsaved() {
  if (!unsaved.size) return;
  settleConflicts();
  // Removals go first, as they make room.
  const writes = [...unsaved].sort(([, one], [, other]) => (one.text?.length ?? 0) - (other.text?.length ?? 0));
  for (const [key, write] of writes) {
    const outcome = tryToStore(key, write);
    if (outcome === "stored") unsaved.delete(key);
    else write.outcome = outcome;
  }
  // After a reload the newer release is running, and would read an unsaved write in place of its own record.
  const lasting = [...unsaved].filter(([, { outcome }]) => outcome !== "newer");
  writeTabValue("unsaved", lasting.length ? lasting : undefined);
  troubleListener();
}

/**
 * Stores or removes a text, or else keeps the write as unsaved.
 * @param {string} key
 * @param {string | undefined} text
 * @param {Kind} [kind]
 */
function write(key, text, kind) {
  if (!unsaved.size && tryToStore(key, { text, kind }) === "stored") return;
  const { replaces } = unsaved.get(key) ?? { replaces: getItem("localStorage", key) };
  unsaved.set(key, { text, replaces, kind });
  storeUnsaved();
}

/** Returns a text, or nothing. @param {string} key */
export const readText = (key) => (unsaved.has(key) ? unsaved.get(key)?.text : getItem("localStorage", key));

/**
 * Stores a text.
 * @param {string} key
 * @param {string | undefined} text with none, it is removed
 */
export const writeText = (key, text) => write(key, text);

/** Returns the rest of each key that begins with these words. @param {string} prefix */
export function namesUnder(prefix) {
  const keys = new Set([...keysIn("localStorage"), ...unsaved.keys()]);
  const matching = [...keys].filter((key) => key.startsWith(`${prefix} `));
  return matching.map((key) => key.slice(prefix.length + 1));
}

/**
 * Asks the browser to keep the site's storage, at most once a week. It may say yes to a site that is used often, but
 * Firefox puts each request to the visitor.
 */
function requestPersistenceWeekly() {
  const sinceLast = Date.now() - Number(readText("asked to persist") ?? 0);
  if (sinceLast < ASK_AGAIN_AFTER_MS) return;
  writeText("asked to persist", String(Date.now()));
  requestPersistence();
}

/** The records of one kind, each under a name of its own. @template {object} Value */
export class Records {
  #prefix;
  #kind;
  /** Each record as it was last parsed, by name. @type {Map<string, {text?: string, record: any}>} */
  #parsed = new Map();

  /** @param {string} prefix of their keys @param {Kind} kind */
  constructor(prefix, kind) {
    this.#prefix = prefix;
    this.#kind = kind;
  }

  /** The name of each record. */
  get names() {
    return namesUnder(this.#prefix);
  }

  /**
   * Returns a record, which must not be changed, or nothing if it is missing, damaged or of a newer format.
   * @param {string} name
   * @returns {Value | undefined}
   */
  read(name) {
    const text = readText(`${this.#prefix} ${name}`);
    if (this.#parsed.get(name)?.text !== text) this.#parsed.set(name, { text, record: parseJson(text) });
    const record = this.#parsed.get(name)?.record;
    if (record?.format > this.#kind.format && !hasMetNewerFormat) {
      hasMetNewerFormat = true;
      troubleListener();
    }
    return record?.format === this.#kind.format ? record : undefined;
  }

  /**
   * Stores a record, with its format number.
   * @param {string} name
   * @param {Value | undefined} value with none, the record is removed
   */
  write(name, value) {
    const text = value && JSON.stringify({ format: this.#kind.format, ...value });
    write(`${this.#prefix} ${name}`, text, this.#kind);
    if (value && this.#kind.isLaborious) requestPersistenceWeekly();
  }

  /** Returns whether the last write to a record will outlast this tab. @param {string} name */
  isStored(name) {
    return !unsaved.has(`${this.#prefix} ${name}`);
  }
}

onOtherTab(storeUnsaved);
storeUnsaved();
