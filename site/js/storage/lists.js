// Stores, reads and removes the visitor's own word lists, and notes which one is in use. Each list is a short
// description and an *asset*, its packed words. All that use the database throw, with a message for the visitor, if
// storage fails.

import { resultOf, transact, upgrade } from "./database.js";

/**
 * @import { Stores } from "./database.js"
 * @typedef {{encoding: string, language: string, keepAccents: boolean, keepPhrases: boolean}} Reading
 *   the options that a file is read with
 * @typedef {{
 *   name: string, added: number, count: number, summary: string, warnings: string[], format?: number,
 *   definitions?: number, isGeneral?: boolean,
 * } & Partial<Reading>} ListInfo `isGeneral` marks one of the site's lists for other languages
 * @typedef {{info: ListInfo, asset: string}} StoredList
 */

/** An asset's settings come before its words, and within this many characters. */
const ASSET_HEADER_LENGTH = 100;

/** @type {BroadcastChannel | undefined} */
let otherTabs;

/**
 * Begins to hear of other tabs' changes to the lists, and to tell them of this one's.
 * @param {() => void} follow called when another tab may have stored or removed a list
 */
export function watchLists(follow) {
  otherTabs = new BroadcastChannel("unjumble lists");
  otherTabs.onmessage = follow;
  // A tab that was frozen hears nothing, and one of an earlier release says nothing.
  document.addEventListener("visibilitychange", () => document.hidden || follow());
}

/** The name that stands for the site's own list. */
export const BUILT_IN = "";

/**
 * Returns the description of every list, within a transaction.
 * @param {Stores} stores
 * @returns {Promise<ListInfo[]>}
 */
async function describeAll({ lists, assets }) {
  /** @type {ListInfo[]} */
  const all = await resultOf(lists.getAll());
  // One in format 1 need not say how its list was read, but the start of the asset always says this much.
  for (const info of all.filter(({ keepAccents }) => keepAccents === undefined)) {
    const asset = String(await resultOf(assets.get(info.name)));
    info.keepAccents = /"keep_accents":\s*true/.test(asset.slice(0, ASSET_HEADER_LENGTH));
  }
  return all;
}

/** Returns the description of every stored list. */
export const storedLists = () => transact("readonly", describeAll);

/**
 * Returns a name that is not taken, such as `club (2).txt` when `club.txt` is.
 * @param {string} name @param {string[]} taken
 */
export function freeName(name, taken) {
  let free = name;
  for (let copy = 2; taken.includes(free); copy++) free = name.replace(/(\.\w+)?$/, ` (${copy})$1`);
  return free;
}

/**
 * Brings the descriptions up to version 2, in which they say how each list was read. The words are not touched.
 * @param {Stores} stores
 */
async function migrate(stores) {
  for (const info of await describeAll(stores)) {
    if (info.format === 1) stores.lists.put({ language: "", keepPhrases: false, ...info, format: 2 }, info.name);
  }
}

/**
 * Returns one list, or nothing, within a transaction.
 * @param {Stores} stores
 * @param {string} name
 * @returns {Promise<StoredList | undefined>}
 */
async function read({ lists, assets }, name) {
  const [info, asset] = await Promise.all([resultOf(lists.get(name)), resultOf(assets.get(name))]);
  return info && { info, asset: asset ?? "" };
}

/** Returns the list that has this name, or nothing. @param {string} name */
export const storedList = (name) => transact("readonly", (stores) => read(stores, name));

/**
 * Returns the name of the list that was last in use, or nothing if none has been chosen.
 * @returns {Promise<string | undefined>}
 */
export const activeName = () => transact("readonly", ({ settings }) => resultOf(settings.get("active")));

/** Notes which list is in use, for the next visit. @param {string} name that of a stored list, or `BUILT_IN` */
export const setActive = (name) => transact("readwrite", ({ settings }) => resultOf(settings.put(name, "active")));

/**
 * Stores a list and returns true, unless its name is taken and may not be replaced. Another tab may have taken it just
 * now.
 * @param {StoredList} list
 * @param {boolean} mayReplace
 * @returns {Promise<boolean>}
 */
export async function storeList({ info, asset }, mayReplace) {
  const format = asset.startsWith('{"format":1,') ? 1 : 2;
  if (format > 1) await upgrade(migrate);
  const isStored = await transact("readwrite", async ({ lists, assets }) => {
    if (!mayReplace && (await resultOf(lists.count(info.name)))) return false;
    assets.put(asset, info.name);
    lists.put({ format, ...info }, info.name);
    return true;
  });
  otherTabs?.postMessage("changed");
  return isStored;
}

/**
 * Removes a list and returns it, or returns nothing if another tab has removed or replaced it since it was shown.
 * @param {ListInfo} info
 */
export async function takeList({ name, added }) {
  const taken = await transact("readwrite", async (stores) => {
    const list = await read(stores, name);
    if (list?.info.added !== added) return undefined;
    stores.assets.delete(name);
    stores.lists.delete(name);
    if ((await resultOf(stores.settings.get("active"))) === name) stores.settings.put(BUILT_IN, "active");
    return list;
  });
  otherTabs?.postMessage("changed");
  return taken;
}
