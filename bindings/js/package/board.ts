import { checkOptions, flag, isList, isRecord, items, oneOf, positive, text } from "./checks.js";
import { editsOf, followedBy, wallEdits } from "./edits.js";
import type { Edits } from "./edits.js";
import { built, temporary, withEngine } from "./engine.js";
import type { Recipe } from "./engine.js";
import { failure, notThis } from "./errors.js";
import { fileBytes } from "./files.js";
import type { Contents } from "./files.js";
import { COSTS, WALLS, checkStored, gridOfFlat, gridOfRows } from "./grids.js";
import { limits } from "./limits.js";
import type { Reading } from "./grids.js";
import { coordinatesOf, pairOf, squareOf } from "./squares.js";
import type { Square, SquareLike, SquaresLike } from "./squares.js";
import { Unit, kindOf, terrainEntries } from "./unit.js";
import type { KindLike, Terrain } from "./unit.js";
import * as wasm from "./wasm/engine.js";

export type Origin = "top-left" | "bottom-left";

/** The odd or even rows (`r`) are shoved right, or columns (`q`) down. */
export type HexLayout = "odd-r" | "even-r" | "odd-q" | "even-q";

export interface GridOptions {
  /** The corner where `[0, 0]` is drawn. It decides the names, and which way is up. */
  readonly origin?: Origin;
  /** How pictures and messages write a square. By default, names only where `[0, 0]` is a1. */
  readonly notation?: "names" | "pairs";
}

export interface MapOptions {
  /** What characters stand for pieces, as in `{ N: "horse", "@": cart }`. */
  readonly letters?: Readonly<Record<string, KindLike>>;
  readonly terrain?: Terrain;
  /** As for `withUnits`. What their terrain names is a cell, even a space. */
  readonly units?: Iterable<Unit>;
  /** Characters of a picture that only mark open squares, as in `"SE"`. Each may stand for them. */
  readonly marks?: Iterable<string>;
  /** The tile layer to read, in a Tiled map that has several. */
  readonly layer?: string;
  /** The tilesets or the image that the map names, each under the name that it uses. */
  readonly files?: Readonly<Record<string, Contents>>;
  /** The encoding of text that has no byte-order mark. By default UTF-8. */
  readonly encoding?: string;
}

export interface FenOptions extends Pick<MapOptions, "letters"> {
  /** Whose men are the pieces. By default the side of the man on the start, or the side to move. */
  readonly side?: "white" | "black";
}

export interface ListOptions extends Pick<MapOptions, "encoding"> {
  /** The kind of each piece that has none. It may name a unit of the board. */
  readonly piece?: string;
  /** Roles for columns whose names do not tell, as in `{ people: "weight" }`. */
  readonly columns?: Readonly<Record<string, string>>;
  /** Take x and y as a point of the map's own coordinates. */
  readonly world?: boolean;
}

/** A row of a Moving AI scenario. `length` is the file's own cost for the `octile` piece. */
export interface Trip {
  start: Square;
  goal: Square;
  length: number;
}

export type Placed = [kind: string, square: Square];

/** What a board is built from. Edits and units are kept flat, however many calls added them. */
class BoardRecipe implements Recipe<wasm.Board> {
  squares = 0;

  constructor(
    readonly build: () => wasm.Board,
    readonly base?: BoardRecipe,
    readonly edits: Float64Array = new Float64Array(),
    readonly units: readonly Unit[] = [],
  ) {}

  with(moreEdits: Float64Array, moreUnits: readonly Unit[]): BoardRecipe {
    const units = [...this.units, ...moreUnits];
    return derived(this.base ?? this, followedBy(this.edits, moreEdits), units);
  }
}

function derived(base: BoardRecipe, edits: Float64Array, units: readonly Unit[]): BoardRecipe {
  const build = (): wasm.Board => {
    let board = built(base);
    for (const unit of units) board = temporary(board.withUnit(kindOf(unit)));
    return board.withEdits(edits);
  };
  return new BoardRecipe(build, base, edits, units);
}

