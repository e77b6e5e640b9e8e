// The knightmeet command, which the page must agree with.

import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { deflateSync } from "node:zlib";

export const ROOT = resolve(import.meta.dirname, "../../../..");
const PROGRAM = resolve(ROOT, process.env.KNIGHTMEET ?? "target/debug/knightmeet");

export type Pair = [x: number, y: number];

export interface Printed {
  height: number;
  origin: string;
  cost: number | null;
  reason?: string;
  square: Pair;
  routes: {
    piece: string;
    cost: number;
    moves: number;
    weight?: number;
    delay?: number;
    place?: number;
    waits?: number;
    path: Pair[];
  }[];
  places?: { square: Pair }[];
  onward?: Printed["routes"][number];
  cost_with_collisions?: number;
  rows: (number | null)[][];
  next: (Pair | null)[][];
  closed: boolean;
  path: Pair[];
}

/** What a shell prints for a command line that starts with `knightmeet`. */
export function output(line: string, format: string, folder?: string): string {
  const script = `knightmeet() { "$PROGRAM" "$@" --format ${format}; }\n${line}`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script], {
    cwd: folder,
    env: { ...process.env, PROGRAM },
    encoding: "utf8",
  });
  if (status !== 0 && status !== 1) throw new Error(`${line}\n${stderr}`);
  return stdout;
}

export function ask(line: string, folder?: string): Printed {
  return JSON.parse(output(line, "json", folder)) as Printed;
}

/** A printed square, as the page writes it. */
export function squareName(
  { origin, height }: Printed,
  [x, y]: Pair,
  style: "names" | "pairs",
): string {
  const rank = origin === "top-left" ? height - y : y + 1;
  return style === "pairs" ? `${x},${y}` : `${String.fromCharCode(97 + x)}${rank}`;
}

/** A command line that reads `rows` as its map. A bare square is a knight, unless the line says. */
export function onMap(line: string, rows: string[]): string {
  const kind = line.includes("--piece") ? "" : " --piece knight";
  return `${line}${kind} --map - <<END\n${rows.join("\n")}\nEND`;
}

/** The rows of a map with many walls, the same every time. Its edges are open. */
export function cityRows(side: number): string[] {
  const wall = (x: number, y: number): boolean =>
    Math.min(x, y) > 0 && Math.max(x, y) < side - 1 && (x * x * 7 + y * 13 + x * y) % 11 < 2;
  const line = [...Array(side).keys()];
  return line.map((y) => line.map((x) => (wall(x, y) ? "@" : ".")).join(""));
}

export function movingAiMap(rows: string[]): string {
  const header = ["type octile", `height ${rows.length}`, `width ${rows[0]?.length ?? 0}`, "map"];
  return [...header, ...rows, ""].join("\r\n");
}

/** A line of 0.1.0 as it must be now, when a bare square on a map needs to be told its kind. */
export function upgraded(line: string): string {
  return / [a-z]\d+ .*--map/.test(line) ? line.replace("--map", "--piece knight --map") : line;
}

/** The `cells` of a link, for rows of `.`, `#` and digits. */
export function cellsOf(rows: string[]): string {
  const cost = (cell: string): number => ({ ".": 1, "#": 0 })[cell] ?? Number(cell);
  return deflateSync(Uint8Array.from(rows.join(""), cost)).toString("base64url");
}
