// Saved boards, the store and the backup, case by case, on the page under fake-browser.js.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as board from "./board-tab.js";
import { FakeBrowser } from "./fake-browser.js";
import { startSolver } from "./solver.js";

const solver = startSolver("--dictionary", "tests/state/few-words.txt");
after(solver.stop);

const DAY_MS = 24 * 60 * 60 * 1000;
const GAME = [
  [7, 7, "HOUSE"],
  [9, 4, "TRAIN"],
];
const said = (tab, selector) => tab.find(selector)?.textContent ?? "";
const keyOf = (name) => `unjumble ${name} /`;

/** Returns a browser that is closed with the test, and a tab of it on Board. */
async function visit(context) {
  const browser = new FakeBrowser(solver);
  context.after(() => browser.close());
  return { browser, tab: await browser.openTab("view=board") };
}

async function addBoard(tab, name, square, word) {
  await board.unfoldBoards(tab);
  await tab.press("#new-board");
  await tab.fill("#board-name", name);
  if (word) await board.typeWord(tab, square, word);
}

/** Returns the titles of the saved boards, or of those in Recently deleted. */
async function titles(tab, list = "#saved-boards") {
  await board.unfoldBoards(tab);
  return tab.all(`${list} .saved b`).map((title) => title.textContent);
}

async function showBoard(tab, title) {
  await board.unfoldBoards(tab);
  await tab.press(tab.all("#saved-boards .saved").find((row) => row.firstChild.textContent === title));
}

/** Returns the position after each press of a button. */
async function positionsAfter(tab, selector, presses) {
  const positions = [];
  while (positions.length < presses) {
    await tab.press(selector);
    positions.push(board.positionOn(tab));
  }
  return positions;
}

test("Undo and Redo go one step at a time, whichever tab made it, and after a restart", async (context) => {
  const { browser, tab } = await visit(context);
  await addBoard(tab, "Mum", "A1", "at");
  await addBoard(tab, "Dad");
  const other = await browser.openTab("view=board");
  await showBoard(other, "Mum");
  for (const square of ["A2", "A3"]) await board.typeWord(other, square, "ha");
  await showBoard(tab, "Mum");
  assert.deepEqual(await positionsAfter(tab, "#board-undo", 1), ["AT13HA/"]);
  assert.equal(board.positionOn(other), "AT13HA/");
  browser.close();
  const restarted = await browser.openTab("view=board");
  assert.deepEqual(await positionsAfter(restarted, "#board-undo", 3), ["AT/", "/", "/"]);
  assert.deepEqual(await positionsAfter(restarted, "#board-redo", 3), ["AT/", "AT13HA/", "AT13HA13HA/"]);
});

test("choosing a game is a step, and so is the first edit of a link", async (context) => {
  const { tab } = await visit(context);
  await board.paste(tab, board.gridOf(GAME[0]).join("\n"));
  await tab.fill("#board-tiles", "wwf");
  await tab.press("#board-undo");
  assert.deepEqual([board.positionOn(tab), tab.find("#board-tiles").value], ["112HOUSE/", "scrabble"]);
  await tab.follow("view=board&grid=112CAT&rack=dog");
  await tab.fill("#board-sort", "equity");
  assert.deepEqual(await titles(tab), ["HOUSE"]);
  await tab.fill("#board-rack", "hat");
  assert.deepEqual(await positionsAfter(tab, "#board-undo", 1), ["112CAT/dog"]);
});

test("a step that is typed away to nothing does not take the one before with it", async (context) => {
  const { tab } = await visit(context);
  for (const rack of ["cat", "ca", "cat", "cats"]) await tab.fill("#board-rack", rack);
  assert.deepEqual(await positionsAfter(tab, "#board-undo", 2), ["/cat", "/"]);
});

test("a tab that slept through an edit adds a step, and one that slept through Delete revives nothing", async (context) => {
  const { browser, tab } = await visit(context);
  await addBoard(tab, "Mum", "A1", "at");
  const sleeper = await browser.openTab("view=board");
  sleeper.isAsleep = true;
  await tab.fill("#board-rack", "theirs");
  await sleeper.fill("#board-rack", "mine");
  assert.deepEqual(await positionsAfter(tab, "#board-undo", 1), ["AT/theirs"]);
  await tab.press("[aria-label='Delete Mum']");
  await sleeper.fill("#board-rack", "later");
  assert.deepEqual(await titles(tab), []);
  assert.match(said(tab, "#deleted-boards"), /rack LATER/);
});

test("a deleted board stays so after Back and a reload, and the page offers it back", async (context) => {
  const { browser, tab } = await visit(context);
  await addBoard(tab, "Mum", "A1", "at");
  await addBoard(tab, "Dad", "A1", "ha");
  const other = await browser.openTab("view=board");
  other.isAsleep = true;
  await tab.press("[aria-label='Delete Dad']");
  await tab.go(-1);
  await other.reload();
  for (const one of [tab, other]) assert.deepEqual(await titles(one), ["Mum"]);
  assert.match(said(other, "#boards-remark"), /“Dad” has been deleted/);
  await other.press("#boards-remark button");
  assert.deepEqual([board.positionOn(other), await titles(tab)], ["HA/", ["Mum", "Dad"]]);
});

