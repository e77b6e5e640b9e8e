// Squares, pieces and boards as the command spells them.

import { OPEN, WALL, squareAt } from "./position";
import type { Board, Piece, Square } from "./position";

const MOST_LISTED_WALLS = 1000;
const THOUSANDS = new Intl.NumberFormat("en");

export function columnLabel(board: Board, x: number): string {
  return board.notation === "names" ? letters(x) : String(x);
}

export function rowLabel(board: Board, y: number): string {
  return String(board.notation === "names" ? board.height - y : y);
}

export function label(board: Board, { x, y }: Square): string {
  return columnLabel(board, x) + (board.notation === "names" ? "" : ",") + rowLabel(board, y);
}

export function pieceWords(board: Board, pieces: readonly Piece[]): string[] {
  return pieces.map(
    (piece) => (piece.kind === "knight" ? "" : `${piece.kind}@`) + label(board, piece),
  );
}

/**
 * The walls for `--block`, or null if the board needs `--map`. The engine is given the board in
 * the same form, since a map counts its rows from the top and so breaks ties differently.
 */
export function listedWalls(board: Board): string | null {
  if (board.notation === "pairs") return null;
  const walls: string[] = [];
  for (let index = 0; index < board.cells.length; index++) {
    const cell = board.cells[index];
    if (cell === OPEN) continue;
    if (cell !== WALL || walls.length === MOST_LISTED_WALLS) return null;
    walls.push(label(board, squareAt(board, index)));
  }
  return walls.join(" ");
}

/** The board as a picture for `--map`. */
export function mapText({ width, height, cells }: Board): string {
  const row = (y: number): string =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => "#."[cell] ?? cell).join("");
  return Array.from({ length: height }, (_, y) => `${row(y)}\n`).join("");
}

export function costText(cost: number): string {
  return Number.isInteger(cost) ? String(cost) : cost.toFixed(2);
}

export function counted(count: number, noun: string): string {
  return `${THOUSANDS.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}

function letters(x: number): string {
  return (x < 26 ? "" : letters(Math.floor(x / 26) - 1)) + String.fromCharCode(97 + (x % 26));
}
