import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, heatMap, meet } from "knightmeet";

test("a saved map brings its places and its goal, for its own pieces alone", () => {
  for (const [fields, cost] of [
    ["places=2", 1],
    ["then=K@c1", 5],
  ]) {
    const heading = `#knightmeet v=3&board=5x1&pieces=W@a1+W@b1+W@e1&${fields}&objective=total`;
    const board = Board.fromMap(`${heading}\n.....\n`);
    assert.equal(meet([], { board }).cost, cost);
    assert.equal(meet("W@a1 W@e1", { board }).cost, 4);
    if (fields.startsWith("then")) assert.equal(heatMap([], { board }).get("b1"), cost);
  }
});
