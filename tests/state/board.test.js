import assert from "node:assert/strict";
import { after, test } from "node:test";
import { verdictOn } from "../../site/js/features/board/endgame/verdict.js";
import { boardContinuedBy, evidence, fromPaste, withIncoming } from "../../site/js/features/board/intake/incoming.js";
import * as links from "../../site/js/features/board/link.js";
import { played, scoreFault } from "../../site/js/features/board/moves/turns.js";
import { positionText, readPosition } from "../../site/js/features/board/position/position.js";
import { asRows, fromRows } from "../../site/js/features/board/position/squares.js";
import * as typing from "../../site/js/features/board/position/typing.js";
import { positionFields } from "../../site/js/features/board/questions.js";
import { newBoard } from "../../site/js/features/board/saved/saved-board.js";
import * as board from "../../site/js/features/board/state.js";
import * as review from "../../site/js/features/review/state.js";
import { gridOf } from "./board-tab.js";
import { chance, frozen, reloaded, seeds } from "./chance.js";
import { startSolver } from "./solver.js";

const solver = startSolver();
after(solver.stop);

const H8 = 112;
const RACK_SIZE = 7;
const fromLink = (link, size = 15) => frozen(board.fitted(links.fromLink(new URLSearchParams(link)), size));
const typed = (state, word) => [...word].reduce((before, tile) => typing.tileTyped(before, tile), state);
const rowsOf = (state) => asRows(state.position.squares);
const bestMove = async ({ position }) =>
  (await solver.ask({ op: "moves", ...positionFields(position, { usage: "international" }) })).moves[0];
const pasted = (...words) => fromPaste({ grid: gridOf(...words) }, "scrabble");
const EVENTS = [
  (state, random) => typing.tapped(state, random.pick([0, 10, 14, H8, H8, 113, state.position.squares.length - 1])),
  (state, random) => typing.cursorMoved(state, random.below(3) - 1, random.below(3) - 1),
  ...Array(4).fill((state, random) => typing.tileTyped(state, random.pick(["A", "Ñ", "[CH]", "Z"]), true)),
  (state) => typing.erased(state),
  (state) => typing.deleted(state),
  (state) => typing.blankToggled(state),
  (state) => typing.blankPressed(state),
  (state) => typing.wordEnded(state),
  (state) => board.throughToggled(state),
  (state, random) => board.edited(state, { [random.pick(["rack", "mine", "theirs", "name"])]: random.text("1a &", 3) }),
  (state, random) =>
    board.painted(
      board.brushTaken(state, random.pick([..."dtqDTQ"])),
      random.below(121),
      state.position.squares.map(() => ""),
    ),
];

test("whatever is pressed, a reload gives the position back", () => {
  for (const seed of seeds(150)) {
    const random = chance(seed);
    const size = random.pick([11, 13, 15, 21]);
    let state = fromLink("grid=112CAT&rack=dog&tiles=wwf&waiting=1&passes=1&theirs=3&lexicon=american", size);
    for (let step = 0; step < 30; step++) {
      state = frozen(random.pick(EVENTS)(state, random));
      const again = board.fitted(reloaded(links, state), size);
      for (const part of ["position", "name", "through"]) assert.deepEqual(again[part], state[part], `seed ${seed}`);
    }
  }
});

test("Backspace takes back each key, whatever it was typed through or over", () => {
  for (const seed of seeds(100)) {
    const random = chance(seed);
    const start = typing.tapped(fromLink("grid=111SpITE10ON"), 108 + random.below(6));
    const states = [random.below(2) ? start : typing.tapped(start, start.cursor.square)];
    for (let key = 0; key < 6; key++) states.push(typed(states.at(-1), random.pick([..."SPITEON"])));
    for (let state = states.pop(); states.length; ) {
      state = typing.erased(state);
      assert.deepEqual(state.position.squares, states.pop().position.squares, `seed ${seed}`);
    }
  }
});

test("a second tap turns, and a word is one step with any ? in it, but Blank is a step of its own", () => {
  const turned = typing.tapped(typing.tapped(fromLink(""), H8), H8);
  const word = typed(typing.blankToggled(typed(turned, "CA")), "T");
  assert.deepEqual(
    [0, 15, 30].map((further) => word.position.squares[H8 + further]),
    ["C", "a", "T"],
  );
  assert.equal(typing.tapped(word, 0).cursor.down, false);
  const pressed = typing.blankPressed(word);
  assert.deepEqual([word.step, pressed.step, typed(pressed, "S").step], [1, 2, 3]);
});

