// Gathers what Python needs, all at once, and starts a worker on it.

import { obtain, openCache, pinOf } from "../storage/files.js";
import { ARCHIVES, prepared, SNAPSHOT } from "../storage/prepared.js";
import { TIMEOUTS } from "../timeouts.js";
import { PythonWorker } from "./python-worker.js";

/**
 * @import { Manifest } from "../storage/files.js"
 * @typedef {(name: string) => Promise<ArrayBuffer>} Fetcher
 */

const WORKER = "js/worker/worker.js";
// The offensive words are here because the very first search leaves them out.
const OWN_FILES = [WORKER, "js/worker/pyodide.js", "data/solver.zip", "data/offensive.txt"];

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

/** The devices on which Pyodide up to 314.0.7 avoided wasm-gc. An iPad calls itself a Mac, and a worker cannot tell. */
const isAppleTouch = () =>
  /iPad|iPhone|iPod/.test(navigator.userAgent) || (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);

/**
 * An archive as bytecode: the build's if it has that, else what an earlier visit prepared, else nothing.
 * @param {Manifest} manifest @param {Fetcher} fetchFile @param {string} name
 */
async function asBytecode(manifest, fetchFile, name) {
  const compiled = `data/compiled/${name.replace("data/", "")}`;
  const built = compiled in manifest.files && (await fetchFile(compiled).catch(() => undefined));
  return built || prepared(manifest, name);
}

/**
 * @param {Manifest} manifest
 * @param {Fetcher} fetchFile
 * @param {boolean} [useShortcuts] bytecode and a snapshot. If Python will not start with them, it is tried without.
 * @returns {Promise<{worker: PythonWorker, unprepared: string[]}>} with what the worker can prepare for the next visit
 */
export async function startPython(manifest, fetchFile, useShortcuts = true) {
  const names = [...OWN_FILES, ...Object.keys(manifest.runtime.files)];
  const uncompiled = new Set(ARCHIVES);
  const fetching = names.map(async (name) => {
    const bytecode = useShortcuts && ARCHIVES.includes(name) && (await asBytecode(manifest, fetchFile, name));
    if (bytecode) uncompiled.delete(name);
    return bytecode || fetchFile(name);
  });
  const restoring = useShortcuts ? prepared(manifest, SNAPSHOT) : undefined;
  // The worker starts while the larger files are still on their way.
  const starting = fetching[names.indexOf(WORKER)].then((source) => new PythonWorker(source));
  const [worker, snapshot, ...contents] = await Promise.all([starting, restoring, ...fetching]).catch((error) => {
    starting.then((started) => started.end()).catch(() => {});
    throw error;
  });
  const files = Object.fromEntries(names.map((name, place) => [name, contents[place]]));
  const makeSnapshot = !snapshot && Boolean(await openCache("prepared"));
  const settings = { regexMs: TIMEOUTS.regex, avoidWasmGc: isAppleTouch(), snapshot, makeSnapshot };
  try {
    await worker.call("boot", [files, settings], snapshot ? [snapshot, ...contents] : contents);
  } catch (error) {
    if (!snapshot && uncompiled.size === ARCHIVES.length) throw error;
    return startPython(manifest, fetchFile, false);
  }
  return { worker, unprepared: makeSnapshot ? [SNAPSHOT, ...uncompiled] : [...uncompiled] };
}
