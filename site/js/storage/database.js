// The IndexedDB database of the visitor's lists. docs/architecture.md gives the formats.
//
// It is opened at whatever version it has, and both are read. Only storing a list that an earlier release would
// misread brings it up to version 2, so an older tab and a failed upgrade never stand between a visitor and a list.

import { TIMEOUTS } from "../timeouts.js";

/** @typedef {{lists: IDBObjectStore, assets: IDBObjectStore, settings: IDBObjectStore}} Stores */

export const FORMAT = 2;
// The words are apart from their descriptions, so that listing the lists does not read megabytes.
const STORES = ["lists", "assets", "settings"];

/** One whose message can be shown as it is. */
class StorageError extends Error {}

export class TooNewError extends StorageError {
  /** @param {string} subject @param {number | undefined} format */
  constructor(subject, format) {
    super(
      `${subject} in format ${format}, and this release reads up to format ${FORMAT}. Reload the page to update it.`,
    );
  }
}

/** @param {IDBRequest} request @returns {Promise<any>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction @returns {Stores} */
function storesOf(transaction) {
  const [lists, assets, settings] = STORES.map((name) => transaction.objectStore(name));
  return { lists, assets, settings };
}

/** An upgrade that waits for another tab, as every later request would. @type {IDBOpenDBRequest | undefined} */
let blocked;
const BLOCKED = "Another tab has an older Unjumble open. Close that tab, and try again.";

/**
 * @param {number} [version]
 * @param {(stores: Stores) => Promise<unknown>} [migrate] all of it is undone if any of it fails
 * @returns {Promise<IDBDatabase>}
 */
function open(version, migrate) {
  return new Promise((resolve, reject) => {
    if (blocked) return reject(new StorageError(BLOCKED));
    const request = version ? indexedDB.open("unjumble", version) : indexedDB.open("unjumble");
    let isWanted = true;
    const giveUp = (/** @type {unknown} */ error) => {
      isWanted = false;
      reject(error);
    };
    const timer = setTimeout(() => giveUp(new Error("Storage did not answer.")), TIMEOUTS.storage);
    request.onblocked = () => {
      blocked = request;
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
      if (blocked === request) blocked = undefined;
      if (type === "error") reject(request.error);
      else if (isWanted) resolve(request.result);
      else request.result.close();
    };
  });
}

/** @param {any} cause */
function inPlainWords(cause) {
  if (cause instanceof StorageError) return cause;
  const isFull = cause?.name === "QuotaExceededError";
  const advice = isFull
    ? "full. Remove a list, and try again"
    : "not available. Allow site data, or leave private browsing";
  return new Error(`This browser’s storage is ${advice}.`, { cause });
}

/** @returns {Promise<IDBDatabase>} */
async function openAsItIs() {
  const database = await open().catch((cause) => Promise.reject(inPlainWords(cause)));
  if (database.version <= FORMAT) return database;
  database.close();
  throw new TooNewError("Your stored lists are", database.version);
}

/** @param {(stores: Stores) => Promise<unknown>} migrate */
export async function upgrade(migrate) {
  const database = await openAsItIs();
  database.close();
  if (database.version === FORMAT) return;
  const failed = new StorageError(
    "Your stored lists could not be brought up to date, and are as they were. Try again.",
  );
  (
    await open(FORMAT, migrate).catch((cause) => Promise.reject(cause instanceof StorageError ? cause : failed))
  ).close();
}

/**
 * Runs all of `work` or none of it. It may wait for its own requests, and for nothing else.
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