test("typing in the rack is one step until it turns to erasing, or replaces what was there", () => {
  let state = fromLink("");
  const steps = ["c", "ca", "cat", "ca", "c", "", "d", "do", "x", "y"].map((rack) => {
    state = board.edited(state, { rack });
    return state.step;
  });
  assert.deepEqual(steps, [1, 1, 1, 2, 2, 2, 2, 2, 3, 4]);
});

test("a word is typed through the tiles that are there, and a letter past the edge is noted", () => {
  const toTheEdge = typed(typing.tapped(fromLink("grid=12Ca"), 11), "SCAT");
  const past = typed(toTheEdge, "S");
  assert.equal(rowsOf(past)[0], "...........SCaT");
  assert.deepEqual(
    [toTheEdge, past, typing.erased(past)].map(({ cursor }) => cursor.isPastEdge),
    [false, true, false],
  );
});

test("Delete empties the cursor's square, and on an empty one does nothing", () => {
  const afterWord = typed(typing.tapped(fromLink(""), H8), "CAT");
  assert.equal(typing.deleted(afterWord), afterWord);
  assert.equal(rowsOf(typing.deleted(typing.tapped(afterWord, H8 + 1)))[7], ".......C.T.....");
});

test("Through goes to the square that is picked next, and off if that is the same", () => {
  const on = board.throughToggled(typing.tapped(fromLink(""), H8));
  const moved = board.throughToggled(typing.tapped(on, 0));
  assert.deepEqual([on.through, moved.through, board.throughToggled(moved).through], ["H8", "A1", ""]);
});

test("another game's board keeps the tiles around its centre, and a link may leave its size to the game", () => {
  const state = fromLink("grid=112CAT");
  assert.equal(rowsOf(board.fitted(state, 21))[10], "..........CAT........");
  assert.deepEqual(rowsOf(board.fitted(board.fitted(state, 11), 15)), rowsOf(state));
  assert.deepEqual(rowsOf(fromLink("grid=220CAT", 21)), rowsOf(board.fitted(state, 21)));
  const wide = fromLink("grid=105Z6CAT");
  assert.equal(board.fitted(wide, 11), wide);
});

test("a link may be of 13 squares, by its own size or by its game's", () => {
  const keys = "grid=84CAT&premiums=T167T&through=G7";
  for (const state of [fromLink(`size=13&${keys}`, 15), fromLink(`size=13&${keys}`, 13)]) {
    assert.equal(rowsOf(state)[6], "......CAT....");
    assert.equal(asRows(state.position.layout)[12], "............T");
    assert.equal(state.through, "G7");
    assert.equal(links.toLink(state).get("size"), "13");
    assert.deepEqual(reloaded(links, state).position, state.position);
  }
  assert.equal(rowsOf(fromLink("grid=84CAT", 13))[6], "......CAT....");
});

test("until its game is known, a link with no good size gets the smallest that holds it", () => {
  const sizes = {
    "": 15,
    "grid=225A": 17,
    "grid=A&premiums=440T": 21,
    "size=25": 25,
    "size=14": 15,
    "size=27": 15,
    "grid=999A": 15,
  };
  for (const [link, size] of Object.entries(sizes)) assert.equal(asRows(readPosition(link).squares).length, size, link);
  assert.equal(fromLink("through=Y25", 25).through, "Y25");
});

test("a layout of 15 squares keeps its width under a game of another", () => {
  for (const gameSize of [11, 21]) {
    assert.equal(rowsOf(fromLink("grid=112CAT&premiums=T223T", gameSize))[7], ".......CAT.....");
    const sparse = fromLink("grid=112CAT&premiums=T", gameSize);
    assert.equal(rowsOf(sparse)[7], ".......CAT.....");
    assert.deepEqual(board.fitted(reloaded(links, sparse), gameSize).position, sparse.position);
  }
});

test("a layout that is painted back is the game's own again", async () => {
  const usual = fromRows((await solver.ask({ op: "info" })).games.scrabble.premiums);
  const painted = board.painted(board.brushTaken(fromLink("rack=at"), "Q"), H8, usual);
  assert.equal((await bestMove(painted)).score, 8);
  assert.equal(board.painted(board.brushTaken(painted, "D"), H8, usual).position.layout, null);
});

test("a blank scores nothing, though it is the only tile", async () => {
  assert.equal((await bestMove(fromLink("rack=t&grid=112a"))).score, 1);
});

test("playing a move lays its tiles, leaves the rest of the rack and adds its score", async () => {
  const state = fromLink("rack=dinnvwy&mine=%E2%88%922");
  const next = played(state, await bestMove(state), { bag: 86 });
  const { rack, mine, waiting } = next.position;
  assert.deepEqual([rowsOf(next)[7], rack, mine, waiting], ["...WINDY.......", "nv", "30", false]);
});

