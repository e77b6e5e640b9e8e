// Changes to a position. Each leaves its argument alone, so that it can be undone.

import { checkPieceCount, checkSize } from "./limits";
import { WALL, indexOf, isOpen, openBoard, same, squareAt } from "./position";
import type { Board, Drawing, Piece, Position, Size, Square } from "./position";

export function addPiece(position: Position, piece: Piece): Position {
  checkPieceCount(position.pieces.length + 1);
  return { ...position, pieces: [...position.pieces, piece], tourist: null };
}

/** Changes one of the pieces on show. */
export function changePiece(position: Position, index: number, change: Partial<Piece>): Position {
  if (position.tourist) return { ...position, tourist: { ...position.tourist, ...change } };
  const pieces = position.pieces.map((piece, at) =>
    at === index ? { ...piece, ...change } : piece,
  );
  return { ...position, pieces };
}

export function removePiece(position: Position, index: number): Position {
  if (position.tourist) return { ...position, tourist: null };
  return { ...position, pieces: position.pieces.filter((_, at) => at !== index) };
}

/** Gives squares a landing cost. A wall is not built under a piece. */
export function paint(position: Position, squares: readonly Square[], cost: number): Position {
  const { width, height, notation, cells: before } = position.board;
  const standing = [...position.pieces, position.tourist];
  const changed = squares
    .filter((square) => cost !== WALL || !standing.some((piece) => same(piece, square)))
    .map((square) => indexOf(position.board, square))
    .filter((index) => before[index] !== cost);
  if (changed.length === 0) return position;
  const cells = before.slice();
  for (const index of changed) cells[index] = cost;
  return { ...position, board: { width, height, notation, cells } };
}

/** Keeps every square under its name. Pieces that fall off step back on. */
export function resize(position: Position, size: Size): Position {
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
  const carry = (piece: Piece): Piece[] => settle(board, { ...piece, y: piece.y + drop });
  const [tourist = null] = position.tourist ? carry(position.tourist) : [];
  return { ...position, board, pieces: position.pieces.flatMap(carry), tourist };
}

/** Takes another board. If it brings no pieces, the present ones spread over it as they stand. */
export function replaceBoard(position: Position, drawing: Drawing): Position {
  const { board, mainland, pieces: drawn } = drawing;
  const spread = (at: number, side: keyof Size): number =>
    Math.floor(((at + 0.5) * board[side]) / position.board[side]);
  const carry = ({ kind, x, y }: Piece): Piece[] =>
    settle(mainland, { kind, x: spread(x, "width"), y: spread(y, "height") });
  const pieces = drawn.length > 0 ? drawn : position.pieces.flatMap(carry);
  return { ...position, board, pieces, tourist: null };
}

/** The piece on the nearest open square, if the board has one. */
function settle(board: Board, piece: Piece): Piece[] {
  if (isOpen(board, piece)) return [piece];
  let nearest: Piece[] = [];
  let least = Infinity;
  board.cells.forEach((cell, index) => {
    if (cell === WALL) return;
    const square = squareAt(board, index);
    const away = (square.x - piece.x) ** 2 + (square.y - piece.y) ** 2;
    if (away < least) [nearest, least] = [[{ ...piece, ...square }], away];
  });
  return nearest;
}
