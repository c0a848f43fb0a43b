// The page's side of working offline and of staying on one build.

import { fetchManifest, isIntact, ROOT } from "../storage/files.js";
import { button, byId, element, fill } from "../ui/dom.js";

/** @import { Manifest } from "../storage/files.js" */

/** Without a service worker the page still works online, so a refusal is no fault. */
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
 * the last build. This replaces those, and says whether there were any.
 * @param {Manifest} manifest
 */
export async function refreshStaleScripts(manifest) {
  if (navigator.serviceWorker?.controller) return false;
  /** @param {URL} url @param {RequestCache} cache @param {string} integrity */
  const isCurrent = async (url, cache, integrity) =>
    isIntact(await (await fetch(url, { cache, mode: "same-origin" })).arrayBuffer(), integrity);
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  const checks = Object.entries(manifest.files).map(async ([name, { integrity }]) => {
    const url = name === "index.html" ? new URL(location.pathname + location.search, ROOT) : new URL(name, ROOT);
    if (name !== "index.html" && !(/\.(js|css|html)$/.test(name) && loaded.includes(url.href))) return false;
    return !(await isCurrent(url, "only-if-cached", integrity)) && isCurrent(url, "reload", integrity);
  });
  return (await Promise.allSettled(checks)).some((check) => check.status === "fulfilled" && check.value);
}

/** An installed app may stay open for weeks, so it looks for a new build whenever it comes back into sight. */
export function watchForNewBuild(/** @type {Promise<Manifest>} */ running) {
  /** @param {{build: string}} latest */
  async function offerIfNew({ build }) {
    if (build === (await running).build) return;
    const reload = button("Reload", () => location.reload(), { class: "link" });
    fill(byId("new-build"), element("span", {}, "A new version is ready. "), reload);
  }
  navigator.serviceWorker?.addEventListener("message", ({ data }) => data.build && offerIfNew(data).catch(() => {}));
  document.addEventListener("visibilitychange", () => {
    const keeper = navigator.serviceWorker?.controller;
    if (document.hidden) return;
    if (keeper) keeper.postMessage("look");
    else
      fetchManifest()
        .then(offerIfNew)
        .catch(() => {});
  });
}
