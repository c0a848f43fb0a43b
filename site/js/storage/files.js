// Gets the page the files of its build, from the cache or the network. Each is checked against the hash in the build's
// manifest and kept under that hash, so one build's file can never pass for another's. file-cache.js defines the terms.

import { TIMEOUTS } from "../timeouts.js";
import "./file-cache.js";

/** @typedef {Parameters<typeof fileCache.pinOf>[0]} Manifest */

/** The site's address. */
export const ROOT = new URL("../../", import.meta.url);
const fileCache = keepingUnder(ROOT);
export const { MANIFEST, ON_DEMAND, compiledName, integrityOf, isIntact, pinOf } = fileCache;
const { keyOf } = fileCache;

/** The files of data/ by which phrases and a Jumble's answers are ranked. */
export const RANKING_DATA = ["commonness.json", "trigrams.bin", "pairs.bin", "sounds.bin"];

/** @typedef {"missing" | "damaged" | "stalled" | "unreachable"} FileErrorCode */

/** Returns what a visitor would call a file. @param {string} file */
function purposeOf(file) {
  if (file === `${ON_DEMAND}index.bin`) return "the index of meanings";
  if (file === `${ON_DEMAND}clues.bin`) return "the data for clues";
  if (file.startsWith(ON_DEMAND)) return "the meaning";
  if (file === "data/names.txt") return "the list of names";
  if (file === "data/words.json" || file.startsWith("lists/")) return "the word list";
  return RANKING_DATA.includes(file.replace("data/", "")) ? "the ranking data" : "part of the page";
}

/**
 * Returns a message that says what went wrong with a download, and what to do.
 * @param {string} thing
 * @param {FileErrorCode} code
 */
function inPlainWords(thing, code) {
  if (code === "missing") return `This site is missing ${thing}. Try again later, or tell its owner.`;
  if (code === "damaged") return `The download of ${thing} is damaged or out of date. Reload the page.`;
  if (!navigator.onLine) return `You are offline, and ${thing} is not on this device yet. Connect, and try again.`;
  return `The download of ${thing} ${code === "stalled" ? "stalled" : "failed"}. Check your connection, and try again.`;
}

/** A file that did not arrive whole. Its message is for the visitor. */
export class FileError extends Error {
  /** @param {string} file its name in the manifest @param {FileErrorCode} code */
  constructor(file, code) {
    super(inPlainWords(purposeOf(file), code));
    this.file = file;
    this.code = code;
  }
}

/** Returns one of the site's caches, or nothing where the browser allows none. @param {string} name */
export async function openCache(name) {
  try {
    return await fileCache.cacheCalled(name);
  } catch {
    return undefined;
  }
}

/**
 * Returns chunks as one buffer. A Blob would do this too, but by way of another process.
 * @param {Uint8Array[]} chunks
 * @param {number} size
 */
function joined(chunks, size) {
  const bytes = new Uint8Array(size);
  let end = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, end);
    end += chunk.length;
  }
  return bytes.buffer;
}

// All downloads share this, because a download that waits its turn behind others on a slow line has not stalled.
let lastArrivalAt = 0;
const STALL_CHECK_MS = 100;

/**
 * Returns the bytes at an address, unchecked. It throws a FileError if they are missing, stall or cannot be reached.
 * @param {string} name
 * @param {URL} url
 * @param {RequestCache} cache
 * @param {(loaded: number) => void} [onProgress]
 */
async function download(name, url, cache, onProgress) {
  const stop = new AbortController();
  const started = Date.now();
  const watchdog = setInterval(() => {
    if (Date.now() - Math.max(started, lastArrivalAt) > TIMEOUTS.download) stop.abort();
  }, STALL_CHECK_MS);
  try {
    const response = await fetch(url, { cache, signal: stop.signal, referrerPolicy: "no-referrer" });
    if (!response.ok || !response.body) {
      throw new FileError(name, response.status === 404 ? "missing" : "unreachable");
    }
    const reader = response.body.getReader();
    const chunks = [];
    let loaded = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      lastArrivalAt = Date.now();
      chunks.push(chunk.value);
      loaded += chunk.value.length;
      onProgress?.(loaded);
    }
    return joined(chunks, loaded);
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new FileError(name, stop.signal.aborted ? "stalled" : "unreachable");
  } finally {
    clearInterval(watchdog);
  }
}

/** Returns the build's manifest, or throws a FileError. @returns {Promise<Manifest>} */
export async function fetchManifest() {
  const text = new TextDecoder().decode(await download(MANIFEST, new URL(MANIFEST, ROOT), "no-cache"));
  try {
    const manifest = JSON.parse(text);
    if (manifest.build && manifest.files["index.html"] && manifest.runtime.files) return manifest;
  } catch {
    // Reported below, like any other damage.
  }
  throw new FileError(MANIFEST, "damaged");
}

/**
 * Downloads a file and returns its checked bytes, or throws a FileError.
 * @param {Manifest} manifest
 * @param {string} name
 * @param {(loaded: number) => void} [onProgress]
 */
export async function fromNetwork(manifest, name, onProgress) {
  const { bytes, failures } = await fileCache.downloadIntact(manifest, name, (url, cache) =>
    download(name, url, cache, onProgress),
  );
  if (bytes) return bytes;
  // A site need not have its own copy of Pyodide, and then it is the CDN's failure that counts.
  const failure = failures.findLast(({ code }) => code !== "missing") ?? failures[0];
  throw failure === "damaged" ? new FileError(name, failure) : failure;
}

/**
 * Returns a file's checked bytes: the kept copy if that is whole, or else a download, which is then kept. It throws a
 * FileError if neither can be had.
 * @param {Manifest} manifest
 * @param {string} name a path in the site, or the name of one of Pyodide's files
 * @param {(loaded: number) => void} [onProgress]
 */
export async function obtain(manifest, name, onProgress) {
  const pin = pinOf(manifest, name);
  const cache = await openCache("files");
  const kept = await fileCache.keptCopy(cache, pin);
  if (kept) return kept;
  onProgress?.(0);
  const bytes = await fromNetwork(manifest, name, onProgress);
  // Full storage costs the next visit a download, and nothing else. The page does not wait for it.
  cache?.put(keyOf(pin), new Response(bytes)).catch(() => {});
  return bytes;
}

/**
 * Downloads and keeps these files for offline use. It throws if one does not arrive, or cannot be kept.
 * @param {Manifest} manifest
 * @param {string[]} names
 * @param {(loaded: number) => void} onProgress told the bytes of them all so far
 */
export async function keep(manifest, names, onProgress) {
  const cache = await openCache("files");
  if (!cache) throw new Error("There is nowhere to keep files.");
  const kept = new Set((await cache.keys()).map((request) => request.url));
  let doneBytes = 0;
  for (const name of names) {
    const pin = pinOf(manifest, name);
    if (!kept.has(keyOf(pin))) {
      const bytes = await fromNetwork(manifest, name, (loaded) => onProgress(doneBytes + loaded));
      await cache.put(keyOf(pin), new Response(bytes));
    }
    doneBytes += pin.size;
  }
}
