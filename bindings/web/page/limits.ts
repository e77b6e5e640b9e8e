// What a page can show. The command goes much further.

import type { Size } from "./position";

export const MAX_SIDE = 2048;
export const MAX_PIECES = 64;
export const MAX_TERRAIN = 9;
export const MAX_FILE_BYTES = 16 << 20;
export const MAX_TOUR_SQUARES = 1 << 16;
export const TOUR_SECONDS = 5;

export function pastLimit(limit: string): Error {
  return new Error(`the playground takes ${limit} (the knightmeet command takes more)`);
}

export function checkSize({ width, height }: Size): void {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1)) {
    throw new Error("each side of the board must be a whole number from 1");
  }
  if (Math.max(width, height) > MAX_SIDE) throw pastLimit(`up to ${MAX_SIDE} squares a side`);
}

export function checkPieceCount(count: number): void {
  if (count > MAX_PIECES) throw pastLimit(`up to ${MAX_PIECES} pieces`);
}
