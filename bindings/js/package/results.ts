// Answers. They are plain data, and their methods are hidden from a copy or a listing.

import type { Board } from "./board.js";
import { failure } from "./errors.js";
import { pairOf } from "./squares.js";
import type { Square, SquareLike } from "./squares.js";

export type Objective = "total" | "longest";

export interface Drawable {
  /** A picture, as an SVG document. It takes the search again. */
  svg(): string;
}

/** A short pattern of steps `[dx, dy]`, played `times` times. */
export interface Leg {
  steps: [dx: number, dy: number][];
  times: number;
}

/** A shortest route of one piece. */
export interface Route {
  piece: string;
  start: Square;
  goal: Square;
  cost: number;
  moves: number;
  /** Every square that the piece stands on, from the start to the goal. */
  readonly path: Square[];
  /** The same route as repeated patterns, which stay few on a vast board. */
  legs: Leg[];
  /** In a meeting with `places`, the index of the one where it ends. */
  place?: number;
}

export interface Path extends Route, Drawable {
  /** How many shortest routes there are, if `count` asked. */
  count?: bigint;
  /** With `nearest`: whether it ends on the square that was asked for. `goal` is where it ends. */
  reached?: boolean;
}

export interface Meeting {
  square: Square;
  /** It is null where a coordinate is negative. */
  name: string | null;
  objective: Objective;
  /** Every best square, sorted by x, then y. It is empty unless `all` asked. */
  squares: Square[];
  cost: number;
  /** If `places` asked, the squares that the pieces go to, sorted. `square` is the first. */
  places?: Square[];
  /** If `places` asked, no choice of them costs less. It is `cost`, unless there is a `gap`. */
  lowerBound?: number;
  /** A route for each piece, in order. It is empty with `routes: false`. */
  routes: Route[];
  /** The trip on from the meeting, if `then` asked for one. */
  onward?: Route;
  /** A picture. With `heat`, it shows what meeting on each square would cost. */
  svg(options?: { readonly heat?: boolean }): string;
}

/**
 * One piece's part in a plan. Its `cost` is the time at which it arrives, and `path[t]` its square
 * at time t, so a wait repeats a square.
 */
export interface TimedRoute extends Route {
  waits: number;
}

/** A meeting in which no two pieces collide. It has no heat map. */
export interface Plan extends Meeting {
  /** The cost of the best meeting if pieces may collide, which may be on another square. */
  costWithCollisions: number;
  routes: TimedRoute[];
}

/** A cost for each square. */
export interface Field {
  width: number;
  height: number;
  /** `costs[y * width + x]`, with Infinity where there is none. */
  costs: Float64Array;
  /** The cost of a square. It is Infinity for a pair off the board. */
  get(square: SquareLike): number;
}

export interface Distances extends Field, Drawable {}

/** From every square, the cost to the nearest goal and the way there. */
export interface Flow extends Field, Drawable {
  /** The index of each square's next square. It is -1 on a goal, and where there is no cost. */
  next: Int32Array;
  /** The goal that each square leads to, by its place among those given. It is -1 for none. */
  goal: Int32Array;
  /** Where to move from a square, or null. */
  step(square: SquareLike): Square | null;
  /** The route from a square to its goal, or null where there is no cost. */
  route(start: SquareLike): Route | null;
}

/** Every open square once. */
export interface Tour extends Drawable {
  piece: string;
  start: Square;
  /** Whether one more move leads back to the start. */
  closed: boolean;
  /** `y * width + x` for each square, in order. */
  indexes: Uint32Array;
  /** The same squares as pairs. */
  readonly path: Square[];
}

export type RouteJson = Omit<Route, "path" | "legs"> & { legs: [Leg["steps"], number][] };
export type MeetingJson = Omit<Meeting, "routes" | "onward" | "svg"> & {
  routes: RouteJson[];
  onward?: RouteJson;
};

/** An answer with more squares than this makes each path only when it is read. */
const MOST_LISTED_AT_ONCE = 1 << 18;
/** So many pairs take most of a gigabyte. */
const MOST_LISTED = 10_000_000;

export function withMethods<Data extends object, Methods extends object>(
  data: Data,
  methods: Methods,
): Data & Methods {
  for (const [name, value] of Object.entries(methods) as [string, unknown][]) {
    Object.defineProperty(data, name, { value });
  }
  return data as Data & Methods;
}

