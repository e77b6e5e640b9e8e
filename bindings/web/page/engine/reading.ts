// What the engine reads for the page: kinds, pieces, maps and FENs. This runs in the worker.

import * as knightmeet from "knightmeet/core";
import { HEX, forBlack, parseKind, spellKind, suitedTo } from "../kind";
import { MAX_COST, checkPieceCount, checkSize, pastLimit } from "../limits";
import { fits } from "../placement";
import { OPEN, WALL, squareAt } from "../position";
import type { Board, Drawing, Legend, Letters, Piece } from "../position";
import { label } from "../spelling";
import { Setup } from "./setup";

type Side = "white" | "black";

/** Files by their names, without any folder. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** A map that cannot be read until the user has said more. */
export type Unread =
  | {
      readonly needs: "meanings";
      readonly reason: string;
      /** The cells that have none, the commonest first. */
      readonly cells: readonly string[];
    }
  | { readonly needs: "layer"; readonly reason: string }
  | { readonly needs: "file"; readonly reason: string; readonly name: string };

/** Reads a kind that the user typed, for a board whose squares are written in `notation`. */
export function readKind(text: string, notation: Board["notation"]): string {
  const kind = parseKind(knightmeet.describeKind(text).name);
  if (!/^(steps|offsets):/.test(kind.moves)) return spellKind(kind);
  // Which way its dy points is for such a board to say, or to refuse.
  const origin = notation === "pairs" ? "top-left" : "bottom-left";
  const setup = new Setup(knightmeet.Board.fromCosts([[OPEN]], { origin }));
  const [placed] = setup.board.readPieces("0,0", { piece: kind.moves });
  return spellKind({ ...kind, moves: placed ? setup.piece(placed).kind : kind.moves });
}

/** Reads pieces as a link stores them. */
export function readPieces(board: Board, text: string): Piece[] {
  const setup = Setup.of(board);
  const pieces = setup.board.readPieces(setup.spelt(text), { piece: board.hexes ? HEX : "knight" });
  // Where 0,0 is would depend on whether the engine has the board as a map.
  if (board.notation === "names" && text.replace(/\S+@/g, "").match(/\d\s*,\s*\d/)) {
    throw new Error("this board's squares have names, such as d3");
  }
  return piecesOf(setup, pieces);
}

/** `beside` has any tilesets or image that the map names. */
export function readMap(map: string | Uint8Array, legend: Legend, beside: Files): Drawing | Unread {
  const files = new Map<string, Uint8Array>();
  for (;;) {
    try {
      const options = { ...legend, files: Object.fromEntries(files) };
      return drawingOf(knightmeet.Board.fromMap(map, options), "pairs");
    } catch (error) {
      const unread = error instanceof knightmeet.KnightmeetError && unreadOf(error);
      if (!unread) throw error;
      if (unread.needs !== "file") return unread;
      // A browser tells no file's folder.
      const name = unread.name.replace(/.*[/\\]/, "");
      const file = beside.get(name);
      if (!file || files.has(unread.name)) return { ...unread, name };
      files.set(unread.name, file);
    }
  }
}

function unreadOf(error: knightmeet.KnightmeetError): Unread | undefined {
  const reason = (error.location ? `line ${error.location.line}: ` : "") + error.summary;
  for (const remedy of error.remedies) {
    if ("missingFile" in remedy) return { needs: "file", reason, name: remedy.missingFile };
    if ("chooseLayer" in remedy) return { needs: "layer", reason };
    if ("costsOf" in remedy && remedy.costsOf.length > 0) {
      // The remedy names only a few.
      const cells = error.cells.length > 0 ? error.cells.map(([cell]) => cell) : remedy.costsOf;
      return { needs: "meanings", reason, cells };
    }
  }
  return undefined;
}

/** The game other than chess that a FEN looks like, and what its letters stand for there. */
export function gameOf(fen: string, side: Side): { game?: string; letters: Letters } {
  try {
    knightmeet.Board.fromFen(fen, { side });
    return { letters: {} };
  } catch (error) {
    if (!(error instanceof knightmeet.KnightmeetError && error.game)) throw error;
    const remedy = error.remedies.find((it) => "letters" in it);
    return { game: error.game, letters: remedy?.letters ?? {} };
  }
}

export function readFen(fen: string, side: Side, letters: Letters): Drawing {
  const drawing = drawingOf(knightmeet.Board.fromFen(fen, { side, letters }), "names");
  if (side === "white") return drawing;
  const pieces = drawing.pieces.map((piece) => ({ ...piece, kind: forBlack(piece.kind) }));
  return { ...drawing, pieces };
}

function piecesOf(setup: Setup, pieces: readonly knightmeet.Placed[]): Piece[] {
  checkPieceCount(pieces.length);
  return pieces.map((placed) => setup.piece(placed));
}

function drawingOf(read: knightmeet.Board, notation: Board["notation"]): Drawing {
  const setup = new Setup(read);
  checkSize(setup);
  const costs = setup.drawn(read.toCosts());
  const cells = Uint8Array.from(costs);
  if (cells.some((cell, at) => cell !== costs[at] && costs[at] !== Infinity)) {
    throw pastLimit(`costs that are whole numbers up to ${MAX_COST}`);
  }
  const { width, height } = setup;
  const board = { width, height, cells, notation, hexes: read.hexes ?? undefined };
  const pieces = piecesOf(setup, read.pieces);
  const cramped = pieces.find((piece) => !fits(board, piece));
  if (cramped) throw new Error(`the ${cramped.kind} has no room on ${label(board, cramped)}`);
  return { board, pieces, mainland: pieces.length > 0 ? board : mainlandOf(setup, board) };
}

/** Walls up all but the largest of a few regions that can be walked from side to side. */
function mainlandOf(setup: Setup, board: Board): Board {
  let mainland = board;
  let most = 0;
  const open = board.cells.filter((cell) => cell !== WALL).length;
  for (const share of [0.5, 0.25, 0.75, 0]) {
    const from = Math.floor(board.cells.length * share);
    const seed = board.cells.findIndex((cell, index) => index >= from && cell !== WALL);
    if (seed < 0 || most > open / 2) continue;
    const walker = setup.placed({ kind: suitedTo(board, "wazir"), ...squareAt(board, seed) });
    const reach = setup.drawn(knightmeet.distances(walker, setup.options).costs);
    const cells = board.cells.map((cell, index) => (reach[index] === Infinity ? WALL : cell));
    const size = cells.filter((cell) => cell !== WALL).length;
    if (size > most) [mainland, most] = [{ ...board, cells }, size];
  }
  return mainland;
}
