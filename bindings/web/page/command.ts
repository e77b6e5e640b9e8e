// The command line that asks the page's question, for a POSIX shell.

import { cast } from "./position";
import type { Board, Position } from "./position";
import { listedWalls, mapText, pieceWords } from "./spelling";

export const SAVED_MAP = "board.map";
const MOST_INLINE_SQUARES = 64 * 64;

export function commandLine(position: Position): string {
  const { board, tourist, objective } = position;
  const pieces = pieceWords(board, cast(position));
  const question = tourist ? ["tour", "--start", ...pieces] : ["meet", ...pieces];
  if (!tourist && objective !== "total") question.push("--objective", objective);
  const { options, input } = boardOptions(board);
  const line = ["knightmeet", ...question, ...options].map(quoted).join(" ");
  return input === undefined ? line : `${line} <<'MAP'\n${input}MAP`;
}

/** Whether the command reads a map that the user has yet to save. */
export function needsSavedMap(board: Board): boolean {
  return board.file === undefined && boardOptions(board).options.includes(SAVED_MAP);
}

function boardOptions(board: Board): { options: string[]; input?: string } {
  const walls = listedWalls(board);
  if (walls !== null) {
    const size = `${board.width}x${board.height}`;
    const options = size === "8x8" ? [] : ["--board", size];
    return { options: walls ? [...options, "--block", walls] : options };
  }
  if (board.file !== undefined) return { options: ["--map", board.file.replace(/^-/, "./-")] };
  if (board.cells.length > MOST_INLINE_SQUARES) return { options: ["--map", SAVED_MAP] };
  return { options: ["--map", "-"], input: mapText(board) };
}

function quoted(word: string): string {
  return /^[\w@,./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
