// A position as the fragment of an address. docs/playground.md defines the format.
// Links outlive releases: what version 1 means must never change.

import { MAX_TERRAIN, checkSize } from "./limits";
import { OPEN, openBoard } from "./position";
import type { Board, Piece, Position } from "./position";
import { pieceWords } from "./spelling";

const VERSION = "1";
const KEYS = ["v", "board", "squares", "cells", "pieces", "tour", "heat", "objective"];

type PieceReader = (board: Board, text: string) => Promise<Piece[]>;

export async function writeLink(position: Position): Promise<string> {
  const { board, pieces, tourist, heat, objective } = position;
  const fields = new URLSearchParams({ v: VERSION, board: `${board.width}x${board.height}` });
  if (board.notation === "pairs") fields.set("squares", "pairs");
  if (board.cells.some((cell) => cell !== OPEN)) fields.set("cells", await pack(board.cells));
  fields.set("pieces", pieceWords(board, pieces).join(" "));
  if (tourist) fields.set("tour", pieceWords(board, [tourist]).join(" "));
  if (!heat) fields.set("heat", "off");
  // It is required and comes last, so a link that was cut short anywhere is noticed.
  fields.set("objective", objective);
  return fields.toString().replace(/%(40|2C|3A|2F)/g, decodeURIComponent);
}

export async function readLink(fragment: string, readPieces: PieceReader): Promise<Position> {
  const fields = new URLSearchParams(fragment);
  const version = fields.get("v") ?? "";
  if (!/^\d{1,4}$/.test(version)) throw new Error("it has no format version");
  if (version !== VERSION) throw new Error(`its format, ${version}, is unknown to this release`);
  const objective = fields.get("objective");
  if (objective !== "total" && objective !== "longest") {
    throw new Error("it does not end in an objective, so it may have been cut short");
  }
  const keys = [...fields.keys()];
  if (keys.some((key, at) => !KEYS.includes(key) || keys.indexOf(key) !== at)) {
    throw new Error("it has an unknown or repeated part");
  }
  const board = await readBoard(fields);
  const [listed, tour] = [fields.get("pieces"), fields.get("tour")];
  if (listed === null) throw new Error("it has no list of pieces");
  const pieces = await readPieces(board, listed);
  const tourists = tour === null ? [null] : await readPieces(board, tour);
  if (tourists.length !== 1) throw new Error("its tour must have one piece");
  const heat = !isSet(fields, "heat", "off");
  return { board, pieces, tourist: tourists[0] ?? null, objective, heat };
}

async function readBoard(fields: URLSearchParams): Promise<Board> {
  const sides = /^(\d+)x(\d+)$/.exec(fields.get("board") ?? "");
  if (!sides) throw new Error("it has no board size");
  const size = { width: Number(sides[1]), height: Number(sides[2]) };
  checkSize(size);
  const board = openBoard(size);
  const packed = fields.get("cells");
  if (packed !== null && !(await unpack(packed, board.cells).catch(() => false))) {
    throw new Error("its walls and terrain are damaged");
  }
  return { ...board, notation: isSet(fields, "squares", "pairs") ? "pairs" : "names" };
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
  return filled === cells.length && cells.every((cell) => cell <= MAX_TERRAIN);
}
