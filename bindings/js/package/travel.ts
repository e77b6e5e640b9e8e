// The questions about one kind of piece.

import { Asking } from "./asking.js";
import type { Options, Outcome, RequiredOption, SolidOption } from "./asking.js";
import { flag, limit, seconds } from "./checks.js";
import { limits } from "./limits.js";
import { fieldOf, flowOf, routeOf, tourOf, withMethods } from "./results.js";
import type { Distances, Flow, Path, RouteJson, Tour } from "./results.js";
import { coordinatesOf, entryOf, pairOf, squareOf } from "./squares.js";
import type { PieceLike, SquareLike, SquaresLike } from "./squares.js";

export interface PathOptions extends Options, RequiredOption, SolidOption {
  /** Count the shortest routes. */
  readonly count?: boolean;
  /** If the goal is a wall or cannot be reached, go to the reachable square nearest it. */
  readonly nearest?: boolean;
}

export interface FieldOptions extends Options, SolidOption {
  /** Leave out every square that costs more. */
  readonly within?: number;
}

export interface TourOptions extends Options, RequiredOption, SolidOption {
  /** Insist that one more move leads back to the start. */
  readonly closed?: boolean;
  /** Seconds for a search, after which it is refused. By default 10. */
  readonly timeLimit?: number;
}

/**
 * One piece's shortest route, or null if it cannot reach the goal. A board keeps the search's
 * buffers, so every route after its first is quicker.
 */
export function path(
  start: PieceLike,
  goal: SquareLike,
  options: PathOptions & { readonly required: true },
): Path;
export function path(start: PieceLike, goal: SquareLike, options?: PathOptions): Path | null;
export function path(start: PieceLike, goal: SquareLike, options: PathOptions = {}): Path | null {
  const asking = new Asking(options, ["count", "nearest", "solid", "required"]);
  const [from, to] = [[asking.read(entryOf, start)], asking.read(squareOf, goal)];
  const isCounted = flag("count", options.count ?? false);
  const nearest = flag("nearest", options.nearest ?? false);
  const json = asking.ask(from, (it) => it.path(...to, nearest, false));
  const svg = (): string => asking.ask(from, (it) => it.path(...to, nearest, true));
  const found = asking.found(JSON.parse(json) as Outcome<RouteJson>, svg);
  if (!found) return null;
  const route: Path = withMethods(routeOf(found, found.moves), { svg });
  const end = route.goal;
  if (nearest) route.reached = end[0] === to[0] && end[1] === to[1];
  if (isCounted) route.count = BigInt(asking.ask(from, (it) => it.countPaths(...end)));
  return route;
}

/** One piece's cost to every square. */
export function distances(start: PieceLike, options: FieldOptions = {}): Distances {
  const asking = new Asking(options, ["within", "solid"]);
  const from = [asking.read(entryOf, start)];
  const within = limit(options.within ?? Infinity);
  const costs = asking.ask(from, (it) => it.distances(within));
  const svg = (): string => asking.ask(from, (it) => it.drawDistances(within));
  return withMethods(fieldOf(asking.board, costs), { svg });
}

/** From every square, the cost to the nearest of `goals`, and the next square on the way there. */
export function flow(goals: SquaresLike, options: FieldOptions = {}): Flow {
  const asking = new Asking(options, ["within", "solid"]);
  const numbers = asking.read(coordinatesOf, goals);
  const within = limit(options.within ?? Infinity);
  const to = Array.from({ length: numbers.length / 2 }, (_, index) => ({
    square: pairOf([numbers[2 * index], numbers[2 * index + 1]]),
  }));
  const found = asking.ask(to, (it) => it.flow(within));
  const svg = (): string => asking.ask(to, (it) => it.drawFlow(within));
  return withMethods(flowOf(asking.board, found), { svg });
}

/**
 * A route that visits every open square once, or null if it is proved that there is none. With no
 * `start`, it starts from the one piece that is drawn, or else from a1.
 */
export function tour(
  start: PieceLike | undefined,
  options: TourOptions & { readonly required: true },
): Tour;
export function tour(start?: PieceLike, options?: TourOptions): Tour | null;
export function tour(start?: PieceLike, options: TourOptions = {}): Tour | null {
  const asking = new Asking(options, ["closed", "timeLimit", "solid", "required"]);
  const from = start === undefined ? [] : [asking.read(entryOf, start)];
  const closed = flag("closed", options.closed ?? false);
  const time = seconds(options.timeLimit ?? limits().tourSeconds);
  const answer = asking.ask(from, (it) => it.tour(closed, time));
  const svg = (): string => asking.ask(from, (it) => it.drawTour(closed, time));
  const found = asking.found(
    typeof answer === "string" ? (JSON.parse(answer) as Outcome<never>) : { found: answer },
    svg,
  );
  return found && withMethods(tourOf(asking.board, found), { svg });
}
