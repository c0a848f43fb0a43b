// The service worker, which makes the page work offline. It serves one whole build, and changes to a new one only when
// that is whole too. It also receives a screenshot that another app shares.
//
// A *build* is one version of all the site's files, which its *manifest* lists with their hashes. The *installed* build
// is the latest whose files are all in the cache. A page stays on the build that it began with.

/** @typedef {{manifest: Manifest, cache: Cache}} Visit the build that one page is served from */

importScripts("js/storage/file-cache.js");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", worker.location.href);
const { MANIFEST, ON_DEMAND, cacheCalled, compiledName, downloadIntact, keptCopy, keyOf, pinOf } = keepingUnder(ROOT);
/** The cache's key for the installed build's manifest. */
const INSTALLED = new URL("installed", ROOT).href;
/** The address to which another app posts an image. */
const SHARE = new URL("share", ROOT).href;
/** How long a shared image is held for Board to ask for it. */
const SHARED_MS = 60_000;
/** How long a visit waits for a new build before it makes do with the installed one. */
const UPDATE_MS = 2500;
/** How long one file may take to download. */
const DOWNLOAD_MS = 300_000;
/** The status that sends a browser on from a POST to a page that it gets. */
const SEE_OTHER = 303;
/** By a file's extension, as the cache keeps only its bytes. @type {Record<string, string>} */
const CONTENT_TYPES = {
  html: "text/html; charset=utf-8",
  css: "text/css",
  js: "text/javascript",
  svg: "image/svg+xml",
  png: "image/png",
  jpg: "image/jpeg",
  txt: "text/plain; charset=utf-8",
  webmanifest: "application/manifest+json",
};

/** The build that each open page began with, by the page's id. @type {Map<string, Visit>} */
const visits = new Map();
/** The installation that is under way, if any. @type {Promise<void> | undefined} */
let updating;
/**
 * Hands the shared image to the page that asks for it.
 * @type {((page: ExtendableMessageEvent["source"]) => void) | undefined}
 */
let claimShared;

const openCache = () => cacheCalled("files");
/**
 * Returns the name and the pin of each file of a build, Pyodide's too.
 * @param {Manifest} manifest
 * @returns {[string, Pin][]}
 */
const filesOf = (manifest) => Object.entries({ ...manifest.files, ...manifest.runtime.files });
/** Returns a response that holds a value as JSON. @param {object} value */
const asResponse = (value) => new Response(JSON.stringify(value), { headers: { "Content-Type": "application/json" } });

/**
 * Returns whether a build must have this file to be whole. Definitions are kept as they are looked up, and an archive's
 * source is not read where the build has its bytecode.
 * @param {Manifest} manifest
 * @param {string} name
 */
const isNeededOffline = (manifest, name) => !name.startsWith(ON_DEMAND) && !(compiledName(name) in manifest.files);

/**
 * Returns the installed build's manifest, or nothing if that is missing or damaged.
 * @param {Cache} cache
 * @returns {Promise<Manifest | undefined>}
 */
async function installedIn(cache) {
  const response = await cache.match(INSTALLED);
  return response?.json().catch(() => undefined);
}

/**
 * Returns the build to answer a request from: its page's own, or for a new page the installed one. It returns nothing
 * if no build is installed.
 * @param {FetchEvent} event
 * @returns {Promise<Visit | undefined>}
 */
async function visitOf({ request, clientId, resultingClientId }) {
  if (request.mode !== "navigate" && visits.has(clientId)) return visits.get(clientId);
  const cache = await openCache();
  const manifest = await installedIn(cache);
  if (!manifest) return undefined;
  const visit = { manifest, cache };
  if (resultingClientId) visits.set(resultingClientId, visit);
  return visit;
}

/**
 * Fetches with a time limit and no referrer.
 * @param {URL} url
 * @param {RequestCache} cache
 */
const fetchFrom = (url, cache) =>
  fetch(url, { cache, signal: AbortSignal.timeout(DOWNLOAD_MS), referrerPolicy: "no-referrer" });

/**
 * Downloads a file, keeps it, and returns its bytes, or nothing if the host's copy is missing or wrong. It throws if
 * the host cannot be reached.
 * @param {Manifest} manifest
 * @param {string} name
 */
async function fetchAndKeep(manifest, name) {
  const { bytes, failures } = await downloadIntact(manifest, name, async (url, cache) =>
    (await fetchFrom(url, cache)).arrayBuffer(),
  );
  if (!bytes) {
    if (failures.at(-1) === "damaged") return undefined;
    throw failures.at(-1);
  }
  const cache = await openCache();
  await cache.put(keyOf(pinOf(manifest, name)), new Response(bytes));
  return bytes;
}

/**
 * Deletes those of a cache's keys that none of these builds uses.
 * @param {Cache} cache
 * @param {Set<string>} keys
 * @param {Manifest[]} manifests
 */
async function deleteUnused(cache, keys, manifests) {
  const fileKeys = manifests.flatMap(filesOf).map(([, pin]) => keyOf(pin));
  const used = new Set([INSTALLED, ...fileKeys]);
  const unused = [...keys].filter((key) => !used.has(key));
  await Promise.all(unused.map((key) => cache.delete(key)));
}

/**
 * Downloads what the cache lacks of the host's build, makes that the installed one, and tells the open pages. It
 * throws, and leaves the old build installed, unless every file arrives whole.
 */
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
  await deleteUnused(cache, kept, before ? [manifest, before] : [manifest]);
}

/** Begins an installation unless one is under way, and returns its promise. */
function update() {
  updating ??= install().finally(() => {
    updating = undefined;
  });
  return updating;
}

/**
 * Returns the response for one of the site's files: from the page's build if that has it, or else from the host. A new
 * page first waits a moment for a new build.
 * @param {FetchEvent} event
 * @param {string} name
 */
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
  const type = CONTENT_TYPES[name.split(".").pop() ?? ""] ?? "application/octet-stream";
  if (bytes) return new Response(bytes, { headers: { "Content-Type": type } });
  // The kept build has a hole that the host can no longer fill, so visits go to the host until one is whole.
  await cache.delete(INSTALLED);
  return fetch(event.request);
}

/**
 * Takes an image that another app has shared, and returns a redirect to Board. The image is only ever in memory, until
 * Board has opened and asked for it.
 * @param {FetchEvent} event
 */
async function receiveShared(event) {
  const shared = (await event.request.formData().catch(() => undefined))?.get("screenshot") ?? null;
  /** @type {Promise<ExtendableMessageEvent["source"]>} */
  const claimed = new Promise((resolve) => {
    claimShared = resolve;
    setTimeout(resolve, SHARED_MS, null);
  });
  event.waitUntil(claimed.then((page) => page?.postMessage({ shared })));
  return Response.redirect(new URL("#view=board", ROOT), SEE_OTHER);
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
