// Puts the page together, and starts the solver.

import { byId, inputById, loadStyles } from "./dom.js";
import { Client } from "./engine/client.js";
import { drawActions, offerActions } from "./shell/actions.js";
import { drawBeside } from "./shell/beside.js";
import { offerDefinitions } from "./shell/definitions.js";
import { Navigation } from "./shell/navigation.js";
import { goOffline, refreshStaleScripts, watchForNewBuild } from "./shell/offline.js";
import { allowedBy, refuse, usageOf } from "./shell/own-game.js";
import { choices, preferences, restoreChoices, usageName } from "./shell/preferences.js";
import { holdPageStill } from "./shell/steady.js";
import { watchStorage } from "./shell/storage-message.js";
import { dropStrayTaps } from "./shell/taps.js";
import { allWork, restoreWork } from "./shell/work.js";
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
 * @import { Intake, Receiver } from "./board/intake.js"
 * @import { Shell, View } from "./views/view.js"
 */

/** The files that are a game's wherever they are dropped, besides images. */
const GAME_FILES = /\.(gcg|cgp)$|^unjumble-(backup|boards).*\.json$/i;

const manifest = fetchManifest();
const client = new Client(manifest);
const navigation = new Navigation();
/** @type {Shell} */
const shell = {
  client,
  preferences,
  settings: () => navigation.desk?.settings ?? preferences(),
  prefer: (name, value) => navigation.prefer(name, value),
  belongings: () => ({ preferences: choices(), work: allWork() }),
  restore(belongings) {
    restoreWork(belongings.work);
    const changed = restoreChoices(belongings.preferences);
    navigation.applyPreferences();
    return changed;
  },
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
  goTo: (name, text) => navigation.goTo(name, text),
};
const words = new Words(shell);
const views = {
  words,
  crossword: () => loadForm(import("./forms/crossword.js")),
  wordle: () => loadForm(import("./forms/wordle.js")),
  bee: () => loadForm(import("./forms/bee.js")),
  jumble: new Jumble(shell),
  phrases: new Phrases(shell),
  board: async () => new (await withBoardParts(import("./board/view.js"))).Board(shell),
  review: async () => new (await withBoardParts(import("./review/view.js"))).Review(shell),
};
const card = new Card(shell);
const lists = new WordLists(client, () => navigation.openDialog("lists"));

/** @type {Promise<Intake> | undefined} */
let intake;
/** @type {Promise<unknown> | undefined} */
let boardStyles;

/** @param {Promise<{Form: new (shell: Shell) => View<any, any>}>} loading */
async function loadForm(loading) {
  const [{ Form }] = await Promise.all([loading, loadStyles("css/forms.css")]);
  return new Form(shell);
}

/** Returns the view on show if it is Board or Review, which take any file. @returns {Receiver | undefined} */
function gameViewOnShow() {
  const { name = "", view } = navigation.desk ?? {};
  return ["board", "review"].includes(name) ? /** @type {any} */ (view) : undefined;
}

/** Returns what reads a game's files, which is loaded on first use. */
function loadIntake() {
  const gameViews = { receiver: gameViewOnShow, board: () => navigation.whenShown("board") };
  intake ??= import("./board/intake.js").then(({ Intake }) => new Intake(shell, gameViews));
  return intake;
}

/** Returns a module once what Board and Review share has loaded too. @template Module @param {Promise<Module>} loading */
async function withBoardParts(loading) {
  boardStyles ??= loadStyles("css/board.css");
  const [module] = await Promise.all([loading, boardStyles, loadIntake()]);
  return module;
}

/** @param {File} file */
const isImage = (file) => file.type.startsWith("image/");

/** @param {File} file */
function takeGameFile(file) {
  // If that cannot be loaded, nor can Board, which then says so.
  loadIntake().then(
    (loaded) => loaded.takeFile(file),
    () => navigation.goTo("board"),
  );
}

/** Takes a dropped file unless it may be a word list, and returns whether it did. @param {File} file */
function takeDropped(file) {
  const isOnGameView = Boolean(gameViewOnShow()) && !lists.element.open;
  const isForGame = isOnGameView || isImage(file) || GAME_FILES.test(file.name);
  if (isForGame) takeGameFile(file);
  return isForGame;
}

function showPage() {
  const typedEarly = words.typedEarly();
  dropStrayTaps();
  holdPageStill();
  watchStorage();
  offerActions(() => navigation.desk);
  document.addEventListener("submit", (event) => event.preventDefault());
  lists.takeOtherFile = takeDropped;
  document.addEventListener("paste", (event) => {
    // A spreadsheet copies a picture of its cells along with their text.
    const file = event.clipboardData?.files[0];
    if (!file || !isImage(file) || event.clipboardData?.getData("text").includes("\t")) return;
    event.preventDefault();
    takeGameFile(file);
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
