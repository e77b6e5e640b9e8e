// Meetings: one, its heat map, or many.

import { Asking } from "./asking.js";
import type { Options, Outcome, RequiredOption } from "./asking.js";
import type { Placed } from "./board.js";
import { checkOptions, flag, items, numeric, positive, seconds, text } from "./checks.js";
import { KnightmeetError, failure, translated } from "./errors.js";
import { fileBytes, isContents } from "./files.js";
import type { Contents } from "./files.js";
import { limits } from "./limits.js";
import { fieldOf, meetingOf, withMethods } from "./results.js";
import type { Field, Meeting, MeetingJson, Objective, Plan } from "./results.js";
import { coordinatesOf, entriesOf } from "./squares.js";
import type { PiecesLike, SquaresLike, PieceLike } from "./squares.js";
import type { Question } from "./wasm/engine.js";

interface ObjectiveOptions extends Options {
  /** Make least the sum of the trips, `"total"`, or the `"longest"` trip. */
  readonly objective?: Objective;
}

export interface HeatMapOptions extends ObjectiveOptions {
  /** Make every start a wall to the other pieces, and meet on none. */
  readonly solid?: boolean;
  /** For each piece, how many times its trip counts: any positive number. */
  readonly weights?: Iterable<number>;
  /** For each piece, how late it sets out. It counts as delay + weight × its trip. */
  readonly delays?: Iterable<number>;
  /** Go on from the meeting to this square, and add that trip once. It may have a kind. */
  readonly then?: PieceLike;
}

export interface MeetOptions extends HeatMapOptions, RequiredOption {
  /** Meet only on one of these squares. */
  readonly among?: SquaresLike;
  /** Choose up to this many squares. Each piece goes to the one that is cheapest for it. */
  readonly places?: number;
  /** With `places`, stop once the cost is proved at most this many percent above the best. */
  readonly gap?: number;
  /** List every best square in `squares`. */
  readonly all?: boolean;
  /** Find each piece's route. By default true. */
  readonly routes?: boolean;
  /** With false, no two pieces share a square on the way or swap squares, and they may wait. */
  readonly collisions?: boolean;
  /** Seconds for a meeting with `places`, or without collisions. By default 60. */
  readonly timeLimit?: number;
}

export interface BatchOptions extends ObjectiveOptions {
  /** All give the same costs, or refuse. */
  readonly method?: "auto" | "table" | "bfs" | "dijkstra" | "joint-bfs" | "joint-dijkstra";
}

type Sure = Readonly<{ required: true }>;
type Apart = MeetOptions & Readonly<{ collisions: false }>;
type Together = MeetOptions & Readonly<{ collisions?: true }>;

const MEET_OPTIONS = ["objective", "among", "all", "routes", "collisions", "timeLimit", "required"];
const PARTY_OPTIONS = ["solid", "weights", "delays", "then"];
const MOST_CASES = 1 << 24;

/**
 * Where the pieces should meet, or null if no square can be reached by them all. Any pieces that
 * are drawn on the board come before them.
 */
export function meet(pieces: PiecesLike, options: Together & Sure): Meeting;
export function meet(pieces: PiecesLike, options: Apart & Sure): Plan;
export function meet(pieces: PiecesLike, options: Apart): Plan | null;
export function meet(pieces: PiecesLike, options?: Together): Meeting | null;
export function meet(pieces: PiecesLike, options: MeetOptions & Sure): Meeting | Plan;
export function meet(pieces: PiecesLike, options?: MeetOptions): Meeting | Plan | null;
export function meet(pieces: PiecesLike, given: MeetOptions = {}): Meeting | Plan | null {
  const asking = new Asking(given, [...MEET_OPTIONS, "places", "gap", ...PARTY_OPTIONS]);
  const entries = asking.read(entriesOf, pieces);
  const options = entries.length === 0 ? orAsSaved(asking, given) : given;
  const objective = objectiveOf(asking, options);
  const among = options.among === undefined ? undefined : asking.read(coordinatesOf, options.among);
  const all = flag("all", options.all ?? false);
  const routes = flag("routes", options.routes ?? true);
  const collide = flag("collisions", options.collisions ?? true);
  const places = options.places === undefined ? undefined : positive("places", options.places);
  const gap = numeric("gap", options.gap ?? 0);
  if (collide && places === undefined && options.timeLimit !== undefined) {
    const message = "timeLimit is for a meeting without collisions, or in several places";
    throw failure("bad-input", message, "pass collisions: false, or places");
  }
  const time = seconds(options.timeLimit ?? limits().meetingSeconds);
  const ask = party(asking, entries, options);
  const solve = (picture: boolean, heat: boolean): string =>
    ask((question) => {
      question.setPlaces(places, gap);
      return question.meet(objective, among, all, routes, collide, time, picture, heat);
    });
  const svg: Meeting["svg"] = (style = {}) => {
    checkOptions(style, ["heat"]);
    return solve(true, flag("heat", style.heat ?? false));
  };
  const found = asking.found(JSON.parse(solve(false, false)) as Outcome<MeetingJson>, svg);
  return found && withMethods(meetingOf(found), { svg });
}

