import { Board, meet } from "knightmeet";
import type { Meeting, Plan } from "knightmeet";

export function ask(): string {
  const meeting: Meeting = meet(["b2", "d3", "f4"], { required: true });
  const board = Board.fromCosts(Uint8Array.of(1, 1, 1, 0, 1, 0), 3, 2);
  const plan: Plan | null = meet("W@0,0 W@2,0", { board, among: [[1, 1]], collisions: false });
  // @ts-expect-error: there may be no meeting.
  const total: number = meet("a1 h8").cost;
  return [meeting.name, meeting.cost, plan?.cost, total].join(" ");
}
