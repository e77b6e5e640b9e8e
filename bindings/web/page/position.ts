// The question that the page shows. Everything here is as drawn: 0,0 is the top left.

export interface Square {
  readonly x: number;
  readonly y: number;
}

export interface Piece extends Square {
  readonly kind: string;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Board extends Size {
  /** Each square's landing cost, row by row. */
  readonly cells: Uint8Array<ArrayBuffer>;
  readonly notation: "names" | "pairs";
  /** The file that holds exactly this board, with no pieces drawn on it. */
  readonly file?: MapFile;
}

export interface MapFile {
  readonly name: string;
  readonly terrain: Terrain;
}

/** What cells of a map cost, each named as `--terrain` names it. */
export type Terrain = Readonly<Record<string, number | "wall">>;

/** The kind of piece that each letter stands for. */
export type Letters = Readonly<Record<string, string>>;

export interface Legend {
  readonly terrain: Terrain;
  readonly letters: Letters;
}

/** A question about one kind of piece. Its pieces stand on a tour's start, or on a flow's goals. */
export interface Solo {
  readonly question: "tour" | "flow";
  readonly pieces: readonly Piece[];
}

export type Objective = "total" | "longest";

export interface Position {
  readonly board: Board;
  readonly pieces: readonly Piece[];
  readonly objective: Objective;
  readonly heat: boolean;
  /** Whether pieces may share a square on their way. */
  readonly collisions: boolean;
  /** While there is one, it is shown instead of the meeting. */
  readonly solo: Solo | null;
}

/** What a map or a FEN holds. */
export interface Drawing {
  readonly board: Board;
  readonly pieces: readonly Piece[];
  /** The board with its courtyards and islands walled up, where no piece should be put down. */
  readonly mainland: Board;
}

export const WALL = 0;
export const OPEN = 1;

export function openBoard({ width, height }: Size): Board {
  return { width, height, cells: new Uint8Array(width * height).fill(OPEN), notation: "names" };
}

export const OPENING: Position = {
  board: openBoard({ width: 8, height: 8 }),
  pieces: [
    { kind: "knight", x: 0, y: 7 },
    { kind: "knight", x: 1, y: 0 },
    { kind: "knight", x: 7, y: 5 },
  ],
  objective: "total",
  heat: true,
  collisions: true,
  solo: null,
};

export function same(a: Square | null, b: Square | null): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}

export function holds({ width, height }: Size, { x, y }: Square): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function indexOf({ width }: Size, { x, y }: Square): number {
  return y * width + x;
}

export function squareAt({ width }: Size, index: number): Square {
  return { x: index % width, y: Math.floor(index / width) };
}

export function isOpen(board: Board, square: Square): boolean {
  return holds(board, square) && board.cells[indexOf(board, square)] !== WALL;
}

/** The pieces that are on show. */
export function cast({ pieces, solo }: Position): readonly Piece[] {
  return solo?.pieces ?? pieces;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
