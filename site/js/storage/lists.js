// The visitor's own word lists, in IndexedDB. docs/architecture.md gives the format.

import { TIMEOUTS } from "../timeouts.js";

/**
 * @typedef {{encoding: string, keepAccents: boolean}} Reading the options that a file is read with
 * @typedef {{
 *   name: string, added: number, count: number, summary: string, warnings: string[],
 * } & Partial<Reading>} ListInfo
 * @typedef {{info: ListInfo, asset: string}} StoredList
 * @typedef {{lists: IDBObjectStore, assets: IDBObjectStore, settings: IDBObjectStore}} Stores
 */

const FORMAT = 1;
// The words are apart from their descriptions, so that listing the lists does not read megabytes.
const STORES = ["lists", "assets", "settings"];

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("unjumble", FORMAT);
    request.onupgradeneeded = () => {
      for (const name of STORES) request.result.createObjectStore(name);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("Storage did not answer.")), TIMEOUTS.storage);
  });
}

/** @param {IDBRequest} request @returns {Promise<any>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {any} cause */
function inPlainWords(cause) {
  const isFull = cause?.name === "QuotaExceededError";
  const advice = isFull
    ? "full. Remove a list, and try again"
    : "not available. Allow site data, or leave private browsing";
  return new Error(`This browser’s storage is ${advice}.`, { cause });
}

/**
 * Runs all of `work` or none of it. It may wait for its own requests, and for nothing else.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
async function transact(mode, work) {
  const database = await openDatabase().catch((cause) => Promise.reject(inPlainWords(cause)));
  const transaction = database.transaction(STORES, mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [lists, assets, settings] = STORES.map((name) => transaction.objectStore(name));
  const working = work({ lists, assets, settings }).catch((cause) => {
    // A request that fails has ended the transaction already.
    if (!transaction.error) transaction.abort();
    throw cause;
  });
  try {
    const [result] = await Promise.all([working, ended]);
    return result;
  } catch (cause) {
    throw inPlainWords(cause);
  } finally {
    database.close();
  }
}

/** @returns {Promise<ListInfo[]>} */
export function storedLists() {
  return transact("readonly", async ({ lists, assets }) => {
    /** @type {ListInfo[]} */
    const all = await resultOf(lists.getAll());
    // A description need not say how its list was read, but the start of the asset always says this much.
    for (const info of all.filter(({ keepAccents }) => keepAccents === undefined)) {
      const asset = String(await resultOf(assets.get(info.name)));
      info.keepAccents = /"keep_accents":\s*true/.test(asset.slice(0, 100));
    }
    return all;
  });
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
export function storeList({ info, asset }, mayReplace) {
  return transact("readwrite", async ({ lists, assets }) => {
    if (!mayReplace && (await resultOf(lists.count(info.name)))) return false;
    assets.put(asset, info.name);
    lists.put({ format: FORMAT, ...info }, info.name);
    return true;
  });
}

/**
 * Removes a list and gives it back, unless another tab has removed or replaced it since it was shown.
 * @param {ListInfo} info
 */
export function takeList({ name, added }) {
  return transact("readwrite", async (stores) => {
    const list = await read(stores, name);
    if (list?.info.added !== added) return undefined;
    stores.assets.delete(name);
    stores.lists.delete(name);
    if ((await resultOf(stores.settings.get("active"))) === name) stores.settings.put("", "active");
    return list;
  });
}
