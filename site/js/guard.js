// Shows a notice when the page's modules cannot run at all: the page was opened as a file, the browser is too old, or a
// script has not arrived. This is a classic script, and keeps to syntax that old browsers can read.

(() => {
  // It cannot import timeouts.js, but tests shorten this wait in the same way.
  const STALL_MS = Object.assign({ scripts: 15000 }, Reflect.get(window, "unjumbleTimeouts")).scripts;

  /**
   * Shows one of index.html's notices in place of the start-up status, unless the page has started.
   * @param {string} id
   */
  function show(id) {
    const notice = document.getElementById(id);
    const status = document.getElementById("startup");
    const results = document.getElementById("results");
    if (!notice || !status || !results || document.documentElement.dataset.started) return;
    notice.hidden = false;
    notice.setAttribute("role", "alert");
    for (const retry of notice.querySelectorAll("button")) retry.addEventListener("click", () => location.reload());
    status.hidden = true;
    results.setAttribute("aria-busy", "false");
  }

  // `isWellFormed` stands for what Pyodide needs, as Safari gained both in 16.4.
  const isRecent =
    "isWellFormed" in String.prototype &&
    typeof WebAssembly === "object" &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("container-type", "inline-size");
  const isFromFile = location.protocol === "file:";
  if (!isRecent) document.documentElement.dataset.tooOld = "true";
  if (isFromFile || !isRecent) {
    // The stylesheets may be refused too, so the notice is at the top of the page.
    document.addEventListener("readystatechange", () => show(isFromFile ? "from-file" : "too-old"));
    return;
  }
  // Each file that arrives starts the wait again, so a slow line does not count as a stall.
  let stall = setTimeout(show, STALL_MS, "no-scripts");
  new PerformanceObserver(() => {
    clearTimeout(stall);
    stall = setTimeout(show, STALL_MS, "no-scripts");
  }).observe({ type: "resource" });
  // Modules run before this event, so if they have not by now, one is missing or damaged.
  document.addEventListener("DOMContentLoaded", () => show("no-scripts"));
})();
