// Everything that the page can ask of the engine. This runs in the worker.

import * as knightmeet from "knightmeet/core";
import {
  MAX_TERRAIN,
  MAX_TOUR_SQUARES,
  TOUR_SECONDS,
  checkPieceCount,
  checkSize,
  pastLimit,
} from "../limits";
import { WALL, cast, squareAt } from "../position";
import type { Board, Drawing, Piece, Position, Square } from "../position";
import type { Answer, Heat } from "./answer";
import { Setup } from "./setup";

export const calls = {
  pieceNames: knightmeet.pieceNames,
  readKind,

  solve(position: Position): Answer {
    const setup = Setup.of(position.board);
    try {
      return position.tourist ? tourAnswer(setup, position.tourist) : meetAnswer(setup, position);
    } catch (error) {
      if (!(error instanceof knightmeet.KnightmeetError && error.kind === "impossible"))
        throw error;
      return { type: "impossible", reason: error.message };
    }
  },

  picture(position: Position): string {
    const setup = Setup.of(position.board);
    try {
      if (position.tourist) return tour(setup, position.tourist).svg();
      return meet(setup, position).svg({ heat: position.heat });
    } catch (error) {
      if (error instanceof knightmeet.KnightmeetError && error.svg) return error.svg();
      throw error;
    }
  },

  trips(position: Position, square: Square): Float64Array {
    const setup = Setup.of(position.board);
    const trip = (piece: Piece): number =>
      knightmeet.path(setup.placed(piece), setup.pair(square), setup.options)?.cost ?? Infinity;
    return Float64Array.from(cast(position), trip);
  },

  readPieces(board: Board, text: string): Piece[] {
    const setup = Setup.of(board);
    const pieces = setup.board.readPieces(text);
    // Where 0,0 is would depend on whether the engine has the board as a map.
    if (board.notation === "names" && text.replace(/\S+@/g, "").match(/\d\s*,\s*\d/)) {
      throw new Error("this board's squares have names, such as d3");
    }
    return piecesOf(setup, pieces);
  },

  readMap(text: string): Drawing {
    return drawingOf(knightmeet.Board.fromMap(text), "pairs");
  },

  readFen(text: string, black: boolean): Drawing {
    return drawingOf(knightmeet.Board.fromFen(text, { side: black ? "black" : "white" }), "names");
  },
};

export type Calls = typeof calls;

function readKind(text: string): string {
  const { name, weight, size } = knightmeet.describeKind(text);
  if (weight === 1 && size === 1) return name;
  throw new Error("the playground shows no weights or sizes (the knightmeet command takes them)");
}

function meet(setup: Setup, { pieces, objective }: Position): knightmeet.Meeting {
  const placed = pieces.map((piece) => setup.placed(piece));
  return knightmeet.meet(placed, { ...setup.options, objective, required: true });
}

function meetAnswer(setup: Setup, position: Position): Answer {
  const { cost, square, routes, objective } = meet(setup, position);
  const placed = position.pieces.map((piece) => setup.placed(piece));
  const heat = position.heat ? knightmeet.heatMap(placed, { ...setup.options, objective }) : null;
  return {
    type: "meeting",
    cost,
    square: setup.index(square),
    routes: routes.map(({ cost, path }) => ({
      cost,
      path: Uint32Array.from(path, (pair) => setup.index(pair)),
    })),
    heat: heat && withRange(setup.drawn(heat.costs)),
  };
}

function tour(setup: Setup, piece: Piece): knightmeet.Tour {
  if (setup.width * setup.height > MAX_TOUR_SQUARES) {
    throw pastLimit(`tours of boards of up to ${MAX_TOUR_SQUARES.toLocaleString("en")} squares`);
  }
  const options = { ...setup.options, timeLimit: TOUR_SECONDS };
  return knightmeet.tour(setup.placed(piece), { ...options, required: true });
}

function tourAnswer(setup: Setup, piece: Piece): Answer {
  const { closed, indexes } = tour(setup, piece);
  return { type: "tour", closed, path: indexes.map((index) => setup.reindex(index)) };
}

function piecesOf(setup: Setup, pieces: readonly knightmeet.Placed[]): Piece[] {
  checkPieceCount(pieces.length);
  for (const [kind] of pieces) readKind(kind);
  return pieces.map((placed) => setup.piece(placed));
}

function drawingOf(read: knightmeet.Board, notation: Board["notation"]): Drawing {
  const setup = new Setup(read);
  checkSize(setup);
  const cells = new Uint8Array(setup.drawn(read.toCosts()));
  if (cells.some((cell) => cell > MAX_TERRAIN)) throw pastLimit(`terrain of up to ${MAX_TERRAIN}`);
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
  let [least, most, ties] = [Infinity, 0, 0];
  for (const cost of costs) {
    if (cost === Infinity) continue;
    if (cost < least) [least, ties] = [cost, 0];
    if (cost === least) ties++;
    if (cost > most) most = cost;
  }
  return { costs, least, most, ties };
}
