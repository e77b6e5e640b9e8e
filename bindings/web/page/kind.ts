// A kind of piece as the engine spells it: its moves, then any traits, as in `king:size=2`.

export interface Kind {
  readonly moves: string;
  readonly size: number;
  readonly weight: number;
  /** Empty for the rule that its moves have anyway. */
  readonly corners: string;
}

const TRAIT = /:(size|weight|corners)=(\w+)/g;
const CORNER_RULES: Partial<Record<string, string>> = {
  never: "cuts no corners",
  one: "cuts past one wall",
  always: "cuts every corner",
};

export function parseKind(kind: string): Kind {
  const traits = new Map(Array.from(kind.matchAll(TRAIT), ([, name, value]) => [name, value]));
  return {
    moves: kind.replace(TRAIT, ""),
    size: Number(traits.get("size") ?? 1),
    weight: Number(traits.get("weight") ?? 1),
    corners: traits.get("corners") ?? "",
  };
}

export function spellKind({ moves, size, weight, corners }: Kind): string {
  const traits = [
    size !== 1 && `size=${size}`,
    weight !== 1 && `weight=${weight}`,
    corners && `corners=${corners}`,
  ];
  return [moves, ...traits.filter(Boolean)].join(":");
}

/** Its traits in words. A plain kind has none. */
export function traitsText(kind: string): string {
  const { size, weight, corners } = parseKind(kind);
  const traits = [size > 1 && `${size}×${size}`, weight > 1 && `weight ${weight}`];
  return [...traits, CORNER_RULES[corners]].filter(Boolean).join(", ");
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
