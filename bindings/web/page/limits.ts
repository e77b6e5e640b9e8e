// What a page can show. The command goes much further.

import type { Position, Size } from "./position";

export const MAX_SIDE = 2048;
export const MAX_PIECES = 64;
/** A square's cost is a whole number, and takes one byte. */
export const MAX_COST = 255;
export const MAX_FILE_BYTES = 16 << 20;
const MAX_TOUR_SQUARES = 1 << 16;
const MAX_LESSON_SIDE = 16;
const MAX_LESSON_PIECES = 8;
export const TOUR_SECONDS = 5;
export const MEETING_SECONDS = 10;

/** How long the search for this answer may take, if it is one that has to be cut short. */
export function secondsFor({ solo, collisions, places }: Position): number | undefined {
  if (solo) return solo.question === "tour" ? TOUR_SECONDS : undefined;
  return !collisions || places > 1 ? MEETING_SECONDS : undefined;
}

export function pastLimit(limit: string): Error {
  return new Error(`the playground takes ${limit} (the knightmeet command takes more)`);
}

export function checkSize({ width, height }: Size): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1)) {
    throw new Error("each side of the board must be a whole number from 1");
  }
  if (Math.max(width, height) > MAX_SIDE) throw pastLimit(`up to ${MAX_SIDE} squares a side`);
}

export function checkTourSize({ width, height }: Size): void {
  if (width * height <= MAX_TOUR_SQUARES) return;
  throw pastLimit(`tours of boards of up to ${MAX_TOUR_SQUARES.toLocaleString("en")} squares`);
}

export function checkLessonSize({ width, height }: Size, pieces: number): void {
  if (Math.max(width, height) <= MAX_LESSON_SIDE && pieces <= MAX_LESSON_PIECES) return;
  const side = MAX_LESSON_SIDE;
  throw new Error(
    `its tables have room for ${side}×${side} squares and ${MAX_LESSON_PIECES} pieces`,
  );
}

export function checkPlaceCount(count: number): void {
  if (!Number.isInteger(count) || count < 1) {
    throw new Error("the number of places must be a whole number from 1");
  }
  if (count > MAX_PIECES) throw pastLimit(`up to ${MAX_PIECES} places`);
}

export function checkPieceCount(count: number): void {
  if (count > MAX_PIECES) throw pastLimit(`up to ${MAX_PIECES} pieces`);
}
