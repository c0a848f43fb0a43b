// Puts the page together, and starts the solver.

import { byId, inputById, loadStyles } from "./dom.js";
import { Client } from "./engine/client.js";
import { drawActions, offerActions } from "./shell/actions.js";
import { drawBeside } from "./shell/beside.js";
import { offerDefinitions } from "./shell/definitions.js";
import { Navigation } from "./shell/navigation.js";
import { goOffline, refreshStaleScripts, watchForNewBuild } from "./shell/offline.js";
import { allowedBy, refuse, usageOf } from "./shell/own-game.js";
import { preferences, usageName } from "./shell/preferences.js";
import { holdPageStill } from "./shell/steady.js";
import { dropStrayTaps } from "./shell/taps.js";
import { fetchManifest } from "./storage/files.js";
import { TIMEOUTS } from "./timeouts.js";
import { Card } from "./views/card.js";
import { copying } from "./views/clipboard.js";
import { Jumble } from "./views/jumble.js";
import { drawLanguage } from "./views/language.js";
import { WordLists } from "./views/lists.js";
import { Phrases } from "./views/phrases.js";
import { showFailure, showProgress, showReady } from "./views/startup.js";
import { Words } from "./views/words.js";

/**
 * @import { Board } from "./board/view.js"
 * @import { Shell, View } from "./views/view.js"
 */

const manifest = fetchManifest();
const client = new Client(manifest);
const navigation = new Navigation();
/** @type {Shell} */
const shell = {
  client,
  preferences,
  settings: () => navigation.desk?.settings ?? preferences(),
  prefer: (name, value) => navigation.prefer(name, value),
  allowed: (tiles) => allowedBy(client, tiles, navigation.desk?.lent),
  ownUsage: (tiles) => usageOf(client, tiles),
  chooseUsage: (tiles, usage) => navigation.prefer(usageName(client.gameNamed(tiles)), usage),
  refuse(tiles, word, isRefused) {
    refuse(client, tiles, word, isRefused);
    navigation.applyPreferences();
  },
  showWork: (text) => (text === undefined ? navigation.desk?.showWork() : navigation.desk?.start(text)),
  openCard: (state) => navigation.openDialog("card", state),
  isLink: () => navigation.desk?.isLink ?? false,
  leaveLink: () => navigation.desk?.leaveLink() ?? false,
};
const words = new Words(shell);
const views = {
  words,
  crossword: () => loadForm(import("./forms/crossword.js")),
  wordle: () => loadForm(import("./forms/wordle.js")),
  bee: () => loadForm(import("./forms/bee.js")),
  jumble: new Jumble(shell),
  phrases: new Phrases(shell),
  board: loadBoard,
};
const card = new Card(shell);
const lists = new WordLists(client, () => navigation.openDialog("lists"));

/** @type {(file: File) => boolean} */
let takeOnBoard = () => false;
/** @type {(board: Board) => void} */
let boardHasLoaded;
/** @type {Promise<Board>} */
const loadedBoard = new Promise((resolve) => {
  boardHasLoaded = resolve;
});

/** @param {Promise<{Form: new (shell: Shell) => View<any, any>}>} loading */
async function loadForm(loading) {
  const [{ Form }] = await Promise.all([loading, loadStyles("css/forms.css")]);
  return new Form(shell);
}

async function loadBoard() {
  const [{ Board }] = await Promise.all([import("./board/view.js"), loadStyles("css/board.css")]);
  const board = new Board(shell);
  takeOnBoard = (file) => navigation.desk?.view === board && board.intake.takeDropped(file);
  boardHasLoaded(board);
  return board;
}

/** An image can only be a screenshot, so it goes to Board from any view. @param {File | undefined} file */
function takeImage(file) {
  if (!file?.type.startsWith("image/")) return false;
  navigation.closeDialog();
  if (byId("board-view").hidden) location.hash = "view=board";
  loadedBoard.then(({ intake }) => intake.takeScreenshot(file));
  return true;
}

function showPage() {
  const typedEarly = words.typedEarly();
  dropStrayTaps();
  holdPageStill();
  offerActions(() => navigation.desk);
  document.addEventListener("submit", (event) => event.preventDefault());
  lists.takeOtherFile = (file) => takeImage(file) || takeOnBoard(file);
  document.addEventListener("paste", (event) => {
    // A spreadsheet copies a picture of its cells along with their text.
    if (!event.clipboardData?.getData("text").includes("\t") && takeImage(event.clipboardData?.files[0]))
      event.preventDefault();
  });
  card.onChange = () => navigation.record();
  copying.askToOpen = () => navigation.openDialog("copying");
  navigation.onMove = () => {
    drawBeside(navigation.desk);
    if (navigation.desk) drawActions(navigation.desk);
  };
  navigation.start(views, { card, lists, copying });
  if (navigation.desk?.view === words && !document.querySelector("dialog[open]")) {
    // What was typed before the scripts arrived is newer than the link, and is still being typed.
    if (typedEarly) words.edit(typedEarly);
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
  navigation.desk?.view.draw();
}

/** Each is an extra: without it the page is only plainer, slower to start next time, or online only. */
async function fetchExtras() {
  const marked = client.supply("commonness.json").then(() => words.markObscure());
  showLanguage();
  const prepared = client.prepareNextVisit();
  await Promise.allSettled([marked]);
  const [offline] = await Promise.allSettled([goOffline(), prepared]);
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
  client.onInfo = () => navigation.applyPreferences();
  client.onDownload = () => navigation.desk?.view.busy && navigation.desk.view.draw();
  lists.onChange = () => {
    for (const view of [...navigation.views, card]) view.refresh();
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
