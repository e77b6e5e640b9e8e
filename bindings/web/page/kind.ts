// A kind of piece as the engine spells it: its moves, then any traits, as in `king:size=2`.

import type { Board } from "./position";

export interface Kind {
  readonly moves: string;
  readonly size: number;
  readonly weight: number;
  readonly delay: number;
  /** This and `pays` are empty for the rule that its moves have anyway. */
  readonly corners: string;
  readonly pays: string;
}

/** The one kind that moves on hexes. */
export const HEX = "hex";

const TRAIT = /:(size|weight|delay|corners|pays)=([^:]+)/g;
const RULES: Partial<Record<string, string>> = {
  never: "cuts no corners",
  one: "cuts past one wall",
  always: "cuts every corner",
  landing: "pays where it lands",
  mean: "pays the mean",
};

export function parseKind(kind: string): Kind {
  const traits = new Map(Array.from(kind.matchAll(TRAIT), ([, name, value]) => [name, value]));
  return {
    moves: kind.replace(TRAIT, ""),
    size: Number(traits.get("size") ?? 1),
    weight: Number(traits.get("weight") ?? 1),
    delay: Number(traits.get("delay") ?? 0),
    corners: traits.get("corners") ?? "",
    pays: traits.get("pays") ?? "",
  };
}

export function spellKind({ moves, size, weight, delay, corners, pays }: Kind): string {
  const traits = [
    size !== 1 && `size=${size}`,
    weight !== 1 && `weight=${weight}`,
    delay !== 0 && `delay=${delay}`,
    corners && `corners=${corners}`,
    pays && `pays=${pays}`,
  ];
  return [moves, ...traits.filter(Boolean)].join(":");
}

/** Its traits in words. A plain kind has none. */
export function traitsText(kind: string): string {
  const { size, weight, delay, corners, pays } = parseKind(kind);
  const traits = [
    size > 1 && `${size}×${size}`,
    weight !== 1 && `weight ${weight}`,
    delay > 0 && `delay ${delay}`,
    RULES[corners],
    RULES[pays],
  ];
  return traits.filter(Boolean).join(", ");
}

/** The kind without what only counts in a meeting. */
export function moverOf(kind: string): string {
  return spellKind({ ...parseKind(kind), weight: 1, delay: 0 });
}

export function movesOn({ hexes }: Pick<Board, "hexes">, kind: string): boolean {
  return (parseKind(kind).moves === HEX) === (hexes !== undefined);
}

/** `kind` if it moves on such a board, or else a walker that does, with its weight and delay. */
export function suitedTo(board: Pick<Board, "hexes">, kind: string): string {
  if (movesOn(board, kind)) return kind;
  return spellKind({
    ...parseKind(kind),
    moves: board.hexes ? HEX : "wazir",
    size: 1,
    corners: "",
  });
}

/** `kind` as the user reads and types it on this board. */
export function spokenOn({ notation }: Pick<Board, "notation">, kind: string): string {
  return notation === "pairs" ? upsideDown(kind, "steps") : kind;
}

/**
 * The page's `steps:` go up as drawn. Where y runs down, the engine has them as `offsets:`. This
 * turns each of the one spelling in `text` into the other.
 */
export function upsideDown(text: string, from: "steps" | "offsets"): string {
  const to = from === "steps" ? "offsets" : "steps";
  return text.replace(new RegExp(`${from}:([-\\d,/]+)`, "gi"), (_, steps: string) => {
    const turned = steps.replace(/,(-?\d+)/g, (_, dy: string) => `,${0 - Number(dy)}`);
    return `${to}:${turned}`;
  });
}

/** The kind that moves up the page as `kind` does for Black, who faces down. */
export function forBlack(kind: string): string {
  const opposite: Partial<Record<string, string>> = { f: "b", b: "f", l: "r", r: "l" };
  return kind.replace(/[fblr](?=[a-z]*[A-Z])/g, (letter) => opposite[letter] ?? letter);
}
