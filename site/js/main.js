// Ties the views to the address and to the solver.

import { byId } from "./dom.js";
import { Client } from "./engine/client.js";
import { readLink, writeLink } from "./link.js";
import { goOffline, refreshStaleScripts } from "./offline.js";
import { fetchManifest } from "./storage/files.js";
import { Card } from "./views/card.js";
import { Finder } from "./views/finder.js";
import { Jumble } from "./views/jumble.js";
import { Phrases } from "./views/phrases.js";
import { showFailure, showProgress, showReady } from "./views/startup.js";
import { WordLists } from "./views/word-lists.js";

// With no search by then, the extras are fetched all the same, so that one visit is enough for offline use.
const IDLE_MS = 1500;

const client = new Client(fetchManifest());
const lists = new WordLists(client);
const finder = new Finder(client, new Card(client));
const views = { words: finder, jumble: new Jumble(client), phrases: new Phrases(client) };
/** @type {keyof typeof views} */
let current = "words";

function state() {
  return new URLSearchParams([...(current === "words" ? [] : [["view", current]]), ...views[current].state]);
}

/** @param {string | null | undefined} name @param {URLSearchParams} [restored] */
function show(name, restored) {
  current = name === "jumble" || name === "phrases" ? name : "words";
  if (restored) views[current].state = restored;
  for (const tab of document.querySelectorAll("nav a")) {
    const view = tab.getAttribute("data-view") ?? "";
    tab.ariaCurrent = view === current ? "page" : null;
    byId(`${view}-view`).hidden = view !== current;
  }
  if (current !== "words") byId("results").ariaBusy = "false";
  views[current].update();
}

for (const view of Object.values(views)) {
  view.form.addEventListener("submit", (event) => event.preventDefault());
  view.form.addEventListener("input", () => {
    view.update();
    // After the request has left, so that the solver works while the browser updates its history.
    queueMicrotask(() => writeLink(state()));
  });
}
for (const tab of document.querySelectorAll("nav a")) {
  tab.addEventListener("click", (event) => {
    event.preventDefault();
    show(tab.getAttribute("data-view"));
    writeLink(state(), true);
  });
}
for (const dialog of document.querySelectorAll("dialog")) {
  // The dialog's content fills it, so only a press on the backdrop lands on the dialog itself.
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
}
addEventListener("hashchange", () => show(readLink().get("view"), readLink()));

// What was typed before the scripts arrived is newer than the link.
const typed = finder.state;
show(readLink().get("view"), new URLSearchParams({ ...Object.fromEntries(readLink()), ...Object.fromEntries(typed) }));
if (typed.size) writeLink(state());
if (current === "words") byId("letters").focus();
document.documentElement.dataset.started = "true";
byId("no-scripts").hidden = true;
byId("startup").hidden = false;

async function start() {
  const firstResult = new Promise((resolve) => {
    finder.onResult = () => resolve(undefined);
  });
  client.onFailure = showFailure;
  lists.onChange = () => {
    views[current].update();
    client.prepareNextVisit().catch(() => {});
  };
  client.manifest.then(refreshStaleScripts).then(
    (wereStale) => wereStale && location.reload(),
    () => {},
  );
  await lists.start(showProgress);
  showReady();

  await Promise.race([firstResult, new Promise((resolve) => setTimeout(resolve, IDLE_MS))]);
  // Each is an extra: without it the page is only plainer, slower to start next time, or online only.
  const [marked, compiled] = [
    client.supply("commonness.json").then(() => finder.markObscure()),
    client.prepareNextVisit(),
  ];
  await Promise.allSettled([marked]);
  const [offline] = await Promise.allSettled([goOffline(), compiled]);
  byId("offline-ready").hidden = !(offline.status === "fulfilled" && offline.value);
  document.documentElement.dataset.settled = "true";
}

start().catch((error) => client.fail(error));
