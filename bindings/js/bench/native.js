// Three questions in Node, against the same in Rust on one thread. It needs cargo, for the peer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { flow, meet, path } from "knightmeet";
import { publicMap, readMap } from "./maps.js";

const WALKERS = 30;
// Enough for both sides to have a turn while the machine is at its quickest.
const ROUNDS = 12;
const RUNS = 10;
const TARGET = 3;

const file = publicMap("Berlin_0_512");
const { board, trips } = readMap(file, WALKERS);
const { start, goal } = trips.at(-1);
const squares = [goal, start, ...trips.slice(2 - WALKERS - 1, -1).map((trip) => trip.start)];

/** Each gives a cost, as in `benches/speed/native.rs`. */
const QUESTIONS = {
  [`a meeting of ${squares.length}`]: (piece) => meet(squares, { board, piece }).cost,
  "a flow field": (piece) => flow([goal], { board, piece }).get(start),
  "a long route": (piece) => path(start, goal, { board, piece }).cost,
};

/** The least milliseconds and the cost of each question. */
function natively(piece) {
  const peer = ["--peer", "native", file, piece, String(RUNS), ...squares.map(String)];
  const cargo = ["bench", "--quiet", "--bench", "speed", "--", ...peer];
  const cwd = join(import.meta.dirname, "../../..");
  return JSON.parse(execFileSync("cargo", cargo, { cwd, encoding: "utf8" }));
}

function leastMs(work) {
  const times = Array.from({ length: RUNS }, () => {
    const started = performance.now();
    work();
    return performance.now() - started;
  });
  return Math.min(...times);
}

console.log("| Piece | Question | Natively, ms | In Node | Ratio |");
console.log("| --- | --- | --- | --- | --- |");
let worst = 0;
for (const piece of ["octile", "wazir"]) {
  const rows = Object.entries(QUESTIONS).map(([name, ask]) => {
    return { name, ask, theirs: Infinity, ours: Infinity };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [ms, cost]] of natively(piece).entries()) {
      const row = rows[index];
      assert.equal(row.ask(piece), cost, row.name);
      row.theirs = Math.min(row.theirs, ms);
      row.ours = Math.min(
        row.ours,
        leastMs(() => row.ask(piece)),
      );
    }
  }
  for (const { name, theirs, ours } of rows) {
    worst = Math.max(worst, ours / theirs);
    const figures = [theirs, ours, ours / theirs].map((it) => it.toFixed(2));
    console.log(`| ${[piece, name, ...figures].join(" | ")} |`);
  }
}
console.log(`\nThe greatest ratio is ${worst.toFixed(1)}. The target is ${TARGET}.`);
process.exitCode = Number(worst > TARGET);
