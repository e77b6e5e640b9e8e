// JavaScript's arrays as the engine's cells: bytes where they fit, with 0 for a wall, or else doubles.

import { isList, positive } from "./checks.js";
import { failure, notThis } from "./errors.js";
import { limits } from "./limits.js";

export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array | Float64Array;
}

/** What an array's values mean. */
export interface Reading {
  readonly expected: string;
  /** The byte for a value, if there is one. */
  readonly cell: (value: unknown) => number | undefined;
}

export const COSTS: Reading = {
  expected: "a number: a cost, or Infinity for a wall",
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
  const [width, height] = checkedSize(rows[0].length, rows.length);
  const lists = Array.from(rows as unknown[], (row, y) => {
    if (isList(row) && row.length === width) return row;
    throw notThis(`row ${y} must have ${width} values, as row 0 has`, row);
  });
  return gridOf(width, height, lists, reading);
}

export function gridOfFlat(flat: unknown, across: unknown, down: unknown, reading: Reading): Grid {
  if (!isList(flat)) throw notThis(SHAPES, flat);
  const [width, height] = checkedSize(across, down);
  if (flat.length !== width * height) {
    const summary = `${flat.length} values cannot fill the ${width}×${height} board`;
    throw failure("bad-input", summary, "give one for each square, row by row");
  }
  return gridOf(width, height, [flat], reading);
}

function checkedSize(across: unknown, down: unknown): [number, number] {
  const [width, height] = [positive("width", across), positive("height", down)];
  checkStored(width, height);
  return [width, height];
}

/** `lists` are equally long, and fill the grid one after another. */
function gridOf(
  width: number,
  height: number,
  lists: readonly ArrayLike<unknown>[],
  reading: Reading,
): Grid {
  let cells: Grid["cells"] = new Uint8Array(width * height);
  let fault = fill(cells, lists, reading.cell, reading === COSTS ? Uint8Array : undefined);
  if (fault && reading === COSTS) {
    // The library checks these costs.
    cells = new Float64Array(width * height);
    fault = fill(cells, lists, (it) => (typeof it === "number" ? it : undefined), Float64Array);
  }
  if (!fault) return { width, height, cells };
  const square = `${fault.index % width},${Math.floor(fault.index / width)}`;
  throw notThis(`the value for ${square} must be ${reading.expected}`, fault.value);
}

/** It stops at the first value that has no `cell`. A list of the type `asItIs` is just copied. */
function fill(
  cells: Grid["cells"],
  lists: readonly ArrayLike<unknown>[],
  cell: Reading["cell"],
  asItIs?: typeof Uint8Array | typeof Float64Array,
): { index: number; value: unknown } | undefined {
  for (const [number, values] of lists.entries()) {
    const first = number * values.length;
    if (asItIs && values instanceof asItIs) {
      cells.set(values, first);
      continue;
    }
    for (let index = 0; index < values.length; index++) {
      const read = cell(values[index]);
      if (read === undefined) return { index: first + index, value: values[index] };
      cells[first + index] = read;
    }
  }
  return undefined;
}