export function meetingOf(json: MeetingJson): Omit<Meeting, "svg"> {
  // A plan is limited in its steps, so its paths are always plain data, which a copy keeps.
  const isPlan = "costWithCollisions" in json;
  const moves = isPlan ? 0 : json.routes.reduce((sum, route) => sum + route.moves, 0);
  const { onward, ...rest } = json;
  const routes = json.routes.map((route) => routeOf(route, moves));
  return { ...rest, routes, ...(onward && { onward: routeOf(onward, moves + onward.moves) }) };
}

/** `moves` counts those of the whole answer. */
export function routeOf(json: RouteJson, moves: number): Route {
  const route = { ...json, legs: json.legs.map(([steps, times]) => ({ steps, times })) };
  return withPath(route, moves, () => {
    checkListed(route.moves + 1, "use its legs");
    let [x, y] = route.start;
    const path: Square[] = [[x, y]];
    for (const { steps, times } of route.legs) {
      for (let time = 0; time < times; time++) {
        for (const step of steps) path.push([(x += step[0]), (y += step[1])]);
      }
    }
    return path;
  });
}

export function tourOf(
  board: Board,
  [piece, closed, indexes]: [string, boolean, Uint32Array],
): Omit<Tour, "svg"> {
  const start = squareAt(board, indexes[0] ?? 0);
  return withPath({ piece, start, closed, indexes }, indexes.length, () => {
    checkListed(indexes.length, "use its indexes");
    return Array.from(indexes, (index) => squareAt(board, index));
  });
}

export function fieldOf(board: Board, costs: Float64Array): Field {
  const [width, height] = board.size ?? [0, 0];
  const get = (square: SquareLike): number => costs[indexOf(board, square)] ?? Infinity;
  return withMethods({ width, height, costs }, { get });
}

export function flowOf(
  board: Board,
  [piece, costs, next, goal]: [string, Float64Array, Int32Array, Int32Array],
): Omit<Flow, "svg"> {
  const field = fieldOf(board, costs);
  const step = (square: SquareLike): Square | null => {
    const index = next[indexOf(board, square)] ?? -1;
    return index < 0 ? null : squareAt(board, index);
  };
  const route = (from: SquareLike): Route | null => {
    const cost = field.get(from);
    if (cost === Infinity) return null;
    const start = squareAt(board, indexOf(board, from));
    const path = [start];
    for (let square = step(start); square; square = step(square)) path.push(square);
    const moves = path.length - 1;
    return { piece, start, goal: path[moves] ?? start, cost, moves, legs: legsOf(path), path };
  };
  return withMethods(Object.assign(field, { next, goal }), { step, route });
}

/** A leg for each straight stretch of `path`. */
function legsOf(path: readonly Square[]): Leg[] {
  const legs: Leg[] = [];
  let [x, y] = path[0] ?? [0, 0];
  for (const square of path.slice(1)) {
    const [dx, dy] = [square[0] - x, square[1] - y];
    const leg = legs.at(-1);
    if (leg?.steps[0]?.[0] === dx && leg.steps[0][1] === dy) leg.times++;
    else legs.push({ steps: [[dx, dy]], times: 1 });
    [x, y] = square;
  }
  return legs;
}

function withPath<T extends object>(
  data: T,
  squares: number,
  list: () => Square[],
): T & { readonly path: Square[] } {
  if (squares <= MOST_LISTED_AT_ONCE) return Object.assign(data, { path: list() });
  let path: Square[] | undefined;
  return Object.defineProperty(data, "path", { get: () => (path ??= list()) }) as T & {
    path: Square[];
  };
}

function checkListed(squares: number, help: string): void {
  if (squares <= MOST_LISTED) return;
  const count = squares.toLocaleString("en");
  const most = MOST_LISTED.toLocaleString("en");
  throw failure("refused", `a path of ${count} squares is past the limit of ${most}`, help);
}

/** -1 for a pair off the board. */
function indexOf(board: Board, square: SquareLike): number {
  const [x, y] = typeof square === "string" ? board.square(square) : pairOf(square);
  const [width, height] = board.size ?? [0, 0];
  return x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
}

function squareAt(board: Board, index: number): Square {
  const width = board.size?.[0] ?? 1;
  return [index % width, Math.floor(index / width)];
}
