// Lists, levels that name other files, and maps with coordinates of their own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import { Board, meet, path } from "knightmeet";

const level = (name) => readFileSync(new URL(`../../../examples/levels/${name}`, import.meta.url));

test("a Tiled map takes its layer and its tilesets from the caller", () => {
  const terrain = { 0: 1, 1: 4, other: "wall" };
  const open = (options) => Board.fromMap(level("cave.tmx"), { terrain, ...options });
  assert.throws(() => open({}), { remedies: [{ chooseLayer: true }] });
  assert.throws(() => open({ layer: "ground" }), { remedies: [{ missingFile: "cave.tsx" }] });
  const board = open({ layer: "ground", files: { "cave.tsx": level("cave.tsx") } });
  assert.equal(path([0, 1], [4, 1], { board, piece: "wazir" }).cost, 7);
});

test("a ROS map has coordinates of its own", () => {
  const board = Board.fromMap(level("room.yaml"), { files: { "room.pgm": level("room.pgm") } });
  assert.equal(board.cellSize, 0.1);
  assert.deepEqual(board.point([0, 0]), [-0.45, 0.35]);
  const start = board.squareAt([-0.25, 0.15]);
  assert.equal(path(start, board.squareAt([0.35, 0.15]), { board }).cost, 6);
  assert.throws(() => board.squareAt([9, 9]), /x runs from -0.5 to 0.6/);
  assert.equal(new Board().point("a1"), null);
});

test("a list of points and weights meets on a grid", () => {
  const board = Board.fromMap(level("valley.asc"));
  const villages = "x;y;people\n500010;4000190;2,5\n500490;4000110;1\n";
  const pieces = board.readList(villages, { world: true, columns: { people: "weight" } });
  assert.deepEqual(pieces[0], ["raster:weight=2.5", [0, 1]]);
  assert.equal(meet(pieces, { board }).cost, 5.25);
  assert.throws(() => board.readList("r,c\n1,2\n"), { remedies: [{ placeColumns: true }] });
});

test("bytes from another realm are bytes, and Windows-1252 has its own signs", () => {
  const options = { encoding: "windows-1252", terrain: { "€": 5 } };
  for (const source of ["Uint8Array.of(46, 0x80)", "Uint8Array.of(46, 0x80).buffer"]) {
    assert.deepEqual([...Board.fromMap(runInNewContext(source), options).toCosts()], [1, 5]);
  }
});
