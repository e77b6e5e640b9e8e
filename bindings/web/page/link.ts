// A position as the fragment of an address. docs/playground.md defines the format.
// Links outlive releases: what a version means must never change. Each only adds to the last.

import { parseKind } from "./kind";
import { MAX_COST, checkPlaceCount, checkSize } from "./limits";
import { HEX_LAYOUTS, OPEN, openBoard } from "./position";
import type { Board, Piece, Position, Size, Solo } from "./position";
import { pieceWords } from "./spelling";

const FIRST_KEYS = ["v", "board", "squares", "cells", "pieces", "tour", "heat", "objective"];
const SECOND_KEYS = [...FIRST_KEYS, "flow", "collisions"];
const VERSIONS = new Map([
  ["1", { keys: FIRST_KEYS, dearestCell: 9 }],
  ["2", { keys: SECOND_KEYS, dearestCell: MAX_COST }],
  ["3", { keys: [...SECOND_KEYS, "grid", "places", "then"], dearestCell: MAX_COST }],
]);
const HEAVIEST_IN_VERSION_2 = 1000;
/** A sentence may put a stop or a bracket after a link. */
const OBJECTIVE = /^(total|longest)[\p{P}>]*$/u;

type PieceReader = (board: Board, text: string) => Promise<Piece[]>;

export async function writeLink(position: Position): Promise<string> {
  const { cells } = position.board;
  return writeFields(position, cells.some((cell) => cell !== OPEN) ? await pack(cells) : undefined);
}

/** Without `cells`, this is what a saved map holds on its first line. */
export function writeFields(position: Position, cells?: string): string {
  const { board, pieces, solo, places, onward, heat, collisions, objective } = position;
  const fields = new URLSearchParams({ v: needsVersion3(position) ? "3" : "2" });
  fields.set("board", `${board.width}x${board.height}`);
  if (board.hexes) fields.set("grid", board.hexes);
  if (board.notation === "pairs") fields.set("squares", "pairs");
  if (cells) fields.set("cells", cells);
  fields.set("pieces", pieceWords(board, pieces).join(" "));
  if (places > 1) fields.set("places", String(places));
  if (onward) fields.set("then", pieceWords(board, [onward]).join());
  if (solo) fields.set(solo.question, pieceWords(board, solo.pieces).join(" "));
  if (!heat) fields.set("heat", "off");
  if (!collisions) fields.set("collisions", "off");
  // It is required and comes last, so a link that was cut short anywhere is noticed.
  fields.set("objective", objective);
  return fields.toString().replace(/%(40|2C|3A|2F|3D)/g, decodeURIComponent);
}

/** What version 2 can say is written in it, so that pages of earlier releases open that too. */
function needsVersion3({ board, pieces, solo, places, onward }: Position): boolean {
  const isNew = ({ kind }: Piece): boolean => {
    const { moves, weight, delay, pays } = parseKind(kind);
    const hasOldWeight = Number.isInteger(weight) && weight <= HEAVIEST_IN_VERSION_2;
    return moves === "raster" || !hasOldWeight || delay > 0 || pays !== "";
  };
  if (board.hexes || places > 1 || onward) return true;
  return [...pieces, ...(solo?.pieces ?? [])].some(isNew);
}

