// The page's side of working offline and of staying on one build.

import { fetchManifest, isIntact, ROOT } from "../storage/files.js";
import { button, byId, element, fill } from "../ui/dom.js";

/** @import { Manifest } from "../storage/files.js" */

/** Installs the service worker, and returns whether the page now works offline. It works online either way. */
export async function goOffline() {
  try {
    await navigator.serviceWorker.register(new URL("sw.js", ROOT), { updateViaCache: "none" });
    await navigator.serviceWorker.ready;
    return true;
  } catch {
    return false;
  }
}

/**
 * With no service worker in charge, the browser's own cache may have given this page some scripts of
 * the last build. This replaces those, and returns whether there were any.
 * @param {Manifest} manifest
 */
export async function refreshStaleScripts(manifest) {
  if (navigator.serviceWorker?.controller) return false;
  /** Whether fetching a file in this way gives the copy of this build. @param {URL} url @param {RequestCache} cache @param {string} integrity */
  const isCurrent = async (url, cache, integrity) =>
    isIntact(await (await fetch(url, { cache, mode: "same-origin" })).arrayBuffer(), integrity);
  // A file that the host has just sent or vouched for is not stale, which spares a first visit all of this work.
  const resources = /** @type {PerformanceResourceTiming[]} */ (performance.getEntriesByType("resource"));
  const fromCache = resources.filter((entry) => !entry.transferSize).map((entry) => entry.name);
  const checks = Object.entries(manifest.files).map(async ([name, { integrity }]) => {
    const isPage = name === "index.html";
    const url = new URL(isPage ? location.pathname + location.search : name, ROOT);
    const mayBeStale = isPage || (/\.(js|css)$/.test(name) && fromCache.includes(url.href));
    if (!mayBeStale || (await isCurrent(url, "only-if-cached", integrity))) return false;
    // Reloading the page helps only if the host has the right copy.
    return isCurrent(url, "reload", integrity);
  });
  return (await Promise.allSettled(checks)).some((check) => check.status === "fulfilled" && check.value);
}

/**
 * Offers to reload when there is a new build. An installed app may stay open for weeks, so it looks whenever it comes
 * back into sight.
 * @param {Promise<Manifest>} running the manifest of this page's build
 */
export function watchForNewBuild(running) {
  /** @param {{build: string}} latest */
  async function offerIfNew({ build }) {
    if (build === (await running).build) return;
    const reload = button("Reload", () => location.reload(), { class: "link" });
    fill(byId("new-build"), element("span", {}, "A new version is ready. "), reload);
  }
  navigator.serviceWorker?.addEventListener("message", ({ data }) => data.build && offerIfNew(data).catch(() => {}));
  document.addEventListener("visibilitychange", () => {
    const serviceWorker = navigator.serviceWorker?.controller;
    if (document.hidden) return;
    if (serviceWorker) serviceWorker.postMessage("look");
    else
      fetchManifest()
        .then(offerIfNew)
        .catch(() => {});
  });
}