let recipeOf: (board: Board) => BoardRecipe;

/** A rectangle or the infinite plane, with its walls and terrain. It never changes. */
export class Board {
  /** `[width, height]`, or null for the infinite board. */
  readonly size: readonly [width: number, height: number] | null;
  /** The corner where `[0, 0]` is drawn. */
  readonly origin: Origin;
  /** How its hexes are laid out, or null if it has squares. */
  readonly hexes: HexLayout | null;
  /** The pieces of the picture or the FEN, in reading order. */
  readonly pieces: readonly Placed[];
  readonly #recipe: BoardRecipe;

  static {
    recipeOf = (board): BoardRecipe => board.#recipe;
  }

  /** An open board, on which `[0, 0]` is a1. By default it is 8×8. */
  constructor(width?: number, height?: number);
  /** @internal */
  constructor(recipe: BoardRecipe);
  constructor(width: number | BoardRecipe = 8, height = width) {
    const open = (): wasm.Board =>
      wasm.Board.open(positive("width", width), positive("height", height));
    this.#recipe = width instanceof BoardRecipe ? width : new BoardRecipe(open);
    const facts = withEngine(() => built(this.#recipe).facts());
    const [size, isTopLeft, pieces] = JSON.parse(facts) as [Square | null, boolean, Placed[]];
    this.size = size && Object.freeze(size);
    this.origin = isTopLeft ? "top-left" : "bottom-left";
    this.hexes = withEngine(() => built(this.#recipe).hexes() ?? null) as HexLayout | null;
    this.pieces = Object.freeze(pieces);
    const squares = size ? size[0] * size[1] : Infinity;
    this.#recipe.squares =
      (squares <= limits().storedSquares ? squares : 0) + this.#recipe.edits.length;
    Object.freeze(this);
  }

  /** The board with no edges. */
  static infinite(): Board {
    return new Board(new BoardRecipe(() => wasm.Board.infinite()));
  }

  /**
   * A map from `rows[y][x]`. A cost is any positive number, and Infinity and NaN are walls. So is 0,
   * unless there is a fraction or a NaN.
   */
  static fromCosts(rows: readonly ArrayLike<number>[], options?: GridOptions): Board;
  /** The same from `costs[y * width + x]`. */
  static fromCosts(
    costs: ArrayLike<number>,
    width: number,
    height: number,
    options?: GridOptions,
  ): Board;
  static fromCosts(...given: unknown[]): Board {
    return fromArray(given, COSTS);
  }

  /** A map from `rows[y][x]`, with true or 1 for a wall. */
  static fromWalls(rows: readonly ArrayLike<boolean | number>[], options?: GridOptions): Board;
  /** The same from `walls[y * width + x]`. */
  static fromWalls(
    walls: ArrayLike<boolean | number>,
    width: number,
    height: number,
    options?: GridOptions,
  ): Board;
  static fromWalls(...given: unknown[]): Board {
    return fromArray(given, WALLS);
  }

  /** A picture, a table of numbers, an image's bytes, or a Moving AI, ESRI, Tiled or ROS map. */
  static fromMap(map: Contents, options: MapOptions = {}): Board {
    checkOptions(options, ["terrain", "letters", "units", "marks", "layer", "files", "encoding"]);
    const bytes = fileBytes(map, options.encoding);
    const legend = legendMaker(options);
    return new Board(new BoardRecipe(() => wasm.Board.fromMap(bytes, legend())));
  }

  /** A FEN of any size. One side's `KQRBN` are the pieces, and every other man is a wall. */
  static fromFen(fen: string, options: FenOptions = {}): Board {
    checkOptions(options, ["side", "letters"]);
    const side = options.side && oneOf("side", options.side, ["white", "black"]);
    const legend = legendMaker(options, side && side === "black");
    return new Board(new BoardRecipe(() => wasm.Board.fromFen(text("a FEN", fen), legend())));
  }

  /** A copy of the board, with walls on `squares` too. They stop every unit. */
  withWalls(squares: SquaresLike): Board {
    const walls = withEngine(() => coordinatesOf(built(this.#recipe), squares));
    return new Board(this.#recipe.with(wallEdits(walls), []));
  }

  /** A copy of the board, on which these squares cost every unit so much. A cost opens a wall. */
  withCosts(costs: Edits): Board {
    const edits = withEngine(() => editsOf(built(this.#recipe), costs));
    return new Board(this.#recipe.with(edits, []));
  }

  /** The squares on which the map has this mark, letter or cell, in reading order. */
  find(sign: string): Square[] {
    const found = withEngine(() => built(this.#recipe).find(character(sign)));
    return Array.from({ length: found.length / 2 }, (_, at) =>
      pairOf(found.subarray(2 * at, 2 * at + 2)),
    );
  }

  /** A copy of the board, on which text such as `"cart@d3"` may name these units. */
  withUnits(units: Iterable<Unit>): Board {
    return new Board(this.#recipe.with(new Float64Array(), unitsOf(units)));
  }

  /** A copy of the board with a hex for each square, counted from the top left. Its kind is "hex". */
  withHexes(layout: HexLayout): Board {
    const recipe = this.#recipe;
    return new Board(new BoardRecipe(() => built(recipe).withHexes(text("a layout", layout))));
  }

  /** The `[x, y]` of a square such as `"d3"`, which must be on the board. */
  square(square: SquareLike): Square {
    const spelling = typeof square === "string" ? square : pairOf(square).join();
    return withEngine(() => squareOf(built(this.#recipe), spelling));
  }

  /** The name of a square such as `[3, 2]`, or null where a coordinate is negative. */
  name(square: SquareLike): string | null {
    return withEngine(() => built(this.#recipe).name(...this.square(square)) ?? null);
  }

  /** A new array `costs[y * width + x]`: bytes with 0 for a wall, or else doubles with Infinity. */
  toCosts(): Uint8Array | Float64Array {
    if (!this.size) {
      throw failure("refused", "the infinite board does not fit in an array", "use one with edges");
    }
    checkStored(...this.size);
    return withEngine(() => {
      const board = built(this.#recipe);
      return board.hasRealCosts() ? board.realCosts() : board.costs();
    });
  }

  /** Reads a line such as `"b2 K@d3"`. Each piece must be able to stand on its square. */
  readPieces(line: string, options: { readonly piece?: KindLike } = {}): Placed[] {
    checkOptions(options, ["piece"]);
    return withEngine(() => {
      const board = built(this.#recipe);
      const question = temporary(new wasm.Question(board));
      if (options.piece !== undefined) question.setKind(kindOf(options.piece, board));
      question.addLine(text("a line of pieces", line));
      return JSON.parse(question.added()) as Placed[];
    });
  }

  /** The side of a square in the coordinates of a ROS map or an ESRI grid, or else null. */
  get cellSize(): number | null {
    return withEngine(() => built(this.#recipe).cellSize() ?? null);
  }

  /** The square that holds the point `[x, y]` of the map's own coordinates. */
  squareAt(point: ArrayLike<number>): Square {
    const [x, y] = isList(point) && point.length === 2 ? Array.from(point) : [];
    if (typeof x !== "number" || typeof y !== "number") {
      throw notThis("a point is two numbers, such as [1.5, -2]", point);
    }
    return pairOf(withEngine(() => built(this.#recipe).squareAt(x, y)));
  }

  /** The centre of a square in the map's own coordinates, or null if it has none. */
  point(square: SquareLike): [x: number, y: number] | null {
    const point = withEngine(() => built(this.#recipe).point(...this.square(square)));
    return point ? (Array.from(point) as [number, number]) : null;
  }

  /** Reads a file of pieces, such as a table with a header, as the command's `--pieces` does. */
  readList(list: Contents, options: ListOptions = {}): Placed[] {
    checkOptions(options, ["piece", "columns", "world", "encoding"]);
    const { piece, columns = {}, world = false } = options;
    if (!isRecord(columns)) throw notThis('columns must be such as { people: "weight" }', columns);
    const roles = Object.entries(columns).map(([name, role]) => `${name}=${text("a role", role)}`);
    const kind = piece === undefined ? undefined : text("piece", piece);
    const bytes = fileBytes(list, options.encoding);
    const read = (): string => built(this.#recipe).list(bytes, kind, roles, flag("world", world));
    const [pieces, skipped] = JSON.parse(withEngine(read)) as [Placed[], string[]];
    for (const message of skipped) console.warn(`knightmeet: ${message}`);
    return pieces;
  }

  /** Reads a Moving AI scenario that was made for this board. */
  readScenario(scenario: Contents): Trip[] {
    const json = withEngine(() => built(this.#recipe).scenario(fileBytes(scenario)));
    const rows = JSON.parse(json) as [Square, Square, number][];
    return rows.map(([start, goal, length]) => ({ start, goal, length }));
  }
}

/** The engine's copy of `board`, for the work in hand. */
export function engineBoard(board: Board): wasm.Board {
  return built(recipeOf(board));
}

function fromArray([values, ...rest]: unknown[], reading: Reading): Board {
  const isFlat = typeof rest[0] === "number";
  const options = (rest[isFlat ? 2 : 0] ?? {}) as GridOptions;
  checkOptions(options, ["origin", "notation"]);
  const origin = oneOf("origin", options.origin ?? "top-left", ["top-left", "bottom-left"]);
  const isTopLeft = origin === "top-left";
  const usual = isTopLeft ? "pairs" : "names";
  const hasNames = oneOf("notation", options.notation ?? usual, ["names", "pairs"]) === "names";
  const { width, height, cells } = isFlat
    ? gridOfFlat(values, rest[0], rest[1], reading)
    : gridOfRows(values, reading);
  const plain = (): wasm.Board =>
    cells instanceof Uint8Array
      ? wasm.Board.fromCosts(width, height, cells)
      : wasm.Board.fromRealCosts(width, height, cells);
  return new Board(new BoardRecipe(() => temporary(plain()).drawn(isTopLeft, hasNames)));
}

/** Copies the options now, since the legend may be needed again after they have changed. */
function legendMaker(options: MapOptions, isBlack?: boolean): () => wasm.Legend {
  const { letters = {}, units = [], marks = "", terrain } = options;
  if (!isRecord(letters)) throw notThis('letters must be such as { N: "horse" }', letters);
  const entries = terrainEntries(terrain);
  const pieces = Object.entries(letters);
  const lettered = pieces.map(([, kind]) => kind).filter((kind) => kind instanceof Unit);
  const declared = [...unitsOf(units), ...lettered];
  const signs =
    typeof marks === "string"
      ? Array.from(marks)
      : items('marks must be such as "SE"', marks, limits().kindsOfCell);
  const { layer, files = {} } = options;
  if (!isRecord(files)) throw notThis('files must be such as { "map.pgm": bytes }', files);
  const named = Object.entries(files).map(([name, file]) => [name, fileBytes(file)] as const);
  return () => {
    const legend = temporary(new wasm.Legend(entries, isBlack));
    if (layer !== undefined) legend.layer(text("layer", layer));
    for (const [name, bytes] of named) legend.file(name, bytes);
    for (const unit of declared) legend.declare(kindOf(unit));
    for (const [letter, kind] of pieces) {
      if (typeof kind === "string") legend.letterAs(character(letter), kind);
      else legend.letter(character(letter), kindOf(kind));
    }
    for (const sign of signs) legend.mark(character(sign));
    return legend;
  };
}

function character(value: unknown): string {
  if (typeof value === "string" && /^\P{Cs}$/u.test(value)) return value;
  throw notThis("a piece or a mark has one letter or sign", value);
}

function unitsOf(units: unknown): Unit[] {
  const expected = "units must be an array of Unit";
  const all = items(expected, units, limits().pieces);
  if (!all.every((unit) => unit instanceof Unit)) throw notThis(expected, units);
  return all;
}
