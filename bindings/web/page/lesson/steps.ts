// The search as a lesson: the waves spread, the tables are added up, and the least square is picked.

import type { Tables } from "../engine/answer";
import { parseKind } from "../kind";
import { OPEN, squareAt } from "../position";
import type { Position } from "../position";
import { costText, counted, label, squaresText } from "../spelling";

export interface Step {
  readonly title: string;
  readonly text: string;
  /** The costs that this step adds to each piece's table. Lower ones are already there. */
  readonly wave: { readonly above: number; readonly upTo: number };
  /** How many pieces' tables the last table holds. */
  readonly tallied: number;
  /** The squares of the least cost, once they are picked. */
  readonly best: readonly number[];
}

const MOST_NAMED = 5;
const ALL_WAVES = { above: Infinity, upTo: Infinity };

export function stepsOf(position: Position, tables: Tables): Step[] {
  return [...waves(position, tables), ...tallies(position), verdict(position, tables)];
}

function waves({ board }: Position, { trips }: Tables): Step[] {
  const move = board.cells.some((cell) => cell > OPEN)
    ? "Each new square is one move from a square with a number. A tinted one costs as much to land on as its corner says."
    : "Each new square is one move from a square with a number.";
  const costs = new Set(trips.flatMap((table) => [...table].map(Math.ceil)));
  const radii = [...costs].filter(Number.isFinite).sort((a, b) => a - b);
  return radii.map((radius, index) => ({
    title: radius === 0 ? "Each piece searches alone" : `The waves reach cost ${radius}`,
    text:
      radius === 0
        ? "It costs a piece nothing to stay where it is, so its table starts with a 0."
        : `${move} The cheapest are taken first, so a number never has to change.`,
    wave: { above: radii[index - 1] ?? -1, upTo: radius },
    tallied: 0,
    best: [],
  }));
}

function tallies({ pieces, objective }: Position): Step[] {
  const [title, text] =
    objective === "total"
      ? ["Add", "Square by square, the sum is what it costs these pieces to meet there."]
      : ["Take in", "Square by square, the greater number is the longest trip to meet there."];
  return pieces.map(({ kind }, index) => ({
    title: `${title} table ${index + 1}`,
    text: `${weighting(kind)}${text} A square that one of them cannot reach stays empty.`,
    wave: ALL_WAVES,
    tallied: index + 1,
    best: [],
  }));
}

/** What is done to the numbers of such a piece before they count, as a sentence. */
function weighting(kind: string): string {
  const { weight, delay } = parseKind(kind);
  const changes = [
    weight !== 1 && `multiplied by its weight, ${weight}`,
    delay > 0 && `raised by its delay, ${delay}`,
  ].filter(Boolean);
  return changes.length > 0 ? `Each of its numbers is first ${changes.join(", and ")}. ` : "";
}

function verdict({ board, pieces }: Position, { trips, tallies, best, chosen }: Tables): Step {
  const least = Math.min(...(tallies.at(-1) ?? []));
  const reached = trips.map((table) => table.filter(Number.isFinite).length);
  const visited = reached.reduce((sum, count) => sum + count);
  const joint = reached.reduce((product, count) => product * BigInt(count), 1n);
  const place = squaresText(board, best, MOST_NAMED);
  const tie =
    best.length > 1 && chosen !== undefined
      ? `These tie, so any of them will do, and the answer names ${label(board, squareAt(board, chosen))}. `
      : "";
  return {
    title: best.length > 0 ? `The least is ${costText(least)}, on ${place}` : "They cannot meet",
    text: `${tie}The searches visited ${counted(visited, "square")} in all. One search that moved all the pieces together could visit ${reached.join(" × ")} = ${joint.toLocaleString("en")} positions.`,
    wave: ALL_WAVES,
    tallied: pieces.length,
    best: [...best],
  };
}
