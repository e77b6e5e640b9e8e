// Nothing is freed by hand, and nothing waits for the collector.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock, test } from "node:test";
import { Board, Unit, meet, path, start } from "knightmeet/core";

assert.throws(() => meet("a1"), /has not started/);
const instances = mock.method(WebAssembly, "Instance");
start(readFileSync(new URL(import.meta.resolve("knightmeet/engine.wasm"))));
const { memory } = instances.mock.calls[0].result.exports;

function growth(rounds, work) {
  for (let round = 0; round < rounds; round++) work(round);
  const before = memory.buffer.byteLength;
  for (let round = 0; round < 3 * rounds; round++) work(round);
  return memory.buffer.byteLength - before;
}

test("a new board for every frame takes no more memory as time goes on", () => {
  const cells = new Uint8Array(512 * 512).fill(1);
  const frame = (round) => {
    const board = Board.fromCosts(cells, 512, 512).withWalls([[round + 1, 0]]);
    assert.equal(path([0, 0], [0, 9], { board, piece: "wazir" }).cost, 9);
  };
  assert(growth(40, frame) < 4 << 20);
});

test("questions, units and errors leave nothing behind", () => {
  const ask = (round) => {
    meet(["a1", "camel@b2", [new Unit(`unit-${round}`, "queen"), "c3"]]);
    assert.throws(() => meet(["Q@a1", "Q@z9"]));
  };
  assert.equal(growth(1000, ask), 0);
});

test("a board that was dropped comes back as it was, whatever became of its sources", () => {
  const [file, letters, costs] = [Buffer.from("D~.\n..."), {}, Uint8Array.of(1, 2, 3)];
  letters.D = new Unit("duck", "wazir", { terrain: { "~": 1 } });
  const pond = Board.fromMap(file, { letters, terrain: { "~": 9 } }).withWalls("1,1");
  const strip = Board.fromCosts(costs, 3, 1);
  file.fill(0);
  costs.fill(0);
  letters.D = "rook";
  for (let round = 0; round < 300; round++) new Board(round + 1);
  assert.equal(path("0,0", "2,1", { board: pond }).cost, 3);
  assert.deepEqual(pond.toCosts(), Uint8Array.of(1, 9, 1, 1, 0, 1));
  assert.deepEqual(strip.toCosts(), Uint8Array.of(1, 2, 3));
});
