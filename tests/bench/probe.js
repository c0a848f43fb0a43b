// Timing, run inside the page.

import { fetcher, startPython } from "../js/engine/boot.js";
import { fetchManifest } from "../js/storage/files.js";
import { timed } from "./timing.js";

export * from "./timing.js";

/** A worker like the page's own. `ask` takes a request and gives the reply's text. */
export async function startSolver(asset) {
  const manifest = await fetchManifest();
  const fetchFile = fetcher(manifest);
  const { worker } = await startPython(manifest, fetchFile);
  await worker.call("open", [asset ?? new TextDecoder().decode(await fetchFile("data/words.json"))]);
  return async function ask(request) {
    const reply = await worker.call("ask", [JSON.stringify(request)]);
    if (!reply.startsWith('{"need"')) return reply;
    const { need } = JSON.parse(reply);
    await worker.call("supply", [need, await fetchFile(`data/${need}`)]);
    return ask(request);
  };
}

/** Milliseconds from an input event until its results are in the DOM. */
export async function typed(id, text, placeId = "results") {
  const [input, place] = [id, placeId].map((name) => document.getElementById(name));
  // Lets the last results be painted first, as they would be between two keys.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100)));
  input.value = text;
  return timed(
    () =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => place.ariaBusy === "false" && resolve(observer.disconnect()));
        observer.observe(place, { attributeFilter: ["aria-busy"] });
        input.dispatchEvent(new Event("input", { bubbles: true }));
      }),
  );
}

/** The longest that the page's thread was held while `work` ran, in milliseconds. */
export async function longestBlock(work) {
  let [last, longest] = [performance.now(), 0];
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 4);
  await work();
  clearInterval(timer);
  return longest;
}

/** The milliseconds of each task of 50 or more while `work` ran. Several short ones in a row can hold the thread too. */
export async function longTasks(work) {
  const tasks = [];
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });
  await work();
  await new Promise((resolve) => setTimeout(resolve, 200));
  observer.disconnect();
  return tasks.map(({ duration }) => duration);
}
