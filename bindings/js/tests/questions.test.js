// The questions that the library, the command and Python are asked too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Board, KnightmeetError, Unit, batch, distances, flow, meet, path, tour } from "knightmeet";

const FILE = new URL("../../../tests/questions/questions.json", import.meta.url);
const CALLS = { batch, distances, flow, meet, path, tour };

function boardOf({ board: given = {}, units: named = {} }) {
  const units = Object.entries(named).map(
    ([name, { kind, ...rest }]) => new Unit(name, kind, rest),
  );
  const { map, fen, size = [], infinite, walls = [], ...legend } = given;
  if (map) return Board.fromMap(map.join("\n"), { ...legend, units }).withWalls(walls);
  const board = fen ? Board.fromFen(fen, legend) : infinite ? Board.infinite() : new Board(...size);
  return board.withUnits(units).withWalls(walls);
}

const rows = ({ width, height }, cell) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cell([x, y])));

const FACTS = {
  cost: (found) => found.cost,
  cost_with_collisions: (plan) => plan.costWithCollisions,
  squares: (meeting) => meeting.squares,
  kinds: (meeting) => meeting.routes.map((route) => route.piece),
  kind: (route) => route.piece,
  count: (route) => String(route.count),
  rows: (field) => rows(field, (square) => field.get(square)),
  next: (field) => rows(field, (square) => field.step(square)),
  length: (found) => found.path.length,
  closed: (found) => found.closed,
  costs: (costs) => costs,
};

function asJson(value) {
  if (Array.isArray(value)) return value.map(asJson);
  if (typeof value !== "number") return value;
  return value === Infinity ? null : Number(value.toFixed(6));
}

function answer(question) {
  const { ask, squares, options } = question;
  const first = ["meet", "flow", "batch"].includes(ask) ? [squares] : squares;
  try {
    const found = CALLS[ask](...first, { ...options, board: boardOf(question) });
    if (found === null) return "none";
    const wanted = Object.keys(FACTS).filter((key) => Object.hasOwn(question.answer, key));
    return Object.fromEntries(wanted.map((key) => [key, asJson(FACTS[key](found))]));
  } catch (error) {
    if (!(error instanceof KnightmeetError)) throw error;
    return error.kind.replace("-", " ");
  }
}

for (const question of JSON.parse(readFileSync(FILE, "utf8"))) {
  test(question.about, () => assert.deepEqual(answer(question), question.answer));
}
