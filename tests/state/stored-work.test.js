// No sequence of ordinary steps, in two tabs, loses a position or an answer to a card, brings a deleted board back or
// changes another board.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { dayOf } from "../../site/js/features/study/schedule.js";
import * as board from "./board-tab.js";
import { chance, seeds } from "./chance.js";
import { FakeBrowser } from "./fake-browser.js";
import { startSolver } from "./solver.js";
import * as study from "./study-tab.js";

const solver = startSolver("--dictionary", "tests/state/few-words.txt");
after(solver.stop);

const SEQUENCES = Number(process.env.STORED_WORK_SEQUENCES ?? 6);
const STEPS = 85;
/** How many of the positions that were entered last must still be in reach. */
const RECENT = 30;
const RECORD = ">ann: DINNVWY 8D WINDY +32 32\n>bob: AEGHOSU 9C HA +9 9";
/** Each game's words in the order of play. They all have HA at H8, as unrelated games may. */
const GAMES = [
  ["CAT", "HOUSE", "TRAIN"],
  ["DOG", "WINDY", "QUIET"],
  ["FOX", "ZEBRA", "JUMPS"],
].map((words) => [[7, 7, "HA"], ...words.map((word, turn) => [9 + 2 * turn, 4, word])]);

const randomRack = (random) => Array.from({ length: 7 }, () => random.pick([..."aathouse?"])).join("");

/** One of the games, some way in, with the word that only that game has. */
function randomGrid(random) {
  const words = random.pick(GAMES).slice(0, 2 + random.below(3));
  return { rows: board.gridOf(...words), telltale: words[1][2] };
}

/** Presses one of the controls that match, if there is any. */
async function pressAny(tab, selector, random) {
  const controls = tab.all(selector);
  if (controls.length) await tab.press(random.pick(controls));
}

/**
 * What a visitor may do. Each returns what it is allowed to change:
 *
 *   enters     it enters a position, on the board on show
 *   telltale   it enters one on a new or empty board, or on any that has this word
 *   clears     it empties the board on show
 *   travels    it moves the board on show a step back or forth in its history
 *   deletes    it deletes one board
 *   restores   it brings one back
 *
 * One that returns nothing must leave every board as it is.
 */
const ON_BOARD = {
  async "type a word"(tab, random) {
    const square = `${random.pick([..."AFK"])}${1 + random.below(6)}`;
    await board.typeWord(tab, square, random.pick(["at", "hat", "jump"]));
    return { enters: true };
  },
  async "type HA"(tab) {
    await board.typeWord(tab, "H8", "ha");
    return { enters: true };
  },
  async "play a move"(tab, random) {
    if (!tab.find("[data-move]")) return undefined;
    await pressAny(tab, "[data-move]", random);
    await tab.press("#moves [aria-pressed=true] + * .primary");
    return { enters: true };
  },
  async "type a rack"(tab, random) {
    await tab.fill("#board-rack", randomRack(random));
    return { enters: true };
  },
  async undo(tab) {
    await tab.press("#board-undo");
    return { travels: -1 };
  },
  async redo(tab) {
    await tab.press("#board-redo");
    return { travels: 1 };
  },
  async paste(tab, random) {
    const { rows, telltale } = randomGrid(random);
    await board.paste(tab, rows.join("\n"));
    return { telltale };
  },
  async "read a screenshot"(tab, random) {
    const { rows, telltale } = randomGrid(random);
    await board.readScreenshot(tab, rows, randomRack(random));
    return { telltale };
  },
  review: (tab) => board.paste(tab, RECORD),
  async clear(tab) {
    await tab.press("#clear");
    return { clears: true };
  },
  async delete(tab, random) {
    await board.unfoldBoards(tab);
    await pressAny(tab, "#saved-boards [aria-label^=Delete]", random);
    return { deletes: true };
  },
  async restore(tab, random) {
    await board.unfoldBoards(tab);
    await pressAny(tab, "#deleted-boards [aria-label^=Restore]", random);
    return { restores: true };
  },
  async "show another board"(tab, random) {
    await board.unfoldBoards(tab);
    await pressAny(tab, "#saved-boards .saved, #new-board", random);
  },
};