test("a cleared game waits for 30 days, however much is played on its board meanwhile", async (context) => {
  const { browser, tab } = await visit(context);
  await addBoard(tab, "Mum", "A1", "at");
  await tab.press("#clear");
  assert.deepEqual(await titles(tab, "#deleted-boards"), ["Mum"]);
  await tab.press("#board-undo");
  assert.deepEqual(await titles(tab, "#deleted-boards"), []);
  await tab.press("#board-redo");
  await tab.press("[aria-label='Restore Mum']");
  assert.deepEqual([board.positionOn(tab), await titles(tab)], ["AT/", ["Mum"]]);

  await tab.press("#clear");
  for (let step = 0; step < 60; step++) await tab.fill("#board-rack", step % 2 ? "cat" : "dog");
  browser.now += 29 * DAY_MS;
  await tab.reload();
  await board.unfoldBoards(tab);
  assert.match(said(tab, "#deleted-boards"), /2 tiles with AT/);
  browser.now += 2 * DAY_MS;
  await tab.reload();
  assert.deepEqual([await titles(tab), await titles(tab, "#deleted-boards")], [["Mum"], []]);
});

test("a board that is erased leaves nothing in storage", async (context) => {
  const { browser, tab } = await visit(context);
  await board.typeWord(tab, "A1", "zebra");
  await tab.press("#clear");
  await board.unfoldBoards(tab);
  tab.window.confirm = () => true;
  await tab.press("[aria-label='Erase ZEBRA for good']");
  assert.doesNotMatch([...browser.stored.values()].join(), /ZEBRA/);
});

test("erasing a cleared game leaves the deleted board that it was on", async (context) => {
  const { tab } = await visit(context);
  await addBoard(tab, "Mum", "A1", "at");
  await tab.press("#clear");
  await tab.press("[aria-label='Delete Mum']");
  tab.window.confirm = () => true;
  await tab.press(tab.all("#deleted-boards [aria-label^=Erase]").at(-1));
  assert.deepEqual(await titles(tab, "#deleted-boards"), ["Mum"]);
});

test("what comes in goes to the board that it continues, and one press moves it to another", async (context) => {
  const { tab } = await visit(context);
  await addBoard(tab, "Dad", "H8", "ha");
  await addBoard(tab, "Mum", "H8", "house");
  await showBoard(tab, "Dad");
  await board.readScreenshot(tab, board.gridOf(...GAME), "cat");
  assert.equal(said(tab, "#shot-said"), "This updated your board “Mum”.");
  await tab.press("[aria-label='Make it a new board']");
  assert.deepEqual(await titles(tab), ["Dad", "Mum", "HOUSE"]);
  await tab.press("[aria-label='Put it on Dad instead']");
  assert.deepEqual([await titles(tab), await titles(tab, "#deleted-boards")], [["Dad", "Mum"], []]);
  // What has been mended since goes with it.
  await tab.fill("#board-rack", "hat");
  await tab.press("[aria-label='Put it on Mum instead']");
  assert.equal(board.positionOn(tab), "112HOUSE22TRAIN/hat");
  assert.deepEqual(await positionsAfter(tab, "#board-undo", 1), ["112HOUSE/"]);
  assert.equal(tab.find("#shot"), undefined);
  await showBoard(tab, "Dad");
  assert.equal(board.positionOn(tab), "112HA/");
});

test("a board is not wound far back by an old screenshot, and any tiles that go are counted", async (context) => {
  const { tab } = await visit(context);
  await board.readScreenshot(tab, board.gridOf(...GAME, [11, 0, "AT"]), "cat");
  await board.readScreenshot(tab, board.gridOf(...GAME), "cat");
  assert.match(said(tab, "#shot-said"), /It took off 2 tiles/);
  await board.readScreenshot(tab, board.gridOf(...GAME, [11, 0, "JUKEBOXES"]), "cat");
  await board.readScreenshot(tab, board.gridOf(...GAME), "cat");
  assert.deepEqual(await titles(tab), ["JUKEBOXES", "HOUSE"]);
});

test("another tab's edit leaves the cursor where it is, and Undo takes it back to the word's start", async (context) => {
  const { browser, tab } = await visit(context);
  await board.typeWord(tab, "A1", "ha");
  const other = await browser.openTab("view=board");
  await other.fill("#board-rack", "cat");
  assert.equal(tab.find("#grid .cursor").dataset.square, "C1");
  await board.typeWord(tab, "A2", "at");
  await tab.press("#board-undo");
  assert.equal(tab.find("#grid .cursor").dataset.square, "A2");
});

test("a change of game is said", async (context) => {
  const { tab } = await visit(context);
  await addBoard(tab, "Mum");
  await board.paste(tab, `${"11/".repeat(5)}4CAT4${"/11".repeat(5)} DOG/ 0/0 0`);
  assert.equal(said(tab, "#shot-said"), "This updated your board “Mum”. Its game is now WWF small board.");
});

