// Gathers what Python needs, all at once, and starts a worker on it.

import { obtain, pinOf } from "../storage/files.js";
import { ARCHIVES, prepared } from "../storage/prepared.js";
import { TIMEOUTS } from "../timeouts.js";
import { PythonWorker } from "./python-worker.js";

/**
 * @import { Manifest } from "../storage/files.js"
 * @typedef {(name: string) => Promise<ArrayBuffer>} Fetcher
 */

const WORKER = "js/worker/worker.js";
// The offensive words are here because the very first search leaves them out.
const OWN_FILES = ["data/solver.zip", "data/offensive.txt", "js/worker/pyodide.js", WORKER];

/**
 * Fetches files, and reports the bytes of all that it has been asked for together.
 * @param {Manifest} manifest
 * @param {(loaded: number, total: number) => void} [onProgress]
 * @returns {Fetcher}
 */
export function fetcher(manifest, onProgress = () => {}) {
  /** @type {Map<string, number>} */
  const arrived = new Map();
  /** @param {string} name @param {number} bytes */
  function report(name, bytes) {
    arrived.set(name, bytes);
    let [loaded, total] = [0, 0];
    for (const [other, count] of arrived) {
      loaded += count;
      total += pinOf(manifest, other).size;
    }
    onProgress(loaded, total);
  }
  return async (name) => {
    report(name, 0);
    const bytes = await obtain(manifest, name, (loaded) => report(name, loaded));
    report(name, bytes.byteLength);
    return bytes;
  };
}

/**
 * @param {Manifest} manifest
 * @param {Fetcher} fetchFile
 * @param {boolean} [useKept]
 * @returns {Promise<{worker: PythonWorker, uncompiled: string[]}>} with the archives that had no bytecode
 */
export async function startPython(manifest, fetchFile, useKept = true) {
  const names = [...Object.keys(manifest.runtime.files), ...OWN_FILES];
  const uncompiled = new Set(ARCHIVES);
  const contents = await Promise.all(
    names.map(async (name) => {
      const kept = useKept && ARCHIVES.includes(name) && (await prepared(manifest, name));
      if (kept) uncompiled.delete(name);
      return kept || fetchFile(name);
    }),
  );
  const files = Object.fromEntries(names.map((name, place) => [name, contents[place]]));
  const worker = new PythonWorker(files[WORKER]);
  try {
    await worker.call("boot", [files, TIMEOUTS.regex], contents);
  } catch (error) {
    if (uncompiled.size === ARCHIVES.length) throw error;
    return startPython(manifest, fetchFile, false);
  }
  return { worker, uncompiled: [...uncompiled] };
}
