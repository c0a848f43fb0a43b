// Puts the page together, and starts the solver.
//
// This glossary has the terms that the page's folders share. solver/__init__.py has those of words and of the board.
//
//   feature     a view or a dialog, with a folder in features/
//   place       one of the main tabs, such as Puzzles, which has one view or several
//   view        a part of the page with an address of its own, such as Board; the rack's is named "words"
//   state       the one plain value from which a view is drawn
//   question    the part of a state that the solver's reply depends on, and that a link shares
//   progress    the private rest of a state that outlasts a reload, such as revealed letters
//   model       the functions that read and write a view's state as a link
//   link        a question that someone has sent, which is shown beside the visitor's work and never stored
//   work        what the visitor has entered in a view; a piece is one such text, with an id
//   keeper      what stores a view's work
//   preference  a choice that outlasts a search, such as the usual game; a link may lend another value
//   shell       all that is around the views: navigation, the history, links, work and preferences
//   entry       one place in the browser's history
//   offer       a link that carries a question to the view that it belongs in
//   step        one change to a saved board, which one Undo takes back
//   incoming    a position that comes from a screenshot or a paste; its receipt says which board it went to
//   refusal     why an input was not taken
//   ruling      what the visitor's game has said of a word: "refused" or "accepted"
//   best        a view's first answer, which has `data-best` and is kept in sight
//   usage       whose English words a game allows; `tiles` in a state, a link or a request names the game
//   card        in Study, a question's letters with the answers given to it; elsewhere, the dialog about one word
//   client      the page's way to the solver, which runs in a worker; on each channel the newest request wins
//   build       one version of the site's files; its manifest has a pin, or hash and size, for each
//   snapshot    Python's memory just after it has started, kept to start faster next time

import { Client } from "./engine/client.js";
import { ListInUse } from "./engine/list-in-use.js";
import { Rack } from "./features/rack/view.js";
import { DIALOGS } from "./features/table.js";
import { allowedBy, rule, usageOf } from "./shell/allowed-words.js";
import { drawClearAndCopy, listenToCopyLink } from "./shell/clear-and-copy.js";
import { takeDroppedFiles } from "./shell/dropped-files.js";
import { drawEarlierWork } from "./shell/earlier-work.js";
import { drawLinkBanner } from "./shell/link-banner.js";
import { followLinkLanguage } from "./shell/link-language.js";
import { drawListName } from "./shell/list-name.js";
import { loadFeature } from "./shell/loading.js";
import { Navigation } from "./shell/navigation.js";
import { goOffline, refreshStaleScripts, watchForNewBuild } from "./shell/offline.js";
import { choices, preferences, restoreChoices, usageName } from "./shell/preferences.js";
import { showFailure, showProgress, showReady } from "./shell/startup.js";
import { watchStorage } from "./shell/storage-message.js";
import { allWork, pieceIn, restoreWork } from "./shell/work.js";
import { fetchManifest } from "./storage/files.js";
import { TIMEOUTS } from "./timeouts.js";
import { copying } from "./ui/clipboard.js";
import { byId, inputById } from "./ui/dom.js";
import { dropStrayTaps } from "./ui/double-taps.js";
import { holdPageStill } from "./ui/hold-still.js";
import { drawLanguage } from "./ui/language.js";
import { showNotice } from "./ui/messages.js";

/** @import { Shell } from "./ui/view.js" */

const manifest = fetchManifest();
const client = new Client(manifest);
const wordList = new ListInUse(client);
/** @type {Navigation} */
const navigation = new Navigation(async (name) => {
  const feature = await loadFeature(name, shell);
  // Its markup has places that need the list's language too.
  if (client.info) drawLanguage(client.info);
  return feature;
});
/** @type {Shell} */
const shell = {
  client,
  wordList,
  preferences,
  settings: () => navigation.content?.settings ?? preferences(),
  prefer: (name, value) => navigation.prefer(name, value),
  workIn: (name) => pieceIn(name).text,
  belongings: () => ({ preferences: choices(), work: allWork() }),
  restore(belongings) {
    restoreWork(belongings.work);
    const changed = restoreChoices(belongings.preferences);
    navigation.applyPreferences();
    return changed;
  },
  allowed: (tiles) => allowedBy(client, tiles, navigation.content?.lent),
  ownUsage: (tiles) => usageOf(client, tiles),
  chooseUsage: (tiles, usage) => navigation.prefer(usageName(client.gameNamed(tiles)), usage),
  lendUsage: (usage) => navigation.content?.lendUsage(usage),
  rule(tiles, words, ruling) {
    rule(client, tiles, words, ruling);
    navigation.applyPreferences();
  },
  showWork: (text) => (text === undefined ? navigation.content?.showKept() : navigation.content?.start(text)),
  openCard: (word, search) => navigation.openDialog("card", { ...search, word }),
  openDialog: (name, state) => navigation.openDialog(name, state),
  language: () => navigation.content?.language || (wordList.ownLanguage ?? ""),
  viewOnShow: () => navigation.content?.view,
  whenShown: (name) => navigation.whenShown(name),
  isLink: () => navigation.content?.isLink ?? false,
  goTo: (name, text) => navigation.goTo(name, text),
};
const rack = new Rack(shell);