const ANYWHERE = {
  "open a link": (tab, random) => tab.follow(`view=board&grid=108WINDY&rack=${randomRack(random)}`),
  "open a link to a review": (tab) => tab.follow(`view=board&${new URLSearchParams({ game: RECORD })}`),
  "clear a review": (tab, random) => pressAny(tab, "#review-view #clear", random),
  back: (tab) => tab.go(-1),
  forward: (tab) => tab.go(1),
  reload: (tab) => tab.reload(),
  "sleep or wake"(tab) {
    tab.isAsleep = !tab.isAsleep;
  },
};

/** The answers that the test has given to cards, to hold the stored ones against. */
class Answers {
  given = [];

  /** Answers a card at random, and may reload before or after. A miss may be taken back as a slip. */
  async give(tab, random, browser) {
    let isKnown = random.below(3) > 0;
    await study.reachOpenCard(tab);
    if (random.below(6) === 0) await tab.reload();
    const letters = await study.answerCard(tab, isKnown);
    if (random.below(6) === 0) await tab.reload();
    if (!isKnown && random.below(3) === 0) {
      await study.takeBackSlip(tab);
      isKnown = true;
    }
    this.given.push({ letters, answer: dayOf(browser.now) * (isKnown ? 1 : -1) });
  }

  /** Checks that storage has each answer, but for those from before a later miss, and has no other. */
  check(browser) {
    const cards = study.cardsIn(browser);
    for (const { letters, answer } of this.given) {
      const stored = cards.get(letters) ?? [];
      const isOutdated = stored.some((other) => -other > Math.abs(answer));
      assert.ok(stored.includes(answer) || isOutdated, `${letters} has lost ${answer}`);
    }
    for (const [letters, stored] of cards) {
      const given = this.given.filter((one) => one.letters === letters).map(({ answer }) => answer);
      for (const answer of stored) assert.ok(given.includes(answer), `${letters} was never answered ${answer}`);
    }
  }
}

/** What a visitor may do in Study. None of it may change a board. */
const IN_STUDY = {
  "answer a card": (tab, { random, browser, answers }) => answers.give(tab, random, browser),
  async "answer with storage full, while the other tab finds room"(tab, { random, browser, answers, tabs }) {
    const other = tabs.find((one) => one !== tab);
    // Both begin a round of the same cards, so that they write to the same shards.
    for (const one of tabs) await one.follow(study.ALL_WORDS);
    browser.isFull = true;
    for (const one of [tab, random.pick(tabs)]) await answers.give(one, random, browser);
    tab.isAsleep = true;
    browser.isFull = false;
    await answers.give(other, random, browser);
    tab.isAsleep = false;
  },
  "wait some days"(_tab, { random, browser }) {
    browser.now += (1 + random.below(2)) * study.DAY_MS;
  },
};

const COMMONER = ["type a word", "type a word", "type a rack", "undo", "undo", "back", "back", "answer a card"];
const STEP_NAMES = [...[ON_BOARD, ANYWHERE, IN_STUDY].flatMap(Object.keys), ...COMMONER, "restart"];

const idOnShow = (tab) => tab.entry.state.shown.id;

/** What each board has on it, unless it is deleted or empty. */
function livePositions(boards) {
  const live = [...boards].filter(([, { isDeleted, now }]) => !isDeleted && now !== board.EMPTY);
  return new Map(live.map(([id, { now }]) => [id, now]));
}

/** Returns the id of the one board that a step has changed, if any, having checked that it was allowed to. */
function checkChange(before, after, allowed, shownId) {
  const changed = [...new Set([...before.keys(), ...after.keys()])].filter((id) => before.get(id) !== after.get(id));
  assert.ok(changed.length <= 1, "several boards changed");
  const [id] = changed;
  if (!id) return undefined;
  const [was, now] = [before.get(id), after.get(id)];
  const said = `a board went from ${was} to ${now}`;
  if (allowed.deletes) assert.equal(now, undefined, said);
  else if (allowed.restores) assert.equal(was, undefined, said);
  else if (allowed.telltale) assert.ok(!was || was.startsWith("/") || was.includes(allowed.telltale), said);
  else assert.ok((allowed.enters || allowed.clears || allowed.travels) && id === shownId, said);
  return id;
}

