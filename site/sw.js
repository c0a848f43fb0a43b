// The service worker. It serves one whole build, and changes to a new one only when that is whole too.

/** @typedef {{manifest: Manifest, cache: Cache}} Visit */

importScripts("js/storage/file-cache.js");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", worker.location.href);
const { MANIFEST, ON_DEMAND, cacheCalled, compiledName, downloadIntact, keptCopy, keyOf, pinOf } = keepingUnder(ROOT);
const INSTALLED = new URL("installed", ROOT).href;
const SHARE = new URL("share", ROOT).href;
const SHARED_MS = 60_000;
// How long a visit waits for a new build before it makes do with the kept one, and how long one file may take.
const [UPDATE_MS, DOWNLOAD_MS] = [2500, 300_000];
/** @type {Record<string, string>} */
const TYPES = {
  html: "text/html; charset=utf-8",
  css: "text/css",
  js: "text/javascript",
  svg: "image/svg+xml",
  png: "image/png",
  jpg: "image/jpeg",
  txt: "text/plain; charset=utf-8",
  webmanifest: "application/manifest+json",
};

/** The build that each open page began with. @type {Map<string, Visit>} */
const visits = new Map();
/** @type {Promise<void> | undefined} */
let updating;
/** @type {((page: ExtendableMessageEvent["source"]) => void) | undefined} */
let claimShared;

const openCache = () => cacheCalled("files");
/** @param {Manifest} manifest @returns {[string, Pin][]} */
const filesOf = (manifest) => Object.entries({ ...manifest.files, ...manifest.runtime.files });
/** @param {object} value */
const asResponse = (value) => new Response(JSON.stringify(value), { headers: { "Content-Type": "application/json" } });

/**
 * Definitions are kept as they are looked up, and an archive's source is not read where the build has its bytecode.
 * @param {Manifest} manifest @param {string} name
 */
const isNeededOffline = (manifest, name) => !name.startsWith(ON_DEMAND) && !(compiledName(name) in manifest.files);

/** Nothing if it is missing or damaged. @param {Cache} cache @returns {Promise<Manifest | undefined>} */
async function installedIn(cache) {
  const response = await cache.match(INSTALLED);
  return response?.json().catch(() => undefined);
}

/** Nothing if no build is installed. @param {FetchEvent} event @returns {Promise<Visit | undefined>} */
async function visitOf({ request, clientId, resultingClientId }) {
  if (request.mode !== "navigate" && visits.has(clientId)) return visits.get(clientId);
  const cache = await openCache();
  const manifest = await installedIn(cache);
  if (!manifest) return undefined;
  const visit = { manifest, cache };
  if (resultingClientId) visits.set(resultingClientId, visit);
  return visit;
}

/** @param {URL} url @param {RequestCache} cache */
const fetchFrom = (url, cache) =>
  fetch(url, { cache, signal: AbortSignal.timeout(DOWNLOAD_MS), referrerPolicy: "no-referrer" });

/**
 * Downloads a file and keeps it. Nothing if the host's copy is missing or wrong. It throws if the host cannot be reached.
 * @param {Manifest} manifest @param {string} name
 */
async function fetchAndKeep(manifest, name) {
  const { bytes, failures } = await downloadIntact(manifest, name, async (url, cache) =>
    (await fetchFrom(url, cache)).arrayBuffer(),
  );
  if (bytes) await (await openCache()).put(keyOf(pinOf(manifest, name)), new Response(bytes));
  else if (failures.at(-1) !== "damaged") throw failures.at(-1);
  return bytes;
}

async function install() {
  const cache = await openCache();
  const fetching = fetchFrom(new URL(MANIFEST, ROOT), "no-cache").then((response) => response.json());
  /** @type {[Manifest, Manifest | undefined, readonly Request[]]} */
  const [manifest, before, keys] = await Promise.all([fetching, installedIn(cache), cache.keys()]);
  const kept = new Set(keys.map((request) => request.url));
  const missing = filesOf(manifest).filter(([name, pin]) => isNeededOffline(manifest, name) && !kept.has(keyOf(pin)));
  if (manifest.build === before?.build && !missing.length) return;
  const fetched = await Promise.all(missing.map(([name]) => fetchAndKeep(manifest, name)));
  if (!fetched.every(Boolean)) throw new Error("The host has only part of this build.");
  await cache.put(INSTALLED, asResponse(manifest));
  for (const page of await worker.clients.matchAll()) page.postMessage({ build: manifest.build });
  // The build before stays, for the pages that are still open on it.
  const pins = [manifest, before ?? manifest].flatMap(filesOf).map(([, pin]) => pin);
  const wanted = [INSTALLED, ...pins.map(keyOf)];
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
  const { manifest, cache } = visit;
  const bytes = (await keptCopy(cache, pin)) ?? (await fetchAndKeep(manifest, name));
  const type = TYPES[name.split(".").pop() ?? ""] ?? "application/octet-stream";
  if (bytes) return new Response(bytes, { headers: { "Content-Type": type } });
  // The kept build has a hole that the host can no longer fill, so visits go to the host until one is whole.
  await cache.delete(INSTALLED);
  return fetch(event.request);
}

/**
 * An image that another app shares is only ever in memory, until Board has opened and asked for it.
 * @param {FetchEvent} event
 */
async function receiveShared(event) {
  const shared = (await event.request.formData().catch(() => undefined))?.get("screenshot");
  /** @type {Promise<ExtendableMessageEvent["source"]>} */
  const claimed = new Promise((resolve) => {
    claimShared = resolve;
    setTimeout(resolve, SHARED_MS, null);
  });
  event.waitUntil(claimed.then((page) => page?.postMessage({ shared })));
  return Response.redirect(new URL("#view=board", ROOT), 303);
}

worker.addEventListener("install", (event) => event.waitUntil(update().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "shared?") claimShared?.(event.source);
  // A page that has come back into sight asks whether there is a new build.
  else event.waitUntil(update().catch(() => {}));
});
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method === "POST" && url.href === SHARE) return event.respondWith(receiveShared(event));
  if (event.request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  const name = url.pathname.slice(ROOT.pathname.length) || "index.html";
  // What the page fetches for itself, it checks and keeps for itself.
  if (event.request.destination || name === MANIFEST) {
    event.respondWith(respond(event, name).catch(() => fetch(event.request)));
  }
});
