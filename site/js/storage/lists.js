// The visitor's own word lists, in IndexedDB. docs/architecture.md gives the format.

/**
 * @typedef {{
 *   format: number, name: string, added: number, count: number, summary: string, warnings: string[],
 * }} ListInfo
 */

const FORMAT = 1;
// The words are apart from their descriptions, so that listing the lists does not read megabytes.
const STORES = ["lists", "assets", "settings"];
const OPEN_MS = 3000;

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("unjumble", FORMAT);
    request.onupgradeneeded = () => {
      for (const name of STORES) request.result.createObjectStore(name);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("Storage did not answer.")), OPEN_MS);
  });
}

/**
 * Runs all of `work` or none of it, and gives the result of the request that it returns.
 * @param {IDBTransactionMode} mode
 * @param {(lists: IDBObjectStore, assets: IDBObjectStore, settings: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<any>}
 */
async function transact(mode, work) {
  const database = await openDatabase();
  const transaction = database.transaction(STORES, mode);
  return new Promise((resolve, reject) => {
    transaction.onabort = () => reject(transaction.error);
    try {
      const [lists, assets, settings] = STORES.map((name) => transaction.objectStore(name));
      const request = work(lists, assets, settings);
      transaction.oncomplete = () => resolve(request.result);
    } catch (error) {
      reject(error);
      transaction.abort();
    }
  }).finally(() => database.close());
}

/** @returns {Promise<ListInfo[]>} */
export const storedLists = () => transact("readonly", (lists) => lists.getAll());

/** @returns {Promise<string | undefined>} */
export const activeName = () => transact("readonly", (_lists, _assets, settings) => settings.get("active"));

/** @param {string} name @returns {Promise<string | undefined>} */
export const storedAsset = (name) => transact("readonly", (_lists, assets) => assets.get(name));

/** @param {string} name the empty name is the built-in list */
export const setActive = (name) => transact("readwrite", (_lists, _assets, settings) => settings.put(name, "active"));

/** @param {Omit<ListInfo, "format">} info @param {string} asset */
export const storeList = (info, asset) =>
  transact("readwrite", (lists, assets) => {
    assets.put(asset, info.name);
    return lists.put({ format: FORMAT, ...info }, info.name);
  });

/** @param {string} name */
export const removeList = (name) =>
  transact("readwrite", (lists, assets) => {
    assets.delete(name);
    return lists.delete(name);
  });
