// What the engine tells the page. A path is a list of squares' indexes.

import type { Position } from "../position";

export interface Route {
  readonly cost: number;
  readonly path: Uint32Array;
  /** Which of the meeting's places it leads to. */
  readonly place: number;
}

export interface Heat {
  /** Infinity where some piece cannot go. */
  readonly costs: Float64Array;
  readonly least: number;
  readonly most: number;
  /** The squares that cost the least. */
  readonly best: Uint32Array;
  /** How many squares have a cost. */
  readonly reached: number;
}

export interface Meeting {
  readonly type: "meeting";
  readonly cost: number;
  readonly places: readonly number[];
  /** One for each piece, and last the trip that they go on. */
  readonly routes: readonly Route[];
  readonly heat: Heat | null;
  /** Only for a plan without collisions, whose paths repeat a square for each wait. */
  readonly costWithCollisions: number | null;
}

export interface Flow {
  readonly type: "flow";
  readonly heat: Heat;
  /** For each square, the index of the next on the way to a goal, or -1. */
  readonly next: Int32Array;
}

export interface Tour {
  readonly type: "tour";
  readonly closed: boolean;
  readonly path: Uint32Array;
}

export interface NoAnswer {
  /** "impossible" is proved, and "refused" is not. */
  readonly type: "impossible" | "refused";
  readonly reason: string;
}

export type Answer = Meeting | Tour | Flow | NoAnswer;

/** The tables from which a meeting follows, with Infinity where there is no way. */
export interface Tables {
  /** Each piece's cost to every square. */
  readonly trips: readonly Float64Array[];
  /** What a meeting on every square costs the first piece, the first two, and so on. */
  readonly tallies: readonly Float64Array[];
  /** The squares that are least in the last of those. */
  readonly best: Uint32Array;
  /** The one of them that the answer names. */
  readonly chosen: number | undefined;
}

export function heatOf(answer: Answer | undefined): Heat | null {
  return answer && "heat" in answer ? answer.heat : null;
}

export function isPlan(answer: Answer | undefined): boolean {
  return answer?.type === "meeting" && answer.costWithCollisions !== null;
}

/** The number of a piece's colour: that of its place if there may be several, as in a saved picture. */
export function hueOf({ places }: Position, answer: Answer | undefined, index: number): number {
  const route = answer?.type === "meeting" && places > 1 ? answer.routes[index] : undefined;
  return route?.place ?? index;
}

/** The other squares that are as good as the meeting's own. */
export function tiesOf(answer: Answer | undefined): Uint32Array {
  if (answer?.type !== "meeting" || !answer.heat) return new Uint32Array();
  return answer.heat.best.filter((index) => !answer.places.includes(index));
}

/** The path of each piece on show. */
export function pathsOf(answer: Answer | undefined): Uint32Array[] {
  if (answer?.type === "meeting") return answer.routes.map((route) => route.path);
  return answer?.type === "tour" ? [answer.path] : [];
}