/** The view and the work that were on show when `drawAroundView` last ran. */
let lastShown = "";

/** Draws all that the shell puts around the view on show. A notice goes once the visitor has gone on to other work. */
function drawAroundView() {
  const { content } = navigation;
  drawLinkBanner(content);
  drawEarlierWork(content);
  followLinkLanguage(shell, () => navigation.content);
  if (!content) return;
  drawClearAndCopy(content);
  const shown = `${content.name} ${content.id}`;
  if (lastShown && shown !== lastShown) showNotice(byId("page-message"));
  lastShown = shown;
}

/** Shows the view that the address names. It needs no solver, so the visitor can begin typing at once. */
function showPage() {
  const typedEarly = rack.typedEarly();
  dropStrayTaps();
  holdPageStill();
  watchStorage();
  listenToCopyLink(() => navigation.content);
  document.addEventListener("submit", (event) => event.preventDefault());
  takeDroppedFiles(shell, navigation);
  byId("lists-button").addEventListener("click", () => navigation.openDialog("lists"));
  navigation.dialogs.add("copying", copying);
  copying.askToOpen = () => navigation.openDialog("copying");
  navigation.onMove = drawAroundView;
  navigation.start(rack);
  // A tab that was left open overnight has yesterday's puzzle.
  document.addEventListener("visibilitychange", drawAroundView);
  if (navigation.content?.view === rack && !navigation.dialogs.open) {
    // What was typed before the scripts arrived is newer than the link, and is still being typed.
    if (typedEarly) rack.edit(typedEarly);
    else inputById("letters").focus();
    // A rack from an earlier visit gives way to the first key.
    if (!typedEarly && navigation.isReturn) inputById("letters").select();
  }
  document.documentElement.dataset.started = "true";
  byId("no-scripts").hidden = true;
  byId("startup").hidden = false;
}

/** Shows the word list's name and language. */
function showList() {
  if (!client.info) return;
  drawListName(wordList, client.info);
  drawLanguage(client.info);
}

/** Says what the list's language turns off, which may take a download to find out. */
async function showWhatIsOff() {
  await client.learnWhatIsOff();
  showList();
  navigation.content?.view.draw();
}

/** Offers a list in the browser's language, or takes that offer away. An English browser loads nothing for it. */
async function offerLanguage() {
  if (navigator.languages.every((tag) => tag.startsWith("en"))) return;
  const module = await import("./features/lists/browser-language.js").catch(() => undefined);
  await module?.offerBrowserLanguage(shell);
}

/** Fetches what can wait for the first result. Without it the page is only plainer, slower to start next time, or online only. */
async function fetchExtras() {
  const marked = client.supply("commonness.json").then(() => rack.markObscure());
  showWhatIsOff();
  const prepared = client.prepareNextVisit();
  await Promise.allSettled([marked, ...DIALOGS.map((name) => navigation.dialogs.load(name))]);
  const [offline] = await Promise.allSettled([goOffline(), prepared]);
  const isOffline = offline.status === "fulfilled" && offline.value;
  if (isOffline) (await navigation.dialogs.load("lists"))?.showOffline?.(await client.manifest);
  document.documentElement.dataset.settled = "true";
}

/** Starts Python on the word list, and once there are words on show, fetches the extras. */
async function startSolver() {
  const firstResult = new Promise((resolve) => {
    rack.onResult = () => resolve(undefined);
  });
  client.onFailure = showFailure;
  client.onInfo = () => navigation.applyPreferences();
  client.onDownload = () => navigation.content?.view.busy && navigation.content.view.draw();
  /** That of the list which the views' answers are from. @type {string | undefined} */
  let language;
  wordList.onChange = () => {
    showList();
    for (const view of navigation.views) {
      // Another language's answer would pass for this one's until the next arrives.
      if (language !== wordList.language) view.answered = undefined;
      view.refresh();
    }
    language = wordList.language;
    navigation.dialogs.refresh();
    showWhatIsOff();
    offerLanguage();
    client.prepareNextVisit().catch(() => {});
  };
  client.manifest.then(refreshStaleScripts).then(
    (wereStale) => wereStale && location.reload(),
    () => {},
  );
  watchForNewBuild(client.manifest);
  await wordList.start(showProgress, (message) => showNotice(byId("page-message"), message));
  language = wordList.language;
  showList();
  showReady();
  offerLanguage();
  await Promise.race([firstResult, new Promise((resolve) => setTimeout(resolve, TIMEOUTS.idle))]);
  await fetchExtras();
}

if (!document.documentElement.dataset.tooOld) {
  showPage();
  startSolver().catch((error) => client.fail(error));
}
