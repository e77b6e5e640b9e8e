// The file that "Save map" writes: a map that the command reads, under a line that holds the rest of
// the position for the page.

import { MAX_COST } from "./limits";
import { OPEN, WALL } from "./position";
import type { Board, Terrain } from "./position";

const MARK = "#knightmeet ";
const DEAREST_DIGIT = 9;
/** A table's walls. With 0, a first row of 0,1,2 would be taken for a header. */
const TABLE_WALL = -1;

export interface SavedMap {
  readonly fields: string;
  readonly map: string;
}

/** What the cells of any saved map stand for. */
export const SAVED_TERRAIN: Terrain = {
  ...Object.fromEntries(Array.from({ length: MAX_COST }, (_, at) => [at + 1, at + 1])),
  [TABLE_WALL]: "wall",
};

/** The board for `--map`: a picture, or a table where a cost takes more than one digit. */
export function mapText(board: Board): string {
  const { width, height, cells } = board;
  const table = needsTable(board);
  if (table && width === 1) throw new Error("a map of one column cannot hold a cost above 9");
  const word = (cell: number): string | number =>
    table ? (cell === WALL ? TABLE_WALL : cell) : ("#."[cell] ?? cell);
  const row = (y: number): string =>
    Array.from(cells.subarray(y * width, (y + 1) * width), word).join(table ? "," : "");
  return Array.from({ length: height }, (_, y) => `${row(y)}\n`).join("");
}

/** The entries for `--terrain` that `mapText` needs. */
export function mapTerrain(board: Board): Terrain {
  if (!needsTable(board) || !board.cells.includes(WALL)) return {};
  const costs = [...new Set(board.cells)].filter((cell) => cell > OPEN);
  return {
    ...Object.fromEntries(costs.map((cost) => [cost, cost])),
    [TABLE_WALL]: "wall",
    other: OPEN,
  };
}

/** Named for its content, so that a copied command cannot read a map saved before an edit. */
export function mapName({ width, cells }: Board): string {
  const fnv1a = cells.reduce((hash, cell) => Math.imul(hash ^ cell, 16777619), 2166136261 ^ width);
  return `board-${(fnv1a >>> 0).toString(16).padStart(8, "0")}.map`;
}

/** `fields` are a link's, without the cells. */
export function savedMap(board: Board, fields: string): string {
  return `${MARK}${fields}\n${mapText(board)}`;
}

/** A saved map in its two parts, with the lines of `map` numbered as they were. Other text gives null. */
export function splitSaved(text: string): SavedMap | null {
  const [line = ""] = /.*/.exec(text.trimStart()) ?? [];
  if (!line.startsWith(MARK)) return null;
  return { fields: line.slice(MARK.length).trim(), map: text.replace(line, "") };
}

function needsTable({ cells }: Board): boolean {
  return cells.some((cell) => cell > DEAREST_DIGIT);
}
