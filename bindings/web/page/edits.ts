// Changes to a position. Each leaves its argument alone, so that it can be undone.

import { checkPieceCount, checkSize } from "./limits";
import { covers, fits, footprintOf, settle } from "./placement";
import type { Settled } from "./placement";
import { OPEN, WALL, cast, indexOf, openBoard } from "./position";
import type { Board, Drawing, Piece, Position, Size, Solo, Square } from "./position";
import { counted } from "./spelling";

/** A change, and what else it did that the user must be told. */
export interface Edit {
  readonly position: Position;
  readonly remarks: readonly string[];
}

export function addPiece(position: Position, piece: Piece): Position {
  checkPieceCount(position.pieces.length + 1);
  return { ...position, pieces: [...position.pieces, piece], solo: null };
}

/** Starts a tour there, or adds a goal to a flow field. */
export function addSolo(position: Position, question: Solo["question"], piece: Piece): Position {
  const goals = question === "flow" && position.solo?.question === "flow" ? cast(position) : [];
  checkPieceCount(goals.length + 1);
  return { ...position, solo: { question, pieces: [...goals, piece] } };
}

export function movePiece(position: Position, index: number, { x, y }: Square): Position {
  const moved = cast(position).map((piece, at) => (at === index ? { ...piece, x, y } : piece));
  return withCast(position, moved);
}

export function removePiece(position: Position, index: number): Position {
  return withCast(position, cast(position).toSpliced(index, 1));
}

/** A piece that has grown steps to where it has room. */
export function changeKind(position: Position, index: number, kind: string): Edit {
  const changed = cast(position).map((piece, at) =>
    position.solo || at === index ? { ...piece, kind } : piece,
  );
  const settled = settle(position.board, changed);
  if (settled.lost > 0) throw new Error("the board has no room for a piece of that size");
  return { position: withCast(position, settled.pieces), remarks: remarksOn(settled) };
}

/** Gives a landing cost to those squares whose present one is `over`. No wall goes under a piece on show. */
export function paint(
  position: Position,
  squares: readonly Square[],
  cost: number,
  over: (cost: number) => boolean,
): Position {
  const { width, height, notation, cells: before } = position.board;
  const standing = cost === WALL ? cast(position).map(footprintOf) : [];
  const changed = squares
    .filter((square) => !standing.some((footprint) => covers(footprint, square)))
    .map((square) => indexOf(position.board, square))
    .filter((index) => before[index] !== cost && over(before[index] ?? WALL));
  if (changed.length === 0) return position;
  const cells = before.slice();
  for (const index of changed) cells[index] = cost;
  return { ...position, board: { width, height, notation, cells } };
}

/** Moves the meeting's pieces off any walls that were built while they were hidden. */
export function settleHidden(position: Position): Edit {
  const settled = settle(position.board, position.pieces);
  const { pieces } = settled;
  return {
    position: pieces === position.pieces ? position : { ...position, pieces },
    remarks: remarksOn(settled, "hidden piece"),
  };
}

/** Keeps every square under its name. Pieces that fall off step back on. */
export function resize(position: Position, size: Size): Edit {
  checkSize(size);
  const old = position.board;
  const board = { ...openBoard(size), notation: old.notation };
  const drop = old.notation === "names" ? size.height - old.height : 0;
  const kept = Math.min(old.width, size.width);
  for (let y = Math.max(0, -drop); y < Math.min(old.height, size.height - drop); y++) {
    board.cells.set(
      old.cells.subarray(y * old.width, y * old.width + kept),
      (y + drop) * size.width,
    );
  }
  const carry = (pieces: readonly Piece[]): Settled =>
    settle(
      board,
      pieces.map((piece) => ({ ...piece, y: piece.y + drop })),
    );
  const [meeting, shown] = [carry(position.pieces), carry(cast(position))];
  const cutOff = (noun: string, is: (cell: number) => boolean): string[] => {
    const count = old.cells.filter(is).length - board.cells.filter(is).length;
    return count > 0 ? [`${counted(count, noun)} fell off the edge.`] : [];
  };
  return {
    position: withCast({ ...position, board, pieces: meeting.pieces }, shown.pieces),
    remarks: [
      ...cutOff("wall", (cell) => cell === WALL),
      ...cutOff("terrain square", (cell) => cell > OPEN),
      ...remarksOn(shown),
      ...(position.solo ? remarksOn(meeting, "hidden piece") : []),
    ],
  };
}

/**
 * Takes another board. If it brings no pieces, the present ones stay wherever they have room. Any
 * other goes to the place that answers to its old one.
 */
export function replaceBoard(position: Position, { board, pieces, mainland }: Drawing): Edit {
  if (pieces.length > 0)
    return { position: { ...position, board, pieces, solo: null }, remarks: [] };
  const stays = (piece: Piece): boolean => fits(board, piece);
  const aimed = position.pieces.map((it) => (stays(it) ? it : scaled(it, position.board, board)));
  const settled = settle(
    mainland,
    aimed,
    (piece) => position.pieces.includes(piece) || fits(mainland, piece),
  );
  const moved = position.pieces.filter((piece) => !stays(piece)).length - settled.lost;
  return {
    position: { ...position, board, pieces: settled.pieces, solo: null },
    remarks: remarksOn({ ...settled, moved }),
  };
}

/** Spreads the pieces over `mainland` as they stood on their board `before`. */
export function spread(position: Position, before: Position, mainland: Board): Position {
  const apart = before.pieces.map((piece) => scaled(piece, before.board, mainland));
  const { pieces, lost } = settle(mainland, apart);
  return lost > 0 ? position : { ...position, pieces };
}

function scaled(piece: Piece, from: Size, to: Size): Piece {
  const along = (at: number, side: keyof Size): number =>
    Math.floor(((at + 0.5) * to[side]) / from[side]);
  return { ...piece, x: along(piece.x, "width"), y: along(piece.y, "height") };
}

function withCast(position: Position, pieces: readonly Piece[]): Position {
  if (!position.solo) return { ...position, pieces };
  return { ...position, solo: pieces.length > 0 ? { ...position.solo, pieces } : null };
}

function remarksOn({ moved, lost }: Settled, noun = "piece"): string[] {
  return [
    ...(moved > 0 ? [`${counted(moved, noun)} moved, for lack of room.`] : []),
    ...(lost > 0 ? [`${counted(lost, noun)} had room nowhere, and left the board.`] : []),
  ];
}
