/** `"refused"` is a sound question that is past a limit, out of time or not supported. */
export type ErrorKind = "bad-input" | "refused" | "impossible";

/** What was wrong. Later releases may add more. */
export type Fault =
  | "off-board"
  | "closed"
  | "unknown-piece"
  | "no-kind"
  | "unknown-cells"
  | "other-game"
  | "invalid"
  | "unreadable"
  | "past-limit"
  | "unsupported"
  | "out-of-memory"
  | "out-of-time";

/** Why there is no answer. Later releases may add more. */
export type Cause =
  | "disconnected"
  | "shut-in"
  | "no-place"
  | "only-elsewhere"
  | "too-few-places"
  | "no-way-on"
  | "solid-starts"
  | "no-route"
  | "no-tour";

/** What stands in the way. Later releases may add more. */
export type Obstacle =
  | "colour"
  | "lattice"
  | "walls"
  | "no-move"
  | "no-way-in"
  | "shut-in"
  | "shut-off"
  | "size"
  | "terrain";

/** A change to the question that would mend it. `costsOf` and `kindOf` leave the answer to the caller. */
export type Remedy =
  | { readonly terrain: readonly (readonly [cell: string, cost: number | "wall"])[] }
  | { readonly letters: Readonly<Record<string, string>> }
  | { readonly costsOf: readonly string[] }
  | { readonly kindOf: string }
  | { readonly marks: string }
  | { readonly columns: Readonly<Record<string, string>> }
  | { readonly placeColumns: true }
  | { readonly chooseLayer: true }
  | { readonly missingFile: string }
  | { readonly world: true }
  | { readonly encoding: string }
  | { readonly piece: string }
  | { readonly method: string }
  | { readonly timeLimit: number }
  | { readonly hexes: true }
  | { readonly boardSide: number }
  | { readonly infiniteBoard: true };

/** A place in a text, counted from 1. */
export interface Location {
  readonly line: number;
  readonly column: number;
}

export interface Failure {
  readonly kind: ErrorKind;
  readonly message: string;
  readonly fault?: Fault;
  readonly cells?: readonly (readonly [cell: string, count: number])[];
  readonly game?: string;
  readonly cause?: Cause;
  readonly obstacle?: Obstacle | null;
  readonly summary?: string;
  readonly help?: string | null;
  readonly location?: Location | null;
  readonly remedies?: readonly Remedy[];
}

const USUAL_FAULT = { "bad-input": "invalid", refused: "past-limit", impossible: null } as const;

/** What every call throws. Its `message` says where, what, and how to mend it. */
export class KnightmeetError extends Error {
  override readonly name = "KnightmeetError";
  readonly kind: ErrorKind;
  /** What was wrong, unless the kind is `"impossible"`. */
  readonly fault: Fault | null;
  /** With `"unknown-cells"`: each cell that has no meaning, and how many squares hold it. */
  readonly cells: readonly (readonly [cell: string, count: number])[];
  /** With `"other-game"`: the game that the FEN looks like. */
  readonly game: string | null;
  /** Only where the kind is `"impossible"`: why, and what stands in the way if one thing does. */
  declare readonly cause?: Cause;
  readonly obstacle: Obstacle | null;
  /** What is wrong, without the place or the help. */
  readonly summary: string;
  readonly help: string | null;
  readonly location: Location | null;
  /** Any one of them will do. */
  readonly remedies: readonly Remedy[];
  /** Only where the kind is `"impossible"`: a picture of the question, with the reason. */
  declare readonly svg?: () => string;

  /** @internal */
  constructor(failure: Failure) {
    const { kind, message, cause, summary, help, location, remedies = [] } = failure;
    super(advised(message, remedies), cause && { cause });
    this.kind = kind;
    this.fault = failure.fault ?? USUAL_FAULT[kind];
    this.cells = failure.cells ?? [];
    this.game = failure.game ?? null;
    this.obstacle = failure.obstacle ?? null;
    this.summary = summary ?? message;
    this.help = help ?? null;
    this.location = location ?? null;
    this.remedies = remedies;
  }
}

/** The engine throws strings of JSON. Anything else stays as it was thrown. */
export function translated(thrown: unknown): unknown {
  const isOurs = typeof thrown === "string" && thrown.startsWith('{"');
  return isOurs ? new KnightmeetError(JSON.parse(thrown) as Failure) : thrown;
}

export function failure(kind: ErrorKind, summary: string, help: string): KnightmeetError {
  return new KnightmeetError({ kind, message: `${summary} (${help})`, summary, help });
}

/** The error for a `value` that is not what was `expected`. */
export function notThis(expected: string, value: unknown): KnightmeetError {
  return new KnightmeetError({ kind: "bad-input", message: `${expected}, not ${shown(value)}` });
}

/** `text`, and the options that mend what it tells of. */
function advised(text: string, remedies: readonly Remedy[]): string {
  return remedies.length > 0 ? `${text}: pass ${remedies.map(option).join(", or ")}` : text;
}

function option(remedy: Remedy): string {
  if ("boardSide" in remedy) return `board: new Board(${remedy.boardSide})`;
  if ("infiniteBoard" in remedy) return "board: Board.infinite()";
  if ("hexes" in remedy) return 'board: board.withHexes("odd-r"), or another layout';
  if ("terrain" in remedy) return `terrain: ${JSON.stringify(Object.fromEntries(remedy.terrain))}`;
  if ("costsOf" in remedy) {
    const entries = remedy.costsOf.map((cell) => `${JSON.stringify(cell)}:COST`);
    return `terrain: {${entries.join() || "CELL:COST"}}`;
  }
  if ("placeColumns" in remedy) return 'columns: {NAME:"x",NAME:"y"}';
  if ("chooseLayer" in remedy) return "layer: NAME";
  if ("missingFile" in remedy) return `files: {${JSON.stringify(remedy.missingFile)}:BYTES}`;
  if ("world" in remedy) return "board.squareAt(point), or world: true to readList";
  if ("kindOf" in remedy) return `letters: {${JSON.stringify(remedy.kindOf)}:KIND}`;
  return Object.entries(remedy)
    .map(([name, value]) => `${name}: ${JSON.stringify(value)}`)
    .join();
}

const MOST_SHOWN = 4;

function shown(value: unknown, isNested = false): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 36));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) {
    if (isNested) return "[…]";
    const items = value.slice(0, MOST_SHOWN).map((item) => shown(item, true));
    return `[${items.join(", ")}${value.length > MOST_SHOWN ? ", …" : ""}]`;
  }
  if (typeof value !== "object" || value === null) return String(value);
  const tag = Object.prototype.toString.call(value).slice("[object ".length, -1);
  return tag === "Object" ? "an object" : `a value of the type ${tag}`;
}
