// Where a piece has room to stand, and where it goes when it has none.

import { parseKind } from "./kind";
import { WALL, indexOf, isOpen, squareAt } from "./position";
import type { Board, Piece, Square } from "./position";

/** The squares that a piece covers: `size` a side, from this top left one. */
export interface Footprint extends Square {
  readonly size: number;
}

export interface Settled {
  readonly pieces: readonly Piece[];
  readonly moved: number;
  /** How many had room nowhere, and are gone. */
  readonly lost: number;
}

export function footprintOf({ kind, x, y }: Piece): Footprint {
  const { size } = parseKind(kind);
  const reach = Math.floor((size - 1) / 2);
  return { x: x - reach, y: y - reach, size };
}

export function covers({ x, y, size }: Footprint, square: Square): boolean {
  return square.x >= x && square.x < x + size && square.y >= y && square.y < y + size;
}

export function fits(board: Board, piece: Piece): boolean {
  const { x, y, size } = footprintOf(piece);
  for (let down = 0; down < size; down++) {
    for (let across = 0; across < size; across++) {
      if (!isOpen(board, { x: x + across, y: y + down })) return false;
    }
  }
  return true;
}

/**
 * Leaves every piece that `stays` where it is. Each other goes to the nearest square that has room
 * for it, and shares one only if none is free.
 */
export function settle(
  board: Board,
  pieces: readonly Piece[],
  stays = (piece: Piece): boolean => fits(board, piece),
): Settled {
  const staying = pieces.filter(stays);
  if (staying.length === pieces.length) return { pieces, moved: 0, lost: 0 };
  const room = clearances(board);
  const taken = new Set(staying.map((piece) => indexOf(board, piece)));
  const settled = pieces.flatMap((piece) => {
    if (staying.includes(piece)) return [piece];
    const index = nearest(board, room, piece, taken) ?? nearest(board, room, piece, new Set());
    if (index === undefined) return [];
    taken.add(index);
    return [{ ...piece, ...squareAt(board, index) }];
  });
  const moved = settled.length - staying.length;
  const lost = pieces.length - settled.length;
  return { pieces: settled, moved, lost };
}

/** For each square, the side of the largest open block whose bottom right corner it is. */
function clearances({ width, height, cells }: Board): Uint16Array {
  const sides = new Uint16Array(cells.length);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (cells[at] === WALL) continue;
      const before = x === 0 || y === 0 ? 0 : Math.min(sides[at - 1] ?? 0, sides[at - width] ?? 0);
      sides[at] = 1 + (before && Math.min(before, sides[at - width - 1] ?? 0));
    }
  }
  return sides;
}

function nearest(
  { width, height }: Board,
  room: Uint16Array,
  piece: Piece,
  taken: ReadonlySet<number>,
): number | undefined {
  const { size } = parseKind(piece.kind);
  const reach = Math.floor(size / 2);
  let [best, least]: [number | undefined, number] = [undefined, Infinity];
  for (let y = 0; y < height - reach; y++) {
    const down = (y - piece.y) ** 2;
    for (let x = 0; x < width - reach && down < least; x++) {
      const away = (x - piece.x) ** 2 + down;
      if (away >= least || (room[(y + reach) * width + x + reach] ?? 0) < size) continue;
      if (!taken.has(y * width + x)) [best, least] = [y * width + x, away];
    }
  }
  return best;
}
