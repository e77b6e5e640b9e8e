// The question that the page shows. Everything here is as drawn: 0,0 is the top left.

export interface Square {
  readonly x: number;
  readonly y: number;
}

export interface Piece extends Square {
  readonly kind: string;
  /** It is no traveller, but stands on the goal that they all go on to, and is how they get there. */
  readonly isOnward?: true;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const HEX_LAYOUTS = ["odd-r", "even-r", "odd-q", "even-q"] as const;

/** The odd or even rows (`r`) are shoved right, or columns (`q`) down. */
export type HexLayout = (typeof HEX_LAYOUTS)[number];

export interface Shape extends Size {
  /** A board of squares has none. One of hexes has pairs for its notation. */
  readonly hexes?: HexLayout;
}

export interface Board extends Shape {
  /** Each square's landing cost, row by row. */
  readonly cells: Uint8Array<ArrayBuffer>;
  readonly notation: "names" | "pairs";
  /** The file that holds exactly this board, with no pieces drawn on it. */
  readonly file?: MapFile;
}

export interface MapFile {
  readonly name: string;
  readonly terrain: Terrain;
  readonly layer?: string;
}

/** What cells of a map cost, each named as `--terrain` names it. */
export type Terrain = Readonly<Record<string, number | "wall" | "value">>;

/** The kind of piece that each letter stands for. */
export type Letters = Readonly<Record<string, string>>;

export interface Legend {
  readonly terrain: Terrain;
  readonly letters: Letters;
  /** Which layer of a Tiled map to read. */
  readonly layer?: string;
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
  /** In how many places they may meet. */
  readonly places: number;
  /** The goal that they go on to from the meeting. */
  readonly onward: Piece | null;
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

/** The board with no walls and no terrain, at this size. */
export function blankBoard({ notation, hexes }: Board, size: Size): Board {
  return { ...openBoard(size), notation, hexes };
}

export const OPENING: Position = {
  board: openBoard({ width: 8, height: 8 }),
  pieces: [
    { kind: "knight", x: 0, y: 7 },
    { kind: "knight", x: 1, y: 0 },
    { kind: "knight", x: 7, y: 5 },
  ],
  objective: "total",
  places: 1,
  onward: null,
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

/** The meeting's pieces, and last any goal that they go on to. */
export function party({ pieces, onward }: Position): readonly Piece[] {
  return onward ? [...pieces, onward] : pieces;
}

/** The pieces that are on show. */
export function cast(position: Position): readonly Piece[] {
  return position.solo?.pieces ?? party(position);
}

/** Whether each square has one cost of meeting there, which a heat map can show. */
export function canHaveHeat({ collisions, places }: Position): boolean {
  return collisions && places === 1;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
