// JavaScript's arrays as the engine's cells: 0 is a wall, and 1 to 255 the cost of landing.

import { isList, positive } from "./checks.js";
import { failure, notThis } from "./errors.js";
import { limits } from "./limits.js";

export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
}

/** What an array's values mean. */
export interface Reading {
  readonly expected: string;
  readonly cell: (value: unknown) => number | undefined;
}

export const COSTS: Reading = {
  expected: "a cost: 1 to 255, or 0 or Infinity for a wall",
  cell: (value) => {
    if (typeof value !== "number") return undefined;
    return value === Infinity ? 0 : (value & 255) === value ? value : undefined;
  },
};

export const WALLS: Reading = {
  expected: "true or 1 for a wall, or false or 0",
  cell: (value) =>
    value === true || value === 1 ? 0 : value === false || value === 0 ? 1 : undefined,
};

const SHAPES = "give an array of rows, or a flat array with its width and height";

export function checkStored(width: number, height: number): void {
  if (width * height <= limits().storedSquares) return;
  const summary = `${width}×${height} is past the limit of 2^28 squares for an array`;
  throw failure("refused", summary, "use a smaller board");
}

export function gridOfRows(rows: unknown, reading: Reading): Grid {
  if (!Array.isArray(rows) || !isList(rows[0])) throw notThis(SHAPES, rows);
  const grid = blank(rows[0].length, rows.length);
  for (const [y, row] of (rows as unknown[]).entries()) {
    if (!isList(row) || row.length !== grid.width) {
      throw notThis(`row ${y} must have ${grid.width} values, as row 0 has`, row);
    }
    fill(grid, y * grid.width, row, reading);
  }
  return grid;
}

export function gridOfFlat(flat: unknown, width: unknown, height: unknown, reading: Reading): Grid {
  if (!isList(flat)) throw notThis(SHAPES, flat);
  const grid = blank(width, height);
  if (flat.length !== grid.cells.length) {
    const summary = `${flat.length} values cannot fill the ${grid.width}×${grid.height} board`;
    throw failure("bad-input", summary, "give one for each square, row by row");
  }
  fill(grid, 0, flat, reading);
  return grid;
}

function blank(across: unknown, down: unknown): Grid {
  const [width, height] = [positive("width", across), positive("height", down)];
  checkStored(width, height);
  return { width, height, cells: new Uint8Array(width * height) };
}

function fill(grid: Grid, first: number, values: ArrayLike<unknown>, reading: Reading): void {
  if (reading === COSTS && values instanceof Uint8Array) return grid.cells.set(values, first);
  for (let index = 0; index < values.length; index++) {
    const cell = reading.cell(values[index]);
    if (cell === undefined) {
      const [x, y] = [(first + index) % grid.width, Math.floor((first + index) / grid.width)];
      throw notThis(`the value for ${x},${y} must be ${reading.expected}`, values[index]);
    }
    grid.cells[first + index] = cell;
  }
}
