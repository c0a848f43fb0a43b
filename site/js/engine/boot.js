// Gathers what Python needs, all at once, and starts a worker on it.

import { compiledName, obtain, openCache, pinOf } from "../storage/files.js";
import { prepared, SNAPSHOT, WORKER_FILES } from "../storage/prepared.js";
import { TIMEOUTS } from "../timeouts.js";
import { PythonWorker } from "./python-worker.js";

/**
 * @import { Manifest } from "../storage/files.js"
 * @typedef {(name: string) => Promise<ArrayBuffer>} Fetcher
 */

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
 * What `build_dict.py --compile` made of a file, if the build has that and it arrives whole.
 * @param {Manifest} manifest @param {Fetcher} fetchFile @param {string} name
 */
export async function fetchCompiled(manifest, fetchFile, name) {
  const compiled = compiledName(name);
  return compiled in manifest.files ? fetchFile(compiled).catch(() => undefined) : undefined;
}

/**
 * @param {Manifest} manifest
 * @param {Fetcher} fetchFile
 * @param {object} [options]
 * @param {boolean} [options.useShortcuts] bytecode and a snapshot. If Python will not start with them, it is tried without.
 * @param {boolean} [options.isBrief] for a worker that ends before it could prepare anything
 * @returns {Promise<{worker: PythonWorker, unprepared: string[]}>} with what the worker can prepare for the next visit
 */
export async function startPython(manifest, fetchFile, { useShortcuts = true, isBrief = false } = {}) {
  let isCompiled = false;
  /** An archive comes as bytecode, if the build has that. @param {string} name */
  async function fetchQuickest(name) {
    const bytecode = useShortcuts && (await fetchCompiled(manifest, fetchFile, name));
    isCompiled ||= Boolean(bytecode);
    return bytecode || fetchFile(name);
  }

  // The worker starts while the larger files are still on their way, and is handed each as it arrives.
  const starting = Promise.all(WORKER_FILES.map(fetchFile)).then(([source, ...helpers]) => {
    const worker = new PythonWorker(source);
    worker.post("begin", [helpers, isAppleTouch()], helpers);
    return worker;
  });
  const handing = Object.keys(manifest.runtime.files).map(async (name) => {
    const [worker, bytes] = await Promise.all([starting, fetchQuickest(name)]);
    worker.post("take", [name, bytes], [bytes]);
  });
  const [worker, solver, offensive, snapshot] = await Promise.all([
    starting,
    fetchQuickest("data/solver.zip"),
    // The very first search leaves these words out.
    fetchFile("data/offensive.txt"),
    useShortcuts ? prepared(manifest, SNAPSHOT) : undefined,
    ...handing,
  ]).catch((error) => {
    starting.then((started) => started.end()).catch(() => {});
    throw error;
  });

  const makeSnapshot = !snapshot && !isBrief && Boolean(await openCache("prepared"));
  const settings = { regexMs: TIMEOUTS.regex, snapshot, makeSnapshot };
  try {
    await worker.call("boot", [{ solver, offensive }, settings], snapshot ? [snapshot] : []);
  } catch (error) {
    if (!snapshot && !isCompiled) throw error;
    return startPython(manifest, fetchFile, { useShortcuts: false, isBrief });
  }
  return { worker, unprepared: makeSnapshot ? [SNAPSHOT] : [] };
}
