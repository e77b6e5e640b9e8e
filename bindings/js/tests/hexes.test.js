import assert from "node:assert/strict";
import { test } from "node:test";
import { Board, distances, flow, meet, path, tour } from "knightmeet";
import { asked, printed } from "./command.js";

for (const layout of ["odd-r", "even-r", "odd-q", "even-q"]) {
  test(`on ${layout} hexes, the answers are the command's`, () => {
    const board = new Board(7, 6)
      .withWalls([[2, 2]])
      .withHexes(layout)
      .withWalls([[3, 2]]);
    const options = `--board 7x6 --grid ${layout} --block 2,2 --block 3,2`;
    assert.deepEqual([board.hexes, board.origin], [layout, "top-left"]);
    const route = path([0, 0], [6, 5], { board });
    assert.deepEqual(route.path, asked(`path 0,0 6,5 ${options}`).path);
    assert.equal(route.svg(), printed(`path 0,0 6,5 ${options}`, "svg"));
    assert.equal(flow([[6, 5]], { board }).route([0, 0]).cost, route.cost);
    assert.equal(distances([0, 0], { board }).get([6, 5]), route.cost);
    assert.equal(meet("0,0 6,5 6,0", { board }).cost, asked(`meet 0,0 6,5 6,0 ${options}`).cost);
  });
}

test("what hexes do not take is an error that says so", () => {
  const board = new Board().withHexes("odd-r");
  assert.equal(new Board().hexes, null);
  assert.throws(() => board.withHexes("pointy"), /odd-r or even-r/);
  assert.throws(() => path("a1", "b2", { piece: "hex" }), /withHexes/);
  assert.throws(() => path("a1", "b2", { board, piece: "king" }), /its one kind is hex/);
  assert.throws(() => tour("a1", { board }), { kind: "refused" });
});
