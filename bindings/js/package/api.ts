// All that is public.

export type { Options } from "./asking.js";
export { Board } from "./board.js";
export type { Edits } from "./edits.js";
export type {
  FenOptions,
  GridOptions,
  HexLayout,
  ListOptions,
  MapOptions,
  Origin,
  Placed,
  Trip,
} from "./board.js";
export { KnightmeetError } from "./errors.js";
export type { Cause, ErrorKind, Fault, Location, Obstacle, Remedy } from "./errors.js";
export { limits } from "./limits.js";
export type { Limits } from "./limits.js";
export { batch, heatMap, meet } from "./meet.js";
export type { BatchOptions, HeatMapOptions, MeetOptions } from "./meet.js";
export type { Distances, Field, Flow, Leg, Meeting, Objective } from "./results.js";
export type { Path, Plan, Route, TimedRoute, Tour } from "./results.js";
export type { PieceLike, PiecesLike, Square, SquareLike, SquaresLike } from "./squares.js";
export { distances, flow, path, tour } from "./travel.js";
export type { FieldOptions, PathOptions, TourOptions } from "./travel.js";
export { Unit, describeKind, pieceNames } from "./unit.js";
export type { KindFacts, KindLike, Terrain, UnitOptions } from "./unit.js";