/** Each board's positions in the order that the test saw them entered, to hold Undo and Redo against. */
class Trails {
  #trails = new Map();

  note(id, was = board.EMPTY, now = board.EMPTY, { travels, deletes, restores }) {
    if (deletes || restores) return this.#trails.delete(id);
    const { back, forth } = this.#trails.get(id) ?? { back: [], forth: [] };
    // A link that is edited becomes a board, which begins with the link's position and not with nothing.
    const isBeginning = !this.#trails.has(id) && was === board.EMPTY;
    if (!travels) return this.#trails.set(id, { back: isBeginning ? [] : [...back, was], forth: [] });
    const [from, to] = travels < 0 ? [back, forth] : [forth, back];
    if (from.length) assert.equal(now, from.pop(), "it went more than one step");
    to.push(was);
    return this.#trails.set(id, { back, forth });
  }
}

/** Every position that a new tab can get to, by pressing what the page offers. */
async function reachableByHand(browser) {
  const tab = await browser.openTab("view=board");
  const reached = new Set();
  const pressAll = async (selector) => {
    for (; tab.find(selector); await tab.press(selector)) reached.add(board.positionOn(tab));
    reached.add(board.positionOn(tab));
  };
  await board.unfoldBoards(tab);
  await pressAll("#deleted-boards [aria-label^=Restore]");
  for (const id of tab.all("#saved-boards .saved").map((row) => row.dataset.board)) {
    await board.unfoldBoards(tab);
    await tab.press(`[data-board="${id}"]`);
    await pressAll("#board-undo[aria-disabled=false]");
    await pressAll("#board-redo[aria-disabled=false]");
    await board.unfoldBoards(tab);
    await pressAll("#bypassed-positions button");
  }
  return reached;
}

for (const seed of seeds(SEQUENCES)) {
  test(`sequence ${seed}`, async (context) => {
    const random = chance(seed);
    const browser = new FakeBrowser(solver);
    context.after(() => browser.close());
    const start = async () => [await browser.openTab("view=board"), await browser.openTab("view=board")];
    let tabs = await start();
    const entered = [];
    const trails = new Trails();
    const answers = new Answers();
    const taken = [];

    async function take(name, tab) {
      if (name === "restart") {
        browser.close();
        tabs = await start();
        return undefined;
      }
      if (name in IN_STUDY) return IN_STUDY[name](tab, { random, browser, answers, tabs });
      if (name in ON_BOARD && !tab.find("#board-rack")) await tab.press("nav [data-view=board]");
      return (ON_BOARD[name] ?? ANYWHERE[name])(tab, random);
    }

    async function takeAndCheck(name, tab) {
      const before = livePositions(board.boardsIn(browser));
      const allowed = (await take(name, tab)) ?? {};
      await browser.settle();
      answers.check(browser);
      const boards = board.boardsIn(browser);
      const now = livePositions(boards);
      const id = checkChange(before, now, allowed, idOnShow(tab));
      if (id) trails.note(id, before.get(id), now.get(id), allowed);
      if (allowed.enters || allowed.telltale) entered.push(board.positionOn(tab));
      const reachable = [...boards.values()].flatMap((one) => one.reachable);
      for (const position of entered.slice(-RECENT)) assert.ok(reachable.includes(position), `${position} is lost`);
    }

    for (let step = 0; step < STEPS; step++) {
      const [name, which] = [random.pick(STEP_NAMES), random.below(2)];
      taken.push(`${"AB"[which]}: ${name}`);
      await takeAndCheck(name, tabs[which]).catch((error) => {
        error.message += `\nafter ${taken.join(", ")}`;
        throw error;
      });
    }
    const reached = await reachableByHand(browser);
    assert.ok(entered.length > STEPS / 10 && answers.given.length > 2);
    for (const position of entered.slice(-RECENT)) assert.ok(reached.has(position), `${position} is out of reach`);
  });
}
