// Keeps what one visit prepares so that the next starts sooner: the *snapshot*, which is Python's memory once it has
// started, and the *shelves*, which are the word list unpacked. Either can be lost at no cost but time.

import { integrityOf, isIntact, openCache, pinOf, ROOT } from "./files.js";

/** @import { Manifest } from "./files.js" */

/** The archives of Python code. */
export const ARCHIVES = ["python_stdlib.zip", "data/solver.zip"];
/** The worker's own script, and then the modules that it is handed, in the order that its `begin` takes them. */
export const WORKER_FILES = ["js/worker/worker.js", "js/worker/pyodide.js", "js/worker/snapshot.js"];
export const SHELVES = "shelves";
export const SNAPSHOT = "snapshot";

/** Returns the cache's key for something that is prepared. @param {string} name */
const keyFor = (name) => new URL(`prepared/${name}`, ROOT);

/**
 * Returns a text that changes whenever the snapshot or the shelves must be made again. Each suits only what it was made
 * from and the Python that made it.
 * @param {Manifest} manifest
 * @param {string} name
 * @param {string} listId for the shelves, which word list
 */
function versionOf(manifest, name, listId) {
  /** @param {string[]} sources */
  const hashes = (...sources) => ["pyodide.asm.wasm", ...sources].map((source) => pinOf(manifest, source).integrity);
  if (name === SHELVES) return [...hashes("data/solver.zip"), listId].join(" ");
  // Python's memory records what the browser's WebAssembly could do, and how the worker set it up.
  const browser = encodeURIComponent(`${navigator.userAgent} ${navigator.maxTouchPoints}`);
  return [...hashes(...ARCHIVES, ...WORKER_FILES), browser].join(" ");
}

/**
 * Returns the snapshot or the shelves, or nothing if they are missing, of another version or damaged.
 * @param {Manifest} manifest
 * @param {string} name
 * @param {string} [listId]
 */
export async function prepared(manifest, name, listId = "") {
  try {
    const response = await (await openCache("prepared"))?.match(keyFor(name));
    if (response?.headers.get("Version") !== versionOf(manifest, name, listId)) return undefined;
    const bytes = await response.arrayBuffer();
    return (await isIntact(bytes, response.headers.get("Integrity") ?? "")) ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Makes the snapshot or the shelves, and keeps them with their version and their hash.
 * @param {Manifest} manifest
 * @param {string} name
 * @param {string} listId
 * @param {() => Promise<Uint8Array<ArrayBuffer> | undefined>} make not called if there is nowhere to keep the result
 */
export async function prepare(manifest, name, listId, make) {
  const cache = await openCache("prepared");
  if (!cache) return;
  const bytes = await make();
  if (!bytes) return;
  const headers = { Version: versionOf(manifest, name, listId), Integrity: await integrityOf(bytes) };
  await cache.put(keyFor(name), new Response(bytes, { headers }));
  // Earlier releases kept bytecode here too.
  await Promise.all(ARCHIVES.map((archive) => cache.delete(keyFor(archive))));
}