test("full storage is said, loses nothing over a reload, and keeps both versions of a board", async (context) => {
  const { browser, tab } = await visit(context);
  await addBoard(tab, "Mum", "A1", "at");
  browser.isFull = true;
  await tab.fill("#board-rack", "unsaved");
  await tab.reload();
  assert.match(said(tab, "#storage-message [role=alert]"), /storage is full/);
  assert.equal(board.positionOn(tab), "AT/unsaved");
  browser.isFull = false;
  tab.isAsleep = true;
  const other = await browser.openTab("view=board");
  await other.fill("#board-rack", "other");
  tab.isAsleep = false;
  await browser.settle();
  assert.equal(said(tab, "#storage-message"), "");
  assert.deepEqual([...board.boardsIn(browser).values()].map(({ now }) => now).sort(), ["AT/other", "AT/unsaved"]);
});

test("no record of a newer format is read or replaced, and the page says why", async (context) => {
  const { browser, tab } = await visit(context);
  await addBoard(tab, "Mum", "H8", "at");
  await tab.press("nav [data-view=words]");
  await tab.fill("#letters", "cat");
  browser.stored.set(keyOf("refused scrabble en"), JSON.stringify({ format: 1, words: ["ha"] }));
  const records = [...browser.stored].filter(([, text]) => text.startsWith('{"format":1'));
  const newer = records.map(([key, text]) => [key, text.replace("1", "2")]);
  assert.equal(newer.length, 3);
  for (const [key, text] of newer) browser.stored.set(key, text);

  await tab.reload();
  await tab.fill("#letters", "dog");
  await tab.go(-1);
  await tab.fill("#board-rack", "hat");
  await tab.press("[data-move]");
  await tab.press("#moves .ruling button");
  assert.match(said(tab, "#storage-message [role=alert]"), /newer version/);
  for (const [key, text] of newer) assert.equal(browser.stored.get(key), text);
});

test("a backup carries boards, their history, ruled words, settings and a review to another device", async (context) => {
  const { browser, tab } = await visit(context);
  await tab.fill("#board-tiles", "wwf");
  await addBoard(tab, "Gone", "A1", "fox");
  await tab.press("[aria-label='Delete Gone']");
  await addBoard(tab, "Mum", "A1", "at");
  await board.typeWord(tab, "A2", "ha");
  await board.paste(tab, ">ann: DINNVWY 8D WINDY +32 32");
  await tab.press("#close-review");
  await board.unfoldBoards(tab);
  browser.stored.set(keyOf("refused wwf en"), JSON.stringify({ format: 1, words: ["zo", "qi"] }));
  browser.stored.set(keyOf("accepted wwf en"), JSON.stringify({ format: 1, words: ["fi", "za"] }));
  const backup = await tab.download("#save-boards");

  const { browser: device, tab: there } = await visit(context);
  device.stored.set(keyOf("refused wwf en"), JSON.stringify({ format: 1, words: ["qi", "za"] }));
  await addBoard(there, "Mum", "H8", "cat");
  const read = (text) => there.pick("#boards-file", new File([text], "backup.json"));
  await read(backup);
  assert.match(
    said(there, "#boards-remark"),
    /^1 board added. .*same name.* 2 refused or accepted words added. Your settings/,
  );
  assert.deepEqual(JSON.parse(device.stored.get(keyOf("refused wwf en"))).words, ["qi", "za", "zo"]);
  assert.deepEqual(JSON.parse(device.stored.get(keyOf("accepted wwf en"))).words, ["fi"]);
  for (const key of ["preference tiles", "chosen tiles"].map(keyOf))
    assert.equal(device.stored.get(key), browser.stored.get(key));
  assert.equal(device.stored.get(keyOf("preference tiles")), "wwf");
  assert.deepEqual([await titles(there), await titles(there, "#deleted-boards")], [["Mum", "Mum"], ["Gone"]]);
  await there.press(there.all(".saved").find((row) => row.textContent.includes("From a backup")));
  assert.deepEqual(await positionsAfter(there, "#board-undo", 1), ["AT/"]);
  await there.press("#board-redo");

  await board.unfoldBoards(there);
  await read(`\ufeff${backup.replaceAll("\n", "\r\n")}`);
  assert.equal(said(there, "#boards-remark"), "0 boards added. You had 1 already.");
  const before = [...device.stored];
  for (const [text, cause] of [
    [backup.slice(0, -20), /cut short/],
    [backup.replace('"zo"', '"z0"'), /damaged/],
    [backup.replace(/"made": \d+/, '"made": 1e99'), /damaged/],
    [backup.replace('"format": 1', '"format": 2'), /later version/],
    ["cat", /not a backup/],
  ]) {
    await read(text);
    assert.match(said(there, "#offer-message [role=alert]"), cause);
  }
  assert.deepEqual([...device.stored], before);
  await there.press("[data-view=review]");
  assert.match(said(there, "#turn"), /ann holds/);
});
