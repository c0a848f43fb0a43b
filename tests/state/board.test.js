import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as links from "../../site/js/board/link.js";
import { asRows, fromRows, refolded } from "../../site/js/board/squares.js";
import * as board from "../../site/js/board/state.js";
import * as typing from "../../site/js/board/typing.js";
import { linkText } from "../../site/js/state/fields.js";
import { chance, frozen, reloaded, seeds } from "./chance.js";
import { startSolver } from "./solver.js";

const solver = startSolver();
after(solver.stop);

const H8 = 112;
const EMPTY = refolded([], 15);
const fromLink = (link, size = 15) => frozen(board.sized(links.fromLink(new URLSearchParams(link)), size));
const typed = (state, word) => [...word].reduce(typing.tileTyped, state);
const answered = async (state) => board.heard(state, await solver.ask(board.request(state)));
const EVENTS = [
  (state, random) => typing.tapped(state, random.pick([0, 10, 14, H8, H8, 113, state.squares.length - 1])),
  (state, random) => typing.stepped(state, random.below(3) - 1, random.below(3) - 1),
  ...Array(4).fill((state, random) => typing.tileTyped(state, random.pick(["A", "Ñ", "[CH]", "Z"]))),
  (state) => typing.erased(state),
  (state) => typing.blankToggled(state),
  (state) => typing.wordEnded(state),
  (state) => board.throughToggled(state),
  (state) => board.undone(state),
  (state, random) =>
    board.painted(
      board.brushTaken(state, random.pick([..."dtqDTQ"])),
      random.below(121),
      state.squares.map(() => ""),
    ),
  (state) => board.succeeding(state, fromLink("grid=", Math.sqrt(state.squares.length))),
];

test("whatever is pressed, the link gives the position back, and Undo leads back to the start", () => {
  for (const seed of seeds(150)) {
    const random = chance(seed);
    const size = random.pick([11, 15, 21]);
    const start = fromLink("grid=112CAT&rack=dog&tiles=wwf", size);
    let state = start;
    for (let step = 0; step < 30; step++) {
      state = frozen(random.pick(EVENTS)(state, random));
      const again = fromLink(linkText(links.toLink(state)), size);
      for (const part of ["squares", "layout", "fields", "through"]) assert.deepEqual(again[part], state[part]);
    }
    while (state.undo.length) state = board.undone(state);
    assert.deepEqual([state.squares, state.layout, state.fields], [start.squares, null, start.fields], `seed ${seed}`);
  }
});

test("Backspace takes back each key, whatever it was typed through or over", () => {
  for (const seed of seeds(100)) {
    const random = chance(seed);
    const start = typing.tapped(fromLink("grid=111SpITE10ON"), 108 + random.below(6));
    const states = [random.below(2) ? start : typing.tapped(start, start.cursor.square)];
    for (let key = 0; key < 6; key++) states.push(typing.tileTyped(states.at(-1), random.pick([..."SPITEON"])));
    for (let state = states.pop(); states.length; ) {
      state = typing.erased(state);
      assert.deepEqual(state.squares, states.pop().squares, `seed ${seed}`);
    }
  }
});

test("a second tap turns, a blank takes one step, and one Undo takes back a word but not the rack", () => {
  const turned = typing.tapped(typing.tapped(fromLink(""), H8), H8);
  const state = board.edited(typed(typing.blankToggled(typed(turned, "CA")), "T"), { rack: "dog" });
  assert.deepEqual([state.squares[H8], state.squares[H8 + 15], state.squares[H8 + 30]], ["C", "a", "T"]);
  assert.equal(typing.tapped(state, 0).cursor.down, false);
  const { squares, fields, cursor } = board.undone(state);
  assert.deepEqual([squares, fields.rack, cursor.square], [EMPTY, "dog", H8]);
});

test("a word is typed through the tiles that are there, and stops at the edge", () => {
  const state = typed(typing.tapped(fromLink("grid=12Ca"), 11), "SCATS");
  assert.equal(asRows(state.squares)[0], "...........SCaT");
});

test("Through goes to the square that is picked next, and off if that is the same", () => {
  const on = board.throughToggled(typing.tapped(fromLink(""), H8));
  const moved = board.throughToggled(typing.tapped(on, 0));
  assert.deepEqual([on.through, moved.through, board.throughToggled(moved).through], ["H8", "A1", ""]);
});

test("another game's board keeps the tiles around its centre, and a link may leave its size to the game", () => {
  const state = fromLink("grid=112CAT");
  assert.equal(asRows(board.sized(state, 21).squares)[10], "..........CAT........");
  assert.deepEqual(board.sized(board.sized(state, 11), 15).squares, state.squares);
  assert.deepEqual(fromLink("grid=220CAT", 21).squares, board.sized(state, 21).squares);
  const wide = fromLink("grid=105Z6CAT");
  assert.equal(board.sized(wide, 11), wide);
});

test("a layout that is painted back is the game's own again", async () => {
  const usual = fromRows((await solver.ask({ op: "info" })).games.scrabble.premiums);
  const painted = board.painted(board.brushTaken(fromLink("rack=at"), "Q"), H8, usual);
  assert.equal((await solver.ask(board.request(painted))).moves[0].score, 8);
  assert.equal(board.painted(board.brushTaken(painted, "D"), H8, usual).layout, null);
});

test("a blank scores nothing, though it is the only tile", async () => {
  assert.equal((await solver.ask(board.request(fromLink("rack=t&grid=112a")))).moves[0].score, 1);
});

test("playing a move lays its tiles and leaves the rest of the rack", async () => {
  const state = fromLink("rack=dinnvwy");
  const next = board.played(state, (await solver.ask(board.request(state))).moves[0]);
  assert.deepEqual([asRows(next.squares)[7], next.fields.rack], ["...WINDY.......", "nv"]);
  assert.equal(board.undone(next).fields.rack, "dinnvwy");
});

test("a faulty grid or record leaves the position, and a record stays in the link", async () => {
  const state = fromLink("grid=112CAT&rack=d7&tiles=wwf");
  for (const [text, said] of [
    [asRows(EMPTY).with(2, "CAT").join("\n"), /^Row 3/],
    [">a: AT 8Z AT +4 4", /^Line 1/],
  ]) {
    const next = await answered(board.textOffered(state, { text }));
    assert.deepEqual([next.squares, next.offered, next.review], [state.squares, null, null]);
    assert.match(next.refusal, said);
  }
  const text = `#lexicon NWL23\n>a: AT 8H AT +4 4\n#note ${"x".repeat(5000)}\n> quoted`;
  const { review, squares, fields } = reloaded(links, await answered(board.textOffered(state, { text })));
  assert.deepEqual(
    [review.gcg, review.tiles, review.usage],
    ["#lexicon NWL23\n>a: AT 8H AT +4 4", "scrabble", "american"],
  );
  assert.deepEqual([squares, fields.tiles], [state.squares, "wwf"]);
});

test("the link of a review has the record and its game, and not the position that waits behind it", () => {
  const state = fromLink("grid=112CAT&rack=dog&through=H8&game=%3Ea&turn=2");
  assert.equal(String(links.toLink(state)), "tiles=scrabble&game=%3Ea&turn=2");
  assert.equal(links.isEdit(state, board.turnShown(state, 5)), false);
  assert.equal(links.isEdit(state, board.reviewClosed(state)), true);
});
