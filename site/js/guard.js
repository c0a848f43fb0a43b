// A classic script, for whatever keeps the modules from running at all.

(() => {
  // It cannot import timeouts.js, but tests shorten this wait in the same way.
  const STALL_MS = Reflect.get(window, "unjumbleTimeouts")?.scripts ?? 15_000;

  /** @param {string} id */
  function show(id) {
    const [notice, status] = [document.getElementById(id), document.getElementById("startup")];
    if (!notice || !status || document.documentElement.dataset.started) return;
    notice.hidden = false;
    notice.setAttribute("role", "alert");
    notice.querySelector("button")?.addEventListener("click", () => location.reload());
    status.hidden = true;
    document.getElementById("results")?.setAttribute("aria-busy", "false");
  }

  if (location.protocol === "file:") {
    // The stylesheets may be refused here too, so the notice is at the top of the page.
    document.addEventListener("readystatechange", () => show("from-file"));
    return;
  }
  let stall = setTimeout(show, STALL_MS, "no-scripts");
  new PerformanceObserver(() => {
    clearTimeout(stall);
    stall = setTimeout(show, STALL_MS, "no-scripts");
  }).observe({ type: "resource" });
  // Modules run before this event, so if they have not by now, one is missing or damaged.
  document.addEventListener("DOMContentLoaded", () => show("no-scripts"));
})();
