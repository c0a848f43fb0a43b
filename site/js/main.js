// Puts the page together, and starts the solver.

import { byId, inputById } from "./dom.js";
import { Client } from "./engine/client.js";
import { headStart, manifest } from "./engine/head-start.js";
import { offerActions } from "./shell/actions.js";
import { copying } from "./shell/clipboard.js";
import { offerDefinitions } from "./shell/definitions.js";
import { Later, loadStyles } from "./shell/later.js";
import { Navigation } from "./shell/navigation.js";
import { goOffline, refreshStaleScripts, watchForNewBuild } from "./shell/offline.js";
import { dropStrayTaps } from "./shell/taps.js";
import { edited } from "./state/words.js";
import { TIMEOUTS } from "./timeouts.js";
import { Card } from "./views/card.js";
import { Jumble } from "./views/jumble.js";
import { drawLanguage } from "./views/language.js";
import { WordLists } from "./views/lists.js";
import { Phrases } from "./views/phrases.js";
import { showFailure, showProgress, showReady } from "./views/startup.js";
import { Words } from "./views/words.js";

/**
 * @import { Page } from "./shell/navigation.js"
 * @import { CardState } from "./state/card.js"
 */

const client = new Client(manifest, headStart);
/** @type {(offensive: boolean) => void} */
const chooseOffensive = (offensive) => navigation.prefer("offensive", offensive);
/** @type {(card: CardState) => void} */
const openCard = (state) => navigation.openDialog("card", state);
const words = new Words(client, openCard, chooseOffensive);
/** @type {Record<string, Page>} */
const pages = {
  words,
  jumble: new Jumble(client, chooseOffensive),
  phrases: new Phrases(client, chooseOffensive),
  board: new Later(client, "board", loadBoard),
};
const navigation = new Navigation(pages);
const card = new Card(client, chooseOffensive);
const lists = new WordLists(client, () => navigation.openDialog("lists"));

async function loadBoard() {
  const [{ Board }] = await Promise.all([import("./board/view.js"), loadStyles("css/board.css")]);
  const board = new Board(client, openCard, chooseOffensive);
  lists.takeOtherFile = (file) =>
    navigation.page === board && /\.gcg$/i.test(file.name) && Boolean(board.openFile(file));
  navigation.replace("board", board);
}

function showPage() {
  const typedEarly = words.typedEarly();
  dropStrayTaps();
  offerActions(navigation);
  document.addEventListener("submit", (event) => event.preventDefault());
  card.onChange = () => navigation.record();
  copying.askToOpen = () => navigation.openDialog("copying");
  navigation.start({ card, lists, copying });
  if (navigation.page === words && !document.querySelector("dialog[open]")) {
    // What was typed before the scripts arrived is newer than the link, and is still being typed.
    if (typedEarly) words.change(edited(words.state, typedEarly));
    else inputById("letters").focus();
    // A rack from an earlier visit gives way to the first key.
    if (!typedEarly && navigation.isReturn) inputById("letters").select();
  }
  document.documentElement.dataset.started = "true";
  byId("no-scripts").hidden = true;
  byId("startup").hidden = false;
}

async function showLanguage() {
  await client.learnWhatIsOff();
  if (client.info) drawLanguage(client.info);
  navigation.page.draw();
}

/** Each is an extra: without it the page is only plainer, slower to start next time, or online only. */
async function fetchExtras() {
  const marked = client.supply("commonness.json").then(() => words.markObscure());
  showLanguage();
  const compiled = client.prepareNextVisit();
  await Promise.allSettled([marked]);
  const [offline] = await Promise.allSettled([goOffline(), compiled]);
  const isOffline = offline.status === "fulfilled" && offline.value;
  byId("offline-ready").hidden = !isOffline;
  if (isOffline) offerDefinitions(await client.manifest);
  document.documentElement.dataset.settled = "true";
}

async function startSolver() {
  const firstResult = new Promise((resolve) => {
    words.onResult = () => resolve(undefined);
  });
  client.onFailure = showFailure;
  client.onDownload = () => navigation.page.busy && navigation.page.draw();
  lists.onChange = () => {
    for (const view of [...Object.values(pages), card]) view.refresh();
    showLanguage();
    client.prepareNextVisit().catch(() => {});
  };
  client.manifest.then(refreshStaleScripts).then(
    (wereStale) => wereStale && location.reload(),
    () => {},
  );
  watchForNewBuild(client.manifest);
  await lists.start(showProgress);
  showReady();
  await Promise.race([firstResult, new Promise((resolve) => setTimeout(resolve, TIMEOUTS.idle))]);
  await fetchExtras();
}

if (!document.documentElement.dataset.tooOld) {
  showPage();
  startSolver().catch((error) => client.fail(error));
}
