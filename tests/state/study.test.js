// Study's cards, rounds and backup, case by case, on the page under fake-browser.js.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { FakeBrowser } from "./fake-browser.js";
import { startSolver } from "./solver.js";
import * as study from "./study-tab.js";

const solver = startSolver("--dictionary", "tests/state/few-words.txt");
after(solver.stop);

const { answerCard, cardsIn, DAY_MS, enterWord, said } = study;
const FIVES = "view=quiz&length=5";

/** Returns a browser that is closed with the test, and a tab of it at an address. */
async function visit(context, address) {
  const browser = new FakeBrowser(solver);
  context.after(() => browser.close());
  return { browser, tab: await browser.openTab(address) };
}

async function dueIn(tab) {
  await tab.press("nav [data-place=study]");
  return said(tab, "#due-count");
}

const backupOf = (cards) => {
  const file = { kind: "Unjumble backup", format: 1, boards: [], refused: {}, preferences: {}, work: {}, cards };
  return new File([JSON.stringify(file)], "backup.json");
};

/** Returns so many cards, for none of which the list has a word. */
function strangeCards(count) {
  const lettersOf = (number) => `qqqq${number.toString(26)}`.replace(/\d/g, (digit) => "rstuvwxyzé"[digit]);
  return Object.fromEntries(Array.from({ length: count }, (_, number) => [lettersOf(number), "30000"]));
}

test("a miss is due tomorrow and a known card later, and Study opens on that", async (context) => {
  const { browser, tab } = await visit(context, FIVES);
  const missed = await answerCard(tab, false);
  assert.match(said(tab, "#comes-back"), /tomorrow/);
  await answerCard(tab, true);
  assert.equal(await dueIn(tab), "Nothing is due today");
  assert.match(said(tab, "#study-continue"), /length 5, 2 of 5/);
  browser.now += DAY_MS;
  await tab.reload();
  assert.equal(said(tab, "#due-count"), "1 card due today");
  await tab.press("#study-start");
  assert.equal(await answerCard(tab, true), missed);
  await study.goOn(tab);
  assert.equal(said(tab, "#quiz-ending h3"), "You knew 1 of 1");
  await tab.press("#quiz-ending .primary");
  assert.equal(said(tab, "#quiz-ending h3"), "Nothing more is due today");
  browser.now += 3 * DAY_MS;
  assert.equal(await dueIn(tab), "2 cards due today");
  await tab.press("#study-start");
  assert.equal(said(tab, "#quiz-place"), "1 of 2");
});

test("a reload keeps a card's words, and a slip can be taken back before or after it is settled", async (context) => {
  const { browser, tab } = await visit(context, "view=quiz&letters=house&exact=1");
  await enterWord(tab, "huose");
  await tab.fill("#your-word", "hou");
  await tab.reload();
  assert.deepEqual([said(tab, "#entered s"), tab.find("#your-word").value], ["huose", "hou"]);
  await enterWord(tab, "h0use hosue");
  assert.match(said(tab, "#quiz-remark"), /“0” is not a letter/);
  await study.takeBackSlip(tab);
  await enterWord(tab, " HOUSE ");
  assert.equal(said(tab, "#quiz-status"), "All found, but 1 wrong");
  const [miss] = cardsIn(browser).get("ehosu");
  assert.ok(miss < 0);
  await tab.reload();
  await study.takeBackSlip(tab);
  assert.deepEqual([said(tab, "#quiz-status"), cardsIn(browser).get("ehosu")], ["Right", [-miss]]);
});

test("a hurried second Enter does not pass over a miss", async (context) => {
  const { tab } = await visit(context, FIVES);
  let now = 0;
  tab.window.performance.now = () => now;
  const pressEnter = () => tab.find("#quiz-form").dispatchEvent(new tab.window.Event("submit"));
  await answerCard(tab, false);
  now = 200;
  pressEnter();
  assert.equal(said(tab, "#quiz-place"), "1 of 5");
  now = 1000;
  pressEnter();
  assert.equal(said(tab, "#quiz-place"), "2 of 5");
});

test("giving up first enters the word that is still in the field", async (context) => {
  const { tab } = await visit(context, "view=quiz&letters=house&exact=1");
  await tab.fill("#your-word", "house");
  await tab.press("#give-up");
  assert.equal(said(tab, "#quiz-status"), "Right");
});

