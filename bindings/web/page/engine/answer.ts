// What the engine tells the page. A path is a list of squares' indexes.

export interface Route {
  readonly cost: number;
  readonly path: Uint32Array;
}

export interface Heat {
  /** Infinity where some piece cannot go. */
  readonly costs: Float64Array;
  readonly least: number;
  readonly most: number;
  /** How many squares cost the least. */
  readonly ties: number;
}

export interface Meeting {
  readonly type: "meeting";
  readonly cost: number;
  readonly square: number;
  readonly routes: readonly Route[];
  readonly heat: Heat | null;
}

export interface Tour {
  readonly type: "tour";
  readonly closed: boolean;
  readonly path: Uint32Array;
}

export interface NoAnswer {
  /** "impossible" is proved, and "refused" is not. */
  readonly type: "impossible" | "refused";
  readonly reason: string;
}

export type Answer = Meeting | Tour | NoAnswer;

/** The path of each piece on show. */
export function pathsOf(answer: Answer | undefined): Uint32Array[] {
  if (answer?.type === "meeting") return answer.routes.map((route) => route.path);
  return answer?.type === "tour" ? [answer.path] : [];
}
