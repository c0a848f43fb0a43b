// Opens the IndexedDB database of the visitor's word lists, and runs transactions on it. docs/architecture.md gives the
// formats.
//
// It is opened at whatever version it has, and both versions are read. Only storing a list that an earlier release
// would misread brings it up to version 2, so an older tab and a failed upgrade never stand between a visitor and a
// list.

import { TIMEOUTS } from "../timeouts.js";

/** @typedef {{lists: IDBObjectStore, assets: IDBObjectStore, settings: IDBObjectStore}} Stores */

/** The newest version of the database, and of a stored list, that this release reads. */
export const FORMAT = 2;
// The words are apart from their descriptions, so that listing the lists does not read megabytes.
const STORES = ["lists", "assets", "settings"];

/** An error whose message can be shown to the visitor as it is. */
class StorageError extends Error {}

/** Something stored by a newer release, which this one cannot read. */
export class TooNewError extends StorageError {
  /** @param {string} subject @param {number | undefined} format */
  constructor(subject, format) {
    super(
      `${subject} in format ${format}, and this release reads up to format ${FORMAT}. Reload the page to update it.`,
    );
  }
}

/**
 * Returns the promise of a request's result.
 * @param {IDBRequest} request
 * @returns {Promise<any>}
 */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Returns a transaction's object stores, by name.
 * @param {IDBTransaction} transaction
 * @returns {Stores}
 */
function storesOf(transaction) {
  const [lists, assets, settings] = STORES.map((name) => transaction.objectStore(name));
  return { lists, assets, settings };
}

/**
 * An upgrade that is waiting for another tab to close. Every later request would wait behind it.
 * @type {IDBOpenDBRequest | undefined}
 */
let blockedUpgrade;
const BLOCKED = "Another tab has an older Unjumble open. Close that tab, and try again.";

/**
 * Returns the database, created if need be and upgraded if a version is given. It throws if the browser refuses,
 * another tab is in the way, or no answer comes in time.
 * @param {number} [version]
 * @param {(stores: Stores) => Promise<unknown>} [migrate] all of it is undone if any of it fails
 * @returns {Promise<IDBDatabase>}
 */
function open(version, migrate) {
  return new Promise((resolve, reject) => {
    if (blockedUpgrade) return reject(new StorageError(BLOCKED));
    const request = version ? indexedDB.open("unjumble", version) : indexedDB.open("unjumble");
    let isWanted = true;
    const giveUp = (/** @type {unknown} */ error) => {
      isWanted = false;
      reject(error);
    };
    const timer = setTimeout(() => giveUp(new Error("Storage did not answer.")), TIMEOUTS.storage);
    request.onblocked = () => {
      blockedUpgrade = request;
      giveUp(new StorageError(BLOCKED));
    };
    request.onupgradeneeded = ({ oldVersion }) => {
      const transaction = /** @type {IDBTransaction} */ (request.transaction);
      if (!isWanted) return transaction.abort();
      // It has answered, and may take its time.
      clearTimeout(timer);
      if (!oldVersion) for (const name of STORES) request.result.createObjectStore(name);
      migrate?.(storesOf(transaction)).catch(() => transaction.error ?? transaction.abort());
    };
    request.onsuccess = request.onerror = ({ type }) => {
      if (blockedUpgrade === request) blockedUpgrade = undefined;
      if (type === "error") reject(request.error);
      else if (isWanted) resolve(request.result);
      else request.result.close();
    };
  });
}

/** Returns an error that tells the visitor what to do about one of the browser's. @param {any} cause */
function inPlainWords(cause) {
  if (cause instanceof StorageError) return cause;
  const message =
    cause?.name === "QuotaExceededError"
      ? "This browser’s storage is full. Remove a list, and try again."
      : "This browser’s storage is not available. Allow site data, or leave private browsing.";
  return new Error(message, { cause });
}

/**
 * Returns the database at the version that it has. It throws a TooNewError if that is newer than `FORMAT`.
 * @returns {Promise<IDBDatabase>}
 */
async function openAsItIs() {
  const database = await open().catch((cause) => Promise.reject(inPlainWords(cause)));
  if (database.version <= FORMAT) return database;
  database.close();
  throw new TooNewError("Your stored lists are", database.version);
}

/**
 * Brings the database up to `FORMAT`, unless it is there already. If this throws, nothing has changed.
 * @param {(stores: Stores) => Promise<unknown>} migrate
 */
export async function upgrade(migrate) {
  const database = await openAsItIs();
  database.close();
  if (database.version === FORMAT) return;
  const upgraded = await open(FORMAT, migrate).catch((cause) => {
    if (cause instanceof StorageError) throw cause;
    throw new StorageError("Your stored lists could not be brought up to date, and are as they were. Try again.");
  });
  upgraded.close();
}

/**
 * Returns the result of `work`, all of which takes effect or none. It may wait for its own requests, and for nothing
 * else. An error has a message for the visitor.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function transact(mode, work) {
  const database = await openAsItIs();
  const transaction = database.transaction(STORES, mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(storesOf(transaction)).catch((cause) => {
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
