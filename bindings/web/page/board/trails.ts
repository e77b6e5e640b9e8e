// Routes and tours. `played` is how many moves of a path to draw, and need not be whole.

import { clamp, squareAt } from "../position";
import { between } from "../tiling";
import type { Point } from "../tiling";
import { ROOM, drawArrow, drawStop, stopRadius } from "./marks";
import type { Arrow } from "./marks";
import { along } from "./palette";
import { circle, setFont, strokeWithHalo } from "./stage";
import type { Stage } from "./stage";
import { targetRadius } from "./tokens";

const TOUR_SHADES = 64;
const LANES = 8;

export interface Trail {
  readonly path: Uint32Array;
  readonly colour: string;
  /** Infinity, unless it is being played. */
  readonly played: number;
}

/** A trail, up to the move that it is drawn to. */
interface Drawn extends Trail {
  readonly end: number;
}

/** Where a piece is after `played` moves. */
export function pointOn({ camera, board }: Stage, path: Uint32Array, played: number): Point {
  const centre = (move: number): Point =>
    camera.centreOf(squareAt(board, path[Math.min(move, path.length - 1)] ?? 0));
  return played < path.length - 1
    ? between(centre(Math.floor(played)), centre(Math.ceil(played)), played % 1)
    : centre(played);
}

export function drawRoutes(stage: Stage, trails: readonly Trail[]): void {
  const { camera } = stage;
  const width = clamp(camera.scale * 0.07, 2.5, 6);
  const routes = trails.map((it) => ({ ...it, end: Math.min(it.played, it.path.length - 1) }));
  if (camera.scale < ROOM.arrows) {
    for (const { path, colour, end } of routes) {
      trace(stage, path, 0, end);
      strokeWithHalo(stage, colour, width);
      if (camera.scale >= ROOM.dots) drawDots(stage, path, end, colour);
    }
    return;
  }
  for (const abreast of arrowsByMove(stage, routes)) {
    const spacing = Math.min(width * 1.7, (camera.scale * 0.5) / abreast.length);
    abreast.forEach((arrow, lane) => {
      drawArrow(stage, arrow, width, (lane - (abreast.length - 1) / 2) * spacing);
    });
  }
  setFont(stage, stopRadius(stage) * 1.25, 700);
  for (const { path, colour, end } of routes) {
    for (let move = 1; move <= end && move < path.length - 1; move++) {
      drawStop(stage, pointOn(stage, path, move), move, colour);
    }
  }
}

/** A crowd's routes overlap, so they are thin lines. While it is played, each piece shows its next move. */
export function drawPlan(stage: Stage, trails: readonly Trail[]): void {
  const { pen, camera } = stage;
  const width = clamp(camera.scale * 0.07, 1.5, 4);
  trails.forEach(({ path, colour, played }, index) => {
    const time = Math.floor(played);
    // Each line has a lane of its own, so that one does not hide the rest.
    const lane = (((index % LANES) - (LANES - 1) / 2) * camera.scale * 0.4) / LANES;
    pen.save();
    pen.translate(lane, lane);
    pen.globalAlpha = played === Infinity ? 0.8 : 0.2;
    pen.strokeStyle = colour;
    pen.lineWidth = width * 0.6;
    trace(stage, path, 0, path.length - 1);
    pen.stroke();
    pen.restore();
    if (time >= path.length - 1) return;
    const [from, to] = [pointOn(stage, path, played), pointOn(stage, path, time + 1)];
    drawArrow(stage, { from, to, gap: camera.scale * 0.25, colour }, width, 0);
  });
}

/** The arrows in view. Pieces that make the same move share a group, and are drawn side by side. */
function arrowsByMove(stage: Stage, routes: readonly Drawn[]): Iterable<Arrow[]> {
  const groups = new Map<string, Arrow[]>();
  for (const { path, colour, end } of routes) {
    for (let move = 1; move - 1 < end; move++) {
      const [from, to] = [
        pointOn(stage, path, move - 1),
        pointOn(stage, path, Math.min(move, end)),
      ];
      if (!inView(stage, from, to)) continue;
      // The last arrow ends at the ring, or at the piece on its way.
      const gap = move >= end ? targetRadius(stage.camera) + 3 : stopRadius(stage) + 2;
      const key = path.subarray(move - 1, move + 1).join();
      groups.set(key, [...(groups.get(key) ?? []), { from, to, gap, colour }]);
    }
  }
  return groups.values();
}

export function drawTour(stage: Stage, path: Uint32Array, closed: boolean, played: number): void {
  const { pen, camera, palette } = stage;
  const last = path.length - 1;
  const end = Math.min(played, last);
  const width = clamp(camera.scale * 0.07, Math.min(camera.scale / 4, 1.5), 4.5);
  const colourAt = (move: number): string =>
    `rgb(${along(palette.tour, move / Math.max(last, 1)).join(" ")})`;
  pen.lineWidth = width;
  if (closed && end === last) {
    trace(stage, Uint32Array.of(path[last] ?? 0, path[0] ?? 0), 0, 1);
    pen.strokeStyle = colourAt(last);
    pen.setLineDash([width, width * 2]);
    pen.stroke();
    pen.setLineDash([]);
  }
  const stretch = Math.ceil(last / TOUR_SHADES);
  for (let move = 0; move < end; move += stretch) {
    trace(stage, path, move, Math.min(move + stretch, end));
    pen.strokeStyle = colourAt(move);
    pen.stroke();
  }
  if (camera.scale < ROOM.numbers) return;
  setFont(stage, stopRadius(stage) * 1.15, 700);
  for (let move = 1; move <= end; move++) {
    const at = pointOn(stage, path, move);
    if (inView(stage, at, at)) drawStop(stage, at, move + 1, colourAt(move));
  }
}

/** Makes a path of the moves from `start` to `end` that may be in view. */
function trace(stage: Stage, path: Uint32Array, start: number, end: number): void {
  const { pen } = stage;
  pen.beginPath();
  let from = pointOn(stage, path, start);
  let joined = false;
  for (let move = start; move < end; move++) {
    const to = pointOn(stage, path, Math.min(move + 1, end));
    const shown = inView(stage, from, to);
    if (shown && !joined) pen.moveTo(from.x, from.y);
    if (shown) pen.lineTo(to.x, to.y);
    [from, joined] = [to, shown];
  }
}

function inView({ camera: { frame, scale } }: Stage, a: Point, b: Point): boolean {
  return (
    Math.max(a.x, b.x) > frame.left - scale &&
    Math.min(a.x, b.x) < frame.right + scale &&
    Math.max(a.y, b.y) > frame.top - scale &&
    Math.min(a.y, b.y) < frame.bottom + scale
  );
}

function drawDots(stage: Stage, path: Uint32Array, end: number, colour: string): void {
  stage.pen.fillStyle = colour;
  for (let move = 1; move <= end; move++) {
    circle(stage, pointOn(stage, path, move), 3);
    stage.pen.fill();
  }
}
