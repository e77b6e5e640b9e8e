// The benchmarks' maps and trips.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Board } from "knightmeet";

/** The file of a map in the folder that KNIGHTMEET_DATA names, or in ../shared/data. */
export function publicMap(name) {
  const data = process.env.KNIGHTMEET_DATA ?? join(import.meta.dirname, "../../../../shared/data");
  return join(data, `maps/${name}.map`);
}

/** The board, and about `count` trips of the scenario beside it, from short to long. */
export function readMap(file, count) {
  const board = Board.fromMap(readFileSync(file));
  const rows = board.readScenario(readFileSync(`${file}.scen`));
  return { board, trips: rows.filter((_, row) => row % Math.ceil(rows.length / count) === 0) };
}
