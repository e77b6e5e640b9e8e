// The arrows and stops that routes and tours are drawn with.

import { clamp } from "../position";
import { distance } from "../tiling";
import type { Point } from "../tiling";
import { circle, strokeWithHalo } from "./stage";
import type { Stage } from "./stage";

/** The least sides of a square, in pixels, that have room for each detail. */
export const ROOM = { dots: 8, arrows: 24, numbers: 30 };

export interface Arrow {
  readonly from: Point;
  readonly to: Point;
  /** How far short of `to` it stops. */
  readonly gap: number;
  readonly colour: string;
}

/** `aside` shifts it to its right. */
export function drawArrow(stage: Stage, arrow: Arrow, width: number, aside: number): void {
  const { from, to, gap, colour } = arrow;
  const { pen } = stage;
  const length = distance(from, to) - gap;
  const head = Math.min(width * 3.2, length);
  const shaft = width / 2;
  if (length <= 0) return;
  pen.save();
  pen.translate(from.x, from.y);
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  pen.translate(0, aside);
  pen.beginPath();
  pen.moveTo(0, -shaft);
  pen.lineTo(length - head, -shaft);
  pen.lineTo(length - head, -head * 0.52);
  pen.lineTo(length, 0);
  pen.lineTo(length - head, head * 0.52);
  pen.lineTo(length - head, shaft);
  pen.lineTo(0, shaft);
  strokeWithHalo(stage, colour, 0.1);
  pen.fillStyle = colour;
  pen.fill();
  pen.restore();
}

export function stopRadius({ camera }: Stage): number {
  return camera.scale < ROOM.numbers ? 3.5 : clamp(camera.scale * 0.17, 8, 14);
}

/** A square on the way, numbered where there is room. */
export function drawStop(stage: Stage, at: Point, number: number, colour: string): void {
  const { pen, palette, camera } = stage;
  const radius = stopRadius(stage);
  circle(stage, at, radius);
  strokeWithHalo(stage, colour, 0.1);
  pen.fillStyle = colour;
  pen.fill();
  if (camera.scale < ROOM.numbers) return;
  pen.fillStyle = palette.lettering(colour);
  pen.fillText(String(number), at.x, at.y + 1, radius * 1.7);
}