test("a miss that had no room is joined with what another tab stored for the same card", async (context) => {
  const { browser, tab } = await visit(context, FIVES);
  const other = await browser.openTab(FIVES);
  browser.isFull = true;
  const letters = await answerCard(tab, false);
  assert.match(said(tab, "#storage-message"), /full/);
  await tab.reload();
  tab.isAsleep = true;
  browser.isFull = false;
  assert.equal(await answerCard(other, true), letters);
  tab.isAsleep = false;
  await browser.settle();
  assert.deepEqual(cardsIn(browser).get(letters).map(Math.sign).sort(), [-1, 1]);
  await study.takeBackSlip(tab);
  assert.deepEqual(cardsIn(browser).get(letters).map(Math.sign), [1]);
  assert.equal([...browser.stored.keys()].filter((key) => key.includes(" cards ")).length, 1);
});

test("cards of a later format are left as they are", async (context) => {
  const { browser, tab } = await visit(context, FIVES);
  const letters = await answerCard(tab, true);
  const key = [...browser.stored.keys()].find((one) => one.includes(" cards "));
  browser.stored.set(key, '{"format":2}');
  await tab.follow(`view=quiz&letters=${letters}&exact=1`);
  await answerCard(tab, false);
  assert.equal(browser.stored.get(key), '{"format":2}');
  assert.match(said(tab, "#storage-message"), /newer version/);
});

test("a backup carries cards and searches, and joins them with those that are there", async (context) => {
  const { browser, tab } = await visit(context, FIVES);
  const letters = await answerCard(tab, false);
  await answerCard(tab, true);
  await dueIn(tab);
  const backup = await tab.download("#study-backup");
  const elsewhere = await visit(context, "view=quiz&regex=.....");
  elsewhere.browser.now += DAY_MS;
  await elsewhere.tab.reload();
  await answerCard(elsewhere.tab, true);
  await dueIn(elsewhere.tab);
  for (const added of ["1 card added", "0 cards added"]) {
    await elsewhere.tab.pick("#study-file", new File([backup], "backup.json"));
    assert.match(said(elsewhere.tab, "#study-note"), new RegExp(added));
    const [miss] = cardsIn(browser).get(letters);
    assert.deepEqual(cardsIn(elsewhere.browser).get(letters), [1 - miss, miss]);
  }
  assert.match(said(elsewhere.tab, "#own-decks"), /length 5/);
  for (const cards of [{ en: { a1: "" } }, { en: { at: "soon" } }, { en: ["at"] }, { "e n": {} }, []]) {
    await elsewhere.tab.pick("#study-file", backupOf(cards));
    assert.match(said(elsewhere.tab, "#study-message"), /damaged/);
  }
});

test("cards that the list has no word for are kept, and not counted as due", async (context) => {
  const { browser, tab } = await visit(context, "view=study");
  await tab.pick("#study-file", backupOf({ en: { ehosu: "", aeinrst: "" }, fr: { aimnos: "" } }));
  assert.equal(said(tab, "#due-count"), "1 card due today");
  assert.match(said(tab, "#study-resting"), /1 card\./);
  await tab.press("#study-start");
  assert.deepEqual([await answerCard(tab, true), said(tab, "#quiz-place")], ["ehosu", "1 of 1"]);
  assert.deepEqual([cardsIn(browser).size, cardsIn(browser, "fr").size], [2, 1]);
});

test("there are never more than 50,000 cards", async (context) => {
  const { browser, tab } = await visit(context, "view=study");
  await tab.pick("#study-file", backupOf({ en: strangeCards(50_001) }));
  assert.match(said(tab, "#study-message"), /The limit is 50,000 cards/);
  assert.equal(cardsIn(browser).size, 0);
  await tab.pick("#study-file", backupOf({ fr: strangeCards(49_999) }));
  const other = await browser.openTab("view=quiz&length=4");
  await tab.follow(FIVES);
  assert.equal(said(tab, "#quiz-place"), "1 of 1");
  await answerCard(tab, true);
  await answerCard(other, true);
  assert.match(said(other, "#comes-back"), /limit is 50,000/);
  await tab.follow("view=quiz&min_length=5");
  assert.match(said(tab, "#quiz-ending"), /limit is 50,000/);
  assert.equal(cardsIn(browser).size, 1);
});

test("a link's damaged round is dealt afresh", async (context) => {
  const { tab } = await visit(context, "view=study");
  const whole = { language: "en", cards: ["ehosu"], place: 0, outcomes: [], words: [], day: 0 };
  for (const damage of [{ cards: [4] }, { place: 7 }, { outcomes: null }, { words: "a" }, { day: "x" }]) {
    await tab.follow(`${FIVES}&${new URLSearchParams({ round: JSON.stringify({ ...whole, ...damage }) })}`);
    assert.equal(said(tab, "#quiz-place"), "1 of 5");
  }
  await tab.follow("view=quiz&deck=seven");
  assert.match(said(tab, "#quiz-message"), /a deck that Study does not have/);
});
