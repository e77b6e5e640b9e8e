// Squares, pieces and boards as the command spells them.

import { parseKind } from "./kind";
import { OPEN, WALL, holds, squareAt } from "./position";
import type { Board, Piece, Square } from "./position";

/** The command reads a saved map by the same number, in `saved_plain_board`. */
const MOST_LISTED_WALLS = 1000;
const THOUSANDS = new Intl.NumberFormat("en");
const LIST = new Intl.ListFormat("en-GB");

export function columnLabel(board: Board, x: number): string {
  return board.notation === "names" ? letters(x) : String(x);
}

export function rowLabel(board: Board, y: number): string {
  return String(board.notation === "names" ? board.height - y : y);
}

export function label(board: Board, { x, y }: Square): string {
  return columnLabel(board, x) + (board.notation === "names" ? "" : ",") + rowLabel(board, y);
}

/** Reads a name such as `d3`, or a pair where the board's squares are pairs. */
export function readSquare(board: Board, text: string): Square {
  const word = text.normalize("NFKC").trim().toLowerCase();
  const [, file, rank] = /^([a-z]+)(\d+)$/.exec(word) ?? [];
  const [, x, y] = /^\(?(\d+)\s*,\s*(\d+)\)?$/.exec(word) ?? [];
  if (!file && !(x && board.notation === "pairs")) {
    throw new Error(`give one square, such as ${label(board, { x: 0, y: 0 })}`);
  }
  const square = file
    ? { x: columnOf(file), y: board.height - Number(rank) }
    : { x: Number(x), y: Number(y) };
  if (holds(board, square)) return square;
  throw new Error(`${word} is off the ${board.width}×${board.height} board`);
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

export function costText(cost: number): string {
  return Number.isInteger(cost) ? String(cost) : cost.toFixed(2);
}

/** What a piece's trip adds to a meeting's cost. */
export function tripText(cost: number, kind: string): string {
  return countedAs(costText(cost), kind);
}

/** The sum by which `trip` counts in a meeting, for a piece of this kind. */
export function countedAs(trip: string, kind: string): string {
  const { weight, delay } = parseKind(kind);
  return trip + (weight === 1 ? "" : ` × ${weight}`) + (delay === 0 ? "" : ` + ${delay}`);
}

/** The first few of some squares, by their indexes, and how many more there are. */
export function squaresText(board: Board, indexes: ArrayLike<number>, most: number): string {
  const named = indexes.length > most ? most - 1 : indexes.length;
  const labels = Array.from({ length: named }, (_, at) =>
    label(board, squareAt(board, indexes[at] ?? 0)),
  );
  // Or the commas of the pairs would be lost among those of the list.
  const words = board.notation === "pairs" && named > 1 ? labels.map((it) => `(${it})`) : labels;
  if (named < indexes.length) words.push(`${THOUSANDS.format(indexes.length - named)} more`);
  return LIST.format(words);
}

export function counted(count: number, noun: string): string {
  return `${THOUSANDS.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}

function columnOf(file: string): number {
  return Array.from(file).reduce((x, letter) => x * 26 + letter.charCodeAt(0) - 96, 0) - 1;
}

function letters(x: number): string {
  return (x < 26 ? "" : letters(Math.floor(x / 26) - 1)) + String.fromCharCode(97 + (x % 26));
}
