// The files of a build. Each is checked against the hash in the build's manifest and kept under that hash, so one
// build's file can never pass for another's.

import { TIMEOUTS } from "../timeouts.js";

/**
 * @typedef {{integrity: string, size: number}} Pin
 * @typedef {{
 *   build: string,
 *   list_name?: string | null,
 *   files: Record<string, Pin>,
 *   runtime: {version: string, cdn: string | null, files: Record<string, Pin>},
 * }} Manifest
 */

export const ROOT = new URL("../../", import.meta.url);
export const MANIFEST = "data/manifest.json";
/** The files under here are not needed for the page to be ready offline. */
export const ON_DEMAND = "data/definitions/";

export const RANKING_DATA = ["commonness.json", "trigrams.bin", "pairs.bin", "sounds.bin"];

/** @typedef {"missing" | "damaged" | "stalled" | "unreachable"} FileErrorCode */

/** What a visitor would call a file. @param {string} file */
function purposeOf(file) {
  if (file === `${ON_DEMAND}index.bin`) return "the index of meanings";
  if (file.startsWith(ON_DEMAND)) return "the definition";
  if (file === "data/names.txt") return "the list of names";
  if (file === "data/words.json") return "the word list";
  return RANKING_DATA.includes(file.replace("data/", "")) ? "the ranking data" : "part of the page";
}

/** @param {string} thing @param {FileErrorCode} code */
function inPlainWords(thing, code) {
  if (code === "missing") return `This site is missing ${thing}. Try again later, or tell its owner.`;
  if (code === "damaged") return `The download of ${thing} is damaged or out of date. Reload the page.`;
  if (!navigator.onLine) return `You are offline, and ${thing} is not on this device yet. Connect, and try again.`;
  return `The download of ${thing} ${code === "stalled" ? "stalled" : "failed"}. Check your connection, and try again.`;
}

export class FileError extends Error {
  /** @param {string} file its name in the manifest @param {FileErrorCode} code */
  constructor(file, code) {
    super(inPlainWords(purposeOf(file), code));
    this.file = file;
    this.code = code;
  }
}

/**
 * One of the site's caches, or nothing where the browser allows none. Sites may share an origin.
 * @param {string} name
 */
export async function openCache(name) {
  try {
    return await caches.open(`unjumble ${name} ${ROOT.pathname}`);
  } catch {
    return undefined;
  }
}

/** @param {ArrayBuffer | Uint8Array<ArrayBuffer>} bytes */
export async function integrityOf(bytes) {
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))))}`;
}

/** @param {ArrayBuffer} bytes @param {string} integrity */
export async function isIntact(bytes, integrity) {
  if (globalThis.isSecureContext) return (await integrityOf(bytes)) === integrity;
  // Over plain http, as when a phone opens a laptop's copy, there is no digest, but fetch still checks.
  const url = URL.createObjectURL(new Blob([bytes]));
  const response = await fetch(url, { integrity }).catch(() => undefined);
  URL.revokeObjectURL(url);
  return Boolean(response);
}

/** A Blob would do this too, but by way of another process. @param {Uint8Array[]} chunks @param {number} size */
function joined(chunks, size) {
  const bytes = new Uint8Array(size);
  let end = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, end);
    end += chunk.length;
  }
  return bytes.buffer;
}

// Shared, because a download that waits its turn behind others on a slow line has not stalled.
let lastArrival = 0;
const WATCH_MS = 100;

/**
 * @param {string} name
 * @param {URL} url
 * @param {RequestCache} cache
 * @param {(loaded: number) => void} [onProgress]
 */
async function download(name, url, cache, onProgress) {
  const stop = new AbortController();
  const started = Date.now();
  const watchdog = setInterval(() => {
    if (Date.now() - Math.max(started, lastArrival) > TIMEOUTS.download) stop.abort();
  }, WATCH_MS);
  try {
    const response = await fetch(url, { cache, signal: stop.signal, referrerPolicy: "no-referrer" });
    if (!response.ok || !response.body) {
      throw new FileError(name, response.status === 404 ? "missing" : "unreachable");
    }
    const reader = response.body.getReader();
    const chunks = [];
    let loaded = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      lastArrival = Date.now();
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

/** @returns {Promise<Manifest>} */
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

/** @param {Manifest} manifest @param {string} name */
export const pinOf = (manifest, name) => manifest.files[name] ?? manifest.runtime.files[name];

/** @param {Pin} pin */
const keyOf = (pin) => new URL(`kept/${encodeURIComponent(pin.integrity)}`, ROOT).href;

/** @param {string} name @param {URL} url @param {Pin} pin @param {(loaded: number) => void} [onProgress] */
async function downloadIntact(name, url, pin, onProgress) {
  // The browser's own cache may hold the last build's copy.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const bytes = await download(name, url, cache, onProgress);
    if (await isIntact(bytes, pin.integrity)) return bytes;
  }
  throw new FileError(name, "damaged");
}

/** @param {Manifest} manifest @param {string} name @param {(loaded: number) => void} [onProgress] */
function fromNetwork(manifest, name, onProgress) {
  const { cdn, files } = manifest.runtime;
  const pin = pinOf(manifest, name);
  if (!(name in files)) return downloadIntact(name, new URL(name, ROOT), pin, onProgress);
  const local = () => downloadIntact(name, new URL(`pyodide/${name}`, ROOT), pin, onProgress);
  if (!cdn) return local();
  return downloadIntact(name, new URL(name, cdn), pin, onProgress).catch((cdnError) =>
    local().catch((error) => Promise.reject(error.code === "missing" ? cdnError : error)),
  );
}

/**
 * A file's checked bytes: the kept copy if that is whole, else a download, which is then kept.
 * @param {Manifest} manifest
 * @param {string} name a path in the site, or the name of one of Pyodide's files
 * @param {(loaded: number) => void} [onProgress]
 */
export async function obtain(manifest, name, onProgress) {
  const pin = pinOf(manifest, name);
  const cache = await openCache("files");
  const kept = await cache
    ?.match(keyOf(pin))
    .then((response) => response?.arrayBuffer())
    .catch(() => undefined);
  if (kept && (await isIntact(kept, pin.integrity))) return kept;
  onProgress?.(0);
  const bytes = await fromNetwork(manifest, name, onProgress);
  // Full storage costs the next visit a download, and nothing else. The page does not wait for it.
  cache?.put(keyOf(pin), new Response(bytes)).catch(() => {});
  return bytes;
}

/**
 * Keeps these files for offline use, or throws.
 * @param {Manifest} manifest
 * @param {string[]} names
 * @param {(loaded: number) => void} onProgress told the bytes of them all so far
 */
export async function keep(manifest, names, onProgress) {
  const cache = await openCache("files");
  if (!cache) throw new Error("There is nowhere to keep files.");
  const kept = new Set((await cache.keys()).map((request) => request.url));
  let done = 0;
  for (const name of names) {
    const pin = pinOf(manifest, name);
    if (!kept.has(keyOf(pin))) {
      const bytes = await fromNetwork(manifest, name, (loaded) => onProgress(done + loaded));
      await cache.put(keyOf(pin), new Response(bytes));
    }
    done += pin.size;
  }
}