/** What meeting on each square would cost. */
export function heatMap(pieces: PiecesLike, given: HeatMapOptions = {}): Field {
  const asking = new Asking(given, ["objective", ...PARTY_OPTIONS]);
  const entries = asking.read(entriesOf, pieces);
  const options = entries.length === 0 ? orAsSaved(asking, given) : given;
  const costs = party(asking, entries, options)((it) => it.heatMap(objectiveOf(asking, options)));
  return fieldOf(asking.board, costs);
}

/**
 * The cost of each of many meetings on one board, with null where there is no meeting. `cases` is
 * contest text, with one case a line, or a list of what `meet` takes. A case has at least two pieces.
 */
export function batch(
  cases: Contents | Iterable<PiecesLike>,
  options: BatchOptions = {},
): (number | null)[] {
  const asking = new Asking(options, ["objective", "method"]);
  const objective = objectiveOf(asking, options);
  const method = text("method", options.method ?? "auto");
  const costs = asking.ask([], (question, add) => {
    if (isContents(cases)) {
      const [found, skipped] = question.batchText(objective, method, fileBytes(cases));
      for (const message of skipped) console.warn(`knightmeet: ${message}`);
      return found;
    }
    const expected = 'give contest text, or cases such as [["a1", "h8"], ["b2", "d3"]]';
    const ends = Uint32Array.from(items(expected, cases, MOST_CASES), (pieces, index) =>
      inCase(index + 1, () => {
        const before = question.count();
        add(asking.read(entriesOf, pieces));
        if (question.count() !== before + 1) return question.count();
        // Most likely the squares of one case were given as a list of cases.
        const help = 'write one case as [["a1", "h8"]]';
        throw failure("bad-input", "a case needs at least two squares", help);
      }),
    );
    return question.batch(objective, method, ends);
  });
  return Array.from(costs, (cost) => (cost === Infinity ? null : cost));
}

/** `options`, over those that the playground saved with the board's pieces. */
function orAsSaved(asking: Asking, options: MeetOptions): MeetOptions {
  const json = asking.read((board) => board.saved(), null);
  const [avoids, places, then] = JSON.parse(json) as [boolean, number | null, Placed | null];
  const collisions = options.collisions ?? !avoids;
  // Either of the two takes the place of both, since they don't go together.
  if (options.places !== undefined || options.then !== undefined) return { ...options, collisions };
  return { ...options, collisions, places: places ?? undefined, then: then ?? undefined };
}

/** What asks about the pieces with their weights and delays, and about the trip after. */
function party(asking: Asking, entries: Parameters<Asking["ask"]>[0], options: HeatMapOptions) {
  const weights = numbers("weights", options.weights);
  const delays = numbers("delays", options.delays);
  const onward = options.then === undefined ? undefined : asking.read(entriesOf, [options.then]);
  return <T>(work: (question: Question) => T): T =>
    asking.ask(entries, (question, add) => {
      question.setTraits(weights, delays);
      if (onward) {
        add(onward);
        question.goOnToTheLast();
      }
      return work(question);
    });
}

function numbers(name: string, values: unknown): Float64Array | undefined {
  if (values === undefined) return undefined;
  const all = items(`${name} must be a number for each piece`, values, limits().pieces);
  return Float64Array.from(all, (value, index) => numeric(`${name}[${index}]`, value));
}

function objectiveOf(asking: Asking, { objective }: ObjectiveOptions): string {
  return text("objective", objective ?? asking.read((board) => board.objective(), null));
}

function inCase<T>(number: number, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    const error = translated(thrown);
    if (error instanceof KnightmeetError) error.message = `case ${number}: ${error.message}`;
    throw error;
  }
}
