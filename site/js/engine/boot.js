// Starts Python in a new worker, and fetches all the files that it needs at once.
//
// Two *shortcuts* make that quicker: bytecode in place of Python's source, if the build has it, and a snapshot of
// Python's memory, if an earlier visit has kept one.

import { compiledName, obtain, openCache, pinOf } from "../storage/files.js";
import { prepared, SNAPSHOT, WORKER_FILES } from "../storage/prepared.js";
import { TIMEOUTS } from "../timeouts.js";
import { PythonWorker } from "./python-worker.js";

/**
 * @import { Manifest } from "../storage/files.js"
 * @typedef {(name: string) => Promise<ArrayBuffer>} Fetcher returns a file's checked bytes, or throws a FileError
 */

/**
 * Returns a function that fetches files, and reports the progress of all that it has been asked for together.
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
    let loaded = 0;
    let total = 0;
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
 * Returns whether this is an iPhone or an iPad, on which Pyodide must avoid wasm-gc (see worker/pyodide.js). An iPad
 * calls itself a Mac, and a worker cannot tell the two apart.
 */
const isAppleTouch = () =>
  /iPad|iPhone|iPod/.test(navigator.userAgent) || (navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1);

/**
 * Returns what `build_dict.py --compile` made of a file, or nothing unless the build has that and it arrives whole.
 * @param {Manifest} manifest
 * @param {Fetcher} fetchFile
 * @param {string} name
 */
export async function fetchCompiled(manifest, fetchFile, name) {
  const compiled = compiledName(name);
  return compiled in manifest.files ? fetchFile(compiled).catch(() => undefined) : undefined;
}

/**
 * Returns a worker in which Python has started, with the names of what it can prepare for the next visit. It throws if
 * a file does not arrive, or if Python will not start even without the shortcuts.
 * @param {Manifest} manifest
 * @param {Fetcher} fetchFile
 * @param {object} [options]
 * @param {boolean} [options.useShortcuts] whether to try bytecode and a snapshot first
 * @param {boolean} [options.isBrief] whether the worker will end before it could prepare anything
 * @returns {Promise<{worker: PythonWorker, unprepared: string[]}>}
 */
export async function startPython(manifest, fetchFile, { useShortcuts = true, isBrief = false } = {}) {
  let isCompiled = false;
  /** Returns a file as bytecode if that may be used, or else as it is. @param {string} name */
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
  const handovers = Object.keys(manifest.runtime.files).map(async (name) => {
    const [worker, bytes] = await Promise.all([starting, fetchQuickest(name)]);
    worker.post("take", [name, bytes], [bytes]);
  });
  const [worker, solver, offensive, snapshot] = await Promise.all([
    starting,
    fetchQuickest("data/solver.zip"),
    // The very first search leaves these words out.
    fetchFile("data/offensive.txt"),
    useShortcuts ? prepared(manifest, SNAPSHOT) : undefined,
    ...handovers,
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