/** The fragment of pasted text that is one of our links, from whatever site. */
export function fragmentIn(text: string): string | undefined {
  return /^(?:[^\s#]*#)?(v=\d+&\S*)$/.exec(text.trim())?.[1];
}

export async function readLink(fragment: string, readPieces: PieceReader): Promise<Position> {
  const { fields, size, dearestCell } = checked(fragment);
  const board = openBoard(size);
  const packed = fields.get("cells");
  const isWhole = packed === null || (await unpack(packed, board.cells).catch(() => false));
  if (!isWhole || board.cells.some((cell) => cell > dearestCell)) {
    throw new Error("its walls and terrain are damaged");
  }
  return readFields(fragment, board, readPieces);
}

/** Reads all but the cells, which `map` has. */
export async function readFields(
  fragment: string,
  map: Board,
  readPieces: PieceReader,
): Promise<Position> {
  const { fields, size, objective } = checked(fragment);
  if (size.width !== map.width || size.height !== map.height) {
    const [said, found] = [size, map].map(({ width, height }) => `${width}x${height}`);
    throw new Error(`its first line has board=${said ?? ""}, but its map is ${found ?? ""}`);
  }
  const board: Board = { ...map, ...readLayout(fields) };
  const places = Number(fields.get("places") ?? 1);
  checkPlaceCount(places);
  const listed = fields.get("pieces");
  if (listed === null) throw new Error("it has no list of pieces");
  return {
    board,
    pieces: await readPieces(board, listed),
    solo: await readSolo(fields, (text) => readPieces(board, text)),
    objective,
    places,
    onward: await readOnward(fields, (text) => readPieces(board, text)),
    heat: !isSet(fields, "heat", "off"),
    collisions: !isSet(fields, "collisions", "off"),
  };
}

interface Checked extends Pick<Position, "objective"> {
  readonly fields: URLSearchParams;
  readonly size: Size;
  readonly dearestCell: number;
}

function checked(fragment: string): Checked {
  const fields = new URLSearchParams(fragment);
  const number = fields.get("v") ?? "";
  if (!/^\d{1,4}$/.test(number)) throw new Error("it has no format version");
  const version = VERSIONS.get(number);
  if (!version) throw new Error(`its format, ${number}, is unknown to this release`);
  const objective = OBJECTIVE.exec(fields.get("objective") ?? "")?.[1];
  if (objective !== "total" && objective !== "longest") {
    throw new Error("it does not end in an objective, so it may have been cut short");
  }
  const keys = [...fields.keys()];
  if (keys.some((key, at) => !version.keys.includes(key) || keys.indexOf(key) !== at)) {
    throw new Error("it has an unknown or repeated part");
  }
  const sides = /^(\d+)x(\d+)$/.exec(fields.get("board") ?? "");
  if (!sides) throw new Error("it has no board size");
  const size = { width: Number(sides[1]), height: Number(sides[2]) };
  checkSize(size);
  return { fields, size, objective, dearestCell: version.dearestCell };
}

function readLayout(fields: URLSearchParams): Pick<Board, "notation" | "hexes"> {
  const hexes = HEX_LAYOUTS.find((layout) => layout === fields.get("grid"));
  if (fields.has("grid") && !hexes) throw new Error(`grid can only be ${HEX_LAYOUTS.join(", ")}`);
  return { hexes, notation: isSet(fields, "squares", "pairs") || hexes ? "pairs" : "names" };
}

async function readOnward(
  fields: URLSearchParams,
  readPieces: (text: string) => Promise<Piece[]>,
): Promise<Piece | null> {
  if (!fields.has("then")) return null;
  const [goal, other] = await readPieces(fields.get("then") ?? "");
  if (!goal || other) throw new Error("it must have one goal to go on to");
  return { ...goal, isOnward: true };
}

async function readSolo(
  fields: URLSearchParams,
  readPieces: (text: string) => Promise<Piece[]>,
): Promise<Solo | null> {
  const [question, other] = (["tour", "flow"] as const).filter((key) => fields.has(key));
  if (!question) return null;
  if (other) throw new Error("it has both a tour and a flow field");
  const pieces = await readPieces(fields.get(question) ?? "");
  if (question === "tour" && pieces.length !== 1) throw new Error("its tour must have one piece");
  if (new Set(pieces.map((piece) => piece.kind)).size !== 1) {
    throw new Error("its flow field must have goals, all for one kind of piece");
  }
  return { question, pieces };
}

function isSet(fields: URLSearchParams, key: string, value: string): boolean {
  if (fields.has(key) && fields.get(key) !== value) throw new Error(`${key} can only be ${value}`);
  return fields.has(key);
}

async function pack(cells: Board["cells"]): Promise<string> {
  const stream = new Blob([cells]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Whether `text` fills `cells` exactly. It throws on a wrong checksum, or at the first excess. */
async function unpack(text: string, cells: Uint8Array): Promise<boolean> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  let filled = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    cells.set(part.value, filled);
    filled += part.value.length;
  }
  return filled === cells.length;
}
