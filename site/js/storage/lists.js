// The visitor's own word lists.

import { resultOf, transact, upgrade } from "./database.js";

/**
 * @import { Stores } from "./database.js"
 * @typedef {{encoding: string, language: string, keepAccents: boolean, keepPhrases: boolean}} Reading
 *   the options that a file is read with
 * @typedef {{
 *   name: string, added: number, count: number, summary: string, warnings: string[], format?: number,
 *   definitions?: number,
 * } & Partial<Reading>} ListInfo
 * @typedef {{info: ListInfo, asset: string}} StoredList
 */

/** @type {BroadcastChannel | undefined} */
let otherTabs;

/** @param {() => void} follow called when another tab may have stored or removed a list */
export function watchLists(follow) {
  otherTabs = new BroadcastChannel("unjumble lists");
  otherTabs.onmessage = follow;
  // A tab that was frozen hears nothing, and one of an earlier release says nothing.
  document.addEventListener("visibilitychange", () => document.hidden || follow());
}

/** The name that stands for the site's own list. */
export const BUILT_IN = "";

/** @param {Stores} stores @returns {Promise<ListInfo[]>} */
async function describeAll({ lists, assets }) {
  /** @type {ListInfo[]} */
  const all = await resultOf(lists.getAll());
  // One in format 1 need not say how its list was read, but the start of the asset always says this much.
  for (const info of all.filter(({ keepAccents }) => keepAccents === undefined)) {
    const asset = String(await resultOf(assets.get(info.name)));
    info.keepAccents = /"keep_accents":\s*true/.test(asset.slice(0, 100));
  }
  return all;
}

export const storedLists = () => transact("readonly", describeAll);

/** Version 2's descriptions say how each list was read. The words are not touched. @param {Stores} stores */
async function migrate(stores) {
  for (const info of await describeAll(stores)) {
    if (info.format === 1) stores.lists.put({ language: "", keepPhrases: false, ...info, format: 2 }, info.name);
  }
}

/** @param {Stores} stores @param {string} name @returns {Promise<StoredList | undefined>} */
async function read({ lists, assets }, name) {
  const [info, asset] = await Promise.all([resultOf(lists.get(name)), resultOf(assets.get(name))]);
  return info && { info, asset: asset ?? "" };
}

/** @param {string} name */
export const storedList = (name) => transact("readonly", (stores) => read(stores, name));

/** @returns {Promise<string | undefined>} */
export const activeName = () => transact("readonly", ({ settings }) => resultOf(settings.get("active")));

/** @param {string} name the empty name is the built-in list */
export const setActive = (name) => transact("readwrite", ({ settings }) => resultOf(settings.put(name, "active")));

/**
 * @param {StoredList} list
 * @param {boolean} mayReplace
 * @returns {Promise<boolean>} false if its name is taken, as another tab may have done just now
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
 * Removes a list and gives it back, unless another tab has removed or replaced it since it was shown.
 * @param {ListInfo} info
 */
export async function takeList({ name, added }) {
  const taken = await transact("readwrite", async (stores) => {
    const list = await read(stores, name);
    if (list?.info.added !== added) return undefined;
    stores.assets.delete(name);
    stores.lists.delete(name);
    if ((await resultOf(stores.settings.get("active"))) === name) stores.settings.put("", "active");
    return list;
  });
  otherTabs?.postMessage("changed");
  return taken;
}
