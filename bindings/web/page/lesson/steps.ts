// The search as a lesson: the waves spread, the tables are added up, and the least square is picked.

import type { Tables } from "../engine/answer";
import { squareAt } from "../position";
import type { Position } from "../position";
import { costText, counted, label } from "../spelling";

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

const ALL_WAVES = { above: Infinity, upTo: Infinity };

export function stepsOf(position: Position, tables: Tables): Step[] {
  return [...waves(tables), ...tallies(position), verdict(position, tables)];
}

function waves({ trips }: Tables): Step[] {
  const costs = new Set(trips.flatMap((table) => [...table].map(Math.ceil)));
  const radii = [...costs].filter(Number.isFinite).sort((a, b) => a - b);
  return radii.map((radius, index) => ({
    title: radius === 0 ? "Each piece searches alone" : `The waves reach cost ${radius}`,
    text:
      radius === 0
        ? "It costs a piece nothing to stay where it is, so its table starts with a 0."
        : "Each new square is one move from a square with a number. The cheapest are taken first, so a number never has to change.",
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
  return pieces.map((_, index) => ({
    title: `${title} table ${index + 1}`,
    text: `${text} A square that one of them cannot reach stays empty.`,
    wave: ALL_WAVES,
    tallied: index + 1,
    best: [],
  }));
}

function verdict({ board, pieces }: Position, { trips, tallies }: Tables): Step {
  const costs = [...(tallies.at(-1) ?? [])];
  const least = Math.min(...costs);
  const best = costs.flatMap((cost, index) => (cost === least && least < Infinity ? [index] : []));
  const reached = trips.map((table) => table.filter(Number.isFinite).length);
  const visited = reached.reduce((sum, count) => sum + count);
  const joint = reached.reduce((product, count) => product * BigInt(count), 1n);
  const names = best.map((index) => label(board, squareAt(board, index)));
  const place = names.length > 4 ? counted(names.length, "square") : names.join(", ");
  return {
    title: best.length > 0 ? `The least is ${costText(least)}, on ${place}` : "They cannot meet",
    text: `The searches visited ${counted(visited, "square")} in all. One search that moved all the pieces together could visit ${reached.join(" × ")} = ${joint.toLocaleString("en")} positions.`,
    wave: ALL_WAVES,
    tallied: pieces.length,
    best,
  };
}
