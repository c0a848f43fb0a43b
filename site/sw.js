// The service worker. It serves one whole build, and changes to a new one only when that is whole too.

import {
  FileError,
  fetchManifest,
  keyOf,
  MANIFEST,
  ON_DEMAND,
  obtain,
  openCache,
  pinOf,
  ROOT,
} from "./js/storage/files.js";
import { TIMEOUTS } from "./js/timeouts.js";

/** @import { Manifest } from "./js/storage/files.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const INSTALLED = new URL("installed", ROOT).href;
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

/** @returns {Promise<Manifest | undefined>} */
async function installed() {
  const response = await (await openCache("files"))?.match(INSTALLED);
  return response?.json().catch(() => undefined);
}

/** @param {Manifest} manifest */
const namesIn = (manifest) => [...Object.keys(manifest.files), ...Object.keys(manifest.runtime.files)];

async function install() {
  const [manifest, before, cache] = await Promise.all([fetchManifest(), installed(), openCache("files")]);
  if (!cache) throw new Error("There is nowhere to keep the site.");
  const keys = async () => new Set((await cache.keys()).map((request) => request.url));
  const kept = await keys();
  // Definitions are kept as they are looked up.
  const needed = namesIn(manifest).filter((name) => !name.startsWith(ON_DEMAND));
  const missing = needed.filter((name) => !kept.has(keyOf(pinOf(manifest, name))));
  if (manifest.build === before?.build && !missing.length) return;
  await Promise.all(missing.map((name) => obtain(manifest, name)));
  const now = await keys();
  if (missing.some((name) => !now.has(keyOf(pinOf(manifest, name))))) throw new Error("Storage is full.");
  await cache.put(INSTALLED, Response.json(manifest));
  // The build before stays, for the pages that are still open on it.
  const wanted = [manifest, before ?? manifest].flatMap((build) => namesIn(build).map((n) => keyOf(pinOf(build, n))));
  await Promise.all([...now].filter((key) => key !== INSTALLED && !wanted.includes(key)).map((k) => cache.delete(k)));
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
    await Promise.race([done, new Promise((resolve) => setTimeout(resolve, TIMEOUTS.update))]);
  }
  const manifest = (event.request.mode !== "navigate" && builds.get(event.clientId)) || (await installed());
  if (manifest && event.resultingClientId) builds.set(event.resultingClientId, manifest);
  if (manifest && name === MANIFEST) return Response.json(manifest);
  if (!manifest?.files[name]) return fetch(event.request);
  try {
    const type = TYPES[name.split(".").pop() ?? ""] ?? "application/octet-stream";
    return new Response(await obtain(manifest, name), { headers: { "Content-Type": type } });
  } catch (error) {
    // The kept build has a hole that the host can no longer fill, so visits go to the host until one is whole.
    if (navigator.onLine && !(error instanceof FileError && error.code === "unreachable")) {
      await (await openCache("files"))?.delete(INSTALLED);
    }
    return fetch(event.request);
  }
}

worker.addEventListener("install", (event) => event.waitUntil(update().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(ROOT.href)) return;
  const name = url.pathname.slice(ROOT.pathname.length) || "index.html";
  // What the page fetches for itself, it checks and keeps for itself.
  if (event.request.destination || name === MANIFEST) event.respondWith(respond(event, name));
});
