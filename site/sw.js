// The service worker. It serves one whole build, and changes to a new one only when that is whole too.
//
// It is a classic script, as Firefox has no module service workers before 147, so it cannot import js/storage/files.js.
// The two agree on the cache's name and on its keys.

/**
 * @import { Manifest, Pin } from "./js/storage/files.js"
 * @typedef {{manifest: Manifest, cache: Cache, packed: Record<string, string | undefined>}} Visit
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", worker.location.href);
const MANIFEST = "data/manifest.json";
const ON_DEMAND = "data/definitions/";
const INSTALLED = new URL("installed", ROOT).href;
// A second copy of the installed page's own files, as JSON by their hashes. One read is quicker than sixty.
const PACKED = new URL("packed", ROOT).href;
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

/** The build that each open page began with. @type {Map<string, Visit>} */
const visits = new Map();
/** @type {Promise<void> | undefined} */
let updating;

const openCache = () => caches.open(`unjumble files ${ROOT.pathname}`);
/** @param {Pin} pin */
const keyOf = (pin) => new URL(`kept/${encodeURIComponent(pin.integrity)}`, ROOT).href;
/** @param {Manifest} manifest @returns {[string, Pin][]} */
const filesOf = (manifest) => Object.entries({ ...manifest.files, ...manifest.runtime.files });
/** @param {object} value */
const asResponse = (value) => new Response(JSON.stringify(value), { headers: { "Content-Type": "application/json" } });

/**
 * Definitions are kept as they are looked up, and an archive's source is not read where the build has its bytecode.
 * @param {Manifest} manifest @param {string} name
 */
const isNeededOffline = (manifest, name) =>
  !name.startsWith(ON_DEMAND) && !(`data/compiled/${name.replace("data/", "")}` in manifest.files);

/** Nothing if it is missing or damaged. @param {Cache} cache @param {string} key */
async function readJson(cache, key) {
  const response = await cache.match(key);
  return response?.json().catch(() => undefined);
}

/** @param {Cache} cache @param {Manifest} manifest */
async function pack(cache, manifest) {
  const reading = Object.entries(manifest.files)
    .filter(([name]) => /\.(html|css|js)$/.test(name))
    .map(async ([, pin]) => [pin.integrity, await (await cache.match(keyOf(pin)))?.text()]);
  // Without this copy, as when storage is full, a visit is only slower.
  await Promise.all(reading)
    .then((texts) => cache.put(PACKED, asResponse(Object.fromEntries(texts))))
    .catch(() => {});
}

/** Nothing if no build is installed. @param {FetchEvent} event @returns {Promise<Visit | undefined>} */
async function visitOf({ request, clientId, resultingClientId }) {
  if (request.mode !== "navigate" && visits.has(clientId)) return visits.get(clientId);
  const cache = await openCache();
  const [manifest, packed = {}] = await Promise.all([readJson(cache, INSTALLED), readJson(cache, PACKED)]);
  if (!manifest) return undefined;
  const visit = { manifest, cache, packed };
  if (resultingClientId) visits.set(resultingClientId, visit);
  return visit;
}

/** @param {BufferSource} bytes @param {Pin} pin */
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
  const cache = await openCache();
  const fetching = fetchFrom(new URL(MANIFEST, ROOT), "no-cache").then((response) => response.json());
  /** @type {[Manifest, Manifest | undefined, readonly Request[]]} */
  const [manifest, before, keys] = await Promise.all([fetching, readJson(cache, INSTALLED), cache.keys()]);
  const kept = new Set(keys.map((request) => request.url));
  const missing = filesOf(manifest).filter(([name, pin]) => isNeededOffline(manifest, name) && !kept.has(keyOf(pin)));
  if (manifest.build === before?.build && !missing.length) {
    if (!kept.has(PACKED)) await pack(cache, manifest);
    return;
  }
  const fetched = await Promise.all(missing.map(([name, pin]) => fetchAndKeep(manifest, name, pin)));
  if (!fetched.every(Boolean)) throw new Error("The host has only part of this build.");
  await pack(cache, manifest);
  await cache.put(INSTALLED, asResponse(manifest));
  for (const page of await worker.clients.matchAll()) page.postMessage({ build: manifest.build });
  // The build before stays, for the pages that are still open on it.
  const pins = [manifest, before ?? manifest].flatMap(filesOf).map(([, pin]) => pin);
  const wanted = [INSTALLED, PACKED, ...pins.map(keyOf)];
  await Promise.all([...kept].filter((key) => !wanted.includes(key)).map((key) => cache.delete(key)));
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
  const visit = await visitOf(event);
  if (visit && name === MANIFEST) return asResponse(visit.manifest);
  const pin = visit?.manifest.files[name];
  if (!visit || !pin) return fetch(event.request);
  const { manifest, cache, packed } = visit;
  /** @param {BufferSource | undefined} copy */
  const ifIntact = async (copy) => copy && (await isIntact(copy, pin)) && copy;
  const bytes =
    (await ifIntact(new TextEncoder().encode(packed[pin.integrity]))) ||
    (await ifIntact(await (await cache.match(keyOf(pin)))?.arrayBuffer())) ||
    (await fetchAndKeep(manifest, name, pin));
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
