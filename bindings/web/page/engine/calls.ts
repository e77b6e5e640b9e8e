// Everything that the page can ask of the engine. This runs in the worker.

import * as knightmeet from "knightmeet/core";
import { forBlack } from "../kind";
import { PLAN_SECONDS, TOUR_SECONDS, checkPieceCount, checkSize, checkTourSize } from "../limits";
import { fits } from "../placement";
import { WALL, cast, squareAt } from "../position";
import type {
  Board,
  Drawing,
  Legend,
  Letters,
  Piece,
  Position,
  Square,
  Terrain,
} from "../position";
import type { Answer, Heat, Tables } from "./answer";
import { Setup } from "./setup";

type Side = "white" | "black";

/** A map with cells that have no meaning yet. */
export interface Unread {
  /** The cells that need a meaning. */
  readonly cells: readonly string[];
  readonly reason: string;
}

/** A question that was answered, and its two ways of being shown. */
interface Solved {
  readonly answer: () => Answer;
  readonly picture: () => string;
}

export const calls = {
  pieceNames: knightmeet.pieceNames,
  readKind: (text: string): string => knightmeet.describeKind(text).name,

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

  trips(position: Position, square: Square): Float64Array {
    const setup = Setup.of(position.board);
    const trip = (piece: Piece): number =>
      fits(position.board, { ...piece, ...square })
        ? (knightmeet.path(setup.placed(piece), setup.pair(square), setup.options)?.cost ??
          Infinity)
        : Infinity;
    return Float64Array.from(cast(position), trip);
  },

  tables({ board, pieces, objective }: Position): Tables {
    const setup = Setup.of(board);
    const placed = pieces.map((piece) => setup.placed(piece));
    const tally = (count: number): Float64Array =>
      setup.drawn(
        knightmeet.heatMap(placed.slice(0, count), { ...setup.options, objective }).costs,
      );
    return {
      trips: placed.map((piece) => setup.drawn(knightmeet.distances(piece, setup.options).costs)),
      tallies: placed.map((_, index) => tally(index + 1)),
    };
  },

  readPieces(board: Board, text: string): Piece[] {
    const setup = Setup.of(board);
    const pieces = setup.board.readPieces(setup.spelt(text), { piece: "knight" });
    // Where 0,0 is would depend on whether the engine has the board as a map.
    if (board.notation === "names" && text.replace(/\S+@/g, "").match(/\d\s*,\s*\d/)) {
      throw new Error("this board's squares have names, such as d3");
    }
    return piecesOf(setup, pieces);
  },

  readMap(file: string | Uint8Array, legend: Legend): Drawing | Unread {
    try {
      return drawingOf(knightmeet.Board.fromMap(file, legend), "pairs");
    } catch (error) {
      if (!(error instanceof knightmeet.KnightmeetError)) throw error;
      const remedy = error.remedies.find((it) => "costsOf" in it);
      if (!remedy?.costsOf.length) throw error;
      const place = error.location ? `line ${error.location.line}: ` : "";
      return { cells: remedy.costsOf, reason: place + error.summary };
    }
  },

  /** The game other than chess that a FEN looks like, and what its letters stand for there. */
  gameOf(fen: string, side: Side): { game?: string; letters: Letters } {
    try {
      knightmeet.Board.fromFen(fen, { side });
      return { letters: {} };
    } catch (error) {
      if (!(error instanceof knightmeet.KnightmeetError && error.game)) throw error;
      const remedy = error.remedies.find((it) => "letters" in it);
      return { game: error.game, letters: remedy?.letters ?? {} };
    }
  },

  readFen(fen: string, side: Side, letters: Letters): Drawing {
    const drawing = drawingOf(knightmeet.Board.fromFen(fen, { side, letters }), "names");
    if (side === "white") return drawing;
    const pieces = drawing.pieces.map((piece) => ({ ...piece, kind: forBlack(piece.kind) }));
    return { ...drawing, pieces };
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

function meeting(setup: Setup, { pieces, objective, collisions, heat }: Position): Solved {
  const placed = pieces.map((piece) => setup.placed(piece));
  const options = { ...setup.options, objective };
  const found = knightmeet.meet(placed, {
    ...options,
    collisions,
    ...(collisions ? {} : { timeLimit: PLAN_SECONDS }),
    required: true,
  });
  const isPlan = "costWithCollisions" in found;
  return {
    picture: () => (isPlan ? found.svg() : found.svg({ heat })),
    answer: () => ({
      type: "meeting",
      cost: found.cost,
      costWithCollisions: isPlan ? found.costWithCollisions : null,
      square: setup.index(found.square),
      routes: found.routes.map(({ cost, path }) => ({
        cost,
        path: Uint32Array.from(path, (pair) => setup.index(pair)),
      })),
      heat:
        heat && !isPlan ? withRange(setup.drawn(knightmeet.heatMap(placed, options).costs)) : null,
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

function piecesOf(setup: Setup, pieces: readonly knightmeet.Placed[]): Piece[] {
  checkPieceCount(pieces.length);
  return pieces.map((placed) => setup.piece(placed));
}

function drawingOf(read: knightmeet.Board, notation: Board["notation"]): Drawing {
  const setup = new Setup(read);
  checkSize(setup);
  const cells = new Uint8Array(setup.drawn(read.toCosts()));
  const board = { width: setup.width, height: setup.height, cells, notation };
  const pieces = piecesOf(setup, read.pieces);
  return { board, pieces, mainland: pieces.length > 0 ? board : mainlandOf(setup, board) };
}

/** Walls up all but the largest of a few regions that a wazir can walk. */
function mainlandOf(setup: Setup, board: Board): Board {
  let [mainland, most] = [board, 0];
  const open = board.cells.filter((cell) => cell !== WALL).length;
  for (const share of [0.5, 0.25, 0.75, 0]) {
    const from = Math.floor(board.cells.length * share);
    const seed = board.cells.findIndex((cell, index) => index >= from && cell !== WALL);
    if (seed < 0 || most > open / 2) continue;
    const wazir = setup.placed({ kind: "wazir", ...squareAt(board, seed) });
    const reach = setup.drawn(knightmeet.distances(wazir, setup.options).costs);
    const cells = board.cells.map((cell, index) => (reach[index] === Infinity ? WALL : cell));
    const size = cells.filter((cell) => cell !== WALL).length;
    if (size > most) [mainland, most] = [{ ...board, cells }, size];
  }
  return mainland;
}

function withRange(costs: Float64Array): Heat {
  let [least, most, ties, reached] = [Infinity, 0, 0, 0];
  for (const cost of costs) {
    if (cost === Infinity) continue;
    reached++;
    if (cost < least) [least, ties] = [cost, 0];
    if (cost === least) ties++;
    if (cost > most) most = cost;
  }
  return { costs, least, most, ties, reached };
}
