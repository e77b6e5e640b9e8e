// Changes to single squares, as the engine takes them: `x, y, cost, x, y, cost…`, with 0 for a wall.

import { isRecord, items } from "./checks.js";
import { failure, notThis } from "./errors.js";
import { limits } from "./limits.js";
import { squareOf } from "./squares.js";
import type { SquareLike } from "./squares.js";
import type * as wasm from "./wasm/engine.js";

/** Squares and their costs, as in `{ c2: 1, "4,4": "wall" }` or `[[[4, 4], 3]]`. */
export type Edits =
  | Readonly<Record<string, number | "wall">>
  | Iterable<readonly [square: SquareLike, cost: number | "wall"]>;

const EXPECTED = 'costs must be such as { c2: 1, "4,4": "wall" } or [[[4, 4], 3]]';

export function editsOf(board: wasm.Board, costs: unknown): Float64Array {
  const entries = isRecord(costs)
    ? Object.entries(costs)
    : items(EXPECTED, costs instanceof Map ? costs.entries() : costs, limits().listedSquares);
  const edits = new Float64Array(3 * entries.length);
  for (const [index, entry] of entries.entries()) {
    const [square, cost] = Array.isArray(entry) ? (entry as unknown[]) : [];
    if (typeof cost !== "number" && cost !== "wall") throw notThis(EXPECTED, costs);
    if (cost === 0) {
      throw failure("bad-input", "a square cannot cost 0", 'give a positive number, or "wall"');
    }
    const isWall = cost === "wall" || cost === Infinity;
    edits.set([...squareOf(board, square), isWall ? 0 : cost], 3 * index);
  }
  return edits;
}

/** `coordinates` is `x, y, x, y…`. */
export function wallEdits(coordinates: Float64Array): Float64Array {
  const edits = new Float64Array((3 * coordinates.length) / 2);
  for (let index = 0; 2 * index < coordinates.length; index++) {
    edits.set(coordinates.subarray(2 * index, 2 * index + 2), 3 * index);
  }
  return edits;
}

/** Both, without the earlier edits that the later undo, so that a door may swing without end. */
export function followedBy(earlier: Float64Array, later: Float64Array): Float64Array {
  if (earlier.length === 0) return later;
  const redone = new Map<number | undefined, Set<number | undefined>>();
  for (let at = 0; at < later.length; at += 3) {
    redone.set(later[at], (redone.get(later[at]) ?? new Set()).add(later[at + 1]));
  }
  const edits = new Float64Array(earlier.length + later.length);
  let length = 0;
  for (let at = 0; at < earlier.length; at += 3) {
    if (redone.get(earlier[at])?.has(earlier[at + 1])) continue;
    edits.set(earlier.subarray(at, at + 3), length);
    length += 3;
  }
  edits.set(later, length);
  return edits.subarray(0, length + later.length);
}
