// Everything that the page can ask of the engine. This runs in the worker.

import * as knightmeet from "knightmeet/core";
import { TOUR_SECONDS, checkTourSize, secondsFor } from "../limits";
import { fits } from "../placement";
import { canHaveHeat, cast } from "../position";
import type { Piece, Position, Square } from "../position";
import type { Answer, Heat, Tables } from "./answer";
import { gameOf, readFen, readKind, readMap, readPieces } from "./reading";
import { Setup } from "./setup";

/** Costs this near, as a share, are equal to the engine where weights are not whole. */
const TIE = 1e-9;

/** A question that was answered, and its two ways of being shown. */
interface Solved {
  readonly answer: () => Answer;
  readonly picture: () => string;
}

export const calls = {
  pieceNames: knightmeet.pieceNames,
  limits: knightmeet.limits,
  gameOf,
  readFen,
  readKind,
  readMap,
  readPieces,

  solve(position: Position): Answer {
    try {
      return solved(position).answer();
    } catch (error) {
      if (!(error instanceof knightmeet.KnightmeetError && error.kind === "impossible"))
        throw error;
      return { type: "impossible", reason: error.message };
    }
  },

  picture(position: Position): string {
    try {
      return solved(position).picture();
    } catch (error) {
      if (error instanceof knightmeet.KnightmeetError && error.svg) return error.svg();
      throw error;
    }
  },

  /** What each piece would pay to reach `square`, and last what it costs to go on from there. */
  trips(position: Position, square: Square): Float64Array {
    const setup = Setup.of(position.board);
    const trip = (piece: Piece): number => {
      const there = { ...piece, ...square };
      if (!fits(position.board, there)) return Infinity;
      const [from, to] = piece.isOnward ? [there, piece] : [piece, there];
      return knightmeet.path(setup.placed(from), setup.pair(to), setup.options)?.cost ?? Infinity;
    };
    return Float64Array.from(cast(position), trip);
  },

  tables({ board, pieces, objective }: Position): Tables {
    const setup = Setup.of(board);
    const placed = pieces.map((piece) => setup.placed(piece));
    const options = { ...setup.options, objective };
    const tallies = placed.map((_, last) =>
      setup.drawn(knightmeet.heatMap(placed.slice(0, last + 1), options).costs),
    );
    const chosen = knightmeet.meet(placed, options)?.square;
    return {
      trips: placed.map((piece) => setup.drawn(knightmeet.distances(piece, setup.options).costs)),
      tallies,
      best: withRange(tallies.at(-1) ?? new Float64Array()).best,
      chosen: chosen && setup.index(chosen),
    };
  },
};

export type Calls = typeof calls;

function solved(position: Position): Solved {
  const setup = Setup.of(position.board);
  const [first] = position.solo?.pieces ?? [];
  if (!first) return meeting(setup, position);
  return position.solo?.question === "tour"
    ? tour(setup, first)
    : flow(setup, first.kind, cast(position));
}

function meeting(setup: Setup, position: Position): Solved {
  const { pieces, objective, places, onward, collisions } = position;
  const placed = pieces.map((piece) => setup.placed(piece));
  const options = { ...setup.options, objective, then: onward ? setup.placed(onward) : undefined };
  const found = knightmeet.meet(placed, {
    ...options,
    collisions,
    places: places > 1 ? places : undefined,
    timeLimit: secondsFor(position),
    required: true,
  });
  const heat = position.heat && canHaveHeat(position);
  const routes = found.onward ? [...found.routes, found.onward] : found.routes;
  return {
    picture: () => found.svg({ heat }),
    answer: () => ({
      type: "meeting",
      cost: found.cost,
      costWithCollisions: "costWithCollisions" in found ? found.costWithCollisions : null,
      places: (found.places ?? [found.square]).map((pair) => setup.index(pair)),
      routes: routes.map(({ cost, path, place }) => ({
        cost,
        path: Uint32Array.from(path, (pair) => setup.index(pair)),
        place: place ?? 0,
      })),
      heat: heat ? withRange(setup.drawn(knightmeet.heatMap(placed, options).costs)) : null,
    }),
  };
}

function tour(setup: Setup, piece: Piece): Solved {
  checkTourSize(setup);
  const options = { ...setup.options, timeLimit: TOUR_SECONDS };
  const found = knightmeet.tour(setup.placed(piece), { ...options, required: true });
  return {
    picture: () => found.svg(),
    answer: () => ({
      type: "tour",
      closed: found.closed,
      path: found.indexes.map((index) => setup.reindex(index)),
    }),
  };
}

function flow(setup: Setup, piece: string, goals: readonly Square[]): Solved {
  const pairs = goals.map((goal) => setup.pair(goal));
  const found = knightmeet.flow(pairs, { ...setup.options, piece: setup.spelt(piece) });
  return {
    picture: () => found.svg(),
    answer: () => ({
      type: "flow",
      heat: withRange(setup.drawn(found.costs)),
      next: setup.drawn(found.next).map((index) => (index < 0 ? index : setup.reindex(index))),
    }),
  };
}

function withRange(costs: Float64Array): Heat {
  let least = Infinity;
  let most = 0;
  let reached = 0;
  for (const cost of costs) {
    if (cost === Infinity) continue;
    reached++;
    if (cost < least) least = cost;
    if (cost > most) most = cost;
  }
  const best: number[] = [];
  costs.forEach((cost, index) => cost - least <= least * TIE && best.push(index));
  return { costs, least, most, best: Uint32Array.from(best), reached };
}