test("with the bag empty the players take turns, and passes and last turns are counted", () => {
  const stage = { bag: 0, hasLastTurns: true };
  const passed = played(fromLink("rack=at&mine=1&theirs=2"), { leave: "at", score: 0 }, stage);
  const replied = played(passed, { tiles: [[H8, "Q"]], leave: "z", score: 10 }, { ...stage, isTheirTurn: true });
  assert.equal(positionText(passed.position), "last=1&mine=1&passes=1&rack=at&theirs=2&tiles=scrabble&waiting=1");
  assert.equal(positionText(replied.position), "grid=112Q&last=2&mine=1&rack=at&theirs=12&tiles=scrabble");
});

test("a reply that is typed keeps their score, and asks for the move to be added to it", () => {
  const replied = typed(typing.tapped(fromLink("rack=at&mine=300&theirs=290&waiting=1"), H8), "QI");
  const verdict = ({ position }) => verdictOn({ reply: { spread: 4, proven: true } }, position, false);
  assert.deepEqual([replied.position.theirs, replied.position.waiting], ["290", false]);
  assert.match(verdict(replied), /you gain 4 points from here.*add the move that you typed/);
  const added = board.edited(replied, { theirs: "312" });
  assert.match(verdict(added), /they win by 8\.$/);
  assert.match(scoreFault(readPosition("mine=51+2"), "mine"), /“51 2” is not a score/);
});

test("a game that is over has its final score, whoever went out", () => {
  const position = readPosition("mine=400&theirs=410");
  const said = (isTheirTurn) => verdictOn({ reply: { leftovers: [-7, 7] }, isTheirTurn }, position, false);
  assert.match(said(true), /you win by 4\. Final score: 407 to 403\./);
  assert.match(said(false), /they win by 24\. Final score: 393 to 417\./);
});

test("only strong evidence makes an incoming position continue a board", () => {
  const game = [
    [7, 7, "HAZERS"],
    [9, 4, "TABID"],
    [11, 2, "HEROS"],
  ];
  const positionOf = (...words) => withIncoming(fromLink(""), pasted(...words)).position;
  const weighed = (...words) => evidence(positionOf(...words), pasted(...game), RACK_SIZE);
  assert.equal(weighed([7, 7, "HA"]), 0);
  assert.equal(weighed(game[0]), 6);
  assert.equal(weighed(game[0], [9, 4, "QUICK"]), 0, "the same opening, and then another game");
  assert.equal(weighed(game[0], game[1], [0, 0, "JUKEBOX"]), 11, "a move that was tried and not played");
  assert.equal(weighed(...game, [13, 0, "LATER"], [14, 0, "LATEST"]), 0, "an earlier position of the game");
  assert.equal(weighed(game[0], [9, 4, "TAXXX"], [11, 2, "XXXXX"]), 0, "eight in common, and as many that clash");
  assert.equal(evidence(positionOf([7, 7, "HA"]), pasted([7, 7, "HA"]), RACK_SIZE), 2, "the very same position");

  const twins = ["a", "b"].map((id) => newBoard(id, positionText(positionOf(...game)), 0));
  assert.equal(boardContinuedBy(twins, "b", pasted(...game), RACK_SIZE).id, "b");
});

test("the scores and the turn go with the position that they were of", () => {
  const state = fromLink("grid=112CAT&rack=dog&mine=300&theirs=392&waiting=1&passes=1&last=1");
  assert.equal(withIncoming(state, pasted([7, 7, "CAT"])).position, state.position);
  const replaced = withIncoming(state, pasted([7, 7, "CATS"]));
  assert.equal(positionText(replaced.position), "grid=112CATS&rack=dog&tiles=scrabble");
});

test("a long record keeps its notes over a reload, and its link has none", () => {
  const plays = "#lexicon NWL23\n>a: AT 8H AT +4 4";
  const gcg = `${plays}\n#note ${"x".repeat(5000)}\n> quoted`;
  const state = review.fromLink(new URLSearchParams({ game: gcg }));
  assert.equal(review.toLink(state).get("game"), plays);
  assert.equal(reloaded(review, state).gcg, gcg);
});

test("the link of a review has the record and its game, and not the position that a released link had too", () => {
  const state = review.fromLink(new URLSearchParams("grid=112CAT&rack=dog&game=%3Ea&turn=2"));
  assert.equal(String(review.toLink(state)), "tiles=scrabble&game=%3Ea&turn=2");
  assert.equal(reloaded(review, state).behind, "grid=112CAT&rack=dog");
});
