// The engine's limits.

import { withEngine } from "./engine.js";
import * as wasm from "./wasm/engine.js";

export interface Limits {
  /** Squares of a board with walls or terrain. */
  readonly storedSquares: number;
  /** Squares in a list of walls, goals or meeting places. */
  readonly listedSquares: number;
  /** Pieces in one meeting. */
  readonly pieces: number;
  /** Places in one meeting. */
  readonly places: number;
  /** The side of the square that a piece covers. */
  readonly size: number;
  /** Different characters, numbers or colours in a map. */
  readonly kindsOfCell: number;
  /** The default time limit of a meeting in several places, or without collisions. */
  readonly meetingSeconds: number;
  /** The default time limit of the search for a tour. */
  readonly tourSeconds: number;
}

let known: Limits | undefined;

/** A question past one of these is refused. */
export function limits(): Limits {
  known ??= withEngine(() => Object.freeze(JSON.parse(wasm.limits()) as Limits));
  return known;
}
