// A classic script, for whatever keeps the modules from running at all. It keeps to syntax that old browsers can read.

(() => {
  // It cannot import timeouts.js, but tests shorten this wait in the same way.
  const STALL_MS = Object.assign({ scripts: 15000 }, Reflect.get(window, "unjumbleTimeouts")).scripts;

  /** @param {string} id */
  function show(id) {
    const [notice, status, results] = [id, "startup", "results"].map((name) => document.getElementById(name));
    if (!notice || !status || !results || document.documentElement.dataset.started) return;
    notice.hidden = false;
    notice.setAttribute("role", "alert");
    for (const retry of notice.querySelectorAll("button")) retry.addEventListener("click", () => location.reload());
    status.hidden = true;
    results.setAttribute("aria-busy", "false");
  }

  // The first stands for Pyodide's own floor, as Safari gained it in 16.4.
  const isRecent =
    "isWellFormed" in String.prototype &&
    typeof WebAssembly === "object" &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("container-type", "inline-size");
  const obstacle = location.protocol === "file:" ? "from-file" : !isRecent && "too-old";
  if (!isRecent) document.documentElement.dataset.tooOld = "true";
  if (obstacle) {
    // The stylesheets may be refused too, so the notice is at the top of the page.
    document.addEventListener("readystatechange", () => show(obstacle));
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
