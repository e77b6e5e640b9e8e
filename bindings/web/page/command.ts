// The command line that asks the page's question, for a POSIX shell.

import { upsideDown } from "./kind";
import { mapName, mapTerrain, mapText } from "./mapfile";
import type { Board, MapFile, Position } from "./position";
import { label, listedWalls, pieceWords } from "./spelling";

const MOST_INLINE_SQUARES = 64 * 64;

export interface Command {
  readonly line: string;
  /** The map that it reads, if the user has yet to save that. */
  readonly unsaved?: string;
}

export function commandFor(position: Position): Command {
  const { board } = position;
  const walls = listedWalls(board);
  const asked = walls === null ? questionOnMap(position) : question(position);
  const grid = board.hexes ? ["--grid", board.hexes] : [];
  const line = (options: string[]): string =>
    ["knightmeet", ...asked, ...grid, ...options].map(quoted).join(" ");
  if (walls !== null) return { line: line(plainOptions(board, walls)) };
  if (board.file) return { line: line(mapOptions(board.file)) };
  const terrain = mapTerrain(board);
  if (board.cells.length > MOST_INLINE_SQUARES) {
    const name = mapName(board);
    return { line: line(mapOptions({ name, terrain })), unsaved: name };
  }
  return { line: `${line(mapOptions({ name: "-", terrain }))} <<'MAP'\n${mapText(board)}MAP` };
}

function question(position: Position): string[] {
  const { board, pieces, solo, objective, places, onward, collisions } = position;
  if (solo?.question === "tour") return ["tour", "--start", ...pieceWords(board, solo.pieces)];
  if (solo) {
    const goals = solo.pieces.map((goal) => label(board, goal));
    return ["flow", ...goals, "--piece", solo.pieces[0]?.kind ?? ""];
  }
  return [
    "meet",
    ...pieceWords(board, pieces),
    ...(objective === "total" ? [] : ["--objective", objective]),
    ...(places > 1 ? ["--places", String(places)] : []),
    ...(onward ? ["--then", `${onward.kind}@${label(board, onward)}`] : []),
    ...(collisions ? [] : ["--no-collisions"]),
  ];
}

/** On a map y runs down, a bare square need not be a knight, and the file may have an objective. */
function questionOnMap(position: Position): string[] {
  const { board, pieces, solo, objective } = position;
  const words = question(position).map((word) => upsideDown(word, "steps"));
  if (solo?.question === "flow") return words;
  const hasKnight = (solo?.pieces ?? pieces).some((piece) => piece.kind === "knight");
  return [
    ...words,
    ...(hasKnight ? ["--piece", "knight"] : []),
    ...(board.file && !solo && objective === "total" ? ["--objective", objective] : []),
  ];
}

function plainOptions({ width, height }: Board, walls: string): string[] {
  const size = `${width}x${height}`;
  return [...(size === "8x8" ? [] : ["--board", size]), ...(walls ? ["--block", walls] : [])];
}

function mapOptions({ name, terrain, layer }: MapFile): string[] {
  const entries = Object.entries(terrain).map(([cell, cost]) => `--terrain=${cell}=${cost}`);
  const picked = layer === undefined ? [] : [`--layer=${layer}`];
  return ["--map", name.replace(/^-(?=.)/, "./-"), ...picked, ...entries];
}

function quoted(word: string): string {
  return /^[\w@,./:=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
