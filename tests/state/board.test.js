import assert from "node:assert/strict";
import { after, test } from "node:test";
import { asRows, EMPTY } from "../../site/js/board/squares.js";
import * as board from "../../site/js/board/state.js";
import { linkText } from "../../site/js/state/fields.js";
import { chance, frozen, reloaded, seeds } from "./chance.js";
import { startSolver } from "./solver.js";

const solver = startSolver();
after(solver.stop);

const H8 = 112;
const fromLink = (link) => frozen(board.fromLink(new URLSearchParams(link)));
const typed = (state, word) => [...word].reduce(board.tileTyped, state);
const answered = async (state) => board.heard(state, await solver.ask(board.request(state)));
const EVENTS = [
  (state, random) => board.tapped(state, random.pick([0, 14, H8, H8, 113, 224])),
  (state, random) => board.stepped(state, random.below(3) - 1, random.below(3) - 1),
  ...Array(4).fill((state, random) => board.tileTyped(state, random.pick(["A", "Ñ", "[CH]", "Z"]))),
  (state) => board.erased(state),
  (state) => board.blankToggled(state),
  (state) => board.throughToggled(state),
  (state) => board.undone(state),
  (state) => board.succeeding(state, fromLink("grid=")),
];

test("whatever is pressed, the link gives the position back, and Undo leads back to the start", () => {
  for (const seed of seeds(150)) {
    const random = chance(seed);
    const start = fromLink("grid=112CAT&rack=dog&tiles=wwf");
    let state = start;
    for (let step = 0; step < 30; step++) {
      state = frozen(random.pick(EVENTS)(state, random));
      const again = fromLink(linkText(board.toLink(state)));
      assert.deepEqual([again.squares, again.fields, again.through], [state.squares, state.fields, state.through]);
    }
    while (state.undo.length) state = board.undone(state);
    assert.deepEqual([state.squares, state.fields], [start.squares, start.fields], `seed ${seed}`);
  }
});

test("a second tap turns, a blank takes one step, and one Undo takes back a word but not the rack", () => {
  const turned = board.tapped(board.tapped(fromLink(""), H8), H8);
  const state = board.edited(typed(board.blankToggled(typed(turned, "CA")), "T"), { rack: "dog" });
  assert.deepEqual([state.squares[H8], state.squares[H8 + 15], state.squares[H8 + 30]], ["C", "a", "T"]);
  const { squares, fields, cursor } = board.undone(state);
  assert.deepEqual([squares, fields.rack, cursor.square], [EMPTY, "dog", H8]);
});

test("a word is typed through the tiles that are there, and stops at the edge", () => {
  const state = typed(board.tapped(fromLink("grid=12Ca"), 11), "SCATS");
  assert.equal(asRows(state.squares)[0], "...........SCaT");
});

test("playing a move lays its tiles and leaves the rest of the rack", async () => {
  const state = fromLink("rack=dinnvwy");
  const next = board.played(state, (await solver.ask(board.request(state))).moves[0]);
  assert.deepEqual([asRows(next.squares)[7], next.fields.rack], ["...WINDY.......", "nv"]);
  assert.equal(board.undone(next).fields.rack, "dinnvwy");
});

test("a faulty grid or record leaves the position, and a record stays in the link", async () => {
  const state = fromLink("grid=112CAT&rack=d7");
  for (const [offered, said] of [
    [{ grid: "CAT" }, /^Row 1/],
    [{ gcg: "CAT" }, /^Line 1/],
  ]) {
    const next = await answered(board.textOffered(state, offered));
    assert.deepEqual([next.squares, next.offered, next.review], [state.squares, null, null]);
    assert.match(next.refusal, said);
  }
  const reviewing = await answered(board.textOffered(state, { gcg: `>a: AT 8H AT +4 4\n#note ${"x".repeat(5000)}` }));
  const again = reloaded(board, reviewing);
  assert.deepEqual([again.review.gcg, again.squares], [">a: AT 8H AT +4 4", state.squares]);
});

test("the link of a review has the record and its game, and not the position that waits behind it", () => {
  const state = fromLink("grid=112CAT&rack=dog&through=H8&game=%3Ea&turn=2");
  assert.equal(String(board.toLink(state)), "tiles=scrabble&game=%3Ea&turn=2");
  assert.equal(board.isEdit(state, board.turnShown(state, 5)), false);
  assert.equal(board.isEdit(state, board.reviewClosed(state)), true);
});
