// Kinds of piece, and what the cells of a map cost.

import { checkOptions, isRecord, items, numeric, oneOf, positive, text } from "./checks.js";
import { built, temporary, withEngine } from "./engine.js";
import type { Recipe } from "./engine.js";
import { failure, notThis } from "./errors.js";
import { COSTS, gridOfFlat, gridOfRows } from "./grids.js";
import type { Grid } from "./grids.js";
import { limits } from "./limits.js";
import { Kind } from "./wasm/engine.js";

/** A unit, a name such as `"camel"`, Betza such as `"WF"`, or a leaper such as `"1,4"`. */
export type KindLike = string | Unit;

/** What cells cost, as in `{ "~": 4, 0: "wall", "3-9": 2, other: 1 }`, or its entries in order. */
export type Terrain =
  | Readonly<Record<string, number | "wall" | "value">>
  | Iterable<readonly [cell: string | number, cost: number | "wall" | "value"]>;

export interface UnitOptions {
  /** Its trip counts this many times in a meeting's cost: any positive number. */
  readonly weight?: number;
  /** It sets out this late, and counts as delay + weight × its trip. */
  readonly delay?: number;
  /** It covers `size` × `size` squares: 1 to 255. */
  readonly size?: number;
  /** How many of the two squares beside a diagonal step may be walls. */
  readonly corners?: "never" | "one" | "always";
  /** Whether a step pays for its landing, or the mean of its two squares. */
  readonly pays?: "landing" | "mean";
  /** What the map's cells cost this unit. */
  readonly terrain?: Terrain;
  /** Its own costs in place of the board's: rows, or a flat array with its size. */
  readonly costs?:
    | readonly ArrayLike<number>[]
    | { readonly values: ArrayLike<number>; readonly width: number; readonly height: number };
}

export interface KindFacts {
  /** What answers call it. */
  readonly name: string;
  readonly weight: number;
  readonly size: number;
}

const recipes = new WeakMap<object, Recipe<Kind>>();

/** A kind of piece with a name, traits and perhaps ground of its own. It serves as any kind. */
export class Unit implements KindFacts {
  readonly name: string;
  readonly weight: number;
  readonly size: number;

  constructor(name: string, kind: KindLike = "knight", options: UnitOptions = {}) {
    checkOptions(options, ["weight", "delay", "size", "corners", "pays", "terrain", "costs"]);
    if (options.terrain && options.costs) {
      const summary = "a unit's costs leave its terrain nothing to say";
      throw failure("bad-input", summary, "give one of them");
    }
    const weight = options.weight === undefined ? undefined : numeric("weight", options.weight);
    const delay = options.delay === undefined ? undefined : numeric("delay", options.delay);
    // The library refuses any larger size, just as it does this one.
    const size =
      options.size === undefined ? undefined : Math.min(positive("size", options.size), 2 ** 31);
    const pays =
      options.pays === undefined ? undefined : oneOf("pays", options.pays, ["landing", "mean"]);
    const corners =
      options.corners === undefined
        ? undefined
        : oneOf("corners", options.corners, ["never", "one", "always"]);
    const entries = terrainEntries(options.terrain);
    const grid = ownGrid(options.costs);
    const build = (): Kind => {
      let base = kindOf(kind);
      if (grid) base = temporary(withCosts(base, grid));
      return base.unit(text("name", name), weight, delay, size, corners, pays, entries);
    };
    recipes.set(this, { build, squares: grid?.cells.length ?? 0 });
    ({ name: this.name, weight: this.weight, size: this.size } = describeKind(this));
    Object.freeze(this);
  }
}

/** The names that stand for a kind. */
export function pieceNames(): string[] {
  return withEngine(() => Kind.names());
}

/** Checks a kind, such as `"K:size=2"`, and says how it was understood. */
export function describeKind(kind: KindLike): KindFacts {
  return withEngine(() => {
    const known = kindOf(kind);
    return { name: known.name(), weight: known.weight(), size: known.size() };
  });
}

/** The engine's copy of `kind`. Text may name the units that `scope` has. */
export function kindOf(kind: unknown, scope?: { kind(spelling: string): Kind }): Kind {
  if (typeof kind === "string") return temporary(scope?.kind(kind) ?? Kind.parse(kind));
  const recipe = kind instanceof Unit && recipes.get(kind);
  if (recipe) return built(recipe);
  throw notThis('a kind is a Unit or a string, such as "camel", "WF" or "1,4"', kind);
}

/** Each entry as `CELL=COST`, which the library reads and checks. */
export function terrainEntries(terrain: unknown = {}): string[] {
  const expected = 'terrain must be such as { "~": 4, 0: "wall" }';
  // The later of two entries wins, and an object forgets where its whole numbers were written.
  const rank = (cell: string): number => Number(/^-?\d+$/.test(cell));
  const entries = isRecord(terrain)
    ? Object.entries(terrain).sort(([a], [b]) => rank(a) - rank(b))
    : items(expected, terrain instanceof Map ? terrain.entries() : terrain, limits().kindsOfCell);
  return entries.map((entry) => {
    const [cell, cost] = Array.isArray(entry) ? (entry as unknown[]) : [];
    if (typeof cell !== "string" && typeof cell !== "number") throw notThis(expected, terrain);
    if (cost === "wall" || cost === Infinity) return `${cell}=wall`;
    if (typeof cost === "number" || cost === "value") return `${cell}=${cost}`;
    throw notThis('a terrain\'s cost must be a positive number, "wall" or Infinity', cost);
  });
}

function withCosts(kind: Kind, { width, height, cells }: Grid): Kind {
  return cells instanceof Uint8Array
    ? kind.withCosts(width, height, cells)
    : kind.withRealCosts(width, height, cells);
}

function ownGrid(costs: unknown): Grid | undefined {
  if (costs === undefined) return undefined;
  if (!isRecord(costs)) return gridOfRows(costs, COSTS);
  return gridOfFlat(costs.values, costs.width, costs.height, COSTS);
}
