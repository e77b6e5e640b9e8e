import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, limits, meet } from "knightmeet";
import { asked, printed } from "./command.js";

const CAMPS = "a1 a2 a3 h6 h7 h8 d5";

test("several places are the command's", () => {
  for (const objective of ["total", "longest"]) {
    const line = `meet ${CAMPS} --piece octile --places 3 --gap 5 --objective ${objective}`;
    const theirs = asked(line);
    const ours = meet(CAMPS, { piece: "octile", places: 3, gap: 5, objective });
    const squares = theirs.places.map((place) => place.square);
    assert.deepEqual(ours.places, squares);
    assert.ok(Math.abs(ours.lowerBound - theirs.lower_bound) < 1e-8);
    const indexes = (meeting) => meeting.routes.map((route) => route.place);
    assert.deepEqual(indexes(ours), indexes(theirs));
    assert.equal(ours.svg(), printed(line, "svg"));
  }
});

test("late starters go to given places without collisions", () => {
  const options = { board: new Board(6, 1), piece: "wazir", delays: [3, 0, 0], among: "a1 f1" };
  const plan = meet("b1 c1 e1", { ...options, places: 2, collisions: false });
  assert.deepEqual([plan.cost, plan.costWithCollisions], [8, 7]);
  const ends = plan.routes.map((route) => route.place);
  assert.deepEqual(ends, [0, 1, 1]);
});

test("what cannot be answered says why", () => {
  const rooms = { board: Board.fromMap(".#.#."), piece: "wazir", places: 2, required: true };
  assert.throws(() => meet("0,0 2,0 4,0", rooms), /more parts of the map/);
  assert.throws(() => meet(CAMPS, { places: 1.5 }), /whole number/);
  assert.throws(() => meet(CAMPS, { gap: 1 }), /a gap is for/);
  assert.throws(() => meet(CAMPS, { places: 2, gap: "1" }), /gap/);
  assert.throws(() => meet(CAMPS, { places: limits().places + 1 }), { kind: "refused" });
  assert.throws(() => meet(CAMPS, { places: 2, timeLimit: 1e-9 }), /gave up/);
});
