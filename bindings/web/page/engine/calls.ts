// Everything that the page can ask of the engine. This runs in the worker.

import { Setup, pieceNames, readKind } from "../../engine/engine";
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
import { label, listedWalls, pieceWords } from "../spelling";
import type { Answer, Heat } from "./answer";

type Pair = [x: number, y: number];

interface Frame {
  width: number;
  height: number;
  origin: "top-left" | "bottom-left";
}

interface MeetingJson {
  cost: number;
  square: Pair;
  routes: { cost: number; path: Pair[] }[];
}

interface TourJson {
  closed: boolean;
  path: Pair[];
}

type Json = Frame & (MeetingJson | TourJson | { reason: string });

export const calls = {
  pieceNames,
  readKind,

  solve(position: Position): Answer {
    using setup = setUp(position);
    const json = JSON.parse(written(setup, position, false)) as Json;
    const index = ([x, y]: Pair): number =>
      (json.origin === "top-left" ? y : json.height - 1 - y) * json.width + x;
    const indexes = (path: Pair[]): Uint32Array => Uint32Array.from(path, index);
    if ("reason" in json) return { type: "impossible", reason: json.reason };
    if ("closed" in json) return { type: "tour", closed: json.closed, path: indexes(json.path) };
    return {
      type: "meeting",
      cost: json.cost,
      square: index(json.square),
      routes: json.routes.map(({ cost, path }) => ({ cost, path: indexes(path) })),
      heat: position.heat ? withRange(setup.heat(position.objective)) : null,
    };
  },

  picture(position: Position): string {
    using setup = setUp(position);
    return written(setup, position, true);
  },

  trips(position: Position, square: Square): Float64Array {
    using setup = setUp(position);
    return setup.trips(label(position.board, square));
  },

  readPieces(board: Board, text: string): Piece[] {
    using setup = boardSetup(board);
    setup.place(text);
    // Where 0,0 is would depend on whether the engine has the board as a map.
    if (board.notation === "names" && text.replace(/\S+@/g, "").match(/\d\s*,\s*\d/)) {
      throw new Error("this board's squares have names, such as d3");
    }
    return piecesOf(setup);
  },

  readMap(text: string): Drawing {
    using setup = Setup.readMap(text);
    return drawingOf(setup, "pairs");
  },

  readFen(text: string, black: boolean): Drawing {
    using setup = Setup.readFen(text, black);
    return drawingOf(setup, "names");
  },
};

export type Calls = typeof calls;

function boardSetup(board: Board): Setup {
  const { width, height, cells, notation } = board;
  const walls = listedWalls(board);
  return walls === null
    ? Setup.mapped(width, height, cells, notation === "names")
    : Setup.plain(width, height, walls);
}

function setUp(position: Position): Setup {
  const setup = boardSetup(position.board);
  setup.place(pieceWords(position.board, cast(position)).join(" "));
  return setup;
}

function written(setup: Setup, position: Position, svg: boolean): string {
  if (!position.tourist) return setup.meeting(position.objective, svg, svg && position.heat);
  if (position.board.cells.length > MAX_TOUR_SQUARES) {
    throw pastLimit(`tours of boards of up to ${MAX_TOUR_SQUARES.toLocaleString("en")} squares`);
  }
  return setup.tour(TOUR_SECONDS, svg);
}

function piecesOf(setup: Setup): Piece[] {
  const pieces = setup.pieces().map((handle) => {
    using piece = handle;
    return { kind: piece.kind, x: piece.x, y: piece.y };
  });
  checkPieceCount(pieces.length);
  return pieces;
}

function drawingOf(setup: Setup, notation: Board["notation"]): Drawing {
  checkSize(setup);
  const { width, height } = setup;
  const cells = new Uint8Array(setup.cells());
  if (cells.some((cell) => cell > MAX_TERRAIN)) throw pastLimit(`terrain of up to ${MAX_TERRAIN}`);
  const [board, pieces] = [{ width, height, cells, notation }, piecesOf(setup)];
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
    setup.place(`wazir@${label(board, squareAt(board, seed))}`);
    const reach = setup.heat("total");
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
