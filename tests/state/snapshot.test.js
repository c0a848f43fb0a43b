import assert from "node:assert/strict";
import { test } from "node:test";
import { packSnapshot, unpackSnapshot } from "../../site/js/worker/snapshot.js";
import { chance, seeds } from "./chance.js";

test("a snapshot comes back as it was, wherever its bytes lie", () => {
  for (const seed of seeds(200)) {
    const { below, pick } = chance(seed);
    const memory = new Uint8Array(4096 * below(9) + pick([4, 128, 4096]));
    for (let count = below(6); count > 0; count--) {
      memory[pick([0, memory.length - 1, below(memory.length)])] = 1 + below(255);
    }
    assert.deepEqual(unpackSnapshot(packSnapshot(memory).buffer), memory, `seed ${seed}`);
  }
});

test("zeros take no room", () => {
  const memory = new Uint8Array(1_000_000);
  memory[500_000] = 1;
  assert.ok(packSnapshot(memory).length < 5000);
});
