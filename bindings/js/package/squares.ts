// JavaScript's values as squares and pieces.

import { isList, items } from "./checks.js";
import { failure, notThis } from "./errors.js";
import { limits } from "./limits.js";
import { Unit, kindOf } from "./unit.js";
import type { KindLike } from "./unit.js";
import type * as wasm from "./wasm/engine.js";

export type Square = [x: number, y: number];

/** `"d3"`, `"3,2"` or `[3, 2]`. */
export type SquareLike = string | ArrayLike<number>;

/** Squares, or a line such as `"c2 b3"`. */
export type SquaresLike = string | Iterable<SquareLike>;

/** A square, `"camel@h8"` or `["camel", [7, 7]]`. */
export type PieceLike = SquareLike | readonly [kind: KindLike, square: SquareLike];

/** Pieces, or a line such as `"b2 K@d3"`. */
export type PiecesLike = string | Iterable<PieceLike>;

/** A piece that has been read, and that no later change to the user's values can reach. */
export interface Entry {
  readonly kind?: KindLike;
  readonly square: Square;
}

const SQUARE = 'a square is a name such as "d3", or a pair of whole numbers such as [3, 2]';
const SQUARES = 'give the squares in an array, such as ["c2", [1, 2]]';
const PIECES = 'give the pieces in an array, such as ["b2", [3, 2], ["camel", "h8"]]';

/** A pair, which may be off the board. */
export function pairOf(value: unknown): Square {
  if (isList(value) && value.length === 2) {
    const [x, y] = [value[0], value[1]];
    if (Number.isSafeInteger(x) && Number.isSafeInteger(y)) return [x as number, y as number];
  }
  throw notThis(SQUARE, value);
}

export function squareOf(board: wasm.Board, value: unknown): Square {
  return pairOf(typeof value === "string" ? board.square(value) : value);
}

/** `x, y, x, y…` */
export function coordinatesOf(board: wasm.Board, value: unknown): Float64Array {
  if (typeof value === "string") return board.squares(value);
  const squares = items(SQUARES, value, limits().listedSquares);
  if (typeof squares[0] === "number") throw notThis(SQUARES, value);
  const coordinates = new Float64Array(2 * squares.length);
  squares.forEach((square, index) => coordinates.set(squareOf(board, square), 2 * index));
  return coordinates;
}

export function entryOf(board: wasm.Board, value: unknown): Entry {
  if (typeof value === "string" && value.includes("@") && value !== "@") {
    const at = value.indexOf("@");
    return { kind: value.slice(0, at), square: squareOf(board, value.slice(at + 1)) };
  }
  const [kind, place] = Array.isArray(value) && value.length === 2 ? (value as unknown[]) : [];
  if (typeof kind !== "string" && !(kind instanceof Unit))
    return { square: squareOf(board, value) };
  // `C3` is Betza notation too.
  if (typeof kind === "string" && typeof place === "string" && /^[a-z]\d+$/i.test(kind)) {
    const summary = `${JSON.stringify(kind)} reads as a square, where a kind should be`;
    throw failure("bad-input", summary, 'a piece is one square, or such as "R4@a1"');
  }
  return { kind, square: squareOf(board, place) };
}

/** A line is left for the engine to read. */
export function entriesOf(board: wasm.Board, value: unknown): Entry[] | string {
  if (typeof value === "string") return value;
  const pieces = items(PIECES, value, limits().pieces);
  if (typeof pieces[0] === "number") throw notThis(PIECES, value);
  return pieces.map((piece) => entryOf(board, piece));
}

/** Adds pieces to `question`, and parses each spelling of a kind once. */
export function adder(
  board: wasm.Board,
  question: wasm.Question,
): (entries: readonly Entry[] | string) => void {
  const kinds = new Map<KindLike, wasm.Kind>();
  const add = ({ kind, square }: Entry): void => {
    if (kind === undefined) return question.add(...square);
    const known = kinds.get(kind) ?? kindOf(kind, board);
    kinds.set(kind, known);
    question.addOfKind(known, ...square);
  };
  return (entries) =>
    typeof entries === "string" ? question.addLine(entries) : entries.forEach(add);
}
