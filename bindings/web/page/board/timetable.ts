// When each piece on show is where, as an answer is played. Time is counted in units of cost.

import { isPlan, pathsOf } from "../engine/answer";
import type { Answer, Route } from "../engine/answer";
import { parseKind } from "../kind";
import { OPEN, party } from "../position";
import type { Board, Position } from "../position";

/** For each path, the time of each of its squares. It leaves the first at the first time. */
export type Timetable = readonly (readonly number[])[];

export function timetableOf(position: Position, answer: Answer | undefined): Timetable {
  if (answer?.type !== "meeting" || isPlan(answer)) {
    return pathsOf(answer).map((path) => Array.from(path, (_, step) => step));
  }
  const timetable: number[][] = [];
  party(position).forEach(({ kind, isOnward }, index) => {
    const route = answer.routes[index];
    const { weight, delay } = parseKind(kind);
    // They go on once the last has come.
    const start = delay + (isOnward ? endOf(timetable) : 0);
    if (route) timetable.push(paidAlong(position.board, route).map((it) => start + weight * it));
  });
  return timetable;
}

export function endOf(timetable: Timetable): number {
  return Math.max(0, ...timetable.map((times) => times.at(-1) ?? 0));
}

/** How many moves have been made by `time`. Each is slower at its ends. */
export function movesBy(times: readonly number[], time: number): number {
  const made = times.findLastIndex((it) => it <= time);
  const left = times[made];
  const arrival = times[made + 1];
  if (left === undefined || arrival === undefined) return Math.max(made, 0);
  return made + (1 - Math.cos((Math.PI * (time - left)) / (arrival - left))) / 2;
}

/** The route's cost, shared out among its moves by the squares that they land on. */
function paidAlong({ cells }: Board, { cost, path }: Route): number[] {
  let sum = 0;
  const sums = Array.from(path, (index, move) => (sum += move && (cells[index] ?? OPEN)));
  return sums.map((it) => (it / (sum || 1)) * cost);
}
