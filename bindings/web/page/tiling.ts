// Where the cells of a board lie. The centres of two neighbours are 1 apart.

import type { Shape, Size, Square } from "./position";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** From one row of hexes to the next. */
const PITCH = Math.sqrt(3) / 2;
/** From a hex's centre to a corner. */
const RADIUS = 1 / Math.sqrt(3);

export function shovesRows({ hexes }: Shape): boolean {
  return hexes === "odd-r" || hexes === "even-r";
}

/** How far along the row of hexes with this number is shoved, or the column. */
export function shoveOf({ hexes }: Shape, line: number): number {
  const shoved = hexes === "odd-r" || hexes === "odd-q" ? 1 : 0;
  return hexes && (line & 1) === shoved ? 0.5 : 0;
}

export function extentOf(shape: Shape): Size {
  const { width, height } = shape;
  if (!shape.hexes) return { width, height };
  const across = (lines: number): number => (lines - 1) * PITCH + 2 * RADIUS;
  return shovesRows(shape)
    ? { width: width + 0.5, height: across(height) }
    : { width: across(width), height: height + 0.5 };
}

export function centreOf(shape: Shape, { x, y }: Square): Point {
  if (!shape.hexes) return { x: x + 0.5, y: y + 0.5 };
  return shovesRows(shape)
    ? { x: x + 0.5 + shoveOf(shape, y), y: y * PITCH + RADIUS }
    : { x: x * PITCH + RADIUS, y: y + 0.5 + shoveOf(shape, x) };
}

/** The cell that holds a point. It may be off the board. */
export function cellAt(shape: Shape, point: Point): Square {
  if (!shape.hexes) return { x: Math.floor(point.x), y: Math.floor(point.y) };
  const byRows = shovesRows(shape);
  const [along, across] = byRows ? [point.x, point.y] : [point.y, point.x];
  const inLine = (line: number): Square => {
    const place = Math.floor(along - shoveOf(shape, line));
    return byRows ? { x: place, y: line } : { x: line, y: place };
  };
  // It lies between the centres of two lines, and belongs to the nearer hex.
  const line = Math.floor((across - RADIUS) / PITCH);
  const before = inLine(line);
  const after = inLine(line + 1);
  const away = (cell: Square): number => distance(centreOf(shape, cell), point);
  return away(before) <= away(after) ? before : after;
}

/** A hex's corners, from its centre. */
export function hexCorners(shape: Shape): Point[] {
  const first = shovesRows(shape) ? Math.PI / 6 : 0;
  return Array.from({ length: 6 }, (_, corner) => {
    const angle = first + (corner * Math.PI) / 3;
    return { x: RADIUS * Math.cos(angle), y: RADIUS * Math.sin(angle) };
  });
}

/** The cells from one to another, each sharing a side with the last, so a fast hand leaves no gap. */
export function lineOf(shape: Shape, from: Square, to: Square): Square[] {
  if (shape.hexes) {
    const [start, end] = [centreOf(shape, from), centreOf(shape, to)];
    const samples = Math.ceil(4 * distance(start, end)) || 1;
    return Array.from({ length: samples + 1 }, (_, sample) =>
      cellAt(shape, between(start, end, sample / samples)),
    );
  }
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.abs(dx) + Math.abs(dy);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const across = Math.round((Math.abs(dx) * step) / (steps || 1));
    return { x: from.x + Math.sign(dx) * across, y: from.y + Math.sign(dy) * (step - across) };
  });
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}
