import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, Unit, heatMap, meet, path } from "knightmeet";

const ROAD = [
  [1, 1, 1],
  [0.2, 0.2, 0.2],
];
const across = (board, piece = "wazir") => path([0, 0], [2, 0], { board, piece }).cost;

test("a cost is any positive number, and Infinity and NaN are walls", () => {
  assert.equal(across(Board.fromCosts(ROAD)), 1.6);
  assert.equal(across(Board.fromCosts(Float64Array.from(ROAD.flat()), 3, 2)), 1.6);
  assert.equal(across(Board.fromCosts([[1, 70000, 256]])), 70256);
  for (const wall of [Infinity, NaN]) {
    const board = Board.fromCosts([1, wall, 1, 0.5, 0.5, 0.5], 3, 2);
    assert.equal(across(board), 2.5);
    assert.deepEqual(board.toCosts(), Float64Array.of(1, Infinity, 1, 0.5, 0.5, 0.5));
  }
  assert.throws(() => Board.fromCosts([[0.5, 0]]), /1,0 cannot be 0/);
});

test("a unit has real costs, and may pay the mean", () => {
  const mule = new Unit("mule", "wazir", { costs: [[1, 2.5, 4]], pays: "mean", weight: 0.5 });
  assert.equal(across(new Board(3, 1), mule), 5);
  assert.equal(mule.weight, 0.5);
});

test("a large raster gives the least of its heat map", () => {
  const costs = Float64Array.from({ length: 60 * 50 }, (_, index) => 1.5 + Math.sin(index ** 2));
  const board = Board.fromCosts(costs, 60, 50);
  const options = { board, piece: "raster", weights: [2.5, 3, 1.25] };
  const meeting = meet("0,0 59,3 20,49", options);
  assert.equal(meeting.cost, Math.min(...heatMap("0,0 59,3 20,49", options).costs));
  const trips = meeting.routes.map((route, index) => route.cost * options.weights[index]);
  assert.ok(Math.abs(trips[0] + trips[1] + trips[2] - meeting.cost) < 1e-9);
});

test("delays and the trip after", () => {
  const options = { piece: "wazir", delays: [0, 2], objective: "longest", then: "h1" };
  const meeting = meet("a1 e1", options);
  assert.deepEqual([meeting.name, meeting.cost, meeting.onward.path.length], ["d1", 7, 5]);
  assert.match(meeting.svg({ heat: true }), /then wazir/);
  assert.equal(heatMap("a1 e1", options).get("a1"), 13);
  assert.equal(meet("a1 e1", { ...options, then: ["rook", "h1"] }).cost, 4);
  assert.equal(meet("a1 e1").onward, undefined);
  assert.throws(() => meet("a1 e1", { weights: [1, 0] }), /weights\[1\].* cannot be 0/);
  assert.throws(() => meet("a1 e1", { weights: [1, "2"] }), /weights\[1\] must be a number/);
});
