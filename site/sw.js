// The service worker. It serves one whole build, and changes to a new one only when that is whole too.
//
// It is a classic script, as Firefox has no module service workers before 147, so it cannot import js/storage/files.js.
// The two agree on the cache's name and on its keys.

/** @import { Manifest, Pin } from "./js/storage/files.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", worker.location.href);
const MANIFEST = "data/manifest.json";
const ON_DEMAND = "data/definitions/";
const INSTALLED = new URL("installed", ROOT).href;
// How long a visit waits for a new build before it makes do with the kept one, and how long one file may take.
const [UPDATE_MS, DOWNLOAD_MS] = [2500, 300_000];
/** @type {Record<string, string>} */
const TYPES = {
  html: "text/html; charset=utf-8",
  css: "text/css",
  js: "text/javascript",
  svg: "image/svg+xml",
  png: "image/png",
  txt: "text/plain; charset=utf-8",
  webmanifest: "application/manifest+json",
};

/** The build that each open page began with. @type {Map<string, Manifest>} */
const builds = new Map();
/** @type {Promise<void> | undefined} */
let updating;

const openCache = () => caches.open(`unjumble files ${ROOT.pathname}`);
/** @param {Pin} pin */
const keyOf = (pin) => new URL(`kept/${encodeURIComponent(pin.integrity)}`, ROOT).href;
/** @param {Manifest} manifest @returns {[string, Pin][]} */
const filesOf = (manifest) => Object.entries({ ...manifest.files, ...manifest.runtime.files });
/** @param {Manifest} manifest */
const asResponse = (manifest) =>
  new Response(JSON.stringify(manifest), { headers: { "Content-Type": "application/json" } });

/**
 * Definitions are kept as they are looked up, and an archive's source is not read where the build has its bytecode.
 * @param {Manifest} manifest @param {string} name
 */
const isNeededOffline = (manifest, name) =>
  !name.startsWith(ON_DEMAND) && !(`data/compiled/${name.replace("data/", "")}` in manifest.files);

/** @returns {Promise<Manifest | undefined>} */
async function installed() {
  const response = await (await openCache()).match(INSTALLED);
  return response?.json().catch(() => undefined);
}

/** @param {ArrayBuffer} bytes @param {Pin} pin */
async function isIntact(bytes, pin) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return `sha256-${btoa(String.fromCharCode(...hash))}` === pin.integrity;
}

/** @param {URL} url @param {RequestCache} cache */
const fetchFrom = (url, cache) =>
  fetch(url, { cache, signal: AbortSignal.timeout(DOWNLOAD_MS), referrerPolicy: "no-referrer" });

/**
 * Nothing if the host's copy is missing or wrong. It throws if the host cannot be reached.
 * @param {URL} url @param {Pin} pin
 */
async function download(url, pin) {
  // The browser's own cache may hold the last build's copy.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const bytes = await (await fetchFrom(url, cache)).arrayBuffer();
    if (await isIntact(bytes, pin)) return bytes;
  }
  return undefined;
}

/** Downloads a file and keeps it. @param {Manifest} manifest @param {string} name @param {Pin} pin */
async function fetchAndKeep({ runtime }, name, pin) {
  const isRuntime = name in runtime.files;
  const fromCdn = isRuntime && runtime.cdn && (await download(new URL(name, runtime.cdn), pin).catch(() => undefined));
  const bytes = fromCdn || (await download(new URL(isRuntime ? `pyodide/${name}` : name, ROOT), pin));
  if (bytes) await (await openCache()).put(keyOf(pin), new Response(bytes));
  return bytes;
}

async function install() {
  const fetching = fetchFrom(new URL(MANIFEST, ROOT), "no-cache").then((response) => response.json());
  /** @type {[Manifest, Manifest | undefined, Cache]} */
  const [manifest, before, cache] = await Promise.all([fetching, installed(), openCache()]);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = filesOf(manifest).filter(([name, pin]) => isNeededOffline(manifest, name) && !kept.has(keyOf(pin)));
  if (manifest.build === before?.build && !missing.length) return;
  const fetched = await Promise.all(missing.map(([name, pin]) => fetchAndKeep(manifest, name, pin)));
  if (!fetched.every(Boolean)) throw new Error("The host has only part of this build.");
  await cache.put(INSTALLED, asResponse(manifest));
  for (const page of await worker.clients.matchAll()) page.postMessage({ build: manifest.build });
  // The build before stays, for the pages that are still open on it.
  const wanted = [manifest, before ?? manifest].flatMap(filesOf).map(([, pin]) => keyOf(pin));
  await Promise.all([...kept].filter((key) => key !== INSTALLED && !wanted.includes(key)).map((k) => cache.delete(k)));
}

function update() {
  updating ??= install().finally(() => {
    updating = undefined;
  });
  return updating;
}

/** @param {FetchEvent} event @param {string} name */
async function respond(event, name) {
  if (event.request.mode === "navigate") {
    const done = update().catch(() => {});
    event.waitUntil(done);
    await Promise.race([done, new Promise((resolve) => setTimeout(resolve, UPDATE_MS))]);
  }
  const manifest = (event.request.mode !== "navigate" && builds.get(event.clientId)) || (await installed());
  if (manifest && event.resultingClientId) builds.set(event.resultingClientId, manifest);
  if (manifest && name === MANIFEST) return asResponse(manifest);
  const pin = manifest?.files[name];
  if (!manifest || !pin) return fetch(event.request);
  const cache = await openCache();
  const kept = await (await cache.match(keyOf(pin)))?.arrayBuffer();
  const bytes = kept && (await isIntact(kept, pin)) ? kept : await fetchAndKeep(manifest, name, pin);
  const type = TYPES[name.split(".").pop() ?? ""] ?? "application/octet-stream";
  if (bytes) return new Response(bytes, { headers: { "Content-Type": type } });
  // The kept build has a hole that the host can no longer fill, so visits go to the host until one is whole.
  await cache.delete(INSTALLED);
  return fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(update().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// A page that has come back into sight asks whether there is a new build.
worker.addEventListener("message", (event) => event.waitUntil(update().catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  const name = url.pathname.slice(ROOT.pathname.length) || "index.html";
  // What the page fetches for itself, it checks and keeps for itself.
  if (event.request.destination || name === MANIFEST) {
    event.respondWith(respond(event, name).catch(() => fetch(event.request)));
  }
});
